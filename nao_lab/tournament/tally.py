"""Counting what happens in a game, from what any server's monitor shows."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from nao_model.ball import stopping_point
from nao_model.field import GOAL_HALF_WIDTH, HALF_LENGTH
from nao_model.game import Phase, PlayMode, Side, phase_of, side_of
from nao_model.geometry import Vector, scale, subtract

SAMPLE_TIME = 0.2  # s of game time
FALLEN, RISEN = 0.18, 0.3  # m: the torso's height
SHOT_SPEED, TELEPORT_SPEED = 3.0, 25.0  # m/s
NEAR_MISS = 0.5  # m beside a post, within which it is still a shot
SHOT_GAP = 2.0  # s between two shots
RESTART_TIME = 15.0  # s, after which the referee drops the ball
_NO_RESTARTS = (Phase.BEFORE_KICK_OFF, Phase.PLAY_ON, Phase.GAME_OVER, Phase.GOAL, Phase.PASS)


class Sample(NamedTuple):
    time: float
    play_mode: PlayMode
    ball: Vector
    torsos: Mapping[tuple[Side, int], Vector]


class Tally:
    """Every count is a pair: left, then right."""

    def __init__(self) -> None:
        self._last = Sample(0.0, PlayMode.BEFORE_KICK_OFF, (0.0, 0.0, 0.0), {})
        self._mode, self._mode_since, self._last_shot = self._last.play_mode, 0.0, -math.inf
        self._standing: set[tuple[Side, int]] = set()
        self._nearest, self._shots, self._falls, self._lost = [0, 0], [0, 0], [0, 0], [0, 0]

    def note_mode(self, time: float, mode: PlayMode) -> bool:
        """Call in every frame. Returns whether it is time for a sample."""
        if mode != self._mode:
            was_restart = phase_of(self._mode.value) not in _NO_RESTARTS
            if was_restart and time - self._mode_since > RESTART_TIME - 0.05:
                self._lost[side_of(self._mode.value)] += 1
            self._mode, self._mode_since = mode, time
        return time - self._last.time > SAMPLE_TIME - 0.01

    def add(self, now: Sample) -> None:
        for player, (_, _, height) in now.torsos.items():
            if height > RISEN:
                self._standing.add(player)
            elif height < FALLEN and player in self._standing:
                self._standing.remove(player)
                self._falls[player[0]] += 1
        if now.play_mode == PlayMode.PLAY_ON:
            upright = self._standing & now.torsos.keys()
            gaps = [(math.dist(now.torsos[each], now.ball), each[0]) for each in upright]
            if gaps:
                self._nearest[min(gaps)[1]] += 1
            if self._last.play_mode == PlayMode.PLAY_ON:
                self._note_shot(now)
        self._last = now

    def result(self, score: Iterable[int], fouls: Iterable[tuple[Side, str]]) -> dict[str, Any]:
        kinds: tuple[Counter[str], Counter[str]] = Counter(), Counter()
        for side, kind in fouls:
            kinds[side][kind] += 1
        return {
            "score": list(score),
            "possession": [round(n / max(sum(self._nearest), 1), 3) for n in self._nearest],
            "shots": self._shots,
            "falls": self._falls,
            "fouls": [each.total() for each in kinds],
            "lost_restarts": self._lost,
            "foul_kinds": [dict(each) for each in kinds],
        }

    def _note_shot(self, now: Sample) -> None:
        """A fast ball that would reach the goal line near the goal, if nobody stopped it."""
        velocity = scale(subtract(now.ball, self._last.ball), 1 / (now.time - self._last.time))
        fast = SHOT_SPEED < math.hypot(*velocity[:2]) < TELEPORT_SPEED
        (x, y, _), (end_x, end_y, _) = now.ball, stopping_point(now.ball, velocity)
        line = math.copysign(HALF_LENGTH, velocity[0])
        if fast and abs(self._last.ball[0]) < HALF_LENGTH < abs(end_x) and end_x != x:
            crossing = y + (end_y - y) * (line - x) / (end_x - x)
            if abs(crossing) < GOAL_HALF_WIDTH + NEAR_MISS:
                if now.time > self._last_shot + SHOT_GAP:
                    self._shots[Side.RIGHT if line < 0 else Side.LEFT] += 1
                self._last_shot = now.time
