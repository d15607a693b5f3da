"""Ending a process when the one that started it ends, even by SIGKILL."""

import contextlib
import ctypes
import functools
import os
import signal
import subprocess
from collections.abc import Sequence
from typing import IO

# With this in its environment, `nao` ends with its parent. The launch files and make set it.
END_WITH_PARENT = "NAO_END_WITH_PARENT"

_PR_SET_PDEATHSIG = 1


def end_with_parent(parent: int, by: signal.Signals = signal.SIGKILL) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, by)
    if os.getppid() != parent:  # It has ended already.
        os._exit(1)


class ProcessGroup(subprocess.Popen[bytes]):
    """A command, and all that it starts: a team's start script may leave its players behind."""

    def __init__(self, words: Sequence[str], stderr: IO[bytes] | None = None) -> None:
        super().__init__(
            words,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
            start_new_session=True,
            preexec_fn=functools.partial(end_with_parent, os.getpid()),
        )

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.wait()

    def kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
