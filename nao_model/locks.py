"""Locks between the processes of one machine."""

import socket


def try_lock(name: str) -> socket.socket | None:
    """Returns None if it is taken. Close the result to free it.

    An abstract socket needs no file, and the kernel frees it when its process ends.
    """
    lock = socket.socket(socket.AF_UNIX)
    try:
        lock.bind(f"\0nao_soccer/{name}")
    except OSError:
        lock.close()
        return None
    return lock
