"""The five body types of rcssserver3d 0.7.3, in ROS axes: x forward, y left, z up.

With every joint at zero, all links line up with the torso: legs straight, arms pointing forward.
Link 0 is the torso, and joint j moves link j + 1.
"""

import functools
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from nao_model.errors import UserError
from nao_model.geometry import X_AXIS, Y_AXIS, Z_AXIS, ZERO, Vector
from nao_model.joints import ANKLE_ROLL, ARM, ELBOW_ROLL, HEAD_PITCH, JOINTS, LEG, SIDE_SIGN
from nao_model.records import Floats, Record, array, copy_of

BODY_TYPES = 5
LINKS = JOINTS + 1
TORSO = 0
HEAD = HEAD_PITCH + 1
LOWER_ARM = tuple(first + ELBOW_ROLL + 1 for first in ARM)
FOOT = tuple(first + ANKLE_ROLL + 1 for first in LEG)

_JOINT_SPEED = 6.13954  # rad/s


class Shape(IntEnum):
    BOX = 0
    SPHERE = 1
    CAPSULE = 2


class Link(Record):
    """A uniform solid with its origin at its centre, and the hinge to its parent."""

    parent: int
    offset: Floats = array(3)  # From the parent's centre, with the hinge at zero.
    mass: float
    inertia: Floats = array(3)
    solid: Shape
    # Box: half its sides. Sphere: its radius, thrice. Capsule: radius, radius, half the cylinder.
    half_size: Floats = array(3)
    collides: bool
    anchor: Floats = array(3)  # A point on the hinge's axis, from this link's centre.
    axis: Floats = array(3)
    lowest_angle: float
    highest_angle: float
    top_speed: float


class Body(Record):
    body_type: int
    joint_count: int
    links: Sequence[Link] = array(LINKS, of=Link)


class _Build(NamedTuple):
    """What sets the body types apart."""

    hip_width: float = 0.055
    thigh_drop: float = 0.04
    ankle_drop: float = 0.055
    elbow_reach: float = 0.07
    ankle_pitch_speed: float = _JOINT_SPEED
    ankle_roll_speed: float = _JOINT_SPEED
    toe_length: float = 0.0


_BUILDS = (
    _Build(),
    _Build(thigh_drop=0.05832, ankle_drop=0.07332, elbow_reach=0.10664),
    _Build(ankle_pitch_speed=8.80667, ankle_roll_speed=3.47234),
    _Build(0.072954143, 0.067868424, 0.082868424, 0.125736848),
    _Build(toe_length=0.035517656),
)


class _Part(NamedTuple):
    """A link of the left side. Its `size` is three sides, a radius and a length, or a radius."""

    offset: Vector
    mass: float
    axis: Vector
    degrees: tuple[float, float]
    size: tuple[float, ...] = (0.01,)
    anchor: Vector = ZERO
    top_speed: float = _JOINT_SPEED


def make_body(body_type: int) -> Body:
    """The body of type 0 to 4."""
    if body_type not in range(BODY_TYPES):
        raise UserError(f"body type {body_type} does not exist: choose 0 to {BODY_TYPES - 1}")
    return copy_of(_assemble(int(body_type)))


@functools.cache
def _assemble(body_type: int) -> Body:
    build, body = _BUILDS[body_type], Body.new()
    body.body_type = body_type
    _fill(body.links[TORSO], _Part(ZERO, 1.2171, Z_AXIS, (0, 0), (0.1, 0.1, 0.18)), -1, 1.0)
    _attach(body, _neck(), TORSO, 1.0)
    for limb in (_arm(build), _leg(build)):
        for sign in SIDE_SIGN:
            _attach(body, limb, TORSO, sign)
    if build.toe_length:
        for foot, sign in zip(FOOT, SIDE_SIGN, strict=True):
            _attach(body, [_toe(build)], foot, sign)
    return body


def _neck() -> list[_Part]:
    return [
        _Part((0, 0, 0.09), 0.05, Z_AXIS, (-120, 120), (0.015, 0.08)),
        _Part((0, 0, 0.065), 0.35, Y_AXIS, (-45, 45), (0.065,), (0, 0, -0.005)),
    ]


