"""From a place to be to a velocity to ask for. The walk is learned on these very requests."""

import math

from nao_model.compiled import compiled
from nao_model.geometry import Vector, clamp, heading_of, mix, rotation, turned, wrap
from nao_model.records import Floats
from nao_model.topics import Velocity

BRISK = 1.25  # m/s. The next two are for a walk of up to this usual speed, and grow with it.
FLAT_OUT = 2.5  # m/s: more than it can do, so that the walk sets the limit
BRAKING = 1.2  # m/s²
DISTANCE_GAIN = 2.5  # 1/s
TURN_GAIN = 3.5  # 1/s
FACE_TRAVEL_BEYOND, FACE_HEADING_WITHIN = 1.2, 0.5  # m
BALL_CLEARANCE = 0.32  # m from the torso, when walking round the ball
ROUNDING_STEP = 0.8  # rad


@compiled
def go_to(place: Vector, usual_speed: float, velocity: Velocity) -> None:
    """Walk to a place (x, y, heading) in `base_footprint`, at full speed until it is time to brake.

    Walking forward is fastest, so the robot faces its way until it is close. `usual_speed` is the
    walk's: see `WalkAbility`.
    """
    x, y, _ = place
    distance = math.hypot(x, y)
    haste = max(usual_speed / BRISK, 1.0)
    speed = min(
        DISTANCE_GAIN * distance, math.sqrt(2 * haste * BRAKING * distance), haste * FLAT_OUT
    )
    head_for(x, y, speed, heading_on_the_way(place), velocity)


@compiled
def heading_on_the_way(place: Vector) -> float:
    """Which way to face now, on the way to a place (x, y, heading) in `base_footprint`."""
    x, y, heading = place
    closeness = (FACE_TRAVEL_BEYOND - math.hypot(x, y)) / (FACE_TRAVEL_BEYOND - FACE_HEADING_WITHIN)
    bearing = math.atan2(y, x)
    return wrap(mix(bearing, bearing + wrap(heading - bearing), clamp(closeness, 0.0, 1.0)))


@compiled
def head_for(x: float, y: float, speed: float, heading: float, velocity: Velocity) -> None:
    """Move towards (x, y) at `speed` while turning to `heading`, all in `base_footprint`."""
    # A large turn comes first: speed in the wrong direction would only have to be undone.
    per_metre = speed * max(math.cos(heading), 0.3) / max(math.hypot(x, y), 1e-6)
    velocity.forward, velocity.left = x * per_metre, y * per_metre
    velocity.turn = TURN_GAIN * heading


@compiled
def stand(velocity: Velocity) -> None:
    velocity.forward = velocity.left = velocity.turn = 0.0


@compiled
def means_stand(velocity: Velocity) -> bool:
    return velocity.forward == 0.0 and velocity.left == 0.0 and velocity.turn == 0.0


@compiled
def scale_velocity(velocity: Velocity, factor: float) -> None:
    velocity.forward, velocity.left = factor * velocity.forward, factor * velocity.left
    velocity.turn *= factor


@compiled
def round_the_ball(x: float, y: float, goal_angle: float) -> tuple[bool, Vector]:
    """The way to the ball's near side that does not touch it.

    The ball is at the origin and is to go along +x. The robot is at (x, y), and wants to stand at
    `goal_angle`, counter-clockwise from straight behind the ball. Returns whether the ball is in
    the way, and if so, the place (x, y, heading) to walk to next.
    """
    distance, angle = math.hypot(x, y), math.atan2(-y, -x)
    to_go = wrap(goal_angle - angle)
    # Seen from the ball, the robot can cover this angle in a straight line outside the circle.
    in_sight = max(math.acos(min(BALL_CLEARANCE / max(distance, 1e-6), 1.0)), ROUNDING_STEP)
    next_angle = angle + clamp(to_go, -in_sight, in_sight)
    place = (-BALL_CLEARANCE * math.cos(next_angle), -BALL_CLEARANCE * math.sin(next_angle))
    return abs(to_go) > in_sight, (place[0], place[1], wrap(next_angle))


@compiled
def place_in(origin: Vector, place: Vector) -> Vector:
    """A place (x, y, heading) as seen from `origin`, another one."""
    x, y = turned(place[0] - origin[0], place[1] - origin[1], -origin[2])
    return x, y, wrap(place[2] - origin[2])


@compiled
def place_from(origin: Vector, place: Vector) -> Vector:
    """The reverse of `place_in`."""
    x, y = turned(place[0], place[1], origin[2])
    return origin[0] + x, origin[1] + y, wrap(origin[2] + place[2])


@compiled
def place_of(position: Floats, orientation: Floats) -> Vector:
    """The x, y and heading of a torso."""
    return position[0], position[1], heading_of(rotation(orientation))
