"""One short recorded match for several test files, and commands that run in the test's process."""

import functools
import pkgutil

from running import result_of

from nao_bringup.cli import build_parser

MATCH = ("match", "--players", 1, "--seconds", 2, "--seed", 3, "--set", "bridge.pid.p=49", "--json")


def recorded_match(tmp_path_factory):
    """Its file and its result."""
    return _record(tmp_path_factory.getbasetemp() / "match.mcap")


@functools.cache
def _record(path):
    return path, result_of(*MATCH, "--fast", "--separate", "red/kick", "--record", path)[0]


def call(*words):
    arguments = build_parser().parse_args(list(map(str, words)))
    pkgutil.resolve_name(arguments.run)(arguments)
