"""How the drills and PPO's settings change in the course of `nao learn run` and `dribble`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class Stage(NamedTuple):
    """The values at one moment of a run. Between two stages they change evenly."""

    progress: float  # from 0 to 1
    # These five are the drill's: see docs/learning.md.
    speed_share: float
    flat_out_share: float
    forward_share: float
    shove: float
    fall_cost: float
    discount: float  # per cycle
    change: float  # KL divergence of one generation's policy from the last
    most_noise: float  # of the exploration, as a share of an action's range


# A policy that fears falls from the start settles for a walk of 1.4 m/s. So speed comes first.
RUN = (
    Stage(0.00, 0.6, 0.9, 0.6, 0.0, 0.0, 0.970, 0.025, 0.30),
    Stage(0.03, 1.0, 1.0, 0.9, 0.0, 0.0, 0.970, 0.025, 0.30),
    Stage(0.22, 1.0, 1.0, 0.9, 0.0, 0.0, 0.970, 0.022, 0.30),
    Stage(0.28, 1.0, 0.9, 0.4, 0.1, 0.0, 0.972, 0.016, 0.30),
    Stage(0.60, 1.0, 0.8, 0.4, 0.15, 0.2, 0.975, 0.012, 0.25),
    Stage(0.72, 1.0, 0.35, 0.45, 0.3, 0.8, 0.980, 0.010, 0.20),
    Stage(0.88, 1.0, 0.3, 0.45, 0.35, 2.0, 0.985, 0.006, 0.13),
    Stage(1.00, 1.0, 0.3, 0.45, 0.35, 2.5, 0.985, 0.002, 0.08),
)
DRIBBLE = (
    Stage(0.00, 0.7, 0.9, 0.0, 0.0, 1.0, 0.980, 0.025, 0.30),
    Stage(0.05, 1.0, 0.9, 0.0, 0.0, 1.0, 0.980, 0.025, 0.30),
    Stage(0.50, 1.0, 0.7, 0.0, 0.1, 1.0, 0.980, 0.013, 0.20),
    Stage(0.85, 1.0, 0.6, 0.0, 0.25, 2.0, 0.985, 0.008, 0.12),
    Stage(1.00, 1.0, 0.6, 0.0, 0.25, 2.0, 0.985, 0.002, 0.07),
)
LATE_START = 0.4  # A run that improves a finished policy joins the curriculum here.


def stage_at(stages: Sequence[Stage], progress: float) -> Stage:
    columns = np.transpose(stages)
    return Stage(*(float(np.interp(progress, columns[0], column)) for column in columns))
