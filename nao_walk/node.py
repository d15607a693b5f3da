"""The walk as a ROS node."""

from typing import Any

from nao_model.lineup import Member
from nao_model.topics import Pose
from nao_ros import topics
from nao_ros.lockstep import Setup, Step
from nao_ros.markers import offer_markers
from nao_ros.orders import ObedientNode
from nao_walk.core import new_walk, plan_walk, step_walk
from nao_walk.markers import Trail
from nao_walk.state import Walk, WalkParameters


class WalkNode(ObedientNode):
    NAME = "walk"
    PARAMETERS = WalkParameters
    DRIVER = topics.ODOM
    STEPS = (
        Step(
            plan_walk,
            reads=(
                *(topics.WALK_REQUEST, topics.DRIBBLE_REQUEST, topics.APPROACH),
                *(topics.POSE, topics.BALL, topics.ODOM, topics.MOTION_STATE),
            ),
            fills=(topics.WALK_ABILITY,),
            on_image=True,
        ),
        Step(step_walk, reads=(topics.ODOM,), fills=(topics.WALK_TARGETS,)),
    )

    @staticmethod
    def new_core(parameters: WalkParameters, member: Member) -> Walk:
        return new_walk(parameters, member.body_type)

    @classmethod
    def warm_up(cls, core: Any) -> None:
        super().warm_up(core)
        Trail().draw(core, Pose.new())

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        trail, pose = Trail(), self.inputs[topics.POSE].codec.record
        offer_markers(self, lambda: trail.draw(self.core, pose))
