"""`robot_description` and `tf`. Each player has its own, with plain frame names, as in Nav2."""

import math
from collections.abc import Callable
from typing import Any

from geometry_msgs.msg import TransformStamped
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from nao_model.frames import Mount, mounts
from nao_model.geometry import Frame
from nao_model.topics import Joints
from nao_model.urdf import make_urdf
from nao_ros.lockstep import LockstepNode
from nao_ros.messages import put
from nao_ros.stamps import as_message

try:
    from tf2_msgs.msg import TFMessage
except ImportError:  # Only a ROS installation has it: there is no wheel.
    TFMessage = None

# Where each frame lies, by its parent's name and its own.
type Transforms = dict[tuple[str, str], Frame]

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def publish_description(node: LockstepNode) -> None:
    urdf = String(data=make_urdf(node.setup.member.body_type))
    node.create_publisher(String, "robot_description", LATCHED).publish(urdf)


def offer_transforms(node: LockstepNode, find: Callable[[], Transforms]) -> None:
    """With each image, so that all parts of the tree have the same stamps."""

    def build() -> Any:
        stamp = as_message(node.stamp)
        return TFMessage(transforms=[_message(stamp, *names, at) for names, at in find().items()])

    if TFMessage:
        node.inspection.offer("tf", TFMessage, build, on_image=True)


def link_transforms(body_type: int, joints: Joints) -> Transforms:
    """What robot_state_publisher would make of the URDF. The few fixed frames are among them."""
    return {(each.parent, each.name): _turned(each, joints) for each in mounts(body_type)}


def _turned(mount: Mount, joints: Joints) -> Frame:
    half = 0.0 if mount.joint is None else joints.angles[mount.joint] / 2
    x, y, z = (each * math.sin(half) for each in mount.axis)
    return Frame(mount.origin, (math.cos(half), x, y, z))


def _message(stamp: Any, parent: str, child: str, parent_from_child: Frame) -> TransformStamped:
    message = TransformStamped(child_frame_id=child)
    message.header.stamp, message.header.frame_id = stamp, parent
    put(message.transform.translation, parent_from_child.position)
    put(message.transform.rotation, parent_from_child.orientation)
    return message
