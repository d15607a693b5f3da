"""Q(λ) for the shot planner, from goals and misses alone. The values are a logistic regression."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from nao_behavior.planners.shot import ShotPlanner, logistic
from nao_lab.planning.attacks import SHOT, scores
from nao_lab.planning.pitch import Pitch
from nao_model.records import Floats

TRACE_DECAY = 0.9  # λ
PRIOR = 1.0  # The weight of the last values, in decisions.
NEWTON_STEPS = 6


class Shot(NamedTuple):
    """An episode."""

    rows: Floats  # by decision, action and feature
    actions: Sequence[int]
    scored: bool


class Explorer(ShotPlanner):
    """It remembers its decisions, and makes a share of them at random."""

    def __init__(self, weights: Floats, exploring: float, random: np.random.Generator) -> None:
        super().__init__(weights)
        self._exploring, self._random = exploring, random

    def play(self, pitch: Pitch, random: np.random.Generator) -> Shot:
        pitch.slots[0].planner = self
        self._rows, self._actions = list[Floats](), list[int]()
        scored = scores(pitch, SHOT, random)
        return Shot(np.array(self._rows), self._actions, scored)

    def choose(self, rows: Floats) -> int:
        explores = self._random.random() < self._exploring
        self._rows.append(rows)
        self._actions.append(
            int(self._random.integers(len(rows))) if explores else super().choose(rows)
        )
        return self._actions[-1]


def improved(weights: Floats, shots: Sequence[Shot]) -> Floats:
    """Fit the values to the λ-returns that they give for these episodes."""
    shots = [each for each in shots if len(each.actions)]
    if not shots:
        return weights
    rows = np.concatenate([each.rows[range(len(each.actions)), each.actions] for each in shots])
    returns = np.concatenate([_returns(each, weights) for each in shots])
    fitted = weights.copy()
    for _ in range(NEWTON_STEPS):
        chances = logistic(rows @ fitted)
        slope = rows.T @ (returns - chances) - PRIOR * (fitted - weights)
        curve = (rows.T * np.maximum(chances * (1 - chances), 0.05)) @ rows
        fitted += np.linalg.solve(curve + PRIOR * np.eye(len(weights)), slope)
    return fitted


def calibration_error(weights: Floats, shots: Sequence[Shot]) -> float:
    """Over all decisions, in ten bins: the gap between the chance and the share of goals."""
    shots = [each for each in shots if len(each.actions)]
    chances = np.concatenate([logistic(each.rows @ weights).max(axis=1) for each in shots])
    goals = np.concatenate([[each.scored] * len(each.actions) for each in shots])
    errors = np.bincount((10 * chances).astype(int), chances - goals)
    return float(np.abs(errors).sum() / len(chances))


def _returns(shot: Shot, weights: Floats) -> Floats:
    """Watkins's: what follows a random action says nothing about the decisions before it."""
    values = logistic(shot.rows @ weights)
    returns = np.full(len(values), float(shot.scored))
    for later in range(len(values) - 1, 0, -1):
        best = values[later].max()
        share = TRACE_DECAY if values[later, shot.actions[later]] == best else 0.0
        returns[later - 1] = best + share * (returns[later] - best)
    return returns
