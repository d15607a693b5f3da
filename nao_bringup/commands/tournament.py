"""`nao tournament`. The rest is imported only when it runs, so that `nao --help` is instant."""

import argparse
import dataclasses
import json
from pathlib import Path

from nao_bringup import options
from nao_bringup.extras import require_extras
from nao_bringup.options import Option, between
from nao_model.errors import UserError

_OPTIONS = (
    Option("rounds", 2, "games for each pair, with sides swapped in turn", "N", between(1, 1000)),
    options.PLAYERS,
    Option("seconds", 600.0, "game time, in two halves", "S", between(1, 600, float)),
    Option("server", None, "play on this rcssserver3d, set to sync mode", "EXECUTABLE"),
    Option("patience", 60.0, "a team has hung after this silence", "S", between(1, 3600, float)),
    Option("output", Path("tournament.jsonl"), "the results; the plot goes beside", "FILE", Path),
    Option("resume", False, "play only the games that have no result there"),
    Option("force", False, "overwrite the files of an earlier run"),
    Option("jobs", None, "games at once (default: one for each core)", "N", between(1, 1024)),
    Option("ray", None, "play on this Ray cluster instead", "HOST:PORT"),
    *(options.SEED, options.JSON),
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "entrants",
        nargs="+",
        metavar="ENTRANT",
        help="NAME for our team, NAME=FILE.yaml for ours with these parameters,"
        " or NAME=COMMAND for any team that this starts at {host} and {agent_port}",
    )
    options.add_options(parser, *_OPTIONS)


def run_tournament(arguments: argparse.Namespace) -> None:
    require_extras("learn", arguments.ray)

    from rich.console import Console

    from nao_bringup.commands.compile import compile_for_matches
    from nao_lab.tournament.run import Options, Tournament, describe
    from nao_lab.tournament.standings import table

    arguments.jobs = options.job_count(arguments.jobs)
    chosen = {field.name: getattr(arguments, field.name) for field in dataclasses.fields(Options)}
    tournament = Tournament(Options(**chosen))
    if arguments.ray is None:
        direct = [each.is_direct for each in tournament.fixtures]
        compile_for_matches(direct=any(direct), through_ros=not all(direct))
    summary = tournament.play()
    if arguments.json:
        print(json.dumps(summary))
    elif summary["ranking"]:
        Console().print(table(summary["ranking"]))
        if d1 := summary["d1"]:
            print(f"One round's ranking differs from this by d1 = {d1['mean']:.2f}, on average.")
        print(f"Every game is in {summary['output']}, and the plot is {summary['plot']}.")
    if failures := summary["failures"]:
        first = describe(failures[0])
        raise UserError(f"failed games: {len(failures)}; --resume plays them again. {first}")
