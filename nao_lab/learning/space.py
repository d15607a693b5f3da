"""The search space: chosen parameters as one vector, each scaled so that its range is 0 to 1."""

import fnmatch
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from nao_lab.player import NODE_PARAMETERS, Player
from nao_model.blending import numbers_of
from nao_model.errors import UserError
from nao_model.records import Floats

DECIMALS = 5  # Values are rounded as the file will round them, so that a score is the file's.

_DECLARED = {
    f"{node}.{name}": declared
    for node, kind in NODE_PARAMETERS.items()
    for name, declared in kind.declared().items()
    if declared.element is float
}


class Space:
    """A coordinate is a place in that vector, and a slot one among the numbers of a `Player`."""

    def __init__(self, patterns: Iterable[str], copies: Mapping[str, tuple[str, ...]]) -> None:
        self.searched = searched = _matching(patterns)
        # For every parameter that is written, the coordinates that it takes its values from.
        self._coordinates: dict[str, range] = {}
        limits: list[tuple[float, float]] = []
        for name in searched:
            count = int(np.prod(_DECLARED[name].shape))
            for twin in _with_copies(name, copies):
                if twin not in _DECLARED:
                    raise UserError(f"the task copies {name} to {twin}, which is no parameter")
                self._coordinates[twin] = range(len(limits), len(limits) + count)
            limits += [_DECLARED[name].limits] * count
        self._low, self._high = np.transpose(limits)
        self._own_slots = self._slots_of(searched)
        self._slots = self._slots_of(self._coordinates)
        self._sources = np.concatenate(list(self._coordinates.values()))

    def point_of(self, player: Player) -> Floats:
        return (numbers_of(player)[self._own_slots] - self._low) / (self._high - self._low)

    def apply(self, point: Floats, player: Player) -> None:
        numbers_of(player)[self._slots] = self._values(point)[self._sources]

    def named_values(self, point: Floats) -> dict[str, Any]:
        """By full name, such as "walk.sprint.step.time"."""
        values = self._values(point)
        return {
            name: values[coordinates].tolist()
            if _DECLARED[name].shape
            else values[coordinates].item()
            for name, coordinates in self._coordinates.items()
        }

    def _values(self, point: Floats) -> Floats:
        values = np.round(self._low + point * (self._high - self._low), DECIMALS)
        return np.clip(values, self._low, self._high)

    def _slots_of(self, names: Iterable[str]) -> list[int]:
        return [_slot(name) + k for name in names for k in range(len(self._coordinates[name]))]


def narrowed(patterns: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    """Of the parameters that `patterns` choose, those that one of the `wanted` patterns matches."""
    names, kept = _matching(patterns), set()
    for pattern in wanted:
        if not (matches := fnmatch.filter(names, pattern)):
            raise UserError(f"{pattern} matches none of the task's parameters, such as {names[0]}")
        kept.update(matches)
    return tuple(name for name in names if name in kept)


def _matching(patterns: Iterable[str]) -> list[str]:
    names: dict[str, None] = {}
    for pattern in patterns:
        matches = fnmatch.filter(_DECLARED, pattern.removeprefix("!"))
        if not matches:
            raise UserError(f"{pattern} matches no parameter that can be learned")
        if pattern.startswith("!"):
            names = {name: None for name in names if name not in matches}
        else:
            names |= dict.fromkeys(matches)
    if not names:
        raise UserError("the task leaves no parameter to learn")
    return list(names)


def _with_copies(name: str, copies: Mapping[str, tuple[str, ...]]) -> list[str]:
    return [name] + [
        other + name.removeprefix(group)
        for group, others in copies.items()
        for other in others
        if name.startswith(f"{group}.")
    ]


def _slot(name: str) -> int:
    """Where a parameter lies among the numbers of a `Player`."""
    node, *path = name.split(".")
    layout: Any = Player.dtype
    offset = 0
    for part in (node, "parameters", *path):
        layout, start = layout.fields[part]
        offset += start
    return offset // np.dtype(float).itemsize
