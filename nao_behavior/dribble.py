"""Dribbling: get behind the ball, and walk through it."""

import math

from nao_model.compiled import compiled
from nao_model.geometry import clamp, turned
from nao_model.parameters import Parameters, parameter
from nao_model.steering import (
    TURN_GAIN,
    go_to,
    head_for,
    heading_on_the_way,
    place_in,
    place_of,
    round_the_ball,
)
from nao_model.topics import Ball, Pose, Velocity


class DribbleParameters(Parameters):
    stand_off: float = parameter(0.22, "m", (0.05, 0.5), "Distance behind the ball while lining up")
    foot_offset: float = parameter(0.03, "m", (0.0, 0.09), "The ball meets a foot this far out")
    push_speed: float = parameter(0.8, "m/s", (0.1, 2.5), "Speed through the ball when lined up")
    lane_width: float = parameter(0.07, "m", (0.02, 0.3), "Sideways error at which pushing stops")
    lane_angle: float = parameter(0.17, "rad", (0.0, 1.0), "How the lane widens away from the ball")
    heading_tolerance: float = parameter(0.5, "rad", (0.1, 1.5), "Heading error that stops pushing")
    forward_gain: float = parameter(2.0, "1/s", (0.3, 5.0), "Speed per distance behind the ball")
    sideways_gain: float = parameter(2.5, "1/s", (0.3, 6.0), "Speed per distance from the lane")
    turn_share: float = parameter(0.2, "", (0.0, 1.0), "0: face the way to go; 1: face the ball")
    turn_gain: float = parameter(TURN_GAIN, "1/s", (0.5, 7.0), "Rate of turn per heading error")
    lead_time: float = parameter(0.3, "s", (0.0, 1.2), "Aim where the ball will be after this")


ROUNDING_SPEED = 0.5  # m/s, on top of what the distance asks for
FAR = 1.5  # m


@compiled
def dribble(
    parameters: DribbleParameters,
    pose: Pose,
    ball: Ball,
    direction: float,
    usual_speed: float,
    velocity: Velocity,
) -> None:
    """Set the velocity that drives the ball along `direction`, a bearing in `map`."""
    ball_x = ball.position[0] + parameters.lead_time * ball.velocity[0]
    ball_y = ball.position[1] + parameters.lead_time * ball.velocity[1]
    # From here on, the ball is the origin and is to go along x.
    robot = place_in((ball_x, ball_y, direction), place_of(pose.position, pose.orientation))
    in_the_way, detour = round_the_ball(robot[0], robot[1], 0.0)
    if in_the_way:
        place = place_in(robot, detour)
        speed = ROUNDING_SPEED + parameters.forward_gain * math.hypot(place[0], place[1])
        head_for(place[0], place[1], speed, heading_on_the_way(place), velocity)
    elif math.hypot(robot[0], robot[1]) > FAR:
        go_to(place_in(robot, (0.0, 0.0, 0.0)), usual_speed, velocity)
    else:
        _push(parameters, robot[0], robot[1], robot[2], velocity)


@compiled
def _push(
    parameters: DribbleParameters, x: float, y: float, heading: float, velocity: Velocity
) -> None:
    aside = y - math.copysign(parameters.foot_offset, y)
    lane = parameters.lane_width + parameters.lane_angle * max(-x - parameters.stand_off, 0.0)
    lined_up = 1 - (aside / lane) ** 2 - (heading / parameters.heading_tolerance) ** 2
    along = parameters.forward_gain * (-x - parameters.stand_off)
    along += parameters.push_speed * clamp(lined_up, 0.0, 1.0)
    velocity.forward, velocity.left = turned(along, -parameters.sideways_gain * aside, -heading)
    wanted_heading = parameters.turn_share * math.atan2(-aside, -x)
    velocity.turn = parameters.turn_gain * (wanted_heading - heading)
