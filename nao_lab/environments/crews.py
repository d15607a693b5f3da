"""Batches side by side: on threads, or on a Ray cluster. The results are the same."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from nao_lab.environments.arena import Arena
from nao_lab.environments.batch import Batch
from nao_lab.environments.drills import Kind
from nao_lab.ray_cluster import check_version, connected, version

# Calls a method of every batch, each with its own argument.
type Crew = Callable[[str, Sequence[Any]], list[Any]]


@contextlib.contextmanager
def thread_crew(kind: Kind, sizes: Sequence[int], starts: Any) -> Iterator[Crew]:
    """The compiled steps let go of Python's lock, so threads run at once."""
    batches = [Batch(kind, size, starts) for size in sizes]
    with ThreadPoolExecutor(len(batches)) as pool:
        each = pool.map if len(batches) > 1 else map

        def call(method: str, arguments: Sequence[Any]) -> list[Any]:
            return list(each(getattr(Batch, method), batches, arguments))  # type: ignore[operator]

        yield call


@contextlib.contextmanager
def ray_crew(kind: Kind, sizes: Sequence[int], starts: Any, address: str) -> Iterator[Crew]:
    """The starts hold all parameters and policies, so a node needs none of the user's files."""
    with connected(address) as ray:
        shared = ray.put(starts.view("uint8"))
        # With a CPU each, more batches than the cluster has cores would wait for ever.
        remote = ray.remote(num_cpus=0, scheduling_strategy="SPREAD")(_RemoteBatch)
        actors = [remote.remote(kind, size, shared, version()) for size in sizes]

        def call(method: str, arguments: Sequence[Any]) -> list[Any]:
            pairs = zip(actors, arguments, strict=True)
            return list(ray.get([actor.call.remote(method, each) for actor, each in pairs]))

        yield call


class _RemoteBatch:
    def __init__(self, kind: Kind, size: int, starts: Any, code: str) -> None:
        check_version(code)
        self._batch = Batch(kind, size, starts.copy().view(Arena.dtype))

    def call(self, method: str, argument: Any) -> Any:
        return getattr(self._batch, method)(argument.copy())  # What Ray hands over is read-only.
