"""The walk as a ROS node."""

from nao_model.lineup import Member
from nao_ros import topics
from nao_ros.lockstep import Step
from nao_ros.orders import ObedientNode
from nao_walk.core import Walk, WalkParameters, new_walk, plan_walk, step_walk


class WalkNode(ObedientNode):
    NAME = "walk"
    PARAMETERS = WalkParameters
    DRIVER = topics.ODOM
    STEPS = (
        Step(
            plan_walk,
            reads=(
                *(topics.WALK_REQUEST, topics.APPROACH, topics.POSE),
                *(topics.BALL, topics.MOTION_STATE),
            ),
            fills=(topics.WALK_ABILITY,),
            on_image=True,
        ),
        Step(step_walk, reads=(topics.ODOM,), fills=(topics.WALK_TARGETS,)),
    )

    @staticmethod
    def new_core(parameters: WalkParameters, member: Member) -> Walk:
        return new_walk(parameters, member.body_type)
