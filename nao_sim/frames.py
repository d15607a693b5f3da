"""The frames that one monitor gets: the state of the game, then the scene graph or its changes."""

import functools
from typing import NamedTuple

import numpy as np

from nao_bridge.sexp import Page, put, put_number, put_word, text_of, vocabulary
from nao_model import field
from nao_model.bodies import LINKS
from nao_model.compiled import compiled
from nao_model.game import PLAY_MODE_NAMES, Side
from nao_model.geometry import X_AXIS, Z_AXIS, rotate, rotation, store, vector
from nao_model.records import Bytes, Floats, Ints
from nao_sim.physics.state import MOST_ROBOTS, Robot, Solid
from nao_sim.referee.passing import pass_ban_left
from nao_sim.scene import ball_nodes, field_nodes, robot_nodes
from nao_sim.simulation import Simulation

SMALLEST_CHANGE = 0.005  # A pose is sent again once an entry of its matrix has changed by more.
POSE_DECIMALS = 5

_POSE_NUMBERS = 12  # three axes and a position
_RIGHT = (0.0, -1.0, 0.0)
_FIELD, _BALL = field_nodes(), ball_nodes()
# The items that are sent only when they change.
_CHANGING = ("team_left", "team_right", "half", "score_left", "score_right", "play_mode")
_MEASURES = {
    "FieldLength": 2 * field.HALF_LENGTH,
    "FieldWidth": 2 * field.HALF_WIDTH,
    "FieldHeight": 40,
    "GoalWidth": 2 * field.GOAL_HALF_WIDTH,
    "GoalDepth": field.GOAL_DEPTH,
    "GoalHeight": field.GOAL_HEIGHT,
    "BorderSize": 0,
    "FreeKickDistance": field.FREE_KICK_DISTANCE,
    "WaitBeforeKickOff": 30,
    "AgentRadius": 0.4,
    "BallRadius": field.BALL_RADIUS,
    "BallMass": field.BALL_MASS,
    "RuleGoalPauseTime": 3,
    "RuleKickInPauseTime": 1,
    "RuleHalfTime": 300,
    "PassModeMinOppBallDist": field.PASS_RADIUS,
    "PassModeDuration": 4,
}


class _Figure(NamedTuple):
    """A robot in the scene graph."""

    robot: Robot
    links: Ints  # in the order of the nodes
    full: Bytes  # a `vocabulary` of what hangs below each of these links
    delta: Bytes
    sent: Floats  # the pose of each link, as the monitor has it


class Frames:
    """Remembers what a monitor has been told, so frames may be left out at no loss."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._page = Page.new()
        self._cast: object = None  # whatever decides the shape of the tree
        self._figures: list[_Figure] = []
        self._sent_ball = np.zeros(_POSE_NUMBERS)
        self._sent_links = np.zeros((MOST_ROBOTS, LINKS, _POSE_NUMBERS))
        self._sent_items: dict[str, object] = {}
        self._sent_fouls = int(simulation.world.referee.foul_count)

    def start_afresh(self) -> None:
        """Make the next frame a full one."""
        self._cast = None

    def next_frame(self, selected: int) -> bytes:
        """A full frame if robots came or went, or the `selected` slot changed. Else a delta."""
        world = self._simulation.world
        numbers = np.asarray(world.referee.players)["number"].tobytes()
        cast = world.spawned, numbers, selected
        full, self._cast = cast != self._cast, cast
        if full:
            self._figures = self._find_figures(selected)
            self._sent_items.clear()
            kind, still, ball = "RSG", _FIELD.full, _BALL.full
        else:
            kind, still, ball = "RDS", _FIELD.delta, _BALL.delta
        page = self._page
        page.length = 0
        put(page, f"({self._items(full)})({kind} 0 1)({still}".encode())
        _put_pose(page, world.physics.ball, self._sent_ball, full)
        put(page, f"{ball})".encode())
        for robot, links, full_nodes, delta_nodes, sent in self._figures:
            _put_robot(page, robot, links, full_nodes if full else delta_nodes, sent, full)
        put(page, b")")
        return text_of(page)

    def _find_figures(self, selected: int) -> list[_Figure]:
        figures = []
        for (side, number), slot in self._simulation.players.items():
            robot = self._simulation.robot(slot)
            tables = _tables(int(robot.body.body_type), side, number, slot == selected)
            figures.append(_Figure(robot, *tables, self._sent_links[slot]))
        return figures

    def _items(self, full: bool) -> str:
        simulation = self._simulation
        game, referee = simulation.game, simulation.world.referee
        items = []
        if full:
            measures = _MEASURES | {"RuleHalfTime": referee.half_time}
            items += [f"{name} {value:g}" for name, value in measures.items()]
            items.append(f"play_modes {' '.join(PLAY_MODE_NAMES)}")
        items.append(f"time {game.game_time:g}")
        values = (*simulation.teams, game.half, *game.score, int(game.play_mode))
        for name, value in zip(_CHANGING, values, strict=True):
            if value != self._sent_items.get(name, ""):
                self._sent_items[name] = value
                items.append(f"{name} {value}")
        for side in Side:
            if (wait := pass_ban_left(referee, int(side))) > 0:
                items.append(f"pass_mode_score_wait_{side.name.lower()} {wait:g}")
        for foul in simulation.fouls(after=self._sent_fouls):
            items.append(f"foul {foul.serial} {foul.kind:d} {foul.side + 1:d} {foul.number}")
            self._sent_fouls = foul.serial
        return "".join(f"({item})" for item in items)


@functools.cache
def _tables(body_type: int, side: Side, number: int, selected: bool) -> tuple[Ints, Bytes, Bytes]:
    nodes = robot_nodes(body_type, side, number, selected)
    full, delta = zip(*nodes.values(), strict=True)
    return np.array(list(nodes)), vocabulary(full), vocabulary(delta)


@compiled
def _put_robot(
    page: Page, robot: Robot, links: Ints, below: Bytes, sent: Floats, full: bool
) -> None:
    put(page, b"(nd TRF (SLT 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1)" if full else b"(nd")
    for index in range(len(links)):
        _put_pose(page, robot.links[links[index]], sent[index], full)
        put_word(page, below, index)
        put(page, b")")
    put(page, b")")


@compiled
def _put_pose(page: Page, solid: Solid, sent: Floats, full: bool) -> None:
    """Open a node, with its matrix if the monitor needs it."""
    turn = rotation(solid.orientation)
    axes = rotate(turn, _RIGHT) + rotate(turn, X_AXIS) + rotate(turn, Z_AXIS)  # Tuples join.
    numbers = axes + vector(solid.position)
    change = 0.0
    for index in range(_POSE_NUMBERS):
        change = max(change, abs(numbers[index] - sent[index]))
    put(page, b"(nd TRF" if full else b"(nd")
    if full or change > SMALLEST_CHANGE:
        store(sent, numbers)
        put(page, b" (SLT")
        for index in range(_POSE_NUMBERS):
            put_number(page, sent[index], POSE_DECIMALS)
            if index % 3 == 2:
                put(page, b" 0" if index < _POSE_NUMBERS - 1 else b" 1)")
