"""Keepaway with PettingZoo's interface for agents that take turns."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import AECEnv

from nao_behavior.planners.tiles import variable_count
from nao_lab.planning.keepaway import Turn, Turns, keepaway_teams
from nao_lab.planning.model.pitch import ModelPitch, load_model
from nao_lab.planning.pitch import PhysicsPitch
from nao_model.config import Setting
from nao_model.errors import UserError


class KeepawayEnv(AECEnv):  # type: ignore[misc]
    """Every keeper earns the seconds that pass. See docs/learning.md."""

    metadata = {"name": "nao_keepaway_v0", "render_modes": []}  # noqa: RUF012

    def __init__(
        self, settings: Sequence[Setting] = (), physics: bool = False, full_vision: bool = False
    ) -> None:
        super().__init__()
        teams = keepaway_teams(settings, "hold", full_vision)
        self._turns = Turns(PhysicsPitch(teams) if physics else ModelPitch(teams, load_model()))
        self.possible_agents = [f"keeper_{index}" for index in range(len(teams.blue))]
        self._observations = Box(0.0, 180.0, (variable_count(self._turns.rules),), np.float64)
        self._actions, self._random = Discrete(len(teams.blue)), np.random.default_rng()

    def observation_space(self, agent: str) -> Box:
        return self._observations

    def action_space(self, agent: str) -> Discrete:
        return self._actions

    def observe(self, agent: str) -> Any:
        """What it saw at its last turn."""
        return self._seen[agent].copy()

    def reset(self, seed: int | None = None, options: Any = None) -> None:
        self._random = self._random if seed is None else np.random.default_rng(seed)
        self.agents = agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = (dict.fromkeys(agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(agents, False) for _ in range(2))
        self.infos: dict[str, Any] = {each: {} for each in agents}
        self._seen = {each: np.zeros(self._observations.shape) for each in agents}
        self.agent_selection = agents[0]
        self._take(self._turns.begin(self._random))

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            return self._was_dead_step(action)  # type: ignore[no-any-return]
        if action is None or not self._actions.contains(action):
            raise UserError(f"an action must be from 0 to {self._actions.n - 1}, not {action}")
        self._cumulative_rewards[agent], before = 0.0, self._turns.episode.seconds
        self._take(self._turns.answer(action))
        self.rewards = dict.fromkeys(self.agents, self._turns.episode.seconds - before)
        self._accumulate_rewards()

    def _take(self, turn: Turn | None) -> None:
        if turn:
            self.agent_selection = self.possible_agents[turn.keeper]
            self._seen[self.agent_selection] = turn.variables
        else:
            ends = self.truncations if self._turns.episode.is_cut_short else self.terminations
            ends.update(dict.fromkeys(self.agents, True))
