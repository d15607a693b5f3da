"""`nao bench`: running a benchmark, and showing its figures."""

import contextlib
import json
import math
from argparse import Namespace
from collections.abc import Iterator
from contextlib import AbstractContextManager

from nao_behavior.planners.parameters import KEEPER_POLICIES
from nao_bringup.extras import require
from nao_bringup.options import MONITOR_PORT, PORT
from nao_bringup.processes.admission import PATIENCE
from nao_bringup.processes.swaps import Command, read_command
from nao_bringup.settings import checked_settings
from nao_lab.benchmarks.agent import bench_agent
from nao_lab.benchmarks.endurance import bench_endurance
from nao_lab.benchmarks.goalie import bench_goalie
from nao_lab.benchmarks.localization import bench_localization, plot_errors, stand_move_stop
from nao_lab.benchmarks.physics import bench_physics
from nao_lab.benchmarks.planners import (
    Contest,
    bench_attack,
    bench_decpomdp,
    bench_keepaway,
    bench_shot,
)
from nao_lab.benchmarks.sim import bench_sim
from nao_lab.benchmarks.skills import Bench, bench_dribble, bench_getup, bench_kick, bench_walk
from nao_lab.compiling import showing_progress
from nao_lab.figures import Figure, figure
from nao_lab.outputs import check_outputs
from nao_lab.planning.model.fitting import bench_model
from nao_lab.planning.model.pitch import load_model
from nao_lab.practice import NUMBER, TEAM, practice_rig
from nao_lab.rig import NewRig, with_settings
from nao_lab.servers import HOST, RunningServer, embedded_server, real_server
from nao_model.bodies import BODY_TYPES
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.field import GOALIE, TEAM_SIZE
from nao_model.lineup import match_lineup, member
from nao_sim.server import ServerOptions

_SKILLS = {"walk": bench_walk, "dribble": bench_dribble, "kick": bench_kick, "getup": bench_getup}
_ATTACKS = {"attack": bench_attack, "decpomdp": bench_decpomdp, "shot": bench_shot}
_REPLACEABLE = ("localization", "behavior", "kick", "walk")
_COLUMNS = ("mean", "stderr", "median", "lowest", "highest", "baseline", "trials")


def run_bench(arguments: Namespace) -> None:
    others = {
        "localization": _localization,
        "goalie": _goalie,
        "sim": _sim,
        "agent": _agent,
        "player": _player,
        "gym": _gym,
        "keepaway": _keepaway,
        "model": _model,
        **dict.fromkeys(_ATTACKS, _attack),
    }
    with showing_progress():
        result = others.get(arguments.benchmark, _skill)(arguments)
    print(json.dumps(result) if arguments.json else as_table(result))


def as_table(result: Figure) -> str:
    """A line for each of a result's `rows`, and then its plain counts."""
    rows, headline = result["rows"], next(iter(result["rows"].values()))
    width = max(map(len, rows))
    lines = [" " * width + "".join(f"{column:>10}" for column in _COLUMNS)]
    for name, row in rows.items():
        cells = "".join(f"{_cell(row.get(column)):>10}" for column in _COLUMNS)
        lines.append(f"{name:<{width}}{cells}  {row['unit']}")
    counts = [name for name in result if isinstance(result[name], int) and name not in headline]
    lines += [f"{name}: {result[name]}" for name in counts]
    return "\n".join(lines)


def _cell(value: float | None) -> str:
    if value is None:
        return ""
    return str(value) if isinstance(value, int) else f"{value:.3g}"


def _skill(arguments: Namespace) -> Figure:
    settings = _settings(arguments)
    with _rigs(arguments) as new_rig:
        open_rig = with_settings(new_rig, settings)
        bench = Bench(open_rig, _body_types(arguments), arguments.trials, arguments.seed)
        return _SKILLS[arguments.benchmark](bench)


@contextlib.contextmanager
def _rigs(arguments: Namespace) -> Iterator[NewRig]:
    names_server = arguments.host or arguments.port or arguments.server_port
    if not (names_server or arguments.ros or arguments.server or arguments.replace):
        yield practice_rig
        return
    if names_server and arguments.server:
        raise UserError("--server starts a server, so drop --host, --port and --server-port")
    replaced = _replaced(arguments)
    # Here, so that the other benchmarks need no ROS.
    from nao_bringup.benchmarks.ros_rig import Address, ros_rigs

    with contextlib.ExitStack() as stack:
        if names_server:
            ports = arguments.port or PORT.default, arguments.server_port or MONITOR_PORT.default
            address = Address(arguments.host or HOST, *ports)
        else:
            server = stack.enter_context(_start_server(arguments))
            address = Address(HOST, server.agent_port, server.monitor_port)
        yield stack.enter_context(ros_rigs(address, replaced))


