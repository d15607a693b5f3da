"""The options of the commands that start players. `nao` and the launch files both read them.

This file imports nothing heavy, so that `nao --help` is instant.
"""

import argparse
import os
import re
from collections.abc import Callable
from typing import Any, NamedTuple

NODE_NAMES = ("bridge", "localization", "behavior", "kick", "walk", "motion")


class Option(NamedTuple):
    """With a default of False it is a switch, and with [] it may be repeated."""

    name: str
    default: Any
    description: str
    metavar: str = ""
    parse: Callable[[str], Any] = str


def between(low: float, high: float, kind: type = int) -> Callable[[str], Any]:
    """An argparse type for a number within limits."""

    def parse(text: str) -> Any:
        wanted = f"a {'whole ' * (kind is int)}number from {low:.10g} to {high:.10g}"
        try:
            if low <= kind(text) <= high:
                return kind(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!r}")

    return parse


class Nodes(NamedTuple):
    """[TEAM/][NUMBER/]NODE: one node of every player, of one team, or of one shirt."""

    text: str
    name: str
    team: str | None
    number: int | None


def parse_nodes(text: str) -> Nodes:
    parts = re.fullmatch(r"/?(?:(.+?)/)??(?:(?:player)?(\d+)/)?(\w+)", text)
    if not parts or parts[3] not in NODE_NAMES:
        names = ", ".join(NODE_NAMES)
        raise argparse.ArgumentTypeError(
            f"must be one of {names}, perhaps after TEAM/ or NUMBER/ or both; not {text!r}"
        )
    return Nodes(text, parts[3], parts[1], int(parts[2]) if parts[2] else None)


def _replacement(text: str) -> tuple[Nodes, str]:
    nodes, _, command = text.partition("=")
    if not command.strip():
        raise argparse.ArgumentTypeError(f"must be NODE=COMMAND, not {text!r}")
    return parse_nodes(nodes), command


HOST = Option("host", "127.0.0.1", "the server's address", "H")
PORT = Option("port", 3100, "the server's port for agents", "P", between(1, 65535))
MONITOR_PORT = Option("port", 3200, "the server's port for monitors", "P", between(1, 65535))
NAME = Option("name", "Nao", "the team's name", "T")
NUMBER = Option("number", None, "the shirt number; 1 is the goalie", "N", between(1, 11))
TYPE = Option("type", None, "the body type; without it, the line-up's", "B", between(0, 4))
PLAYERS = Option("players", 11, "players in a team", "N", between(1, 11))
SEED = Option("seed", 0, "the seed of everything that is random", "N", between(0, 2**32 - 1))
FAST = Option("fast", False, "do not keep to real time")
JSON = Option("json", False, "print the result as one JSON object, and nothing else")
PARAMS = Option("params", [], "a ROS parameter file", "FILE")
SET = Option("set", [], "one parameter; it overrides the files", "NODE.PARAM=VALUE")
WITHOUT = Option(
    "without", [], "do not start this node, as in walk or blue/7/walk", "NODE", parse_nodes
)
SEPARATE = Option("separate", [], "give this node its own process", "NODE", parse_nodes)
REPLACE = Option("replace", [], "start this in place of a node", "NODE=COMMAND", _replacement)
DEBUG = Option("debug", [], "start this node in a debugger, and wait for it", "NODE", parse_nodes)
DEBUGGER = Option("debugger", None, "its command; without it, python -m pdb", "COMMAND")
NETWORK = Option("network", False, "let ROS discovery leave this machine, by ROS's own settings")
RECORD = Option("record", None, "write the players' topics into this MCAP file", "FILE")
OVERWRITE = Option("overwrite", False, "replace the file to be written, if it exists")
WEB_PORT = Option(
    "web-port", None, "the viewer's port; without it, 8080 or the next free", "P", between(0, 65535)
)

_SWAPS = (WITHOUT, SEPARATE, REPLACE, DEBUG, DEBUGGER)
_FOR_PLAYERS = (PARAMS, SET, *_SWAPS, NETWORK, RECORD, OVERWRITE)

OPTIONS = {
    "match": (
        PLAYERS,
        Option("seconds", 600.0, "game time, in two halves", "S", between(0.04, 7200, float)),
        SEED,
        FAST,
        Option("direct", False, "play the same match in one process, without ROS or sockets"),
        JSON,
        Option("server-port", 0, "the port for monitors; 0 is a free one", "P", between(0, 65535)),
        Option("view", False, "show the match in a browser"),
        WEB_PORT,
        *_FOR_PLAYERS,
    ),
    "team": (HOST, PORT, NAME, PLAYERS, SEED, *_FOR_PLAYERS),
    "player": (HOST, PORT, NAME, NUMBER, TYPE, SEED, *_FOR_PLAYERS),
}


def add_options(parser: argparse.ArgumentParser, *options: Option) -> None:
    for name, default, description, metavar, parse in options:
        if default is False:
            parser.add_argument(f"--{name}", action="store_true", help=description)
            continue
        repeats = default == []
        if repeats:
            description += " (repeatable)"
        elif default is not None:
            description += f" (default: {default})"
        parser.add_argument(
            f"--{name}",
            action="append" if repeats else "store",
            default=[] if repeats else default,
            type=parse,
            metavar=metavar,
            help=description,
        )


def job_count(chosen: int | None) -> int:
    """`--jobs`, or else one for each core."""
    return chosen or len(os.sched_getaffinity(0))
