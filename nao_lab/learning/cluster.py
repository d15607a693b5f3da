"""`--ray`: the same trials on a Ray cluster.

A candidate's score depends only on the `Job`, the point and the seeds. So it does not matter which
node plays it, and Ray may play it again elsewhere when a node dies.
"""

import contextlib
import dataclasses
import functools
import hashlib
import os
import re
import socket
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from nao_lab.learning.trials import Outcome, Problem, Scorer, Trainer
from nao_model.blending import numbers_of
from nao_model.errors import UserError
from nao_model.records import Floats

RETRIES = 10  # for one candidate, when the process or the node that plays it dies
CONNECT_TIMEOUT = 5.0  # s

# Ray reads these when it is imported. The nodes need their own: see docs/learning.md.
_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Otherwise it finds its own address by opening a socket to a public DNS server. It needs none,
    # as it takes the address of the node that it runs on.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}


@dataclasses.dataclass(frozen=True)
class Job:
    """What a node needs. It has the code, but neither the user's files nor the same config/."""

    problem: Problem = dataclasses.field(compare=False)  # A process serves only one run.
    task_source: bytes | None  # of a user's file
    trainee: bytes  # with all parameters
    code: str  # a hash


def check_cluster(address: str) -> None:
    """Ray itself would keep trying a wrong address for minutes."""
    parts = re.fullmatch(r"\[?([\w.:-]+?)\]?:(\d{1,5})", address, re.ASCII)
    if not parts or not 0 < int(parts[2]) <= 65535:
        raise UserError(f"--ray takes HOST:PORT, as `ray start --head` prints it, not {address!r}")
    try:
        socket.create_connection((parts[1], int(parts[2])), CONNECT_TIMEOUT).close()
    except (OSError, UnicodeError) as error:
        raise UserError(f"no Ray cluster at {address}: {error}") from None


@contextlib.contextmanager
def ray_scorer(trainer: Trainer, address: str) -> Iterator[Scorer]:
    name = trainer.problem.task_name
    source = Path(name).read_bytes() if name.endswith(".py") else None
    job = Job(trainer.problem, source, numbers_of(trainer.practice.trainee).tobytes(), _code())
    with _connected(address) as ray:
        play, shared_job = ray.remote(max_retries=RETRIES)(_play), ray.put(job)

        def score(points: Sequence[Floats], seeds: Sequence[Sequence[int]]) -> list[Outcome]:
            try:
                return ray.get([play.remote(shared_job, point, seeds) for point in points])
            except ray.exceptions.RayError as error:
                # An error of ours, or of the user's task, is the cause of Ray's.
                reason = str(getattr(error, "cause", error)).strip().splitlines()
                raise UserError(f"on the Ray cluster: {reason[-1] if reason else error}") from None

        yield score


@contextlib.contextmanager
def _connected(address: str) -> Iterator[Any]:
    os.environ.update(_ENVIRONMENT)
    import ray  # Here, as it is optional.

    try:
        ray.init(address, logging_level="ERROR", log_to_driver=False)
    except (ConnectionError, RuntimeError) as error:
        raise UserError(
            f"cannot join the Ray cluster at {address}, of which this machine must be a node: "
            + " ".join(str(error).split())
        ) from None
    try:
        if not ray.cluster_resources().get("CPU"):
            raise UserError(f"the Ray cluster at {address} has no node with a CPU")
        yield ray
    finally:
        ray.shutdown()


def _play(job: Job, point: Floats, seeds: Sequence[Sequence[int]]) -> Outcome:
    return _trainer(job).play(point, seeds)


@functools.lru_cache(maxsize=1)
def _trainer(job: Job) -> Trainer:
    if job.code != _code():
        raise UserError(f"{socket.gethostname()} has another version of nao_soccer's code")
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


def _code() -> str:
    files = sorted(Path(__file__).parents[2].glob("nao_*/**/*.py"))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
