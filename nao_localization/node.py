"""Localization as a ROS node."""

import math

from geometry_msgs.msg import PoseWithCovarianceStamped

from nao_localization.core import (
    Localization,
    LocalizationParameters,
    new_localization,
    observe,
    reset_pose,
    step_localization,
)
from nao_model.lineup import Member
from nao_ros import topics
from nao_ros.lockstep import QUEUE_DEPTH, LockstepNode, Setup, Step
from nao_ros.orders import is_in_map, planar


class LocalizationNode(LockstepNode):
    NAME = "localization"
    PARAMETERS = LocalizationParameters
    DRIVER = topics.JOINT_STATES
    STEPS = (
        Step(step_localization, reads=(topics.JOINT_STATES, topics.IMU), fills=(topics.ODOM,)),
        Step(
            observe,
            reads=(
                *(topics.JOINT_STATES, topics.VISION, topics.GAME_STATE),
                *(topics.HEAR, topics.VOTE),
            ),
            fills=(topics.POSE, topics.BALL, topics.PLAYERS, topics.SAY),
            on_image=True,
        ),
    )

    @staticmethod
    def new_core(parameters: LocalizationParameters, member: Member) -> Localization:
        return new_localization(parameters, member.body_type, member.seed)

    @classmethod
    def warm_up(cls, core: Localization) -> None:
        super().warm_up(core)
        reset_pose(core, 0.0, 0.0, 0.0)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.create_subscription(PoseWithCovarianceStamped, "initialpose", self._reset, QUEUE_DEPTH)

    def _reset(self, message: PoseWithCovarianceStamped) -> None:
        place = planar(message.pose.pose)
        if not math.isfinite(sum(place)):
            self.warn("ignored a message on initialpose: a number is not finite")
        elif is_in_map(self, "initialpose", message.header):
            reset_pose(self.core, *place)
