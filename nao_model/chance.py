"""A seeded random generator that lives inside a record, so that a snapshot includes it."""

import math

import numpy as np

from nao_model.compiled import compiled
from nao_model.records import Record


class Chance(Record):
    """The state of a SplitMix64 generator."""

    counter: np.uint64


@compiled
def seed_chance(chance: Chance, seed: int, stream: int) -> None:
    """Start the sequence of `seed`. Each `stream` gives an unrelated one."""
    chance.counter = _scramble(_scramble(np.uint64(seed)) + np.uint64(stream))


@compiled
def uniform(chance: Chance, low: float, high: float) -> float:
    """A number from `low` up to, but not including, `high`."""
    chance.counter += np.uint64(0x9E3779B97F4A7C15)
    fraction = float(_scramble(chance.counter) >> np.uint64(11)) / 2.0**53
    return low + (high - low) * fraction


@compiled
def normal(chance: Chance, deviation: float) -> float:
    """Gaussian noise around zero, by Marsaglia's polar method."""
    while True:
        x, y = uniform(chance, -1.0, 1.0), uniform(chance, -1.0, 1.0)
        square = x * x + y * y
        if 0.0 < square < 1.0:
            return deviation * x * math.sqrt(-2.0 * math.log(square) / square)


@compiled
def _scramble(bits: np.uint64) -> np.uint64:
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))
