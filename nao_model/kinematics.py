"""Forward kinematics, and closed-form inverse kinematics for legs and arms.

The sole frame lies on the underside of the foot, straight below the ankle, on every body type.
The hand is the middle of the lower arm's far end.
"""

import math

from nao_model.bodies import FOOT, HEAD, LOWER_ARM, Body, Link
from nao_model.compiled import compiled
from nao_model.geometry import (
    NO_ROTATION,
    X_AXIS,
    Y_AXIS,
    Z_AXIS,
    ZERO,
    Frame,
    Rotation,
    Vector,
    about,
    add,
    chain,
    clamp,
    compose,
    rotate,
    subtract,
    transform,
    unrotate,
    untransform,
    vector,
    wrap,
)
from nao_model.joints import (
    ANKLE_PITCH,
    ANKLE_ROLL,
    ARM,
    ELBOW_ROLL,
    ELBOW_YAW,
    HIP_PITCH,
    HIP_ROLL,
    HIP_YAW_PITCH,
    KNEE_PITCH,
    LEFT,
    LEG,
    SHOULDER_PITCH,
    SHOULDER_ROLL,
    SIDE_SIGN,
)
from nao_model.records import Floats

ANKLE_PITCH_HEIGHT = 0.05  # m above the sole
ANKLE_ROLL_HEIGHT = 0.045
HEEL_LENGTH, TOE_REACH, SOLE_HALF_WIDTH = 0.05, 0.11, 0.04  # m from the sole frame's origin
FOREARM_LENGTH = 0.105


@compiled
def parent_from_link(link: Link, angle: float) -> Frame:
    turn, anchor = about(vector(link.axis), angle), vector(link.anchor)
    return Frame(subtract(add(vector(link.offset), anchor), rotate(turn, anchor)), turn)


@compiled
def torso_from_link(body: Body, angles: Floats, index: int) -> Frame:
    result = Frame(ZERO, NO_ROTATION)
    while index > 0:
        link = body.links[index]
        result = chain(parent_from_link(link, angles[index - 1]), result)
        index = link.parent
    return result


@compiled
def torso_from_camera(body: Body, angles: Floats) -> Frame:
    """The camera sits at the centre of the head and looks along its x axis."""
    return torso_from_link(body, angles, HEAD)


@compiled
def torso_from_sole(body: Body, angles: Floats, side: int) -> Frame:
    half_size = body.links[FOOT[side]].half_size
    foot = torso_from_link(body, angles, FOOT[side])
    sole = transform(foot, (HEEL_LENGTH - half_size[0], 0.0, -half_size[2]))
    return Frame(sole, foot.orientation)


@compiled
def hand_position(body: Body, angles: Floats, side: int) -> Vector:
    reach = body.links[LOWER_ARM[side]].half_size[0]
    return transform(torso_from_link(body, angles, LOWER_ARM[side]), (reach, 0.0, 0.0))


@compiled
def hip_position(body: Body, side: int) -> Vector:
    return vector(body.links[LEG[side] + 1].offset)


@compiled
def hip_width(body: Body) -> float:
    """From the middle of the body to either hip."""
    return hip_position(body, LEFT)[1]


@compiled
def leg_length(body: Body) -> float:
    """From hip to ankle, with the knee straight."""
    thigh, shank, _ = _leg_bones(body)
    return thigh + shank


@compiled
def solve_leg(body: Body, side: int, sole_in_torso: Frame, angles: Floats) -> bool:
    """Set one leg's angles so that its sole lies at `sole_in_torso`.

    Returns whether that is within reach and within the joint limits. If it is too far, the leg
    points straight at it.
    """
    thigh, shank, knee_offset = _leg_bones(body)
    # Seen from the foot, the hip's position depends on the ankle and the knee alone.
    x, y, z = untransform(sole_in_torso, hip_position(body, side))
    ankle_roll = math.atan2(y, z - ANKLE_ROLL_HEIGHT)
    z = math.sqrt(y * y + (z - ANKLE_ROLL_HEIGHT) ** 2) + ANKLE_ROLL_HEIGHT - ANKLE_PITCH_HEIGHT
    cos_bend = (x * x + z * z - thigh**2 - shank**2) / (2 * thigh * shank)
    bend = math.acos(clamp(cos_bend, -1.0, math.cos(knee_offset)))
    hip_behind_shank = math.atan2(thigh * math.sin(bend), shank + thigh * math.cos(bend))
    knee, ankle_pitch = bend - knee_offset, -math.atan2(x, z) - hip_behind_shank

    sole_from_thigh = compose(about(X_AXIS, -ankle_roll), about(Y_AXIS, -ankle_pitch - knee))
    _solve_hip(side, compose(sole_in_torso.orientation, sole_from_thigh), angles)
    leg = LEG[side]
    angles[leg + KNEE_PITCH] = knee
    angles[leg + ANKLE_PITCH] = ankle_pitch
    angles[leg + ANKLE_ROLL] = ankle_roll
    return cos_bend <= math.cos(knee_offset) + 1e-9 and _within_limits(body, angles, leg, 6)


