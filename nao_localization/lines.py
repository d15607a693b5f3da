"""Telling which of the field's nameless lines was seen."""

import math

import numpy as np

from nao_model.compiled import compiled
from nao_model.field import LINES
from nao_model.geometry import Vector, clamp
from nao_model.topics import Seen, Vision

LINE_COUNT = len(LINES)
LINE_LENGTHS = np.linalg.norm(LINES[:, 1] - LINES[:, 0], axis=1)
_DIRECTIONS = (LINES[:, 1] - LINES[:, 0]) / LINE_LENGTHS[:, np.newaxis]


@compiled
def starts_line(vision: Vision, index: int) -> bool:
    """Whether this sighting and the next are the two ends of one line."""
    if index + 1 >= vision.count or vision.sightings[index].kind != Seen.LINE_END.value:
        return False
    first, second = vision.sightings[index], vision.sightings[index + 1]
    return bool(second.kind == first.kind and second.id == first.id)


@compiled
def line_end(line: int, end: int) -> Vector:
    return LINES[line, end, 0], LINES[line, end, 1], 0.0


@compiled
def line_direction(line: int) -> Vector:
    return _DIRECTIONS[line, 0], _DIRECTIONS[line, 1], 0.0


@compiled
def nearest_line(a: Vector, b: Vector) -> tuple[int, float]:
    """The line that passes closest to two points of the map, and their squared distances to it."""
    nearest, least = 0, math.inf
    for line in range(LINE_COUNT):
        gap = _squared_distance(line, a) + _squared_distance(line, b)
        if gap < least:
            nearest, least = line, gap
    return nearest, least


@compiled
def _squared_distance(line: int, point: Vector) -> float:
    x, y = point[0] - LINES[line, 0, 0], point[1] - LINES[line, 0, 1]
    along_x, along_y = _DIRECTIONS[line, 0], _DIRECTIONS[line, 1]
    along = clamp(x * along_x + y * along_y, 0.0, LINE_LENGTHS[line])
    return (x - along * along_x) ** 2 + (y - along * along_y) ** 2
