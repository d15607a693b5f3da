"""How every benchmark reports a measurement."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

type Figure = dict[str, Any]
type Samples = Iterator[tuple[str, float]]  # what one trial measures, each value with its name


def figure(samples: Sequence[float], unit: str, baseline: float | None = None) -> Figure:
    """The centre and the spread of some trials. `baseline` is what to compare the result with."""
    deviation = float(np.std(samples, ddof=1)) if len(samples) > 1 else 0.0
    result = {
        "mean": float(np.mean(samples)),
        "stderr": deviation / math.sqrt(len(samples)),
        "median": float(np.median(samples)),
        "lowest": float(min(samples)),
        "highest": float(max(samples)),
        "trials": len(samples),
        "unit": unit,
    }
    return result if baseline is None else result | {"baseline": baseline}
