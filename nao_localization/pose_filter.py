"""The own pose: a Rao-Blackwellised particle filter on odometry, landmarks and lines.

The camera is so exact that a cloud of bare poses would need thousands of members to match it.
Here each particle carries a Kalman filter instead, and one is enough while all goes well. When no
particle explains an image, new ones are drawn from that image. They compete by weight until the
field's symmetries are resolved; light ones die, and alike ones merge.
"""

import math
from collections.abc import Sequence
from enum import IntEnum

from nao_localization.brainstormers import (
    Course,
    KalmanParameters,
    fitted_way,
    is_surprised,
    keep_course,
    learn_velocity,
    lose_course,
)
from nao_localization.odometry import Odometer, tilt_uncertainty
from nao_localization.particle import (
    HEADING,
    HEIGHT,
    OFFSET_X,
    STATES,
    TILT_X,
    TILT_Y,
    Particle,
    X,
    Y,
    copy_particle,
    fits,
    forget,
    torso_of,
    weigh,
)
from nao_localization.proposals import Place, Proposals, propose
from nao_model.chance import Chance, seed_chance
from nao_model.compiled import compiled
from nao_model.field import CAMERA_OFFSET_LIMIT, CYCLE
from nao_model.geometry import (
    NO_ROTATION,
    Z_AXIS,
    Frame,
    Rotation,
    about,
    chain,
    compose,
    frame,
    heading_of,
    inverse,
    lean_of,
    length,
    rotation,
    store,
    subtract,
    turned,
    vector,
    wrap,
)
from nao_model.parameters import Parameters, choice, parameter
from nao_model.records import Floats, Record, array
from nao_model.topics import Odometry, Pose, Vision

MOST_PARTICLES = 48

# One sigma of a new particle's errors, from X to HEADING: m and rad.
_NEW_SIGMAS = (3.0, 3.0, 0.05, 0.05, 0.05, 0.2)
# What odometry may be off by, beyond its own estimate: m, m, rad, rad, and m for the offset.
_POSITION_DRIFT, _HEIGHT_NOISE, _TILT_NOISE, _HEADING_DRIFT = 1e-4, 1e-3, 5e-4, 3e-5
_OFFSET_DRIFT = 5e-6
_NECK_GIVE = 0.3  # rad, per square of the torso's turn in a cycle
_NECK_TWIST = 0.09  # rad of heading, per radian of the torso's turn in a cycle and of its lean
_VELOCITY_MEMORY = 0.5  # s for which an error of the odometry's velocity lasts
# Costs, as minus the logarithm of a chance: of being carried off, and per metre and radian of it.
_CARRIED, _CARRIED_FAR, _CARRIED_ROUND = 5.0, 0.2, 0.5
_HOPELESS = 20.0  # A particle that costs this much more than the best is dropped.
_LOOK_AROUND = 8  # images
_DOUBT = (25.0, 25.0, 1.0)  # m² and rad², added to the published variances
_ALIKE_DISTANCE, _ALIKE_ANGLE = 0.2, 0.05  # m, rad


class Method(IntEnum):
    PARTICLES = 0
    KALMAN = 1
    VISION_ONLY = 2


class PoseParameters(Parameters):
    method: int = choice(tuple(each.name.lower() for each in Method), "The localizer")
    kalman: KalmanParameters
    particles: int = parameter(24, "", (2, MOST_PARTICLES), "Most particles at once")
    slip: float = parameter(0.02, "", (0, 1), "Odometry's error per image, as a share of the way")


class PoseFilter(Record):
    count: int
    particles: Sequence[Particle] = array(MOST_PARTICLES, of=Particle)  # the heaviest first
    in_doubt: bool  # from an upset or an unexplained image, until one is explained
    neck_twist: float  # one sigma of the angle between the camera's heading and what joints say
    odom_position: Floats = array(3)  # at the last image
    odom_orientation: Floats = array(4)
    course: Course
    look_around: int  # images for which a Kalman localizer stays in doubt after a surprise
    chance: Chance
    # Scratch space.
    predicted: Particle  # the heaviest particle as it was before the image
    newcomer: Particle
    believed: Place
    proposals: Proposals


def start_pose_filter(pose_filter: PoseFilter, seed: int) -> None:
    """Begin anywhere on the field, with any camera offset that the server may have drawn."""
    seed_chance(pose_filter.chance, seed, 0)
    first, pose_filter.count = pose_filter.particles[0], 1
    first.orientation[:] = pose_filter.odom_orientation[:] = NO_ROTATION
    sigmas = (8.0, 6.0, 0.0, 0.0, 0.0, 2.0) + 3 * (CAMERA_OFFSET_LIMIT / math.sqrt(3),)
    for state, sigma in enumerate(sigmas):
        first.covariance[state, state] = sigma**2


