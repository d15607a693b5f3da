"""`nao match`: the embedded server and both teams, from the first kick-off to the result."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any

from nao_bringup.compiling import showing_progress
from nao_bringup.discovery import domain_for_match
from nao_bringup.scoreboard import Scoreboard
from nao_bringup.settings import checked_settings
from nao_lab.direct import DirectPlayers, play_halves
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.lineup import MATCH_TEAMS, Member, match_lineup
from nao_sim.server import Server, ServerOptions
from nao_sim.simulation import Simulation

# Waits are long, so that a busy machine changes how long a match takes, but not what happens.
PATIENCE = 60.0  # s
ADMISSION_PATIENCE = 120.0  # s
CHECK_PERIOD = 0.2  # s


def run_match(arguments: Namespace) -> None:
    members = match_lineup(arguments.players, arguments.seed)
    settings = checked_settings(arguments, members)
    if "bridge" in arguments.without:
        raise UserError("a match needs our bridge; with your own, use `nao sim` and `nao team`")
    play = _play_directly if arguments.direct else _play_through_ros
    result = play(arguments, members, settings)
    if arguments.json:
        print(json.dumps(result))
    else:
        (left, right), (ours, theirs) = result["teams"], result["score"]
        print(f"Result: {left} {ours} - {theirs} {right} after {result['seconds']:g} s", end=" ")
        print(f"(seed {result['seed']}, digest {result['digest']})")


def run_compile(arguments: Namespace) -> None:
    compile_for_matches(through_ros=True)


def compile_for_matches(through_ros: bool) -> None:
    with showing_progress():
        members = match_lineup(1, 0)
        DirectPlayers(Simulation(), members).step()
        if through_ros:
            from nao_bringup.player import warm_up  # Here, so that --direct needs no ROS.

            Server(ServerOptions(agent_port=0, monitor_port=0)).close()
            warm_up(members[0])


def _play_directly(
    arguments: Namespace, members: Sequence[Member], settings: tuple[Setting, ...]
) -> dict[str, Any]:
    if arguments.server_port or arguments.separate:
        raise UserError("--direct has no ports and no processes: drop --server-port and --separate")
    compile_for_matches(through_ros=False)
    with showing_progress():
        simulation = Simulation(arguments.seed, arguments.seconds / 2, teams=MATCH_TEAMS)
        players = DirectPlayers(simulation, members, settings, arguments.without)
    return _play(arguments, simulation, players.step)


def _play_through_ros(
    arguments: Namespace, members: Sequence[Member], settings: tuple[Setting, ...]
) -> dict[str, Any]:
    # Here, so that --direct needs no ROS.
    from nao_bringup.player import plan_players, warm_up
    from nao_bringup.processes import Processes

    options = ServerOptions(
        agent_port=0,
        monitor_port=arguments.server_port,
        sync=True,
        real_time=not arguments.fast,
        patience=PATIENCE,
        seed=arguments.seed,
        half_seconds=arguments.seconds / 2,
        teams=MATCH_TEAMS,
    )
    with domain_for_match() as domain:
        with showing_progress():
            server = Server(options)
            warm_up(members[0])
        address = options.host, server.agent_port
        plans = plan_players(arguments, members, _long_waits(arguments) + settings, address)
        with server, Processes(plans) as processes:
            where = f"Monitor port {server.monitor_port}, ROS domain {domain}."
            print(f"Starting {len(members)} players. {where}", file=sys.stderr, flush=True)
            _admit(server, len(members), processes.check)

            def step() -> None:
                if server.stopped:
                    raise UserError("a trainer has stopped the server")
                processes.check()
                server.step()

            return _play(arguments, server.simulation, step)


def _long_waits(arguments: Namespace) -> tuple[Setting, ...]:
    waits = {"patience": 2 * ADMISSION_PATIENCE}
    if not (arguments.without or arguments.separate):  # Then no node can die on its own.
        waits["deadline"] = PATIENCE
    return tuple(Setting("/**/bridge", *each, source="nao match") for each in waits.items())


def _admit(server: Server, players: int, check: Callable[[], None]) -> None:
    give_up_at = time.monotonic() + ADMISSION_PATIENCE
    while not server.admit(players, CHECK_PERIOD):
        check()
        if time.monotonic() > give_up_at:
            raise UserError(f"the players did not all join within {ADMISSION_PATIENCE:g} s")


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
