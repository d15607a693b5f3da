"""Where to look: at the ball, with glances to either side, or all round if something is lost."""

import math

from nao_model.compiled import compiled
from nao_model.field import CAMERA_CYCLES, CYCLE
from nao_model.geometry import clamp, frame, subtract, untransform, vector
from nao_model.parameters import Parameters, parameter
from nao_model.records import Record
from nao_model.topics import Ball, Pose

NECK = (0.0, 0.0, 0.155)  # the camera in the torso's frame, near enough for aiming
WIDEST_YAW = math.radians(100)
# Looking this far down shows the feet and, in the 120 degree view, still the horizon.
RESTING_PITCH, STEEPEST_PITCH = math.radians(30), math.radians(44)
KEEP_BELOW = math.radians(35)  # The ball may sit this far below the centre of the image.


class GazeParameters(Parameters):
    glance: float = parameter(0.6, "rad", (0, 1), "How far to look to either side of the ball")
    close_ball: float = parameter(1.0, "m", (0, 10), "No glances while the ball is this near")
    sweep_time: float = parameter(1.8, "s", (0.5, 10), "One look left and right")
    lost_spread: float = parameter(0.5, "m", (0.01, 10), "Search when ball or pose is this unsure")


class Gaze(Record):
    sweep_angle: float
    yaw: float
    pitch: float


@compiled
def aim(gaze: Gaze, parameters: GazeParameters, pose: Pose, ball: Ball) -> None:
    """Choose the head's angles, once per image."""
    gaze.sweep_angle += math.tau * CAMERA_CYCLES * CYCLE / parameters.sweep_time
    sweep = math.sin(gaze.sweep_angle)
    variance = ball.variance + pose.covariance[0, 0] + pose.covariance[1, 1]
    if not variance < parameters.lost_spread**2:
        gaze.yaw, gaze.pitch = WIDEST_YAW * sweep, RESTING_PITCH
        return
    ball_in_torso = untransform(frame(pose.position, pose.orientation), vector(ball.position))
    x, y, z = subtract(ball_in_torso, NECK)
    distance = math.hypot(x, y)
    # A ball between the feet has no bearing to speak of, and must not jerk the head about.
    bearing = math.atan2(y, x + 0.2 * max(0.0, 1 - distance))
    gaze.yaw = clamp(bearing, -WIDEST_YAW, WIDEST_YAW)
    if distance > parameters.close_ball:
        # The glances also take in the way ahead, or the robot would run into others unseen.
        gaze.yaw = gaze.yaw / 2 + sweep * max(parameters.glance, abs(gaze.yaw) / 2 + 0.2)
        gaze.yaw = clamp(gaze.yaw, -WIDEST_YAW, WIDEST_YAW)
    gaze.pitch = clamp(math.atan2(-z, distance) - KEEP_BELOW, 0.0, STEEPEST_PITCH)
