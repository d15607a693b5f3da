"""Several drills, stepped together in compiled code. Each depends only on its own seed."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nao_lab.environments.arena import Arena, step_arenas
from nao_lab.environments.drills import (
    Drill,
    End,
    Kind,
    Lesson,
    begin_drill,
    coach,
    has_new_request,
    judge,
)
from nao_model.blending import numbers_of
from nao_model.chance import seed_chance, uniform
from nao_model.compiled import compiled, compiled_with
from nao_model.geometry import clamp, store
from nao_model.records import Floats, Ints
from nao_walk.observation import OBSERVATION_NAMES

LARGEST_OBSERVATION = 50.0  # Usual values are far below it.

type Rows = NDArray[np.float32]
type Flags = NDArray[np.bool_]


class Results(NamedTuple):
    """A row for each drill."""

    observations: Rows  # If its episode has ended, the first of the next.
    last_observations: Rows  # of the episodes that have ended
    rewards: Floats
    ends: Ints  # an `End`
    new_requests: Flags


class Batch:
    def __init__(self, kind: Kind, count: int, starts: Any) -> None:
        self.arenas, self._drills, self._starts = Arena.many(count), Drill.many(count), starts
        self._drills["kind"] = kind
        self._lesson = Lesson.new()

    def teach(self, lesson: Mapping[str, float]) -> None:
        for name, value in lesson.items():
            setattr(self._lesson, name, value)

    def reset(self, seeds: Ints) -> Results:
        results = self._blank_results()
        _reset(self.arenas, self._drills, self._starts, seeds, results.observations)
        return results

    def step(self, actions: Rows) -> Results:
        results = self._blank_results()
        _begin_step(self.arenas, self._drills, self._lesson, actions)
        step_arenas(self.arenas, self._lesson.late_share)
        _end_step(self.arenas, self._drills, self._starts, self._lesson, *results)
        return results

    def _blank_results(self) -> Results:
        count = len(self.arenas)
        first, last = np.zeros((2, count, len(OBSERVATION_NAMES)), np.float32)
        return Results(
            first, last, np.empty(count), np.empty(count, np.int64), np.empty(count, bool)
        )


@compiled_with(nogil=True)
def _reset(
    arenas: Sequence[Arena],
    drills: Sequence[Drill],
    starts: Sequence[Arena],
    seeds: Ints,
    seen: Rows,
) -> None:
    for index in range(len(arenas)):
        seed_chance(drills[index].chance, seeds[index], 0)
        _restart(arenas[index], drills[index], starts)
        _copy_observation(arenas[index], seen[index])


@compiled_with(nogil=True)
def _begin_step(
    arenas: Sequence[Arena], drills: Sequence[Drill], lesson: Lesson, actions: Rows
) -> None:
    for index in range(len(arenas)):
        residuals = numbers_of(arenas[index].player.walk.runner.residuals)
        for part in range(len(residuals)):
            residuals[part] = clamp(float(actions[index, part]), -1.0, 1.0)
        coach(drills[index], arenas[index], lesson)


@compiled_with(nogil=True)
def _end_step(
    arenas: Sequence[Arena],
    drills: Sequence[Drill],
    starts: Sequence[Arena],
    lesson: Lesson,
    seen: Rows,
    last_seen: Rows,
    rewards: Floats,
    ends: Ints,
    new_requests: Flags,
) -> None:
    for index in range(len(arenas)):
        arena, drill = arenas[index], drills[index]
        rewards[index], ends[index] = judge(drill, arena, lesson)
        new_requests[index] = has_new_request(drill, arena) and ends[index] == End.NOT_YET.value
        if ends[index] != End.NOT_YET.value:
            _copy_observation(arena, last_seen[index])
            _restart(arena, drill, starts)
        _copy_observation(arena, seen[index])


@compiled
def _restart(arena: Arena, drill: Drill, starts: Sequence[Arena]) -> None:
    store(numbers_of(arena), numbers_of(starts[int(uniform(drill.chance, 0.0, len(starts)))]))
    seed = int(uniform(drill.chance, 0.0, 2.0**50))
    seed_chance(arena.watch.chance, seed, 0)
    seed_chance(arena.world.agents[0].camera.chance, seed, 1)
    begin_drill(drill, arena)


@compiled
def _copy_observation(arena: Arena, row: Rows) -> None:
    for index, value in enumerate(numbers_of(arena.player.walk.runner.observation)):
        row[index] = clamp(value, -LARGEST_OBSERVATION, LARGEST_OBSERVATION)
