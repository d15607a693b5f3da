"""Where to look: wherever the most doubt can be removed, unless behavior asks for a point.

The ball, each landmark, each known player and each direction has a *need* of being seen. The head
takes the yaw from which the needs in view add up to the most. Bearings are from the torso.
"""

import math

import numpy as np

from nao_model.compiled import compiled
from nao_model.field import IMAGE_TIME, LANDMARKS, VIEW_HALF_ANGLE
from nao_model.geometry import Vector, clamp, frame, mix, subtract, untransform, vector, wrap
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array
from nao_model.steering import place_of
from nao_model.topics import THEIR_TEAM, Ball, Odometry, Players, PointRequest, Pose

NECK = (0.0, 0.0, 0.155)  # the camera in the torso's frame, near enough for aiming
WIDEST_YAW = math.radians(100)
# Looking this far down shows the feet and, in the 120 degree view, still the horizon.
RESTING_PITCH, STEEPEST_PITCH = math.radians(30), math.radians(44)
KEEP_BELOW = math.radians(35)  # The ball may sit this far below the centre of the image.

_YAWS = np.linspace(-WIDEST_YAW, WIDEST_YAW, 11)
_SECTORS = 12  # directions in `map`, in which there may be players whom nobody knows of
_NECK_STEP = 0.36  # rad that the head turns between two images
_WELL_IN_VIEW = VIEW_HALF_ANGLE - math.radians(10)  # The torso sways.
_FAR = 6.0  # m, beyond which players are left to the sectors
_LONGEST_NEGLECT = 4.0  # s, after which a sector is as unknown as can be
_SWAY_SMOOTHING = 0.06  # share of each cycle


class GazeParameters(Parameters):
    ball: float = parameter(10.0, "", (0, 100), "Weight of the ball, more if near or unsure")
    landmarks: float = parameter(10.0, "1/m", (0, 100), "Weight of each, by the pose's spread")
    opponents: float = parameter(12.0, "m", (0, 100), "Weight of each, more if near and unsure")
    teammates: float = parameter(3.0, "m", (0, 100), "The same for a teammate")
    around: float = parameter(0.15, "1/s", (0, 10), "Weight of a direction, by its time unseen")
    ahead: float = parameter(4.0, "1/m", (0, 10), "More of that, by the speed in that direction")
    steadiness: float = parameter(0.3, "1/rad", (0, 10), "Cost of turning the head")
    close_ball: float = parameter(0.8, "m", (0, 10), "Look only at a ball that is this near")
    sweep_time: float = parameter(1.8, "s", (0.5, 10), "One look left and right, in a search")
    lost_spread: float = parameter(0.5, "m", (0.01, 10), "Search when ball or pose is this unsure")


class Gaze(Record):
    yaw: float
    pitch: float
    head_yaw: float  # how far the head has come on its way to `yaw`
    sweep_angle: float
    velocity: Floats = array(2)  # of the torso, forward and left
    unseen: Floats = array(_SECTORS)  # s
    scores: Floats = array(len(_YAWS))  # the needs in view, less the cost of turning there


@compiled
def note_velocity(gaze: Gaze, odom: Odometry) -> None:
    for axis in range(2):
        gaze.velocity[axis] = mix(gaze.velocity[axis], odom.velocity[axis], _SWAY_SMOOTHING)


@compiled
def aim(
    gaze: Gaze,
    parameters: GazeParameters,
    pose: Pose,
    ball: Ball,
    players: Players,
    request: PointRequest,
) -> None:
    """Choose the head's angles, once per image."""
    me = place_of(pose.position, pose.orientation)
    gaze.head_yaw += clamp(gaze.yaw - gaze.head_yaw, -_NECK_STEP, _NECK_STEP)
    gaze.sweep_angle += math.tau * IMAGE_TIME / parameters.sweep_time
    _age_sectors(gaze, me[2])
    pose_variance = pose.covariance[0, 0] + pose.covariance[1, 1]
    if request.active:
        _look_at(gaze, pose, (request.x, request.y, 0.0))
    elif not ball.variance + pose_variance < parameters.lost_spread**2:
        gaze.yaw, gaze.pitch = WIDEST_YAW * math.sin(gaze.sweep_angle), RESTING_PITCH
    else:
        last_yaw = gaze.yaw
        if _look_at(gaze, pose, vector(ball.position)) > parameters.close_ball:
            for index, yaw in enumerate(_YAWS):
                gaze.scores[index] = -parameters.steadiness * abs(yaw - last_yaw)
            _weigh_ball_and_field(gaze, parameters, me, ball, math.sqrt(pose_variance))
            _weigh_players(gaze, parameters, me, players)
            gaze.yaw = _YAWS[np.argmax(gaze.scores)]