@compiled
def move_particles(
    pose_filter: PoseFilter,
    parameters: PoseParameters,
    odometer: Odometer,
    odom: Odometry,
    seconds: float,
) -> None:
    """Follow the odometry since the last image. Height and tilt are taken from it afresh."""
    now = frame(odom.position, odom.orientation)
    before = frame(pose_filter.odom_position, pose_filter.odom_orientation)
    dx, dy, _ = subtract(now.position, before.position)
    slip = parameters.slip * math.hypot(dx, dy)
    wander = slip**2 + _POSITION_DRIFT**2 + odometer.level.value * seconds * _VELOCITY_MEMORY
    if parameters.method == Method.KALMAN:
        dx, dy = _fitted_way_in_odom(pose_filter.course, parameters.kalman, before, now)
        wander = parameters.kalman.noise**2
    elif parameters.method == Method.VISION_ONLY:
        dx = dy = wander = 0.0
        acceleration = parameters.kalman.acceleration
        keep_course(pose_filter.course, pose_filter.particles[0], acceleration, seconds)
    height = _HEIGHT_NOISE + 2 * slip + math.sqrt(odometer.height.value)
    # The neck's hinges give a little when the torso spins fast, as in a fall.
    sway = length(vector(odom.spin)) * CYCLE
    wobble = _NECK_GIVE * sway**2
    pose_filter.neck_twist = _NECK_TWIST * sway * math.sin(lean_of(now.orientation))
    tilt = tilt_uncertainty(odometer) + wobble
    for index in range(pose_filter.count):
        particle = pose_filter.particles[index]
        turn = turn_between(before.orientation, rotation(particle.orientation))
        x, y = turned(dx, dy, turn)
        _place_particle(particle, particle.position[0] + x, particle.position[1] + y, turn, now)
        _add_drift(particle, wander, height, tilt, wobble)
    pose_filter.in_doubt = pose_filter.in_doubt or odometer.upset
    store(pose_filter.odom_position, now.position)
    store(pose_filter.odom_orientation, now.orientation)


@compiled
def weigh_particles(
    pose_filter: PoseFilter, parameters: PoseParameters, vision: Vision, torso_from_camera: Frame
) -> None:
    """Take in an image. Call after `move_particles`."""
    copy_particle(pose_filter.predicted, pose_filter.particles[0])
    explained = False
    for index in range(pose_filter.count):
        weigh(pose_filter.particles[index], vision, torso_from_camera)
        explained = explained or fits(pose_filter.particles[index])
    surprised = is_surprised(pose_filter.particles[0])
    if not explained:
        _draw_particles(pose_filter, parameters, vision, torso_from_camera)
    _sort_and_prune(pose_filter)
    if pose_filter.particles[0].measurements > 0:
        pose_filter.in_doubt = not fits(pose_filter.particles[0])
    if parameters.method != Method.PARTICLES:
        _keep_one(pose_filter, explained and not surprised)


@compiled
def reset_particles(pose_filter: PoseFilter, x: float, y: float, heading: float) -> None:
    """Keep nothing but the camera's offset, and believe this pose to within about 0.3 m."""
    odom = frame(pose_filter.odom_position, pose_filter.odom_orientation)
    particle, pose_filter.count = pose_filter.particles[0], 1
    _place_particle(particle, x, y, heading - heading_of(odom.orientation), odom)
    pose_filter.in_doubt = False
    for state in (X, Y, HEADING):
        forget(particle, state, 0.1 if state == HEADING else 0.3)


@compiled
def report_pose(pose_filter: PoseFilter, pose: Pose) -> None:
    """The heaviest particle, and the spread of all of them about it."""
    best, states = pose_filter.particles[0], (X, Y, HEADING)
    store(pose.position, best.position)
    store(pose.orientation, best.orientation)
    total = 0.0
    for index in range(pose_filter.count):
        total += math.exp(-pose_filter.particles[index].cost)
    for row in range(3):
        store(pose.covariance[row], (0.0, 0.0, 0.0))
        pose.covariance[row, row] = _DOUBT[row] if pose_filter.in_doubt else 0.0
    pose.covariance[2, 2] += pose_filter.neck_twist**2  # No image can show it.
    for index in range(pose_filter.count):
        particle = pose_filter.particles[index]
        weight, gap = math.exp(-particle.cost) / total, gap_between(best, particle)
        for row in range(3):
            for column in range(3):
                own = particle.covariance[states[row], states[column]]
                pose.covariance[row, column] += weight * (own + gap[row] * gap[column])


@compiled
def turn_between(start: Rotation, end: Rotation) -> float:
    """The turn about the vertical that comes closest. Unlike a heading, it holds when lying."""
    w, _, _, z = compose(end, inverse(start))
    return wrap(2 * math.atan2(z, w))


@compiled
def gap_between(start: Particle, end: Particle) -> tuple[float, float, float]:
    """In x, y and heading."""
    x, y, _ = subtract(torso_of(end).position, torso_of(start).position)
    return x, y, turn_between(rotation(start.orientation), rotation(end.orientation))


@compiled
def are_alike(a: Particle, b: Particle) -> bool:
    x, y, turn = gap_between(a, b)
    return math.hypot(x, y) < _ALIKE_DISTANCE and abs(turn) < _ALIKE_ANGLE


