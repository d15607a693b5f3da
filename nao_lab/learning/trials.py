"""Scoring candidates, in this process or spread over others. The result is the same."""

import contextlib
import functools
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nao_lab.learning.catalogue import find_task
from nao_lab.learning.space import Space
from nao_lab.learning.task import Task
from nao_lab.practice import Practice
from nao_model.config import Setting
from nao_model.field import CYCLE
from nao_model.records import Floats


@dataclass(frozen=True, eq=False)
class Problem:
    """All that another process needs to score a candidate."""

    task_name: str
    body_type: int
    searches: tuple[str, ...]
    settings: tuple[Setting, ...]


class Outcome(NamedTuple):
    score: float  # the mean over the trials
    seconds: float  # simulated


class Trainer:
    """Plays trials of one problem."""

    def __init__(self, problem: Problem) -> None:
        self.task: Task = find_task(problem.task_name)
        self.space = Space(problem.searches, self.task.copies)
        self.practice = Practice(problem.body_type, problem.settings, self.task.without)

    def play(self, point: Floats, seeds: Sequence[Sequence[int]]) -> Outcome:
        self.space.apply(point, self.practice.trainee)
        self.practice.cycles = 0
        scores = [self.task.score(self.practice, np.random.default_rng(seed)) for seed in seeds]
        return Outcome(float(np.mean(scores)), self.practice.cycles * CYCLE)


# Scores several candidates, all on the same seeds.
Scorer = Callable[[Sequence[Floats], Sequence[Sequence[int]]], list[Outcome]]

_trainer: Trainer  # in a worker process


@contextlib.contextmanager
def local_scorer(trainer: Trainer, jobs: int) -> Iterator[Scorer]:
    """The workers are forks, so play one trial first: they then inherit the compiled code."""
    if jobs == 1:
        yield lambda points, seeds: [trainer.play(point, seeds) for point in points]
        return
    fork = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(jobs, fork, _adopt, (trainer,)) as pool:
        yield lambda points, seeds: list(pool.map(functools.partial(_play, seeds=seeds), points))


def _adopt(trainer: Trainer) -> None:
    global _trainer
    _trainer = trainer


def _play(point: Floats, seeds: Sequence[Sequence[int]]) -> Outcome:
    return _trainer.play(point, seeds)
