"""Who can find our nodes: this machine alone, and one match in each ROS domain.

A player's processes announce themselves only on a port of their own, but they answer
whoever announces itself in the usual way. So every tool finds all players, while the players never
find each other, which the league forbids and which would cost 22 x 21 handshakes.
"""

import contextlib
import importlib.metadata
import os
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

from nao_model.errors import UserError
from nao_model.locks import try_lock

LAST_DOMAIN = 232
LAST_SAFE_DOMAIN = 101  # The ports of later ones may be handed out to any program.
_USUAL_GROUP, _PLAYERS_GROUP = "239.255.0.1", "239.255.0.254"  # as in loopback.xml
_JAZZY_PROFILE, _LATER_PROFILE = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"


def keep_discovery_local(announce: bool, meeting_port: int = 0) -> None:
    """Call before `rclpy.init`. With `announce`, this process finds players as any tool does."""
    from rclpy.utilities import get_rmw_implementation_identifier

    if "fastrtps" not in get_rmw_implementation_identifier():
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
        return
    for name in ("ROS_LOCALHOST_ONLY", _JAZZY_PROFILE, _LATER_PROFILE):
        os.environ.pop(name, None)
    # Jazzy knows only its own name, and later versions warn about that. ROS_DISTRO may be unset.
    is_jazzy = importlib.metadata.version("rclpy").startswith("7.")
    profile = _JAZZY_PROFILE if is_jazzy else _LATER_PROFILE
    os.environ[profile] = str(Path(__file__).with_name("loopback.xml"))
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"
    os.environ["NAO_ANNOUNCE_TO"] = _USUAL_GROUP if announce else _PLAYERS_GROUP
    # With 0, Fast DDS takes the usual port, on which it listens to the usual group alone.
    os.environ["NAO_MEETING_PORT"] = str(meeting_port)


def reserve_meeting_port() -> int:
    """A port on which the processes of one player find each other. It is ours until we end."""
    holder = socket.socket(type=socket.SOCK_DGRAM)
    holder.bind(("127.0.0.1", 0))
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    port = holder.getsockname()[1]
    holder.detach()
    return port


def current_domain() -> int:
    text = os.environ.get("ROS_DOMAIN_ID") or "0"
    if not (text.isdecimal() and int(text) <= LAST_DOMAIN):
        raise UserError(f"ROS_DOMAIN_ID must be a number from 0 to {LAST_DOMAIN}, not {text!r}")
    return int(text)


@contextlib.contextmanager
def domain_for_match() -> Iterator[int]:
    """Hold the user's domain, or the next free one if another match has it."""
    wanted = current_domain()
    others = ((wanted + step) % (LAST_SAFE_DOMAIN + 1) for step in range(1, LAST_SAFE_DOMAIN + 1))
    for domain in (wanted, *others):
        if lock := try_lock(f"match/{domain}"):
            break
    else:
        raise UserError("other matches hold every ROS domain")
    with lock:
        if domain != wanted:
            note = (
                f"Another match holds ROS domain {wanted}: use ROS_DOMAIN_ID={domain} for this one."
            )
            print(note, file=sys.stderr)
            os.environ["ROS_DOMAIN_ID"] = str(domain)
        yield domain
