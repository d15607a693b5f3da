"""CMA-ES over a space from 0 to 1, which can be taken up again from the scores so far."""

from collections.abc import Sequence

import cma
import numpy as np

from nao_model.records import Floats

OUT_OF_RANGE = 10.0  # score lost per squared distance outside the space
FINALISTS, FINALIST_SPACING = 6, 4  # the last means that compete, and generations between them


class Search:
    def __init__(self, start: Floats, spread: float, population: int, seed: int) -> None:
        random = np.random.default_rng(seed)
        options = {
            "popsize": population,
            "seed": np.nan,  # Leave numpy's global generator alone.
            "randn": lambda *shape: random.standard_normal(shape),
            "CMA_diagonal_decoding": 1,  # Learn each parameter's own scale quickly.
            "verbose": -9,
        }
        self._strategy = cma.CMAEvolutionStrategy(start, spread, options)
        self._means = [start]

    @property
    def generation(self) -> int:
        """How many are done."""
        return len(self._means) - 1

    def propose(self) -> list[Floats]:
        return list(self._strategy.ask())

    def learn(self, points: Sequence[Floats], scores: Sequence[float]) -> None:
        # Points outside are played at the edge. Without a cost there, the mean would drift away.
        outside = np.square(points - np.clip(points, 0, 1)).sum(axis=1)
        self._strategy.tell(points, (OUT_OF_RANGE * outside - scores).tolist())
        self._means.append(self._strategy.mean.copy())

    def finalists(self) -> list[Floats]:
        """Recent means, and the start. The best single candidate is mostly the luckiest one."""
        return [*self._means[:0:-FINALIST_SPACING][:FINALISTS], self._means[0]]
