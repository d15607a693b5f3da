"""Behavior without ROS: from what a player believes to what it asks its body to do."""

import math

from nao_behavior.dribble import DribbleParameters, dribble
from nao_model.compiled import compiled
from nao_model.field import HALF_LENGTH
from nao_model.parameters import Parameters
from nao_model.records import Record
from nao_model.topics import (
    Ball,
    GameState,
    MotionState,
    PassRequest,
    Players,
    PointRequest,
    Pose,
    PoseRequest,
    Velocity,
)


class BehaviorParameters(Parameters):
    dribble: DribbleParameters


class Behavior(Record):
    parameters: BehaviorParameters


def new_behavior(parameters: BehaviorParameters, body_type: int) -> Behavior:
    behavior = Behavior.new()
    behavior.parameters = parameters
    return behavior


@compiled
def decide(
    behavior: Behavior,
    game: GameState,
    pose: Pose,
    ball: Ball,
    players: Players,
    motion_state: MotionState,
    walk_request: Velocity,
    kick_request: PointRequest,
    dive_request: PointRequest,
    beam: PoseRequest,
    pass_request: PassRequest,
) -> None:
    """With each image: fill in every request."""
    kick_request.active = dive_request.active = beam.active = pass_request.active = False
    to_goal = math.atan2(-ball.position[1], HALF_LENGTH - ball.position[0])
    dribble(behavior.parameters.dribble, pose, ball, to_goal, walk_request)
