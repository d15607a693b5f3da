"""The record of a run: a line of JSON for its set-up, then one per generation.

Lines are only ever appended, so a kill at any moment costs at most the generation under way.
"""

import json
from pathlib import Path
from typing import Any

from nao_model.errors import UserError

FORMAT = 1


class Journal:
    def __init__(self, path: Path, setup: dict[str, Any], start: list[float], resume: bool) -> None:
        """Begin a journal, or read one that was begun with the same `setup`."""
        self.path, setup = path, json.loads(json.dumps(setup))  # as it will be read back
        lines = self._read() if resume else []
        if not lines:
            lines = [{"format": FORMAT, "setup": setup, "start": start}]
            path.write_text(json.dumps(lines[0]) + "\n")
        try:
            if lines[0]["format"] != FORMAT:
                raise UserError(f"{path} is not the journal of a run of this version")
            begun = {name: lines[0]["setup"][name] for name in setup}
            self.start = [float(number) for number in lines[0]["start"]]
            self.scores = [[float(score) for score in line["scores"]] for line in lines[1:]]
        except (KeyError, TypeError, ValueError):
            raise UserError(f"cannot resume: {path} is not the journal of a run") from None
        for name, value in setup.items():
            if begun[name] != value:
                raise UserError(
                    f"cannot resume: {path} was begun with {name} {begun[name]}, not {value}"
                )
        if len(self.start) != len(start):
            raise UserError(f"cannot resume: the task's parameters have changed since {path} began")
        if any(len(scores) != setup["population"] for scores in self.scores):
            raise UserError(f"cannot resume: {path} is damaged: a generation lacks scores")

    def add(self, scores: list[float]) -> None:
        self.scores.append(scores)
        with self.path.open("a") as file:
            file.write(json.dumps({"scores": scores}) + "\n")

    def _read(self) -> list[dict[str, Any]]:
        if not self.path.exists():
            raise UserError(f"cannot resume: there is no {self.path}")
        whole, newline, _ = self.path.read_bytes().rpartition(b"\n")
        try:
            lines = [json.loads(line) for line in whole.splitlines()]
        except ValueError as error:
            raise UserError(f"cannot resume: {self.path} is damaged: {error}") from None
        with self.path.open("r+b") as file:
            file.truncate(len(whole + newline))  # Drop a line that a kill cut short.
        return lines
