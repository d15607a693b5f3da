"""The clock, the score and the events of a match, as it runs."""

import math
from typing import Self, TextIO

from nao_model.game import PlayMode, Side
from nao_sim.simulation import Game, Simulation

LOG_PERIOD = 30  # s of game time between two lines, where a line cannot be rewritten
_CLEAR_LINE = "\r\033[K"


class Scoreboard:
    def __init__(self, simulation: Simulation, stream: TextIO) -> None:
        self._simulation, self._stream, self._teams = simulation, stream, simulation.teams
        self._live = stream.isatty()
        self._mode, self._second, self._fouls = PlayMode.BEFORE_KICK_OFF, 0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._live:
            self._stream.write(_CLEAR_LINE)

    def show(self, game: Game) -> None:
        """Call after every cycle."""
        if game.play_mode not in (self._mode, PlayMode.PLAY_ON):
            self._write(game, self._event(game.play_mode) + "\n")
        for foul in self._simulation.fouls(after=self._fouls):
            kind = foul.kind.name.lower().replace("_", " ")
            self._write(game, f"foul by {self._teams[foul.side]} {foul.number}: {kind}\n")
            self._fouls = foul.serial
        second = _whole_seconds(game)
        if second != self._second and self._live:
            self._write(game, "")
        elif second != self._second and second % LOG_PERIOD == 0 and game.play_mode == self._mode:
            self._write(game, "\n")
        self._mode, self._second = game.play_mode, second

    def _event(self, mode: PlayMode) -> str:
        if mode == PlayMode.BEFORE_KICK_OFF:
            return "half-time"
        words = mode.name.lower().replace("_", " ")
        event, _, last = words.rpartition(" ")
        side = Side.__members__.get(last.upper())
        return words if side is None else f"{event} for {self._teams[side]}"

    def _write(self, game: Game, event: str) -> None:
        minutes, seconds = divmod(_whole_seconds(game), 60)
        score = f"{self._teams[0]} {game.score[0]} - {game.score[1]} {self._teams[1]}"
        self._stream.write(f"{_CLEAR_LINE * self._live}{minutes:2}:{seconds:02}  {score}  {event}")
        self._stream.flush()


def _whole_seconds(game: Game) -> int:
    return math.floor(round(game.game_time, 2))
