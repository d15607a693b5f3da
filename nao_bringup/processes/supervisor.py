"""Starting the players' processes, watching them, and leaving none behind.

They are forked from this process once it has loaded all code, so that they start at once and share
its memory. ROS must not have been started here.
"""

import os
import select
import signal
import sys
from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import Self

from nao_bringup.own_node import become_command
from nao_bringup.processes.player import Plan, run_plan
from nao_bringup.recording.outlet import Outlet
from nao_lab.forking import REFUSED, fork
from nao_model.errors import UserError
from nao_model.lineup import namespace

MOST_RESTARTS = 3  # for each process


class Processes:
    def __init__(self, plans: Iterable[Plan], outlet: Outlet | None = None) -> None:
        self._plans = [plan._replace(outlet=outlet) for plan in plans]
        self._running: dict[int, int] = {}  # each one's place in the plans, by process id
        self._restarts: Counter[int] = Counter()
        self._errors, self._error_writer = os.pipe()

    def __enter__(self) -> Self:
        for place in range(len(self._plans)):
            self._start(place)
        return self

    def __exit__(self, *exception: object) -> None:
        for pid in self._running:
            os.kill(pid, signal.SIGKILL)
        for pid in self._running:
            os.waitpid(pid, 0)
        os.close(self._errors)
        os.close(self._error_writer)

    @property
    def ids(self) -> list[int]:
        return list(self._running)

    def check(self) -> None:
        """Raise the first `UserError` of a player, and restart any process that has died."""
        for pid, place in list(self._running.items()):
            ended, status = os.waitpid(pid, os.WNOHANG)
            if ended:
                del self._running[pid]
                self._restart(place, os.waitstatus_to_exitcode(status))

    def _restart(self, place: int, code: int) -> None:
        if code == REFUSED and select.select([self._errors], [], [], 0)[0]:
            raise UserError(os.read(self._errors, 1 << 16).decode().partition("\n")[0])
        plan, setup = self._plans[place], self._plans[place].setup
        name = namespace(setup.member) + (f"/{setup.nodes[0]}" if len(setup.nodes) == 1 else "")
        fate = f"was ended by signal {-code}" if code < 0 else "crashed" if code else "ended"
        self._restarts[place] += 1
        if plan.debugged:
            raise UserError(f"the debugger of {name} has ended")
        if self._restarts[place] <= MOST_RESTARTS:
            print(f"{name} {fate}; restarting it", file=sys.stderr)
            self._start(place)
        elif plan.command:
            print(f"{name} {fate} again; it is not restarted any more", file=sys.stderr)
        else:
            raise UserError(f"{name} {fate} again, after {MOST_RESTARTS} restarts")

    def _start(self, place: int) -> None:
        plan = self._plans[place]
        work = partial(become_command if plan.command else run_plan, plan)
        self._running[fork(work, self._error_writer)] = place
