"""A game over TCP, on the embedded server or on rcssserver3d, between teams of any make."""

import contextlib
import math
import os
import select
import sys
import tempfile
import time
from collections.abc import Sequence
from typing import Any, Self

from nao_bridge.monitor import Monitor, View
from nao_lab.other_teams import filled_in, start_team
from nao_lab.servers import HOST, RunningServer, embedded_server, real_server
from nao_lab.tournament.fixtures import Fixture
from nao_lab.tournament.tally import Sample, Tally
from nao_model.errors import UserError
from nao_model.game import PlayMode, Side
from nao_sim.server import ServerOptions

HALF = 300.0  # s. The real server has no option for it, so a shorter half starts late.
LINE_UP_FRAMES = 100  # before each half
JOINING_LIMIT = 300.0  # s, which is enough to compile
RECOVERY_LIMIT = 10.0  # s for the server to go on, once a hung team is gone


class Team:
    """An entrant's processes."""

    def __init__(self, fixture: Fixture, side: Side, server: RunningServer) -> None:
        self.name, self.side = fixture.entrants[side].name, side
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = start_team(_command(fixture, side, server), self._errors)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._process.wait()
        self._errors.close()

    def kill(self) -> None:
        self._process.kill()

    def players(self, view: View) -> int:
        return sum(side == self.side for side, _ in view.robots)

    def check_start_script(self) -> None:
        if status := self._process.poll():
            raise self.failure(f"crashed with exit status {status}")

    def failure(self, what: str) -> UserError:
        size = os.fstat(self._errors.fileno()).st_size
        end = os.pread(self._errors.fileno(), 300, max(size - 300, 0)).decode(errors="replace")
        last_words = "".join(f": {line!r}" for line in end.strip().splitlines()[-1:])
        return UserError(f"{self.name} {what}{last_words}")


def play_on_a_server(fixture: Fixture, patience: float) -> dict[str, Any]:
    """`patience` is the seconds for which a team may hold the game up."""
    options = ServerOptions(sync=True, real_time=False, patience=math.inf, seed=fixture.seed)
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(
            real_server(fixture.server) if fixture.server else embedded_server(options)
        )
        monitor = stack.enter_context(Monitor(HOST, server.monitor_port, patience))
        teams: list[Team] = []
        for side in Side:  # The first to come plays left.
            teams.append(stack.enter_context(Team(fixture, side, server)))
            _wait_for(teams, fixture.players, monitor, patience)
        return _referee(fixture, teams, monitor, patience)


def _command(fixture: Fixture, side: Side, server: RunningServer) -> list[str]:
    entrant = fixture.entrants[side]
    if not entrant.command:
        # Long waits, so that a busy machine or a slow opponent does not change how we play.
        words = [sys.executable, "-m", "nao_bringup", "team", f"--name={entrant.name}"]
        words += [f"--port={server.agent_port}", f"--players={fixture.players}"]
        words += [f"--seed={(2 * fixture.seed + side) % 2**32}"]
        words += [f"--set=bridge.patience={JOINING_LIMIT}", "--set=bridge.deadline=60"]
        return words + ([f"--params={entrant.file}"] if entrant.file else [])
    ports = {"agent_port": server.agent_port, "monitor_port": server.monitor_port}
    return filled_in(entrant.command, players=fixture.players, team=entrant.name, **ports)


def _wait_for(teams: Sequence[Team], players: int, monitor: Monitor, patience: float) -> None:
    newcomer, give_up_at = teams[-1], time.monotonic() + JOINING_LIMIT
    heard_at = time.monotonic()
    while (joined := newcomer.players(monitor.catch_up())) < players:
        newcomer.check_start_script()
        if time.monotonic() > give_up_at:
            raise newcomer.failure(f"brought {joined} of {players} players in {JOINING_LIMIT:g} s")
        if _has_news(monitor, 0.1):
            heard_at = time.monotonic()
        elif time.monotonic() > heard_at + patience:
            raise _who_hangs(teams, monitor)


def _referee(
    fixture: Fixture, teams: Sequence[Team], monitor: Monitor, patience: float
) -> dict[str, Any]:
    tally, view, waited = Tally(), monitor.view, 0
    while view.play_mode != PlayMode.GAME_OVER:
        if not (monitor.has_frame or _has_news(monitor, patience)):
            raise _who_hangs(teams, monitor)
        monitor.read()
        for team in teams:
            if (count := team.players(view)) != fixture.players:
                raise team.failure(f"crashed: {count} of {fixture.players} players are playing")
        waited = waited + 1 if view.play_mode == PlayMode.BEFORE_KICK_OFF else 0
        if waited == LINE_UP_FRAMES:
            monitor.send(f"(time {view.half * HALF - fixture.seconds / 2})")
            monitor.kick_off(Side(view.half - 1))
        if tally.note_mode(view.game_time, view.play_mode):
            torsos = {player: torso.position for player, torso in view.robots.items()}
            tally.add(Sample(view.game_time, view.play_mode, view.ball, torsos))
    return tally.result(view.score, [(foul.side, foul.kind) for foul in view.fouls])


def _who_hangs(teams: Sequence[Team], monitor: Monitor) -> UserError:
    """No server tells whom it waits for. So take teams away, until it goes on."""
    for team in teams:
        team.kill()
        until = time.monotonic() + RECOVERY_LIMIT
        frames = monitor.view.frames + 5  # One or two may only show that the team has left.
        while monitor.catch_up().frames < frames and time.monotonic() < until:
            _has_news(monitor, 0.1)
        if monitor.view.frames >= frames:
            return team.failure("hung")
    return UserError("the server hung")


def _has_news(monitor: Monitor, seconds: float) -> bool:
    return bool(select.select([monitor], [], [], seconds)[0])
