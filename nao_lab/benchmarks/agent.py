"""How fast any team's agent walks, and how far it kicks, on our server and on the real one.

One kick differs from the next by far more than the servers do. So each trial is run twice from the
same start: live on one server, and then on the other from a recording of the agent's commands.

The agent must be one that goes to the ball and kicks it when it is alone.
"""

import contextlib
import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from nao_bridge.action_text import SYN
from nao_bridge.monitor import Monitor
from nao_lab.benchmarks.puppet import Puppet, agent_line
from nao_lab.figures import Figure, figure
from nao_lab.servers import HOST, embedded_server, real_server
from nao_model.errors import UserError
from nao_model.field import BALL_RADIUS, CYCLE
from nao_model.game import PlayMode
from nao_sim.server import ServerOptions

# Trials are short, as a robot that follows a recording strays from it within seconds.
BALL = (-4.0, 0.0)
WALK_GAP, RUN_UP = 8.0, 0.6  # m to the ball, and m before the timing starts
WALK_TIME, WALK_LIMIT = 2.0, 12.0  # s that are timed, and s to set off
KICK_GAP, KICK_SECONDS, ROLLING_SECONDS = 0.5, 20.0, 5.0
SHORTEST_KICK = 1.5  # m. Anything less counts as a stumble into the ball.
STRAYED = 1.0  # deg/s between the two gyros, before the kick

_DROP_HEIGHT = 0.45
_SETTLING_CYCLES = 60
_FRAME_LAG = 8  # cycles by which a monitor may learn of the kick
_NUDGE = 0.1  # m


class Stage:
    """A robot at rest, `gap` metres behind the ball, and then what becomes of the two."""

    def __init__(self, puppet: Puppet, monitor: Monitor, gap: float) -> None:
        self._puppet, self._monitor = puppet, monitor
        self.track: list[tuple[float, float, float]] = []  # the torso's game time, x and y
        self.gyro: list[list[float]] = []  # in each cycle until the ball is played
        monitor.set_play_mode(PlayMode.PLAY_ON)
        monitor.send("(time 0)")
        while not (monitor.view.robots and monitor.view.play_mode == PlayMode.PLAY_ON):
            self.step()
        if len(monitor.view.robots) > 1:
            raise UserError("the command must start one agent, not several")
        [player] = monitor.view.robots
        monitor.place_robot(*player, (BALL[0] - gap, BALL[1], _DROP_HEIGHT), heading=0.0)
        monitor.place_ball((*BALL, BALL_RADIUS))
        # Without a command, a sleeping robot would stay in the air.
        for commands in [b"(he1 0.001)"] * 10 + [b"(he1 0)"] * _SETTLING_CYCLES:
            self.step(commands)
        self.start = self.game_time
        self.gyro.clear()

    def step(self, commands: bytes = b"") -> None:
        self.percept = self._puppet.step(commands)
        view = self._monitor.catch_up()
        self.track += [(view.game_time, *torso.position[:2]) for torso in view.robots.values()]
        if self.ball_travel < _NUDGE:
            self.gyro.append(self._numbers(b"rt"))

    @property
    def game_time(self) -> float:
        return self._numbers(b"t")[0]

    @property
    def ball_travel(self) -> float:
        return math.dist(self._monitor.view.ball[:2], BALL)

    def _numbers(self, name: bytes) -> list[float]:
        return [
            float(word) for word in re.findall(rb"\(%s ([^)]*)" % name, self.percept)[0].split()
        ]


class Trial(NamedTuple):
    gap: float
    is_over: Callable[[Stage], bool]
    measure: Callable[[Stage], float]
    least: float  # A live result below this is no sample.
    tolerance: float  # Nor is a pair whose gyros differ by more.
    unit: str


class Run(NamedTuple):
    result: float
    gyro: list[list[float]]


class Pair(NamedTuple):
    ours: float
    real: float
    ours_was_live: bool
    in_step: bool


def bench_agent(command: Sequence[str], real: str, walks: int, kicks: int) -> dict[str, Figure]:
    """`command` starts one agent. It may hold {host}, {agent_port} and {monitor_port}."""
    options = ServerOptions(sync=True, real_time=False, patience=math.inf)
    rows: dict[str, Figure] = {}
    with contextlib.ExitStack() as stack:
        ours, theirs = (
            stack.enter_context(contextlib.closing(Puppet(stack.enter_context(server))))
            for server in (embedded_server(options), real_server(real))
        )
        for name, trial, count in (("speed", WALK, walks), ("kick", KICK, kicks)):
            pairs = list(_pairs(command, trial, ours, theirs, count))
            if not pairs:
                raise UserError(f"{command[0]} did not both walk to the ball and kick it")
            rows |= _figures(name, pairs, trial.unit)
    return rows


