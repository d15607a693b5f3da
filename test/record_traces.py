"""Record most of traces/ on the real server, in sync mode.

RCSSSERVER3D=/path/to/rcssserver3d PYTHONPATH=. python test/record_traces.py [NAME ...]
"""

import gzip
import json
import os
import re
import socket
import sys
import time

import numpy as np
from replay import STOP, STOPPED_CYCLES, TRACES, load, players_of, prelude, run, set_up

from nao_bridge.framing import frame
from nao_bridge.monitor import Monitor
from nao_bridge.wire import JOINT_EFFECTORS, JOINT_SIGNS
from nao_lab.practice import Practice
from nao_lab.servers import HOST, real_server
from nao_model.bodies import make_body
from nao_model.field import CYCLE
from nao_model.geometry import ZERO
from nao_model.joints import ANKLE_PITCH, JOINT_NAMES, JOINTS, LEG
from nao_model.orders import Task
from nao_model.records import copy_of
from nao_sim.physics.self_collision import self_collisions

HEIGHTS = (0.385, 0.422, 0.385, 0.441, 0.385)
BALL_ASIDE = "(ball (pos -10 5 0.042)(vel 0 0 0))"
# By body type: where the ball lies, then hip, knee and ankle of both legs in three poses.
KICKS = (
    (
        (0.212, -0.048),
        (-2, 12, -19, 20, 112, 40),
        (11, 49, 14, -70, 103, 35),
        (20, 84, -17, -72, 46, -18),
    ),
    (
        (0.184, -0.04),
        (-6, 36, -44, 20, 115, 13),
        (5, 88, -53, -22, 39, 36),
        (12, 123, 40, -55, 80, -4),
    ),
    (
        (0.244, -0.05),
        (7, 6, -39, 19, 120, 40),
        (13, 75, 40, -49, 72, 3),
        (-59, 97, 24, -80, 24, -42),
    ),
    (
        (0.214, -0.046),
        (-10, 10, -26, 14, 108, -5),
        (-3, 51, 17, -60, 105, 30),
        (20, 111, 20, -80, 18, -56),
    ),
    (
        (0.28, -0.042),
        (2, 28, -36, 19, 125, 39),
        (-24, 35, -39, -69, 65, 6),
        (13, 59, -8, -45, 10, -38),
    ),
)


def pose(**degrees):
    return np.radians([degrees.get(name, 0) for name in JOINT_NAMES])


def leg(side, hip, knee, ankle):
    return {f"{side}HipPitch": hip, f"{side}KneePitch": knee, f"{side}AnklePitch": ankle}


def place(team, body_type, x, y, angle):
    return f"(agent (unum 1)(team {team})(move {x} {y} {HEIGHTS[body_type]} {angle}))"


def scene(body_type, *setup):
    return {"body_type": body_type, "setup": ["(playMode PlayOn)", *setup], "commands": []}


def message_of(robot, speeds):
    named = list(zip(JOINT_EFFECTORS, speeds, strict=True))[: robot.body.joint_count]
    return "".join(f"({name} {speed:.4f})" for name, speed in named)


def steer(physics, targets):
    """The commands that take our robot through these angles. The real one gets them blindly."""
    robot, commands, collided = physics.robots[0], [], False
    for target in targets:
        speeds = JOINT_SIGNS * 0.5 * (target - robot.joint_angles) / CYCLE
        commands.append(message_of(robot, speeds))
        run(physics, commands[-1:])
        collided |= self_collisions(robot) != 0
    return commands, collided


def kick(body_type):
    """Stand on the left leg, swing the right one back, and strike at full speed."""
    (x, y), *swing = KICKS[body_type]
    ball = f"(ball (pos {x - 5:.3f} {y} 0.042)(vel 0 0 0))"
    trace = scene(body_type, place("Left", body_type, -5, 0, -90), ball)
    lean = {"LHipRoll": -15, "LAnkleRoll": 15, "RHipRoll": -15, "RAnkleRoll": 15}
    lean |= {"LShoulderPitch": 80, "RShoulderPitch": 80, "LShoulderRoll": 20, "RShoulderRoll": -20}
    ready = pose(**lean, **leg("L", -20, 40, -20), **leg("R", -20, 40, -20))
    targets = [ready * min(step / 30, 1) for step in range(41)]
    for angles, cycles in zip(swing, (15, 4, 20), strict=True):
        targets += [pose(**lean, **leg("L", *angles[:3]), **leg("R", *angles[3:]))] * cycles
    return trace | {"commands": steer(set_up(trace), targets)[0]}


def tumble(body_type):
    """Throw the limbs about at full speed, into the joints' stops, standing and then fallen."""
    trace = scene(body_type, place("Left", body_type, -5, 0, -90), BALL_ASIDE)
    limits = [(link.lowest_angle, link.highest_angle) for link in make_body(4).links[1:]]
    (lowest, highest), physics = np.transpose(limits), set_up(trace)
    chance = np.random.default_rng(body_type)
    while len(trace["commands"]) < 150:
        target, trial = chance.uniform(lowest - 0.2, highest + 0.2, JOINTS), copy_of(physics)
        commands, collided = steer(trial, [target] * 15)
        if not collided:  # The referee would freeze the limbs.
            physics, trace["commands"] = trial, trace["commands"] + commands
    return trace


