"""One message from the server and one to it, as records, in the server's own units.

That means degrees, its joint signs, and body axes with x right and y forward. Every number is
already rounded as the text rounds it, so a match is the same with or without sockets.
Joints are in the order of `JOINT_NAMES`.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from nao_model.compiled import compiled
from nao_model.game import PlayMode, Side
from nao_model.geometry import Vector
from nao_model.joints import JOINT_NAMES, JOINTS
from nao_model.records import Bools, Floats, Record, array
from nao_model.topics import MOST_SIGHTINGS, Seen, Text

JOINT_PERCEPTORS = (
    *("hj1", "hj2"),
    *(f"{side}aj{k}" for side in "lr" for k in range(1, 5)),
    *(f"{side}lj{k}" for side in "lr" for k in range(1, 7)),
    *("llj7", "rlj7"),
)
JOINT_EFFECTORS = tuple(name.replace("j", "e") for name in JOINT_PERCEPTORS)
# The server's pitch axes point right, and ours left.
JOINT_SIGNS = np.array(
    [-1.0 if name.endswith("Pitch") and "Yaw" not in name else 1.0 for name in JOINT_NAMES]
)
FOOT_PERCEPTORS = ("lf", "rf", "lf1", "rf1")  # feet, then toes

PERCEPT_DECIMALS = 2
ACTION_DECIMALS = 4


class Polar(Record):
    """A `Sighting` as the server gives it. A landmark's id follows `LANDMARK_NAMES`."""

    kind: Seen
    id: int
    distance: float
    azimuth: float
    elevation: float


class Speaker(IntEnum):
    SELF = 0
    TEAMMATE = 1
    OPPONENT = 2


class Heard(Record):
    direction: float
    message: Text  # empty if nothing was heard


class Percept(Record):
    time: float
    game_time: float
    play_mode: PlayMode
    score_left: int
    score_right: int
    number: int  # The server sends number and side once. In every other message, this is 0.
    side: Side
    heard: Sequence[Heard] = array(len(Speaker), of=Heard)  # indexed by `Speaker`
    gyro: Floats = array(3)
    acceleration: Floats = array(3)
    joint_count: int
    joint_angles: Floats = array(JOINTS)
    foot_touches: Bools = array(len(FOOT_PERCEPTORS), of=bool)
    foot_centres: Floats = array(len(FOOT_PERCEPTORS), 3)
    foot_forces: Floats = array(len(FOOT_PERCEPTORS), 3)
    has_image: bool
    sighting_count: int
    sightings: Sequence[Polar] = array(MOST_SIGHTINGS, of=Polar)


class Action(Record):
    commanded: Bools = array(JOINTS, of=bool)  # A joint that is left out keeps its speed.
    joint_speeds: Floats = array(JOINTS)  # rad/s
    wants_beam: bool
    beam: Floats = array(3)  # x, y and heading, in the team's coordinates
    wants_pass: bool
    say: Text


@compiled
def rounded(value: float, decimals: int) -> float:
    """Exactly the number that comes back from printing `value` and parsing it again."""
    power = 10.0**decimals
    return np.rint(value * power) / power + 0.0  # Adding zero turns -0.0 into 0.0.


@compiled
def from_server_axes(a: Vector) -> Vector:
    return a[1], -a[0], a[2]


@compiled
def to_server_axes(a: Vector) -> Vector:
    return -a[1], a[0], a[2]