@compiled
def _look_at(gaze: Gaze, pose: Pose, point: Vector) -> float:
    """Returns the point's distance."""
    x, y, z = subtract(untransform(frame(pose.position, pose.orientation), point), NECK)
    distance = math.hypot(x, y)
    # A ball between the feet has no bearing to speak of, and must not jerk the head about.
    gaze.yaw = clamp(math.atan2(y, x + 0.2 * max(0.0, 1 - distance)), -WIDEST_YAW, WIDEST_YAW)
    gaze.pitch = clamp(math.atan2(-z, distance) - KEEP_BELOW, 0.0, STEEPEST_PITCH)
    return distance


@compiled
def _age_sectors(gaze: Gaze, heading: float) -> None:
    for sector in range(_SECTORS):
        in_view = abs(wrap(math.tau * sector / _SECTORS - heading - gaze.head_yaw)) < _WELL_IN_VIEW
        unseen = min(gaze.unseen[sector] + IMAGE_TIME, _LONGEST_NEGLECT)
        gaze.unseen[sector] = 0.0 if in_view else unseen


@compiled
def _weigh_ball_and_field(
    gaze: Gaze, parameters: GazeParameters, me: Vector, ball: Ball, pose_spread: float
) -> None:
    # Even a ball that is known exactly may be kicked at any moment.
    distance, bearing = _polar(me, ball.position[0], ball.position[1])
    _add_need(gaze, bearing, parameters.ball * (1 / (1 + distance) + math.sqrt(ball.variance)))
    for index in range(len(LANDMARKS)):
        _, bearing = _polar(me, LANDMARKS[index, 0], LANDMARKS[index, 1])
        _add_need(gaze, bearing, parameters.landmarks * pose_spread)


@compiled
def _weigh_players(gaze: Gaze, parameters: GazeParameters, me: Vector, players: Players) -> None:
    for index in range(players.count):
        other = players.others[index]
        if max(abs(other.x - me[0]), abs(other.y - me[1])) < _FAR:
            distance, bearing = _polar(me, np.float64(other.x), np.float64(other.y))
            weight = parameters.opponents if other.team == THEIR_TEAM else parameters.teammates
            need = weight * min(np.float64(other.spread), 1.0) / (1 + distance) ** 2
            _add_need(gaze, bearing, need)
    for sector in range(_SECTORS):
        bearing = wrap(math.tau * sector / _SECTORS - me[2])
        closing = gaze.velocity[0] * math.cos(bearing) + gaze.velocity[1] * math.sin(bearing)
        weight = parameters.around + parameters.ahead * max(closing, 0.0)
        _add_need(gaze, bearing, weight * gaze.unseen[sector])


@compiled
def _polar(me: Vector, x: float, y: float) -> tuple[float, float]:
    x, y = x - me[0], y - me[1]
    return math.sqrt(x * x + y * y), wrap(math.atan2(y, x) - me[2])


@compiled
def _add_need(gaze: Gaze, bearing: float, need: float) -> None:
    """Something at the very border of the image counts for less."""
    for index in range(len(_YAWS)):
        margin = VIEW_HALF_ANGLE - abs(bearing - _YAWS[index])
        gaze.scores[index] += need * clamp(margin / (VIEW_HALF_ANGLE - _WELL_IN_VIEW), 0.0, 1.0)
