"""Points on the field."""

import math

from nao_model.compiled import compiled
from nao_model.field import AREA_FRONT, HALF_LENGTH, PENALTY_AREA_HALF_WIDTH

type Point = tuple[float, float]

OUR_GOAL: Point = (-HALF_LENGTH, 0.0)
THEIR_GOAL: Point = (HALF_LENGTH, 0.0)


@compiled
def distance(a: Point, b: Point) -> float:
    return math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2)


@compiled
def bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


@compiled
def along(start: Point, direction: float, length: float) -> Point:
    return start[0] + length * math.cos(direction), start[1] + length * math.sin(direction)


@compiled
def towards(start: Point, end: Point, length: float) -> Point:
    """The point at `length` from `start`, on the way to `end` or beyond it."""
    share = length / max(distance(start, end), 1e-9)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


@compiled
def seen_along(start: Point, end: Point, point: Point) -> Point:
    """How far `point` lies ahead of `start`, and to the left, for one who faces `end`."""
    length = max(distance(start, end), 1e-9)
    cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    x, y = point[0] - start[0], point[1] - start[1]
    return cos * x + sin * y, cos * y - sin * x


@compiled
def in_our_area(point: Point, margin: float) -> bool:
    return point[0] < margin - AREA_FRONT and abs(point[1]) < PENALTY_AREA_HALF_WIDTH + margin
