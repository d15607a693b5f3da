"""A task says which parameters to search, and scores one trial with them."""

import runpy
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np

from nao_lab.practice import Practice
from nao_model.errors import UserError

Score: TypeAlias = Callable[[Practice, np.random.Generator], float]


@dataclass(frozen=True)
class Task:
    """See `task`."""

    score: Score
    searches: tuple[str, ...]
    trials: int = 2
    population: int = 32
    generations: int = 150
    without: tuple[str, ...] = ("behavior",)
    copies: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    measure: Callable[[Practice], Mapping[str, float]] | None = None


def task(*searches: str, **options: object) -> Callable[[Score], Task]:
    """Make a task of a function that plays one trial and returns its score, the higher the better.

    `searches` are patterns of parameter names, such as "walk.sprint.*"; one that starts with "!"
    takes names away again. The options are:

    - `trials` per candidate, candidates per generation (`population`), and `generations`;
    - `without`: parts of the player that the task does not need (see `player.LeftOut`);
    - `copies`: groups that take the same values as a searched one, as {group: (others, ...)};
    - `measure`: finds parameters that describe the result, such as how far a kick goes.
    """
    return lambda score: Task(score, searches, **options)  # type: ignore[arg-type]


def task_in_file(path: Path) -> Task:
    """The one task that a user's Python file defines."""
    if not path.is_file():
        raise UserError(f"cannot read {path}: no such file")
    tasks = [
        value
        for value in runpy.run_path(str(path)).values()
        if isinstance(value, Task) and value.score.__module__ == "<run_path>"
    ]
    if len(tasks) != 1:
        raise UserError(f"{path} must define one function with @task, but it has {len(tasks)}")
    return tasks[0]
