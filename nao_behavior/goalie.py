"""The goalie between the posts. If it is the quickest to a ball near its goal, it goes for it."""

import math

from nao_behavior.decision import Decision, Reason, explain
from nao_behavior.plane import OUR_GOAL, Point, distance, seen_along, towards
from nao_behavior.situation import Situation, ball_now, myself
from nao_behavior.walking import Walker, take_place
from nao_model.ball import ball_after, stopping_point
from nao_model.compiled import compiled
from nao_model.field import GOAL_HALF_WIDTH, HALF_LENGTH
from nao_model.geometry import Vector, clamp, turned, vector
from nao_model.parameters import Parameters, parameter
from nao_model.topics import Ball, PointRequest, Velocity

_LOOK_AHEAD = 4.0  # s
_STEP_GAIN = 3.0  # 1/s
_POST_MARGIN = 0.3  # m, for the error of the prediction


class GoalieParameters(Parameters):
    plays_alone: bool = parameter(True, "", (0, 1), "Leave the goal if nobody else can play")
    depth: float = parameter(0.8, "m", (0.2, 1.8), "How far from the goal line it stands")
    body_reach: float = parameter(0.06, "m", (0.0, 0.5), "A ball this close is stopped by standing")
    side_speed: float = parameter(0.3, "m/s", (0.0, 2.0), "Sideways speed, for slow shots")
    dive_margin: float = parameter(0.23, "s", (0.0, 2.0), "How much earlier than needed it dives")


@compiled
def guard_place(parameters: GoalieParameters, ball: Point) -> Point:
    """On the line that halves the angle between the posts, as seen from the ball."""
    ball = max(ball[0], 0.3 - HALF_LENGTH), ball[1]
    left, right = (
        distance(ball, (-HALF_LENGTH, GOAL_HALF_WIDTH)),
        distance(ball, (-HALF_LENGTH, -GOAL_HALF_WIDTH)),
    )
    on_line = -HALF_LENGTH, GOAL_HALF_WIDTH * (right - left) / (right + left)
    x, y = towards(on_line, ball, min(parameters.depth, distance(on_line, ball) / 2))
    return max(x, 0.35 - HALF_LENGTH), clamp(y, -GOAL_HALF_WIDTH, GOAL_HALF_WIDTH)


@compiled
def guard_goal(
    parameters: GoalieParameters,
    walker: Walker,
    now: Situation,
    decision: Decision,
    velocity: Velocity,
) -> None:
    place = guard_place(parameters, ball_now(now))
    explain(decision, Reason.GUARD_GOAL, place)
    take_place(walker, now, place, 0.1 + 0.01 * distance(ball_now(now), OUR_GOAL), velocity)


@compiled
def stop_shot(
    parameters: GoalieParameters,
    now: Situation,
    ball: Ball,
    decision: Decision,
    velocity: Velocity,
    dive_request: PointRequest,
) -> bool:
    """If the ball is on its way past me into the goal, step or dive into it, and return True."""
    position, speed = vector(ball.position), vector(ball.velocity)
    if speed[0] >= 0:
        return False
    end_x, end_y, _ = stopping_point(position, speed)
    goal_y = position[1] + speed[1] * (-HALF_LENGTH - position[0]) / speed[0]
    me, start = myself(now), (position[0], position[1])
    way, _ = seen_along(start, (end_x, end_y), me)
    on_target = end_x < 0.3 - HALF_LENGTH and abs(goal_y) < GOAL_HALF_WIDTH + _POST_MARGIN
    if not on_target or way < 0 or distance(me, OUR_GOAL) > 3.0:
        return False
    crossing = towards(start, (end_x, end_y), way)
    time = _time_to_cover(position, speed, way)
    out_of_reach = distance(me, crossing) > parameters.body_reach + parameters.side_speed * max(
        time - 0.4, 0.0
    )
    x, y = turned(crossing[0] - me[0], crossing[1] - me[1], -now.heading)
    velocity.forward, velocity.left, velocity.turn = _STEP_GAIN * x, _STEP_GAIN * y, 0.0
    explain(decision, Reason.STEP_INTO_SHOT, crossing)
    if out_of_reach and time < now.skills.dive_time + parameters.dive_margin:
        dive_request.active, dive_request.x, dive_request.y = True, x, y
        decision.reason = Reason.DIVE
    return True


@compiled
def _time_to_cover(position: Vector, velocity: Vector, way: float) -> float:
    """By bisection, since the ball may bounce."""
    early, late = 0.0, _LOOK_AHEAD
    for _halving in range(7):
        time = (early + late) / 2
        x, y, _ = ball_after(position, velocity, time)[0]
        there = math.hypot(x - position[0], y - position[1]) >= way
        early, late = (early, time) if there else (time, late)
    return early