@compiled
def _fitted_way_in_odom(
    course: Course, parameters: KalmanParameters, before: Frame, now: Frame
) -> tuple[float, float]:
    x, y, _ = subtract(now.position, before.position)
    heading, turn = heading_of(now.orientation), turn_between(before.orientation, now.orientation)
    forward, left = turned(x, y, -heading)
    x, y = fitted_way(course, parameters.weights, forward, left, turn, lean_of(now.orientation))
    return turned(x, y, heading)


@compiled
def _add_drift(
    particle: Particle, wander: float, height: float, tilt: float, wobble: float
) -> None:
    """Grow less sure. `wander` is a variance of the position; the others are one sigma."""
    forget(particle, HEIGHT, height)
    forget(particle, TILT_X, _TILT_NOISE + tilt)
    forget(particle, TILT_Y, _TILT_NOISE + tilt)
    particle.covariance[X, X] += wander
    particle.covariance[Y, Y] += wander
    particle.covariance[HEADING, HEADING] += _HEADING_DRIFT**2 + (0.1 * tilt) ** 2 + wobble**2
    for state in range(OFFSET_X, STATES):
        particle.covariance[state, state] += _OFFSET_DRIFT**2


@compiled
def _keep_one(pose_filter: PoseFilter, as_expected: bool) -> None:
    """A Kalman localizer follows one guess. Its doubt after a surprise makes the gaze search."""
    pose_filter.count, best = 1, pose_filter.particles[0]
    if are_alike(pose_filter.predicted, best):
        learn_velocity(pose_filter.course, pose_filter.predicted, best)
    else:
        lose_course(pose_filter.course)
    pose_filter.look_around = max(pose_filter.look_around - 1, 0) if as_expected else _LOOK_AROUND
    pose_filter.in_doubt = pose_filter.in_doubt or pose_filter.look_around > 0


@compiled
def _place_particle(particle: Particle, x: float, y: float, turn: float, odom: Frame) -> None:
    """Put it at (x, y), with the height and orientation of `odom`, turned about the vertical."""
    store(particle.position, (x, y, odom.position[2]))
    store(particle.orientation, compose(about(Z_AXIS, turn), odom.orientation))


@compiled
def _draw_particles(
    pose_filter: PoseFilter, parameters: PoseParameters, vision: Vision, torso_from_camera: Frame
) -> None:
    """Add a particle for each place that explains the image, as if the robot was carried there."""
    predicted, newcomer = pose_filter.predicted, pose_filter.newcomer
    believed = pose_filter.believed
    level = Frame((0.0, 0.0, pose_filter.odom_position[2]), rotation(pose_filter.odom_orientation))
    believed.x, believed.y = predicted.position[0], predicted.position[1]
    believed.turn = turn_between(level.orientation, rotation(predicted.orientation))
    proposals = pose_filter.proposals
    propose(proposals, pose_filter.chance, vision, chain(level, torso_from_camera), believed)
    for index in range(proposals.count):
        place = proposals.places[index]
        copy_particle(newcomer, predicted)
        _place_particle(newcomer, place.x, place.y, place.turn, level)
        # The first pass only finds the pose about which the second is linear.
        for _ in range(2):
            for state in range(OFFSET_X):
                forget(newcomer, state, _NEW_SIGMAS[state])
            newcomer.cost = _CARRIED
            weigh(newcomer, vision, torso_from_camera)
        x, y, turn = gap_between(predicted, newcomer)
        newcomer.cost += _CARRIED_FAR * math.hypot(x, y) + _CARRIED_ROUND * abs(turn)
        if fits(newcomer):
            _admit_newcomer(pose_filter, parameters.particles)


@compiled
def _admit_newcomer(pose_filter: PoseFilter, most: int) -> None:
    """Put it in place of the lightest particle if there is no room."""
    particles, slot = pose_filter.particles, pose_filter.count
    if slot >= most:
        slot = 0
        for index in range(pose_filter.count):
            if particles[index].cost > particles[slot].cost:
                slot = index
        if particles[slot].cost < pose_filter.newcomer.cost:
            return
    copy_particle(particles[slot], pose_filter.newcomer)
    pose_filter.count = max(pose_filter.count, slot + 1)


@compiled
def _sort_and_prune(pose_filter: PoseFilter) -> None:
    """Sort by weight, and drop particles that are too light or just like a heavier one."""
    particles, kept, least = pose_filter.particles, 0, 0.0
    for rank in range(pose_filter.count):
        for index in range(rank + 1, pose_filter.count):
            if particles[index].cost < particles[rank].cost:
                copy_particle(pose_filter.newcomer, particles[rank])
                copy_particle(particles[rank], particles[index])
                copy_particle(particles[index], pose_filter.newcomer)
        if rank == 0:
            least = particles[0].cost
        particles[rank].cost -= least
        keep = rank == 0 or particles[rank].cost < _HOPELESS
        for heavier in range(kept):
            keep = keep and not are_alike(particles[heavier], particles[rank])
        if keep:
            copy_particle(particles[kept], particles[rank])
            kept += 1
    pose_filter.count = kept
