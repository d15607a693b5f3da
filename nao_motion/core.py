"""The sole owner of the joints. Skills propose targets, and this decides which ones count.

Only a fall interrupts a skill.
"""

import math
from enum import IntEnum

from nao_model.bodies import make_body
from nao_model.compiled import compiled
from nao_model.field import CYCLE, GRAVITY
from nao_model.geometry import (
    Z_AXIS,
    Vector,
    length,
    mix,
    rotation,
    store,
    unrotate,
    vector,
)
from nao_model.joints import HEAD_PITCH, HEAD_YAW, JOINTS
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array
from nao_model.topics import (
    Ball,
    Imu,
    Joints,
    KickResult,
    MotionAbility,
    MotionState,
    Odometry,
    Players,
    PointRequest,
    Pose,
    Skill,
)
from nao_motion.gaze import Gaze, GazeParameters, aim, note_velocity
from nao_motion.guard import Guard, keep_limbs_apart
from nao_motion.scripts import POSES, Dive, GetUp, Playback, end_with, load, play

GRAVITY_SMOOTHING = 0.1  # share of each accelerometer sample in the running average
UNREST_FADING = 0.85  # per cycle. The spin itself passes through zero at the top of a bounce.
FIRST_CROUCH_TIME = 0.4  # s
LANDING_TIME = 0.7  # s from the start of a fall until the torso is at rest, as a rule
LONGEST_FALL = 1.0  # s: after this, get up even if the torso has not come to rest
ON_THE_SIDE = 0.8  # sine of the roll beyond which the robot lies on neither front nor back
UPRIGHT = math.cos(math.radians(25))
# Gravity as a lying robot feels it: the least across the torso, and the most along it.
LYING_ACROSS, LYING_ALONG = 0.8 * GRAVITY, 0.3 * GRAVITY
SETTLING_TIME = 1.0  # s for which the felt gravity may still show the stage before


class Stage(IntEnum):
    CROUCHING = 0  # into the walk's pose, from standing upright
    WALKING = 1
    KICKING = 2
    DIVING = 3
    FALLING = 4
    GETTING_UP = 5


# The `Skill` that each `Stage` is reported as.
_SKILLS = tuple(
    int(skill)
    for skill in (Skill.GET_UP, Skill.WALK, Skill.KICK, Skill.DIVE, Skill.GET_UP, Skill.GET_UP)
)


class MotionParameters(Parameters):
    fall_angle: float = parameter(0.95, "rad", (0.5, 1.5), "A torso that tilts this far has fallen")
    deepest_overlap: float = parameter(
        0.03, "m", (0.0, 1.0), "Of two limbs. From 0.04, the referee calls a foul"
    )
    gaze: GazeParameters
    get_up_front: GetUp
    get_up_back: GetUp
    get_up_side: GetUp
    block: Dive
    lunge: Dive


class Motion(Record):
    parameters: MotionParameters
    stage: Stage
    stage_time: float
    felt_gravity: Floats = array(3)  # the accelerometer's running average
    unrest: float  # the torso's recent peak of spin
    angles: Floats = array(JOINTS)
    standing: Floats = array(JOINTS)  # the walk's pose, to end a script in
    playback: Playback
    gaze: Gaze
    guard: Guard
    dive_request: PointRequest
    kick_result: KickResult


def new_motion(parameters: MotionParameters, body_type: int) -> Motion:
    motion = Motion.new()
    motion.parameters, motion.guard.body = parameters, make_body(body_type)
    motion.felt_gravity[2] = GRAVITY
    return motion


@compiled
def plan_motion(
    motion: Motion,
    pose: Pose,
    ball: Ball,
    players: Players,
    look_request: PointRequest,
    dive_request: PointRequest,
) -> None:
    """Take in what comes at the camera's rate."""
    aim(motion.gaze, motion.parameters.gaze, pose, ball, players, look_request)
    motion.dive_request = dive_request


@compiled
def step_motion(
    motion: Motion,
    joint_states: Joints,
    imu: Imu,
    odom: Odometry,
    walk_targets: Joints,
    kick_targets: Joints,
    joint_commands: Joints,
) -> None:
    """Give this cycle's joint commands."""
    for axis in range(3):
        felt = motion.felt_gravity[axis]
        motion.felt_gravity[axis] = mix(felt, imu.acceleration[axis], GRAVITY_SMOOTHING)
    motion.unrest = max(length(vector(imu.spin)), UNREST_FADING * motion.unrest)
    motion.stage_time += CYCLE
    note_velocity(motion.gaze, odom)
    up = unrotate(rotation(odom.orientation), Z_AXIS)
    if motion.stage == Stage.WALKING or motion.stage == Stage.KICKING:
        _walk_or_kick(motion, up, walk_targets, kick_targets)
    else:
        if kick_targets.active and motion.kick_result == KickResult.NONE:
            motion.kick_result = KickResult.REFUSED
        _copy_targets(walk_targets, motion.standing)
        _follow_script(motion, up)
    joint_commands.active = True
    store(joint_commands.angles, motion.angles)
    deepest = motion.parameters.deepest_overlap
    keep_limbs_apart(motion.guard, deepest, joint_states, joint_commands.angles)


