"""Play a recording of rcssserver3d on our physics. See traces/README.md."""

import gzip
import json
import math
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nao_bridge.wire import FOOT_PERCEPTORS, JOINT_EFFECTORS, JOINT_PERCEPTORS, JOINT_SIGNS
from nao_model.bodies import TORSO, make_body
from nao_model.geometry import Z_AXIS, about
from nao_sim.physics.state import (
    Physics,
    add_robot,
    command_joint,
    place_ball,
    reset_physics,
    teleport_robot,
)
from nao_sim.physics.step import step_physics

TRACES = Path(__file__).parent / "traces"


class Errors(NamedTuple):
    """Ours against the recording: by cycle, and at the end."""

    joint: np.ndarray  # degrees, the worst joint
    gyro: np.ndarray  # degrees per second
    acceleration: np.ndarray
    force: np.ndarray  # newtons, the worst sole
    torso: float
    ball: float


def load(name):
    return json.loads(gzip.decompress((TRACES / f"{name}.json.gz").read_bytes()))


def numbers(pattern, text):
    return tuple(map(float, re.search(pattern + r" ([^)]*)", text)[1].split()))


def send(robot, message):
    for name, value in re.findall(r"\((\w+) ([^)]*)\)", message):
        joint = JOINT_EFFECTORS.index(name)
        command_joint(robot, joint, JOINT_SIGNS[joint] * float(value), False)


def run(physics, message, cycles):
    for _ in range(cycles):
        send(physics.robots[0], message)
        step_physics(physics)


def train(physics, line):
    if line.startswith("(agent"):
        x, y, z, angle = numbers(r"\(move", line)
        teleport_robot(physics.robots[0], (x, y, z), about(Z_AXIS, math.radians(angle + 90)))
    elif line.startswith("(ball"):
        place_ball(physics, numbers(r"\(pos", line), numbers(r"\(vel", line))


def miss(ours, theirs):
    """Their axes have x right and y forward."""
    return math.dist((-ours[1], ours[0], ours[2]), theirs)


def compare(robot, percept):
    angles = np.degrees(robot.joint_angles) * JOINT_SIGNS
    joints = re.findall(r"\(HJ \(n (\w+)\) \(ax ([^)]*)", percept)
    forces = [
        miss(sole.force, numbers(rf"\(n {name}\) \(c [^)]*\) \(f", percept))
        if f"(n {name})" in percept
        else math.hypot(*sole.force)
        for name, sole in zip(FOOT_PERCEPTORS, robot.soles, strict=True)
    ]
    return (
        max(abs(angles[JOINT_PERCEPTORS.index(name)] - float(angle)) for name, angle in joints),
        miss(np.degrees(robot.gyro), numbers(r"\(rt", percept)),
        miss(robot.acceleration, numbers(r"\(a", percept)),
        max(forces),
    )


def replay(trace):
    physics = Physics.new()
    reset_physics(physics)
    robot = physics.robots[add_robot(physics, make_body(trace["body_type"]))]
    teleport_robot(robot, (-14.2, 9.2, 0.4), about(Z_AXIS, 0.0))
    for line in ["", *trace["setup"]]:
        train(physics, line)
        run(physics, "(he1 0.001)", 10)
    run(physics, "(he1 0)", 150)
    errors = []
    for message, percept in zip(trace["commands"], trace["percepts"], strict=True):
        errors.append(compare(robot, percept))
        run(physics, message, 1)
    run(physics, "".join(f"({name} 0)" for name in JOINT_EFFECTORS), 310)
    torso = math.dist(robot.links[TORSO].position, trace["end"]["torso"])
    return Errors(
        *np.transpose(errors), torso, math.dist(physics.ball.position, trace["end"]["ball"])
    )
