"""The kick as a ROS node."""

from typing import Any

from nao_kick.choice import KickParameters
from nao_kick.core import Kick, new_kick, plan_kick, step_kick
from nao_kick.markers import draw_kick
from nao_model.lineup import Member
from nao_model.topics import Odometry, Pose
from nao_ros import topics
from nao_ros.lockstep import Setup, Step
from nao_ros.markers import offer_markers
from nao_ros.orders import ObedientNode


class KickNode(ObedientNode):
    NAME = "kick"
    PARAMETERS = KickParameters
    DRIVER = topics.ODOM
    STEPS = (
        Step(
            plan_kick,
            reads=(
                *(topics.KICK_REQUEST, topics.POSE, topics.BALL),
                *(topics.PLAYERS, topics.ODOM, topics.MOTION_STATE),
            ),
            fills=(topics.APPROACH, topics.KICK_ABILITY),
            on_image=True,
        ),
        Step(step_kick, reads=(topics.ODOM, topics.WALK_TARGETS), fills=(topics.KICK_TARGETS,)),
    )

    @staticmethod
    def new_core(parameters: KickParameters, member: Member) -> Kick:
        return new_kick(parameters, member.body_type)

    @classmethod
    def warm_up(cls, core: Any) -> None:
        super().warm_up(core)
        draw_kick(core, Pose.new(), Odometry.new())

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        pose, odom = (self.inputs[each].codec.record for each in (topics.POSE, topics.ODOM))
        offer_markers(self, lambda: draw_kick(self.core, pose, odom))
