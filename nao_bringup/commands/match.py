"""`nao match`: the embedded server and both teams, from the first kick-off to the result."""

import contextlib
import dataclasses
import json
import math
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from nao_bringup.commands.compile import compile_for_matches
from nao_bringup.commands.scoreboard import Scoreboard
from nao_bringup.processes.admission import ADMISSION_PATIENCE, PATIENCE, admit, match_options
from nao_bringup.processes.discovery import domain_for_match
from nao_bringup.processes.swaps import Swaps, read_swaps
from nao_bringup.recording.outlet import Outlet, check_free, recording
from nao_bringup.settings import checked_settings
from nao_bringup.viewer.serving import require_viewer, viewer_for_match
from nao_lab.compiling import showing_progress
from nao_lab.direct import DirectPlayers, play_halves
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.lineup import MATCH_TEAMS, Member, match_lineup
from nao_sim.server import Server, ServerOptions
from nao_sim.simulation import Simulation


def run_match(arguments: Namespace) -> None:
    members = match_lineup(arguments.players, arguments.seed)
    settings = checked_settings(arguments, members)
    swaps = read_swaps(arguments, members)
    if any("bridge" in each.without for each in swaps.values()):
        raise UserError("a match needs a bridge for each player: --replace it, or use `nao sim`")
    play = _play_directly if arguments.direct else _play_through_ros
    play(arguments, swaps, settings)


def _print_result(arguments: Namespace, result: dict[str, Any]) -> None:
    if arguments.json:
        print(json.dumps(result))
    else:
        (left, right), (ours, theirs) = result["teams"], result["score"]
        print(f"Result: {left} {ours} - {theirs} {right} after {result['seconds']:g} s", end=" ")
        print(f"(seed {result['seed']}, digest {result['digest']})")


def _play_directly(
    arguments: Namespace, swaps: Mapping[Member, Swaps], settings: tuple[Setting, ...]
) -> None:
    elsewhere = any(each.separate or each.replaced or each.debugged for each in swaps.values())
    if arguments.server_port or elsewhere:
        options = "--server-port, --separate, --replace and --debug"
        raise UserError(f"--direct has no ports and no processes: drop {options}")
    if arguments.record is not None:
        raise UserError("--direct has no topics to record: --fast plays the same match")
    if arguments.view:  # No error, since `make match` always asks for it.
        print("--direct has no ports, and so no viewer.", file=sys.stderr)
    without = {member: each.without for member, each in swaps.items()}
    compile_for_matches(direct=True, through_ros=False)
    with showing_progress():
        simulation = Simulation(arguments.seed, arguments.seconds / 2, teams=MATCH_TEAMS)
        players = DirectPlayers(simulation, list(swaps), settings, without, _with_truth(swaps))
    _print_result(arguments, _play(arguments, simulation, players.step))


def _play_through_ros(
    arguments: Namespace, swaps: Mapping[Member, Swaps], settings: tuple[Setting, ...]
) -> None:
    # Here, so that --direct needs no ROS.
    from nao_bringup.processes.player import plan_players
    from nao_bringup.processes.supervisor import Processes
    from nao_bringup.processes.true_localization import share_truth_with, update_truth

    check_free(arguments.record, arguments.overwrite)
    if arguments.view:
        require_viewer(arguments.web_port)
    members = list(swaps)
    options = _server_options(arguments)
    with domain_for_match() as domain:
        compile_for_matches(direct=False, through_ros=True)
        server = Server(options)
        address = options.host, server.agent_port
        plans = plan_players(arguments, swaps, _long_waits(arguments, swaps) + settings, address)
        share_truth_with(_with_truth(swaps))
        server.after_cycle = lambda: update_truth(server.simulation)
        with (
            server,
            recording(arguments, members, waits=arguments.fast) as outlet,
            viewer_for_match(arguments, server.monitor_port),
            Processes(plans, outlet) as processes,
            _recording_truth(outlet, server.simulation) as note_truth,
        ):
            where = f"Monitor port {server.monitor_port}, ROS domain {domain}."
            print(f"Starting {len(members)} players. {where}", file=sys.stderr, flush=True)
            patience = math.inf if arguments.debug else ADMISSION_PATIENCE
            admit(server, len(members), processes.check, patience)
            server.while_waiting = processes.check
            step = partial(_step_server, server, note_truth)
            # Printed in here, so that a recording that has failed does not cost the result.
            _print_result(arguments, _play(arguments, server.simulation, step))


def _server_options(arguments: Namespace) -> ServerOptions:
    options = match_options(arguments.seed, arguments.seconds, real_time=not arguments.fast)
    patience = math.inf if arguments.debug else options.patience
    return dataclasses.replace(options, monitor_port=arguments.server_port, patience=patience)


def _step_server(server: Server, note_truth: Callable[[], None]) -> None:
    if server.stopped:
        raise UserError("a trainer has stopped the server")
    server.step()
    note_truth()


@contextlib.contextmanager
def _recording_truth(outlet: Outlet | None, simulation: Simulation) -> Iterator[Callable[[], None]]:
    if outlet is None:
        yield lambda: None
        return
    from nao_bringup.recording.truth import TruthTap  # Here, so that --direct needs no ROS.

    with contextlib.closing(TruthTap(outlet, simulation)) as tap:
        yield tap.note_cycle


def _with_truth(swaps: Mapping[Member, Swaps]) -> list[Member]:
    return [member for member, each in swaps.items() if each.knows_truth]


def _long_waits(arguments: Namespace, swaps: Mapping[Member, Swaps]) -> tuple[Setting, ...]:
    """The bridges wait long for their nodes too, unless one of those could be dead or absent."""
    waits = {} if arguments.debug else {"patience": 2 * ADMISSION_PATIENCE}
    may_die_alone = any(each.without or each.separate or each.replaced for each in swaps.values())
    if not (may_die_alone or arguments.debug):
        waits["deadline"] = PATIENCE
    return tuple(Setting("/**/bridge", *each, source="nao match") for each in waits.items())


def _play(arguments: Namespace, simulation: Simulation, step: Callable[[], None]) -> dict[str, Any]:
    start = time.monotonic()
    with Scoreboard(simulation, sys.stderr if arguments.json else sys.stdout) as scoreboard:
        for game in play_halves(simulation, step):
            scoreboard.show(game)
    return {
        "teams": MATCH_TEAMS,
        "score": simulation.game.score,
        "seconds": round(simulation.game.game_time, 2),
        "digest": simulation.digest,
        "seed": arguments.seed,
        "players": arguments.players,
        "speed": round(simulation.time / (time.monotonic() - start), 2),
    }
