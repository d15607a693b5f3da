"""The walk's parameters, and all that it remembers."""

import math
from enum import IntEnum

from nao_model.bodies import Body
from nao_model.joints import JOINTS
from nao_model.orders import Order
from nao_model.parameters import Parameters, choice, parameter
from nao_model.records import Floats, Record, array
from nao_model.topics import PoseRequest, Velocity
from nao_walk.dribbling import Dribble
from nao_walk.gait import Gait
from nao_walk.pendulum import Pendulum
from nao_walk.policy import Policy
from nao_walk.runner import Runner, RunnerParameters


class Engine(IntEnum):
    LEARNED = 0
    PENDULUM = 1


class GaitSet(IntEnum):
    GO_TO_TARGET = 0
    SPRINT = 1
    POSITIONING = 2


class ApproachParameters(Parameters):
    braking: float = parameter(0.8, "m/s²", (0.3, 4.0), "Planned braking on the way to a kick")
    gain: float = parameter(0.4, "", (0.1, 1.3), "Share of the last centimetres made in one step")
    turn_gain: float = parameter(0.6, "", (0.2, 1.3), "Share of the heading error made in one step")
    look_ahead: float = parameter(0.9, "", (0.0, 2.0), "Steps that it takes to stop")


class WalkParameters(Parameters):
    engine: int = choice(("learned", "pendulum"), "What makes the steps")
    sprint_angle: float = parameter(
        math.radians(15), "rad", (0, math.pi), "Sprint when heading this near the way; 0: never"
    )
    positioning_distance: float = parameter(
        0.8, "m", (0, 5), "Use the positioning set this near the ball; 0: never"
    )
    sprint_at_ball: float = parameter(
        1.3, "m/s", (0, 10), "Near the ball, sprint only if asked for more than this; 10: never"
    )
    approach: ApproachParameters
    learned: RunnerParameters
    go_to_target: Gait
    sprint: Gait
    positioning: Gait


class Walk(Record):
    parameters: WalkParameters
    body: Body
    order: Order
    has_legs: bool  # False while motion runs another skill.
    near_ball: bool
    ball_at_feet: bool
    requested: Velocity  # by behavior, or for the way to the user's goal
    approach: PoseRequest
    wanted: Velocity  # what the engines follow: see `wishes.py`
    gait_set: GaitSet
    gait: Gait  # follows the chosen set smoothly
    pendulum: Pendulum
    runner: Runner
    dribble: Dribble
    run_policy: Policy
    dribble_policy: Policy
    needs_pendulum: bool  # to stand, or for the last steps to a kick
    just_handed_over: bool  # from the runner to the pendulum
    seam: Floats = array(JOINTS)  # what is left of the difference between their poses
