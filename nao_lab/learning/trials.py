"""Scoring candidates, in this process or spread over others. The result is the same."""

import contextlib
import math
import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nao_lab.blame import blaming
from nao_lab.learning.catalogue import find_task
from nao_lab.learning.space import Space
from nao_lab.learning.task import Task
from nao_lab.practice import Practice
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.field import CYCLE
from nao_model.lifetime import end_with_parent
from nao_model.records import Floats

# With the learned engine these would have next to no effect.
FOR_PENDULUM = ("walk.go_to_target.", "walk.sprint", "walk.positioning", "behavior.dribble.")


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
        self.problem = problem
        self.task: Task = find_task(problem.task_name)
        self._file = str(Path(problem.task_name))
        self.space = Space(problem.searches, self.task.copies)
        self.needs_pendulum = any(name.startswith(FOR_PENDULUM) for name in self.space.searched)
        engine = [Setting("/**/walk", "engine", "pendulum")] if self.needs_pendulum else []
        settings = [*problem.settings, *engine]
        self.practice = Practice(problem.body_type, settings, self.task.without, self.task.number)

    def play(self, point: Floats, seeds: Sequence[Sequence[int]]) -> Outcome:
        self.space.apply(point, self.practice.trainee)
        self.practice.cycles = 0
        scores = [self._score(np.random.default_rng(seed)) for seed in seeds]
        return Outcome(float(np.mean(scores)), self.practice.cycles * CYCLE)

    def measure(self, point: Floats) -> dict[str, float]:
        """The parameters that the task derives from a result."""
        self.space.apply(point, self.practice.trainee)
        with blaming(self._file):
            measured = self.task.measure(self.practice) if self.task.measure else {}
        return {name: np.asarray(value).tolist() for name, value in measured.items()}

    def _score(self, random: np.random.Generator) -> float:
        with blaming(self._file):
            score = self.task.score(self.practice, random)
        if not (isinstance(score, Real | np.bool_) and math.isfinite(score)):
            raise UserError(f"{self.task.score.__name__} must return a finite number, not {score}")
        return float(score)


# Scores several candidates, all on the same seeds.
Scorer = Callable[[Sequence[Floats], Sequence[Sequence[int]]], list[Outcome]]

_trainer: Trainer  # in a worker process


@contextlib.contextmanager
def local_scorer(trainer: Trainer, jobs: int) -> Iterator[Scorer]:
    """The workers are forks, so play one trial first: they then inherit the compiled code."""
    if jobs == 1:
        yield lambda points, seeds: [trainer.play(point, seeds) for point in points]
        return
    fork, others = multiprocessing.get_context("fork"), set(multiprocessing.active_children())

    def score(points: Sequence[Floats], seeds: Sequence[Sequence[int]]) -> list[Outcome]:
        futures = [pool.submit(_play, point, seeds) for point in points]
        return [future.result() for future in futures]

    with ProcessPoolExecutor(jobs, fork, _adopt, (trainer, os.getpid())) as pool:
        try:
            # Ctrl-C reaches every process in the terminal, but stays blocked in the workers.
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            pool.submit(int)  # Fork now, before a progress bar has started its thread.
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
            yield score
        except BrokenExecutor:
            raise UserError("a worker process has died; --resume goes on from here") from None
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()  # The pool would wait for the whole generation.


def _adopt(trainer: Trainer, parent: int) -> None:
    global _trainer
    _trainer = trainer
    end_with_parent(parent)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _play(point: Floats, seeds: Sequence[Sequence[int]]) -> Outcome:
    return _trainer.play(point, seeds)
