"""The trainer's commands, which arrive on the monitor port and get no reply."""

import contextlib
import math
from collections.abc import Callable

from nao_bridge.sexp import Expression, Page, named_parts, parse_tree
from nao_model.errors import UserError
from nao_model.game import PLAY_MODE_NAMES, PlayMode, Side
from nao_sim.referee.state import NOBODY
from nao_sim.simulation import Simulation

_SIDES = {"Left": Side.LEFT, "Right": Side.RIGHT}


class Trainer:
    """Carries out commands. What only the server can do, it leaves in its attributes."""

    def __init__(self, simulation: Simulation, remove: Callable[[int], None]) -> None:
        self.selected = NOBODY  # a slot
        self.wants_full_frame = False
        self.wants_to_stop = False
        self._simulation, self._remove = simulation, remove
        self._page = Page.new()

    def obey(self, message: bytes) -> None:
        """Like the real server, skip each command that makes no sense."""
        for command in parse_tree(self._page, message):
            with contextlib.suppress(UserError, ValueError):
                self._carry_out(command)

    def _carry_out(self, command: Expression) -> None:
        simulation, parts = self._simulation, named_parts(command)
        match command:
            case ["agent", *_] if "unum" in parts and "team" in parts:
                self._move_robot(self._who(parts), parts)
            case ["ball", *_]:
                self._move_ball(parts)
            case ["playMode", str(name), *_]:
                simulation.set_play_mode(PlayMode(PLAY_MODE_NAMES.index(name)))
            case ["kickOff", "Left" | "Right" | "None" as side, *_]:
                simulation.kick_off(_SIDES.get(side))
            case ["dropBall", *_]:
                simulation.drop_ball()
            case ["time", str(seconds), *_]:
                simulation.set_time(float(seconds))
            case ["score", *_]:
                simulation.set_score(_whole_number(parts, "left"), _whole_number(parts, "right"))
            case ["select", *_]:
                self._select(parts)
            case ["kill", *_]:
                self._remove(self._who(parts))
            case ["repos", *_]:
                simulation.reposition(self._who(parts))
            case ["reqfullstate", *_]:
                self.wants_full_frame = True
            case ["killsim", *_]:
                self.wants_to_stop = True

    def _who(self, parts: dict[str, list[str]]) -> int:
        """The slot of the player that a command names, or else of the selected one."""
        if "unum" not in parts or "team" not in parts:
            slot = self.selected
        elif parts["team"][0] in _SIDES:
            player = _SIDES[parts["team"][0]], _whole_number(parts, "unum")
            slot = self._simulation.players.get(player, NOBODY)
        else:
            slot = NOBODY
        if slot == NOBODY:
            raise UserError("there is no such player")
        return slot

    def _select(self, parts: dict[str, list[str]]) -> None:
        """Nobody for number -1, the player that is named, or else the next in turn."""
        if parts.get("unum") == ["-1"]:
            self.selected = NOBODY
        elif "unum" in parts and "team" in parts:
            self.selected = self._who(parts)
        else:
            slots = list(self._simulation.players.values())
            later = [slot for slot in slots if slot > self.selected]
            self.selected = min(later or slots, default=NOBODY)

    def _move_robot(self, slot: int, parts: dict[str, list[str]]) -> None:
        if "pos" in parts:
            self._simulation.place_robot(slot, _numbers(parts["pos"], 3))
        if "move" in parts:
            *position, angle = _numbers(parts["move"], 4)
            # The trainer's angle 0 faces +y.
            self._simulation.place_robot(slot, position, math.radians(angle + 90))

    def _move_ball(self, parts: dict[str, list[str]]) -> None:
        ball = self._simulation.ball
        if "pos" in parts:
            spin = ball.spin.copy()
            self._simulation.place_ball(_numbers(parts["pos"], 3), ball.velocity.tolist())
            ball.spin[:] = spin
        if "vel" in parts:
            self._simulation.place_ball(ball.position.tolist(), _numbers(parts["vel"], 3))


def _whole_number(parts: dict[str, list[str]], name: str) -> int:
    """Raises `ValueError` if that part is missing or no number."""
    [value] = _numbers(parts.get(name, []), 1)
    if not math.isfinite(value):
        raise ValueError(f"{name} must be finite")
    return int(value)


def _numbers(words: list[str], count: int) -> list[float]:
    if len(words) < count:
        raise ValueError(f"expected {count} numbers")
    return [float(word) for word in words[:count]]
