"""The `nao` command. Each subcommand's module is imported only when it runs."""

import argparse
import os
import pkgutil
import signal
import sys
import time
from collections.abc import Sequence
from typing import Any, NoReturn

from nao_bringup import options
from nao_bringup.benchmarks.arguments import add_benchmarks
from nao_bringup.commands import learn, tournament
from nao_bringup.extras import explain_missing
from nao_bringup.options import OPTIONS, Option, add_options, between
from nao_model.errors import UserError
from nao_model.lifetime import END_WITH_PARENT, end_with_parent

# These have no end of their own, so being stopped is no failure.
_ENDLESS = ("team", "player", "node", "sim", "view")
_METRES = between(-100, 100, float)
_SECONDS = between(0.02, 1e6, float)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


class _Stopped(BaseException):
    """Ctrl-C or SIGTERM. Its argument is the signal."""

    raised_at = 0.0


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="nao", description="A ROS 2 soccer team for the Nao of rcssserver3d.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, run: str, summary: str) -> argparse.ArgumentParser:
        """`run` is "module:function" in this package. The function gets the parsed arguments."""
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=f"nao_bringup.{run}")
        add_options(added, *OPTIONS.get(name, ()))
        return added

    command("match", "commands.match:run_match", "play a match on the embedded server")
    command("team", "commands.team:run_team", "start a team on any rcssserver3d")
    command("player", "commands.team:run_player", "start one player; it needs --number")
    _add_node(command("node", "commands.team:run_node", "start one node, as `ros2 run` does"))
    _add_sim(command("sim", "commands.sim:run_sim", "start the embedded server alone"))
    _add_trainer(command("trainer", "commands.trainer:run_trainer", "act as the referee"))
    _add_view(command("view", "viewer.serving:run_view", "watch a match in a browser"))
    _add_replay(command("replay", "recording.replay:run_replay", "run recorded nodes again"))
    _add_repair(command("repair", "recording.bag:run_repair", "save a cut-off recording"))
    learn.add_arguments(command("learn", "commands.learn:run_learn", "learn a skill or a planner"))
    add_benchmarks(command("bench", "benchmarks.run:run_bench", "measure a skill or the server"))
    tournament.add_arguments(
        command("tournament", "commands.tournament:run_tournament", "play a round robin")
    )
    _add_doctor(command("doctor", "commands.doctor:run_doctor", "explain a broken set-up"))
    command("compile", "commands.compile:run_compile", "compile now what a match needs")
    command("parameters", "commands.parameters:run_parameters", "list every parameter")
    return parser


def _add_doctor(doctor: argparse.ArgumentParser) -> None:
    """It tries a server only if one is named, so these have no defaults."""
    add_options(doctor, options.HOST._replace(default=None), options.PORT._replace(default=None))


def _add_node(node: argparse.ArgumentParser) -> None:
    node.add_argument("node", choices=options.NODE_NAMES)
    add_options(node, options.HOST, options.PORT, options.NAME, options.NUMBER, options.TYPE)
    add_options(node, options.SEED, options.PARAMS, options.SET, options.NETWORK)
    node.add_argument("--ros-args", nargs=argparse.REMAINDER, default=[], help="as for any node")


def _add_sim(sim: argparse.ArgumentParser) -> None:
    add_options(
        sim,
        Option("host", "127.0.0.1", "the address to listen on; 0.0.0.0 is all", "H"),
        Option("agent-port", 3100, "the port for agents; 0 is a free one", "P", between(0, 65535)),
        Option("server-port", 3200, "the port for monitors, likewise", "P", between(0, 65535)),
        Option("sync", False, "wait for every agent in every cycle"),
        Option("patience", 10.0, "the longest that --sync waits for an agent", "S", _SECONDS),
        options.FAST,
        options.SEED,
        Option("seconds", 600.0, "game time, in two halves", "S", _SECONDS),
        Option("kick-off-wait", None, "start each half by itself, after this wait", "S", _SECONDS),
        Option("ground-truth", False, "add mypos, myorien and ballpos to every image"),
        Option("keepaway", False, "play keepaway"),
        Option("penalty-shootout", False, "play a penalty shoot-out"),
    )


