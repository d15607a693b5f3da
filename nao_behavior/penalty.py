"""A penalty shoot-out: one taker against a keeper who must not leave its area."""

import math

from nao_behavior.decision import Decision, Reason
from nao_behavior.options import Option, Tactics, best_shot
from nao_behavior.plane import THEIR_GOAL, distance, in_our_area
from nao_behavior.situation import Situation, ball_now, meeting, myself
from nao_behavior.walking import stop_before
from nao_model.compiled import compiled
from nao_model.field import AREA_FRONT, GOALIE, HALF_LENGTH, PENALTY_AREA_HALF_WIDTH
from nao_model.parameters import Parameters, parameter
from nao_model.topics import Velocity

_LINE_ROOM = 0.25  # m from the keeper's torso to a line of its area


class Penalty(Parameters):
    shoot_out: bool = parameter(False, "", (0, 1), "Number 1 is the keeper; any other, the taker")
    shot_distance: float = parameter(5.0, "m", (0.5, 30.0), "The taker dribbles until this near")


@compiled
def takers_kick(penalty: Penalty, tactics: Tactics, now: Situation, last: Decision) -> Option:
    """Nobody can take the ball away, so the taker comes close, and then keeps to one corner."""
    target = (last.x, last.y) if last.reason == Reason.SHOOT else best_shot(tactics, now).target
    is_near = distance(ball_now(now), THEIR_GOAL) < penalty.shot_distance
    return Option(math.inf if is_near else -math.inf, Reason.SHOOT.value, target)


@compiled
def keeper_may_fetch(now: Situation) -> bool:
    keeper, taker = now.mates[GOALIE], now.opponents[now.first_opponent]
    return in_our_area(meeting(keeper), -2 * _LINE_ROOM) and keeper.arrival < taker.arrival


@compiled
def stay_in_area(now: Situation, velocity: Velocity) -> None:
    x, y = myself(now)
    stop_before(now, (-AREA_FRONT, y), _LINE_ROOM, velocity)
    stop_before(now, (-HALF_LENGTH, y), _LINE_ROOM, velocity)
    for side in (-1.0, 1.0):
        stop_before(now, (x, side * PENALTY_AREA_HALF_WIDTH), _LINE_ROOM, velocity)
