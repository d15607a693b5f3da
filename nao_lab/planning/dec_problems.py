"""Two problems for DecRSPI: our attack, and Dec-Tiger, whose optimal values are known."""

import itertools
import random
from collections.abc import Sequence

import numpy as np

from nao_behavior.planners import policy_graph
from nao_behavior.planners.policy_graph import Graphs, follow_action
from nao_lab.planning.attacks import THREE_ON_THREE, is_lost, random_start
from nao_lab.planning.decrspi import Outcome
from nao_lab.planning.model.pitch import ModelPitch, Snapshot
from nao_lab.planning.pitch import Call, Start

LISTEN = 0  # Actions 1 and 2 open the doors 0 and 1.
HEARING = 0.85


class DecAttack:
    agents, horizon, memory = policy_graph.AGENTS, policy_graph.HORIZON, 1
    actions, observations = len(policy_graph.ACTIONS), len(policy_graph.OBSERVATIONS)

    def __init__(self, pitch: ModelPitch) -> None:
        self._pitch = pitch
        self._minds = [pitch.minds[agent] for agent in range(self.agents)]

    def start(self, seed: int) -> tuple[Snapshot, Start]:
        start = random_start(THREE_ON_THREE, np.random.default_rng(seed))
        self._pitch.start(seed, start)
        return self._pitch.save(), start

    def step(self, state: tuple[Snapshot, Start], actions: Sequence[int], seed: int) -> Outcome:
        pitch, (snapshot, start) = self._pitch, state
        pitch.restore(snapshot, seed)
        for _ in range(policy_graph.STEP_IMAGES // 2):  # A plan outlives two images.
            seen = tuple(map(follow_action, self._minds, actions))
            pitch.step(2)
        scored = pitch.call() == Call.GOAL
        is_over = scored or is_lost(pitch, start)
        return Outcome(None if is_over else (pitch.save(), start), seen, float(scored))


class DecTiger:
    """Nair et al., 2003. The state is the door behind which the tiger is."""

    agents, actions, observations = 2, 3, 2

    def __init__(self, horizon: int) -> None:
        self.horizon = self.memory = horizon

    def start(self, seed: int) -> int:
        return random.Random(seed).getrandbits(1)

    def step(self, state: int, actions: Sequence[int], seed: int) -> Outcome:
        luck, listens = random.Random(seed), not any(actions)
        truth = HEARING if listens else 0.5
        heard = state ^ (luck.random() > truth), state ^ (luck.random() > truth)
        return Outcome(state if listens else luck.getrandbits(1), heard, _reward(state, actions))

    def value(self, graphs: Graphs) -> float:
        """Exactly, by summing over all that can happen."""
        return sum(self._value(graphs, tiger, 0, (0, 0)) for tiger in (0, 1)) / 2

    def _value(self, graphs: Graphs, tiger: int, step: int, nodes: Sequence[int]) -> float:
        if step == self.horizon:
            return 0.0
        actions = [graphs.actions[agent, step, node] for agent, node in enumerate(nodes)]
        total, truth = _reward(tiger, actions), 0.5 if any(actions) else HEARING
        tigers = (0, 1) if any(actions) else (tiger,)
        for after, *heard in itertools.product(tigers, (0, 1), (0, 1)):
            hearing = np.prod([truth if each == tiger else 1 - truth for each in heard])
            following = [graphs.successors[a, step, nodes[a], heard[a]] for a in (0, 1)]
            total += hearing / len(tigers) * self._value(graphs, after, step + 1, following)
        return float(total)


def _reward(tiger: int, actions: Sequence[int]) -> float:
    listeners, eaten = list(actions).count(LISTEN), list(actions).count(1 + tiger)
    if listeners:
        return -2.0 if listeners == 2 else -101.0 if eaten else 9.0
    return (20.0, -100.0, -50.0)[eaten]
