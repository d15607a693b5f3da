"""Child processes that share the code which this process has loaded."""

import gc
import itertools
import os
import signal
import sys
import traceback
from collections.abc import Callable, Collection
from typing import NoReturn

from nao_model.errors import UserError
from nao_model.lifetime import end_with_parent

REFUSED = 2  # the exit status after a `UserError`
_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}


def fork(
    work: Callable[[], None], errors: int = 2, keep: Collection[int] = (), lingers: bool = False
) -> int:
    """Start `work`, and return its process id. A `UserError` is a line on the file `errors`.

    Of our other files, it gets only those in `keep`. Unless it `lingers`, it ends when we do.
    """
    sys.stdout.flush()
    gc.freeze()  # Or else each child's garbage collector would touch, and so copy, every page.
    parent = os.getpid()
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    pid = os.fork()
    if pid == 0:
        _be_child(work, errors, keep, None if lingers else parent)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    return pid


def _be_child(
    work: Callable[[], None], errors: int, keep: Collection[int], parent: int | None
) -> NoReturn:
    code = 1
    try:
        # Ctrl-C reaches every process in the terminal. It stays blocked: the parent ends us.
        if parent is not None:
            end_with_parent(parent)
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Standard output is for results.
        # A copy of one of the server's sockets would keep its connection open.
        kept = sorted({2, errors, *keep, os.sysconf("SC_OPEN_MAX")})
        for below, above in itertools.pairwise(kept):
            os.closerange(below + 1, above)
        work()
        code = 0
    except UserError as error:
        os.write(errors, f"{error}\n".encode())
        code = REFUSED
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)
