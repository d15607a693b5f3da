"""The kick without ROS: choose a style and a foot, lead the walk to the ball, and swing.

It does not stop first. It watches the walk's targets, and takes over as the supporting foot lands
in the right place, so it works with any gait.
"""

import math
from collections.abc import MutableSequence

from nao_kick.approach import is_in_stance, next_place, standing_place
from nao_kick.choice import Choice, KickParameters, Kind, choose, describe, time_available
from nao_kick.swing import Swing, advance_swing, aim_swing, begin_swing, can_reach, is_winding_up
from nao_model.bodies import Body, make_body
from nao_model.compiled import compiled
from nao_model.geometry import Frame, Vector, chain, frame, heading_of, store, vector
from nao_model.joints import LEFT, RIGHT
from nao_model.kinematics import hip_width, torso_from_sole
from nao_model.orders import Order, Task, age_order, end_if_carried_out
from nao_model.records import Floats, Record, array
from nao_model.steering import place_from, place_in, place_of
from nao_model.topics import (
    Ball,
    Joints,
    KickAbility,
    MotionState,
    Odometry,
    Players,
    PointRequest,
    Pose,
    PoseRequest,
    Skill,
    set_pose_request,
)

DELAY = 2  # cycles from a joint target to the percept that shows it
LOST_SPREAD = 1.5  # m. A robot that is less sure of the ball turns round to look for it.
SEARCH_TURN = 0.5  # rad that it asks for with each image


class Kick(Record):
    parameters: KickParameters
    body: Body
    order: Order
    choice: Choice
    ready: bool  # A kick is wanted, and ball and robot allow it.
    kick_frame: Floats = array(3)  # its x, y and heading in `odom`
    left_is_up: bool
    # The last targets, oldest first. Only those of a swing are `active`.
    recent: MutableSequence[Joints] = array(DELAY, of=Joints)
    swinging: bool
    swing: Swing


def new_kick(parameters: KickParameters, body_type: int) -> Kick:
    kick = Kick.new()
    kick.parameters, kick.body = parameters, make_body(body_type)
    return kick


@compiled
def plan_kick(
    kick: Kick,
    kick_request: PointRequest,
    pose: Pose,
    ball: Ball,
    players: Players,
    odom: Odometry,
    motion_state: MotionState,
    approach: PoseRequest,
    ability: KickAbility,
) -> None:
    """With each image: say where the walk should go."""
    describe(kick.parameters, ability)
    order = kick.order
    end_if_carried_out(order, pose, motion_state)
    if motion_state.skill == Skill.GET_UP or motion_state.skill == Skill.DIVE:
        kick.swinging = False
    x, y = (order.x, order.y) if order.task == Task.KICK else (kick_request.x, kick_request.y)
    wanted = order.task == Task.KICK or (order.task == Task.NONE and kick_request.active)
    approach.active = kick.ready = False
    if not wanted:
        kick.choice.kind = Kind.ANY.value
    if kick.swinging or not wanted or not math.isfinite(x + y):
        return

    _choose_kick_and_place(kick, x, y, pose, ball, players, odom, approach)
    still = math.hypot(ball.velocity[0], ball.velocity[1]) <= kick.parameters.still_ball
    known = ball.variance <= kick.parameters.known_ball**2
    kick.ready = still and known and motion_state.skill == Skill.WALK


@compiled
def step_kick(kick: Kick, odom: Odometry, walk_targets: Joints, kick_targets: Joints) -> None:
    """Every cycle: give joint targets while a swing is under way."""
    age_order(kick.order)
    swing, style, torso = kick.swing, kick.choice.style, frame(odom.position, odom.orientation)
    if kick.swinging:
        if kick.recent[0].active and is_winding_up(swing):
            # The supporting foot has landed by now, and we know just where.
            support = _sole_place(kick, torso, kick.recent[0], 1 - swing.side)
            kick_frame = place_in(support, vector(kick.kick_frame))
            aim_swing(swing, style, kick.body, swing.side, kick_frame)
    elif kick.ready and walk_targets.active and kick.order.task != Task.VELOCITY:
        _swing_if_in_stance(kick, torso, walk_targets)
    kick.swinging = kick.swinging and walk_targets.active
    kick_targets.active = kick.swinging
    if kick.swinging:
        over = advance_swing(swing, style, kick.body, walk_targets.angles, kick_targets.angles)
        kick.swinging = not over
    kick.recent[0] = kick.recent[1]
    kick.recent[1] = kick_targets if kick_targets.active else walk_targets
    kick.recent[1].active = kick_targets.active


@compiled
def _choose_kick_and_place(
    kick: Kick,
    target_x: float,
    target_y: float,
    pose: Pose,
    ball: Ball,
    players: Players,
    odom: Odometry,
    approach: PoseRequest,
) -> None:
    """Lay the kick frame from the ball to the target, choose the kick, and fill `approach`."""
    dx, dy = target_x - ball.position[0], target_y - ball.position[1]
    kick_in_map = (ball.position[0], ball.position[1], math.atan2(dy, dx))
    robot_in_map = place_of(pose.position, pose.orientation)
    robot_in_odom = place_of(odom.position, odom.orientation)
    store(kick.kick_frame, place_from(robot_in_odom, place_in(robot_in_map, kick_in_map)))

    robot = place_in(kick_in_map, robot_in_map)
    time = time_available(kick.parameters, ball, players)
    choose(kick.choice, kick.parameters, kick.body, robot, math.hypot(dx, dy), time)

    stance = kick.choice.style.stance
    goal = standing_place(stance, kick.choice.side, hip_width(kick.body))
    x, y, heading = place_from(vector(kick.kick_frame), next_place(stance, robot, goal))
    if ball.variance > LOST_SPREAD**2:
        x, y, heading = place_from(robot_in_odom, (0.0, 0.0, SEARCH_TURN))
    set_pose_request(approach, x, y, heading)


@compiled
def _swing_if_in_stance(kick: Kick, torso: Frame, walk_targets: Joints) -> None:
    left = chain(torso, torso_from_sole(kick.body, walk_targets.angles, LEFT))
    right = chain(torso, torso_from_sole(kick.body, walk_targets.angles, RIGHT))
    left_was_up, kick.left_is_up = kick.left_is_up, left.position[2] > right.position[2]
    if kick.left_is_up == left_was_up:
        return
    # The feet change roles now, so the one that has stood until now is free to kick.
    side = LEFT if kick.left_is_up else RIGHT
    free, landing = (left, right) if kick.left_is_up else (right, left)
    last_step = place_in(_place(free), _place(landing))
    support = place_from(_sole_place(kick, torso, kick.recent[0], side), last_step)
    kick_frame, style = vector(kick.kick_frame), kick.choice.style
    calm = abs(last_step[0]) < style.stance.longest_step
    if not (calm and is_in_stance(style.stance, side, place_in(kick_frame, support))):
        return
    aim_swing(kick.swing, style, kick.body, side, place_in(support, kick_frame))
    if can_reach(kick.swing, kick.body):
        begin_swing(kick.swing, kick.body, walk_targets.angles)
        kick.swinging, kick.ready = True, False


@compiled
def _sole_place(kick: Kick, torso: Frame, joints: Joints, side: int) -> Vector:
    return _place(chain(torso, torso_from_sole(kick.body, joints.angles, side)))


@compiled
def _place(pose: Frame) -> Vector:
    return pose.position[0], pose.position[1], heading_of(pose.orientation)