def _replaced(arguments: Namespace) -> dict[str, Command]:
    """A rig has one player, so a node is named without team or number."""
    for nodes, _ in arguments.replace:
        if nodes.text not in _REPLACEABLE:
            raise UserError(f"a benchmark can replace {', '.join(_REPLACEABLE)}; not {nodes.text}")
    return {nodes.name: read_command(text) for nodes, text in arguments.replace}


def _start_server(arguments: Namespace) -> AbstractContextManager[RunningServer]:
    if arguments.server:
        return real_server(arguments.server)
    options = ServerOptions(sync=True, real_time=False, patience=PATIENCE, seed=arguments.seed)
    return embedded_server(options)


def _localization(arguments: Namespace) -> Figure:
    body_types, settings = _body_types(arguments), _settings(arguments)
    if arguments.plot:
        require("matplotlib")
        if arguments.plot.suffix != ".png" or arguments.plot.exists():
            raise UserError(f"--plot needs the name of a new .png file, not {arguments.plot}")
        check_outputs([arguments.plot], may_exist=False)
    result = bench_localization(arguments.trials, arguments.seed, body_types, settings)
    rows = {name: row for name, row in result.items() if isinstance(row, dict)}
    headline = {name: value for name, value in result.items() if name not in rows}
    errors = stand_move_stop(math.ceil(arguments.trials / 4), arguments.seed, body_types, settings)
    rows |= {f"15_m_{name}": figure(each.mean(1).tolist(), "m") for name, each in errors.items()}
    if arguments.plot:
        plot_errors(arguments.plot, errors)
    return headline | {"rows": {"after_a_carry": headline} | rows}


def _goalie(arguments: Namespace) -> Figure:
    settings = checked_settings(arguments, [member(TEAM, GOALIE)])
    return bench_goalie(arguments.trials, arguments.seed, _body_types(arguments), settings)


def _attack(arguments: Namespace) -> Figure:
    planner = [arguments.planner] if arguments.planner else []
    return _ATTACKS[arguments.benchmark](_contest(arguments), *planner)


def _keepaway(arguments: Namespace) -> Figure:
    policies = arguments.policy or KEEPER_POLICIES
    return bench_keepaway(_contest(arguments), policies, arguments.full_vision)


def _model(arguments: Namespace) -> Figure:
    settings = checked_settings(arguments, match_lineup(TEAM_SIZE, 0))
    return bench_model(arguments.trials, arguments.seed, settings, load_model(arguments.model))


def _contest(arguments: Namespace) -> Contest:
    settings = checked_settings(arguments, match_lineup(TEAM_SIZE, 0))
    return Contest(arguments.trials, arguments.seed, settings, arguments.server)


def _sim(arguments: Namespace) -> Figure:
    if arguments.endurance is not None:
        if arguments.server:
            raise UserError("--endurance is for the embedded server alone: drop --server")
        return bench_endurance(arguments.endurance, arguments.seed, arguments.players)
    result = bench_sim(arguments.trials, arguments.seed, arguments.players, arguments.server)
    cycle = {name: result[name] for name in (*_COLUMNS, "unit")}
    return result | {"rows": {"cycle": cycle, **bench_physics(arguments.trials, arguments.seed)}}


def _agent(arguments: Namespace) -> Figure:
    if arguments.server is None:
        raise UserError("this benchmark compares two servers: add --server EXECUTABLE")
    walks = math.ceil(arguments.trials / 3)
    rows = bench_agent(arguments.words, arguments.server, walks, arguments.trials)
    return rows["speed_difference"] | {"rows": rows}


def _player(arguments: Namespace) -> Figure:
    from nao_bringup.benchmarks.player import bench_player  # Here, so that the others need no ROS.

    return bench_player(arguments.players, arguments.seconds, arguments.seed, arguments.words)


def _gym(arguments: Namespace) -> Figure:
    require("gymnasium")
    from nao_lab.benchmarks.gym import bench_gym

    return bench_gym(arguments.trials, arguments.seed)


def _body_types(arguments: Namespace) -> list[int]:
    return sorted(set(arguments.type or range(BODY_TYPES)))


def _settings(arguments: Namespace) -> tuple[Setting, ...]:
    return checked_settings(arguments, [member(TEAM, NUMBER)])
