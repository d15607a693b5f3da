"""The torso's motion from the gyro, the accelerometer and the joints, without the camera.

Both sensors are exact but for rounding, so they are integrated just as the server integrates
the body. The ground removes the slow drift, through two small Kalman filters: one for velocity
and tilt, one for height and climb. When the ground flatly contradicts the sensors, the robot has
been teleported or has lost messages. That is an *upset*, and both filters start afresh.

The accelerometer is a cycle late, so the filters run a cycle behind, and the newest cycle is
predicted from the joints.
"""

import math

from nao_localization.kalman import Uncertainty, drift, fade, measure, restart
from nao_localization.stance import (
    Stance,
    find_corners,
    forced_climb,
    held_corners,
    missing_height,
    place_corners,
    resting_height,
    turn_corners,
)
from nao_model.bodies import Body, make_body
from nao_model.compiled import compiled
from nao_model.field import CYCLE, GRAVITY
from nao_model.geometry import (
    NO_ROTATION,
    Z_AXIS,
    ZERO,
    Vector,
    add,
    compose,
    length,
    mix,
    normalized,
    rotate,
    rotation,
    scale,
    store,
    subtract,
    unrotate,
    vector,
)
from nao_model.records import Floats, Record, array
from nao_model.topics import Imu, Joints, Odometry

_SLIP_PER_FORCE, _ROBOT_MASS = 0.005, 4.6071  # m/s per N on one corner, kg
# All held corners together slide at this multiple of the body's change of velocity in a cycle.
_SLIP = _SLIP_PER_FORCE * _ROBOT_MASS / CYCLE
# Lower or more tilted than this, other parts than the soles may touch the ground.
_UPRIGHT_HEIGHT, _UPRIGHT_COSINE = 0.24, math.cos(math.radians(40))

# What the filters trust, as one sigma. Drifts are per cycle.
_VELOCITY_DRIFT, _TILT_DRIFT = 2e-4, 2e-6  # m/s, rad
_HEIGHT_DRIFT, _CLIMB_DRIFT = 1e-4, 3e-4  # m, m/s
_CORNER_NOISE, _HEIGHT_NOISE = 0.02, 0.001  # m/s, m
_SCRAMBLE_NOISE = 0.1  # m/s more for a robot that is down, whose limbs push against each other
_SLIP_NOISE = 0.2  # of one corner, as a share of the speed
_UPSET_VELOCITY, _UPSET_HEIGHT, _UPSET_CLIMB = 0.5, 0.02, 0.3  # m/s, m, m/s
# Only a teleport drops a robot through the floor. Any other upset may just be another robot.
_FIRST_TILT, _UPSET_TILT, _TELEPORT_TILT = 0.001, 0.025, 0.1  # rad

# What counts as an upset.
_MOST_DEPTH = 0.015  # m through the ground
_MOST_HOVER = 1.5  # m/s of upward push while that far above it
_MOST_SURPRISE, _SURPRISE_CYCLES = 1.0, 14  # sigmas of velocity, and cycles in their average
_OUTLIER = 3.0  # sigmas

# After an upset, this much push from the ground tells up from sideways.
_TELLING_PUSH, _TELLING_COSINE = 1.5, math.cos(math.radians(45))


class Odometer(Record):
    body: Body
    stance: Stance
    orientation: Floats = array(4)
    # A cycle ago, in `odom`.
    position: Floats = array(3)
    velocity: Floats = array(3)
    # Along each level axis: of the velocity, and of the acceleration that a wrong tilt feigns.
    level: Uncertainty
    height: Uncertainty
    surprise: Floats = array(2)  # the velocity's average error in x and y, in sigmas
    hover: float  # m/s of upward push since the last contact
    calm_cycles: int  # since the last upset
    upset: bool  # until the ground has shown roughly where up is
    dropping: bool  # from an upset until the landing
    push_since_upset: Floats = array(3)


def new_odometer(body_type: int) -> Odometer:
    """An odometer that takes the robot to be upright and at rest until it learns better."""
    odometer = Odometer.new()
    odometer.body, odometer.orientation[:] = make_body(body_type), NO_ROTATION
    find_corners(odometer.stance, odometer.body)
    return odometer


