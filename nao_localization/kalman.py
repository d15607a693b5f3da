"""The Kalman filter of one quantity and its rate of change.

Axes that behave alike share one `Uncertainty`. The caller keeps the means and applies the gains.
"""

from nao_model.compiled import compiled
from nao_model.records import Record


class Uncertainty(Record):
    """The variances of a value and of its rate, and the covariance of both."""

    value: float
    both: float
    rate: float


@compiled
def restart(uncertainty: Uncertainty, value_sigma: float, rate_sigma: float) -> None:
    uncertainty.value, uncertainty.both, uncertainty.rate = value_sigma**2, 0.0, rate_sigma**2


@compiled
def drift(uncertainty: Uncertainty, seconds: float, value_sigma: float, rate_sigma: float) -> None:
    """Let `seconds` pass, in which both quantities wander by their sigmas."""
    uncertainty.value += seconds * (2 * uncertainty.both + seconds * uncertainty.rate)
    uncertainty.value += value_sigma**2
    uncertainty.both += seconds * uncertainty.rate
    uncertainty.rate += rate_sigma**2


@compiled
def fade(uncertainty: Uncertainty, factor: float) -> None:
    """Give all earlier measurements `factor` times less weight."""
    uncertainty.value *= factor
    uncertainty.both *= factor
    uncertainty.rate *= factor


@compiled
def measure(uncertainty: Uncertainty, variance: float) -> tuple[float, float]:
    """Take in a measurement of the value. Returns the gains of the value and of the rate."""
    total = uncertainty.value + variance
    value_gain, rate_gain = uncertainty.value / total, uncertainty.both / total
    uncertainty.rate -= rate_gain * uncertainty.both
    uncertainty.both -= value_gain * uncertainty.both
    uncertainty.value -= value_gain * uncertainty.value
    return value_gain, rate_gain