@compiled
def solve_arm(body: Body, side: int, hand: Vector, elbow_yaw: float, angles: Floats) -> bool:
    """Set one arm's angles so that its hand lies at `hand`, in the torso's frame.

    An arm has one joint to spare, so the caller chooses `elbow_yaw`. Returns whether the point is
    within reach and within the joint limits.
    """
    arm = ARM[side]
    x, y, z = subtract(hand, vector(body.links[arm + 1].offset))
    elbow = add(vector(body.links[arm + 2].offset), vector(body.links[arm + 3].offset))
    along, _, up = elbow
    # The distance from the shoulder depends on the elbow alone.
    across = up * math.sin(elbow_yaw)
    stretch = x * x + y * y + z * z - along**2 - up**2 - FOREARM_LENGTH**2
    cos_bend = stretch / (2 * FOREARM_LENGTH * math.hypot(along, across))
    elbow_roll = math.atan2(across, along) - SIDE_SIGN[side] * math.acos(clamp(cos_bend, -1.0, 1.0))
    forearm = compose(about(X_AXIS, elbow_yaw), about(Z_AXIS, elbow_roll))
    reach = add(elbow, rotate(forearm, (FOREARM_LENGTH, 0.0, 0.0)))
    # Of the shoulder's joints, only the roll moves the hand sideways.
    sin_out = y / math.hypot(reach[0], reach[1])
    roll = math.asin(clamp(sin_out, -1.0, 1.0)) - math.atan2(reach[1], reach[0])
    reach = rotate(about(Z_AXIS, roll), reach)
    angles[arm + SHOULDER_PITCH] = wrap(math.atan2(reach[2], reach[0]) - math.atan2(z, x))
    angles[arm + SHOULDER_ROLL] = roll
    angles[arm + ELBOW_YAW] = elbow_yaw
    angles[arm + ELBOW_ROLL] = elbow_roll
    return max(abs(cos_bend), abs(sin_out)) <= 1.0 and _within_limits(body, angles, arm, 4)


@compiled
def _leg_bones(body: Body) -> tuple[float, float, float]:
    """Hip to knee, knee to ankle, and the bend between them with the knee joint at zero."""
    thigh = body.links[LEG[0] + HIP_PITCH + 1]
    shank = body.links[LEG[0] + KNEE_PITCH + 1]
    ankle = body.links[LEG[0] + ANKLE_PITCH + 1]
    ahead, _, up = add(vector(thigh.offset), add(vector(shank.offset), vector(shank.anchor)))
    return math.sqrt(ahead**2 + up**2), shank.anchor[2] - ankle.offset[2], math.atan(ahead / -up)


@compiled
def _solve_hip(side: int, torso_from_thigh: Rotation, angles: Floats) -> None:
    # Rolled by 45 degrees, the slanted first axis is vertical and the rest are z-x-y Euler angles.
    sign, leg = SIDE_SIGN[side], LEG[side]
    turn = compose(about(X_AXIS, -sign * math.pi / 4), torso_from_thigh)
    left, up = rotate(turn, Y_AXIS), unrotate(turn, Z_AXIS)
    angles[leg + HIP_YAW_PITCH] = -sign * math.atan2(-left[0], left[1])
    angles[leg + HIP_ROLL] = math.asin(clamp(left[2], -1.0, 1.0)) + sign * math.pi / 4
    angles[leg + HIP_PITCH] = math.atan2(-up[0], up[2])


@compiled
def _within_limits(body: Body, angles: Floats, first: int, count: int) -> bool:
    for joint in range(first, first + count):
        link = body.links[joint + 1]
        if not link.lowest_angle <= angles[joint] <= link.highest_angle:
            return False
    return True
