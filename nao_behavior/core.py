"""Behavior without ROS: from what a player believes to what it asks its body to do."""

import math

from nao_behavior.caution import Caution, brake_in_time
from nao_behavior.decision import Decision, Reason, Role, explain
from nao_behavior.dribble import DribbleParameters
from nao_behavior.formation import Formations
from nao_behavior.goalie import GoalieParameters, guard_goal, stop_shot
from nao_behavior.line_up import LineUp, line_up
from nao_behavior.on_ball import OnBall, choose_play, go_for_ball, wait_if_barred, wants_pass_mode
from nao_behavior.options import Tactics
from nao_behavior.plane import bearing, distance
from nao_behavior.roles import Roles, choose_role
from nao_behavior.situation import Situation, Skills, ball_now, myself, take_in
from nao_behavior.walking import Walker, keep_distance, take_place
from nao_model.compiled import compiled
from nao_model.field import GOALIE
from nao_model.game import Phase
from nao_model.geometry import wrap
from nao_model.parameters import Parameters, parameter
from nao_model.records import Record
from nao_model.steering import stand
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

_SEARCH_TURN, _SEARCH_BACKING = 2.0, 0.15  # rad/s, m/s


class BehaviorParameters(Parameters):
    kicks: bool = parameter(True, "", (0, 1), "Whether it kicks at all, or only dribbles")
    lost_ball: float = parameter(1.5, "m", (0.1, 30.0), "Spread at which the ball is searched for")
    skills: Skills
    formation: Formations
    tactics: Tactics
    caution: Caution
    dribble: DribbleParameters
    goalie: GoalieParameters


class Behavior(Record):
    parameters: BehaviorParameters
    decision: Decision
    last_decision: Decision
    situation: Situation
    roles: Roles
    line_up: LineUp
    on_ball: OnBall
    walker: Walker
    search_side: float  # 1 turns left


def new_behavior(parameters: BehaviorParameters, body_type: int) -> Behavior:
    """The body's type matters only through the parameters that were loaded for it."""
    behavior = Behavior.new()
    behavior.parameters = parameters
    behavior.situation.passed_at = -math.inf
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
    """With each image: fill in every request, and say why in `behavior.decision`."""
    parameters, now, decision = behavior.parameters, behavior.situation, behavior.decision
    now.skills, behavior.last_decision = parameters.skills, decision
    take_in(now, game, pose, ball, players, motion_state)
    kick_request.active = dive_request.active = beam.active = pass_request.active = False
    stand(walk_request)
    if now.phase == Phase.BEFORE_KICK_OFF or now.phase == Phase.GOAL:
        line_up(
            behavior.line_up, parameters.formation, parameters.goalie, now, game, decision, beam
        )
        return
    choose_role(behavior.roles, parameters.formation, parameters.goalie.plays_alone, now, decision)
    keeps_goal = now.number == GOALIE and now.phase == Phase.PLAY_ON
    if now.phase == Phase.GAME_OVER:
        explain(decision, Reason.GAME_OVER, myself(now))
    elif motion_state.fallen:
        explain(decision, Reason.FALLEN, myself(now))
    elif ball.variance > parameters.lost_ball**2:
        _search(behavior, walk_request)
    elif keeps_goal and stop_shot(
        parameters.goalie, now, ball, decision, walk_request, dive_request
    ):
        decision.role = Role.GOALIE
    elif decision.role == Role.GOALIE:
        guard_goal(parameters.goalie, behavior.walker, now, decision, walk_request)
    elif decision.role != Role.ON_BALL:
        place = decision.x, decision.y
        tolerance = 0.3 + 0.06 * distance(place, ball_now(now))
        take_place(behavior.walker, now, place, tolerance, walk_request)
    elif not wait_if_barred(behavior.walker, now, decision, walk_request):
        state, tactics, walker = behavior.on_ball, parameters.tactics, behavior.walker
        choose_play(
            state, tactics, parameters.kicks, now, motion_state, behavior.last_decision, decision
        )
        go_for_ball(
            state, parameters.dribble, walker, now, pose, ball, decision, walk_request, kick_request
        )
        pass_request.active = wants_pass_mode(tactics, now, decision)
    if now.phase != Phase.GAME_OVER:
        on_ball = decision.role == Role.ON_BALL or now.number == GOALIE
        keep_distance(now, on_ball, walk_request)
        if brake_in_time(parameters.caution, now, on_ball, walk_request):
            kick_request.active = False  # Its approach would run on.


@compiled
def _search(behavior: Behavior, velocity: Velocity) -> None:
    """The camera has no limit of range, so turning finds the ball, unless it lies at the feet."""
    now = behavior.situation
    if behavior.last_decision.reason != Reason.BALL_IS_LOST:
        behavior.search_side = math.copysign(
            1.0, wrap(bearing(myself(now), ball_now(now)) - now.heading)
        )
    velocity.forward, velocity.turn = -_SEARCH_BACKING, behavior.search_side * _SEARCH_TURN
    explain(behavior.decision, Reason.BALL_IS_LOST, ball_now(now))
