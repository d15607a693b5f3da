"""The user's topics, which both the walk and the kick obey."""

import math

from geometry_msgs.msg import PointStamped, Pose, PoseStamped, Twist
from std_msgs.msg import Header

from nao_model.orders import Order, Task, give_order
from nao_ros.lockstep import QUEUE_DEPTH, LockstepNode, Setup


class ObedientNode(LockstepNode):
    """A node whose core has a field `order`."""

    @classmethod
    def warm_up(cls, core: object) -> None:
        super().warm_up(core)
        give_order(Order.new(), Task.NONE.value, 0.0, 0.0, 0.0)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.create_subscription(Twist, "cmd_vel", self._on_cmd_vel, QUEUE_DEPTH)
        self.create_subscription(PoseStamped, "goal_pose", self._on_goal_pose, QUEUE_DEPTH)
        self.create_subscription(PointStamped, "kick_target", self._on_kick_target, QUEUE_DEPTH)

    def _on_cmd_vel(self, twist: Twist) -> None:
        self._order(Task.VELOCITY, twist.linear.x, twist.linear.y, twist.angular.z)

    def _on_goal_pose(self, goal: PoseStamped) -> None:
        if is_in_map(self, "goal_pose", goal.header):
            self._order(Task.GO_TO, *planar(goal.pose))

    def _on_kick_target(self, target: PointStamped) -> None:
        if is_in_map(self, "kick_target", target.header):
            self._order(Task.KICK, target.point.x, target.point.y, 0.0)

    def _order(self, task: Task, x: float, y: float, turn: float) -> None:
        if not math.isfinite(x + y + turn):
            self.warn("ignored an order with a number that is not finite")
        give_order(self.core.order, task.value, x, y, turn)


def is_in_map(node: LockstepNode, topic: str, header: Header) -> bool:
    """Whether the user's message is in `map`, or names no frame. If not, the node warns."""
    usable = header.frame_id in ("", "map")
    if not usable:
        node.warn(f"ignored a message on {topic}: its frame is {header.frame_id}, not map")
    return usable


def planar(pose: Pose) -> tuple[float, float, float]:
    """x, y and heading."""
    return pose.position.x, pose.position.y, 2 * math.atan2(pose.orientation.z, pose.orientation.w)
