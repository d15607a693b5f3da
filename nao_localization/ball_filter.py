"""The ball: a Kalman filter on its real motion, which lets go whenever the ball is touched.

Out of sight, particles stand for the kicks that the players near it may have given it.
"""

import math

from nao_localization.camera import Noise, covariance, noise_of
from nao_localization.cloud import PARTICLES, Cloud, coast, gather, rule_out
from nao_localization.kalman import Uncertainty, drift, measure, restart
from nao_model.ball import RESTING_HEIGHT, ROLLING_DECAY, is_rolling, step_ball
from nao_model.chance import Chance, uniform
from nao_model.compiled import compiled
from nao_model.field import BALL_RADIUS, CAMERA_CYCLES, CYCLE
from nao_model.geometry import (
    X_AXIS,
    Y_AXIS,
    Z_AXIS,
    ZERO,
    Frame,
    Vector,
    add,
    length,
    mix,
    rotate,
    scale,
    store,
    subtract,
    transform,
    turned,
    vector,
)
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array
from nao_model.topics import FALLEN_BELOW, Ball, Players

_POSE_NOISE = 0.001  # m by which the camera's place jitters from image to image
_SUDDEN = 4.5  # sigmas of error in one image that mean a touch
_CREEPING = 1.8  # sigmas, averaged over a few images, that do too
_FASTEST_KICK = 22.0  # m/s; anything faster is the referee's hand
_UNKNOWN_SPEED = 3.0  # m/s, one sigma
_FRESH = 0.25  # s for which the last sighting helps to tell the velocity
_MISSING_STEP = 0.5  # m of spread for each image in which the ball is not where it should be
_KICKABLE = 0.35  # m from a player's head
_HARDEST_GUESS = 10.0  # m/s
_MOST_SPREAD = 10.0  # m


class BallParameters(Parameters):
    wander: float = parameter(0.25, "m/s", (0, 5), "Growth of an unseen ball's spread")
    kick_rate: float = parameter(1.0, "1/s", (0, 15), "Of guessed kicks at an unseen ball in reach")


class BallFilter(Record):
    position: Floats = array(3)  # in `map`
    velocity: Floats = array(3)
    roll: Floats = array(3)  # the spin, as `step_ball` takes it
    level: Uncertainty  # along x, and along y
    height: Uncertainty
    surprise: Floats = array(2)  # the recent images' average error in x and y, in sigmas
    unseen: float  # s since this player saw it
    wander: float  # m, one sigma, for touches by players whom nobody knows of
    cloud: Cloud


@compiled
def put_ball(ball: BallFilter, position: Vector, velocity: Vector, speed_sigma: float) -> None:
    """Start afresh from a known place."""
    store(ball.position, position)
    store(ball.velocity, velocity)
    store(ball.roll, velocity if is_rolling(position, velocity) else ZERO)
    restart(ball.level, 0.0, speed_sigma)
    restart(ball.height, 0.0, speed_sigma)
    ball.wander = ball.surprise[0] = ball.surprise[1] = 0.0
    gather(ball.cloud)


@compiled
def move_ball(ball: BallFilter, parameters: BallParameters, cycles: int, own_way: float) -> None:
    """Predict. The robot has come `own_way` metres, and its odometry's error counts as well."""
    position, velocity, roll = vector(ball.position), vector(ball.velocity), vector(ball.roll)
    bounce = 0.0
    for _ in range(cycles):
        climb = velocity[2]
        position, velocity, roll = step_ball(position, velocity, roll)
        bounce = max(bounce, velocity[2] - climb)
    store(ball.position, position)
    store(ball.velocity, velocity)
    store(ball.roll, roll)
    seconds, speed = cycles * CYCLE, length(velocity)
    # The spin of a flying ball is unknown, and so is the very cycle in which it lands.
    speed_drift = 0.001 + 0.01 * speed + 0.1 * min(bounce, 1.0) * speed
    drift(ball.level, seconds, 0.0002 + 0.02 * own_way, speed_drift)
    drift(ball.height, seconds, bounce * CYCLE / 2, 0.01 + 0.1 * bounce)
    ball.unseen += seconds
    ball.wander = min(ball.wander + parameters.wander * seconds, _MOST_SPREAD)


