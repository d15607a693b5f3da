"""Which of its three sets of parameters the pendulum engine steps with."""

import math

from nao_model.compiled import compiled
from nao_model.orders import Task
from nao_model.topics import Odometry
from nao_walk.gait import Gait
from nao_walk.pendulum import start_step
from nao_walk.state import GaitSet, Walk
from nao_walk.wishes import choose_velocity

SPRINT_SPEED, SPRINT_TURN = 0.6, 1.0  # m/s asked for at least, and rad/s at most
SPRINT_DRIFT = 0.25  # m/s sideways, from which a sprint may start


@compiled
def start_pendulum_step(walk: Walk, odom: Odometry) -> None:
    choose_velocity(walk, odom)
    walk.gait_set = _choose_set(walk)
    start_step(walk.pendulum, walk.gait, walk.body, odom, walk.wanted)


@compiled
def chosen_gait(walk: Walk) -> Gait:
    if walk.gait_set == GaitSet.SPRINT:
        return walk.parameters.sprint
    if walk.gait_set == GaitSet.POSITIONING:
        return walk.parameters.positioning
    return walk.parameters.go_to_target


@compiled
def _choose_set(walk: Walk) -> GaitSet:
    """The paper's rule, and a sprint for a fast dribble. A user's velocity ignores the ball."""
    wanted, now = walk.wanted, walk.pendulum.footstep.velocity
    sprinting = walk.gait_set == GaitSet.SPRINT
    if sprinting and now.forward > walk.parameters.go_to_target.limits.forward:
        return GaitSet.SPRINT  # The other sets cannot brake from this speed.
    at_ball = walk.near_ball and walk.order.task != Task.VELOCITY
    least = walk.parameters.sprint_at_ball if at_ball else SPRINT_SPEED
    straight = abs(math.atan2(wanted.left, wanted.forward)) < walk.parameters.sprint_angle
    asked = straight and wanted.forward > least and abs(wanted.turn) < SPRINT_TURN
    ready = now.forward >= 0 and abs(now.left) < SPRINT_DRIFT and abs(now.turn) < SPRINT_TURN
    if asked and (sprinting or ready):
        return GaitSet.SPRINT
    return GaitSet.POSITIONING if at_ball else GaitSet.GO_TO_TARGET
