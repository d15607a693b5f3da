"""A monitor and trainer for any rcssserver3d. Players never use it: it shows the truth.

    with Monitor("127.0.0.1", 3200) as monitor:
        monitor.kick_off()
        view = monitor.read()

Everything is SI, in the server's world frame, where the left team's goal is at -x.
"""

import math
import re
import socket
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from nao_bridge.framing import FramingError, Unframer, frame
from nao_model.errors import UserError
from nao_model.game import FOUL_NAMES, PLAY_MODE_NAMES, PlayMode, Side
from nao_model.geometry import ZERO, Vector

_HEADER = re.compile(rb"\((RSG|RDS) \d+ \d+\)")
_ITEM = re.compile(r"\((\w+) ([^()]*)\)")
_MATRIX = re.compile(rb"\(SLT ([^()]*)\)")
_TORSO = re.compile(rb"naobody(\d?)G?\.obj.*matNum(\d+) mat(Left|Right)")
_RECEIVE_SIZE = 1 << 18
_REMOVALS, _HOLDING_SECONDS = ("incapable", "charging"), 0.7


class Foul(NamedTuple):
    kind: str  # one of `FOUL_NAMES`
    side: Side
    number: int
    game_time: float


class Torso(NamedTuple):
    """Where a robot's torso is, and which way its axes point."""

    body_type: int
    position: Vector
    forward: Vector
    up: Vector

    @property
    def heading(self) -> float:
        return math.atan2(self.forward[1], self.forward[0])


@dataclass
class View:
    """All that the frames so far have told. A delta frame leaves out moves of 5 mm or less."""

    frames: int = 0
    is_full: bool = False  # whether the last frame was, and so had every pose exactly
    game_time: float = 0.0
    half: int = 1
    play_mode: PlayMode = PlayMode.BEFORE_KICK_OFF
    teams: list[str] = field(default_factory=lambda: ["", ""])
    score: list[int] = field(default_factory=lambda: [0, 0])
    fouls: list[Foul] = field(default_factory=list)
    ball: Vector = ZERO
    robots: dict[tuple[Side, int], Torso] = field(default_factory=dict)  # by side and number
    with_links: bool = False  # whether to keep what `links` needs
    # Nodes have no names, so poses are found by their place in the last full frame.
    _ball_node: int | None = field(default=None, repr=False)
    _torso_nodes: dict[int, tuple[Side, int, int]] = field(default_factory=dict, repr=False)
    _link_nodes: dict[tuple[Side, int], list[int]] = field(default_factory=dict, repr=False)
    _link_texts: dict[int, bytes] = field(default_factory=dict, repr=False)  # parsed on demand

    def links(self, side: Side, number: int) -> list[list[Vector]]:
        """The right, forward and up axes and the position of each link, in the server's order."""
        return [_columns(self._link_texts[index]) for index in self._link_nodes[side, number]]

    def update(self, message: bytes) -> None:
        """Take in one frame. Raises `ValueError` if it is none."""
        header = _HEADER.search(message)
        if header is None:
            raise ValueError("a message without a scene graph")
        self.frames, self.is_full = self.frames + 1, header[1] == b"RSG"
        nodes = message[header.end() :].split(b"(nd")
        try:
            for name, value in _ITEM.findall(message[: header.start()].decode("latin-1")):
                self._read_item(name, value)
            if self.is_full:
                self._find_nodes(nodes)
            self._read_poses(nodes)
        except IndexError:
            raise ValueError("a frame that does not fit the one before") from None

    def _read_item(self, name: str, value: str) -> None:
        side = Side.RIGHT if name.endswith("right") else Side.LEFT
        if name == "time":
            self.game_time = float(value)
        elif name == "half":
            self.half = int(value)
        elif name == "play_mode":
            self.play_mode = PlayMode(int(value))
        elif name in ("team_left", "team_right"):
            self.teams[side] = value
        elif name in ("score_left", "score_right"):
            self.score[side] = int(value)
        elif name == "foul":
            _, kind, team, number = map(int, value.split())
            if team:  # The real server also blames robots that have no team.
                label = FOUL_NAMES[kind] if kind in range(len(FOUL_NAMES)) else f"foul {kind}"
                self._add_foul(Foul(label, Side(team - 1), number, self.game_time))

    def _add_foul(self, foul: Foul) -> None:
        """The real server reports a removal again in each cycle for which it holds the robot."""
        for earlier in reversed(self.fouls):
            if not 0 <= foul.game_time - earlier.game_time <= _HOLDING_SECONDS:
                break
            if foul.kind in _REMOVALS and earlier[:3] == foul[:3]:
                return
        self.fouls.append(foul)

    def _find_nodes(self, nodes: list[bytes]) -> None:
        self._torso_nodes, self._link_nodes, self.robots = {}, {}, {}
        for index, node in enumerate(nodes):
            if b"soccerball.obj" in node:
                self._ball_node = index - 1
            elif b"naobody" in node and (torso := _TORSO.search(node)):
                side = Side[torso[3].decode().upper()]
                # Between the torso's pose and its mesh lies a node that only turns the mesh.
                self._torso_nodes[index - 2] = side, int(torso[2]), int(torso[1] or 0)
                if self.with_links:
                    self._link_nodes[side, int(torso[2])] = list(_siblings(nodes, index - 2))

    def _read_poses(self, nodes: list[bytes]) -> None:
        if self._ball_node is not None and (columns := _columns(nodes[self._ball_node])):
            self.ball = columns[3]
        for index, (side, number, body_type) in self._torso_nodes.items():
            if columns := _columns(nodes[index]):
                _, forward, up, position = columns
                self.robots[side, number] = Torso(body_type, position, forward, up)
        for indices in self._link_nodes.values():
            self._link_texts |= {i: nodes[i] for i in indices if self.is_full or b"SLT" in nodes[i]}


