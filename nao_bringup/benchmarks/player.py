"""`nao bench player`: what a player's whole ROS graph costs, and how soon it answers."""

import contextlib
import os
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nao_bringup.processes.admission import ADMISSION_PATIENCE, PATIENCE, admit, match_options
from nao_bringup.processes.discovery import domain_for_match
from nao_bringup.processes.player import plan_player, warm_ups
from nao_bringup.processes.supervisor import Processes
from nao_bringup.processes.swaps import Swaps
from nao_lab.compiling import compile_all
from nao_lab.direct import play_halves
from nao_lab.figures import Figure, figure
from nao_lab.other_teams import filled_in, names_port, start_team
from nao_lab.servers import HOST, cpu_seconds
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.field import CYCLE
from nao_model.lineup import MATCH_TEAMS, match_lineup
from nao_ros.lockstep import Setup
from nao_sim.server import Server

_LONG_WAITS = (
    Setting("/**/bridge", "patience", 2 * ADMISSION_PATIENCE),
    Setting("/**/bridge", "deadline", PATIENCE),
)


class _Costs(NamedTuple):
    milliseconds: list[float]  # of CPU for a cycle, for each of our players
    megabytes: list[float]
    rivals_milliseconds: float  # the mean of its players
    speed: float  # over real time
    delays: list[float]  # s until the last player had answered, for each cycle


def bench_player(players: int, seconds: float, seed: int, rival: Sequence[str]) -> Figure:
    """Two matches of ours, one fast and one in real time; and one more against a `rival`."""
    if rival and not names_port(rival):
        raise UserError("the other team's command needs {agent_port} in it")
    with domain_for_match():
        fast, timed = (_measure(players, seconds, seed, (), paced) for paced in (False, True))
        compared = _measure(players, seconds, seed, rival, False) if rival else fast
    baseline = compared.rivals_milliseconds if rival else None
    delays = np.array(timed.delays)
    rows = {
        "cpu": figure(compared.milliseconds, "ms a cycle", baseline),
        "memory": figure(fast.megabytes, "MB, proportional"),
        "fast_match": figure([fast.speed], "times real time"),
        "all_answered_in": figure((1000 * delays).tolist(), "ms"),
        "all_within_20_ms": figure((delays < CYCLE).astype(float).tolist(), "share of cycles"),
    }
    return rows["cpu"] | {"rows": rows}


def _measure(players: int, seconds: float, seed: int, rival: Sequence[str], paced: bool) -> _Costs:
    members = match_lineup(players, seed)[: players if rival else None]
    compile_all(warm_ups(members[0]))
    with Server(match_options(seed, seconds, paced)) as server:
        address = HOST, server.agent_port
        setups = (Setup(member, (), (), _LONG_WAITS, address) for member in members)
        with Processes(plan_player(setup, Swaps())[0] for setup in setups) as ours:
            admit(server, len(members), ours.check, ADMISSION_PATIENCE)
            with _rivals(rival, players, server) as theirs:
                return _play(server, ours.ids, theirs, players)


def _play(server: Server, ours: list[int], theirs: list[int], players: int) -> _Costs:
    before, began = np.array([cpu_seconds(pid) for pid in ours + theirs]), time.monotonic()
    delays = [server.answered_after for _ in play_halves(server.simulation, server.step)][1:]
    speed = len(delays) * CYCLE / (time.monotonic() - began)
    spent = 1000 * ([cpu_seconds(pid) for pid in ours + theirs] - before) / len(delays)
    memory = [_proportional_megabytes(pid) for pid in ours]
    return _Costs(
        spent[: len(ours)].tolist(), memory, spent[len(ours) :].sum() / players, speed, delays
    )


@contextlib.contextmanager
def _rivals(command: Sequence[str], players: int, server: Server) -> Iterator[list[int]]:
    """Start the other team, and give the ids of its processes once all have joined."""
    if not command:
        yield []
        return
    ports = {"agent_port": server.agent_port, "monitor_port": server.monitor_port}
    with start_team(filled_in(command, players=players, team=MATCH_TEAMS[1], **ports)) as process:
        give_up_at = time.monotonic() + ADMISSION_PATIENCE
        while len(server.simulation.players) < 2 * players:
            if process.poll() or time.monotonic() > give_up_at:
                raise UserError(f"{command[0]} did not bring {players} players")
            server.step()
        yield _process_group(process.pid)


def _process_group(leader: int) -> list[int]:
    members = []
    for pid in (int(name) for name in os.listdir("/proc") if name.isdecimal()):
        with contextlib.suppress(ProcessLookupError):
            if os.getpgid(pid) == leader:
                members.append(pid)
    return members


def _proportional_megabytes(pid: int) -> float:
    """Pages that several processes share are split between them."""
    (kilobytes,) = re.findall(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    return int(kilobytes) * 1024 / 1e6
