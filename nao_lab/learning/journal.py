"""The record of a run: a line of JSON for its set-up, then one per generation."""

import json
from pathlib import Path
from typing import Any

from nao_lab.json_lines import append_line, check_same_setup, lines_to_resume
from nao_model.errors import UserError

FORMAT = 1


class Journal:
    def __init__(self, path: Path, setup: dict[str, Any], start: list[float], resume: bool) -> None:
        """Begin a journal, or read one that was begun with the same `setup`."""
        self.path = path
        lines = lines_to_resume(path) if resume else []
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
        check_same_setup(path, begun, setup)
        if len(self.start) != len(start):
            raise UserError(f"cannot resume: the task's parameters have changed since {path} began")
        if any(len(scores) != setup["population"] for scores in self.scores):
            raise UserError(f"cannot resume: {path} is damaged: a generation lacks scores")

    def add(self, scores: list[float]) -> None:
        self.scores.append(scores)
        append_line(self.path, {"scores": scores})
