"""The CPU time of the physics alone: marching robots, and a pile-up."""

import math
import time

import numpy as np

from nao_lab.figures import Figure, figure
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
from nao_model.records import Floats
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


def bench_physics(trials: int, seed: int) -> dict[str, Figure]:
    """Rows for `nao bench sim`. The times include the commands to the joints."""
    march, rows = march_targets(_MARCH_STEPS), {}
    follow(rank_of(1), march[:1])  # compiles
    for robots in (1, 11, 22):
        seconds = [_timed(rank_of(robots), march) for _ in range(trials)]
        costs = [1e6 * each / robots / len(march) for each in seconds]
        rows[f"physics_{robots}"] = figure(costs, "µs per marching robot and step")
    piles = [_pile_up(seed + trial) for trial in range(trials)]
    rows["pile_up"] = figure([sum(steps) / len(steps) for steps in piles], "ms per step")
    rows["pile_up_worst"] = figure([max(steps) for steps in piles], "ms, the slowest step")
    return rows


def _pile_up(seed: int) -> list[float]:
    physics, flailing = pile_of(10, seed), flailing_targets(_PILE_STEPS, seed)
    return [1e3 * _timed(physics, flailing[step : step + 1]) for step in range(_PILE_STEPS)]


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
