"""Planners that users write: a Python function, or a program in any language behind a socket.

Both get the same view, and answer with the same words. See docs/swapping.md.
"""

import json
import math
import re
import runpy
import select
import socket
import time
from collections.abc import Callable
from typing import Any

from nao_behavior.mind import Behavior
from nao_behavior.plan import PLAN_LIFE
from nao_behavior.planners.macros import Macro, carry_out, observe
from nao_model.errors import UserError
from nao_model.field import TEAM_SIZE

HOST = "127.0.0.1"
LONGEST_ANSWER = 64  # bytes
RETRY_PERIOD = 1.0  # s of play
CALM = 10.0  # s without a fault, after which the same one is worth a warning again
CONNECT_TIMEOUT = 0.005  # s. On loopback, only a planner that accepts nobody takes so long.
_WORDS = "|".join(each.name.lower() for each in Macro if each != Macro.PASS)
_ANSWER = re.compile(rf"({_WORDS})|pass +([1-9])")


def view_of(behavior: Behavior) -> dict[str, Any]:
    """What a user's planner is told. It is all the player's own belief."""
    now = behavior.situation
    me, numbers = now.mates[now.number], range(1, TEAM_SIZE + 1)

    def places(people: Any, but: int = 0) -> list[list[float]]:
        known = [n for n in numbers if people[n].present and n != but]
        return [[n, *_rounded(people[n].x, people[n].y)] for n in known]

    return {
        "time": round(float(now.clock), 2),
        "number": int(now.number),
        **observe(behavior)._asdict(),
        "pose": _rounded(me.x, me.y, now.heading),
        "ball": _rounded(*now.ball_path[0]),
        "mates": places(now.mates, now.number),
        "opponents": places(now.opponents),
    }


def read_answer(answer: object) -> tuple[int, int]:
    """A macro-action and its k, from words such as "shoot" or "pass 2"."""
    found = _ANSWER.fullmatch(answer.strip()) if isinstance(answer, str) else None
    if not found:
        choices = _WORDS.replace("|", ", ")
        raise UserError(f"answered {answer!r:.70}, but must say pass 1 to pass 9, {choices}")
    return (Macro[found[1].upper()].value, 0) if found[1] else (Macro.PASS.value, int(found[2]))


def _rounded(*values: float) -> list[float]:
    """JSON has no word for a number that is none."""
    return [round(float(each), 3) if math.isfinite(each) else 0.0 for each in values]


class _UsersPlanner:
    def __init__(self, name: str, warn: Callable[[str], None]) -> None:
        self._name, self._warn, self._complaint = name, warn, ""
        self._complained_at = -math.inf

    def rehearse(self, behavior: Behavior) -> None:
        """Compile our side alone. The user's should see only real play."""
        view_of(behavior)
        carry_out(behavior, Macro.DEFAULT.value, 0)

    def _complain(self, complaint: str) -> None:
        if complaint != self._complaint or time.monotonic() > self._complained_at + CALM:
            self._warn(f"the planner {self._name} {complaint}; playing without it")
        self._complaint, self._complained_at = complaint, time.monotonic()


class PythonPlanner(_UsersPlanner):
    """Each player runs the file anew, so its globals belong to that player."""

    def __init__(self, file: str, warn: Callable[[str], None]) -> None:
        super().__init__(file, warn)
        if not file:
            raise UserError("the planner python needs behavior.planner.file")
        try:
            self._plan = runpy.run_path(file).get("plan")
        except Exception as error:
            raise UserError(f"cannot run the planner {file}: {error!r}") from None
        if not callable(self._plan):
            raise UserError(f"the planner {file} must define a function plan(view)")

    def __call__(self, behavior: Behavior) -> None:
        try:
            macro = read_answer(self._plan(view_of(behavior)))  # type: ignore[misc]
        except Exception as error:
            self._complain(str(error) if isinstance(error, UserError) else f"raised {error!r}")
            macro = Macro.DEFAULT.value, 0
        carry_out(behavior, *macro)


class ExternalPlanner(_UsersPlanner):
    """One question is open at a time, so a slow planner never falls further behind."""

    def __init__(self, port: int, patience: float, warn: Callable[[str], None]) -> None:
        super().__init__(f"at {HOST}:{port}", warn)
        self._port, self._patience = port, patience
        self._socket: socket.socket | None = None
        self._asked_at: float | None = None
        self._tried_at, self._received = -math.inf, b""

    def __call__(self, behavior: Behavior) -> None:
        clock = float(behavior.situation.clock)
        try:
            if self._socket or self._connect(clock):
                self._converse(behavior, clock)
        except OSError as error:
            self._hang_up(behavior, f"cannot be reached ({error.strerror or error})")
        except UserError as error:
            self._hang_up(behavior, str(error))

    def __del__(self) -> None:
        if self._socket:
            self._socket.close()

    def _connect(self, clock: float) -> bool:
        if abs(clock - self._tried_at) < RETRY_PERIOD:
            return False
        self._tried_at, self._asked_at, self._received = clock, None, b""
        timeout = max(self._patience, CONNECT_TIMEOUT)
        self._socket = socket.create_connection((HOST, self._port), timeout)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return True

    def _converse(self, behavior: Behavior, clock: float) -> None:
        assert self._socket
        self._listen(behavior, clock, 0.0)
        if self._asked_at is None:
            self._socket.sendall(json.dumps(view_of(behavior)).encode() + b"\n")
            self._asked_at = clock
            self._listen(behavior, clock, self._patience)
        elif abs(clock - self._asked_at) > PLAN_LIFE:
            self._complain("is too slow")

    def _listen(self, behavior: Behavior, clock: float, seconds: float) -> None:
        if (line := self._read_line(time.monotonic() + seconds)) is None:
            return
        macro = read_answer(line.decode(errors="replace"))
        if self._asked_at is None or self._received:
            raise UserError("spoke without being asked")
        if abs(clock - self._asked_at) < PLAN_LIFE:
            carry_out(behavior, *macro)
        self._asked_at = None

    def _read_line(self, deadline: float) -> bytes | None:
        assert self._socket
        while b"\n" not in self._received:
            if len(self._received) > LONGEST_ANSWER:
                raise UserError(f"sent a line of more than {LONGEST_ANSWER} bytes")
            if not select.select([self._socket], [], [], max(deadline - time.monotonic(), 0))[0]:
                return None
            if not (data := self._socket.recv(2 * LONGEST_ANSWER)):
                raise UserError("hung up")
            self._received += data
        line, _, self._received = self._received.partition(b"\n")
        return line

    def _hang_up(self, behavior: Behavior, complaint: str) -> None:
        self._complain(complaint)
        if self._socket:
            self._socket.close()
        self._socket, behavior.plan.until = None, 0.0
