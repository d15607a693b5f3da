"""A behavior in plain rclpy: run behind the ball, and kick it at their goal.

nao match --players 2 --replace blue/2/behavior=examples/behavior.py
"""

import math

import rclpy
from geometry_msgs.msg import PointStamped, PoseWithCovarianceStamped, TwistStamped
from nav_msgs.msg import Odometry
from rclpy.node import Node


class Chaser(Node):
    def __init__(self) -> None:
        super().__init__("behavior")
        self.pose = PoseWithCovarianceStamped().pose.pose
        self.walk = self.create_publisher(TwistStamped, "walk_request", 10)
        self.kick = self.create_publisher(PointStamped, "kick_request", 10)
        self.create_subscription(PoseWithCovarianceStamped, "pose", self.note_pose, 10)
        self.create_subscription(Odometry, "ball", self.decide, 10)

    def note_pose(self, message: PoseWithCovarianceStamped) -> None:
        self.pose = message.pose.pose

    def decide(self, ball: Odometry) -> None:
        x = ball.pose.pose.position.x - self.pose.position.x
        y = ball.pose.pose.position.y - self.pose.position.y
        heading = 2 * math.atan2(self.pose.orientation.z, self.pose.orientation.w)
        error = math.remainder(math.atan2(y, x) - heading, math.tau)
        # The ball's stamp marks these as answers, so the player waits for them at any speed.
        walk, kick = TwistStamped(), PointStamped()
        walk.header.stamp = kick.header.stamp = ball.header.stamp
        walk.twist.linear.x, walk.twist.angular.z = 1.5 * max(math.cos(error), 0.0), 3 * error
        if math.hypot(x, y) < 2.0:  # The kick node then leads the walk to the ball.
            kick.header.frame_id, kick.point.x = "map", 16.0
        self.walk.publish(walk)
        self.kick.publish(kick)


if __name__ == "__main__":
    rclpy.init()
    rclpy.spin(Chaser())
