"""Tile coding, with each variable on its own, and the linear values of a keeper's actions."""

import numpy as np

from nao_behavior.planners.parameters import VARIABLES, KeepawayParameters
from nao_model.records import Floats, Ints

TILINGS, TILES = 32, 20
DISTANCE_WIDTH, ANGLE_WIDTH = 3.0, 10.0  # m and degrees, of a tile
_OFFSETS = np.arange(TILINGS) / TILINGS


def variable_count(settings: KeepawayParameters) -> int:
    """Of the standard ones."""
    return int(4 * settings.keepers + 2 * settings.takers - 3)


class Tiling:
    """From the standard variables to those that were chosen, and on to their active tiles."""

    def __init__(self, settings: KeepawayParameters, random: np.random.Generator) -> None:
        self._kind, self._random = VARIABLES[settings.variables], random
        self._mates, count = int(settings.keepers) - 1, variable_count(settings)
        widths = np.full(count, DISTANCE_WIDTH)
        widths[-self._mates :] = ANGLE_WIDTH
        extra = {"redundant": [DISTANCE_WIDTH, ANGLE_WIDTH], "irrelevant": [0.25, 0.25]}
        self._kept = list(range(count))
        if self._kind == "five":  # Those of the hand-coded policy.
            self._kept = [self._mates, *range(count - 2 * self._mates, count)]
        self._widths = np.append(widths[self._kept], extra.get(self._kind, []))
        self._firsts = TILES * np.arange(len(self._widths) * TILINGS).reshape(-1, TILINGS)
        self.size = self._firsts.size * TILES

    def active(self, variables: Floats) -> Ints:
        scaled = np.append(variables[self._kept], self._extra(variables)) / self._widths
        tiles = np.clip((scaled[:, None] + _OFFSETS).astype(int), 0, TILES - 1)
        return (self._firsts + tiles).ravel()  # type: ignore[no-any-return]

    def _extra(self, variables: Floats) -> Floats:
        if self._kind == "redundant":  # The best receiver's room and angle.
            return variables[-2 * self._mates :].reshape(2, -1).max(axis=1)  # type: ignore[no-any-return]
        return self._random.uniform(0, 2, 2 if self._kind == "irrelevant" else 0)


def action_values(weights: Floats, tiles: Ints) -> Floats:
    """`weights` has a row for each action."""
    return weights[:, tiles].sum(axis=1)  # type: ignore[no-any-return]
