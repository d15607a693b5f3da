"""Getting to the ball. Places are (x, y, heading) in the kick frame."""

import math

from nao_kick.style import Stance
from nao_model.compiled import compiled
from nao_model.geometry import Vector, wrap
from nao_model.joints import SIDE_SIGN
from nao_model.steering import place_from, place_in, round_the_ball

FUNNEL_DEPTH = 0.15  # m: the most that the robot keeps back while it lines up
FOOT_SWEEP = 0.12  # m that the toes move sideways per radian of turn


@compiled
def support_place(stance: Stance, side: int) -> Vector:
    """Where the other foot belongs when `side` kicks."""
    return stance.x, SIDE_SIGN[side] * stance.y, SIDE_SIGN[side] * stance.heading


@compiled
def standing_place(stance: Stance, side: int, hip_width: float) -> Vector:
    """Where the torso belongs when `side` kicks."""
    from_support = (stance.aim_x, SIDE_SIGN[side] * (hip_width + stance.aim_y), 0.0)
    return place_from(support_place(stance, side), from_support)


@compiled
def approach_cost(robot: Vector, goal: Vector) -> float:
    """The distance in metres, plus a half for half a turn, and a half for a ball in the way."""
    in_the_way, _ = _detour(robot, goal)
    distance = math.hypot(goal[0] - robot[0], goal[1] - robot[1])
    return distance + 0.5 * abs(wrap(goal[2] - robot[2])) / math.pi + 0.5 * in_the_way


@compiled
def next_place(stance: Stance, robot: Vector, goal: Vector) -> Vector:
    """Where to walk now, so as to reach `goal` without touching the ball."""
    in_the_way, detour = _detour(robot, goal)
    if in_the_way:
        return detour
    _, aside, turn = place_in(goal, robot)
    misalignment = max(abs(aside) - stance.y_tolerance, 0.0)
    misalignment += FOOT_SWEEP * max(abs(turn) - stance.heading_tolerance, 0.0)
    return place_from(goal, (-min(stance.funnel * misalignment, FUNNEL_DEPTH), 0.0, 0.0))


@compiled
def is_in_stance(stance: Stance, side: int, support: Vector) -> bool:
    x, y, turn = place_in(support_place(stance, side), support)
    inside = (x / stance.x_tolerance) ** 2 + (y / stance.y_tolerance) ** 2 < 1.0
    return inside and abs(turn) < stance.heading_tolerance


@compiled
def _detour(robot: Vector, goal: Vector) -> tuple[bool, Vector]:
    """The last steps go straight ahead, so the way round the ball ends behind `goal`."""
    x, y, _ = place_from(goal, (-FUNNEL_DEPTH, 0.0, 0.0))
    return round_the_ball(robot[0], robot[1], math.atan2(-y, -x))
