"""Records as standard ROS messages, and back, without loss. Headers are filled in elsewhere."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from geometry_msgs.msg import PointStamped, PoseStamped, PoseWithCovarianceStamped, TwistStamped
from nav_msgs.msg import Odometry
from sensor_msgs.msg import Imu, JointState, PointCloud2, PointField
from std_msgs.msg import Header, String

from nao_model import topics
from nao_model.game import PLAY_MODE_NAMES, Side
from nao_model.joints import JOINT_NAMES
from nao_model.records import Floats, Record

# Where x, y and heading are in ROS's covariance of x, y, z, roll, pitch and yaw.
_PLANAR = np.ix_((0, 1, 5), (0, 1, 5))
_POINT_TYPES = {np.dtype(np.float32): PointField.FLOAT32, np.dtype(np.int32): PointField.INT32}
_POINT_FORMATS = dict(enumerate(("i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"), start=1))
_SIDES, _SKILLS, _KICK_RESULTS = (
    tuple(each.name.lower() for each in kind) for kind in (Side, topics.Skill, topics.KickResult)
)
_TRUTHS = ("false", "true")


@dataclass(eq=False)
class Conversion:
    record: type[Record]
    message: Any
    write: Callable[[Any, Any], None]  # from a record into a message
    read: Callable[[Any, Any], None]  # from a message into a record


def put(vector: Any, values: Floats | tuple[float, ...]) -> None:
    """Fill a Vector3, a Point or a Quaternion."""
    for axis, value in zip(_axes(vector), values, strict=False):
        setattr(vector, axis, float(value))


def numbers(vector: Any) -> list[float]:
    return [getattr(vector, axis) for axis in _axes(vector)]


def _axes(vector: Any) -> str:
    return "wxyz" if hasattr(vector, "w") else "xyz"


def status(name: str, values: Mapping[str, Any], message: str = "") -> DiagnosticStatus:
    pairs = [KeyValue(key=key, value=str(value)) for key, value in values.items()]
    return DiagnosticStatus(name=name, message=message, values=pairs)


def _write_joints(joints: topics.Joints, message: JointState) -> None:
    message.name = list(JOINT_NAMES) if joints.active else []
    message.position = joints.angles.tolist() if joints.active else []


def _read_joints(message: JointState, joints: topics.Joints) -> None:
    """In any order. A joint that is not named keeps its angle."""
    joints.active = len(message.position) > 0
    for name, angle in zip(message.name or JOINT_NAMES, message.position, strict=False):
        if name not in JOINT_NAMES:
            raise ValueError(f"there is no joint {name!r}")
        joints.angles[JOINT_NAMES.index(name)] = angle


def _write_imu(imu: topics.Imu, message: Imu) -> None:
    message.orientation_covariance[0] = -1.0  # ROS's way to say that there is no orientation
    put(message.angular_velocity, imu.spin)
    put(message.linear_acceleration, imu.acceleration)


def _read_imu(message: Imu, imu: topics.Imu) -> None:
    imu.spin[:] = numbers(message.angular_velocity)
    imu.acceleration[:] = numbers(message.linear_acceleration)


def _write_odometry(odometry: topics.Odometry, message: Odometry) -> None:
    message.child_frame_id = "torso"
    put(message.pose.pose.position, odometry.position)
    put(message.pose.pose.orientation, odometry.orientation)
    put(message.twist.twist.linear, odometry.velocity)
    put(message.twist.twist.angular, odometry.spin)


def _read_odometry(message: Odometry, odometry: topics.Odometry) -> None:
    odometry.position[:] = numbers(message.pose.pose.position)
    odometry.orientation[:] = numbers(message.pose.pose.orientation)
    odometry.velocity[:] = numbers(message.twist.twist.linear)
    odometry.spin[:] = numbers(message.twist.twist.angular)


def _write_pose(pose: topics.Pose, message: PoseWithCovarianceStamped) -> None:
    put(message.pose.pose.position, pose.position)
    put(message.pose.pose.orientation, pose.orientation)
    message.pose.covariance.reshape(6, 6)[_PLANAR] = pose.covariance


def _read_pose(message: PoseWithCovarianceStamped, pose: topics.Pose) -> None:
    pose.position[:] = numbers(message.pose.pose.position)
    pose.orientation[:] = numbers(message.pose.pose.orientation)
    pose.covariance[:] = message.pose.covariance.reshape(6, 6)[_PLANAR]


def _write_ball(ball: topics.Ball, message: Odometry) -> None:
    message.child_frame_id = "ball"  # Its axes are those of `map`.
    put(message.pose.pose.position, ball.position)
    put(message.twist.twist.linear, ball.velocity)
    np.fill_diagonal(message.pose.covariance.reshape(6, 6)[:3, :3], ball.variance)


def _read_ball(message: Odometry, ball: topics.Ball) -> None:
    ball.position[:] = numbers(message.pose.pose.position)
    ball.velocity[:] = numbers(message.twist.twist.linear)
    ball.variance = message.pose.covariance[0]


def _write_velocity(velocity: topics.Velocity, message: TwistStamped) -> None:
    put(message.twist.linear, (velocity.forward, velocity.left))
    message.twist.angular.z = float(velocity.turn)


def _read_velocity(message: TwistStamped, velocity: topics.Velocity) -> None:
    velocity.forward, velocity.left = message.twist.linear.x, message.twist.linear.y
    velocity.turn = message.twist.angular.z


def _write_point_request(request: topics.PointRequest, message: PointStamped) -> None:
    put(message.point, (request.x, request.y))


def _read_point_request(message: PointStamped, request: topics.PointRequest) -> None:
    request.active = message.header.frame_id != ""
    request.x, request.y = message.point.x, message.point.y


def _write_pose_request(request: topics.PoseRequest, message: PoseStamped) -> None:
    put(message.pose.position, (request.x, request.y))
    put(message.pose.orientation, (request.cos_half_heading, 0, 0, request.sin_half_heading))


def _read_pose_request(message: PoseStamped, request: topics.PoseRequest) -> None:
    request.active = message.header.frame_id != ""
    request.x, request.y = message.pose.position.x, message.pose.position.y
    request.sin_half_heading = message.pose.orientation.z
    request.cos_half_heading = message.pose.orientation.w


def _write_pass_request(request: topics.PassRequest, message: Header) -> None:
    """The frame says it all."""


def _read_pass_request(message: Header, request: topics.PassRequest) -> None:
    request.active = message.frame_id != ""


def _write_text(text: topics.Text, message: String) -> None:
    message.data = text.characters[: text.length].tobytes().decode("latin-1")


def _read_text(message: String, text: topics.Text) -> None:
    characters = message.data.encode("latin-1")[: len(text.characters)]
    text.length = len(characters)
    text.characters[: len(characters)] = np.frombuffer(characters, np.uint8)


def _index_of(word: str, choices: Sequence[str], key: str) -> int:
    if word not in choices:
        raise ValueError(f"{key} must be one of {', '.join(choices)}, not {word!r}")
    return choices.index(word)


def _game_state_words(game: topics.GameState) -> tuple[Any, ...]:
    mode, game_time, left, right, side, number = game.item()  # type: ignore[attr-defined]
    return PLAY_MODE_NAMES[mode], game_time, left, right, _SIDES[side], number


def _game_state_fields(mode: str, time: str, left: str, right: str, side: str, number: str) -> Any:
    play_mode, our_side = _index_of(mode, PLAY_MODE_NAMES, "mode"), _index_of(side, _SIDES, "side")
    return play_mode, float(time), int(left), int(right), our_side, int(number)


def _motion_state_words(state: topics.MotionState) -> tuple[Any, ...]:
    skill, fallen, kick = state.item()  # type: ignore[attr-defined]
    return _SKILLS[skill], _TRUTHS[fallen], _KICK_RESULTS[kick]


def _motion_state_fields(skill: str, fallen: str, kick: str) -> Any:
    return (
        _index_of(skill, _SKILLS, "skill"),
        _index_of(fallen.lower(), _TRUTHS, "fallen"),
        _index_of(kick, _KICK_RESULTS, "kick"),
    )


class StatusConversion(Conversion):
    """A record as the keys and values of one DiagnosticStatus, with a key for each field.

    `words` gives a record's values in the order of `keys`, and `fields` turns those texts back.
    """

    def __init__(
        self,
        record: type[Record],
        keys: tuple[str, ...],
        words: Callable[[Any], tuple[Any, ...]],
        fields: Callable[..., tuple[Any, ...]],
    ) -> None:
        super().__init__(record, DiagnosticArray, self._write, self._read)
        self.keys, self.words, self.fields = keys, words, fields

    def _write(self, record: Any, message: DiagnosticArray) -> None:
        values = dict(zip(self.keys, self.words(record), strict=True))
        message.status = [status(self.record.__name__, values)]

    def _read(self, message: DiagnosticArray, record: Any) -> None:
        values = {pair.key: pair.value for each in message.status for pair in each.values}
        if missing := [key for key in self.keys if key not in values]:
            raise ValueError(f"it has no value for {', '.join(missing)}")
        fields = self.fields(*(values[key] for key in self.keys))
        for name, value in zip(record.dtype.names, fields, strict=True):
            record[name] = value


def _numbers_as_status(record: type[Record], kind: type) -> StatusConversion:
    """For a record whose fields are all numbers of one `kind`."""
    names = record.dtype.names or ()
    return StatusConversion(
        record, names, lambda each: each.item(), lambda *words: tuple(map(kind, words))
    )


def points_of(cloud: Any) -> Any:
    """All the room for points in a `Vision` or a `Players`: the array after its `count`."""
    return cloud[cloud.dtype.names[1]]


def _write_cloud(cloud: Any, message: PointCloud2) -> None:
    points = points_of(cloud)[: cloud.count]
    message.height, message.width = 1, len(points)
    message.fields = [
        PointField(name=name, offset=offset, datatype=_POINT_TYPES[kind], count=1)
        for name, (kind, offset) in points.dtype.fields.items()
    ]
    message.point_step, message.row_step = points.itemsize, points.nbytes
    message.data, message.is_dense = points.tobytes(), True


def _read_cloud(message: PointCloud2, cloud: Any) -> None:
    """Fields are found by name, and those that are missing read as zero."""
    layout: Any = {
        "names": [field.name for field in message.fields],
        "formats": [_POINT_FORMATS[field.datatype] for field in message.fields],
        "offsets": [field.offset for field in message.fields],
        "itemsize": max(message.point_step, 1),
    }
    room = points_of(cloud)
    given = np.frombuffer(message.data, np.dtype(layout))[: len(room)]
    cloud.count = len(given)
    for name in room.dtype.names:
        room[name][: len(given)] = given[name] if name in layout["names"] else 0


JOINTS = Conversion(topics.Joints, JointState, _write_joints, _read_joints)
IMU = Conversion(topics.Imu, Imu, _write_imu, _read_imu)
ODOMETRY = Conversion(topics.Odometry, Odometry, _write_odometry, _read_odometry)
POSE = Conversion(topics.Pose, PoseWithCovarianceStamped, _write_pose, _read_pose)
BALL = Conversion(topics.Ball, Odometry, _write_ball, _read_ball)
VELOCITY = Conversion(topics.Velocity, TwistStamped, _write_velocity, _read_velocity)
POINT_REQUEST = Conversion(
    topics.PointRequest, PointStamped, _write_point_request, _read_point_request
)
POSE_REQUEST = Conversion(topics.PoseRequest, PoseStamped, _write_pose_request, _read_pose_request)
PASS_REQUEST = Conversion(topics.PassRequest, Header, _write_pass_request, _read_pass_request)
TEXT = Conversion(topics.Text, String, _write_text, _read_text)
GAME_STATE = StatusConversion(
    topics.GameState,
    ("mode", "game_time", "score_left", "score_right", "side", "number"),
    _game_state_words,
    _game_state_fields,
)
MOTION_STATE = StatusConversion(
    topics.MotionState, ("skill", "fallen", "kick"), _motion_state_words, _motion_state_fields
)
VISION = Conversion(topics.Vision, PointCloud2, _write_cloud, _read_cloud)
PLAYERS = Conversion(topics.Players, PointCloud2, _write_cloud, _read_cloud)
VOTE = _numbers_as_status(topics.Vote, int)
WALK_ABILITY = _numbers_as_status(topics.WalkAbility, float)
KICK_ABILITY = _numbers_as_status(topics.KickAbility, float)
MOTION_ABILITY = _numbers_as_status(topics.MotionAbility, float)
