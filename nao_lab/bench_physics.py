"""The CPU time of the physics alone: marching robots, and a pile-up."""

import math
import time
from typing import NamedTuple

import numpy as np

from nao_model.bodies import BODY_TYPES, make_body
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import NO_ROTATION, from_euler
from nao_model.joints import (
    ANKLE_PITCH,
    ARM,
    HIP_PITCH,
    JOINTS,
    KNEE_PITCH,
    LEFT,
    LEG,
    RIGHT,
    SHOULDER_PITCH,
)
from nao_model.records import Floats, copy_of
from nao_sim.physics.state import (
    MOST_ROBOTS,
    Physics,
    add_robot,
    command_joint,
    reset_physics,
    teleport_robot,
)
from nao_sim.physics.step import step_physics

_MARCH_STEPS = 500
_PILE_STEPS = 150
_STRIDE_STEPS = 16
_REPEATS = 5


class PhysicsSpeed(NamedTuple):
    """CPU seconds."""

    per_marching_robot_step: dict[int, float]  # by the number of robots
    mean_pile_up_step: float
    worst_pile_up_step: float


def bench_physics(seed: int = 0) -> PhysicsSpeed:
    """Each figure is the fastest of a few identical runs, as other processes only add time."""
    march = march_targets(_MARCH_STEPS)
    marching = {}
    for robots in (1, 11, 22):
        start = rank_of(robots)
        seconds = min(_timed(copy_of(start), march) for _ in range(_REPEATS))
        marching[robots] = seconds / robots / len(march)
    flailing, pile_up = flailing_targets(_PILE_STEPS, seed), []
    for _ in range(_REPEATS):
        physics = pile_of(10, seed)
        pile_up.append([_timed(physics, flailing[step : step + 1]) for step in range(_PILE_STEPS)])
    steps = np.min(pile_up, axis=0)
    return PhysicsSpeed(marching, float(steps.mean()), float(steps.max()))


def rank_of(robots: int) -> Physics:
    """Robots of all types side by side, a metre apart."""
    physics = _field_with(robots)
    for slot in range(robots):
        teleport_robot(physics.robots[slot], (-5.0, slot - 10.0, 0.44), NO_ROTATION)
    return physics


def pile_of(robots: int, seed: int) -> Physics:
    """Robots that lie across each other and the ball, and already overlap."""
    physics, chance = _field_with(robots), np.random.default_rng(seed)
    for slot in range(robots):
        x, y = chance.uniform(-0.15, 0.15, 2)
        lying = from_euler(0.0, math.pi / 2, chance.uniform(0, math.tau))
        teleport_robot(physics.robots[slot], (x, y, 0.15 + 0.1 * slot), lying)
    return physics


def march_targets(steps: int) -> Floats:
    """Joint angles by step, for stepping on the spot."""
    targets, step = np.zeros((steps, JOINTS)), np.arange(steps)
    for side, sign in ((LEFT, 1), (RIGHT, -1)):
        lift = np.maximum(sign * np.sin(math.tau * step / _STRIDE_STEPS), 0) * (step > 30)
        bend = np.minimum(step / 30, 1) * 0.45 + 0.2 * lift
        targets[:, LEG[side] + HIP_PITCH] = targets[:, LEG[side] + ANKLE_PITCH] = -bend
        targets[:, LEG[side] + KNEE_PITCH] = 2 * bend
        targets[:, ARM[side] + SHOULDER_PITCH] = 1.4
    return targets


def flailing_targets(steps: int, seed: int) -> Floats:
    """Joint angles by step, drawn anew from each joint's whole range about three times a second."""
    limits = [(link.lowest_angle, link.highest_angle) for link in make_body(4).links[1:]]
    lowest, highest = np.transpose(limits)
    poses = np.random.default_rng(seed).uniform(lowest, highest, (steps, JOINTS))
    return poses[np.arange(steps) // _STRIDE_STEPS]


@compiled
def follow(physics: Physics, targets: Floats) -> int:
    """Drive every robot through the same joint angles. Returns the solver's passes."""
    passes = 0
    for step in range(len(targets)):
        for slot in range(MOST_ROBOTS):
            robot = physics.robots[slot]
            for joint in range(JOINTS if robot.present else 0):
                error = targets[step, joint] - robot.joint_angles[joint]
                command_joint(robot, joint, 0.5 * error / CYCLE, False)
        passes += step_physics(physics)
    return passes


def _field_with(robots: int) -> Physics:
    physics = Physics.new()
    reset_physics(physics)
    for slot in range(robots):
        add_robot(physics, make_body(slot % BODY_TYPES))
    return physics


def _timed(physics: Physics, targets: Floats) -> float:
    start = time.process_time()
    follow(physics, targets)
    return time.process_time() - start
