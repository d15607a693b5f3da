"""Starting the viewer, alone or beside a match. This file works without viser."""

import contextlib
import os
import signal
from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from nao_bridge.monitor import Monitor
from nao_bringup.extras import require
from nao_bringup.processes.discovery import current_domain
from nao_lab.forking import fork
from nao_sim.peer import listen

HOST = "127.0.0.1"
NICENESS = 10  # of a match's viewer, so that the players come first


def run_view(arguments: Namespace) -> None:
    require_viewer(arguments.web_port)
    if arguments.file is None:
        current_domain()  # A wrong one is refused here, and so is a missing server.
        Monitor(arguments.host, arguments.port).close()
        _view_live(arguments.host, arguments.port, arguments)
        return
    from nao_bringup.viewer.recorded import opened_recording
    from nao_bringup.viewer.web import serve

    with opened_recording(arguments.file) as source:
        serve(source, arguments.web_port)


def require_viewer(web_port: int | None) -> None:
    require("viser")
    if web_port is not None:
        listen(HOST, web_port, "browser").close()


@contextlib.contextmanager
def viewer_for_match(arguments: Namespace, monitor_port: int) -> Iterator[None]:
    if not arguments.view:
        yield
        return
    pid = fork(partial(_view_live, HOST, monitor_port, arguments, NICENESS))
    try:
        yield
    finally:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


def _view_live(host: str, port: int, arguments: Namespace, niceness: int = 0) -> None:
    from nao_bringup.viewer.live import Live
    from nao_bringup.viewer.web import serve

    serve(Live(host, port, arguments.network), arguments.web_port, niceness)
