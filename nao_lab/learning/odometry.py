"""`nao learn odometry`: the Kalman localizer's motion model, by stepwise regression."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

import numpy as np

from nao_lab.benchmarks.localization import Trial
from nao_lab.figures import figure
from nao_lab.learning.options import Options, checked_paths, refuse_options_but
from nao_lab.learning.results import write_result
from nao_localization.brainstormers import TERMS
from nao_model.bodies import BODY_TYPES
from nao_model.config import Setting
from nao_model.geometry import heading_of, turned
from nao_model.records import Floats
from nao_model.topics import Skill

TO_ENTER, TO_STAY = 0.001, 0.01  # p-values
REQUESTS, IMAGES = 6, 25  # in a trial, and for each request
_SPEEDS = (-1.2, -1.3, -4.0), (3.0, 1.3, 4.0)  # the least and the most: forward, left and turn
FIRST_SEED = 2**40  # No benchmark is likely to use it.


def learn_odometry(options: Options) -> dict[str, Any]:
    """The summary has the errors on fresh trials, beside those of the inertial sensors alone."""
    refuse_options_but(options, "trials", "into")
    checked_paths(options)
    count = BODY_TYPES * (options.trials or 4)
    first = FIRST_SEED + 2 * count * options.seed
    terms, ways = _samples(range(first, first + count), options.settings)
    weights = np.array([stepwise_regression(terms, way) for way in ways.T])
    terms, ways = _samples(range(first + count, first + 2 * count), options.settings)
    errors, sensed = terms @ weights.T - ways, terms[:, 1:3] - ways
    values = {"weights": weights.round(6).ravel().tolist(), "noise": round(float(errors.std()), 6)}
    named = {f"localization.pose.kalman.{name}": value for name, value in values.items()}
    write_result(options, named)
    error = figure(np.hypot(*errors.T).tolist(), "m", float(np.hypot(*sensed.T).mean()))
    kept = [[name for name, w in zip(TERMS, row, strict=True) if w] for row in weights]
    return error | {"rows": {"error": error}, "terms": kept, "output": str(options.output)}


def stepwise_regression(terms: Floats, targets: Floats) -> Floats:
    """Add the most significant term, and drop any that no longer is, until nothing changes."""
    chosen: list[int] = []
    for _ in range(2 * terms.shape[1]):
        others = [each for each in range(terms.shape[1]) if each not in chosen]
        scores = {each: _fit(terms[:, [*chosen, each]], targets)[1][-1] for each in others}
        if not scores or _p_value(max(scores.values())) > TO_ENTER:
            break
        chosen.append(max(scores, key=scores.__getitem__))
        while _p_value((sigmas := _fit(terms[:, chosen], targets)[1]).min()) > TO_STAY:
            del chosen[int(sigmas.argmin())]
    weights = np.zeros(terms.shape[1])
    weights[chosen] = _fit(terms[:, chosen], targets)[0]
    return weights


def _fit(terms: Floats, targets: Floats) -> tuple[Floats, Floats]:
    """The weights by least squares, and how many standard errors each is from zero."""
    inverse = np.linalg.pinv(terms.T @ terms)
    weights = inverse @ terms.T @ targets
    variance = np.square(terms @ weights - targets).sum() / (len(targets) - len(weights))
    return weights, np.abs(weights) / np.sqrt(variance * inverse.diagonal() + 1e-300)


def _p_value(sigmas: float) -> float:
    """With thousands of samples, Student's distribution is the normal one."""
    return 2 * NormalDist().cdf(-sigmas)


def _samples(seeds: range, settings: Sequence[Setting]) -> tuple[Floats, Floats]:
    """For each image of a robot on its feet: the terms, and the true way forward and left."""
    settings = [*settings, Setting("/**/localization", "pose.method", "kalman")]
    terms, ways = [], []
    for seed in seeds:
        trial = Trial(seed, seed % BODY_TYPES, settings)
        trial.carry((0.0, 0.0, trial.random.uniform(-math.pi, math.pi)))
        trial.run(2.0)
        for _ in range(REQUESTS):
            forward, left, turn = trial.random.uniform(*_SPEEDS) * trial.random.integers(0, 2, 3)
            for _ in range(IMAGES):
                before = trial.simulation.pose(trial.slot).position
                trial.run(0.0, (forward, left, turn))
                (x, y, _), orientation = trial.simulation.pose(trial.slot)
                if trial.topics.motion_state.skill == Skill.WALK:
                    terms.append(trial.player.localization.pose.course.terms.copy())
                    ways.append(turned(x - before[0], y - before[1], -heading_of(orientation)))
    return np.array(terms), np.array(ways)
