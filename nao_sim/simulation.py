"""The simulator without sockets, for plain Python.

    simulation = Simulation(seed=1)
    slot = simulation.join(body_type=0, side=Side.LEFT, number=7)
    agent = simulation.agents[slot]
    for _ in range(500):
        simulation.step()
        ...  # read agent.percept, fill agent.action

Percepts and actions are in the server's units. Everything else is SI, in the server's world
frame, where the left team's goal is at -x.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from nao_bridge.action_text import check_team_name
from nao_model.bodies import TORSO, make_body
from nao_model.errors import UserError
from nao_model.field import CYCLE, TEAM_SIZE
from nao_model.game import NO_SIDE, FoulKind, PlayMode, Side
from nao_model.geometry import Frame, Vector
from nao_model.records import copy_of
from nao_sim.physics.state import MOST_ROBOTS, Robot, Solid, move_robot, place_ball, teleport_robot
from nao_sim.referee import restarts, trainer
from nao_sim.referee.state import FOUL_LOG, NOBODY, new_referee, set_play_mode, team_name
from nao_sim.referee.teams import claim_side
from nao_sim.world import World, join, leave, new_world, step_world

FARTHEST = 1000.0  # m, and m/s for the ball's velocity
DEEPEST = 1.0  # m below the ground
LARGEST_COUNT = 10**6  # for the game time and the score
LARGEST_SEED = 2**63 - 1


class Game(NamedTuple):
    play_mode: PlayMode
    game_time: float
    half: int
    score: tuple[int, int]  # left, right


class CalledFoul(NamedTuple):
    serial: int  # 1 for the first of the match
    kind: FoulKind
    side: Side
    number: int
    game_time: float


class Simulation:
    """A `World`, with checks on what goes in. A robot is known by the slot that `join` returns."""

    def __init__(
        self,
        seed: int = 0,
        half_seconds: float = 300.0,
        kick_off_wait: float = math.inf,
        teams: Sequence[str] = (),
        rules: bool = True,
        sightings: bool = True,
        keepaway: bool = False,
        penalty_shootout: bool = False,
    ) -> None:
        if not 0 <= seed <= LARGEST_SEED:
            raise UserError(f"the seed must be from 0 to {LARGEST_SEED}, not {seed}")
        referee = new_referee(seed, half_seconds, kick_off_wait, keepaway, penalty_shootout)
        self.world = new_world(seed, referee, rules, sightings)
        self.agents = list(self.world.agents)
        if isinstance(teams, str) or len(set(teams)) < len(teams):
            raise UserError(f"the teams must be a sequence of different names, not {teams!r}")
        for name in teams:
            self.side_of(name)

    def step(self) -> None:
        """Take each agent's `action`, run one cycle, and fill each agent's `percept`."""
        step_world(self.world)

    def save(self) -> World:
        """A snapshot of everything, the noise to come included."""
        return copy_of(self.world)

    def restore(self, snapshot: World) -> None:
        """Go back to a snapshot. Records taken from this simulation stay valid."""
        for field in World.dtype.names or ():
            setattr(self.world, field, getattr(snapshot, field))

    # Players

    def side_of(self, team: str) -> Side:
        """The side of a team. The first name asked for plays left, and the second right."""
        check_team_name(team)
        side = claim_side(self.world.referee, team.encode())
        if side == NO_SIDE:
            raise UserError(f"{team} cannot play: {' and '.join(self.teams)} have the two sides")
        return Side(side)

    def join(self, body_type: int, side: Side, number: int = 0) -> int:
        """Add a player at the edge of the field. Number 0 takes the lowest free one."""
        check_number(number)
        slot = join(self.world, make_body(body_type), _member_of(Side, side), int(number))
        if slot == NOBODY:
            raise UserError(
                f"number {number} with body type {body_type} cannot join the"
                f" {Side(side).name.lower()} team: the number is taken, or the team is full, or it"
                " would have more than 7 robots of one type or 9 of two"
            )
        return slot

    def leave(self, slot: int) -> None:
        self.robot(slot)
        leave(self.world, slot)

    @property
    def players(self) -> dict[tuple[Side, int], int]:
        """The slot of each player, by side and number."""
        everyone = enumerate(self.world.referee.players)
        return {(Side(p.side), int(p.number)): slot for slot, p in everyone if p.number}

    # The truth

    @property
    def teams(self) -> tuple[str, str]:
        """The left and the right team's name. Each is empty until it is known."""
        left, right = (team_name(self.world.referee, side).decode() for side in Side)
        return left, right

    @property
    def time(self) -> float:
        """Seconds since the start, whatever the game clock did."""
        return float(self.world.cycle * CYCLE)

    @property
    def digest(self) -> str:
        """A hash of every joint command so far."""
        return f"{int(self.world.digest):016x}"

    @property
    def game(self) -> Game:
        referee = self.world.referee
        score = tuple(referee.score.tolist())
        return Game(PlayMode(referee.play_mode), float(referee.game_time), int(referee.half), score)

    def fouls(self, after: int = 0) -> list[CalledFoul]:
        """The fouls with a serial above `after`, as far as the referee remembers them."""
        referee, called = self.world.referee, []
        for index in range(max(0, after, referee.foul_count - FOUL_LOG), referee.foul_count):
            foul = referee.fouls[index % FOUL_LOG]
            kind, side = FoulKind(foul.kind), Side(foul.side)
            called.append(CalledFoul(index + 1, kind, side, int(foul.number), float(foul.time)))
        return called

    @property
    def ball(self) -> Solid:
        """A live view of the ball's position, velocity and spin."""
        return self.world.physics.ball

    def robot(self, slot: int) -> Robot:
        """A live view of a robot's links and joints."""
        if not (0 <= slot < MOST_ROBOTS and self.world.physics.robots[slot].present):
            raise UserError(f"there is no robot in slot {slot}")
        return self.world.physics.robots[slot]

    def pose(self, slot: int, link: int = TORSO) -> Frame:
        robot = self.robot(slot)
        if not 0 <= link <= robot.body.joint_count:
            raise UserError(f"this robot's links are 0 to {robot.body.joint_count}, not {link}")
        solid = robot.links[link]
        return Frame(tuple(solid.position.tolist()), tuple(solid.orientation.tolist()))

    # The trainer

    def place_robot(
        self, slot: int, position: Sequence[float], heading: float | None = None
    ) -> None:
        """Put a torso there, at rest: upright and facing `heading`, or else turned as it is."""
        robot, place = self.robot(slot), _checked_position(position)
        if heading is None:
            move_robot(robot, place)
        elif math.isfinite(heading):
            teleport_robot(robot, place, (math.cos(heading / 2), 0.0, 0.0, math.sin(heading / 2)))
        else:
            raise UserError(f"a heading must be finite, not {heading}")

    def place_ball(
        self, position: Sequence[float], velocity: Sequence[float] = (0.0, 0.0, 0.0)
    ) -> None:
        """Put the ball there, without spin. Before kick-off, the referee puts it back."""
        place, motion = _checked_position(position), _checked("a velocity", velocity)
        place_ball(self.world.physics, place, motion)

    def kick_off(self, side: Side | None = None) -> None:
        """Without a side, left opens the first half and right the second."""
        restarts.kick_off(self.world.referee, NO_SIDE if side is None else _member_of(Side, side))

    def set_play_mode(self, mode: PlayMode) -> None:
        set_play_mode(self.world.referee, _member_of(PlayMode, mode))

    def drop_ball(self) -> None:
        restarts.drop_ball(self.world.referee, self.world.physics)

    def set_time(self, game_time: float) -> None:
        _check_count("the game time", game_time)
        trainer.set_time(self.world.referee, float(game_time))

    def set_score(self, left: int, right: int) -> None:
        for goals in (left, right):
            _check_count("a score", goals)
        trainer.set_score(self.world.referee, int(left), int(right))

    def reposition(self, slot: int) -> None:
        """Move a player to the sideline."""
        self.robot(slot)
        trainer.reposition(self.world.referee, self.world.physics, slot)


def check_number(number: int) -> None:
    if number not in range(TEAM_SIZE + 1):
        raise UserError(f"a number must be from 1 to {TEAM_SIZE}, or 0 for any, not {number}")


def _member_of(kind: type[IntEnum], value: int) -> int:
    if value not in list(kind):
        raise UserError(f"expected a `nao_model.game.{kind.__name__}`, not {value!r}")
    return int(value)


def _checked(what: str, values: Sequence[float]) -> Vector:
    if len(values) != 3 or not all(abs(value) <= FARTHEST for value in values):
        raise UserError(f"{what} must be three numbers within ±{FARTHEST:g}, not {values}")
    return float(values[0]), float(values[1]), float(values[2])


def _checked_position(values: Sequence[float]) -> Vector:
    """The ground throws out what is in it, the faster the deeper."""
    position = _checked("a position", values)
    if position[2] < -DEEPEST:
        raise UserError(f"a position must be at most {DEEPEST:g} m below the ground, not {values}")
    return position


def _check_count(what: str, value: float) -> None:
    if not 0 <= value <= LARGEST_COUNT:
        raise UserError(f"{what} must be from 0 to {LARGEST_COUNT}, not {value}")
