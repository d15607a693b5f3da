"""Playing many games at once, on this machine or on a Ray cluster. They come as they end."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Sequence
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from nao_lab.ray_cluster import RETRIES, check_version, connected, version
from nao_lab.tournament.direct_game import play_directly
from nao_lab.tournament.fixtures import Fixture
from nao_lab.tournament.server_game import play_on_a_server
from nao_model.errors import UserError
from nao_model.lifetime import end_with_parent

type Game = dict[str, Any]  # one line of the results file


def play(fixture: Fixture, patience: float) -> Game:
    try:
        result = (
            play_directly(fixture) if fixture.is_direct else play_on_a_server(fixture, patience)
        )
    except UserError as error:
        result = {"failure": str(error)}
    return _game(fixture, result)


def play_here(
    fixtures: Sequence[Fixture], patience: float, jobs: int
) -> Generator[Game, None, None]:
    """A process for each game, so that a crash costs only that game."""
    fork, waiting = multiprocessing.get_context("fork"), list(fixtures)
    running: dict[Any, tuple[BaseProcess, Fixture]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < jobs:
                fixture, (reader, writer) = waiting.pop(0), fork.Pipe(duplex=False)
                process = fork.Process(target=_work, args=(fixture, patience, writer, os.getpid()))
                process.start()
                writer.close()
                running[reader] = process, fixture
            for ready in wait(list(running)):
                yield _collect(ready, *running.pop(ready))
    finally:
        for each, _ in running.values():
            each.terminate()
        for each, _ in running.values():
            each.join()


def play_on_ray(
    fixtures: Sequence[Fixture], patience: float, address: str
) -> Generator[Game, None, None]:
    with connected(address) as ray:
        remote, ours = ray.remote(max_retries=RETRIES)(_play_if_same), version(with_config=True)
        running = [remote.remote(fixture, patience, ours) for fixture in fixtures]
        while running:
            [done], running = ray.wait(running)
            yield ray.get(done)


def _play_if_same(fixture: Fixture, patience: float, wanted: str) -> Game:
    check_version(wanted, with_config=True)
    return play(fixture, patience)


def _work(fixture: Fixture, patience: float, writer: Connection, parent: int) -> None:
    # However the tournament ends, this process gets to end the server and the teams.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, _leave)
    end_with_parent(parent, by=signal.SIGTERM)
    writer.send(play(fixture, patience))


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    sys.exit(1)


def _collect(reader: Any, process: BaseProcess, fixture: Fixture) -> Game:
    with reader:
        try:
            return reader.recv()
        except EOFError:
            return _game(fixture, {"failure": "the process that ran the game died"})
        finally:
            process.join()


def _game(fixture: Fixture, result: dict[str, Any]) -> Game:
    teams = [entrant.name for entrant in fixture.entrants]
    return {"round": fixture.round, "teams": teams, "seed": fixture.seed} | result
