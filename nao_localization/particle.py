"""One particle: a guess at where the robot was carried to, and at which line was which since.

Given that, the pose is all but Gaussian. So each particle holds an extended Kalman filter of the
torso's pose and the camera's fixed offset, and its weight is how well that predicts the images.
"""

import math

from nao_localization.camera import (
    Noise,
    covariance,
    is_inside_view,
    is_usable,
    noise_of,
    point_of,
)
from nao_localization.lines import LINE_LENGTHS, line_direction, line_end, nearest_line, starts_line
from nao_model.compiled import compiled
from nao_model.field import LANDMARKS
from nao_model.geometry import (
    Z_AXIS,
    Frame,
    Vector,
    add,
    chain,
    compose,
    cross,
    dot,
    frame,
    normalized,
    rotation,
    scale,
    store,
    subtract,
    transform,
    unrotate,
    vector,
)
from nao_model.records import Floats, Record, array
from nao_model.topics import Seen, Vision

# The filter's errors: of the position, of the orientation about the map's axes, and of the offset.
X, Y, HEIGHT, TILT_X, TILT_Y, HEADING, OFFSET_X, OFFSET_Y, OFFSET_Z = range(9)
STATES = 9

_OUTLIER = 5.0**2  # squared sigmas
_MOST_OVERSHOOT = 0.3  # m by which noise may make a line look longer than it is


class Particle(Record):
    position: Floats = array(3)  # of the torso, in `map`
    orientation: Floats = array(4)
    offset: Floats = array(3)  # that the camera adds to all it sees
    covariance: Floats = array(STATES, STATES)
    cost: float  # minus the logarithm of the weight
    # Of the last image: the number of measurements, and the sum of their squared sigmas of error.
    measurements: int
    misfit: float
    # Scratch space for one measurement.
    correction: Floats = array(STATES)  # of each state, until it is applied
    influence: Floats = array(STATES)  # each state's covariance with the measurement


@compiled
def torso_of(particle: Particle) -> Frame:
    return frame(particle.position, particle.orientation)


@compiled
def camera_of(particle: Particle, torso_from_camera: Frame) -> Frame:
    """The frame that takes sightings to the map, with the offset removed."""
    camera = chain(torso_of(particle), torso_from_camera)
    return Frame(transform(camera, scale(vector(particle.offset), -1.0)), camera.orientation)


@compiled
def copy_particle(target: Particle, source: Particle) -> None:
    """Assigning so large a record would take numba seconds to compile, each time."""
    store(target.position, source.position)
    store(target.orientation, source.orientation)
    store(target.offset, source.offset)
    for state in range(STATES):
        store(target.covariance[state], source.covariance[state])
    target.cost, target.measurements = source.cost, source.measurements
    target.misfit = source.misfit


@compiled
def forget(particle: Particle, state: int, sigma: float) -> None:
    """Make one error independent of the others."""
    for other in range(STATES):
        particle.covariance[state, other] = particle.covariance[other, state] = 0.0
    particle.covariance[state, state] = sigma**2


@compiled
def fits(particle: Particle) -> bool:
    """Whether noise alone explains the last image."""
    return particle.misfit <= particle.measurements + 5 * math.sqrt(2 * particle.measurements)


@compiled
def weigh(particle: Particle, vision: Vision, torso_from_camera: Frame) -> None:
    """Correct the particle by an image's landmarks and lines, and add to its cost."""
    particle.measurements, particle.misfit = 0, 0.0
    for index in range(vision.count):
        sighting = vision.sightings[index]
        if is_landmark(vision, index):
            camera = camera_of(particle, torso_from_camera)
            _match_point(particle, camera, point_of(sighting), vector(LANDMARKS[sighting.id]))
            _apply_correction(particle)
    # Lines have no names, so they come last, when the pose is at its best.
    for index in range(vision.count):
        if starts_line(vision, index):
            ends = point_of(vision.sightings[index]), point_of(vision.sightings[index + 1])
            if is_usable(ends[0]) and is_usable(ends[1]):
                _match_line(particle, camera_of(particle, torso_from_camera), ends)
                _apply_correction(particle)
    particle.cost += particle.misfit / 2


@compiled
def is_landmark(vision: Vision, index: int) -> bool:
    sighting = vision.sightings[index]
    known = sighting.kind == Seen.LANDMARK.value and 0 <= sighting.id < len(LANDMARKS)
    return bool(known and is_usable(point_of(sighting)))


@compiled
def _match_point(particle: Particle, camera: Frame, point: Vector, truth: Vector) -> None:
    noise, place = noise_of(camera, point), transform(camera, point)
    for direction in (noise.distance, noise.azimuth, noise.elevation):
        _measure(particle, camera, noise, place, truth, direction)


@compiled
def _match_line(particle: Particle, camera: Frame, ends: tuple[Vector, Vector]) -> None:
    line, _ = nearest_line(transform(camera, ends[0]), transform(camera, ends[1]))
    for point in ends:
        place = transform(camera, point)
        along = dot(subtract(place, line_end(line, 0)), line_direction(line))
        real_end = line_end(line, 0 if along < LINE_LENGTHS[line] / 2 else 1)
        overshoot = max(-along, along - LINE_LENGTHS[line])
        if is_inside_view(point) or overshoot > _MOST_OVERSHOOT:
            _match_point(particle, camera, point, real_end)
            continue
        # Where the image cuts a line off, it says nothing about the place along it.
        noise, across = noise_of(camera, point), cross(Z_AXIS, line_direction(line))
        shared = covariance(noise, Z_AXIS, across) / covariance(noise, across, across)
        _measure(particle, camera, noise, place, real_end, across)
        _measure(particle, camera, noise, place, real_end, subtract(Z_AXIS, scale(across, shared)))


@compiled
def _measure(
    particle: Particle, camera: Frame, noise: Noise, place: Vector, truth: Vector, direction: Vector
) -> None:
    """A Kalman step for one fact: along `direction`, what was seen at `place` is at `truth`."""
    lever = subtract(place, vector(particle.position))
    by_turn = cross(lever, direction)
    by_offset = unrotate(camera.orientation, scale(direction, -1.0))
    slope = direction + by_turn + by_offset  # Tuples join: the measurement's slope by each state.
    error = dot(direction, subtract(truth, place))
    total = variance = covariance(noise, direction, direction)
    influence = particle.influence
    for state in range(STATES):
        shared = 0.0
        for other in range(STATES):
            shared += particle.covariance[state, other] * slope[other]
        influence[state] = shared
        total += shared * slope[state]
        error -= particle.correction[state] * slope[state]
    particle.measurements += 1
    particle.misfit += min(error**2 / total, _OUTLIER)
    particle.cost += math.log(total / variance) / 2
    if not error**2 < _OUTLIER * total:
        return
    for state in range(STATES):
        gain = influence[state] / total
        particle.correction[state] += gain * error
        for other in range(STATES):
            particle.covariance[state, other] -= gain * influence[other]


@compiled
def _apply_correction(particle: Particle) -> None:
    by = particle.correction
    turn = (1.0, by[TILT_X] / 2, by[TILT_Y] / 2, by[HEADING] / 2)
    store(particle.position, add(vector(particle.position), (by[X], by[Y], by[HEIGHT])))
    store(particle.orientation, normalized(compose(turn, rotation(particle.orientation))))
    store(particle.offset, add(vector(particle.offset), (by[OFFSET_X], by[OFFSET_Y], by[OFFSET_Z])))
    for state in range(STATES):
        by[state] = 0.0
