"""The tasks, and the record of a search through them, for people to look at."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from nao_behavior.plane import Point
from nao_model.compiled import compiled
from nao_model.records import Record, array

MOST_ENTRIES = 512
NO_ENTRY = -1


class Task(IntEnum):
    ATTACK = 0
    SHOOT = 1
    DRIBBLE = 2
    PASS = 3
    POSITION = 4
    INTERCEPT = 5
    DEFENCE = 6
    BLOCK = 7
    TRAP = 8
    MARK = 9
    FORMATION = 10
    KICK_TO = 11
    TACKLE_TO = 12
    NAV_TO = 13


class Effort(NamedTuple):
    """What one of the last three tasks takes. Its pseudo-reward is minus its time."""

    task: int
    time: float
    chance: float  # that no opponent comes first


class Choice(NamedTuple):
    value: float  # the expected difference in goals, discounted
    task: int
    point: Point


class Entry(Record):
    task: int
    parent: int
    x: float
    y: float
    chance: float
    value: float


class Tree(Record):
    work: int  # evaluations so far
    count: int
    entries: Sequence[Entry] = array(MOST_ENTRIES, of=Entry)


@compiled
def note(tree: Tree, parent: int, choice: Choice, chance: float) -> int:
    """Add an entry, and return its index. A full tree keeps overwriting its last."""
    index = min(tree.count, MOST_ENTRIES - 1)
    entry, tree.count = tree.entries[index], index + 1
    entry.task, entry.parent, entry.chance, entry.value = choice.task, parent, chance, choice.value
    entry.x, entry.y = choice.point
    return index


@compiled
def note_with_effort(tree: Tree, parent: int, choice: Choice, chance: float, effort: Effort) -> int:
    index = note(tree, parent, choice, chance)
    note(tree, index, Choice(-effort.time, effort.task, choice.point), effort.chance)
    return index


@compiled
def best_of(one: Choice, other: Choice) -> Choice:
    return other if other.value > one.value else one


def branches(tree: Tree) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each entry's path, such as "attack/pass/kick_to", and its numbers."""
    paths = {NO_ENTRY: ""}
    for index, entry in enumerate(tree.entries[: min(tree.count, MOST_ENTRIES - 1)]):
        paths[index] = f"{paths[entry.parent]}/{Task(entry.task).name.lower()}"
        numbers = {name: getattr(entry, name) for name in ("value", "chance", "x", "y")}
        yield paths[index][1:], {name: round(float(each), 3) for name, each in numbers.items()}
