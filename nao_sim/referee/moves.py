"""How the referee moves robots.

Rules are written for the left team: multiply a world coordinate by `sign_of(side)` to get the
team's own, in which its goal is at -x, and again to go back.
"""

import math
from typing import NamedTuple

from nao_model.bodies import TORSO
from nao_model.compiled import compiled
from nao_model.field import (
    AREA_FRONT,
    CIRCLE_RADIUS,
    FREE_KICK_DISTANCE,
    GOAL_HALF_WIDTH,
    HALF_LENGTH,
    HALF_WIDTH,
    PENALTY_AREA_HALF_WIDTH,
)
from nao_model.game import Side
from nao_model.geometry import X_AXIS, Y_AXIS, Rotation, Vector, clamp, rotation, unrotate, vector
from nao_model.records import Floats
from nao_sim.physics.state import MOST_ROBOTS, Physics, Robot, move_robot
from nao_sim.referee.state import MOST_TRIES, Referee

ROBOT_RADIUS = 0.4  # also the height at which the referee sets a torso down
MOST_DEFENDERS = 3  # in their own penalty area
CLEARING_DISTANCE = 2.5  # m back from the ball or line that a robot is cleared from
_BALL_ROOM = 1.0  # m round the ball in which no robot is set down
_MARKER_RADIUS = 0.2
_LONGEST_REACH = 0.75  # No corner of a robot's box is farther from its torso.


class Box(NamedTuple):
    """A rectangle on the ground."""

    low_x: float
    high_x: float
    low_y: float
    high_y: float


@compiled
def sign_of(side: int) -> float:
    return 1.0 if side == Side.LEFT else -1.0


@compiled
def plays_for(referee: Referee, slot: int, side: int) -> bool:
    return referee.players[slot].number != 0 and referee.players[slot].side == side


@compiled
def torso_of(physics: Physics, slot: int) -> Vector:
    return vector(physics.robots[slot].links[TORSO].position)


@compiled
def ball_distance(physics: Physics, x: float, y: float) -> float:
    return math.hypot(x - physics.ball.position[0], y - physics.ball.position[1])


@compiled
def in_penalty_area(side: int, x: float, y: float) -> bool:
    return -HALF_LENGTH <= sign_of(side) * x <= -AREA_FRONT and abs(y) <= PENALTY_AREA_HALF_WIDTH


@compiled
def in_the_goal_net(x: float, y: float) -> bool:
    return abs(x) > HALF_LENGTH and abs(y) < GOAL_HALF_WIDTH + ROBOT_RADIUS


@compiled
def sideline_place(side: int, number: int, ball_y: float) -> tuple[float, float]:
    """Where a removed player comes back: beside the field, on the side away from the ball."""
    return -0.6 * sign_of(side) * (7 - number), (HALF_WIDTH + 0.5) * (1 if ball_y < 0 else -1)


@compiled
def clear_circle(referee: Referee, physics: Physics, side: int, x: float, y: float) -> None:
    """Move a team's robots near (x, y) towards their goal, or sideways if that is too close."""
    for slot in range(MOST_ROBOTS):
        if plays_for(referee, slot, side) and _reaches(physics, slot, x, y, FREE_KICK_DISTANCE):
            new_x, new_y, z = torso_of(physics, slot)
            if sign_of(side) * x - CLEARING_DISTANCE < -HALF_LENGTH:
                new_y = y + CLEARING_DISTANCE * (1 if y < 0 else -1)
            else:
                new_x = x - sign_of(side) * CLEARING_DISTANCE
            move_player(referee, physics, slot, (new_x, new_y, z), True)


@compiled
def clear_other_half(referee: Referee, physics: Physics, side: int, kicks_off: bool) -> None:
    """Send back those who reach over the halfway line. The kickers may, inside the circle."""
    sign = sign_of(side)
    for slot in range(MOST_ROBOTS):
        x, y, z = torso_of(physics, slot)
        if plays_for(referee, slot, side) and sign * x > -_LONGEST_REACH:
            box = _box_of(physics.robots[slot])
            farthest = math.hypot(max(-box.low_x, box.high_x), max(-box.low_y, box.high_y))
            excused = kicks_off and farthest < CIRCLE_RADIUS
            if max(sign * box.low_x, sign * box.high_x) >= 0 and not excused:
                move_player(referee, physics, slot, (-sign * CLEARING_DISTANCE, y, z), True)


@compiled
def clear_other_area(referee: Referee, physics: Physics, side: int) -> None:
    """Move a team's robots out of the penalty area that they attack."""
    sign = sign_of(side)
    for slot in range(MOST_ROBOTS):
        x, y, z = torso_of(physics, slot)
        if plays_for(referee, slot, side) and sign * x > AREA_FRONT - _LONGEST_REACH:
            box = _box_of(physics.robots[slot])
            ends = sign * box.low_x, sign * box.high_x
            along = max(ends) >= AREA_FRONT and min(ends) <= HALF_LENGTH
            if along and max(box.low_y, -box.high_y) <= PENALTY_AREA_HALF_WIDTH:
                new_x = sign * (AREA_FRONT - CLEARING_DISTANCE)
                move_player(referee, physics, slot, (new_x, y, z), True)


@compiled
def repel(
    referee: Referee, physics: Physics, side: int, centre: Floats, near: float, far: float
) -> None:
    """Push a team's robots whose torso is closer than `near` straight out to `far`."""
    for slot in range(MOST_ROBOTS):
        x, y, z = torso_of(physics, slot)
        dx, dy = x - centre[0], y - centre[1]
        if plays_for(referee, slot, side) and math.hypot(dx, dy) < near:
            bearing = math.atan2(dy, dx)
            place = centre[0] + far * math.cos(bearing), centre[1] + far * math.sin(bearing), z
            move_player(referee, physics, slot, place, False)


