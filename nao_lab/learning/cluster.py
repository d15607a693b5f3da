"""`--ray`: the same trials on a Ray cluster.

A candidate's score depends only on the `Job`, the point and the seeds. So it does not matter which
node plays it, and Ray may play it again elsewhere when a node dies.
"""

import contextlib
import dataclasses
import functools
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from nao_lab.learning.trials import Outcome, Problem, Scorer, Trainer
from nao_lab.ray_cluster import RETRIES, check_version, connected, version
from nao_model.blending import numbers_of
from nao_model.records import Floats


@dataclasses.dataclass(frozen=True)
class Job:
    """What a node needs. It has the code, but neither the user's files nor the same config/."""

    problem: Problem = dataclasses.field(compare=False)  # A process serves only one run.
    task_source: bytes | None  # of a user's file
    trainee: bytes  # with all parameters
    code: str  # a hash


@contextlib.contextmanager
def ray_scorer(trainer: Trainer, address: str) -> Iterator[Scorer]:
    name = trainer.problem.task_name
    source = Path(name).read_bytes() if name.endswith(".py") else None
    job = Job(trainer.problem, source, numbers_of(trainer.practice.trainee).tobytes(), version())
    with connected(address) as ray:
        play, shared_job = ray.remote(max_retries=RETRIES)(_play), ray.put(job)

        def score(points: Sequence[Floats], seeds: Sequence[Sequence[int]]) -> list[Outcome]:
            return ray.get([play.remote(shared_job, point, seeds) for point in points])

        yield score


def _play(job: Job, point: Floats, seeds: Sequence[Sequence[int]]) -> Outcome:
    return _trainer(job).play(point, seeds)


@functools.lru_cache(maxsize=1)
def _trainer(job: Job) -> Trainer:
    check_version(job.code)
    problem = job.problem
    if job.task_source is not None:
        file = Path(_folder().name, Path(problem.task_name).name)
        file.write_bytes(job.task_source)
        problem = dataclasses.replace(problem, task_name=str(file))
    trainer = Trainer(problem)
    numbers_of(trainer.practice.trainee).data.cast("B")[:] = job.trainee
    return trainer


@functools.cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    """It lasts as long as the process."""
    return tempfile.TemporaryDirectory(prefix="nao_task_")
