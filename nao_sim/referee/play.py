"""The ball in open play: touches, goals, and the ball going out."""

from nao_model.chance import uniform
from nao_model.compiled import compiled
from nao_model.field import (
    BALL_RADIUS,
    CIRCLE_RADIUS,
    CYCLE,
    GOAL_DEPTH,
    GOAL_HALF_WIDTH,
    GOAL_HEIGHT,
    HALF_LENGTH,
    HALF_WIDTH,
)
from nao_model.game import NO_SIDE, PlayMode, Side
from nao_model.geometry import length, scale, subtract, vector
from nao_sim.physics.state import MOST_ROBOTS, Physics
from nao_sim.referee.moves import ball_distance, sign_of
from nao_sim.referee.passing import pass_ban_left, watch_pass_ban
from nao_sim.referee.restarts import award, ball_is_in_play, needs_second_player
from nao_sim.referee.state import Referee, set_play_mode

_ONE_KICK = 5  # cycles within which touches count as one
_GOAL_LINE = HALF_LENGTH + BALL_RADIUS  # for the ball's centre
_CORNER_Y = (HALF_WIDTH + GOAL_HALF_WIDTH) / 2 - BALL_RADIUS
_GOAL_KICK_X = HALF_LENGTH - 1.0


@compiled
def track_ball(referee: Referee, physics: Physics) -> None:
    """Note who touches the ball and where it is, in every play mode."""
    x, y, _ = vector(physics.ball.position)
    if ball_is_in_play(physics):
        referee.ball_in_play[0], referee.ball_in_play[1] = x, y
    touching = 0
    for slot in range(MOST_ROBOTS):
        player, touch = referee.players[slot], referee.last_touch
        if player.number != 0 and physics.robots[slot].touches_ball:
            player.touched_ball_at = referee.cycle
            touching += 1
            # Each of several has the same chance, so that joining first is no disadvantage.
            if uniform(referee.chance, 0.0, float(touching)) < 1:
                touch.side, touch.number, touch.cycle = player.side, player.number, referee.cycle
            if (
                player.side != referee.kick_off_ban
                or ball_distance(physics, 0.0, 0.0) > CIRCLE_RADIUS
            ):
                referee.kick_off_ban = NO_SIDE


@compiled
def watch_play(referee: Referee, physics: Physics) -> None:
    watch_pass_ban(referee, physics)
    if referee.watch_double_touch and not _untouched_since_restart(referee):
        referee.watch_double_touch = referee.indirect = False
        if _taker_touched_last(referee):
            side = 1 - referee.last_touch.side
            award(referee, PlayMode.FREE_KICK_LEFT, side, referee.spot[0], referee.spot[1])
            return
    x, y, _ = vector(physics.ball.position)
    defenders = Side.LEFT.value if x < 0 else Side.RIGHT.value
    last_side = referee.last_touch.side
    if _ball_is_in_goal(physics):
        _judge_goal(referee, physics, defenders)
    elif ball_is_in_play(physics):
        referee.spot[0], referee.spot[1] = x, y
    elif last_side != NO_SIDE and abs(x) >= HALF_LENGTH:
        _award_at_goal_line(referee, defenders, last_side, y)
    elif last_side != NO_SIDE:
        x, y = referee.ball_in_play[0], referee.ball_in_play[1]
        line = (HALF_WIDTH - BALL_RADIUS) * (1 if y > 0 else -1)
        award(referee, PlayMode.KICK_IN_LEFT, 1 - last_side, x, line)


@compiled
def score_goal(referee: Referee, side: int) -> None:
    referee.score[side] += 1
    referee.penalty_shootout &= side != Side.LEFT
    set_play_mode(referee, PlayMode.GOAL_LEFT.value + side)


@compiled
def _judge_goal(referee: Referee, physics: Physics, defenders: int) -> None:
    attackers, taker = 1 - defenders, referee.restart_touch.side
    direct = _untouched_since_restart(referee) and needs_second_player(referee, physics)
    y = physics.ball.position[1]
    if direct and (referee.indirect or taker == defenders):
        _award_at_goal_line(referee, defenders, taker, y)
    elif referee.kick_off_ban == attackers or pass_ban_left(referee, attackers) > 0:
        _award_at_goal_line(referee, defenders, attackers, y)
    else:
        score_goal(referee, attackers)


@compiled
def _award_at_goal_line(referee: Referee, defenders: int, at_fault: int, ball_y: float) -> None:
    end = -sign_of(defenders)
    if at_fault == defenders:
        x, y = end * (HALF_LENGTH - BALL_RADIUS), _CORNER_Y * (1 if ball_y > 0 else -1)
        award(referee, PlayMode.CORNER_KICK_LEFT, 1 - defenders, x, y)
    else:
        award(referee, PlayMode.GOAL_KICK_LEFT, defenders, end * _GOAL_KICK_X, 0.0)


@compiled
def _ball_is_in_goal(physics: Physics) -> bool:
    position, velocity = vector(physics.ball.position), vector(physics.ball.velocity)
    # A box in the goal senses the ball. Like all contacts, that is found before things move.
    x, y, z = subtract(position, scale(velocity, CYCLE))
    gap = (
        max(abs(abs(x) - HALF_LENGTH - GOAL_DEPTH / 2) - (GOAL_DEPTH / 2 - BALL_RADIUS), 0.0),
        max(abs(y) - (GOAL_HALF_WIDTH - BALL_RADIUS), 0.0),
        max(z - GOAL_HEIGHT, 0.0),
    )
    if length(gap) < BALL_RADIUS:
        return True
    # A fast ball is out before the box has sensed it, so its path decides. As on the real
    # server, the path is followed backwards at the right goal but forwards at the left one.
    beyond = abs(position[0]) - _GOAL_LINE
    if beyond < 0 or abs(position[0] - velocity[0]) > _GOAL_LINE:
        return False
    _, y, z = subtract(position, scale(velocity, beyond / velocity[0]))
    return abs(y) < GOAL_HALF_WIDTH and z < GOAL_HEIGHT


@compiled
def _taker_touched_last(referee: Referee) -> bool:
    last, restart = referee.last_touch, referee.restart_touch
    return restart.side != NO_SIDE and last.side == restart.side and last.number == restart.number


@compiled
def _untouched_since_restart(referee: Referee) -> bool:
    same_kick = referee.last_touch.cycle - referee.restart_touch.cycle < _ONE_KICK
    return same_kick and _taker_touched_last(referee)
