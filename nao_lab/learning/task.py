"""A task says which parameters to search, and scores one trial with them."""

import runpy
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from nao_lab.blame import blaming
from nao_lab.player import LeftOut
from nao_lab.practice import NUMBER, Practice
from nao_model.errors import UserError

type Score = Callable[[Practice, np.random.Generator], float]


@dataclass(frozen=True)
class Task:
    """See `task`."""

    score: Score
    searches: tuple[str, ...]
    trials: int = 2
    population: int = 32
    generations: int = 150
    without: tuple[str, ...] = ("behavior",)
    number: int = NUMBER
    copies: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    measure: Callable[[Practice], Mapping[str, Any]] | None = None

    def __post_init__(self) -> None:
        for name, least in {"trials": 1, "population": 4, "generations": 0}.items():
            value = getattr(self, name)
            if not (isinstance(value, int) and value >= least):
                raise UserError(f"{name} must be a whole number from {least} up, not {value!r}")
        parts = LeftOut.dtype.names or ()
        if not set(self.without) <= set(parts):
            raise UserError(f"without must be a tuple of {', '.join(parts)}, not {self.without!r}")
        if not (self.searches and all(isinstance(each, str) for each in self.searches)):
            raise UserError('a task needs names of parameters, as in @task("walk.sprint.*")')


def task(*searches: str, **options: object) -> Callable[[Score], Task]:
    """Make a task of a function that plays one trial and returns its score, the higher the better.

    `searches` are patterns of parameter names, such as "walk.sprint.*"; one that starts with "!"
    takes names away again. The options are:

    - `trials` per candidate, candidates per generation (`population`), and `generations`;
    - `without`: parts of the player that the task does not need (see `player.LeftOut`);
    - `number`: the player's shirt, which makes it the goalie if it is 1;
    - `copies`: groups that take the same values as a searched one, as {group: (others, ...)};
    - `measure`: finds parameters that describe the result, such as how far a kick goes.
    """
    return lambda score: Task(score, searches, **options)  # type: ignore[arg-type]


def task_in_file(path: Path) -> Task:
    """The one task that a user's Python file defines."""
    if not path.is_file():
        raise UserError(f"cannot read {path}: no such file")
    with blaming(str(path)):
        defined = runpy.run_path(str(path))
    tasks = [
        value
        for value in defined.values()
        if isinstance(value, Task) and value.score.__module__ == "<run_path>"
    ]
    if len(tasks) != 1:
        raise UserError(f"{path} must have one function with @task(...), but it has {len(tasks)}")
    return tasks[0]
