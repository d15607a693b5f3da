"""The options of `nao bench`. It imports nothing heavy, so that `nao --help` is instant."""

import argparse
from collections.abc import Callable
from pathlib import Path

from nao_bringup import options
from nao_bringup.options import Option, add_options, between

# Adds a benchmark, given its name, what it measures, and its options.
type _Adder = Callable[..., argparse.ArgumentParser]

# What each measures, and its trials for each body type.
_SKILLS = {
    "walk": ("speeds in every direction, and falls under random commands", 4),
    "dribble": ("how fast the ball nears the goal", 10),
    "kick": ("long kicks, passes, and the time until contact", 10),
    "getup": ("the time from landing until walking", 20),
}
_ATTACKS = {
    "attack": ("goals of four against three and a goalie: MAXQ-OP, and the rule list", 300),
    "decpomdp": ("goals of three silent attackers: DecRSPI, and the rule list", 400),
    "shot": ("goals of one against a defender and a goalie: Q(λ), and the built-in behavior", 600),
}
_TYPES = Option("type", [], "a body type; without it, all five", "B", options.TYPE.parse)
_FOR_A_PLAYER = (_TYPES, options.SEED, options.PARAMS, options.SET)
_SERVER = Option("server", None, "compare with this rcssserver3d", "EXECUTABLE")
_ENDURANCE = Option(
    "endurance",
    None,
    "instead, play a rough match of this game time, and watch the memory",
    "S",
    between(1, 86_400, float),
)
_PORT = options.PORT.parse
_OTHER_SERVER = _SERVER._replace(
    description="start this rcssserver3d, in place of the embedded one"
)
_FOR_A_GAME = (options.SEED, options.PARAMS, options.SET)
_PLANNER = Option("planner", None, "measure this behavior.planner.name instead", "NAME")
_POLICY = Option("policy", [], "only this behavior.planner.keepaway.policy, and hand_coded", "NAME")
_FULL_VISION = Option("full-vision", False, "tell the players the truth")
_MODEL = Option("model", None, "measure this file from `nao learn model`", "FILE", Path)
_THROUGH_ROS = (
    Option("ros", False, "go through the ROS nodes and TCP; the next five imply it"),
    options.REPLACE,
    _OTHER_SERVER,
    Option("host", None, "or use an empty server in sync mode that runs here (127.0.0.1)", "H"),
    Option("port", None, "that server's port for agents (3100)", "P", _PORT),
    Option("server-port", None, "and its port for monitors (3200)", "P", _PORT),
)
_PLOT = Option("plot", None, "draw the three localizers' errors over 15 m", "FILE.png", Path)
_SECONDS = Option("seconds", 60.0, "game time of each match", "S", between(1, 600, float))


def add_benchmarks(parser: argparse.ArgumentParser) -> None:
    benchmarks = parser.add_subparsers(dest="benchmark", metavar="NAME", required=True)

    def benchmark(name: str, summary: str, *own: Option) -> argparse.ArgumentParser:
        added = benchmarks.add_parser(name, help=summary, description=summary)
        add_options(added, *own, options.JSON)
        return added

    _add_skills(benchmark)
    _add_planners(benchmark)
    _add_costs(benchmark)
    _add_agent(benchmark)


def _add_skills(benchmark: _Adder) -> None:
    for name, (summary, trials) in _SKILLS.items():
        benchmark(name, summary, _trials(trials), *_FOR_A_PLAYER, *_THROUGH_ROS)
    benchmark("localization", "errors of the pose and the ball", _trials(20), *_FOR_A_PLAYER, _PLOT)
    benchmark("goalie", "the share of shots that it keeps out", _trials(50), *_FOR_A_PLAYER)


def _add_planners(benchmark: _Adder) -> None:
    for name, (summary, trials) in _ATTACKS.items():
        benchmark(name, summary, _trials(trials, "episodes"), *_FOR_A_GAME, _PLANNER, _OTHER_SERVER)
    benchmark(
        "keepaway",
        "the seconds for which keepers hold the ball, by policy",
        *(_trials(150, "episodes"), *_FOR_A_GAME, _POLICY, _FULL_VISION, _OTHER_SERVER),
    )
    summary = "the skill-level model's error and speed"
    benchmark("model", summary, _trials(50, "trials of each drill"), *_FOR_A_GAME, _MODEL)


def _add_costs(benchmark: _Adder) -> None:
    benchmark(
        "sim",
        "the embedded server's CPU time",
        *(_trials(5, "trials"), options.PLAYERS, options.SEED, _SERVER, _ENDURANCE),
    )
    benchmark("gym", "the speed of the Gymnasium environments", _trials(5, "trials"), options.SEED)
    summary = "a player's CPU time, memory and delay, through ROS"
    player = benchmark("player", summary, options.PLAYERS, _SECONDS, options.SEED)
    player.add_argument(
        "words",
        nargs="*",
        metavar="WORD",
        help="after --, a command that starts a team to compare with, as for `nao tournament`",
    )


def _add_agent(benchmark: _Adder) -> None:
    summary = "any team's walk and kick, on the embedded server and on the real one"
    agent = benchmark("agent", summary, _trials(30, "kicks; it walks a third as often"), _SERVER)
    agent.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help="after --, a command to start one agent at {agent_port}; it may hold {monitor_port}",
    )


def _trials(default: int, description: str = "trials for each body type") -> Option:
    return Option("trials", default, description, "N", between(1, 10_000))
