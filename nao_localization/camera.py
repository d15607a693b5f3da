"""The server's camera: what it can see, and how well."""

import math
from typing import NamedTuple

import numpy as np

from nao_model.compiled import compiled
from nao_model.field import (
    AZIMUTH_NOISE,
    DISTANCE_NOISE,
    ELEVATION_NOISE,
    NEAREST_VISIBLE,
    VIEW_HALF_ANGLE,
)
from nao_model.geometry import Frame, Vector, cross, dot, length, rotate, scale, untransform
from nao_model.topics import Sighting

_WELL_INSIDE = math.tan(VIEW_HALF_ANGLE - math.radians(1))
_ROUNDING = 0.01 / math.sqrt(12)  # m; distances come in whole centimetres


class Noise(NamedTuple):
    """Three independent errors of a sighting, each as a vector one sigma long."""

    distance: Vector
    azimuth: Vector
    elevation: Vector


@compiled
def point_of(sighting: Sighting) -> Vector:
    return np.float64(sighting.x), np.float64(sighting.y), np.float64(sighting.z)


@compiled
def is_usable(point: Vector) -> bool:
    """Whether the point is in front of the camera, and made of sensible numbers."""
    return point[0] > 0.0 and dot(point, point) < 100.0**2


@compiled
def noise_of(camera: Frame, point: Vector) -> Noise:
    """The noise of a point seen at `point`, in the axes in which `camera` is given."""
    distance = length(point)
    ray = scale(point, 1 / distance)
    left = (-point[1], point[0], 0.0)
    up = scale(cross(ray, left), distance / length(left))
    # Nearby, too little noise is added to vary the rounding, which then does not average out.
    rounding = _ROUNDING * max(2.5 - distance / 2, 1.0)
    along = math.sqrt((DISTANCE_NOISE * distance) ** 2 + rounding**2)
    return Noise(
        rotate(camera.orientation, scale(ray, along)),
        rotate(camera.orientation, scale(left, AZIMUTH_NOISE)),
        rotate(camera.orientation, scale(up, ELEVATION_NOISE)),
    )


@compiled
def covariance(noise: Noise, a: Vector, b: Vector) -> float:
    """The covariance of the error along `a` with the error along `b`."""
    total = 0.0
    for error in (noise.distance, noise.azimuth, noise.elevation):
        total += dot(error, a) * dot(error, b)
    return total


@compiled
def is_inside_view(point: Vector) -> bool:
    """Whether a point is clear of the image's border, at which the server cuts lines off."""
    x, y, z = point
    return x > 1.2 * NEAREST_VISIBLE and max(abs(y), abs(z)) < _WELL_INSIDE * x


@compiled
def must_be_seen(camera: Frame, place: Vector, spread: float) -> bool:
    """Whether something within `spread` of `place` is in view. Nothing ever hides anything."""
    x, y, z = untransform(camera, place)
    return is_inside_view((x - spread, y, z))