def _add_view(view: argparse.ArgumentParser) -> None:
    view.add_argument("file", nargs="?", metavar="FILE", help="a recording; without it, a server")
    add_options(view, options.HOST, options.MONITOR_PORT, options.WEB_PORT, options.NETWORK)


def _add_replay(replay: argparse.ArgumentParser) -> None:
    replay.add_argument("file", metavar="FILE", help="what --record has written")
    add_options(
        replay,
        Option("node", [], "only this, as in walk or blue/7/walk", "NODE", options.parse_nodes),
        options.PARAMS,
        options.SET,
        options.REPLACE._replace(description="run this file's class", metavar="NODE=FILE.py"),
        Option("output", None, "write the new messages into this MCAP file", "FILE"),
        options.OVERWRITE,
        options.JSON,
    )


def _add_repair(repair: argparse.ArgumentParser) -> None:
    repair.add_argument("file", metavar="FILE", help="a recording that is cut short or damaged")
    repair.add_argument("copy", metavar="COPY", help="the complete file to make of it")
    add_options(repair, options.OVERWRITE)


def _add_trainer(trainer: argparse.ArgumentParser) -> None:
    add_options(trainer, options.HOST, options.MONITOR_PORT)
    actions = trainer.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        # These may come before the action or after it.
        for each in (options.HOST, options.MONITOR_PORT):
            added.add_argument(
                f"--{each.name}", type=each.parse, default=argparse.SUPPRESS, help=each.description
            )
        return added

    sides: Any = {"choices": ("left", "right"), "type": str.lower}
    action("kickoff", "start play").add_argument("side", nargs="?", **sides)
    ball = action("ball", "place the ball, in metres, with the left team's goal at -x")
    ball.add_argument("x", type=_METRES)
    ball.add_argument("y", type=_METRES)
    ball.add_argument("z", type=_METRES, nargs="?", help="default: on the ground")
    ball.add_argument("--velocity", type=_METRES, nargs=3, default=(0, 0, 0), metavar="M/S")
    move = action("move", "stand a robot somewhere, in the same coordinates")
    move.add_argument("side", **sides)
    move.add_argument("number", type=options.NUMBER.parse)
    move.add_argument("x", type=_METRES)
    move.add_argument("y", type=_METRES)
    degrees = between(-360, 360, float)
    move.add_argument("heading", type=degrees, nargs="?", default=0.0, help="degrees from +x")
    action("mode", "set the play mode").add_argument("mode", help="such as PlayOn")


def main(words: Sequence[str] | None = None) -> NoReturn:
    arguments = build_parser().parse_args(words)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its idle threads would only spin.
    if os.environ.pop(END_WITH_PARENT, ""):
        end_with_parent(os.getppid())
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, _stop)
    try:
        pkgutil.resolve_name(arguments.run)(arguments)
        sys.stdout.flush()
    except UserError as error:
        sys.exit(f"nao {arguments.command}: {error}")
    except ModuleNotFoundError as error:
        sys.exit(f"nao {arguments.command}: {explain_missing(error.name or str(error))}")
    except _Stopped as stopped:
        sys.exit(0 if arguments.command in _ENDLESS else 128 + stopped.args[0])
    except BrokenPipeError:  # as in `nao parameters | head`
        os._exit(128 + signal.SIGPIPE)
    sys.exit(0)


def _stop(number: int, frame: object) -> None:
    # `ros2 launch` repeats a Ctrl-C at once, which must not cut the cleanup short. A later one must
    # count, because the compiler's callbacks may swallow this exception.
    if time.monotonic() > _Stopped.raised_at + 1.0:
        _Stopped.raised_at = time.monotonic()
        raise _Stopped(number)
