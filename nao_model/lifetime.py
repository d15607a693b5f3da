"""Ending a process when the one that started it ends, even by SIGKILL."""

import ctypes
import os
import signal

# With this in its environment, `nao` ends with its parent. The launch files and make set it.
END_WITH_PARENT = "NAO_END_WITH_PARENT"

_PR_SET_PDEATHSIG = 1


def end_with_parent(parent: int, by: signal.Signals = signal.SIGKILL) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, by)
    if os.getppid() != parent:  # It has ended already.
        os._exit(1)