@compiled
def shift_ball(ball: BallFilter, new_from_old: Frame) -> None:
    """Follow a correction of the own pose, so that the ball stays where the camera saw it."""
    store(ball.position, transform(new_from_old, vector(ball.position)))
    store(ball.velocity, rotate(new_from_old.orientation, vector(ball.velocity)))


@compiled
def see_ball(ball: BallFilter, camera: Frame, point: Vector) -> None:
    place, noise = transform(camera, point), noise_of(camera, point)
    height_variance = covariance(noise, Z_AXIS, Z_AXIS) + _POSE_NOISE**2
    looks_low = (place[2] - RESTING_HEIGHT) ** 2 < _SUDDEN**2 * height_variance
    was_rolling = is_rolling(vector(ball.position), vector(ball.velocity))
    rolling = looks_low and (was_rolling or ball.unseen > _FRESH)
    variance = covariance(noise, X_AXIS, X_AXIS) + covariance(noise, Y_AXIS, Y_AXIS)
    if rolling:
        place, explained = _on_the_ground(place, noise, height_variance)
        variance -= explained
    variance = 0.75 * variance + _POSE_NOISE**2  # Neither axis has much more than this share.

    error = subtract(place, vector(ball.position))
    touched = _is_sudden(ball.level, math.hypot(error[0], error[1]), variance)
    if touched and (ball.unseen > _FRESH or length(error) > _FASTEST_KICK * ball.unseen):
        put_ball(ball, place, ZERO, _UNKNOWN_SPEED)
        ball.level.value, ball.height.value = variance, height_variance
    else:
        _correct_level(ball, error, variance, touched)
        _correct_height(ball, error[2], height_variance, rolling)
    if rolling or touched:
        store(ball.roll, vector(ball.velocity) if rolling else ZERO)
    ball.unseen = ball.wander = 0.0
    gather(ball.cloud)


@compiled
def guess_kicks(
    ball: BallFilter, parameters: BallParameters, players: Players, seconds: float, chance: Chance
) -> None:
    """Let a player who can reach a particle kick it at random; mostly softly, as in a dribble."""
    if ball.unseen < _FRESH:
        return
    coast(ball.cloud, seconds, ROLLING_DECAY)
    for index in range(PARTICLES):
        each = ball.cloud.particles[index]
        tries = uniform(chance, 0.0, 1.0) < parameters.kick_rate * seconds
        if tries and _is_kickable(players, ball.position[0] + each.x, ball.position[1] + each.y):
            speed = _HARDEST_GUESS * uniform(chance, 0.0, 1.0) ** 3
            vx, vy = turned(speed, 0.0, uniform(chance, -math.pi, math.pi))
            each.vx, each.vy = each.vx + vx, each.vy + vy


@compiled
def miss_ball(ball: BallFilter, camera: Frame, chance: Chance) -> None:
    """Take in an image without the ball."""
    margin = 0.05 + 2 * math.sqrt(ball.level.value)
    refuted = rule_out(ball.cloud, camera, vector(ball.position), margin, chance)
    ball.wander = min(ball.wander + refuted * _MISSING_STEP, _MOST_SPREAD)


@compiled
def hear_ball(ball: BallFilter, position: Vector, velocity: Vector, spread: float) -> None:
    """Take a teammate's word, if it knows better."""
    if ball.unseen < _FRESH or spread > spread_of(ball):
        return
    x, y, _ = subtract(position, vector(ball.position))
    if math.hypot(x, y) < 3 * spread and ball.level.value < spread**2:
        # It only confirms an estimate that is far more exact about where the ball is from here.
        ball.wander = min(ball.wander, spread)
        gather(ball.cloud)
        return
    put_ball(ball, position, velocity, 0.1 + 0.1 * length(velocity))
    ball.level.value = spread**2


