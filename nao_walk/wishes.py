"""Whose request the walk follows, as a velocity."""

import math

from nao_model.compiled import compiled
from nao_model.geometry import Vector, clamp, wrap
from nao_model.orders import Task
from nao_model.steering import (
    head_for,
    heading_on_the_way,
    place_in,
    place_of,
    scale_velocity,
    stand,
)
from nao_model.topics import Odometry, requested_heading
from nao_walk.state import Walk

LARGEST_REQUEST = 1e3
CALM = (0.6, 0.35, 1.5)  # forward, left and turn speeds at which the pendulum can take over
CALM_MARGIN = 0.7  # The runner aims for this share of them, so as to end up below.


@compiled
def choose_velocity(walk: Walk, odom: Odometry) -> None:
    """Set `walk.wanted` from the user's order, the kick's approach, or else behavior's request."""
    order, wanted = walk.order, walk.wanted
    if order.task == Task.VELOCITY:
        wanted.forward, wanted.left, wanted.turn = order.x, order.y, order.turn
    elif is_approaching(walk) and walk.runner.running:
        _run_up(walk, _place_for_kick(walk, odom))
    elif is_approaching(walk):
        _step_onto(walk, _place_for_kick(walk, odom))
    else:
        walk.wanted = walk.requested
    size = abs(wanted.forward) + abs(wanted.left) + abs(wanted.turn)
    if not math.isfinite(size):
        stand(wanted)
    elif size > LARGEST_REQUEST:  # Powers of it must not overflow.
        scale_velocity(wanted, LARGEST_REQUEST / size)


@compiled
def is_approaching(walk: Walk) -> bool:
    return (
        walk.approach.active and walk.order.task != Task.GO_TO and walk.order.task != Task.VELOCITY
    )


@compiled
def way_to_kick(walk: Walk, odom: Odometry) -> float:
    x, y, _ = _place_for_kick(walk, odom)
    return math.hypot(x, y)


@compiled
def _place_for_kick(walk: Walk, odom: Odometry) -> Vector:
    place = (walk.approach.x, walk.approach.y, requested_heading(walk.approach))
    return place_in(place_of(odom.position, odom.orientation), place)


@compiled
def _run_up(walk: Walk, place: Vector) -> None:
    """Come to where the pendulum takes over at a speed that it can take."""
    settings = walk.parameters.learned
    way = max(math.hypot(place[0], place[1]) - settings.hand_over, 0.0)
    speed = math.sqrt((CALM_MARGIN * CALM[0]) ** 2 + 2 * settings.braking * way)
    head_for(place[0], place[1], speed, heading_on_the_way(place), walk.wanted)


@compiled
def _step_onto(walk: Walk, place: Vector) -> None:
    """Reach a place in as few steps as possible, allowing for the speed that we already have."""
    settings, step = walk.parameters.approach, walk.pendulum.footstep
    duration = step.duration if step.duration > 0 else walk.gait.step.time
    coasting = settings.look_ahead * duration
    x, y = place[0] - step.velocity.forward * coasting, place[1] - step.velocity.left * coasting
    turn = wrap(heading_on_the_way(place) - step.velocity.turn * coasting)
    distance = max(math.hypot(x, y), 1e-6)
    per_metre = min(settings.gain / duration, math.sqrt(2 * settings.braking / distance))
    per_metre *= clamp(math.cos(turn), 0.3, 1.0)
    walk.wanted.forward, walk.wanted.left = x * per_metre, y * per_metre
    walk.wanted.turn = settings.turn_gain * turn / duration
