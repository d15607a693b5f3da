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
STOP, STOPPED_CYCLES = "".join(f"({name} 0)" for name in JOINT_EFFECTORS), 300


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


def players_of(trace):
    return [trace, trace["opponent"]] if "opponent" in trace else [trace]


def prelude(trace):
    """Trainer lines, each with a message that every robot then sends for some cycles."""
    return [(line, "(he1 0.001)", 10) for line in ["", *trace["setup"]]] + [("", "(he1 0)", 150)]


def run(physics, messages):
    for robot, message in zip(physics.robots, messages, strict=False):
        send(robot, message)
    step_physics(physics)


def train(physics, line):
    if line.startswith("(agent"):
        x, y, z, angle = numbers(r"\(move", line)
        robot = physics.robots[int("(team Right)" in line)]
        teleport_robot(robot, (x, y, z), about(Z_AXIS, math.radians(angle + 90)))
    elif line.startswith("(ball"):
        place_ball(physics, numbers(r"\(pos", line), numbers(r"\(vel", line))


def set_up(trace):
    """Our physics, just before the first command."""
    physics, players = Physics.new(), players_of(trace)
    reset_physics(physics)
    for side, player in enumerate(players):
        robot = physics.robots[add_robot(physics, make_body(player["body_type"]))]
        teleport_robot(robot, (28.4 * side - 14.2, 9.2, 0.4), about(Z_AXIS, side * math.pi))
    for line, message, cycles in prelude(trace):
        train(physics, line)
        for _ in range(cycles):
            run(physics, [message] * len(players))
    return physics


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
    physics, players, errors = set_up(trace), players_of(trace), []
    robots = list(zip(physics.robots, players, strict=False))
    for cycle in range(len(trace["commands"])):
        misses = [compare(robot, player["percepts"][cycle]) for robot, player in robots]
        errors.append(np.max(misses, axis=0))
        run(physics, [player["commands"][cycle] for player in players])
    run(physics, [STOP] * len(players))
    for _ in range(STOPPED_CYCLES):
        step_physics(physics)
    torsos = [
        math.dist(robot.links[TORSO].position, each["end"]["torso"]) for robot, each in robots
    ]
    ball = math.dist(physics.ball.position, trace["end"]["ball"])
    return Errors(*np.transpose(errors), max(torsos), ball)