class Monitor:
    """A connection to a server's monitor port. Commands get no reply; `read` shows their effect."""

    def __init__(self, host: str = "127.0.0.1", port: int = 3200, timeout: float = 10.0) -> None:
        self.view = View()
        self._address, self._timeout = f"{host}:{port}", timeout
        self._unframer = Unframer()
        self._waiting: deque[bytes] = deque()
        if not 0 < port <= 65535:
            raise UserError(f"the monitor port must be from 1 to 65535, not {port}")
        try:
            self._socket = socket.create_connection((host, port), timeout)
        except (OSError, UnicodeError) as error:
            raise UserError(f"no server's monitor port at {self._address}: {error}") from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._socket.close()

    def fileno(self) -> int:
        """For `selectors`."""
        return self._socket.fileno()

    @property
    def has_frame(self) -> bool:
        """Whether `read` would return without touching the socket."""
        return bool(self._waiting)

    def read(self) -> View:
        """Wait for the next frame, and return `view`, which it updates."""
        while not self._waiting:
            if not self._receive(self._timeout):
                raise UserError(
                    f"the server at {self._address} sent no frame for {self._timeout:g} s:"
                    " it may be waiting for an agent, or this is not its monitor port"
                )
        try:
            self.view.update(self._waiting.popleft())
        except ValueError as error:
            raise UserError(f"{self._address} is not a monitor port: it sent {error}") from None
        return self.view

    def catch_up(self) -> View:
        """Take in the frames that have already arrived, without waiting for more."""
        while self._receive(0.0) == _RECEIVE_SIZE:
            pass
        while self._waiting:
            self.read()
        return self.view

    def send(self, commands: str) -> None:
        """Send any trainer commands, such as `(dropBall)`."""
        try:
            self._socket.settimeout(self._timeout)
            self._socket.sendall(frame(commands.encode()))
        except OSError as error:
            raise UserError(f"lost the server at {self._address}: {error}") from None

    def kick_off(self, side: Side | None = None) -> None:
        """Without a side, the server chooses."""
        self.send(f"(kickOff {'None' if side is None else Side(side).name.title()})")

    def set_play_mode(self, mode: PlayMode) -> None:
        self.send(f"(playMode {PLAY_MODE_NAMES[mode]})")

    def place_ball(self, position: Sequence[float], velocity: Sequence[float] = ZERO) -> None:
        self.send(f"(ball (pos {_numbers(position, 3)})(vel {_numbers(velocity, 3)}))")

    def place_robot(
        self, side: Side, number: int, position: Sequence[float], heading: float | None = None
    ) -> None:
        """Put a torso there: upright and facing `heading`, or else turned as it is."""
        where = f"pos {_numbers(position, 3)}"
        if heading is not None:
            where = f"move {_numbers((*position, math.degrees(heading) - 90), 4)}"
        self.send(f"(agent (unum {number})(team {Side(side).name.title()})({where}))")

    def request_full_frame(self) -> None:
        self.send("(reqfullstate)")

    def _receive(self, timeout: float) -> int:
        """Returns how many bytes came."""
        try:
            self._socket.settimeout(timeout)
            data = self._socket.recv(_RECEIVE_SIZE)
            self._waiting += self._unframer.feed(data)
        except (TimeoutError, BlockingIOError):
            return 0
        except FramingError as error:
            raise UserError(
                f"{self._address} is not a monitor port: it announced {error}"
            ) from None
        except OSError as error:
            raise UserError(f"lost the server at {self._address}: {error}") from None
        if not data:
            raise UserError(f"the server at {self._address} closed the connection")
        return len(data)


def _siblings(nodes: list[bytes], first: int) -> Iterator[int]:
    """A node, and the later children of its parent."""
    depth = 0
    for index in range(first, len(nodes)):
        if depth < 0:
            return
        if depth == 0:
            yield index
        depth += 1 + nodes[index].count(b"(") - nodes[index].count(b")")


def _columns(node: bytes) -> list[Vector]:
    """The three axes and the position in a node's matrix; nothing if it has none."""
    matrix = _MATRIX.search(node)
    if matrix is None:
        return []
    numbers = [float(word) for word in matrix[1].split()]
    return [(numbers[at], numbers[at + 1], numbers[at + 2]) for at in range(0, 16, 4)]


def _numbers(values: Sequence[float], count: int) -> str:
    if len(values) != count or not all(map(math.isfinite, values)):
        raise UserError(f"expected {count} finite numbers, not {tuple(values)}")
    return " ".join(f"{value:.6f}" for value in values)
