"""The Brainstormers' two Kalman localizers: one with fitted odometry, and one on vision alone.

Each is a single particle, so images are matched in the same way for all. They differ from the
particle filter in how they predict, and in what they do when an image is a surprise.
"""

import math

from nao_localization.kalman import Uncertainty, drift, measure, restart
from nao_localization.particle import Particle, X, Y, forget
from nao_model.compiled import compiled
from nao_model.geometry import store
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array

# The fitted odometry is a weighted sum of these. They describe the way since the last image, as
# the inertial sensors give it, in the torso's level axes.
TERMS = (
    *("one", "forward", "left", "turn", "speeding_up", "swerving"),
    *("forward²", "left²", "forward·turn", "left·turn", "lean", "forward·lean"),
)
_AS_SENSED = [[float(term == axis) for term in TERMS] for axis in ("forward", "left")]
_ONE_IN_A_THOUSAND = 3.09  # sigmas


class KalmanParameters(Parameters):
    weights: Floats = parameter(
        _AS_SENSED, "", (-100, 100), "From `nao learn odometry`: of each term, forward and left"
    )
    noise: float = parameter(0.003, "m", (1e-4, 1), "And the error that is left, for one image")
    acceleration: float = parameter(2.0, "m/s²", (0.01, 50), "One sigma, on vision alone")


class Course(Record):
    """What the two remember besides the pose."""

    last_way: Floats = array(2)
    terms: Floats = array(len(TERMS))
    velocity: Floats = array(2)  # in `map`, on vision alone
    uncertainty: Uncertainty


@compiled
def fitted_way(
    course: Course, weights: Floats, forward: float, left: float, turn: float, lean: float
) -> tuple[float, float]:
    """The way since the last image, forward and left."""
    changes = forward - course.last_way[0], left - course.last_way[1]
    products = forward * abs(forward), left * abs(left), forward * turn, left * turn
    store(course.terms, (1.0, forward, left, turn) + changes + products + (lean, forward * lean))
    store(course.last_way, (forward, left))
    x = y = 0.0
    for index in range(len(TERMS)):
        x += weights[0, index] * course.terms[index]
        y += weights[1, index] * course.terms[index]
    return x, y


@compiled
def keep_course(course: Course, particle: Particle, acceleration: float, seconds: float) -> None:
    """Predict by the velocity that the images have shown."""
    course.uncertainty.value = (particle.covariance[X, X] + particle.covariance[Y, Y]) / 2
    drift(course.uncertainty, seconds, acceleration * seconds**2 / 2, acceleration * seconds)
    for axis in (X, Y):
        particle.position[axis] += course.velocity[axis] * seconds
        forget(particle, axis, math.sqrt(course.uncertainty.value))


@compiled
def learn_velocity(course: Course, predicted: Particle, corrected: Particle) -> None:
    """The velocity takes its share of what the image did to the position."""
    uncertainty = course.uncertainty
    after = (corrected.covariance[X, X] + corrected.covariance[Y, Y]) / 2
    if after < uncertainty.value:
        value_gain, rate_gain = measure(uncertainty, 1 / (1 / after - 1 / uncertainty.value))
        for axis in (X, Y):
            shift = corrected.position[axis] - predicted.position[axis]
            course.velocity[axis] += rate_gain / value_gain * shift


@compiled
def lose_course(course: Course) -> None:
    store(course.velocity, (0.0, 0.0))
    restart(course.uncertainty, 0.0, 1.0)


@compiled
def is_surprised(particle: Particle) -> bool:
    """Whether p < 0.001 for the last image, by Wilson and Hilferty's form of chi-squared."""
    count = max(particle.measurements, 1)
    spread = 2 / (9 * count)
    return particle.misfit / count > (1 - spread + _ONE_IN_A_THOUSAND * math.sqrt(spread)) ** 3
