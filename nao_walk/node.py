"""The walk as a ROS node."""

from nao_model.lineup import Member
from nao_ros.lockstep import Step
from nao_ros.orders import ObedientNode
from nao_ros.topics import APPROACH, BALL, MOTION_STATE, ODOM, POSE, WALK_REQUEST, WALK_TARGETS
from nao_walk.core import Walk, WalkParameters, new_walk, plan_walk, step_walk


class WalkNode(ObedientNode):
    NAME = "walk"
    PARAMETERS = WalkParameters
    DRIVER = ODOM
    STEPS = (
        Step(plan_walk, reads=(WALK_REQUEST, APPROACH, POSE, BALL, MOTION_STATE), on_image=True),
        Step(step_walk, reads=(ODOM,), fills=(WALK_TARGETS,)),
    )

    @staticmethod
    def new_core(parameters: WalkParameters, member: Member) -> Walk:
        return new_walk(parameters, member.body_type)
