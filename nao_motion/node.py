"""Motion as a ROS node."""

from nao_model.lineup import Member
from nao_motion.core import (
    Motion,
    MotionParameters,
    new_motion,
    plan_motion,
    report_motion,
    step_motion,
)
from nao_ros import topics
from nao_ros.lockstep import LockstepNode, Step


class MotionNode(LockstepNode):
    NAME = "motion"
    PARAMETERS = MotionParameters
    DRIVER = topics.IMU
    STEPS = (
        Step(
            plan_motion,
            reads=(
                *(topics.POSE, topics.BALL, topics.PLAYERS),
                *(topics.LOOK_REQUEST, topics.DIVE_REQUEST),
            ),
            on_image=True,
        ),
        Step(
            step_motion,
            reads=(
                *(topics.JOINT_STATES, topics.IMU, topics.ODOM),
                *(topics.WALK_TARGETS, topics.KICK_TARGETS),
            ),
            fills=(topics.JOINT_COMMANDS,),
        ),
        Step(report_motion, fills=(topics.MOTION_STATE, topics.MOTION_ABILITY), on_image=True),
    )

    @staticmethod
    def new_core(parameters: MotionParameters, member: Member) -> Motion:
        return new_motion(parameters, member.body_type)