def meeting(motion, body_type, other_motion, other_type, gap):
    """Two robots face each other, and each repeats one of the other recordings."""
    left, right = (
        place("Left", body_type, -5, 0, -90),
        place("Right", other_type, gap - 5, 0.03, 99),
    )
    opponent = {"body_type": other_type, "commands": commands_of(other_motion, other_type)}
    trace = scene(body_type, left, right, BALL_ASIDE)
    return trace | {"commands": commands_of(motion, body_type), "opponent": opponent}


def post(body_type):
    """Fall against the side of a goal."""
    trace = scene(body_type, place("Left", body_type, 14.7, 1.02, -80), BALL_ASIDE)
    return trace | {"commands": commands_of("fall", body_type)}


def play(body_type, speed, lean):
    """What our player commands here, if its ankles are driven at `lean` rad/s at first."""
    trace = scene(body_type, place("Left", body_type, -5, 0, -90), BALL_ASIDE)
    practice = Practice(body_type, without=("behavior", "vision"))
    practice.start(0, ZERO)
    practice.world.physics.robots[0] = set_up(trace).robots[0]
    action = practice.world.agents[0].under_way
    for cycle in range(250):
        if lean and 20 <= cycle < 45:
            action.joint_speeds[np.add(LEG, ANKLE_PITCH)] = lean
        practice.order(Task.VELOCITY, speed, 0.0, 0.0)
        trace["commands"].append(message_of(practice.robot, action.joint_speeds))
        practice.run(1)
    return trace


def commands_of(motion, body_type):
    return load(f"{motion}_type{body_type}")["commands"][:180]


SCRIPTS = {
    **{f"kick_type{kind}": (kick, kind) for kind in range(5)},
    **{f"tumble_type{kind}": (tumble, kind) for kind in range(5)},
    "bump_type0": (meeting, "march", 0, "march", 2, 0.45),
    "bump_type4": (meeting, "march", 4, "sway", 1, 0.5),
    "topple_type1": (meeting, "fall", 1, "sway", 0, 0.45),
    "topple_type3": (meeting, "fall", 3, "fall", 4, 0.7),
    "post_type0": (post, 0),
    "sprint_type0": (play, 0, 3.0, 0.0),
    "rise_front_type0": (play, 0, 0.0, 1.5),
    "rise_back_type0": (play, 0, 0.0, -2.0),
}


def tell(agents, messages):
    for agent, message in zip(agents, messages, strict=True):
        agent.sendall(frame(f"{message}(syn)".encode()))


def exchange(agents, messages):
    tell(agents, messages)
    lengths = [int.from_bytes(agent.recv(4, socket.MSG_WAITALL), "big") for agent in agents]
    pairs = zip(agents, lengths, strict=True)
    return [agent.recv(length, socket.MSG_WAITALL).decode() for agent, length in pairs]


def join(agents, port, body_type):
    """The server does not wait for a new agent at first, so its first percepts are thrown away."""
    idle, team = [""] * len(agents), f"Trace{len(agents)}"
    agents.append(socket.create_connection((HOST, port)))
    tell(agents, [*idle, f"(scene rsg/agent/nao/nao_hetero.rsg {body_type})"])
    for _ in range(6):
        time.sleep(0.1)
        tell(agents, [*idle, ""])
    time.sleep(0.5)
    for agent in agents:
        agent.recv(1 << 20)
    exchange(agents, [*idle, f"(init (unum 1)(teamname {team}))"])


def record(trace, agent_port, monitor_port):
    players, agents, percepts = players_of(trace), [], []
    for player in players:
        join(agents, agent_port, player["body_type"])
    with Monitor(HOST, monitor_port) as monitor:

        def cycle(messages):
            monitor.catch_up()
            return exchange(agents, messages)

        for line, message, cycles in prelude(trace):
            monitor.send(line or "(reqfullstate)")
            for _ in range(cycles):
                cycle([message] * len(players))
        for messages in zip(*(player["commands"] for player in players), strict=True):
            percepts.append(cycle(messages))
        for _ in range(STOPPED_CYCLES):
            cycle([STOP] * len(players))
        monitor.request_full_frame()
        for _ in range(10):
            cycle([""] * len(players))
        view = monitor.catch_up()
    if view.fouls:
        sys.exit(f"the referee stepped in: {view.fouls[0]}")
    for side, player in enumerate(players):
        player["percepts"] = [re.sub(r"\(See .*?(?=\(HJ)", "", each[side]) for each in percepts]
        player["end"] = {"torso": view.robots[side, 1].position, "ball": view.ball}


if __name__ == "__main__":
    for name in sys.argv[1:] or SCRIPTS:
        script, *arguments = SCRIPTS[name]
        trace = script(*arguments)
        with real_server(os.environ["RCSSSERVER3D"]) as server:
            record(trace, server.agent_port, server.monitor_port)
        text = json.dumps(trace).encode()
        (TRACES / f"{name}.json.gz").write_bytes(gzip.compress(text, mtime=0))
