"""What a policy sees, and what it answers. Training and play both use these records.

Everything is seen as if the left foot were the one in the air. During the other steps the world is
mirrored, so a policy is exactly symmetric, and has only half as much to learn.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from nao_model.bodies import BODY_TYPES
from nao_model.records import Floats, Record, array

LIMB_JOINTS = 8  # the six of a leg, the toe, and the shoulder's pitch


class Limb(Record):
    angles: Floats = array(LIMB_JOINTS)  # the last targets, less the neutral pose
    speeds: Floats = array(LIMB_JOINTS)  # over the top speed
    sole: Floats = array(3)  # ahead of the torso, beside it, and above the ground


class Observation(Record):
    """All of it is scaled to about 1. Velocities are forward, left and turn, in level axes."""

    clock: Floats = array(4)  # sines and cosines of the step's phase
    body_type: Floats = array(BODY_TYPES)  # 1 for this one
    up: Floats = array(2)  # in the torso's x and y
    height: float
    climb: float
    spin: Floats = array(3)
    velocity: Floats = array(2)
    usual_velocity: Floats = array(3)  # over the last stride
    wanted: Floats = array(3)
    shortfall: Floats = array(3)  # wanted less usual, magnified where it is small
    limbs: Sequence[Limb] = array(2, of=Limb)  # in the air, and on the ground
    # These are zero except in a dribble.
    ball: Floats = array(2)
    ball_velocity: Floats = array(2)  # relative to the robot
    ball_wanted: Floats = array(2)  # the velocity that it should have


class Moves(Record):
    """Changes to one side's pose. Each turns several joints, so as to change nothing else."""

    reach: float  # the foot forward
    bend: float  # the leg shorter
    spread: float  # the foot outward
    twist: float  # the toes outward
    foot_pitch: float
    foot_roll: float
    toe: float
    arm: float


class Residuals(Record):
    """A policy's answer. Each number is from -1 to 1, and all zeros leave the plain stepping."""

    limbs: Sequence[Moves] = array(2, of=Moves)  # in the air, and on the ground
    tempo: float


def names_in(kind: np.dtype[Any], prefix: str = "") -> Iterator[str]:
    """A name for each number of a record, such as `limbs[0].sole[2]`."""
    if kind.subdtype:
        element, (count,) = kind.subdtype
        for index in range(count):
            yield from names_in(element, f"{prefix}[{index}]")
    elif kind.names:
        for name in kind.names:
            yield from names_in(kind[name], f"{prefix}.{name}".lstrip("."))
    else:
        yield prefix


OBSERVATION_NAMES = tuple(names_in(Observation.dtype))
ACTION_NAMES = tuple(names_in(Residuals.dtype))
