"""The referee's test for limbs that pass through each other, which the physics allows."""

import itertools

import numpy as np

from nao_model.bodies import BODY_TYPES, TORSO, Shape, make_body
from nao_model.compiled import compiled
from nao_model.geometry import dot, subtract, vector
from nao_model.joints import ANKLE_ROLL, ARM, ELBOW_ROLL, LEG, TOE
from nao_sim.physics.boxes import SEPARATING_AXES, Collider, separating_axis
from nao_sim.physics.shapes import collider_of
from nao_sim.physics.state import Robot

_TOLERANCE = 0.04  # m
_BODY_WITH_TOES = 4


def _pairs() -> np.ndarray:
    """For each two boxes that the server compares: their links, and the joints that they freeze."""
    links = make_body(_BODY_WITH_TOES).links
    arms = [list(range(first, first + ELBOW_ROLL + 1)) for first in ARM]
    legs = [
        [*range(first, first + ANKLE_ROLL + 1), toe] for first, toe in zip(LEG, TOE, strict=True)
    ]
    freezes, exempt = {TORSO: 0}, set()
    for limb in arms + legs:
        boxes = [joint + 1 for joint in limb if links[joint + 1].solid == Shape.BOX]
        freezes |= dict.fromkeys(boxes, sum(1 << joint for joint in limb))
        if limb in legs:
            exempt |= set(itertools.pairwise([TORSO, *boxes]))
    pairs = sorted(set(itertools.combinations(sorted(freezes), 2)) - exempt)
    return np.array([(one, two, freezes[one] | freezes[two]) for one, two in pairs])


_PAIRS = _pairs()
# Boxes whose centres are farther apart cannot overlap deeply.
_SIZES = [[link.half_size for link in make_body(kind).links] for kind in range(BODY_TYPES)]
_REACH = np.linalg.norm(_SIZES, axis=2).max(axis=0)
_FARTHEST = _REACH[_PAIRS[:, 0]] + _REACH[_PAIRS[:, 1]] - _TOLERANCE


@compiled
def self_collisions(robot: Robot) -> int:
    """The joints of every limb that collides with the torso or a limb: bit j stands for joint j."""
    joints, links = 0, robot.body.links
    for pair in range(len(_PAIRS)):
        one, two = _PAIRS[pair, 0], _PAIRS[pair, 1]
        if two > robot.body.joint_count:
            continue
        apart = subtract(vector(robot.links[one].position), vector(robot.links[two].position))
        if dot(apart, apart) < _FARTHEST[pair] ** 2 and _overlap_deeply(
            collider_of(robot.links[one], links[one]), collider_of(robot.links[two], links[two])
        ):
            joints |= _PAIRS[pair, 2]
    return joints & ((1 << robot.body.joint_count) - 1)


@compiled
def _overlap_deeply(a: Collider, b: Collider) -> bool:
    """The server does not normalise the axes, so boxes with nearly parallel edges never collide."""
    for index in range(SEPARATING_AXES):
        if separating_axis(a, b, index)[1] < _TOLERANCE:
            return False
    return True
