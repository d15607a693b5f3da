"""How a piece carries out behavior's requests."""

import math

from nao_kick.approach import FUNNEL_DEPTH
from nao_lab.planning.model.pieces import Piece, Table
from nao_model.ball import stopping_point
from nao_model.chance import normal
from nao_model.compiled import compiled
from nao_model.field import BALL_RADIUS, IMAGE_TIME
from nao_model.geometry import ZERO, Vector, clamp, mix, scale, store, turned, vector, wrap
from nao_model.steering import TURN_GAIN, head_for, heading_on_the_way, place_in, round_the_ball
from nao_model.topics import Velocity

DIVE_TIME, TIME_TO_LIE = 3.0, 0.3  # s until it can walk again, and until it blocks
_STANCE, _LAST_STEPS, _TOUCH, _CONTROL = 0.2, 0.8, 0.25, 0.7  # m from the ball
_SLOW_BALL = 0.3  # m/s


@compiled
def move_piece(table: Table, piece: Piece) -> None:
    asked = piece.messages
    piece.busy_for = max(piece.busy_for - IMAGE_TIME, 0.0)
    if not asked.kick.active:
        piece.lined_up_for = 0.0
    if piece.busy_for > 0:
        _drive(table, piece, ZERO)
        return
    piece.is_down = False
    store(piece.dive, (0.0, 0.0))
    if asked.dive.active:
        piece.busy_for, piece.is_down = DIVE_TIME, True
        store(piece.dive, turned(0.0, math.copysign(1.0, asked.dive.y), piece.heading))
    elif asked.kick.active:
        _go_and_kick(table, piece, asked.walk)
    elif not _dribble(table, piece):
        _drive(table, piece, (asked.walk.forward, asked.walk.left, asked.walk.turn))


@compiled
def _drive(table: Table, piece: Piece, request: Vector) -> None:
    top, (forward, left, turn) = table.parameters, request
    along = top.forward if forward > 0 else top.backward
    load = math.sqrt((forward / along) ** 2 + (left / top.sideways) ** 2 + (turn / top.turn) ** 2)
    forward, left, turn = scale(request, 1 / max(load, 1.0))
    x, y = turned(forward, left, piece.heading)
    gap = math.hypot(x - piece.vx, y - piece.vy)
    share = IMAGE_TIME * min(1 / top.lag, top.acceleration / max(gap, 1e-6))
    unrest = top.unrest * min(load, 1.0)
    piece.vx = mix(piece.vx, x, share) + normal(table.chance, unrest)
    piece.vy = mix(piece.vy, y, share) + normal(table.chance, unrest)
    piece.spin = mix(piece.spin, turn, min(2 * IMAGE_TIME / top.lag, 1.0))
    piece.x, piece.y = piece.x + piece.vx * IMAGE_TIME, piece.y + piece.vy * IMAGE_TIME
    piece.heading = wrap(piece.heading + piece.spin * IMAGE_TIME)


@compiled
def _dribble(table: Table, piece: Piece) -> bool:
    """Chase the ball and touch it on. Returns False if it is not asked to, or cannot."""
    settings, asked = table.parameters, piece.messages.dribble
    x, y, _ = place_in((piece.x, piece.y, piece.heading), vector(table.ball))
    gap, way = math.hypot(x, y), math.atan2(asked.left, asked.forward)
    speed = min(math.hypot(asked.forward, asked.left), settings.dribble_speed)
    if not (speed > 0 and gap < _CONTROL and x > 0 and abs(way) < 1.0 and table.ball[2] < 0.2):
        return False
    if gap < _TOUCH:
        way += normal(table.chance, settings.touch_spread)
        push = math.hypot(piece.vx, piece.vy) + settings.touch_speed
        _set_ball_going(table, piece, turned(push, 0.0, piece.heading + way) + (0.0,))
    _drive(table, piece, (speed * x / gap, speed * y / gap, TURN_GAIN * way))
    return True


@compiled
def _go_and_kick(table: Table, piece: Piece, velocity: Velocity) -> None:
    settings, kick = table.parameters, piece.messages.kick
    x, y = piece.sign * kick.x - table.ball[0], piece.sign * kick.y - table.ball[1]
    way = math.atan2(y, x)
    me = place_in((table.ball[0], table.ball[1], way), (piece.x, piece.y, piece.heading))
    in_the_way, detour = round_the_ball(me[0], me[1], 0.0)
    place = place_in(me, detour if in_the_way else (-_STANCE, 0.0, 0.0))
    gap, far = math.hypot(place[0], place[1]), max(math.hypot(me[0], me[1]) - _LAST_STEPS, 0.0)
    speed = math.sqrt(
        settings.rounding_speed**2 + 2 * piece.behavior.situation.skills.braking * far
    )
    head_for(place[0], place[1], min(speed, 4 * gap), heading_on_the_way(place), velocity)
    _drive(table, piece, (velocity.forward, velocity.left, velocity.turn))
    is_slow = math.hypot(table.ball_velocity[0], table.ball_velocity[1]) < _SLOW_BALL
    is_there = gap < FUNNEL_DEPTH and not in_the_way and is_slow
    piece.lined_up_for = piece.lined_up_for + IMAGE_TIME if is_there else 0.0
    if piece.lined_up_for > settings.lining_up:
        _kick(table, piece, way, math.hypot(x, y))


@compiled
def _kick(table: Table, piece: Piece, way: float, asked: float) -> None:
    settings, skills = table.parameters, piece.behavior.situation.skills
    asked = clamp(asked, 2.0, skills.kick_distance)
    length = asked * max(settings.kick_length + normal(table.chance, settings.length_spread), 0.1)
    rise = settings.loft * max(asked - skills.low_distance, 0.0)
    velocity = scale((math.cos(rise), 0.0, math.sin(rise)), length / 2)
    for _ in range(3):  # The way grows a little faster than the speed.
        reached = stopping_point((0.0, 0.0, BALL_RADIUS), velocity)[0]
        velocity = scale(velocity, (length / reached) ** 0.8)
    x, y = turned(velocity[0], 0.0, way + normal(table.chance, settings.kick_spread))
    _set_ball_going(table, piece, (x, y, velocity[2]))
    piece.busy_for, piece.lined_up_for = settings.recovery, 0.0


@compiled
def _set_ball_going(table: Table, piece: Piece, velocity: Vector) -> None:
    store(table.ball_velocity, velocity)
    store(table.ball_roll, velocity if velocity[2] < 0.2 else ZERO)
    table.red_has_touched |= piece.sign < 0
