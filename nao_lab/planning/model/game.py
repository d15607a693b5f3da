"""One image's time in the model: each piece is told what it sees, decides and moves."""

import math
from collections.abc import Sequence

import numpy as np

from nao_behavior.core import decide
from nao_lab.planning.model.bodies import DIVE_TIME, TIME_TO_LIE, move_piece
from nao_lab.planning.model.pieces import Piece, Table
from nao_lab.planning.pitch import Call
from nao_model.ball import step_ball
from nao_model.chance import normal, uniform
from nao_model.compiled import compiled
from nao_model.field import (
    CAMERA_CYCLES,
    GOAL_HALF_WIDTH,
    GOAL_HEIGHT,
    HALF_LENGTH,
    HALF_WIDTH,
    VIEW_HALF_ANGLE,
)
from nao_model.geometry import Z_AXIS, about, clamp, store, turned, vector, wrap
from nao_model.topics import OUR_TEAM, THEIR_TEAM

_STANDING, _LYING = 0.55, 0.2  # m: a robot's height
_SHOULDERS = 0.28  # m between two torsos that touch
_GLANCES = 0.15  # the share of images in which the head looks behind
_GLANCING_BLOW = 0.4  # rad, one sigma: a robot is not round


@compiled
def advance(table: Table, pieces: Sequence[Piece], images: int) -> None:
    for _ in range(images):
        for index in range(len(pieces)):
            piece, m = pieces[index], pieces[index].messages
            _tell(table, pieces, index)
            beliefs = m.game, m.pose, m.ball, m.players, m.motion
            to_body = m.walk, m.dribble, m.kick, m.dive, m.look
            decide(piece.behavior, *(beliefs + to_body + (m.beam, m.passing, m.vote)))
        _move_all(table, pieces)


@compiled
def _tell(table: Table, pieces: Sequence[Piece], index: int) -> None:
    me = pieces[index]
    told, sign, velocity = me.messages, me.sign, table.ball_velocity
    store(told.pose.position, (sign * me.x, sign * me.y, 0.35))
    store(told.pose.orientation, about(Z_AXIS, me.heading + (math.pi if sign < 0 else 0.0)))
    store(told.ball.position, (sign * table.ball[0], sign * table.ball[1], table.ball[2]))
    store(told.ball.velocity, (sign * velocity[0], sign * velocity[1], velocity[2]))
    told.motion.fallen, told.players.count = me.is_down, len(pieces) - 1
    sees_all = table.full_vision or table.images == 0 or uniform(table.chance, 0.0, 1.0) < _GLANCES
    for slot in range(len(pieces) - 1):
        other, row = pieces[slot + (slot >= index)], told.players.others[slot]
        if sees_all or _is_in_view(me, other):
            row.x, row.y = np.float32(sign * other.x), np.float32(sign * other.y)
            row.vx, row.vy = np.float32(sign * other.vx), np.float32(sign * other.vy)
            row.z = np.float32(_LYING if other.is_down else _STANDING)
            row.team = np.int32(OUR_TEAM if other.sign == sign else THEIR_TEAM)
            row.number = np.int32(other.messages.game.number)
            row.vote = np.int32(other.messages.vote.code)


@compiled
def _is_in_view(me: Piece, other: Piece) -> bool:
    return abs(wrap(math.atan2(other.y - me.y, other.x - me.x) - me.heading)) < VIEW_HALF_ANGLE


@compiled
def _move_all(table: Table, pieces: Sequence[Piece]) -> None:
    table.images += 1
    for index in range(len(pieces)):
        move_piece(table, pieces[index])
        for other in range(index):
            _collide(table, pieces[index], pieces[other])
    for _ in range(CAMERA_CYCLES):
        ball = vector(table.ball), vector(table.ball_velocity), vector(table.ball_roll)
        position, velocity, roll = step_ball(*ball)
        store(table.ball, position)
        store(table.ball_velocity, velocity)
        store(table.ball_roll, roll)
        for piece in pieces:
            _bounce_off(table, piece)
        _judge(table)


@compiled
def _collide(table: Table, one: Piece, other: Piece) -> None:
    x, y = other.x - one.x, other.y - one.y
    if x * x + y * y >= _SHOULDERS**2:
        return
    gap = max(math.hypot(x, y), 1e-6)
    closing = max(((one.vx - other.vx) * x + (one.vy - other.vy) * y) / gap, 0.0)
    for piece, side in ((one, -0.5 / gap), (other, 0.5 / gap)):
        piece.x, piece.y = (
            piece.x + side * x * (_SHOULDERS - gap),
            piece.y + side * y * (_SHOULDERS - gap),
        )
        piece.vx, piece.vy = piece.vx + side * x * closing, piece.vy + side * y * closing
        piece.lined_up_for = 0.0
        if not piece.is_down and uniform(table.chance, 0, 1) < table.parameters.toppling * closing:
            piece.is_down, piece.busy_for = True, piece.behavior.situation.skills.get_up_time


@compiled
def _bounce_off(table: Table, piece: Piece) -> None:
    """A piece is a circle, and in a dive a capsule."""
    settings, velocity = table.parameters, table.ball_velocity
    x, y = table.ball[0] - piece.x, table.ball[1] - piece.y
    lies = piece.is_down and piece.busy_for < DIVE_TIME - TIME_TO_LIE
    if lies:
        reach = clamp(x * piece.dive[0] + y * piece.dive[1], 0.0, settings.dive_reach)
        x, y = x - reach * piece.dive[0], y - reach * piece.dive[1]
    if x * x + y * y > settings.radius**2 or table.ball[2] > (_LYING if lies else _STANDING):
        return
    way = math.atan2(y, x)
    closing = -turned(velocity[0] - piece.vx, velocity[1] - piece.vy, -way)[0]
    if closing > 0:
        way += normal(table.chance, _GLANCING_BLOW)
        x, y = turned(settings.rebound * closing, 0.0, way)
        store(velocity, (piece.vx + x, piece.vy + y, 0.0))
        store(table.ball_roll, vector(velocity))
        table.red_has_touched |= piece.sign < 0


@compiled
def _judge(table: Table) -> None:
    x, y, z = vector(table.ball)
    if table.call == Call.PLAY_ON and (abs(x) > HALF_LENGTH or abs(y) > HALF_WIDTH):
        is_goal = x > 0 and abs(y) < GOAL_HALF_WIDTH and z < GOAL_HEIGHT
        table.call = Call.GOAL.value if is_goal else Call.STOP.value
