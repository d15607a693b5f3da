"""`nao doctor`: try each thing that a match needs, and say how to mend what is broken.

It imports what it checks only inside each check, so that it still runs when they are missing.
"""

import importlib
import itertools
import os
import socket
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from nao_bringup.options import HOST, PORT
from nao_bringup.processes.discovery import current_domain, keep_discovery_local
from nao_model.errors import UserError

_MESSAGES = ("diagnostic", "geometry", "nav", "rosgraph", "sensor", "std", "visualization")
_INSTALL = "in the repository, run `pip install .`; or source ROS 2 and use `rosdep install`"
_DISCOVERY_WAIT = 10.0  # s
_ROOT = Path(__file__).parents[2]
_USER_ERROR = "nao_model.errors.UserError: "


def run_doctor(arguments: Namespace) -> None:
    checks: dict[str, Callable[[], str]] = {
        "libraries": _libraries,
        "ROS": _ros,
        "discovery": _discovery,
        "parameters": _parameters,
        "compiled code": _cache,
    }
    if arguments.host is not None or arguments.port is not None:
        address = arguments.host or HOST.default, arguments.port or PORT.default
        checks["server"] = lambda: _server(*address)
    broken = []
    for name, check in checks.items():
        try:
            print(f"ok      {name}: {check()}", flush=True)
        except (UserError, ImportError) as error:
            print(f"BROKEN  {name}: {error}", flush=True)
            broken.append(name)
    if broken:
        raise UserError(f"mend {', '.join(broken)}, in that order")


def _import(name: str) -> str:
    """Returns the version."""
    try:
        return getattr(importlib.import_module(name), "__version__", "")
    except ImportError as error:
        python = "{}.{}".format(*sys.version_info)
        reason = str(error).splitlines()[0]
        raise UserError(f"Python {python} cannot import {name} ({reason}): {_INSTALL}") from None


def _libraries() -> str:
    versions = ", ".join(f"{name} {_import(name)}" for name in ("numpy", "numba", "yaml"))
    _import("nao_model.compiler")  # It refuses an old numba.
    return versions


def _ros() -> str:
    return f"{_in_own_process('load_ros()')}, domain {current_domain()}"


def _discovery() -> str:
    current_domain()
    with subprocess.Popen(_calling("be_found()"), cwd=_ROOT, stderr=subprocess.DEVNULL) as player:
        try:
            _in_own_process(f"find('doctor_{player.pid}')")
        finally:
            player.kill()
    return "a tool finds a node on 127.0.0.1"


def _calling(call: str) -> list[str]:
    return [sys.executable, "-c", f"from nao_bringup.commands import doctor; doctor.{call}"]


def _in_own_process(call: str) -> str:
    """A wrong middleware ends the process that loads it. Returns what the call has printed."""
    done = subprocess.run(_calling(call), cwd=_ROOT, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        reason = (done.stderr.strip().splitlines() or ["it crashed"])[-1].split(", at /")[0]
        remedy = "; unset RMW_IMPLEMENTATION" if "RMW" in reason else ""
        raise UserError(reason.rpartition("]: ")[2].removeprefix(_USER_ERROR) + remedy)
    return done.stdout.strip()


def load_ros() -> None:
    for name in ("rclpy", *(f"{kind}_msgs.msg" for kind in _MESSAGES)):
        _import(name)
    try:
        from rclpy.experimental import EventsExecutor  # noqa: F401
    except ImportError:
        raise UserError("this rclpy has no EventsExecutor: use Jazzy's 7.1.4 or later") from None
    print("rclpy in", Path(sys.modules["rclpy"].__path__[0]).parent)


def be_found() -> None:
    import rclpy

    keep_discovery_local(announce=False)
    rclpy.init(args=["--ros-args", "--disable-external-lib-logs"])
    rclpy.spin_once(rclpy.create_node(f"doctor_{os.getpid()}"), timeout_sec=3 * _DISCOVERY_WAIT)


def find(name: str) -> None:
    import rclpy

    keep_discovery_local(announce=True)
    rclpy.init(args=["--ros-args", "--disable-external-lib-logs"])
    node, give_up_at = rclpy.create_node("doctor"), time.monotonic() + _DISCOVERY_WAIT
    while name not in node.get_node_names():
        if time.monotonic() > give_up_at:
            sys.exit(
                "nodes do not find each other: `lo` must be up, and a firewall let its UDP pass"
            )
        time.sleep(0.05)


def _parameters() -> str:
    from nao_lab.player import NODE_PARAMETERS
    from nao_model.bodies import BODY_TYPES
    from nao_model.config import load_parameters

    for (node, kind), body_type in itertools.product(NODE_PARAMETERS.items(), range(BODY_TYPES)):
        load_parameters(kind, node, body_type)
    return "the files in config/ load"


def _cache() -> str:
    from nao_bringup.commands.compile import compile_for_matches
    from nao_model.compiler.cache import cache_directory

    compile_for_matches(direct=True, through_ros=False)
    return f"the players' is in {cache_directory()}"


def _server(host: str, port: int) -> str:
    try:
        socket.create_connection((host, port), timeout=3.0).close()
    except (OSError, UnicodeError) as error:
        remedy = "start rcssserver3d or `nao sim`, or check --host and --port"
        raise UserError(f"no connection to {host}:{port} ({error}): {remedy}") from None
    return f"{host}:{port} takes connections"
