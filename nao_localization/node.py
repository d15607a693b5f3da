"""Localization as a ROS node."""

import math
from typing import Any

from geometry_msgs.msg import PoseWithCovarianceStamped

from nao_localization.core import (
    Localization,
    LocalizationParameters,
    new_localization,
    observe,
    reset_pose,
    step_localization,
)
from nao_localization.markers import draw_beliefs, draw_self
from nao_localization.summary import Beliefs, confidence, map_transforms
from nao_model.lineup import Member
from nao_model.topics import Ball, Joints, Players, Pose
from nao_ros import topics
from nao_ros.lockstep import QUEUE_DEPTH, LockstepNode, Setup, Step
from nao_ros.markers import offer_markers, offer_team_markers
from nao_ros.orders import is_in_map, planar
from nao_ros.transforms import offer_transforms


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
        beliefs = Beliefs(Pose.new(), Ball.new(), Players.new())
        map_transforms(core, beliefs)
        draw_beliefs(core, beliefs)
        draw_self(core, beliefs, Joints.new())

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.create_subscription(PoseWithCovarianceStamped, "initialpose", self._reset, QUEUE_DEPTH)
        self._beliefs = Beliefs(*map(self._filled, (topics.POSE, topics.BALL, topics.PLAYERS)))
        joints = self.inputs[topics.JOINT_STATES].codec.record
        offer_transforms(self, lambda: map_transforms(self.core, self._beliefs))
        offer_markers(self, lambda: draw_beliefs(self.core, self._beliefs))
        offer_team_markers(self, lambda: draw_self(self.core, self._beliefs, joints))

    def health(self) -> dict[str, Any]:
        return super().health() | confidence(self.core, self._beliefs)

    def _filled(self, topic: topics.Topic) -> Any:
        """The record that this node publishes on a topic, or an empty one."""
        return (self.outputs[topic].codec if topic in self.outputs else topic.new_codec()).record

    def _reset(self, message: PoseWithCovarianceStamped) -> None:
        place = planar(message.pose.pose)
        if not math.isfinite(sum(place)):
            self.warn("ignored a message on initialpose: a number is not finite")
        elif is_in_map(self, "initialpose", message.header):
            reset_pose(self.core, *place)
