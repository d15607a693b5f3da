"""Episodes of keepaway: Blue keeps the ball, and Red takes it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nao_behavior.parameters import BehaviorParameters
from nao_behavior.plane import towards
from nao_behavior.planners.keepaway import CENTRE, half_sides
from nao_behavior.planners.keepers import FIRST_KEEPER, Keeper
from nao_behavior.planners.parameters import KeepawayParameters
from nao_lab.planning.pitch import Pitch, Start, Teams, facing, for_team
from nao_model.config import Setting, load_parameters
from nao_model.field import IMAGE_TIME
from nao_model.records import Floats

LONGEST_EPISODE = 120.0  # s
_CORNERS, _INSET = np.array([(-1, 1), (1, 1), (1, -1), (-1, -1)]), 0.7


def rules_in(settings: Sequence[Setting]) -> KeepawayParameters:
    where = f"/blue/player{FIRST_KEEPER}"
    return load_parameters(BehaviorParameters, "behavior", 0, settings, where).planner.keepaway


def keepaway_teams(settings: Sequence[Setting], policy: str, full_vision: bool = False) -> Teams:
    """Takers need not fear a charging foul, as in the server's own keepaway mode."""
    rules = rules_in(settings)
    keepers = for_team(
        "Blue",
        planner__name="keeper",
        planner__keepaway__policy=policy,
        tactics__pass_mode_line=-15,
    )
    takers = for_team("Red", planner__name="taker", caution__room=0, caution__duel_room=0)
    blue, red = (range(FIRST_KEEPER, FIRST_KEEPER + n) for n in (rules.keepers, rules.takers))
    return Teams(blue, red, [*settings, *keepers, *takers], False, full_vision)


class Episode:
    def __init__(self, pitch: Pitch, random: np.random.Generator) -> None:
        self._pitch, rules = pitch, pitch.minds[0].parameters.planner.keepaway
        self._sides, self.seconds, self.is_over = half_sides(rules), 0.0, False
        pitch.start(int(random.integers(2**31)), _random_start(rules, random))

    def step(self) -> None:
        self._pitch.step()
        self.seconds += IMAGE_TIME
        x, y, _ = self._pitch.ball()
        is_out = abs(x) > self._sides[0] or abs(y) > self._sides[1]
        self.is_over = is_out or self._pitch.red_has_touched or self.is_cut_short

    @property
    def is_cut_short(self) -> bool:
        return self.seconds > LONGEST_EPISODE - IMAGE_TIME / 2


def seconds_held(pitch: Pitch, random: np.random.Generator) -> float:
    episode = Episode(pitch, random)
    while not episode.is_over:
        episode.step()
    return episode.seconds


class Turn(NamedTuple):
    keeper: int  # from 0
    variables: Floats


class Turns:
    """Keepaway as a learner sees it: the game runs until a keeper with the ball has to choose."""

    def __init__(self, pitch: Pitch) -> None:
        self._pitch, self._waiting = pitch, list[Turn]()
        self.rules = pitch.minds[0].parameters.planner.keepaway
        self._keepers = [Keeper(self._ask) for _ in range(self.rules.keepers)]
        for slot, keeper in zip(pitch.slots, self._keepers, strict=False):
            slot.planner = keeper

    def begin(self, random: np.random.Generator) -> Turn | None:
        self.episode = Episode(self._pitch, random)
        self._waiting.clear()
        return self._next()

    def answer(self, action: int) -> Turn | None:
        """Returns the next turn, or None once the episode is over."""
        keeper = self._waiting.pop(0).keeper
        self._keepers[keeper].act(self._pitch.minds[keeper], action)
        return self._next()

    def _ask(self, keeper: int, variables: Floats) -> None:
        self._waiting.append(Turn(keeper, variables))

    def _next(self) -> Turn | None:
        while not (self._waiting or self.episode.is_over):
            self.episode.step()
        return None if self.episode.is_over else self._waiting[0]


def _random_start(rules: KeepawayParameters, random: np.random.Generator) -> Start:
    """As in the paper: a keeper in each of three corners, any more in the middle, and the takers
    in the fourth corner."""
    corners = _INSET * _CORNERS * half_sides(rules)
    middle = [(1.2 * (n - 1), 1.2 * (n - 1)) for n in range(3)]
    keepers = random.permutation([*corners[:3], *middle][: rules.keepers])
    takers = [corners[3] + (0.7 * (n - 2), 0.7 * (2 - n)) for n in (2, 3, 1, 4, 0)[: rules.takers]]
    places = [tuple(each + random.uniform(-0.2, 0.2, 2)) for each in (*keepers, *takers)]
    holder = int(np.argmax(np.linalg.norm(keepers, axis=1) + random.uniform(0, 0.1, len(keepers))))
    ball = towards(places[holder], CENTRE, 0.6)
    return Start([facing(each, ball) for each in places], ball)
