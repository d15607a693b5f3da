"""Getting somewhere without a foul."""

import math

from nao_behavior.formation import barred_radius
from nao_behavior.plane import Point, bearing, distance
from nao_behavior.route import Route, add_disc, next_waypoint
from nao_behavior.situation import Situation, ball_now, myself, spot
from nao_model.compiled import compiled
from nao_model.field import GOAL_DEPTH, GOAL_HALF_WIDTH, HALF_LENGTH, TEAM_SIZE
from nao_model.geometry import clamp, mix, turned, wrap
from nao_model.records import Record
from nao_model.steering import go_to, place_in, stand
from nao_model.topics import Velocity

_PLAYER_RADIUS, _DUEL_RADIUS, _FALLEN_RADIUS = 0.6, 0.42, 0.65  # m, between torsos
_BALL_RADIUS = 0.45
_GOAL_SIDE_RADIUS = 0.5
_LOOK_AHEAD = 5.0  # m. Players who are farther will have moved by the time we are there.
_SETTLED_ANGLE = 0.2  # rad
# A contact at 0.2 m/s can be charging.
_CONTACT_DISTANCE, _GENTLE_SPEED, _BRAKING_GAIN = 0.4, 0.1, 2.5  # m, m/s, 1/s


class Walker(Record):
    route: Route
    settled: bool


@compiled
def find_way(walker: Walker, now: Situation, end: Point, for_ball: bool) -> Point:
    """The next waypoint. A player who goes `for_ball` passes others more closely."""
    route, me = walker.route, myself(now)
    route.disc_count = 0
    for number in range(1, TEAM_SIZE + 1):
        for person, counts in (
            (now.mates[number], number != now.number),
            (now.opponents[number], True),
        ):
            if counts and person.present and distance(me, spot(person)) < _LOOK_AHEAD:
                radius = _DUEL_RADIUS if for_ball else _PLAYER_RADIUS
                add_disc(route, spot(person), _FALLEN_RADIUS if person.fallen else radius)
    if not for_ball:
        add_disc(route, ball_now(now), max(_BALL_RADIUS, barred_radius(now)))
    if abs(me[0]) > HALF_LENGTH - 1.0:
        # Each side of the goal is a disc, and three more close its back.
        side_x = math.copysign(HALF_LENGTH + GOAL_DEPTH / 2, me[0])
        back_x = math.copysign(HALF_LENGTH + GOAL_DEPTH + 0.2, me[0])
        for y in (-GOAL_HALF_WIDTH, GOAL_HALF_WIDTH):
            add_disc(route, (side_x, y), _GOAL_SIDE_RADIUS)
        for y in (-0.7, 0.0, 0.7):
            add_disc(route, (back_x, y), _GOAL_SIDE_RADIUS)
    return next_waypoint(route, me, end)


@compiled
def walk_via(
    now: Situation, waypoint: Point, end: Point, heading: float, velocity: Velocity
) -> None:
    """Head for the waypoint, but brake and turn as if the end lay straight beyond it."""
    me = myself(now)
    x, y = turned(distance(me, waypoint) + distance(waypoint, end), 0.0, bearing(me, waypoint))
    go_to(place_in((0.0, 0.0, now.heading), (x, y, heading)), velocity)


@compiled
def take_place(
    walker: Walker, now: Situation, place: Point, tolerance: float, velocity: Velocity
) -> None:
    """Walk to a place and stand there, facing the ball, until it is `tolerance` away again."""
    heading = bearing(place, ball_now(now))
    slack = 1.0 if walker.settled else 0.4
    turned_away = abs(wrap(heading - now.heading)) > 2 * _SETTLED_ANGLE * slack
    walker.settled = distance(myself(now), place) < tolerance * slack and not turned_away
    if walker.settled:
        stand(velocity)
    else:
        walk_via(now, find_way(walker, now, place, False), place, heading, velocity)


@compiled
def avoid_charging(now: Situation, velocity: Velocity) -> None:
    """Do not run into an opponent, unless I am at the ball and closer to it."""
    me, ball = myself(now), ball_now(now)
    for number in range(1, TEAM_SIZE + 1):
        opponent = now.opponents[number]
        gap = distance(me, spot(opponent))
        if not opponent.present or opponent.fallen or gap > 1.2:
            continue
        if distance(me, ball) < min(distance(spot(opponent), ball), 1.0):
            continue
        direction = bearing(me, spot(opponent)) - now.heading
        closing, passing = turned(velocity.forward, velocity.left, -direction)
        allowed = _GENTLE_SPEED + _BRAKING_GAIN * max(gap - _CONTACT_DISTANCE, 0.0)
        # A course that passes it by is no danger, however fast.
        miss = gap * abs(passing) / max(math.hypot(closing, passing), 1e-6)
        safe = clamp((miss - _CONTACT_DISTANCE / 2) / (_CONTACT_DISTANCE / 2), 0.0, 1.0)
        if closing > allowed:
            velocity.forward, velocity.left = turned(
                mix(allowed, closing, safe), passing, direction
            )
