"""The walk without ROS: whose request to follow, with which set, and the joint targets for it."""

import math
from enum import IntEnum

from nao_model.blending import blend
from nao_model.bodies import Body, make_body
from nao_model.compiled import compiled
from nao_model.geometry import Vector, clamp, wrap
from nao_model.orders import Order, Task, age_order, end_if_carried_out
from nao_model.parameters import Parameters, choice, parameter
from nao_model.records import Record
from nao_model.steering import go_to, heading_on_the_way, place_in, place_of, stand
from nao_model.topics import (
    Ball,
    Joints,
    MotionState,
    Odometry,
    Pose,
    PoseRequest,
    Skill,
    Velocity,
    WalkAbility,
    requested_heading,
)
from nao_walk.gait import Gait
from nao_walk.pendulum import Pendulum, advance, halt, pose_limbs, start_step

SET_BLENDING = 0.1  # share of the way to another set that is made each cycle
SPRINT_SPEED, SPRINT_TURN = 0.6, 1.0  # m/s asked for at least, and rad/s at most
SPRINT_DRIFT = 0.25  # m/s sideways, from which a sprint may start
LARGEST_REQUEST = 1e3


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
    engine: int = choice(("pendulum",), "What makes the steps")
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
    go_to_target: Gait
    sprint: Gait
    positioning: Gait


class Walk(Record):
    parameters: WalkParameters
    body: Body
    order: Order
    has_legs: bool  # False while motion runs another skill.
    near_ball: bool
    requested: Velocity
    approach: PoseRequest
    wanted: Velocity
    gait_set: GaitSet
    gait: Gait  # follows the chosen set smoothly
    pendulum: Pendulum


def new_walk(parameters: WalkParameters, body_type: int) -> Walk:
    walk = Walk.new()
    walk.parameters, walk.body = parameters, make_body(body_type)
    walk.gait = parameters.go_to_target
    return walk


@compiled
def plan_walk(
    walk: Walk,
    walk_request: Velocity,
    approach: PoseRequest,
    pose: Pose,
    ball: Ball,
    motion_state: MotionState,
    ability: WalkAbility,
) -> None:
    """Take in the requests that come at the camera's rate."""
    _describe(walk.parameters, ability)
    order = walk.order
    end_if_carried_out(order, pose, motion_state)
    walk.has_legs = motion_state.skill == Skill.WALK
    distance = math.hypot(ball.position[0] - pose.position[0], ball.position[1] - pose.position[1])
    walk.near_ball = distance < walk.parameters.positioning_distance
    walk.requested, walk.approach = walk_request, approach
    if order.task == Task.GO_TO:
        place = (order.x, order.y, order.turn)
        go_to(place_in(place_of(pose.position, pose.orientation), place), walk.requested)
    elif order.task != Task.NONE:
        stand(walk.requested)


@compiled
def step_walk(walk: Walk, odom: Odometry, walk_targets: Joints) -> None:
    """Give this cycle's joint targets."""
    age_order(walk.order)
    engine, gait, body = walk.pendulum, walk.gait, walk.body
    if not walk.has_legs:
        walk.gait_set, walk.gait = GaitSet.GO_TO_TARGET, walk.parameters.go_to_target
        halt(engine, gait, body)
    elif advance(engine, gait, body, odom):
        choose_velocity(walk, odom)
        walk.gait_set = _choose_set(walk)
        start_step(engine, gait, body, odom, walk.wanted)
    blend(gait, _chosen_gait(walk), SET_BLENDING)
    pose_limbs(engine, gait, body, walk_targets.angles)
    walk_targets.active = True


@compiled
def _describe(parameters: WalkParameters, ability: WalkAbility) -> None:
    usual = parameters.go_to_target.limits
    top_speed = parameters.sprint.limits.forward if parameters.sprint_angle > 0 else usual.forward
    ability.speed = (usual.forward + top_speed) / 2  # A run starts and ends in the usual set.
    ability.dribble_speed = parameters.positioning.limits.forward
    ability.braking = usual.slow_down


@compiled
def choose_velocity(walk: Walk, odom: Odometry) -> None:
    """Set `walk.wanted` from the user's order, the kick's approach, or else behavior's request."""
    order, wanted = walk.order, walk.wanted
    if order.task == Task.VELOCITY:
        wanted.forward, wanted.left, wanted.turn = order.x, order.y, order.turn
    elif walk.approach.active and order.task != Task.GO_TO:
        place = (walk.approach.x, walk.approach.y, requested_heading(walk.approach))
        _step_onto(walk, place_in(place_of(odom.position, odom.orientation), place))
    else:
        walk.wanted = walk.requested
    size = abs(wanted.forward) + abs(wanted.left) + abs(wanted.turn)
    if not math.isfinite(size):
        stand(wanted)
    elif size > LARGEST_REQUEST:  # Powers of it must not overflow.
        factor = LARGEST_REQUEST / size
        wanted.forward, wanted.left = factor * wanted.forward, factor * wanted.left
        wanted.turn *= factor


@compiled
def _step_onto(walk: Walk, place: Vector) -> None:
    """Reach a place in as few steps as possible, allowing for the speed that we already have."""
    settings, step = walk.parameters.approach, walk.pendulum.footstep
    duration = step.duration if step.duration > 0 else walk.gait.step.time
    coasting = settings.look_ahead * duration
    x, y = place[0] - step.velocity.forward * coasting, place[1] - step.velocity.left * coasting
    turn = wrap(heading_on_the_way(place) - step.velocity.turn * coasting)
    distance = max(math.hypot(x, y), 1e-6)
    per_metre = min(settings.gain / duration, math.sqrt(2 * settings.braking / distance))
    per_metre *= clamp(math.cos(turn), 0.3, 1.0)
    walk.wanted.forward, walk.wanted.left = x * per_metre, y * per_metre
    walk.wanted.turn = settings.turn_gain * turn / duration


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


@compiled
def _chosen_gait(walk: Walk) -> Gait:
    if walk.gait_set == GaitSet.SPRINT:
        return walk.parameters.sprint
    if walk.gait_set == GaitSet.POSITIONING:
        return walk.parameters.positioning
    return walk.parameters.go_to_target
