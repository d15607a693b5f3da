"""Fitting the model to the physics simulator, and measuring its error and its speed."""

import functools
import math
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from nao_behavior.decision import Reason
from nao_behavior.plan import adopt
from nao_behavior.plane import Point, along
from nao_lab.figures import Figure, figure
from nao_lab.planning.attacks import ATTACK, SHOT, THREE_ON_THREE, Scene, random_start
from nao_lab.planning.model.pieces import ModelParameters
from nao_lab.planning.model.pitch import ModelPitch
from nao_lab.planning.pitch import Call, PhysicsPitch, Pitch, Start
from nao_model.blending import numbers_of
from nao_model.config import Setting
from nao_model.field import IMAGE_TIME
from nao_model.records import Floats

DRILLS = ("run", "dribble", "kick", "duel")
LOOKS, IMAGES_BETWEEN = 7, 16  # Places are compared about once a second.
_BALL, _PLAYER = 0, 1  # the places in one look
_REASONS = {"run": Reason.TAKE_PLACE, "dribble": Reason.DRIBBLE_IS_BEST, "kick": Reason.PASS}
_FULL_GAME = Scene(range(1, 12), range(1, 12), (0.0, 1.0), 20.0)


class Trial(NamedTuple):
    drill: str
    start: Start
    target: Point


class Comparison:
    """The same trials in both. A track has the ball's place and the first player's at each look."""

    def __init__(
        self, count: int, random: np.random.Generator, settings: Sequence[Setting]
    ) -> None:
        self.trials = [_new_trial(drill, random) for drill in DRILLS for _ in range(count)]
        duel = SHOT.teams(settings, "none")
        teams = duel._replace(red=()), duel
        self._physics = [PhysicsPitch(each) for each in teams]
        self._models = [ModelPitch(each, ModelParameters.defaults()) for each in teams]
        self.truth = self.in_physics(0)

    def in_physics(self, seed: int) -> Floats:
        return self._tracks(self._physics, seed)

    def in_model(self, parameters: ModelParameters, seed: int) -> Floats:
        for pitch in self._models:
            pitch.table.parameters = parameters
        return self._tracks(self._models, seed)

    def energy_score(self, parameters: ModelParameters, seed: int) -> float:
        """It is least for the right spread too. The error alone would drive all noise to zero."""
        one, other = self.in_model(parameters, 2 * seed), self.in_model(parameters, 2 * seed + 1)
        errors = _gaps(one, self.truth) + _gaps(other, self.truth) - _gaps(one, other)
        return float(errors.mean() / 2)

    def errors(self, parameters: ModelParameters) -> dict[str, Figure]:
        """The baseline is what the simulator differs from itself by, with other noise."""
        ours = _gaps(self.in_model(parameters, 1), self.truth).mean(axis=1)
        floor = _gaps(self.in_physics(1), self.truth).mean(axis=1)
        rows = {}
        for drill, errors, least in zip(
            DRILLS, np.split(ours, len(DRILLS)), np.split(floor, len(DRILLS)), strict=True
        ):
            tracked = _PLAYER if drill == "run" else _BALL
            rows[drill] = figure(errors[:, tracked].tolist(), "m", float(least[:, tracked].mean()))
        return rows

    def _tracks(self, pitches: Sequence[Pitch], seed: int) -> Floats:
        pairs = enumerate(self.trials, seed * len(self.trials))
        return np.array([_track(pitches[each.drill == "duel"], each, n) for n, each in pairs])


def fit_model(comparison: Comparison, generations: Iterable[int], seed: int) -> ModelParameters:
    from nao_lab.learning.search import Search  # Here, so that measuring needs no extras.

    low, high = np.transpose([each.limits for each in ModelParameters.declared().values()])

    def parameters_at(point: Floats) -> ModelParameters:
        parameters = ModelParameters.new()
        numbers_of(parameters)[:] = low + np.clip(point, 0, 1) * (high - low)
        return parameters

    search = Search((numbers_of(ModelParameters.defaults()) - low) / (high - low), 0.1, 12, seed)
    for generation in generations:
        points = search.propose()
        score = functools.partial(comparison.energy_score, seed=generation)
        search.learn(points, [-score(parameters_at(each)) for each in points])
    return parameters_at(search.finalists()[0])


def bench_model(
    trials: int, seed: int, settings: Sequence[Setting], parameters: ModelParameters
) -> Figure:
    random = np.random.default_rng([0, seed])
    rows = Comparison(trials, random, settings).errors(parameters)
    for name, scene in {"3v3": THREE_ON_THREE, "4v4": ATTACK, "11v11": _FULL_GAME}.items():
        pitch = ModelPitch(scene._replace(defence="none").teams(settings, "none"), parameters)
        paces = [_pace(pitch, functools.partial(random_start, scene, random)) for _ in range(21)]
        rows[f"speed_{name}"] = figure(paces[1:], "times real time")
    return rows["duel"] | {"rows": rows}


def _pace(pitch: ModelPitch, new_start: Callable[[], Start]) -> float:
    pitch.start(0, new_start())
    began = time.process_time()
    pitch.step(100)
    return 100 * IMAGE_TIME / (time.process_time() - began)


def _new_trial(drill: str, random: np.random.Generator) -> Trial:
    if drill == "duel":
        return Trial(drill, random_start(SHOT, random), (0.0, 0.0))
    ball, way = (-5.0, 0.0), random.uniform(-0.3, 0.3)
    place = along(ball, math.pi + random.normal(0, 1.2), random.uniform(0.5, 3.0))
    start = Start([(*place, random.normal(0, 1.2))], ball)
    if drill == "run":
        target = along(place, random.uniform(-math.pi, math.pi), random.uniform(1, 6) ** 1.1)
        return Trial(drill, start._replace(ball=(14.0, 0.0)), target)
    return Trial(drill, start, along(ball, way, random.uniform(3, 17) if drill == "kick" else 19))


def _track(pitch: Pitch, trial: Trial, seed: int) -> list[list[Point]]:
    pitch.start(seed, trial.start)
    if trial.drill in _REASONS:
        mind = pitch.minds[0]
        adopt(mind.plan, mind.situation, _REASONS[trial.drill].value, trial.target)
        mind.plan.until = math.inf
    track: list[list[Point]] = []
    for _ in range(LOOKS):
        if pitch.call() == Call.PLAY_ON:
            pitch.step(IMAGES_BETWEEN)
            x, y, _ = pitch.ball()
            seen = [(min(x, 15.0), y), pitch.places()[0]]  # Only physics has a net.
        track.append(seen)
    return track


def _gaps(one: Floats, other: Floats) -> Floats:
    return np.linalg.norm(one - other, axis=-1)  # type: ignore[no-any-return]