@compiled
def move_player(
    referee: Referee, physics: Physics, slot: int, place: Vector, avoid_ball: bool
) -> None:
    """Move a robot to `place` or, if that is taken, to the nearest free place beyond it."""
    referee.players[slot].moved_at = referee.cycle
    area_full = _area_is_full(referee, physics, slot)
    origin = torso_of(physics, slot)
    x, y, z = place
    waiting = 0
    for _ in range(MOST_TRIES):
        barred = area_full and _near_own_area(referee.players[slot].side, x, y)
        crowds_ball = avoid_ball and ball_distance(physics, x, y) < _BALL_ROOM
        if not (barred or crowds_ball or _is_taken(referee, physics, slot, x, y)):
            place = x, y, z
            break
        waiting = _add_neighbours(referee, waiting, slot, origin, x, y, area_full)
        if waiting == 0:
            break
        x, y = _take_nearest(referee.places, waiting, origin)
        waiting -= 1
    move_robot(physics.robots[slot], place)


@compiled
def _add_neighbours(
    referee: Referee, waiting: int, slot: int, origin: Vector, x: float, y: float, area_full: bool
) -> int:
    """List the places one step from (x, y) that lead away from `origin`. Returns the new count."""
    side = referee.players[slot].side
    back, inwards = -sign_of(side) * ROBOT_RADIUS, ROBOT_RADIUS * (1 if y < 0 else -1)
    for dx, dy in ((back, 0.0), (-back, 0.0), (0.0, inwards), (0.0, -inwards)):
        new_x, new_y = x + dx, y + dy
        returns = dx * (x - origin[0]) + dy * (y - origin[1]) < 0
        if returns or (dx != 0 and abs(new_x) > HALF_LENGTH):
            continue
        if area_full and _near_own_area(side, new_x, new_y):
            if sign_of(side) * (new_x - origin[0]) > 0:
                new_x = sign_of(side) * (ROBOT_RADIUS - AREA_FRONT)
            else:
                towards = new_y - origin[1] if new_y != origin[1] else -new_y
                new_y = math.copysign(PENALTY_AREA_HALF_WIDTH + ROBOT_RADIUS, towards)
        places, listed = referee.places, False
        for index in range(waiting):
            gap = math.hypot(places[index, 0] - new_x, places[index, 1] - new_y)
            listed |= gap < ROBOT_RADIUS / 2
        if not listed:
            places[waiting, 0], places[waiting, 1] = new_x, new_y
            waiting += 1
    return waiting


@compiled
def _take_nearest(places: Floats, count: int, origin: Vector) -> tuple[float, float]:
    best, shortest = 0, math.inf
    for index in range(count):
        distance = math.hypot(places[index, 0] - origin[0], places[index, 1] - origin[1])
        if distance < shortest:
            best, shortest = index, distance
    x, y = places[best, 0], places[best, 1]
    places[best, 0], places[best, 1] = places[count - 1, 0], places[count - 1, 1]
    return x, y


@compiled
def _area_is_full(referee: Referee, physics: Physics, slot: int) -> bool:
    """Whether being put into its own penalty area would make this robot commit a foul."""
    side, defenders = referee.players[slot].side, 0
    for other in range(MOST_ROBOTS):
        x, y, _ = torso_of(physics, other)
        defenders += plays_for(referee, other, side) and in_penalty_area(side, x, y)
    return defenders >= MOST_DEFENDERS and not referee.players[slot].in_own_area


@compiled
def _near_own_area(side: int, x: float, y: float) -> bool:
    along = -HALF_LENGTH - ROBOT_RADIUS < sign_of(side) * x < ROBOT_RADIUS - AREA_FRONT
    return along and abs(y) < PENALTY_AREA_HALF_WIDTH + ROBOT_RADIUS


@compiled
def _is_taken(referee: Referee, physics: Physics, slot: int, x: float, y: float) -> bool:
    for other in range(MOST_ROBOTS):
        plays = other != slot and referee.players[other].number != 0
        if plays and _reaches(physics, other, x, y, ROBOT_RADIUS):
            return True
    return in_the_goal_net(x, y)


@compiled
def _reaches(physics: Physics, slot: int, x: float, y: float, radius: float) -> bool:
    """Whether a robot's box meets a circle."""
    torso = torso_of(physics, slot)
    if math.hypot(torso[0] - x, torso[1] - y) > radius + _LONGEST_REACH:
        return False
    box = _box_of(physics.robots[slot])
    # For circles, the real server also counts the hidden marker that shows a selected robot.
    orientation = rotation(physics.robots[slot].links[TORSO].orientation)
    half_x, half_y = _marker_reach(orientation, X_AXIS), _marker_reach(orientation, Y_AXIS)
    dx = x - clamp(x, min(box.low_x, torso[0] - half_x), max(box.high_x, torso[0] + half_x))
    dy = y - clamp(y, min(box.low_y, torso[1] - half_y), max(box.high_y, torso[1] + half_y))
    return math.hypot(dx, dy) <= radius


@compiled
def _marker_reach(orientation: Rotation, axis: Vector) -> float:
    x, y, _ = unrotate(orientation, axis)
    return _MARKER_RADIUS * (abs(x) + abs(y))


@compiled
def _box_of(robot: Robot) -> Box:
    """As on the real server, the box holds the centres of the solid links, not their surfaces."""
    low_x = low_y = math.inf
    high_x = high_y = -math.inf
    for index in range(robot.body.joint_count + 1):
        if robot.body.links[index].collides:
            x, y, _ = vector(robot.links[index].position)
            low_x, high_x = min(low_x, x), max(high_x, x)
            low_y, high_y = min(low_y, y), max(high_y, y)
    return Box(low_x, high_x, low_y, high_y)
