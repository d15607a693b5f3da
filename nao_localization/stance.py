"""What the corners of the body say about the torso's motion, by the server's laws of contact.

A corner is held by the ground during a cycle if it was below the surface when the cycle began.
It then slides only as far as the force on it allows, and is pushed back up bit by bit.
"""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from nao_model.bodies import FOOT, LINKS, TORSO, Body, Shape
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import (
    ZERO,
    Rotation,
    chain,
    clamp,
    frame,
    rotate,
    store,
    subtract,
    transform,
    vector,
)
from nao_model.joints import LEG
from nao_model.kinematics import parent_from_link
from nao_model.records import Floats, Record, array

RESTING_DEPTH = 0.0011  # m that a loaded corner stays below the surface
PUSH_BACK = 0.4  # the share of any further depth that the ground removes in a cycle
_CONTACT_BLUR = 0.002  # m over which a corner goes from free to held, as its height is uncertain
_MOST_CORNERS = 128


class Corner(Record):
    link: int
    in_link: Floats = array(3)
    radius: float  # The head is one round corner.
    place: Floats = array(3)  # from the torso's centre, in level axes
    travel: Floats = array(3)  # the change of `place` in the last cycle


class Stance(Record):
    corners: Sequence[Corner] = array(_MOST_CORNERS, of=Corner)  # those of the soles come first
    corner_count: int
    sole_count: int
    placed_count: int  # corners with a fresh `place`
    followed_count: int  # corners with a fresh `travel`
    link_positions: Floats = array(LINKS, 3)
    link_orientations: Floats = array(LINKS, 4)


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
    stance: Stance, body: Body, angles: Floats, orientation: Rotation, soles_only: bool
) -> None:
    """Follow the corners to this cycle's joint angles and orientation of the torso."""
    positions, orientations = stance.link_positions, stance.link_orientations
    store(positions[TORSO], ZERO)
    store(orientations[TORSO], orientation)
    for index in range(LEG[0] + 1 if soles_only else 1, body.joint_count + 1):
        link = body.links[index]
        parent = frame(positions[link.parent], orientations[link.parent])
        child = chain(parent, parent_from_link(link, angles[index - 1]))
        store(positions[index], child.position)
        store(orientations[index], child.orientation)
    count = stance.sole_count if soles_only else stance.corner_count
    for index in range(count):
        corner = stance.corners[index]
        owner = frame(positions[corner.link], orientations[corner.link])
        place = subtract(transform(owner, vector(corner.in_link)), (0.0, 0.0, corner.radius))
        store(corner.travel, subtract(place, vector(corner.place)))
        store(corner.place, place)
    stance.followed_count = min(count, stance.placed_count)
    stance.placed_count = count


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
        depth = -(height_before + corner.place[2] - corner.travel[2])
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
        depth = -(height_before + corner.place[2] - corner.travel[2])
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
        depth = -(height_before + corner.place[2] - corner.travel[2])
        if depth > 0.0:
            climb = max(climb, PUSH_BACK * max(depth - RESTING_DEPTH, 0.0) - corner.travel[2])
    return climb
