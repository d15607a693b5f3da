"""The drills with Gymnasium's interfaces."""

import contextlib
import math
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from nao_lab.environments.batch import LARGEST_OBSERVATION, Batch, Results, Rows
from nao_lab.environments.crews import ray_crew, thread_crew
from nao_lab.environments.drills import End, Kind
from nao_lab.environments.starts import make_starts
from nao_model.bodies import BODY_TYPES
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_walk.observation import ACTION_NAMES, OBSERVATION_NAMES

MOST_ENVIRONMENTS = 8192  # Each takes almost 1 MB.
LESSON = {
    "speed_share": 1.0,
    "flat_out_share": 0.25,
    "forward_share": 0.5,
    "fall_cost": 2.0,
    "shove": 0.4,
    "joint_noise": 0.04,
    "late_share": 0.002,
}


class NaoEnv(gymnasium.Env[Rows, Rows]):
    """One robot. The options are those of `NaoVectorEnv`."""

    def __init__(
        self,
        drill: str = "run",
        body_types: Sequence[int] = range(BODY_TYPES),
        settings: Sequence[Setting] = (),
        **lesson: float,
    ) -> None:
        self.observation_space, self.action_space = _spaces()
        self._batch = Batch(_kind(drill), 1, make_starts(_kind(drill), body_types, settings))
        self._batch.teach(_checked(LESSON | lesson))
        self._is_over = True

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Rows, dict[str, Any]]:
        super().reset(seed=seed)
        self._is_over = False
        return self._batch.reset(self.np_random.integers(2**62, size=1)).observations[0], {}

    def step(self, action: Rows) -> tuple[Rows, float, bool, bool, dict[str, Any]]:
        if self._is_over:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset")
        seen, last_seen, rewards, ends, is_new = self._batch.step(
            _actions(action, self.action_space)[None]
        )
        end = int(ends[0])
        self._is_over, cut_short = end != End.NOT_YET, end == End.CUT_SHORT
        observation = (last_seen if self._is_over else seen)[0]
        ended = self._is_over and not cut_short
        info = {"fell": end == End.FELL, "new_request": bool(is_new[0])}
        return observation, float(rewards[0]), ended, cut_short, info


class NaoVectorEnv(VectorEnv[Rows, Rows, Any]):
    """Many robots, in `jobs` threads or on the Ray cluster at `ray`. `lesson` is for `teach`."""

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        drill: str = "run",
        body_types: Sequence[int] = range(BODY_TYPES),
        settings: Sequence[Setting] = (),
        jobs: int = 1,
        ray: str | None = None,
        **lesson: float,
    ) -> None:
        self._stack = contextlib.ExitStack()
        if not (1 <= num_envs <= MOST_ENVIRONMENTS and jobs >= 1):
            raise UserError(f"num_envs must be from 1 to {MOST_ENVIRONMENTS}, and jobs at least 1")
        self.num_envs, kind, lesson = num_envs, _kind(drill), _checked(LESSON | lesson)
        self.single_observation_space, self.single_action_space = _spaces()
        self.observation_space, self.action_space = (
            batch_space(each, num_envs) for each in _spaces()
        )
        self._parts = min(jobs, num_envs)
        sizes = [len(part) for part in np.array_split(range(num_envs), self._parts)]
        starts = make_starts(kind, body_types, settings)
        crew = ray_crew(kind, sizes, starts, ray) if ray else thread_crew(kind, sizes, starts)
        self._call, self._has_begun = self._stack.enter_context(crew), False
        self.teach(**lesson)

    def teach(self, **lesson: float) -> None:
        """Change how hard the drill is, from the next step on."""
        self._call("teach", [_checked(lesson)] * self._parts)

    def reset(self, *, seed: int | None = None, options: Any = None) -> tuple[Rows, dict[str, Any]]:
        if options:
            raise UserError(f"reset takes no options, but got {', '.join(options)}")
        super().reset(seed=seed)
        self._has_begun = True
        return self._gather("reset", self.np_random.integers(2**62, size=self.num_envs))[0], {}

    def step(self, actions: Rows) -> tuple[Rows, Any, Any, Any, dict[str, Any]]:
        if not self._has_begun:
            raise gymnasium.error.ResetNeeded("no episode is under way: call reset")
        seen, last_seen, rewards, ends, is_new = self._gather(
            "step", _actions(actions, self.action_space)
        )
        over, cut_short = ends != End.NOT_YET, ends == End.CUT_SHORT
        final = {"fell": ends == End.FELL, "_fell": over}
        info = {
            "final_obs": last_seen,
            "_final_obs": over,
            "final_info": final,
            "_final_info": over,
        }
        info |= {"new_request": is_new, "_new_request": ~over}
        return seen, rewards, over & ~cut_short, cut_short, info

    def close_extras(self, **kwargs: Any) -> None:
        self._stack.close()

    def _gather(self, method: str, rows: Any) -> Results:
        parts = self._call(method, np.array_split(rows, self._parts))
        return Results(*map(np.concatenate, zip(*parts, strict=True)))


def _spaces() -> tuple[Any, Any]:
    observations = Box(-LARGEST_OBSERVATION, LARGEST_OBSERVATION, (len(OBSERVATION_NAMES),))
    return observations, Box(-1.0, 1.0, (len(ACTION_NAMES),))


def _kind(drill: str) -> Kind:
    if drill.upper() not in Kind.__members__:
        raise UserError(f"there is no drill {drill!r}: choose run, dribble or kick")
    return Kind[drill.upper()]


def _checked(lesson: dict[str, float]) -> dict[str, float]:
    for name, value in lesson.items():
        if name not in LESSON:
            raise UserError(f"there is no option {name}: a lesson has {', '.join(LESSON)}")
        if not 0 <= value < math.inf:
            raise UserError(f"{name} must be a number from 0 up, not {value}")
    return lesson


def _actions(actions: Any, space: gymnasium.Space[Any]) -> Rows:
    """Compiled code checks no bounds."""
    rows = np.require(actions, np.float32, ["C", "W"])
    if rows.shape != space.shape:
        raise UserError(f"actions must have the shape {space.shape}, not {rows.shape}")
    if not np.isfinite(rows).all():
        raise UserError("an action is not a finite number")
    return rows
