"""A cubic Hermite spline through timed knots."""

from nao_model.compiled import compiled
from nao_model.geometry import clamp
from nao_model.records import Floats


@compiled
def hermite(times: Floats, values: Floats, time: float) -> float:
    """The curve at `time`. It is at rest at both ends, and stays there outside them."""
    knot = 0
    while knot < len(times) - 2 and time > times[knot + 1]:
        knot += 1
    span = times[knot + 1] - times[knot]
    u = clamp((time - times[knot]) / span, 0.0, 1.0)
    return (
        (2 * u**3 - 3 * u**2 + 1) * values[knot]
        + (u**3 - 2 * u**2 + u) * span * _slope(times, values, knot)
        + (3 * u**2 - 2 * u**3) * values[knot + 1]
        + (u**3 - u**2) * span * _slope(times, values, knot + 1)
    )


@compiled
def _slope(times: Floats, values: Floats, knot: int) -> float:
    if knot == 0 or knot == len(times) - 1:
        return 0.0
    return (values[knot + 1] - values[knot - 1]) / (times[knot + 1] - times[knot - 1])
