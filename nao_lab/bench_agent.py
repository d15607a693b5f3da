"""How fast any team's agent walks, and how far it kicks, on our server and on the real one.

The agent must be one that goes to the ball and kicks it towards the goal when it is alone.
"""

import contextlib
import math
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence

from nao_bridge.monitor import Monitor, Torso
from nao_lab.figures import Figure, figure
from nao_lab.servers import HOST, START_SECONDS, RunningServer, embedded_server, real_server
from nao_model.errors import UserError
from nao_model.field import BALL_RADIUS
from nao_model.game import PlayMode
from nao_sim.server import ServerOptions

WALK_START, WALK_TIMED = -12.0, (-10.0, -3.0)  # x, on the way to the ball on the centre spot
KICK_SPOT, KICK_START = -2.0, -3.0  # x of the ball, and of the robot
SHORTEST_KICK = 1.5  # m. Anything less counts as a stumble into the ball.
ROLLING_SECONDS, MOST_SECONDS = 5.0, 30.0

_DROP_HEIGHT = 0.4
_UPRIGHT = math.cos(math.radians(45))


def bench_agent(
    command: Sequence[str], real: str, walks: int = 5, kicks: int = 30
) -> dict[str, Figure]:
    """`command` starts one agent. In it, `{agent_port}` and `{monitor_port}` are filled in."""
    with real_server(real) as server:
        baseline = _measure(server, command, walks, kicks)
    with embedded_server(ServerOptions(sync=True, real_time=False)) as server:
        result = _measure(server, command, walks, kicks)
    return {
        name: result[name] | {"baseline": on_real["mean"], "real": on_real}
        for name, on_real in baseline.items()
    }


def _measure(
    server: RunningServer, command: Sequence[str], walks: int, kicks: int
) -> dict[str, Figure]:
    with _agent(command, server), Monitor(HOST, server.monitor_port) as monitor:
        deadline = time.monotonic() + START_SECONDS
        while not monitor.read().robots:
            if time.monotonic() > deadline:
                raise UserError(f"{command[0]} put no player on the field in {START_SECONDS:g} s")
        for _ in range(50):  # It beams, and finds its feet.
            monitor.read()
        speeds = [speed for _ in range(walks) for speed in _walk(monitor)]
        distances = [_kick(monitor) for _ in range(kicks)]
    distances = [distance for distance in distances if distance > SHORTEST_KICK]
    if not (speeds and distances):
        raise UserError(f"{command[0]} did not both walk to the ball and kick it")
    return {"speed": figure(speeds, "m/s"), "kick": figure(distances, "m")}


@contextlib.contextmanager
def _agent(command: Sequence[str], server: RunningServer) -> Iterator[None]:
    words = [word.format_map(server._asdict()) for word in command]
    try:
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL)
    except OSError as error:
        raise UserError(f"cannot run {command[0]}: {error.strerror}") from None
    with process:
        try:
            yield
        finally:
            process.terminate()


def _walk(monitor: Monitor) -> list[float]:
    """The speed over each metre of the way on which the robot did not fall."""

    def torso() -> Torso:
        return next(iter(monitor.view.robots.values()))

    _set_up(monitor, WALK_START, 0.0)
    _wait(monitor, lambda: torso().position[0] > WALK_TIMED[0])
    speeds = []
    while torso().position[0] < WALK_TIMED[1] and monitor.view.game_time < MOST_SECONDS:
        start, start_time, upright = torso().position[:2], monitor.view.game_time, True
        while math.dist(start, torso().position[:2]) < 1 and monitor.view.game_time < MOST_SECONDS:
            _wait(monitor, lambda: True)
            upright = upright and torso().up[2] > _UPRIGHT
        if upright:
            seconds = monitor.view.game_time - start_time
            speeds.append(math.dist(start, torso().position[:2]) / seconds)
    return speeds


def _kick(monitor: Monitor) -> float:
    def travel() -> float:
        return math.dist(monitor.view.ball[:2], (KICK_SPOT, 0.0))

    _set_up(monitor, KICK_START, KICK_SPOT)
    _wait(monitor, lambda: travel() > SHORTEST_KICK / 2)
    _place_robot(monitor, WALK_START)  # out of reach of the rolling ball
    _wait(monitor, lambda: False, ROLLING_SECONDS)
    return travel()


def _set_up(monitor: Monitor, robot_x: float, ball_x: float) -> None:
    monitor.set_play_mode(PlayMode.PLAY_ON)
    _wait(monitor, lambda: monitor.view.game_time > 0.5)
    _place_robot(monitor, robot_x)
    monitor.place_ball((ball_x, 0.0, BALL_RADIUS))
    monitor.send("(time 0)")
    before = monitor.view.game_time
    _wait(monitor, lambda: monitor.view.game_time < before)


def _place_robot(monitor: Monitor, x: float) -> None:
    for side, number in monitor.view.robots:
        monitor.place_robot(side, number, (x, 0.0, _DROP_HEIGHT), heading=0.0)


def _wait(monitor: Monitor, done: Callable[[], bool], seconds: float = MOST_SECONDS) -> bool:
    end = monitor.view.game_time + seconds
    while monitor.read().game_time < end:
        if not monitor.view.robots:
            raise UserError("the agent has left the field")
        if done():
            return True
    return False
