"""The controls beside the scene, and the words in them."""

import html
import math

import numpy as np
import viser

from nao_bringup.scene import Scene, columns
from nao_bringup.viewer.beliefs import Beliefs
from nao_bringup.viewer.source import Moment, Player, Source
from nao_bringup.viewer.stage import TEAM_COLOURS
from nao_model.bodies import TORSO
from nao_model.records import Floats

NOBODY = "nobody"
SPEEDS = {f"{speed:g}x": speed for speed in (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)}
FIELD, BALL, PLAYER = "the field", "the ball", "the player"


class Panel:
    """The browser's events come in other threads. They only leave wishes, which `advance` takes."""

    def __init__(self, gui: viser.GuiApi, source: Source) -> None:
        self._source, self._time = source, source.start
        self._is_paused, self._follows = False, source.is_live
        self._sought: float | None = None
        self._players: dict[str, Player] = {}
        self._score = gui.add_html("")
        self._pause = gui.add_button("Pause")
        self._pause.on_click(self._on_pause)
        gui.add_button("Back to live", visible=source.is_live).on_click(self._on_live)
        self._slider = gui.add_slider("Time (s)", 0.0, 1.0, 0.02, 0.0)
        self._slider.on_update(self._on_seek)
        self._speed = gui.add_dropdown("Speed", list(SPEEDS), initial_value="1x")
        self._centre = gui.add_dropdown("Centre on", (FIELD, BALL, PLAYER))
        self._player = gui.add_dropdown("Beliefs of", [NOBODY])
        self._beliefs = gui.add_html("")

    @property
    def chosen(self) -> Player | None:
        return self._players.get(self._player.value)

    def advance(self, elapsed: float) -> float:
        """The time to show."""
        source, sought, self._sought = self._source, self._sought, None
        if sought is not None:
            self._time = sought
        elif self._follows:
            self._time = source.end
        elif not self._is_paused:
            self._time += elapsed * SPEEDS[self._speed.value]
        self._time = min(max(self._time, source.start), source.end)
        return self._time

    def show(self, moment: Moment) -> None:
        start, end = math.floor(self._source.start), math.floor(self._source.end) + 1
        self._slider.min, self._slider.max = start, end
        if not self._is_paused:  # Or else it would fight the user's hand.
            self._slider.value = round(self._time, 2)  # type: ignore[misc]
        self._pause.label = "Play" if self._is_paused else "Pause"
        # A player stays in the list when its robot leaves, since it may be about to join again.
        self._players |= {str(each): each for each in self._source.players}
        if len(self._players) + 1 != len(self._player.options):
            self._player.options = [NOBODY, *map(str, sorted(self._players.values()))]
        self._score.content = _block(_score(moment.scene), html.escape(moment.note))
        self._beliefs.content = _block(*self._belief_lines(moment))

    def centre(self, moment: Moment) -> Floats:
        scene, beliefs = moment.scene, moment.beliefs
        if self._centre.value == BALL:
            places = scene.ball, beliefs and beliefs.ball
        elif self._centre.value == PLAYER:
            places = _true_place(scene, self.chosen), beliefs and beliefs.position
        else:
            places = None, None
        return next((each for each in places if each is not None), np.zeros(2))

    def _belief_lines(self, moment: Moment) -> list[str]:
        if moment.beliefs:
            return _describe(moment.beliefs, _true_place(moment.scene, self.chosen), moment.scene)
        return ["No beliefs have come from this player."] if self.chosen else []

    def _on_pause(self, event: viser.GuiEvent) -> None:
        self._is_paused, self._follows = not self._is_paused, False

    def _on_live(self, event: viser.GuiEvent) -> None:
        self._is_paused, self._follows = False, True

    # As a coroutine it runs at once, before `show` can move the slider again.
    async def _on_seek(self, event: viser.GuiEvent) -> None:
        if event.client is not None and math.isfinite(self._slider.value):  # `show` moves it too.
            self._sought, self._is_paused, self._follows = self._slider.value, True, False


def _block(*lines: str) -> str:
    inner = "".join(f"<div>{line}</div>" for line in lines if line)
    style = "padding: 0 0.75em 0.5em; font-size: 0.9em; overflow-wrap: anywhere"
    return f'<div style="{style}">{inner}</div>'


def _score(scene: Scene) -> str:
    left, right = (
        f'<span style="color: rgb{tuple(colour.tolist())}">{html.escape(team)}</span>'
        for team, colour in zip(scene.teams, TEAM_COLOURS, strict=True)
    )
    minutes, seconds = divmod(math.floor(round(scene.game_time, 2)), 60)
    mode = scene.play_mode.name.lower().replace("_", " ")
    return (
        f'<b id="score" style="font-size: 1.5em">{left} {scene.score[0]} - {scene.score[1]} {right}'
        f'</b><br><span id="clock">{minutes}:{seconds:02}</span> {mode}'
    )


def _true_place(scene: Scene, player: Player | None) -> Floats | None:
    if player is None or player.team not in scene.teams:
        return None
    wanted = scene.teams.index(player.team), player.number, TORSO
    found = scene.links[(columns(scene.links, "side", "number", "link") == wanted).all(axis=1)]
    return columns(found, "x", "y")[0] if len(found) else None


def _describe(beliefs: Beliefs, true_place: Floats | None, scene: Scene) -> list[str]:
    def estimate(name: str, place: Floats, spread: float, truth: Floats | None) -> str:
        error = "" if truth is None else f", {100 * math.dist(place, truth[:2]):.1f} cm off"
        return f"{name}: ({place[0]:z.2f}, {place[1]:z.2f}) ± {100 * spread:.1f} cm{error}"

    role, reason = html.escape(beliefs.role), html.escape(beliefs.reason)
    return [
        f"Role: <b>{role}</b><br>Reason: <b>{reason}</b>" if role or reason else "",
        estimate("Pose", beliefs.position, beliefs.spread, true_place),
        estimate("Ball", beliefs.ball, beliefs.ball_spread, scene.ball),
        f"Teammates: {len(beliefs.teammates)}, opponents: {len(beliefs.opponents)}",
    ]
