"""`--record`, as the commands see it. This file works without the `mcap` package."""

import contextlib
import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nao_model.errors import UserError
from nao_model.lineup import Member


class Outlet(NamedTuple):
    """Where a process hands in its messages."""

    address: bytes  # of a Unix socket
    waits: bool  # for a recorder that has fallen behind. Only a match without a clock may.


def check_free(path: str | None, overwrite: bool) -> None:
    """Call early, so that nobody waits for the compiler only to be refused."""
    if path is not None and not overwrite and os.path.lexists(path):
        raise UserError(f"{path} exists already: choose another name, or add --overwrite")


@contextlib.contextmanager
def recording(
    arguments: Namespace, members: Sequence[Member], waits: bool = False
) -> Iterator[Outlet | None]:
    if arguments.record is None:
        yield None
        return
    from nao_bringup.recording.recorder import running_recorder

    with running_recorder(arguments.record, arguments.overwrite, members) as address:
        yield Outlet(address, waits)
