"""Kick-offs, kick-ins, corners, goal kicks, free kicks and the dropped ball."""

import math

from nao_model.chance import uniform
from nao_model.compiled import compiled
from nao_model.field import (
    AREA_FRONT,
    BALL_RADIUS,
    HALF_LENGTH,
    HALF_WIDTH,
    PENALTY_AREA_HALF_WIDTH,
)
from nao_model.game import NO_SIDE, Phase, PlayMode, Side, phase_of, side_of
from nao_model.geometry import ZERO, Vector, vector
from nao_sim.physics.state import MOST_ROBOTS, Physics, place_ball
from nao_sim.referee.moves import (
    clear_circle,
    clear_other_area,
    clear_other_half,
    in_penalty_area,
    repel,
    sign_of,
)
from nao_sim.referee.state import LONG_AGO, SECOND, Referee, set_play_mode

PLACING_DELAY = SECOND  # from the call until the ball is put on its spot
RESTART_LIMIT = 15 * SECOND  # from the call until the ball is dropped
_KICKERS_ROOM = 0.5  # m round the spot that the kickers are moved out of
_OUT_MARGIN = BALL_RADIUS + 0.001


@compiled
def award(referee: Referee, left_mode: int, side: int, x: float, y: float) -> None:
    """Call a restart at (x, y). `left_mode` names it as if it were the left team's."""
    referee.spot[0], referee.spot[1] = x, y
    set_play_mode(referee, left_mode + side)


@compiled
def kick_off(referee: Referee, side: int) -> None:
    """With `NO_SIDE`, the teams take turns to open a half; within one, a coin decides."""
    if side == NO_SIDE and referee.kicked_off_half != referee.half:
        side = referee.opening_side
        referee.opening_side = 1 - side
    elif side == NO_SIDE:
        side = int(uniform(referee.chance, 0.0, 2.0))
    referee.kicked_off_half = referee.half
    set_play_mode(referee, PlayMode.KICK_OFF_LEFT.value + side)


@compiled
def drop_ball(referee: Referee, physics: Physics) -> None:
    """Stop the ball where it is, clear both teams from it, and play on."""
    x, y, z = vector(physics.ball.position)
    x, y = _outside_the_areas(x, y)
    if abs(y) >= HALF_WIDTH:
        y = math.copysign(HALF_WIDTH - BALL_RADIUS, y)
    put_ball(referee, physics, (x, y, z))
    for side in range(2):
        clear_circle(referee, physics, side, x, y)
    _forget_last_restart(referee)
    set_play_mode(referee, PlayMode.PLAY_ON)


@compiled
def put_ball(referee: Referee, physics: Physics, place: Vector) -> None:
    place_ball(physics, place, ZERO)
    referee.spot[0], referee.spot[1] = place[0], place[1]


@compiled
def ball_is_in_play(physics: Physics) -> bool:
    x, y, _ = vector(physics.ball.position)
    return abs(x) < HALF_LENGTH + _OUT_MARGIN and abs(y) < HALF_WIDTH + _OUT_MARGIN


@compiled
def robot_count(physics: Physics) -> int:
    count = 0
    for slot in range(MOST_ROBOTS):
        count += physics.robots[slot].present
    return count


@compiled
def needs_second_player(referee: Referee, physics: Physics) -> bool:
    """The rules against direct goals are off when there may be nobody to pass to."""
    return robot_count(physics) > 2 and not referee.penalty_shootout


@compiled
def clear_for_kick_off(referee: Referee, physics: Physics, side: int) -> None:
    clear_other_half(referee, physics, 1 - side, False)
    clear_circle(referee, physics, 1 - side, 0.0, 0.0)
    clear_other_half(referee, physics, side, True)


@compiled
def watch_kick_off(referee: Referee, physics: Physics) -> None:
    _forget_last_restart(referee)
    referee.kick_off_ban = NO_SIDE
    clear_for_kick_off(referee, physics, side_of(referee.play_mode))
    if referee.cycle - referee.mode_began_at > RESTART_LIMIT:
        drop_ball(referee, physics)
    elif referee.last_touch.cycle > referee.mode_began_at:
        if needs_second_player(referee, physics):
            _note_restart_taken(referee, True)
            referee.kick_off_ban = referee.last_touch.side
        set_play_mode(referee, PlayMode.PLAY_ON)


@compiled
def watch_set_piece(referee: Referee, physics: Physics) -> None:
    """A kick-in, corner, goal kick or free kick."""
    phase, side = phase_of(referee.play_mode), side_of(referee.play_mode)
    since_placing = referee.cycle - referee.mode_began_at - PLACING_DELAY
    if since_placing < 0:
        return
    _forget_last_restart(referee)
    x, y = referee.spot[0], referee.spot[1]
    if phase == Phase.FREE_KICK or phase == Phase.DIRECT_FREE_KICK:
        x, y = _outside_the_areas(x, y)
    if phase == Phase.GOAL_KICK:
        clear_other_area(referee, physics, 1 - side)
    else:
        clear_circle(referee, physics, 1 - side, x, y)
    # The first touch reported after the ball is placed may still be from its old place.
    touched = referee.last_touch.cycle > referee.mode_began_at + PLACING_DELAY + 1
    expired = since_placing > RESTART_LIMIT - PLACING_DELAY
    if expired or not touched:
        put_ball(referee, physics, (x, y, BALL_RADIUS))
    if since_placing == 0:
        repel(referee, physics, side, referee.spot, _KICKERS_ROOM, _KICKERS_ROOM)
    elif expired:
        drop_ball(referee, physics)
    elif touched and (phase != Phase.GOAL_KICK or _goal_kick_is_away(physics, side)):
        _note_restart_taken(referee, phase == Phase.KICK_IN or phase == Phase.FREE_KICK)
        set_play_mode(referee, PlayMode.PLAY_ON)


@compiled
def _goal_kick_is_away(physics: Physics, side: int) -> bool:
    x, y, _ = vector(physics.ball.position)
    beyond_area = sign_of(side) * x > -AREA_FRONT or abs(y) > PENALTY_AREA_HALF_WIDTH
    return beyond_area or not ball_is_in_play(physics)


@compiled
def _outside_the_areas(x: float, y: float) -> tuple[float, float]:
    """A place in a penalty area becomes the nearer of that area's front corners."""
    if in_penalty_area(Side.LEFT, -abs(x), y):
        return math.copysign(AREA_FRONT, x), PENALTY_AREA_HALF_WIDTH * (-1 if y < 0 else 1)
    return x, y


@compiled
def _note_restart_taken(referee: Referee, indirect: bool) -> None:
    referee.restart_touch = referee.last_touch
    referee.watch_double_touch, referee.indirect = True, indirect


@compiled
def _forget_last_restart(referee: Referee) -> None:
    referee.watch_double_touch = referee.indirect = False
    referee.teams[0].passed_at = referee.teams[1].passed_at = LONG_AGO
