"""How deep two boxes overlap."""

from typing import NamedTuple

from nao_model.compiled import compiled
from nao_model.geometry import Vector, cross, dot, subtract

FACE_AXES, SEPARATING_AXES = 6, 15


class Collider(NamedTuple):
    """A shape in the world. Its `half_size` is as in `Link`."""

    kind: int  # a `Shape`
    centre: Vector
    axes: tuple[Vector, Vector, Vector]
    half_size: Vector


@compiled
def separating_axis(a: Collider, b: Collider, index: int) -> tuple[Vector, float]:
    """A face normal of `a` or `b`, or the cross product of two edges; and the overlap along it."""
    if index < FACE_AXES:
        axis = a.axes[index] if index < 3 else b.axes[index - 3]
    else:
        axis = cross(a.axes[index // 3 - 2], b.axes[index % 3])
    return axis, _reach(a, axis) + _reach(b, axis) - abs(dot(subtract(b.centre, a.centre), axis))


@compiled
def _reach(box: Collider, direction: Vector) -> float:
    x, y, z = dot(box.axes[0], direction), dot(box.axes[1], direction), dot(box.axes[2], direction)
    return dot((abs(x), abs(y), abs(z)), box.half_size)
