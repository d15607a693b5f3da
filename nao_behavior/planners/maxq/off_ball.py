"""Position, mark, block and formation: the tasks that end with the player at a place."""

import math

from nao_behavior.formation import off_ball_place
from nao_behavior.mind import Behavior
from nao_behavior.options import on_the_field
from nao_behavior.plane import OUR_GOAL, Point, along, distance, towards
from nao_behavior.planners.macros import own_place
from nao_behavior.planners.maxq.plays import pass_outlook
from nao_behavior.planners.maxq.search import Search, reason_for
from nao_behavior.planners.maxq.subtasks import discount, nav_to, promise, threat
from nao_behavior.planners.maxq.tree import Choice, Task, note_with_effort
from nao_behavior.roles import MARKING_DISTANCE
from nao_behavior.situation import Situation, ball_now, myself, spot
from nao_model.compiled import compiled
from nao_model.field import GOALIE, TEAM_SIZE

_CLIMBS, _FIRST_STEP = 5, 1.5  # rounds, m
_BLOCKING_SHARE = 0.3  # of the way from the ball to our goal, and at most 2 m
_LEAST_OPEN = 0.3  # A place that no pass reaches is still good for rebounds.


@compiled
def position(search: Search, behavior: Behavior, parent: int, ours: float) -> Choice:
    """Climb to where a pass would be worth the most. `ours` is the chance that we have the ball."""
    now, last, step = behavior.situation, search.last, _FIRST_STEP
    best = (last.x, last.y) if last.reason == reason_for(Task.POSITION) else own_place(behavior)
    most = _as_a_receiver(behavior, best) * (1 + behavior.parameters.planner.maxq.loyalty / 4)
    for _ in range(_CLIMBS if search.tree.work < behavior.parameters.planner.maxq.budget else 0):
        start = best
        for side in range(4):
            place = on_the_field(along(start, side * math.pi / 2, step))
            place = off_ball_place(now, place, ball_now(now))
            value = _as_a_receiver(behavior, place)
            if value > most:
                best, most = place, value
        step, search.tree.work = step / 2 if best == start else step, search.tree.work + 4
    return _go(search, behavior, parent, Choice(most, Task.POSITION.value, best), ours)


@compiled
def formation(search: Search, behavior: Behavior, parent: int, theirs: float) -> Choice:
    """Each of these three is worth the threat that it takes from them."""
    place = own_place(behavior)
    worth = threat(behavior.parameters.planner.maxq, place)
    return _go(search, behavior, parent, Choice(worth, Task.FORMATION.value, place), theirs)


@compiled
def mark(search: Search, behavior: Behavior, parent: int, theirs: float) -> Choice:
    now, best = behavior.situation, Choice(-math.inf, Task.MARK.value, own_place(behavior))
    for number in range(GOALIE + 1, TEAM_SIZE + 1):
        opponent = now.opponents[number]
        if opponent.present and number != now.first_opponent:
            place = towards(spot(opponent), OUR_GOAL, MARKING_DISTANCE)
            place = off_ball_place(now, place, ball_now(now))
            worth = 2 * threat(behavior.parameters.planner.maxq, place) * _leash(behavior, place)
            if worth > best.value and _i_am_nearest(now, place):
                best = Choice(worth, Task.MARK.value, place)
    return _go(search, behavior, parent, best, theirs) if best.value > 0 else best


@compiled
def cover(search: Search, behavior: Behavior, parent: int, theirs: float) -> Choice:
    """Block, for a player who is not on the ball: back up the one who is."""
    now = behavior.situation
    place = off_ball_place(now, blocking_place(ball_now(now)), ball_now(now))
    worth = 2 * threat(behavior.parameters.planner.maxq, place) * _leash(behavior, place)
    block = Choice(worth * _i_am_nearest(now, place), Task.BLOCK.value, place)
    return _go(search, behavior, parent, block, theirs)


@compiled
def blocking_place(ball: Point) -> Point:
    return towards(ball, OUR_GOAL, min(_BLOCKING_SHARE * distance(ball, OUR_GOAL), 2.0))


@compiled
def _go(search: Search, behavior: Behavior, parent: int, choice: Choice, chance: float) -> Choice:
    way = nav_to(search.walker, behavior.situation, choice.point, False)
    value = chance * choice.value * discount(behavior.parameters.planner.maxq, way.time)
    choice, search.tree.work = Choice(value, choice.task, choice.point), search.tree.work + 1
    note_with_effort(search.tree, parent, choice, chance, way)
    return choice


@compiled
def _as_a_receiver(behavior: Behavior, place: Point) -> float:
    now, parameters = behavior.situation, behavior.parameters
    me, here = now.mates[now.number], myself(now)
    me.x, me.y = place  # As if I stood there already.
    chance, _ = pass_outlook(parameters, now, now.number, place)
    me.x, me.y = here
    chance *= distance(ball_now(now), place) < now.skills.pass_distance
    worth = promise(parameters.planner.maxq, place) * _leash(behavior, place)
    return (_LEAST_OPEN + (1 - _LEAST_OPEN) * chance) * worth


@compiled
def _leash(behavior: Behavior, place: Point) -> float:
    """The formation keeps players apart without a word between them."""
    gap = distance(place, own_place(behavior))
    return math.exp(-((gap / behavior.parameters.planner.maxq.roaming) ** 2))


@compiled
def _i_am_nearest(now: Situation, place: Point) -> bool:
    for number in range(GOALIE + 1, TEAM_SIZE + 1):
        mate = now.mates[number]
        if mate.present and distance(spot(mate), place) < distance(myself(now), place):
            return False
    return True
