"""How the ball moves when nothing but the ground touches it: rolling, flight and bounces."""

import math

from nao_model.compiled import compiled
from nao_model.field import BALL_MASS, BALL_RADIUS, CYCLE, GRAVITY
from nao_model.geometry import ZERO, Vector, add, scale, subtract

_LINEAR_DRAG, _ANGULAR_DRAG = 0.01, 0.00005  # N per m/s, N m per rad/s
_INERTIA_SHARE = 0.4  # of mass times radius squared
# The server's drag, as the share of speed and of spin that a flying ball loses per second.
FLYING_DECAY = _LINEAR_DRAG / BALL_MASS
_SPIN_DECAY = _ANGULAR_DRAG / (_INERTIA_SHARE * BALL_MASS * BALL_RADIUS**2)
# A rolling ball has both. It goes about `speed / ROLLING_DECAY` metres before it stops.
ROLLING_DECAY = (FLYING_DECAY + _INERTIA_SHARE * _SPIN_DECAY) / (1 + _INERTIA_SHARE)
_ROLLING_RATE = -math.log(1 - ROLLING_DECAY * CYCLE) / CYCLE  # the same, without the server's steps
_ROLLING_REACH = 1 / ROLLING_DECAY - CYCLE  # s

# The ground is soft: the ball rests a little inside it, and gets only most of each rebound.
RESTING_HEIGHT = 0.0403
_SURFACE_LAYER, _PUSH_BACK = 0.001, 0.35  # m, and the share of any further depth in a cycle
_BOUNCE, _SLOWEST_BOUNCE = 0.8, 0.8  # share of the speed, m/s
_SOFTNESS, _SLIP = 0.05, 0.3025  # m/s per N, into the ground and along it
# The shares of a rebound, and of stopping a skid, that the ground achieves in a cycle.
_FIRMNESS = CYCLE / (CYCLE + _SOFTNESS * BALL_MASS)
_GRIP = CYCLE / (CYCLE + _SLIP * BALL_MASS / (1 + 1 / _INERTIA_SHARE))

_LONGEST_FLIGHT = 10.0  # s, bounces included


@compiled
def is_rolling(position: Vector, velocity: Vector) -> bool:
    return position[2] < BALL_RADIUS + 0.005 and abs(velocity[2]) < 0.2


@compiled
def step_ball(position: Vector, velocity: Vector, roll: Vector) -> tuple[Vector, Vector, Vector]:
    """One cycle on. `roll` is the spin, as the velocity at which it would roll the ball."""
    vx, vy, vz = scale(velocity, 1 - FLYING_DECAY * CYCLE)
    vz -= GRAVITY * CYCLE
    roll = scale(roll, 1 - _SPIN_DECAY * CYCLE)
    depth = BALL_RADIUS - position[2]
    if depth >= 0.0:
        rebound = _PUSH_BACK * max(depth - _SURFACE_LAYER, 0.0) / CYCLE
        if -velocity[2] > _SLOWEST_BOUNCE:
            rebound = max(rebound, -_BOUNCE * velocity[2])
        vz += _FIRMNESS * max(rebound - vz, 0.0)
        skid = scale(subtract((vx, vy, 0.0), roll), _GRIP / (1 + _INERTIA_SHARE))
        vx, vy, roll = vx - _INERTIA_SHARE * skid[0], vy - _INERTIA_SHARE * skid[1], add(roll, skid)
    return add(position, scale((vx, vy, vz), CYCLE)), (vx, vy, vz), roll


@compiled
def ball_after(position: Vector, velocity: Vector, seconds: float) -> tuple[Vector, Vector]:
    """The position and velocity after `seconds`. A ball in flight is taken to have no spin."""
    roll, flown = ZERO, 0.0
    while flown < min(seconds - CYCLE / 2, _LONGEST_FLIGHT) and not is_rolling(position, velocity):
        position, velocity, roll = step_ball(position, velocity, roll)
        flown += CYCLE
    if not is_rolling(position, velocity):
        return position, velocity
    left = math.exp(-_ROLLING_RATE * max(seconds - flown, 0.0))
    x, y, _ = add(position, scale(velocity, _ROLLING_REACH * (1 - left)))
    return (x, y, RESTING_HEIGHT), (velocity[0] * left, velocity[1] * left, 0.0)


@compiled
def stopping_point(position: Vector, velocity: Vector) -> Vector:
    return ball_after(position, velocity, math.inf)[0]
