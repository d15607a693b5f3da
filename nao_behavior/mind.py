"""All that behavior remembers. The planners work on it too."""

import math

from nao_behavior.decision import Decision
from nao_behavior.line_up import LineUp
from nao_behavior.on_ball import OnBall
from nao_behavior.parameters import BehaviorParameters
from nao_behavior.plan import Plan
from nao_behavior.roles import Roles
from nao_behavior.situation import Situation
from nao_behavior.skills import Abilities
from nao_behavior.walking import Walker
from nao_model.records import Floats, Record, array


class Behavior(Record):
    parameters: BehaviorParameters
    abilities: Abilities
    decision: Decision
    last_decision: Decision
    situation: Situation
    roles: Roles
    line_up: LineUp
    on_ball: OnBall
    walker: Walker
    plan: Plan
    place: Floats = array(2)  # in the formation; for the player on the ball, behind it
    search_side: float  # 1 turns left


def new_behavior(parameters: BehaviorParameters, body_type: int) -> Behavior:
    """The body's type matters only through the parameters that were loaded for it."""
    behavior = Behavior.new()
    behavior.parameters = parameters
    behavior.situation.passed_at = -math.inf
    return behavior
