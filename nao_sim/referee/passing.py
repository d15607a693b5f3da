"""Pass mode: four seconds of room at the ball, paid for by a ban on scoring alone."""

import math

from nao_model.compiled import compiled
from nao_model.field import CYCLE, PASS_RADIUS
from nao_model.game import PlayMode, side_of
from nao_model.geometry import length, vector
from nao_sim.physics.state import MOST_ROBOTS, Physics
from nao_sim.referee.moves import ball_distance, plays_for, repel, torso_of
from nao_sim.referee.state import LONG_AGO, SECOND, Referee, set_play_mode

_DURATION, _RETRY_WAIT, _SCORE_WAIT = 4 * SECOND, 3 * SECOND, 10 * SECOND
_FASTEST_BALL, _FARTHEST_CALLER = 0.05, 0.5  # m/s, m


@compiled
def request_pass(referee: Referee, physics: Physics, slot: int) -> None:
    """Start pass mode for this robot's team, if the rules allow it."""
    side = referee.players[slot].side
    x, y, _ = torso_of(physics, slot)
    allowed = (
        referee.players[slot].number != 0
        and referee.play_mode == PlayMode.PLAY_ON
        and referee.cycle - referee.teams[side].passed_at >= _RETRY_WAIT
        and length(vector(physics.ball.velocity)) <= _FASTEST_BALL
        and ball_distance(physics, x, y) <= _FARTHEST_CALLER
    )
    for other in range(MOST_ROBOTS):
        x, y, _ = torso_of(physics, other)
        if plays_for(referee, other, side):
            allowed &= not physics.robots[other].touches_ball
        elif plays_for(referee, other, 1 - side):
            allowed &= ball_distance(physics, x, y) >= PASS_RADIUS
    if allowed:
        set_play_mode(referee, PlayMode.PASS_LEFT.value + side)


@compiled
def pass_ban_left(referee: Referee, side: int) -> float:
    """For how many more seconds a team cannot score because of its pass mode; 0 if it can."""
    cycles = referee.teams[side].passed_at + _SCORE_WAIT - referee.cycle
    return 0.0 if referee.pass_ban.lifted else max(cycles, 0) * CYCLE


@compiled
def watch_pass_mode(referee: Referee, physics: Physics) -> None:
    side, ban = side_of(referee.play_mode), referee.pass_ban
    referee.teams[side].passed_at, referee.teams[1 - side].passed_at = referee.cycle, LONG_AGO
    ban.lifted = ban.left_circle = ban.shared = False
    ban.first_number = 0
    ban.spot[0], ban.spot[1] = physics.ball.position[0], physics.ball.position[1]
    touched = referee.last_touch.cycle > referee.mode_began_at
    if touched or referee.cycle - referee.mode_began_at >= _DURATION:
        set_play_mode(referee, PlayMode.PLAY_ON)
    else:
        repel(referee, physics, 1 - side, ban.spot, PASS_RADIUS, PASS_RADIUS + 0.1)


@compiled
def watch_pass_ban(referee: Referee, physics: Physics) -> None:
    """Lift the ban at a touch outside the circle, once two teammates have had the ball."""
    ban, ball = referee.pass_ban, physics.ball.position
    ban.left_circle |= math.hypot(ball[0] - ban.spot[0], ball[1] - ban.spot[1]) >= PASS_RADIUS
    for slot in range(MOST_ROBOTS):
        player = referee.players[slot]
        touches = player.number != 0 and physics.robots[slot].touches_ball
        if touches and pass_ban_left(referee, player.side) > 0:
            if ban.first_number == 0:
                ban.first_number = player.number
            ban.shared |= player.number != ban.first_number
            ban.lifted = ban.shared and ban.left_circle
