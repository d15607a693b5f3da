"""The rule against limbs that pass through each other, which the physics allows."""

import itertools
import math

import numpy as np

from nao_model.bodies import BODY_TYPES, TORSO, Shape, make_body
from nao_model.boxes import SEPARATING_AXES, Collider, separating_axis
from nao_model.compiled import compiled
from nao_model.geometry import Vector, dot, subtract
from nao_model.joints import ANKLE_ROLL, ARM, ELBOW_ROLL, LEG, TOE

FOUL_DEPTH = 0.04  # m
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


PAIRS = _pairs()
_SIZES = [[link.half_size for link in make_body(kind).links] for kind in range(BODY_TYPES)]
_REACH = np.linalg.norm(_SIZES, axis=2).max(axis=0)
_FARTHEST = _REACH[PAIRS[:, 0]] + _REACH[PAIRS[:, 1]]


@compiled
def joints_of(pair: int) -> int:
    """The joints of the limbs that a pair's boxes belong to: bit j stands for joint j."""
    return PAIRS[pair, 2]  # type: ignore[no-any-return]


@compiled
def may_overlap(pair: int, one: Vector, two: Vector, depth: float) -> bool:
    """Whether the centres of a pair's boxes are close enough for them to overlap by `depth`."""
    apart = subtract(one, two)
    return dot(apart, apart) < (_FARTHEST[pair] - depth) ** 2  # type: ignore[no-any-return]


@compiled
def overlap(a: Collider, b: Collider, of_interest: float) -> float:
    """The depth as the server measures it; or, if that is below `of_interest`, any such number.

    It does not normalise the axes, so boxes with nearly parallel edges never collide.
    """
    least = math.inf
    for index in range(SEPARATING_AXES):
        least = min(least, separating_axis(a, b, index)[1])
        if least < of_interest:
            break
    return least
