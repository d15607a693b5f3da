"""Servers in processes of their own, on free ports, for benchmarks and tests."""

import contextlib
import dataclasses
import functools
import multiprocessing
import os
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from nao_bridge.monitor import Monitor
from nao_model.errors import UserError
from nao_model.lifetime import end_with_parent
from nao_sim.server import ServerOptions, serve
from nao_sim.warm_up import warm_up

HOST = "127.0.0.1"
START_SECONDS = 20.0


class RunningServer(NamedTuple):
    agent_port: int
    monitor_port: int
    pid: int

    def cpu_seconds(self) -> float:
        return cpu_seconds(self.pid)

    def megabytes(self) -> float:
        """Its resident memory."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(pid: int) -> float:
    """User and system time of all its threads so far."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@contextlib.contextmanager
def real_server(executable: str) -> Iterator[RunningServer]:
    """rcssserver3d. Only its own settings files can choose sync mode or real time."""
    agent_port, monitor_port = _free_ports()
    command = [executable, "--agent-port", str(agent_port), "--server-port", str(monitor_port)]
    try:
        process = subprocess.Popen(
            command,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=functools.partial(end_with_parent, os.getpid()),
        )
    except OSError as error:
        raise UserError(f"cannot run the server {executable}: {error.strerror}") from None
    try:
        _wait_for_frames(executable, monitor_port, lambda: process.poll() is None)
        yield RunningServer(agent_port, monitor_port, process.pid)
    finally:
        process.kill()  # While it waits for an agent, it ignores gentler signals.
        process.wait()


@contextlib.contextmanager
def embedded_server(options: ServerOptions) -> Iterator[RunningServer]:
    """Ours, with these options but for the host and the ports."""
    warm_up()  # Compile here, so that the other process only loads the result.
    agent_port, monitor_port = _free_ports()
    options = dataclasses.replace(
        options, host=HOST, agent_port=agent_port, monitor_port=monitor_port
    )
    process = multiprocessing.get_context("spawn").Process(
        target=_serve, args=(options, os.getpid())
    )
    process.start()
    try:
        _wait_for_frames("the embedded server", monitor_port, process.is_alive)
        yield RunningServer(agent_port, monitor_port, process.pid or 0)
    finally:
        process.kill()
        process.join()


def _serve(options: ServerOptions, parent: int) -> None:
    end_with_parent(parent)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C, the parent ends this process.
    serve(options)


def _free_ports() -> tuple[int, int]:
    with socket.create_server((HOST, 0)) as first, socket.create_server((HOST, 0)) as second:
        return first.getsockname()[1], second.getsockname()[1]


def _wait_for_frames(name: str, monitor_port: int, is_alive: Callable[[], bool]) -> None:
    deadline = time.monotonic() + START_SECONDS
    while is_alive():
        with contextlib.suppress(UserError), Monitor(HOST, monitor_port) as monitor:
            monitor.read()
            return
        if time.monotonic() > deadline:
            raise UserError(f"{name} did not open its monitor port within {START_SECONDS:g} s")
        time.sleep(0.1)
    raise UserError(f"{name} ended before it opened its monitor port")