@compiled
def spread_of(ball: BallFilter) -> float:
    return min(math.sqrt(ball.level.value + ball.cloud.variance + ball.wander**2), _MOST_SPREAD)


@compiled
def report_ball(ball: BallFilter, report: Ball) -> None:
    offset = ball.cloud.average
    store(report.position, add(vector(ball.position), (offset.x, offset.y, 0.0)))
    store(report.velocity, add(vector(ball.velocity), (offset.vx, offset.vy, 0.0)))
    report.variance = spread_of(ball) ** 2


@compiled
def _is_kickable(players: Players, x: float, y: float) -> bool:
    for index in range(players.count):
        other = players.others[index]
        if other.z > FALLEN_BELOW and math.hypot(other.x - x, other.y - y) < _KICKABLE:
            return True
    return False


@compiled
def _on_the_ground(place: Vector, noise: Noise, height_variance: float) -> tuple[Vector, float]:
    """The likeliest place on the ground, and the level variance that knowing the height removes.

    At the feet, the angles are then all that counts, and they are finer than the rounded distance.
    """
    shared = covariance(noise, X_AXIS, Z_AXIS), covariance(noise, Y_AXIS, Z_AXIS), height_variance
    place = add(place, scale(shared, (RESTING_HEIGHT - place[2]) / height_variance))
    return place, (shared[0] ** 2 + shared[1] ** 2) / height_variance


@compiled
def _correct_level(ball: BallFilter, error: Vector, variance: float, touched: bool) -> None:
    sigma, surprise = math.sqrt(ball.level.value + variance), ball.surprise
    surprise[0] = mix(surprise[0], error[0] / sigma, 0.35)
    surprise[1] = mix(surprise[1], error[1] / sigma, 0.35)
    speed_change = 0.0
    if touched or math.hypot(surprise[0], surprise[1]) > _CREEPING:
        since = ball.unseen if touched else ball.unseen + 3 * CAMERA_CYCLES * CYCLE
        speed_change = _allow_touch(ball.level, math.hypot(error[0], error[1]), since)
        surprise[0] = surprise[1] = 0.0
    position_gain, velocity_gain = measure(ball.level, variance)
    for axis in range(2):
        ball.position[axis] += position_gain * error[axis]
        ball.velocity[axis] += velocity_gain * error[axis]
    # A touch late between two images makes a faster ball. The next image will tell.
    ball.level.rate += (2 * speed_change) ** 2


@compiled
def _correct_height(ball: BallFilter, error: float, variance: float, rolling: bool) -> None:
    if rolling:
        ball.position[2], ball.velocity[2] = RESTING_HEIGHT, 0.0
        restart(ball.height, 0.0, 0.0)
        return
    speed_change = 0.0
    if _is_sudden(ball.height, error, variance):
        speed_change = _allow_touch(ball.height, abs(error), ball.unseen)
    position_gain, velocity_gain = measure(ball.height, variance)
    # A ball that lands hard does sink in for a cycle, but never this far.
    ball.position[2] = max(ball.position[2] + position_gain * error, -3 * BALL_RADIUS)
    ball.velocity[2] += velocity_gain * error
    ball.height.rate += (2 * speed_change) ** 2


@compiled
def _is_sudden(uncertainty: Uncertainty, error: float, variance: float) -> bool:
    return error**2 > _SUDDEN**2 * (uncertainty.value + variance)


@compiled
def _allow_touch(uncertainty: Uncertainty, error: float, seconds_ago: float) -> float:
    """Widen the filter for a touch that explains `error`. Returns the change of speed it takes."""
    speed_change = error / max(seconds_ago, CYCLE)
    uncertainty.value += error**2
    uncertainty.both += error * speed_change
    uncertainty.rate += speed_change**2
    return speed_change
