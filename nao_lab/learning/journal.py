"""The record of a CMA-ES run: where it started, and then the scores of each generation."""

from pathlib import Path
from typing import Any

from nao_lab.run_file import append_line, begin_run, naming_damage, resume_run
from nao_model.errors import UserError


class Journal:
    def __init__(self, path: Path, setup: dict[str, Any], start: list[float], resume: bool) -> None:
        """Begin a journal, or read one that was begun with the same `setup`."""
        self.path = path
        lines = resume_run(path, setup) if resume else []
        header, *generations = lines or [begin_run(path, setup, start=start)]
        with naming_damage(path):
            self.start = [float(number) for number in header["start"]]
            self.scores = [[float(score) for score in each["scores"]] for each in generations]
        if len(self.start) != len(start):
            raise UserError(f"cannot resume: the task's parameters have changed since {path} began")
        if any(len(scores) != setup["population"] for scores in self.scores):
            raise UserError(f"cannot resume: {path} is damaged: a generation lacks scores")

    def add(self, scores: list[float]) -> None:
        self.scores.append(scores)
        append_line(self.path, {"scores": scores})
