"""In place of behavior: it disturbs its player at its own pace in every way, and then says so."""

import rclpy
from geometry_msgs.msg import PoseWithCovarianceStamped, Twist, TwistStamped, Vector3
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter

rclpy.init()
node = rclpy.create_node("behavior")
requests = node.create_publisher(TwistStamped, "walk_request", 10)
orders = node.create_publisher(Twist, "cmd_vel", 10)
resets = node.create_publisher(PoseWithCovarianceStamped, "initialpose", 10)
poses = []
node.create_subscription(PoseWithCovarianceStamped, "pose", poses.append, 10)
client = node.create_client(SetParameters, "bridge/set_parameters")


def repeat(publisher, message, images):
    goal = len(poses) + images
    while len(poses) < goal or not publisher.get_subscription_count():
        publisher.publish(message)
        rclpy.spin_once(node, timeout_sec=0.05)


repeat(requests, TwistStamped(twist=Twist(linear=Vector3(x=0.3))), 8)
repeat(orders, Twist(angular=Vector3(z=0.5)), 8)
repeat(resets, PoseWithCovarianceStamped(), 2)
client.wait_for_service()
change = SetParameters.Request(parameters=[Parameter("pid.p", value=41.0).to_parameter_msg()])
answer = client.call_async(change)
while not answer.done():  # A request that comes before discovery has ended may get no answer.
    answer = client.call_async(change)
    rclpy.spin_until_future_complete(node, answer, timeout_sec=1.0)
repeat(orders, Twist(), 8)
print("meddled with", len(poses), "poses", flush=True)
rclpy.spin(node)
