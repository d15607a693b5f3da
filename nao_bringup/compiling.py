"""Saying that numba is compiling, so that a first start does not look like a hang."""

import contextlib
import sys
import time
from collections.abc import Iterator
from typing import Any

from numba.core import event

from nao_model.compiled import cache_directory
from nao_model.errors import UserError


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
    try:
        with event.install_listener("numba:compile", progress):
            yield
    except OSError as error:
        if not str(error.filename).startswith(str(cache_directory())):
            raise
        remedy = "set NAO_CACHE_DIR to a folder that you can write, and run `nao compile`"
        raise UserError(f"cannot fill {cache_directory()} ({error.strerror}): {remedy}") from None
    if progress.packages:
        print(f" ({time.monotonic() - start:.0f} s)", file=sys.stderr)