def _arm(build: _Build) -> list[_Part]:
    return [
        _Part((0, 0.098, 0.075), 0.07, Y_AXIS, (-120, 120)),
        _Part((0.02, 0.01, 0), 0.15, Z_AXIS, (-1, 95), (0.08, 0.07, 0.06), (-0.02, -0.01, 0)),
        _Part((build.elbow_reach, -0.01, 0.009), 0.035, X_AXIS, (-120, 120)),
        _Part((0.05, 0, 0), 0.2, Z_AXIS, (-90, 1), (0.11, 0.05, 0.05), (-0.05, 0, 0)),
    ]


def _leg(build: _Build) -> list[_Part]:
    drop, sole = build.thigh_drop, 0.16 - build.toe_length
    return [
        _Part((-0.01, build.hip_width, -0.115), 0.09, (0, 0.5**0.5, -(0.5**0.5)), (-90, 1)),
        _Part(ZERO, 0.125, X_AXIS, (-25, 45)),
        _Part((0.01, 0, -drop), 0.275, Y_AXIS, (-100, 25), (0.07, 0.07, 0.14), (-0.01, 0, drop)),
        _Part((0.005, 0, -0.125), 0.225, Y_AXIS, (-1, 130), (0.07, 0.08, 0.11), (-0.01, 0, 0.045)),
        _Part(
            (-0.01, 0, -build.ankle_drop),
            0.125,
            Y_AXIS,
            (-75, 45),
            top_speed=build.ankle_pitch_speed,
        ),
        _Part(
            (0.03 - build.toe_length / 2, 0, -0.04),
            0.2 - _toe(build).mass,
            X_AXIS,
            (-45, 25),
            (sole, 0.08, 0.02),
            (-0.03, 0, 0.035),
            build.ankle_roll_speed,
        ),
    ]


def _toe(build: _Build) -> _Part:
    size, anchor = (build.toe_length, 0.08, 0.01), (-build.toe_length / 2, 0, -0.005)
    return _Part((0.08, 0, -0.005), 0.625 * build.toe_length, Y_AXIS, (-70, 1), size, anchor)


def _attach(body: Body, limb: list[_Part], parent: int, sign: float) -> None:
    for part in limb:
        body.joint_count += 1
        _fill(body.links[body.joint_count], part, parent, sign)
        parent = body.joint_count


def _fill(link: Link, part: _Part, parent: int, sign: float) -> None:
    """Describe `part` in `link`, mirrored if `sign` is -1."""
    link.parent, link.mass, link.top_speed = parent, part.mass, part.top_speed
    link.offset[:] = np.multiply(part.offset, (1, sign, 1))
    link.anchor[:] = np.multiply(part.anchor, (1, sign, 1))
    # Mirrored pitch joints keep their limits. The others keep their axis, and so swap them.
    pitches = part.axis[1] != 0
    link.axis[:] = np.multiply(part.axis, (1, 1, sign) if pitches else 1)
    limits = np.radians(part.degrees) * (1 if pitches else sign)
    link.lowest_angle, link.highest_angle = sorted(limits)
    link.collides = part.size != _Part._field_defaults["size"]
    link.solid, link.half_size[:], inertia_per_kg = _solid(part.size)
    link.inertia[:] = part.mass * np.array(inertia_per_kg)


def _solid(size: tuple[float, ...]) -> tuple[Shape, Vector, Vector]:
    """The shape, half size and inertia per kilogram."""
    if len(size) == 3:
        x, y, z = size
        inertia = ((y * y + z * z) / 12, (x * x + z * z) / 12, (x * x + y * y) / 12)
        return Shape.BOX, (x / 2, y / 2, z / 2), inertia
    radius = size[0]
    ball = 0.4 * radius**2
    if len(size) == 1:
        return Shape.SPHERE, (radius, radius, radius), (ball, ball, ball)
    tube = size[1]
    tube_share = tube / (tube + 4 / 3 * radius)
    across = tube_share * (radius**2 / 4 + tube**2 / 12)
    across += (1 - tube_share) * (ball + 0.375 * radius * tube + tube**2 / 4)
    along = tube_share * radius**2 / 2 + (1 - tube_share) * ball
    return Shape.CAPSULE, (radius, radius, tube / 2), (across, across, along)
