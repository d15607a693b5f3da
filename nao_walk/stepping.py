"""The plain stepping that a policy improves on, and the joint targets for both together.

Angles here are those of a left limb. A right limb takes their mirror image.
"""

import math

import numpy as np

from nao_model.bodies import Body
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import Vector, clamp
from nao_model.joints import ARM, LEG, MIRROR_SIGN, SHOULDER_PITCH, SIDE_SIGN, TOE
from nao_model.records import Floats
from nao_walk.observation import LIMB_JOINTS, Moves

STEP_TIME = 0.14  # s
LIFT = 0.3  # rad more in the knee of the leg that is in the air
LEVER = 0.2  # m from hip to ankle, about
WIDEST_SWING, WIDEST_SIDE_STEP, WIDEST_TURN = 0.3, 0.15, 0.25  # rad, each way
FOLLOWING = 0.6  # share of the way to its goal that a joint makes in a cycle

# By side, the joints in the order of `Limb.angles`.
LIMBS = np.array(
    [
        [*range(leg, leg + 6), toe, arm + SHOULDER_PITCH]
        for leg, toe, arm in zip(LEG, TOE, ARM, strict=True)
    ]
)
# The angles of those joints in a crouch, from which all steps are measured.
NEUTRAL = (0.0, 0.04, -0.56, 1.3, -0.74, -0.04, 0.0, 1.5)


@compiled
def plain_step(pace: Vector, phase: float, side: int, in_air: bool) -> tuple[float, ...]:
    """The reach, bend, spread and twist of a leg, for about that forward, left and turn speed."""
    ahead = clamp(pace[0] * STEP_TIME / 2 / LEVER, -WIDEST_SWING, WIDEST_SWING)
    aside = clamp(pace[1] * STEP_TIME / 2 / LEVER, -WIDEST_SIDE_STEP, WIDEST_SIDE_STEP)
    turn = clamp(pace[2] * STEP_TIME / 2, -WIDEST_TURN, WIDEST_TURN)
    travel = -math.cos(math.pi * phase) if in_air else math.cos(math.pi * phase)
    lift = LIFT * math.sin(math.pi * phase) if in_air else 0.0
    # Legs cannot cross or turn inward, so a side step or a turn opens first and then closes.
    spread = SIDE_SIGN[side] * aside * travel + abs(aside)
    return ahead * travel, lift, spread, SIDE_SIGN[side] * turn * travel + abs(turn)


@compiled
def limb_offsets(plain: tuple[float, ...], moves: Moves) -> tuple[float, ...]:
    """How far the joints should be from `NEUTRAL`. The factors are the range of each move."""
    reach, bend = plain[0] + 1.0 * moves.reach, plain[1] + 1.4 * moves.bend
    spread, twist = plain[2] + 0.5 * moves.spread, max(plain[3] + 0.7 * moves.twist, 0.0)
    return (
        -math.sqrt(2) * twist,  # This axis is slanted, so the hip's pitch must make up for it.
        spread,
        twist - reach - bend / 2,
        bend,
        reach - bend / 2 + 1.0 * moves.foot_pitch,
        0.5 * moves.foot_roll - spread,
        1.0 * moves.toe,
        1.5 * moves.arm,
    )


@compiled
def move_limb(body: Body, side: int, offsets: tuple[float, ...], angles: Floats) -> None:
    """Move `angles` no farther than the motors can, so that they say where the joints will be."""
    for index in range(LIMB_JOINTS):
        joint = LIMBS[side, index]
        link = body.links[joint + 1]
        goal = sign_of(side, joint) * (NEUTRAL[index] + offsets[index])
        most = link.top_speed * CYCLE
        angle = angles[joint] + clamp(FOLLOWING * (goal - angles[joint]), -most, most)
        angles[joint] = clamp(angle, link.lowest_angle, link.highest_angle)


@compiled
def sign_of(side: int, joint: int) -> float:
    """The factor between a left joint's angle and this side's."""
    return MIRROR_SIGN[joint] if side else 1.0