@compiled
def step_odometry(odometer: Odometer, joints: Joints, imu: Imu, odom: Odometry) -> None:
    """Call once a cycle. Readings that are not numbers count as a lost message."""
    spin, acceleration = vector(imu.spin), vector(imu.acceleration)
    total = length(spin) + length(acceleration)
    for angle in joints.angles:
        total += angle
    if not math.isfinite(total):
        return
    stance = odometer.stance
    if stance.followed_count:
        _settle_last_cycle(odometer, rotate(rotation(odometer.orientation), acceleration))

    x, y, z = scale(spin, CYCLE / 2)
    orientation = normalized(compose(rotation(odometer.orientation), (1.0, x, y, z)))
    store(odometer.orientation, orientation)
    upright = rotate(orientation, Z_AXIS)[2] > _UPRIGHT_COSINE
    soles_only = upright and odometer.position[2] > _UPRIGHT_HEIGHT
    place_corners(stance, odometer.body, joints.angles, orientation, spin, soles_only)
    if stance.followed_count:
        velocity = _newest_velocity(odometer)
    else:
        odometer.position[2], velocity = resting_height(stance), ZERO
        _forget(odometer, _FIRST_TILT)

    store(odom.position, add(vector(odometer.position), scale(velocity, CYCLE)))
    store(odom.orientation, orientation)
    store(odom.velocity, unrotate(orientation, velocity))
    store(odom.spin, spin)


@compiled
def tilt_uncertainty(odometer: Odometer) -> float:
    """One sigma, in radians."""
    return math.sqrt(odometer.level.rate) / GRAVITY


@compiled
def _newest_velocity(odometer: Odometer) -> Vector:
    """One step of the server's physics, for a body whose mass is all in the torso."""
    height, (vx, vy, vz) = odometer.position[2], vector(odometer.velocity)
    vz -= GRAVITY * CYCLE
    if odometer.dropping:
        return vx, vy, vz
    count, held_x, held_y, _ = held_corners(odometer.stance, height)
    grip = count / (count + _SLIP)
    vz = max(vz, forced_climb(odometer.stance, height) / CYCLE)
    return mix(vx, held_x, grip), mix(vy, held_y, grip), vz


@compiled
def _settle_last_cycle(odometer: Odometer, specific_force: Vector) -> None:
    """Integrate the accelerometer, in level axes, and let the ground correct the result."""
    push = scale(specific_force, CYCLE)
    change = subtract(push, (0.0, 0.0, GRAVITY * CYCLE))
    velocity = add(vector(odometer.velocity), change)
    store(odometer.velocity, velocity)
    store(odometer.position, add(vector(odometer.position), scale(velocity, CYCLE)))
    # The first cycles after an upset were measured with a wrong tilt, so they fade from memory.
    odometer.calm_cycles += 1
    fading = 1 + 2 / (odometer.calm_cycles + 10)
    fade(odometer.level, fading)
    fade(odometer.height, fading)
    drift(odometer.level, CYCLE, _VELOCITY_DRIFT, GRAVITY * _TILT_DRIFT)
    drift(odometer.height, CYCLE, _HEIGHT_DRIFT, _CLIMB_DRIFT)

    if length(specific_force) > 0.7 * GRAVITY:
        odometer.dropping = False
    _correct_height(odometer, push[2])
    if not odometer.dropping:
        _correct_velocity(odometer, change)
    if odometer.upset:
        _find_up(odometer, push)


@compiled
def _correct_height(odometer: Odometer, upward_push: float) -> None:
    """A corner that bears weight lies at the surface. One that is far from it means an upset."""
    climb = odometer.velocity[2] * CYCLE
    missing = missing_height(odometer.stance, odometer.position[2] - climb, climb)
    loaded = upward_push > 0.5 * GRAVITY * CYCLE
    odometer.hover = odometer.hover + upward_push if missing < -_MOST_DEPTH else 0.0
    if missing > _MOST_DEPTH or odometer.hover > _MOST_HOVER or odometer.dropping:
        odometer.dropping = odometer.dropping or (missing > 0.0 and not loaded)
        odometer.position[2] = resting_height(odometer.stance)
        if odometer.hover > _MOST_HOVER:
            odometer.velocity[2] = 0.0
        _start_afresh(odometer, _TELEPORT_TILT if odometer.dropping else _UPSET_TILT)
    elif loaded or missing > 0.0:
        # Limbs can push the torso up in flight too, so a large gap counts for little.
        noise = _HEIGHT_NOISE**2 + max(0.5 * missing, -2 * missing) ** 2
        height_gain, climb_gain = measure(odometer.height, noise)
        odometer.position[2] += height_gain * missing
        odometer.velocity[2] += climb_gain * missing


