"""Compiling on two cores, and saying so, so that a first start does not look like a hang."""

import contextlib
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from numba.core import event

from nao_lab.forking import fork
from nao_model.compiler.cache import cache_directory
from nao_model.errors import UserError

type Job = Callable[[], object]


class _Progress(event.Listener):
    """Numba tells it of each function that is not in the cache."""

    is_shown = False

    def __init__(self) -> None:
        self._packages: set[str] = set()

    def on_start(self, compilation: Any) -> None:
        package = compilation.data["dispatcher"].py_func.__module__.partition(".")[0]
        if package in self._packages or not package.startswith("nao_"):
            return
        remark = "" if self._packages else " (only once, and a minute or two for everything)"
        self._packages.add(package)
        # Whole lines, because `ros2 launch` holds back an unfinished one.
        print(f"Compiling {package}{remark}", file=sys.stderr, flush=True)

    def on_end(self, compilation: Any) -> None:
        pass


@contextlib.contextmanager
def showing_progress() -> Iterator[None]:
    if _Progress.is_shown:
        yield
        return
    _Progress.is_shown = True
    try:
        with event.install_listener("numba:compile", _Progress()):
            yield
    except OSError as error:
        if not str(error.filename).startswith(str(cache_directory())):
            raise
        remedy = "set NAO_CACHE_DIR to a folder that you can write, and run `nao compile`"
        raise UserError(f"cannot fill {cache_directory()} ({error.strerror}): {remedy}") from None
    finally:
        _Progress.is_shown = False


class _Helper(event.Listener):
    """A second process, which starts only once something is missing from the cache."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._jobs, self._pid = jobs, 0

    def on_start(self, compilation: Any) -> None:
        if self._jobs:
            jobs, self._jobs = self._jobs, ()
            self._pid = fork(lambda: _help(jobs))

    def on_end(self, compilation: Any) -> None:
        pass

    def close(self) -> None:
        if self._pid:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)


def compile_all(jobs: Sequence[Job]) -> None:
    """Run jobs that compile or load code. A helper fills the cache from the other end."""
    with (
        contextlib.closing(_Helper(jobs[:0:-1])) as helper,
        event.install_listener("numba:compile", helper),
        showing_progress(),
    ):
        for job in jobs:
            job()


def _help(jobs: Sequence[Job]) -> None:
    os.nice(10)
    # The parent shows the progress. It will meet any error too, and report it.
    with contextlib.redirect_stderr(io.StringIO()), contextlib.suppress(Exception):
        for job in jobs:
            job()
