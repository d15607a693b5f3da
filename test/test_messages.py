import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PoseStamped
from hypothesis import given, settings
from hypothesis import strategies as st
from rclpy.serialization import deserialize_message, serialize_message
from sensor_msgs.msg import JointState, PointCloud2, PointField

from nao_model.joints import JOINT_NAMES
from nao_model.topics import Seen, set_pose_request
from nao_ros import topics
from nao_ros.codecs import Codec
from nao_ros.messages import points_of, status
from nao_ros.orders import planar
from nao_ros.stamps import NO_STAMP, as_message, has_image, make_stamp, seconds

LIMITS = {"play_mode": 21, "side": 2, "skill": 4, "kick": 3, "count": 23, "length": 42}


def fill(fields, random):
    for name in fields.dtype.names:
        kind = fields.dtype[name].base
        if kind.names:
            fill(fields[name], random)
        elif kind.kind == "f":
            fields[name] = random.normal(0, 10, np.shape(fields[name]))
        else:
            low, high = (33, 127) if name == "characters" else (0, LIMITS.get(name, 12))
            fields[name] = random.integers(low, 2 if kind.kind == "b" else high, fields[name].shape)


def content(record):
    """All of a record that has a meaning."""
    names = record.dtype.names
    if "count" in names:
        return points_of(record)[: record.count].tobytes()
    if "length" in names:
        return record.characters[: record.length].tobytes()
    if "angles" in names and not record.active:
        return None
    return [np.array(record[name]).tobytes() for name in names]


@pytest.mark.parametrize("topic", topics.TOPICS, ids=lambda topic: topic.name)
@settings(max_examples=12)
@given(seed=st.integers(0, 2**32))
def test_the_shortcut_gives_the_plain_ros_message_and_loses_nothing(topic, seed):
    sender, receiver = topic.new_codec(), topic.new_codec()
    plain, stamp, kind = Codec(sender.form), make_stamp(12.34, True), topic.conversion.message
    random = np.random.default_rng(seed)
    for _ in range(2):
        fill(sender.record, random)
        plain.memory[:] = sender.memory
        quick, slow = sender.encode(stamp), plain.encode(stamp)
        assert deserialize_message(quick, kind) == deserialize_message(slow, kind)
        for codec, data in ((receiver, quick), (receiver, slow), (plain, quick)):
            codec.clear()
            codec.decode(data)
            assert content(codec.record) == content(sender.record)


def test_joint_states_name_only_the_joints_of_the_body():
    codec = topics.JOINT_STATES.new_codec(joint_count=22)
    codec.record.active, codec.record.angles[21] = True, 0.5
    message = deserialize_message(codec.encode(make_stamp(1.5, False)), JointState)
    assert message.name == list(JOINT_NAMES[:22])
    assert (message.position[-1], message.header.stamp.nanosec) == (0.5, 500_000_000)


def test_a_users_joints_may_come_in_any_order():
    codec = topics.JOINT_COMMANDS.new_codec()
    codec.decode(serialize_message(JointState(name=JOINT_NAMES[::-1], position=range(24))))
    codec.decode(serialize_message(JointState(name=["HeadPitch"], position=[0.5])))
    assert codec.record.angles[:3].tolist() == [23, 0.5, 21]
    with pytest.raises(ValueError, match="no joint 'Tail'"):
        codec.decode(serialize_message(JointState(name=["Tail"], position=[0.5])))


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"skill": "fly", "fallen": False, "kick": "done"}, "skill must be one of .*, not 'fly'"),
        ({"skill": "walk"}, "no value for fallen, kick"),
    ],
)
def test_a_mistake_in_a_users_status_is_named(values, cause):
    message = DiagnosticArray(status=[status("Mine", values)])
    with pytest.raises(ValueError, match=cause):
        topics.MOTION_STATE.new_codec().decode(serialize_message(message))


def test_a_users_cloud_may_have_other_fields():
    fields = [
        PointField(name="kind", offset=0, datatype=PointField.UINT8, count=1),
        PointField(name="x", offset=1, datatype=PointField.FLOAT64, count=1),
    ]
    data = np.array([(Seen.BALL, 2.5)] * 999, "u1,f8").tobytes()
    cloud = PointCloud2(height=1, width=999, fields=fields, point_step=9, data=data)
    codec = topics.VISION.new_codec()
    codec.decode(serialize_message(cloud))
    assert codec.record.count == len(codec.record.sightings)
    assert codec.record.sightings[7].item() == (2.5, 0, 0, Seen.BALL, 0)


def test_a_heading_is_a_turn_about_z():
    codec = topics.BEAM.new_codec()
    set_pose_request(codec.record, -3.0, 1.0, 0.7)
    message = deserialize_message(codec.encode(NO_STAMP), PoseStamped)
    assert message.pose.orientation.w == pytest.approx(np.cos(0.35))
    assert planar(message.pose) == pytest.approx((-3, 1, 0.7))


@given(st.integers(0, 10**8), st.booleans())
def test_a_stamp_holds_the_time_and_whether_there_is_an_image(hundredths, image):
    stamp = make_stamp(hundredths / 100, image)
    assert has_image(stamp) == image == as_message(stamp).nanosec % 10
    assert seconds(stamp) == pytest.approx(hundredths / 100, abs=1e-6)