@compiled
def report_motion(motion: Motion, motion_state: MotionState, ability: MotionAbility) -> None:
    get_up = motion.parameters.get_up_back
    ability.get_up_time = LANDING_TIME + sum(get_up.times) + get_up.rise_time
    ability.dive_time = sum(motion.parameters.lunge.times)
    motion_state.skill = _SKILLS[motion.stage]  # type: ignore[assignment]
    motion_state.fallen = motion.stage == Stage.FALLING or motion.stage == Stage.GETTING_UP
    motion_state.kick, motion.kick_result = motion.kick_result, KickResult.NONE


@compiled
def _enter(motion: Motion, stage: Stage) -> None:
    if motion.stage == Stage.KICKING:
        motion.kick_result = KickResult.DONE
    motion.stage, motion.stage_time = stage, 0.0


@compiled
def _walk_or_kick(motion: Motion, up: Vector, walk_targets: Joints, kick_targets: Joints) -> None:
    stage = Stage.KICKING if kick_targets.active else Stage.WALKING
    if stage != motion.stage:
        _enter(motion, stage)
    _copy_targets(kick_targets if kick_targets.active else walk_targets, motion.angles)
    motion.angles[HEAD_YAW], motion.angles[HEAD_PITCH] = motion.gaze.yaw, motion.gaze.pitch
    if _has_fallen(motion, up):
        _enter(motion, Stage.FALLING)
    elif motion.dive_request.active and stage == Stage.WALKING:
        _start_dive(motion, motion.dive_request.y)


@compiled
def _copy_targets(targets: Joints, angles: Floats) -> None:
    """A joint without a usable target keeps the one it has."""
    for joint in range(JOINTS):
        if targets.active and math.isfinite(targets.angles[joint]):
            angles[joint] = targets.angles[joint]


@compiled
def _has_fallen(motion: Motion, up: Vector) -> bool:
    """Gravity has left the torso's z axis.

    Odometry, which adds the gyro to the accelerometer, knows that first. The accelerometer's own
    average has the last word, so that a wrong estimate cannot leave a robot lying.
    """
    x, y, z = vector(motion.felt_gravity)
    lying = math.hypot(x, y) > LYING_ACROSS and abs(z) < LYING_ALONG
    return (lying and motion.stage_time > SETTLING_TIME) or _has_tilted(motion, up)


@compiled
def _follow_script(motion: Motion, up: Vector) -> None:
    if motion.stage == Stage.CROUCHING:
        share = min(CYCLE / max(FIRST_CROUCH_TIME - motion.stage_time, CYCLE), 1.0)
        for joint in range(JOINTS):
            motion.angles[joint] = mix(motion.angles[joint], motion.standing[joint], share)
        if share == 1.0:
            _enter(motion, Stage.WALKING)
    elif motion.stage == Stage.FALLING:
        _fall(motion, up)
    elif play(motion.playback, motion.angles):
        back_up = motion.stage == Stage.GETTING_UP and not _has_tilted(motion, up)
        _enter(motion, Stage.WALKING if back_up else Stage.FALLING)


@compiled
def _has_tilted(motion: Motion, up: Vector) -> bool:
    return up[2] < math.cos(motion.parameters.fall_angle)


@compiled
def _fall(motion: Motion, up: Vector) -> None:
    """Take the get-up's first pose on the way down, and start once the torso has come to rest."""
    script = _get_up_for(motion.parameters, up)
    load(motion.playback, motion.angles, script.times, script.limbs, script.limbs)
    end_with(motion.playback, motion.standing, script.rise_time)
    store(motion.angles, motion.playback.poses[1])
    store(motion.playback.poses[0], motion.angles)
    at_rest = motion.unrest < script.resting_spin and abs(up[1]) < math.sin(script.resting_roll)
    if at_rest or motion.stage_time > LONGEST_FALL:
        # After a dive, or when the referee has set it on its feet, it may not be lying at all.
        _enter(motion, Stage.CROUCHING if up[2] > UPRIGHT else Stage.GETTING_UP)


@compiled
def _get_up_for(parameters: MotionParameters, up: Vector) -> GetUp:
    if abs(up[1]) > ON_THE_SIDE:
        return parameters.get_up_side
    return parameters.get_up_back if up[0] > 0 else parameters.get_up_front


@compiled
def _start_dive(motion: Motion, sideways: float) -> None:
    """Use the smallest dive that reaches."""
    parameters, playback = motion.parameters, motion.playback
    dive = parameters.block if abs(sideways) <= parameters.block.reach else parameters.lunge
    if not abs(sideways) <= dive.reach:
        return
    left, right = (dive.near, dive.far) if sideways > 0 else (dive.far, dive.near)
    load(playback, motion.angles, dive.times, left, right)
    end_with(playback, playback.poses[POSES], dive.hold_time)
    _enter(motion, Stage.DIVING)
