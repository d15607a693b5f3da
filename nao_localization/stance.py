"""What the corners of the body say about the torso's motion, by the server's laws of contact.

A corner is held by the ground during a cycle if it was below the surface when the cycle began.
It then slides only as far as the force on it allows, and is pushed back up bit by bit.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from nao_model.bodies import FOOT, LINKS, TORSO, Body, Link, Shape
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import (
    Rotation,
    Vector,
    about,
    add,
    clamp,
    compose,
    cross,
    frame,
    rotate,
    rotation,
    scale,
    store,
    subtract,
    transform,
    vector,
)
from nao_model.joints import LEG
from nao_model.records import Floats, Record, array

RESTING_DEPTH = 0.0011  # m that a loaded corner stays below the surface
PUSH_BACK = 0.4  # the share of any further depth that the ground removes in a cycle
_CONTACT_BLUR = 0.002  # m over which a corner goes from free to held, as its height is uncertain
_JOINT_PULL = 0.2  # the share of a joint's gap that closes in a cycle
_FASTEST_BEND = 0.2  # rad in a cycle; anything more means lost messages
_MOST_CORNERS = 128


class Corner(Record):
    link: int
    in_link: Floats = array(3)
    radius: float  # The head is one round corner.
    place: Floats = array(3)  # from the torso's centre, in level axes
    travel: Floats = array(3)  # of the material at `place`, in the last cycle


class MovingLink(Record):
    """A link as seen from the torso's centre, in level axes."""

    position: Floats = array(3)
    orientation: Floats = array(4)
    turn: Floats = array(3)  # in the last cycle, as axis times angle
    angle: float  # of its joint
    gap: Floats = array(3)  # by which its joint has come apart


class Stance(Record):
    corners: Sequence[Corner] = array(_MOST_CORNERS, of=Corner)  # those of the soles come first
    corner_count: int
    sole_count: int
    placed_count: int  # corners with a fresh `place`
    followed_count: int  # corners with a fresh `travel`
    links: Sequence[MovingLink] = array(LINKS, of=MovingLink)


def find_corners(stance: Stance, body: Body) -> None:
    """List the points of `body` that can touch the ground."""
    soles: list[tuple[int, Floats, float]] = []
    others: list[tuple[int, Floats, float]] = []
    for index in range(body.joint_count + 1):
        link = body.links[index]
        if link.collides and link.solid == Shape.SPHERE:
            others.append((index, np.zeros(3), link.half_size[0]))
        elif link.collides and link.solid == Shape.BOX:
            for signs in itertools.product((-1, 1), repeat=3):
                on_sole = (index in FOOT or link.parent in FOOT) and signs[2] < 0
                (soles if on_sole else others).append((index, link.half_size * signs, 0.0))
    stance.sole_count, stance.corner_count = len(soles), len(soles + others)
    for corner, described in zip(stance.corners, soles + others, strict=False):
        corner.link, corner.in_link, corner.radius = described


@compiled
def place_corners(
    stance: Stance,
    body: Body,
    angles: Floats,
    orientation: Rotation,
    spin: Vector,
    soles_only: bool,
) -> None:
    """Follow the corners to this cycle's joint angles, and the torso's orientation and spin."""
    torso = stance.links[TORSO]
    store(torso.orientation, orientation)
    store(torso.turn, scale(rotate(orientation, spin), CYCLE))
    for index in range(LEG[0] + 1 if soles_only else 1, body.joint_count + 1):
        link = body.links[index]
        _follow(stance.links[index], stance.links[link.parent], link, angles[index - 1])
    count = stance.sole_count if soles_only else stance.corner_count
    for index in range(count):
        corner = stance.corners[index]
        owner = frame(stance.links[corner.link].position, stance.links[corner.link].orientation)
        place = subtract(transform(owner, vector(corner.in_link)), (0.0, 0.0, corner.radius))
        rolled = cross(vector(stance.links[corner.link].turn), (0.0, 0.0, -corner.radius))
        store(corner.travel, add(subtract(place, vector(corner.place)), rolled))
        store(corner.place, place)
    stance.followed_count = min(count, stance.placed_count)
    stance.placed_count = count


