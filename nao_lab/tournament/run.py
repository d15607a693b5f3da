"""One run of `nao tournament`, from its options to its files."""

import contextlib
import shutil
import sys
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from nao_lab.outputs import check_outputs
from nao_lab.ray_cluster import check_cluster
from nao_lab.run_file import settings_for_setup
from nao_lab.tournament.fixtures import Entrant, Fixture, read_entrant, round_robin
from nao_lab.tournament.games import Game, play_here, play_on_ray
from nao_lab.tournament.results import Results
from nao_lab.tournament.standings import plot, summarize
from nao_model.errors import UserError


@dataclass(frozen=True)
class Options:
    """See `nao tournament --help`."""

    entrants: Sequence[str]
    output: Path
    rounds: int
    players: int
    seconds: float
    seed: int
    server: str | None
    patience: float
    jobs: int
    ray: str | None
    resume: bool
    force: bool


class Tournament:
    """Making one checks all options. Nothing is written before `play`."""

    def __init__(self, options: Options) -> None:
        if options.output.suffix != ".jsonl":
            raise UserError(f"the output must be a .jsonl file, not {options.output}")
        self.options, self.plot = options, options.output.with_suffix(".png")
        self.entrants = [read_entrant(word, options.players) for word in options.entrants]
        self.rules = {name: getattr(options, name) for name in ("players", "seconds", "server")}
        self.fixtures = round_robin(self.entrants, options.rounds, options.seed, **self.rules)
        may_exist = options.resume or options.force
        check_outputs([options.output, self.plot], may_exist, can_resume=True)
        if options.server and not shutil.which(options.server):
            raise UserError(f"cannot run the server {options.server}: it is no executable file")
        if options.ray is not None:
            check_cluster(options.ray)

    def play(self) -> dict[str, Any]:
        """Play every game that has no result yet, and return the standings."""
        options = self.options
        setup = {"entrants": [_identity(entrant) for entrant in self.entrants]} | self.rules
        setup |= {"seed": options.seed}
        results = Results(options.output, setup, options.resume)
        unplayed = [fixture for fixture in self.fixtures if not results.has_result(fixture.key)]
        if unplayed:
            results.check_version()
        _tell(f"Games to play: {len(unplayed)} of {len(self.fixtures)}.")
        with contextlib.closing(self._games(unplayed)) as games:
            for done, game in enumerate(games, start=1):
                results.add(game)
                _tell(f"{done}/{len(unplayed)}  {describe(game)}")
        names = [entrant.name for entrant in self.entrants]
        summary = summarize(names, [results.games[fixture.key] for fixture in self.fixtures])
        plot(self.plot, summary["ranking"])
        return summary | {"output": str(options.output), "plot": str(self.plot)}

    def _games(self, fixtures: Sequence[Fixture]) -> Generator[Game, None, None]:
        if self.options.ray is not None:
            return play_on_ray(fixtures, self.options.patience, self.options.ray)
        return play_here(fixtures, self.options.patience, self.options.jobs)


def describe(game: Game) -> str:
    left, right = game["teams"]
    if "failure" in game:
        return f"{left} v {right} has no result: {game['failure']}"
    return "{} {} - {} {}".format(left, *game["score"], right)


def _tell(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def _identity(entrant: Entrant) -> Any:
    """What must stay the same for a run to resume."""
    return [entrant.name, entrant.command, settings_for_setup(entrant.settings)]
