"""The keepaway task of Stone and Kuhlmann: its square, its state variables, and moving in it."""

import math

import numpy as np

from nao_behavior.decision import Reason
from nao_behavior.mind import Behavior
from nao_behavior.options import chance_to_get_through
from nao_behavior.plan import adopt
from nao_behavior.plane import Point, along, bearing, distance, towards
from nao_behavior.planners.macros import mate_of_rank, room_at
from nao_behavior.planners.parameters import KeepawayParameters
from nao_behavior.situation import NOBODY, Situation, ball_now, meeting, myself, spot
from nao_model.compiled import compiled
from nao_model.field import HALF_WIDTH, TEAM_SIZE
from nao_model.geometry import clamp, wrap
from nao_model.records import Floats

CENTRE: Point = (0.0, 0.0)
FAR = 40.0  # m: the distance of a player of whom nothing is known
_MARGIN = 0.3  # of the way from a line to the centre, in which passes would roll out
_GRID = 5  # places along each side, among which a keeper gets open
_CHASERS = 2


@compiled
def half_sides(settings: KeepawayParameters) -> Point:
    return settings.side / 2, min(settings.side / 2, HALF_WIDTH)


@compiled
def state_variables(settings: KeepawayParameters, now: Situation) -> Floats:
    """The paper's, in metres and degrees, for a keeper who has the ball.

    In order: from the ball to each other keeper, and to each taker; from the centre to the ball and
    to each of those; for each other keeper, the nearest taker's distance; and then for each, the
    least angle at the ball between it and a taker. Keepers and takers are sorted by the first.
    """
    ball, mates, takers = ball_now(now), settings.keepers - 1, settings.takers
    places = np.full((mates + takers, 2), FAR)
    for rank in range(mates):
        number = mate_of_rank(now, rank + 1)
        if number != NOBODY:
            places[rank] = spot(now.mates[number])
    _sort_opponents(now, places[mates:])
    count = len(places)
    values = np.full(2 * count + 1 + 2 * mates, 180.0)
    values[count] = distance(CENTRE, ball)
    for index in range(count):
        place = places[index, 0], places[index, 1]
        values[index], values[count + 1 + index] = distance(ball, place), distance(CENTRE, place)
    for mate in range(mates):
        keeper, at = (places[mate, 0], places[mate, 1]), 2 * count + 1 + mate
        for index in range(mates, count):
            taker = places[index, 0], places[index, 1]
            angle = math.degrees(abs(wrap(bearing(ball, keeper) - bearing(ball, taker))))
            values[at] = min(values[at], distance(keeper, taker))
            values[at + mates] = min(values[at + mates], angle)
    return values


@compiled
def is_quickest(now: Situation) -> bool:
    return _mates_before_me(now) == 0


@compiled
def pass_to(behavior: Behavior, receiver: int) -> None:
    now, (right, top) = behavior.situation, _safe_sides(behavior.parameters.planner.keepaway)
    x, y = spot(now.mates[receiver])
    target = clamp(x, -right, right), clamp(y, -top, top)
    length = min(distance(ball_now(now), target), now.skills.pass_distance)
    adopt(behavior.plan, now, Reason.PASS, towards(ball_now(now), target, length))


@compiled
def get_open(behavior: Behavior) -> None:
    """Go to the least crowded place that a pass can reach."""
    now, (right, top) = behavior.situation, _safe_sides(behavior.parameters.planner.keepaway)
    best, most = CENTRE, -math.inf
    for cell in range(_GRID**2):
        column, row = divmod(cell, _GRID)
        place = right * (2 * column / (_GRID - 1) - 1), top * (2 * row / (_GRID - 1) - 1)
        too_far = max(distance(ball_now(now), place) - now.skills.pass_distance, 0.0)
        worth = room_at(now, place) - too_far - 0.3 * distance(myself(now), place)
        worth += 3.0 * chance_to_get_through(now, place, False, False)
        if worth > most:
            best, most = place, worth
    adopt(behavior.plan, now, Reason.GET_OPEN, best)


@compiled
def take_ball(behavior: Behavior) -> None:
    """The taker's planner. Two run at the ball, and the others stand in the way of a pass."""
    now, rank = behavior.situation, _mates_before_me(behavior.situation)
    ball, lanes = ball_now(now), np.full((max(rank, 1), 2), 0.0)
    if rank < _CHASERS:
        way = bearing(myself(now), meeting(now.mates[now.number]))
        adopt(behavior.plan, now, Reason.POKE, along(ball, way, 1.0))
    else:
        _sort_opponents(now, lanes)  # The first of them has the ball.
        keeper = lanes[-1, 0], lanes[-1, 1]
        adopt(behavior.plan, now, Reason.BLOCK, towards(ball, keeper, 0.6 * distance(ball, keeper)))


@compiled
def _mates_before_me(now: Situation) -> int:
    count, own = 0, (now.mates[now.number].arrival, now.number)
    for number in range(1, TEAM_SIZE + 1):
        count += now.mates[number].present and (now.mates[number].arrival, number) < own
    return count


@compiled
def _sort_opponents(now: Situation, places: Floats) -> None:
    """Fill `places` with the opponents nearest to the ball, as far as they are known."""
    last = (-1.0, 0)
    for row in range(len(places)):
        best = (math.inf, NOBODY)
        for number in range(1, TEAM_SIZE + 1):
            own = (distance(spot(now.opponents[number]), ball_now(now)), number)
            if now.opponents[number].present and last < own < best:
                best = own
        if best[1] != NOBODY:
            places[row], last = spot(now.opponents[best[1]]), best


@compiled
def _safe_sides(settings: KeepawayParameters) -> Point:
    right, top = half_sides(settings)
    return (1 - _MARGIN) * right, (1 - _MARGIN) * top
