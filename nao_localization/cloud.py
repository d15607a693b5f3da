"""Weighted particles for something that is out of sight, as in WrightEagle's belief of 2011.

While a thing is in view, its Kalman filter is far more exact than any particles. So each particle
is an *offset* from what that filter predicts, and all are zero again after a sighting.
"""

import math
from collections.abc import Sequence

from nao_localization.camera import must_be_seen
from nao_model.chance import Chance, uniform
from nao_model.compiled import compiled
from nao_model.geometry import Frame, Vector
from nao_model.records import Record, array

PARTICLES = 16
_OVERLOOKED = 0.02  # the chance that something in plain view is missed


class Offset(Record):
    x: float
    y: float
    vx: float
    vy: float
    weight: float


class Cloud(Record):
    scattered: bool  # Otherwise all offsets count as zero.
    particles: Sequence[Offset] = array(PARTICLES, of=Offset)
    average: Offset
    variance: float  # m² per axis


@compiled
def gather(cloud: Cloud) -> None:
    cloud.scattered, cloud.variance = False, 0.0
    _clear(cloud.average, 0.0)


@compiled
def coast(cloud: Cloud, seconds: float, decay: float) -> None:
    """Move each particle on, while it loses the share `decay` of its speed per second."""
    slowing = math.exp(-decay * seconds)
    for index in range(PARTICLES):
        each = cloud.particles[index]
        if not cloud.scattered:
            _clear(each, 1 / PARTICLES)
        each.x, each.y = each.x + each.vx * seconds, each.y + each.vy * seconds
        each.vx, each.vy = each.vx * slowing, each.vy * slowing
    cloud.scattered = True


@compiled
def walk_at_random(cloud: Cloud, sigma: float, chance: Chance) -> None:
    """Change the velocities. Two particles take opposite changes, or the mean would wander."""
    most = math.sqrt(3) * sigma
    for index in range(0, PARTICLES, 2):
        vx, vy = uniform(chance, -most, most), uniform(chance, -most, most)
        one, two = cloud.particles[index], cloud.particles[index + 1]
        one.vx, one.vy, two.vx, two.vy = one.vx + vx, one.vy + vy, two.vx - vx, two.vy - vy


@compiled
def rule_out(cloud: Cloud, camera: Frame, centre: Vector, margin: float, chance: Chance) -> float:
    """Take in an image without the thing. Returns the share of the weight that was in view."""
    if not cloud.scattered:
        return 1.0 if must_be_seen(camera, centre, margin) else 0.0
    in_view = 0.0
    for index in range(PARTICLES):
        each = cloud.particles[index]
        if must_be_seen(camera, (centre[0] + each.x, centre[1] + each.y, centre[2]), margin):
            in_view += each.weight
            each.weight *= _OVERLOOKED
    left, squares = 1 - in_view * (1 - _OVERLOOKED), 0.0
    for index in range(PARTICLES):
        cloud.particles[index].weight /= left
        squares += cloud.particles[index].weight ** 2
    if squares > 2 / PARTICLES:
        _resample(cloud, chance)
    _summarize(cloud)
    return in_view


@compiled
def _resample(cloud: Cloud, chance: Chance) -> None:
    """Systematic resampling in place: each weight becomes a count, and copies fill the gaps."""
    particles, carried = cloud.particles, uniform(chance, 0.0, 1.0)
    for index in range(PARTICLES):
        particles[index].weight, carried = divmod(
            carried + PARTICLES * particles[index].weight, 1.0
        )
    gap = 0
    for index in range(PARTICLES):
        source = particles[index]
        while source.weight > 1 and gap < PARTICLES:
            copy, gap = particles[gap], gap + 1
            if copy.weight == 0:
                copy.x, copy.y, copy.vx, copy.vy = source.x, source.y, source.vx, source.vy
                copy.weight, source.weight = 1.0, source.weight - 1
    for index in range(PARTICLES):
        particles[index].weight = 1 / PARTICLES


@compiled
def _summarize(cloud: Cloud) -> None:
    mean, squares = cloud.average, 0.0
    _clear(mean, 0.0)
    for index in range(PARTICLES):
        each = cloud.particles[index]
        mean.x, mean.y = mean.x + each.weight * each.x, mean.y + each.weight * each.y
        mean.vx, mean.vy = mean.vx + each.weight * each.vx, mean.vy + each.weight * each.vy
        squares += each.weight * (each.x**2 + each.y**2)
    cloud.variance = max(squares - mean.x**2 - mean.y**2, 0.0) / 2


@compiled
def _clear(offset: Offset, weight: float) -> None:
    offset.x = offset.y = offset.vx = offset.vy = 0.0
    offset.weight = weight