def _pairs(
    command: Sequence[str], trial: Trial, ours: Puppet, theirs: Puppet, count: int
) -> Iterator[Pair]:
    """The servers take turns to be live, since a recording suits the run that it came from."""
    for index in range(count):
        ours_is_live = index % 2 == 1
        first, second = (ours, theirs) if ours_is_live else (theirs, ours)
        live, messages = record(command, trial, first)
        if live.result > trial.least:
            again = replay(messages, trial, second)
            gaps = map(math.dist, live.gyro[:-_FRAME_LAG], again.gyro)
            on_ours, on_real = (live, again) if ours_is_live else (again, live)
            in_step = all(gap <= trial.tolerance for gap in gaps)
            yield Pair(on_ours.result, on_real.result, ours_is_live, in_step)


def record(command: Sequence[str], trial: Trial, puppet: Puppet) -> tuple[Run, list[bytes]]:
    """A live run, and the agent's messages: `scene`, `init`, and then one for each cycle."""
    with agent_line(command, puppet.server.monitor_port) as agent:

        def hear(word: bytes) -> bytes:
            messages.append(agent.read_until(word).replace(SYN, b""))
            return messages[-1]

        messages: list[bytes] = []
        agent.send(puppet.build(hear(b"(scene")))
        welcome = puppet.join(hear(b"(init"))
        agent.drain()
        agent.send(welcome)
        agent.read_until(SYN)
        with Monitor(HOST, puppet.server.monitor_port) as monitor:
            stage = Stage(puppet, monitor, trial.gap)
            while not trial.is_over(stage):
                agent.send(stage.percept)
                stage.step(hear(SYN))
            return Run(trial.measure(stage), stage.gyro), messages


def replay(messages: list[bytes], trial: Trial, puppet: Puppet) -> Run:
    scene, init, *commands = messages
    puppet.build(scene)
    puppet.join(init)
    with Monitor(HOST, puppet.server.monitor_port) as monitor:
        stage = Stage(puppet, monitor, trial.gap)
        for each in commands:
            stage.step(each)
        return Run(trial.measure(stage), stage.gyro)


def _figures(name: str, pairs: list[Pair], unit: str) -> dict[str, Figure]:
    """The live results on each server, and then what the pairs that kept in step differ by."""
    live = {
        f"{name}_on_ours": [pair.ours for pair in pairs if pair.ours_was_live],
        f"{name}_on_real": [pair.real for pair in pairs if not pair.ours_was_live],
    }
    rows = {row: figure(samples, unit) for row, samples in live.items() if samples}
    if alike := [pair for pair in pairs if pair.in_step]:
        real = float(np.mean([pair.real for pair in alike]))
        differences = [100 * (pair.ours - pair.real) / real for pair in alike]
        rows[f"{name}_difference"] = figure(differences, "%")
    return rows


def _set_off_at(stage: Stage) -> float:
    """Agents take their own time to look round and to speed up."""
    start = (BALL[0] - WALK_GAP, BALL[1])
    recent = itertools.takewhile(lambda point: point[0] > stage.start, reversed(stage.track))
    times = [time for time, *place in recent if math.dist(place, start) > RUN_UP]
    return min(times, default=stage.start + WALK_LIMIT)


def _has_walked(stage: Stage) -> bool:
    return stage.game_time > _set_off_at(stage) + WALK_TIME + 0.2  # Frames lag behind percepts.


def _speed(stage: Stage) -> float:
    times, *axes = np.transpose(stage.track[-round((WALK_TIME + 1) / CYCLE) :])
    start = _set_off_at(stage)
    x, y = (np.interp((start, start + WALK_TIME), times, axis) for axis in axes)
    return math.hypot(x[1] - x[0], y[1] - y[0]) / WALK_TIME


def _has_kicked(stage: Stage) -> bool:
    return stage.ball_travel > SHORTEST_KICK / 2 or stage.game_time > stage.start + KICK_SECONDS


def _kick_distance(stage: Stage) -> float:
    for _ in range(round(ROLLING_SECONDS / CYCLE)):
        stage.step()
    return stage.ball_travel


WALK = Trial(WALK_GAP, _has_walked, _speed, 0.05, math.inf, "m/s")
KICK = Trial(KICK_GAP, _has_kicked, _kick_distance, SHORTEST_KICK, STRAYED, "m")
