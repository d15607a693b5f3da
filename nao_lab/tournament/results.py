"""The results file: a line of JSON for the set-up, then one for each game as it ends."""

import json
from pathlib import Path
from typing import Any

from nao_lab.json_lines import append_line, check_same_setup, lines_to_resume
from nao_lab.ray_cluster import version
from nao_lab.tournament.games import Game
from nao_model.errors import UserError

FORMAT = 1


class Results:
    def __init__(self, path: Path, setup: dict[str, Any], resume: bool) -> None:
        """Begin a file, or read one that was begun with the same `setup`."""
        self.path = path
        lines = lines_to_resume(path) if resume else []
        if not lines:
            lines = [{"format": FORMAT, "version": version(with_config=True), "setup": setup}]
            path.write_text(json.dumps(lines[0]) + "\n")
        try:
            if lines[0]["format"] != FORMAT:
                raise UserError(f"{path} holds the results of another version")
            check_same_setup(path, lines[0]["setup"], setup)
            self._version = lines[0]["version"]
            # A game that was played again replaces its failure.
            self.games = {(game["round"], *game["teams"]): game for game in lines[1:]}
        except (AttributeError, KeyError, TypeError):
            raise UserError(f"cannot resume: {path} holds no results of a tournament") from None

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
