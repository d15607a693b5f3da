"""Who can find our nodes: this machine alone, and one match in each ROS domain.

Players do not announce themselves, but answer whoever does. So every tool finds them all, while
they never find each other, which the league forbids and which would cost 22 x 21 handshakes.
"""

import contextlib
import os
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

from nao_model.errors import UserError

LAST_DOMAIN = 232
LAST_SAFE_DOMAIN = 101  # The ports of later ones may be handed out to any program.
_DISCOVERY_GROUP, _EMPTY_GROUP = "239.255.0.1", "239.255.0.254"


def keep_discovery_local(announce: bool) -> None:
    """Call before `rclpy.init`. A node that is away from the rest of its player must announce."""
    from rclpy.utilities import get_rmw_implementation_identifier

    if "fastrtps" not in get_rmw_implementation_identifier():
        os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
        return
    profile = str(Path(__file__).with_name("loopback.xml"))
    # Jazzy reads the first name, and later distributions the second.
    is_jazzy = os.environ.get("ROS_DISTRO") == "jazzy"
    os.environ[
        "FASTRTPS_DEFAULT_PROFILES_FILE" if is_jazzy else "FASTDDS_DEFAULT_PROFILES_FILE"
    ] = profile
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"
    os.environ["NAO_ANNOUNCE_TO"] = _DISCOVERY_GROUP if announce else _EMPTY_GROUP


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
    # An abstract socket is a lock that needs no file, and that the kernel frees when we end.
    with socket.socket(socket.AF_UNIX) as lock:
        for domain in (wanted, *others):
            with contextlib.suppress(OSError):
                lock.bind(f"\0nao_soccer/match/{domain}")
                break
        else:
            raise UserError("other matches hold every ROS domain")
        if domain != wanted:
            note = (
                f"Another match holds ROS domain {wanted}: use ROS_DOMAIN_ID={domain} for this one."
            )
            print(note, file=sys.stderr)
            os.environ["ROS_DOMAIN_ID"] = str(domain)
        yield domain
