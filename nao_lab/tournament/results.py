"""The results file: a line of JSON for the set-up, then one for each game as it ends."""

from pathlib import Path
from typing import Any

from nao_lab.ray_cluster import version
from nao_lab.run_file import append_line, begin_run, naming_damage, resume_run
from nao_lab.tournament.games import Game
from nao_model.errors import UserError


class Results:
    def __init__(self, path: Path, setup: dict[str, Any], resume: bool) -> None:
        """Begin a file, or read one that was begun with the same `setup`."""
        self.path = path
        lines = resume_run(path, setup) if resume else []
        header, *games = lines or [begin_run(path, setup, version=version(with_config=True))]
        with naming_damage(path):
            self._version = header["version"]
            # A game that was played again replaces its failure.
            self.games = {(game["round"], *game["teams"]): game for game in games}

    def check_version(self) -> None:
        """Any version may read the results, but only the same one may add to them."""
        if self._version != version(with_config=True):
            raise UserError(
                f"cannot resume: the code or config/ has changed since {self.path} began"
            )

    def has_result(self, key: tuple[int, str, str]) -> bool:
        return "score" in self.games.get(key, {})

    def add(self, game: Game) -> None:
        self.games[game["round"], *game["teams"]] = game
        append_line(self.path, game)
