"""DecRSPI, by Wu, Zilberstein and Chen: policies for any Dec-POMDP that can be sampled.

Going backward from the horizon, each node of the agents' policy graphs is fitted to one belief.
The agents take turns to improve their node by rollouts, until none can.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

from nao_behavior.planners.policy_graph import Graphs
from nao_model.records import Floats

MOST_ROUNDS = 3


class Outcome(NamedTuple):
    state: Any  # None once the episode is over
    observations: tuple[int, ...]
    reward: float


class Problem(Protocol):
    """Action 0 is the heuristic: beliefs are sampled with it, and planning begins from it."""

    agents: int
    actions: int
    observations: int
    horizon: int
    memory: int  # the last steps whose observations tell beliefs apart

    def start(self, seed: int) -> Any: ...

    def step(self, state: Any, actions: Sequence[int], seed: int) -> Outcome:
        """It must leave `state` as it is. One seed gives one outcome."""


class DecRspi:
    """A change must gain `caution` standard errors, or a few rollouts would mostly fit noise."""

    def __init__(
        self, problem: Problem, nodes: int, trials: int, caution: float, random: np.random.Generator
    ) -> None:
        self._problem, self._trials, self._caution, self._random = problem, trials, caution, random
        shape = problem.agents, problem.horizon, nodes
        self.graphs = Graphs(np.zeros(shape, int), np.zeros((*shape, problem.observations), int))

    def plan(self, watch: Callable[[Sequence[Any]], Iterable[Any]] = iter) -> Graphs:
        """`watch` may show the progress through a list."""
        beliefs = self._sample_beliefs()
        jobs = [(t, n) for t in reversed(range(len(beliefs))) for n in range(len(beliefs[t]))]
        for step, node in watch(jobs):
            if node:  # It begins as the node for all states, which comes first.
                for table in self.graphs:
                    table[:, step, node] = table[:, step, 0]
            self._fit_node(step, node, beliefs[step][node])
        return self.graphs

    def rollout(self, state: Any, step: int, nodes: Sequence[int], seed: int) -> float:
        total = 0.0
        while state is not None and step < self._problem.horizon:
            state, seen, reward = self._problem.step(state, self._actions(step, nodes), seed + step)
            total, nodes, step = total + reward, self._successors(step, nodes, seen), step + 1
        return total

    def _sample_beliefs(self) -> list[list[list[Any]]]:
        """For each step: all reachable states, and then those of the commonest histories."""
        problem, beliefs, nodes = self._problem, list[Any](), self.graphs.actions.shape[2]
        runs: list[Any] = [(problem.start(self._seed()), ()) for _ in range(4 * self._trials)]
        while runs and len(beliefs) < problem.horizon:
            groups: dict[Any, list[Any]] = {}
            for state, history in runs:
                groups.setdefault(history[-problem.memory :], []).append(state)
            commonest = sorted(groups.values(), key=len, reverse=True)[: nodes - 1]
            beliefs.append([[state for state, _ in runs], *(commonest if beliefs else [])])
            steps = [(problem.step(s, [0] * problem.agents, self._seed()), h) for s, h in runs]
            runs = [(o.state, (*h, o.observations)) for o, h in steps if o.state is not None]
        return beliefs

    def _fit_node(self, step: int, node: int, belief: Sequence[Any]) -> None:
        agents, settled = self._problem.agents, 0  # those in a row with no better answer left
        for turn in range(MOST_ROUNDS * agents):
            settled = 1 if self._improve(step, node, turn % agents, belief) else settled + 1
            if settled == agents:
                return

    def _improve(self, step: int, node: int, agent: int, belief: Sequence[Any]) -> bool:
        """Find the agent's best answer to the others. Returns whether its node has changed."""
        drawn = self._random.integers(len(belief), size=self._trials)
        trials = [(belief[index], self._seed()) for index in drawn]
        tried = [self._try(step, node, agent, a, trials) for a in range(self._problem.actions)]
        successors, values = zip(*tried, strict=True)  # each by action
        graphs, at = self.graphs, (agent, step, node)
        action = self._clear_best(np.transpose(values), graphs.actions[at])
        same = action == graphs.actions[at] and (successors[action] == graphs.successors[at]).all()
        graphs.actions[at], graphs.successors[at] = action, successors[action]
        return not same

    def _try(
        self, step: int, node: int, agent: int, action: int, trials: Sequence[tuple[Any, int]]
    ) -> tuple[Any, Floats]:
        """The best successor for each observation after this action, and each trial's value."""
        nodes, twins = [node] * self._problem.agents, self._twins(agent, step + 1)
        actions = self._actions(step, nodes)
        actions[agent] = action
        values, seen = np.zeros((len(trials), len(twins))), np.zeros(len(trials), int)
        for row, (state, seed) in enumerate(trials):
            state, observations, reward = self._problem.step(state, actions, seed + step)
            seen[row], after = observations[agent], self._successors(step, nodes, observations)
            for choice in set(twins):
                after[agent] = choice
                values[row, choice] = reward + self.rollout(state, step + 1, after, seed)
        values, now = values[:, twins], self.graphs.successors[agent, step, node]
        best = np.array([self._clear_best(values[seen == o], now[o]) for o in range(len(now))])
        return best, values[np.arange(len(trials)), best[seen]]

    def _twins(self, agent: int, step: int) -> list[int]:
        """For each node, the first that is just like it. Those need no rollouts of their own."""
        if step == self._problem.horizon:
            return [0] * self.graphs.actions.shape[2]
        rows = np.column_stack([table[agent, step] for table in self.graphs]).tolist()
        return [rows.index(each) for each in rows]

    def _clear_best(self, values: Floats, present: int) -> int:
        """The best column, by paired differences from the present one."""
        if len(values) < 2:
            return present
        gains = values - values[:, [present]]
        sure = gains.mean(axis=0) - self._caution * gains.std(axis=0, ddof=1) / len(gains) ** 0.5
        return int(sure.argmax()) if sure.max() > 0 else present

    def _actions(self, step: int, nodes: Sequence[int]) -> list[int]:
        return [self.graphs.actions[agent, step, node] for agent, node in enumerate(nodes)]

    def _successors(self, step: int, nodes: Sequence[int], seen: Sequence[int]) -> list[int]:
        return [self.graphs.successors[a, step, node, seen[a]] for a, node in enumerate(nodes)]

    def _seed(self) -> int:
        return int(self._random.integers(2**60))
