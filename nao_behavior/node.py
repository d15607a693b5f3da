"""Behavior as a ROS node."""

from nao_behavior.core import Behavior, BehaviorParameters, decide, new_behavior
from nao_model.lineup import Member
from nao_ros import topics
from nao_ros.lockstep import LockstepNode, Step


class BehaviorNode(LockstepNode):
    NAME = "behavior"
    PARAMETERS = BehaviorParameters
    DRIVER = topics.GAME_STATE
    STEPS = (
        Step(
            decide,
            reads=(
                *(topics.GAME_STATE, topics.POSE, topics.BALL),
                *(topics.PLAYERS, topics.MOTION_STATE),
            ),
            fills=(
                *(topics.WALK_REQUEST, topics.KICK_REQUEST, topics.DIVE_REQUEST),
                *(topics.BEAM, topics.PASS_REQUEST),
            ),
            on_image=True,
        ),
    )

    @staticmethod
    def new_core(parameters: BehaviorParameters, member: Member) -> Behavior:
        return new_behavior(parameters, member.body_type)