@compiled
def _follow(moving: MovingLink, parent: MovingLink, link: Link, angle: float) -> None:
    """Forward kinematics for one link, with the stretch of a fast limb.

    The server moves links along straight lines, so joints come apart as they swing. At a run, that
    makes a leg several millimetres longer, which is more than a foot sinks in.
    """
    above, axis, anchor = rotation(parent.orientation), vector(link.axis), vector(link.anchor)
    orientation = compose(above, about(axis, angle))
    bend = clamp(angle - moving.angle, -_FASTEST_BEND, _FASTEST_BEND)
    turn = add(vector(parent.turn), scale(rotate(above, axis), bend))
    to_joint = rotate(above, add(vector(link.offset), anchor))
    from_joint = rotate(orientation, anchor)
    opening = subtract(_swerve(turn, from_joint), _swerve(vector(parent.turn), to_joint))
    gap = add(scale(vector(moving.gap), 1 - _JOINT_PULL), opening)
    store(moving.position, add(add(vector(parent.position), gap), subtract(to_joint, from_joint)))
    store(moving.orientation, orientation)
    store(moving.turn, turn)
    store(moving.gap, gap)
    moving.angle = angle


@compiled
def _swerve(turn: Vector, arm: Vector) -> Vector:
    """How far the end of a turning arm leaves its tangent."""
    return scale(cross(turn, cross(turn, arm)), 0.5)


@compiled
def turn_corners(stance: Stance, turn: Rotation) -> None:
    """Follow a correction of the torso's orientation, which must not count as travel."""
    for index in range(stance.placed_count):
        place = stance.corners[index].place
        store(place, rotate(turn, vector(place)))


@compiled
def resting_height(stance: Stance) -> float:
    """The torso's height if the lowest corner rests on the ground."""
    lowest = 0.0
    for index in range(stance.placed_count):
        lowest = min(lowest, stance.corners[index].place[2])
    return -lowest - RESTING_DEPTH


@compiled
def missing_height(stance: Stance, height_before: float, climb: float) -> float:
    """How much higher the torso must be for the ground to have borne weight in the last cycle.

    If this is positive, a corner has gone through the ground. In flight it is negative.
    """
    missing = -math.inf
    for index in range(stance.followed_count):
        corner = stance.corners[index]
        depth = _depth_before(corner, height_before)
        pushed_from = RESTING_DEPTH + (climb + corner.travel[2]) / PUSH_BACK
        missing = max(missing, min(depth, depth - pushed_from))
    return missing


@compiled
def held_corners(stance: Stance, height_before: float) -> tuple[float, float, float, float]:
    """How many corners were held in the last cycle, and the torso's velocity if none slid.

    Last comes the mean square by which the corners disagree on that velocity.
    """
    count = sum_x = sum_y = sum_of_squares = 0.0
    for index in range(stance.followed_count):
        corner = stance.corners[index]
        depth = _depth_before(corner, height_before)
        held = clamp(0.5 + depth / _CONTACT_BLUR, 0.0, 1.0)
        x, y = -corner.travel[0] / CYCLE, -corner.travel[1] / CYCLE
        count += held
        sum_x += held * x
        sum_y += held * y
        sum_of_squares += held * (x * x + y * y)
    if count == 0.0:
        return 0.0, 0.0, 0.0, 0.0
    x, y = sum_x / count, sum_y / count
    return count, x, y, max(sum_of_squares / count - x * x - y * y, 0.0)


@compiled
def forced_climb(stance: Stance, height_before: float) -> float:
    """The least that the ground lets the torso rise in the last cycle, or -inf in flight."""
    climb = -math.inf
    for index in range(stance.followed_count):
        corner = stance.corners[index]
        depth = _depth_before(corner, height_before)
        if depth > 0.0:
            climb = max(climb, PUSH_BACK * max(depth - RESTING_DEPTH, 0.0) - corner.travel[2])
    return climb


@compiled
def _depth_before(corner: Corner, height_before: float) -> float:
    """How far a corner was below the surface as the last cycle began."""
    return -(height_before + corner.place[2] - corner.travel[2])