@compiled
def _correct_velocity(odometer: Odometer, change: Vector) -> None:
    """Corners that the ground holds tell the velocity. An error that keeps growing is a tilt."""
    velocity = odometer.velocity
    height_before = odometer.position[2] - velocity[2] * CYCLE
    count, held_x, held_y, discord = held_corners(odometer.stance, height_before)
    if count < 0.5:
        return
    error_x = held_x - _SLIP * change[0] / count - velocity[0]
    error_y = held_y - _SLIP * change[1] / count - velocity[1]
    jolt = change[0] ** 2 + change[1] ** 2
    speed_squared = max(held_x**2 + held_y**2, velocity[0] ** 2 + velocity[1] ** 2)
    noise = (_CORNER_NOISE**2 + discord + jolt + _SLIP_NOISE**2 * speed_squared) / count
    if odometer.stance.followed_count > odometer.stance.sole_count:
        noise += _SCRAMBLE_NOISE**2
    sigma = math.sqrt(noise + odometer.level.value)
    # A foot that only grazes the ground is far off for a cycle or two, and must not count fully.
    excess = max(math.hypot(error_x, error_y) / (_OUTLIER * sigma), 1.0)
    error_x, error_y = error_x / excess, error_y / excess
    surprise = odometer.surprise
    surprise[0] = mix(surprise[0], error_x / sigma, 1 / _SURPRISE_CYCLES)
    surprise[1] = mix(surprise[1], error_y / sigma, 1 / _SURPRISE_CYCLES)
    if surprise[0] ** 2 + surprise[1] ** 2 > _MOST_SURPRISE**2:
        _start_afresh(odometer, _UPSET_TILT)
    velocity_gain, acceleration_gain = measure(odometer.level, noise)
    velocity[0] += velocity_gain * error_x
    velocity[1] += velocity_gain * error_y
    _straighten(odometer, (-acceleration_gain * error_x, -acceleration_gain * error_y, GRAVITY))


@compiled
def _find_up(odometer: Odometer, push: Vector) -> None:
    """Undo a tilt that is too wrong for a linear filter, as after a beam from lying."""
    total = add(vector(odometer.push_since_upset), push)
    store(odometer.push_since_upset, total)
    if length(total) < _TELLING_PUSH:
        return
    odometer.upset = False
    if total[2] < _TELLING_COSINE * length(total):
        _straighten(odometer, total)
        store(odometer.velocity, ZERO)
        odometer.position[2] = resting_height(odometer.stance)
        _start_afresh(odometer, _TELEPORT_TILT)


@compiled
def _straighten(odometer: Odometer, up: Vector) -> None:
    """Turn the estimate the shortest way that makes `up` vertical."""
    # The small addition picks a way round if `up` points straight down.
    turn = normalized((length(up) + up[2], up[1] + 1e-12, -up[0], 0.0))
    store(odometer.orientation, compose(turn, rotation(odometer.orientation)))
    height = resting_height(odometer.stance)
    turn_corners(odometer.stance, turn)
    odometer.position[2] += resting_height(odometer.stance) - height


@compiled
def _start_afresh(odometer: Odometer, tilt_sigma: float) -> None:
    _forget(odometer, max(tilt_sigma, tilt_uncertainty(odometer)))
    if not odometer.upset:
        odometer.upset = True
        store(odometer.push_since_upset, ZERO)


@compiled
def _forget(odometer: Odometer, tilt_sigma: float) -> None:
    restart(odometer.level, _UPSET_VELOCITY, GRAVITY * tilt_sigma)
    restart(odometer.height, _UPSET_HEIGHT, _UPSET_CLIMB)
    odometer.surprise[0] = odometer.surprise[1] = odometer.hover = 0.0
    odometer.calm_cycles = 0
