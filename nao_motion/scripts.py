"""Scripted motions: a few poses, each reached in a straight line in joint space."""

from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import mix, store
from nao_model.joints import ARM, HEAD_PITCH, HEAD_YAW, JOINTS, LEG, MIRROR_SIGN, RIGHT, TOE
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array

POSES = 4


def _angles(low: float, high: float, joint: str) -> Floats:
    return parameter([0.0] * POSES, "rad", (low, high), f"{joint} in each pose")


class Limbs(Parameters):
    """The left arm and leg. The right ones take the mirror image."""

    shoulder_pitch: Floats = _angles(-2.1, 2.1, "Shoulder pitch")
    shoulder_roll: Floats = _angles(0.0, 1.66, "Shoulder roll")
    elbow_yaw: Floats = _angles(-2.1, 2.1, "Elbow yaw")
    elbow_roll: Floats = _angles(-1.58, 0.0, "Elbow roll")
    hip_yaw_pitch: Floats = _angles(-1.58, 0.0, "Hip yaw-pitch")
    hip_roll: Floats = _angles(-0.44, 0.79, "Hip roll")
    hip_pitch: Floats = _angles(-1.75, 0.44, "Hip pitch")
    knee_pitch: Floats = _angles(0.0, 2.27, "Knee pitch")
    ankle_pitch: Floats = _angles(-1.31, 0.79, "Ankle pitch")
    ankle_roll: Floats = _angles(-0.79, 0.44, "Ankle roll")


class GetUp(Parameters):
    resting_spin: float = parameter(1.5, "rad/s", (0.1, 8), "Start once the spin is below this")
    resting_roll: float = parameter(1.5, "rad", (0.05, 1.57), "And the roll below this")
    times: Floats = parameter([0.25] * POSES, "s", (0.02, 0.6), "Time to reach each pose")
    rise_time: float = parameter(0.3, "s", (0.02, 0.6), "From the last pose to standing")
    limbs: Limbs


class Dive(Parameters):
    """A dive to the left. One to the right is its mirror image."""

    reach: float = parameter(0.3, "m", (0.0, 2.0), "Furthest sideways ball that it is used for")
    times: Floats = parameter([0.15] * POSES, "s", (0.02, 0.6), "Time to reach each pose")
    hold_time: float = parameter(1.2, "s", (0.0, 5.0), "How long to keep the last pose")
    near: Limbs
    far: Limbs


class Playback(Record):
    """A script that is under way."""

    time: float
    times: Floats = array(POSES + 1)
    poses: Floats = array(POSES + 2, JOINTS)  # where it began, the script's poses, and its end


@compiled
def load(playback: Playback, start: Floats, times: Floats, left: Limbs, right: Limbs) -> None:
    """Begin a script from the pose `start`. Follow this with `end_with`."""
    playback.time = 0.0
    store(playback.times, times)
    store(playback.poses[0], start)
    for pose in range(POSES):
        angles = playback.poses[pose + 1]
        angles[HEAD_YAW] = angles[HEAD_PITCH] = 0.0
        _pose_side(left, pose, 0, angles)
        _pose_side(right, pose, 1, angles)


@compiled
def end_with(playback: Playback, angles: Floats, time: float) -> None:
    """Set the pose that follows the script's own, and the time to reach it."""
    store(playback.poses[POSES + 1], angles)
    playback.times[POSES] = time


@compiled
def play(playback: Playback, angles: Floats) -> bool:
    """Set this cycle's angles. Returns whether the script has reached its end."""
    playback.time += CYCLE
    time, pose = playback.time, 0
    while pose < POSES and time > playback.times[pose]:
        time -= playback.times[pose]
        pose += 1
    share = min(time / max(playback.times[pose], 1e-9), 1.0)
    for joint in range(JOINTS):
        angles[joint] = mix(playback.poses[pose, joint], playback.poses[pose + 1, joint], share)
    return pose == POSES and share == 1.0


@compiled
def _pose_side(limbs: Limbs, pose: int, side: int, angles: Floats) -> None:
    arm = (limbs.shoulder_pitch, limbs.shoulder_roll, limbs.elbow_yaw, limbs.elbow_roll)
    hip = (limbs.hip_yaw_pitch, limbs.hip_roll, limbs.hip_pitch)
    leg = hip + (limbs.knee_pitch, limbs.ankle_pitch, limbs.ankle_roll)
    for index, series in enumerate(arm + leg):
        joint = ARM[side] + index if index < len(arm) else LEG[side] + index - len(arm)
        angles[joint] = series[pose] * (MIRROR_SIGN[joint] if side == RIGHT else 1.0)
    angles[TOE[side]] = 0.0
