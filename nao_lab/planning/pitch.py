"""What a small game needs, and that in the physics simulator. The skill-level model is another."""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from nao_behavior.mind import Behavior
from nao_behavior.plane import Point
from nao_behavior.planners.slot import PlannerSlot
from nao_lab.direct import DirectPlayers
from nao_lab.player import Player
from nao_lab.rig import standing_height
from nao_model.blending import numbers_of
from nao_model.chance import seed_chance
from nao_model.config import Setting
from nao_model.field import BALL_RADIUS, CAMERA_CYCLES
from nao_model.game import Phase, PlayMode, phase_of
from nao_model.geometry import Vector, vector
from nao_model.lineup import MATCH_TEAMS, Member, member
from nao_model.records import copy_of
from nao_sim.simulation import Simulation

SETTLING_IMAGES = 25  # to crouch, and to look round


class Teams(NamedTuple):
    """Blue plays from the left, so its `map` is the world."""

    blue: Sequence[int]  # shirt numbers
    red: Sequence[int]
    settings: Sequence[Setting] = ()
    has_referee: bool = True  # who calls fouls
    full_vision: bool = False  # Players are told the truth: for experiments only.

    def members(self) -> list[Member]:
        sides = zip(MATCH_TEAMS, (self.blue, self.red), strict=True)
        return [
            member(team, n, side) for side, (team, numbers) in enumerate(sides) for n in numbers
        ]


class Start(NamedTuple):
    places: Sequence[Vector]  # x, y and heading of each member
    ball: Point


class Call(IntEnum):
    PLAY_ON = 0
    GOAL = 1  # for Blue
    STOP = 2


class Pitch(Protocol):
    minds: list[Behavior]  # by member
    slots: list[PlannerSlot]

    @property
    def red_has_touched(self) -> bool:
        """The ball, since the start."""

    def start(self, seed: int, start: Start) -> None:
        """Everyone stands at rest, in open play, with a fresh mind."""

    def step(self, images: int = 1) -> None: ...

    def ball(self) -> Vector: ...

    def places(self) -> list[Point]: ...

    def call(self) -> Call: ...


def for_team(team: str, **values: object) -> list[Setting]:
    """Settings of behavior that outrank the user's. Write a dot in a name as two underscores."""
    block = f"/{team.lower()}/*/behavior"
    return [Setting(block, name.replace("__", "."), value) for name, value in values.items()]


def facing(place: Point, ball: Point) -> Vector:
    return *place, math.atan2(ball[1] - place[1], ball[0] - place[0])


def call_of(mode: PlayMode) -> Call:
    if phase_of(mode.value) in (Phase.PLAY_ON, Phase.PASS):
        return Call.PLAY_ON
    return Call.GOAL if mode == PlayMode.GOAL_LEFT else Call.STOP


class Squad:
    """Whole players, who begin each episode anew."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.players, self._fresh = players, [copy_of(each) for each in players]

    def renew(self) -> None:
        """They only stand and look, until `release`."""
        for player, fresh in zip(self.players, self._fresh, strict=True):
            numbers_of(player)[:] = numbers_of(fresh)
            player.without.behavior = True

    def release(self) -> None:
        for player in self.players:
            player.without.behavior = False


class PhysicsPitch:
    def __init__(self, teams: Teams) -> None:
        members = teams.members()
        self._simulation = Simulation(half_seconds=1e5, teams=MATCH_TEAMS, rules=teams.has_referee)
        told = members if teams.full_vision else ()
        self._direct = DirectPlayers(self._simulation, members, teams.settings, with_truth=told)
        self._simulation.set_play_mode(PlayMode.PLAY_ON)
        self._squad, self._fresh = Squad([*self._direct.players.values()]), self._simulation.save()
        self.minds = [each.behavior for each in self._squad.players]
        self.slots, self.red_has_touched = [*self._direct.slots.values()], False
        self._reds = [self._simulation.robot(n) for n in range(len(teams.blue), len(members))]

    def start(self, seed: int, start: Start) -> None:
        simulation = self._simulation
        simulation.restore(self._fresh)
        self._squad.renew()
        for slot, (x, y, heading) in enumerate(start.places):
            seed_chance(simulation.agents[slot].camera.chance, seed, slot)
            simulation.place_robot(
                slot, (x, y, standing_height(simulation.robot(slot).body)), heading
            )
        simulation.place_ball((*start.ball, BALL_RADIUS))
        for _ in range(SETTLING_IMAGES * CAMERA_CYCLES):
            self._direct.step()
        self._squad.release()
        self.red_has_touched = False

    def step(self, images: int = 1) -> None:
        for _ in range(images * CAMERA_CYCLES):
            self._direct.step()
            self.red_has_touched |= any(each.touches_ball for each in self._reds)

    def ball(self) -> Vector:
        return vector(self._simulation.ball.position)

    def places(self) -> list[Point]:
        return [self._simulation.pose(slot).position[:2] for slot in range(len(self.minds))]

    def call(self) -> Call:
        return call_of(PlayMode(self._simulation.world.referee.play_mode))
