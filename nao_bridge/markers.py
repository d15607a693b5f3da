"""The field, for rviz."""

from nao_model.field import (
    GOAL_DEPTH,
    GOAL_HALF_WIDTH,
    GOAL_HEIGHT,
    HALF_LENGTH,
    HALF_WIDTH,
    LINES,
)
from nao_ros.markers import BLUE, GREEN, RED, WHITE, Drawing, Spot, box, lines

_BORDER, _TURF = 1.5, 0.02  # m round the lines, and m thick


def draw_field() -> Drawing:
    size = (2 * (HALF_LENGTH + _BORDER), 2 * (HALF_WIDTH + _BORDER), _TURF)
    chalk = [[(x, y, 0.0) for x, y in line] for line in LINES]
    goals = lines(_goal(-1), 0.04, BLUE) + lines(_goal(1), 0.04, RED)
    return {"field": box((0.0, 0.0, -_TURF), size, GREEN) + lines(chalk, 0.04, WHITE) + goals}


def _goal(end: int) -> list[list[Spot]]:
    front, back, y = end * HALF_LENGTH, end * (HALF_LENGTH + GOAL_DEPTH), GOAL_HALF_WIDTH
    mouth = [(front, -y), (front, -y, GOAL_HEIGHT), (front, y, GOAL_HEIGHT), (front, y)]
    return [mouth, [(front, -y), (back, -y), (back, y), (front, y)]]
