"""What the cores tell each other. Each record travels on a ROS topic without loss.

Frames: `map` is the field with our goal at -x. `odom` is level, on the ground, and drifts, but
never jumps. `base_footprint` is level, below the torso. The camera looks along its x axis.
A request that is not `active` says "nothing this time", so that nobody waits for it.
"""

import math
from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from nao_model.compiled import compiled
from nao_model.field import LANDMARKS, LINES, TEAM_SIZE
from nao_model.game import PlayMode, Side
from nao_model.joints import JOINTS
from nao_model.records import Bytes, Floats, Record, array

MESSAGE_LENGTH = 20
MOST_SIGHTINGS = len(LANDMARKS) + 1 + 2 * len(LINES) + 5 * 2 * TEAM_SIZE


class Joints(Record):
    """Measured or wanted angles, in the order of `JOINT_NAMES`."""

    active: bool
    angles: Floats = array(JOINTS)


class Imu(Record):
    """In the torso's axes. The acceleration is +g upwards at rest, and one cycle older."""

    spin: Floats = array(3)
    acceleration: Floats = array(3)


class Seen(IntEnum):
    """What the camera saw. The last five are the centres of parts of a player."""

    LANDMARK = 0
    BALL = 1
    LINE_END = 2
    HEAD = 3
    RIGHT_ARM = 4
    LEFT_ARM = 5
    RIGHT_FOOT = 6
    LEFT_FOOT = 7


class Sighting(Record):
    """A point in the camera's frame. The two ends of a line follow each other."""

    x: np.float32
    y: np.float32
    z: np.float32
    kind: np.int32  # a `Seen`
    # A row of `LANDMARKS`, a count of the lines, or a shirt number, negative for an opponent.
    id: np.int32


class Vision(Record):
    count: int
    sightings: Sequence[Sighting] = array(MOST_SIGHTINGS, of=Sighting)


class GameState(Record):
    play_mode: PlayMode
    game_time: float
    score_left: int
    score_right: int
    side: Side
    number: int


class Text(Record):
    """What to say, or what teammates said since the last image, with a space between messages."""

    length: int
    characters: Bytes = array(2 * MESSAGE_LENGTH + 1, of=np.uint8)


class Odometry(Record):
    """The torso in `odom`. As in ROS, `velocity` and `spin` are in the torso's own axes."""

    position: Floats = array(3)
    orientation: Floats = array(4)
    velocity: Floats = array(3)
    spin: Floats = array(3)


class Pose(Record):
    """The torso in `map`."""

    position: Floats = array(3)
    orientation: Floats = array(4)
    covariance: Floats = array(3, 3)  # of x, y and heading


class Ball(Record):
    """The ball in `map`.

    It shares the error of the pose with the same stamp, so their difference is as exact as the
    camera, even when the pose is not.
    """

    position: Floats = array(3)
    velocity: Floats = array(3)
    variance: float  # m² per axis. It grows while nobody sees the ball.


class OtherPlayer(Record):
    """Another player's head, in `map`."""

    x: np.float32
    y: np.float32
    z: np.float32
    vx: np.float32
    vy: np.float32
    spread: np.float32  # m, one sigma
    team: np.int32  # OUR_TEAM or THEIR_TEAM
    number: np.int32
    vote: np.int32  # a teammate's latest, as in `Vote`


OUR_TEAM, THEIR_TEAM = 0, 1
FALLEN_BELOW = 0.3  # m. A player whose head is lower has fallen.


class Players(Record):
    count: int
    others: Sequence[OtherPlayer] = array(2 * TEAM_SIZE, of=OtherPlayer)


class Velocity(Record):
    """In `base_footprint`. The walk clips it to what it can do; all zeros means stand."""

    forward: float
    left: float
    turn: float


class PointRequest(Record):
    """Where to kick the ball or to look, in `map`, or where to dive, in `base_footprint`."""

    active: bool
    x: float
    y: float


class PoseRequest(Record):
    """Where to be beamed, in `map`, or where to stand for a kick, in `odom`."""

    active: bool
    x: float
    y: float
    # The heading as the z and w of a quaternion. Use `set_pose_request` and `requested_heading`.
    sin_half_heading: float
    cos_half_heading: float


@compiled
def set_pose_request(request: PoseRequest, x: float, y: float, heading: float) -> None:
    request.active, request.x, request.y = True, x, y
    request.sin_half_heading = math.sin(heading / 2)
    request.cos_half_heading = math.cos(heading / 2)


@compiled
def requested_heading(request: PoseRequest) -> float:
    return 2 * math.atan2(request.sin_half_heading, request.cos_half_heading)


class PassRequest(Record):
    """Ask the referee for pass mode."""

    active: bool


class Skill(IntEnum):
    WALK = 0
    KICK = 1
    GET_UP = 2
    DIVE = 3


class KickResult(IntEnum):
    NONE = 0
    DONE = 1
    REFUSED = 2


class MotionState(Record):
    skill: Skill
    fallen: bool
    kick: KickResult  # of a kick that ended since the last image


class Vote(Record):
    """Who should take which place of the formation: see `votes.py`. 0 is no vote."""

    code: int


class WalkAbility(Record):
    """What the walk can do. This and the next two are all zeros until their node has spoken."""

    speed: float  # m/s, over a few metres
    dribble_speed: float
    braking: float  # m/s²


class KickAbility(Record):
    longest: float  # m
    longest_pass: float  # that stops where it is told to
    longest_low: float  # that stays under the bar
    flight_from: float  # From here to there, the longest kick is over the bar.
    flight_to: float
    spread: float  # rad, one sigma
    time: float  # s, from reaching the ball


class MotionAbility(Record):
    get_up_time: float  # s, from losing its balance
    dive_time: float
