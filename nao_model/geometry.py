"""Vectors, rotations and frames as tuples, which cost compiled code no allocation.

Rotations are unit quaternions (w, x, y, z). A frame named `a_from_b` takes coordinates in `b` to
coordinates in `a`, so adjacent names match in `chain(a_from_b, b_from_c)`.
"""

import math
from typing import NamedTuple

from nao_model.compiled import compiled
from nao_model.records import Floats

type Vector = tuple[float, float, float]
type Rotation = tuple[float, float, float, float]

ZERO: Vector = (0.0, 0.0, 0.0)
X_AXIS: Vector = (1.0, 0.0, 0.0)
Y_AXIS: Vector = (0.0, 1.0, 0.0)
Z_AXIS: Vector = (0.0, 0.0, 1.0)
NO_ROTATION: Rotation = (1.0, 0.0, 0.0, 0.0)


class Frame(NamedTuple):
    """Where one set of axes lies in another."""

    position: Vector
    orientation: Rotation


@compiled
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@compiled
def mix(start: float, end: float, share: float) -> float:
    """`start` at a share of 0, `end` at a share of 1."""
    return start + (end - start) * share


@compiled
def wrap(angle: float) -> float:
    """The same direction, between -pi and pi."""
    return angle - math.tau * math.floor(angle / math.tau + 0.5)


@compiled
def turned(x: float, y: float, angle: float) -> tuple[float, float]:
    """A point of the plane, turned counter-clockwise about the origin."""
    cos, sin = math.cos(angle), math.sin(angle)
    return cos * x - sin * y, sin * x + cos * y


@compiled
def vector(values: Floats) -> Vector:
    return values[0], values[1], values[2]


@compiled
def rotation(values: Floats) -> Rotation:
    return values[0], values[1], values[2], values[3]


@compiled
def frame(position: Floats, orientation: Floats) -> Frame:
    return Frame(vector(position), rotation(orientation))


@compiled
def store(target: Floats, values: Floats | tuple[float, ...]) -> None:
    """`target[:] = values`, which takes numba seconds to compile."""
    for index in range(len(values)):
        target[index] = values[index]


@compiled
def add(a: Vector, b: Vector) -> Vector:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


@compiled
def subtract(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@compiled
def scale(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


@compiled
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@compiled
def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@compiled
def length(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@compiled
def about(axis: Vector, angle: float) -> Rotation:
    """A right-handed turn about a unit axis."""
    x, y, z = scale(axis, math.sin(angle / 2))
    return math.cos(angle / 2), x, y, z


@compiled
def compose(a: Rotation, b: Rotation) -> Rotation:
    """Turn by `b`, then by `a`."""
    return (
        a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3],
        a[0] * b[1] + a[1] * b[0] + a[2] * b[3] - a[3] * b[2],
        a[0] * b[2] - a[1] * b[3] + a[2] * b[0] + a[3] * b[1],
        a[0] * b[3] + a[1] * b[2] - a[2] * b[1] + a[3] * b[0],
    )


@compiled
def inverse(turn: Rotation) -> Rotation:
    return turn[0], -turn[1], -turn[2], -turn[3]


@compiled
def normalized(turn: Rotation) -> Rotation:
    w, x, y, z = turn
    factor = 1.0 / math.sqrt(w * w + x * x + y * y + z * z)
    return w * factor, x * factor, y * factor, z * factor


@compiled
def rotate(turn: Rotation, a: Vector) -> Vector:
    axis = (turn[1], turn[2], turn[3])
    sideways = scale(cross(axis, a), 2.0)
    return add(add(a, scale(sideways, turn[0])), cross(axis, sideways))


@compiled
def unrotate(turn: Rotation, a: Vector) -> Vector:
    return rotate(inverse(turn), a)


@compiled
def from_euler(roll: float, pitch: float, yaw: float) -> Rotation:
    """Roll about x, then pitch about y, then yaw about z, all fixed axes, as in ROS."""
    return compose(about(Z_AXIS, yaw), compose(about(Y_AXIS, pitch), about(X_AXIS, roll)))


@compiled
def tilt_of(turn: Rotation) -> tuple[float, float]:
    """The roll and pitch of `from_euler`. A positive pitch leans forward."""
    up = unrotate(turn, Z_AXIS)
    return math.atan2(up[1], up[2]), math.asin(clamp(-up[0], -1.0, 1.0))


@compiled
def heading_of(turn: Rotation) -> float:
    """The yaw of `from_euler`: the bearing of the x axis."""
    forward = rotate(turn, X_AXIS)
    return math.atan2(forward[1], forward[0])


@compiled
def lean_of(turn: Rotation) -> float:
    """The angle from the vertical to the z axis."""
    return math.acos(clamp(rotate(turn, Z_AXIS)[2], -1.0, 1.0))


@compiled
def transform(a_from_b: Frame, point_in_b: Vector) -> Vector:
    return add(a_from_b.position, rotate(a_from_b.orientation, point_in_b))


@compiled
def untransform(a_from_b: Frame, point_in_a: Vector) -> Vector:
    return unrotate(a_from_b.orientation, subtract(point_in_a, a_from_b.position))


@compiled
def chain(a_from_b: Frame, b_from_c: Frame) -> Frame:
    orientation = compose(a_from_b.orientation, b_from_c.orientation)
    return Frame(transform(a_from_b, b_from_c.position), orientation)


@compiled
def invert(a_from_b: Frame) -> Frame:
    return Frame(untransform(a_from_b, ZERO), inverse(a_from_b.orientation))


@compiled
def footprint(a_from_torso: Frame) -> Frame:
    """The level frame on the ground below a torso, facing the same way."""
    x, y, _ = a_from_torso.position
    return Frame((x, y, 0.0), about(Z_AXIS, heading_of(a_from_torso.orientation)))
