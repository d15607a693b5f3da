"""`nao team`, `nao player` and `nao node`: players on a server that somebody else runs."""

import argparse
import re
import sys
import time
from collections.abc import Sequence

from nao_bridge.action_text import check_team_name
from nao_bringup.own_node import given_plan
from nao_bringup.processes.discovery import current_domain
from nao_bringup.processes.player import Plan, plan_players, run_plan, warm_ups
from nao_bringup.processes.supervisor import Processes
from nao_bringup.processes.swaps import TRUTH, read_swaps
from nao_bringup.recording.outlet import check_free, recording
from nao_bringup.settings import checked_settings
from nao_lab.compiling import compile_all
from nao_model.errors import UserError
from nao_model.lineup import Member, member, namespace, team_lineup
from nao_ros.lockstep import Setup

CHECK_PERIOD = 0.1  # s


def run_team(arguments: argparse.Namespace) -> None:
    _play(arguments, team_lineup(arguments.name, arguments.players, arguments.seed))


def run_player(arguments: argparse.Namespace) -> None:
    if arguments.number is None:
        raise UserError("a player needs its shirt number: --number N")
    _play(arguments, [member(arguments.name, arguments.number, arguments.seed, arguments.type)])


def run_node(arguments: argparse.Namespace) -> None:
    """In this very process, so that a debugger or a profiler sees it."""
    plan = given_plan() or _plan_node(arguments)
    if plan.command:  # It may have options of its own, on top of its player's.
        own = checked_settings(arguments, [plan.setup.member])
        plan = plan._replace(setup=plan.setup._replace(settings=plan.setup.settings + own))
    _prepare([plan])
    run_plan(plan)


def _plan_node(arguments: argparse.Namespace) -> Plan:
    ros_arguments = _take_ros_arguments(arguments)
    player = member(arguments.name, arguments.number or 1, arguments.seed, arguments.type)
    settings, server = checked_settings(arguments, [player]), (arguments.host, arguments.port)
    setup = Setup(player, (arguments.node,), (), settings, server)
    return Plan(setup, announces=True, network=arguments.network, ros_arguments=ros_arguments)


def _prepare(plans: Sequence[Plan]) -> None:
    first = plans[0].setup.member
    check_team_name(first.team)
    current_domain()  # A wrong one is refused here, once.
    names = dict.fromkeys(name for plan in plans for name in plan.setup.nodes)
    compile_all(warm_ups(first, list(names)))


def _play(arguments: argparse.Namespace, members: Sequence[Member]) -> None:
    settings, server = checked_settings(arguments, members), (arguments.host, arguments.port)
    swaps, first, last = read_swaps(arguments, members), members[0], members[-1]
    if any(each.knows_truth for each in swaps.values()):
        raise UserError(f"localization={TRUTH} needs the server of `nao match`")
    plans = plan_players(arguments, swaps, settings, server)
    check_free(arguments.record, arguments.overwrite)
    _prepare(plans)
    with recording(arguments, members) as outlet, Processes(plans, outlet) as processes:
        if sys.stderr.isatty():
            started = namespace(first) + ("" if first == last else f" to {namespace(last)}")
            print(f"Started {started}. Ctrl-C stops.", file=sys.stderr)
        while True:
            time.sleep(CHECK_PERIOD)
            processes.check()


def _take_ros_arguments(arguments: argparse.Namespace) -> tuple[str, ...]:
    """Turn ROS's ways to give parameters and a namespace into ours. Returns what is for rclpy."""
    parser = argparse.ArgumentParser(prog="--ros-args", allow_abbrev=False, add_help=False)
    parser.add_argument("-p", "--param", action="append", default=[])
    parser.add_argument("--params-file", action="append", default=[])
    taken, rest = parser.parse_known_args(arguments.ros_args)
    arguments.params += taken.params_file
    words = (word for word in taken.param if not word.startswith("use_sim_time:="))
    arguments.set += [f"{arguments.node}.{word}" for word in words]
    if place := re.search(r"__ns:=/(\w+)/player(\d+)\b", " ".join(rest)):
        arguments.number = arguments.number or int(place[2])
        if namespace(member(arguments.name, 1)) != f"/{place[1]}/player1":
            arguments.name = place[1]
    return tuple(rest)
