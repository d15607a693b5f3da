"""A planner's choice, which takes the place of a field player's own in open play.

A planner runs after each decision, so its plan counts from the next image. See docs/methods.md.
"""

from nao_behavior.decision import Decision, Reason, Role, explain
from nao_behavior.options import is_kick
from nao_behavior.plane import Point
from nao_behavior.situation import Situation
from nao_model.compiled import compiled
from nao_model.field import GOALIE
from nao_model.game import Phase
from nao_model.records import Record

PLAN_LIFE = 0.27  # s: four images, after which the built-in behavior is back


class Plan(Record):
    decision: Decision
    until: float  # by the situation's clock


@compiled
def adopt(plan: Plan, now: Situation, reason: int, point: Point) -> None:
    """`point` is where the ball should go, or for a reason off the ball, the player."""
    explain(plan.decision, reason, point)
    plan.decision.role = Role.ON_BALL.value if plays_ball(reason) else Role.FORMATION.value
    plan.until = now.clock + PLAN_LIFE


@compiled
def plays_ball(reason: int) -> bool:
    drives = reason == Reason.DRIBBLE_IS_BEST or reason == Reason.POKE
    return is_kick(reason) or drives or reason == Reason.RUN_TO_BALL


@compiled
def may_plan(now: Situation) -> bool:
    """Restarts and the goalie are left to the built-in behavior, which knows their rules."""
    is_open = now.phase == Phase.PLAY_ON or (now.phase == Phase.PASS and now.ours)
    return is_open and now.number != GOALIE and now.number != now.barred


@compiled
def is_in_force(plan: Plan, now: Situation) -> bool:
    return now.clock < plan.until and may_plan(now)
