"""Joining a Ray cluster, for `--ray`."""

import contextlib
import hashlib
import logging
import os
import re
import socket
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nao_model.config import SHIPPED_DIRECTORY
from nao_model.errors import UserError

RETRIES = 10  # for one piece of work, when the process or the node that has it dies
CONNECT_TIMEOUT = 5.0  # s

# Ray reads these when it is imported. The nodes need their own: see docs/learning.md.
_ENVIRONMENT = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Otherwise it finds its own address by opening a socket to a public DNS server. It needs none,
    # as it takes the address of the node that it runs on.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
}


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
def connected(address: str) -> Iterator[Any]:
    os.environ.update(_ENVIRONMENT)
    import ray  # Here, as it is optional.

    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError) as error:
        raise UserError(
            f"cannot join the Ray cluster at {address}, of which this machine must be a node: "
            + " ".join(str(error).split())
        ) from None
    try:
        if not ray.cluster_resources().get("CPU"):
            raise UserError(f"the Ray cluster at {address} has no node with a CPU")
        yield ray
    except ray.exceptions.RayError as error:
        # An error of ours, or of the user's task, is the cause of Ray's.
        reason = str(getattr(error, "cause", error)).strip().splitlines()
        raise UserError(f"on the Ray cluster: {reason[-1] if reason else error}") from None
    finally:
        ray.shutdown()


def version(with_config: bool = False) -> str:
    """A hash of our code, and if asked of the shipped parameters."""
    files = sorted(Path(__file__).parents[1].glob("nao_*/**/*.py"))
    files += sorted(SHIPPED_DIRECTORY.glob("*.*")) if with_config else []
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


def check_version(wanted: str, with_config: bool = False) -> None:
    if version(with_config) != wanted:
        what = "code or config/" if with_config else "code"
        raise UserError(f"{socket.gethostname()} has another version of nao_soccer's {what}")
