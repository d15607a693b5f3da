"""Saying that numba is compiling, so that a first start does not look like a hang."""

import contextlib
import sys
import time
from collections.abc import Iterator
from typing import Any

from numba.core import event


class _Progress(event.Listener):
    """Numba tells it of each function that is not in the cache."""

    def __init__(self) -> None:
        self.packages: list[str] = []

    def on_start(self, compilation: Any) -> None:
        package = compilation.data["dispatcher"].py_func.__module__.partition(".")[0]
        if package in self.packages or not package.startswith("nao_"):
            return
        if not self.packages:
            print("Compiling, once (a minute or two):", end="", file=sys.stderr)
        self.packages.append(package)
        print("", package.removeprefix("nao_"), end="", file=sys.stderr, flush=True)

    def on_end(self, compilation: Any) -> None:
        pass


@contextlib.contextmanager
def showing_progress() -> Iterator[None]:
    progress, start = _Progress(), time.monotonic()
    with event.install_listener("numba:compile", progress):
        yield
    if progress.packages:
        print(f" ({time.monotonic() - start:.0f} s)", file=sys.stderr)
