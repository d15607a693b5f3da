"""One cycle of the referee."""

from nao_model.compiled import compiled
from nao_model.field import AREA_FRONT, BALL_RADIUS, CYCLE, PENALTY_AREA_HALF_WIDTH
from nao_model.game import NO_SIDE, Phase, PlayMode, Side, phase_of, side_of
from nao_sim.physics.state import MOST_ROBOTS, Physics
from nao_sim.referee.fouls import forgive_fouls, judge_fouls
from nao_sim.referee.moves import clear_other_half, plays_for, torso_of
from nao_sim.referee.passing import watch_pass_mode
from nao_sim.referee.play import score_goal, track_ball, watch_play
from nao_sim.referee.restarts import (
    clear_for_kick_off,
    kick_off,
    put_ball,
    robot_count,
    watch_kick_off,
    watch_set_piece,
)
from nao_sim.referee.state import SECOND, Referee, set_play_mode
from nao_sim.referee.teams import is_paused

GOAL_PAUSE = 3 * SECOND
_CENTRE_SPOT = (0.0, 0.0, BALL_RADIUS)
_KEEPAWAY_HALF_SIDE, _KEEPAWAY_SHRINKING = 10.0, 2.0 / 60  # m, m/s


@compiled
def step_referee(referee: Referee, physics: Physics) -> None:
    """Call once after each step of the physics."""
    _keep_time(referee)
    track_ball(referee, physics)
    phase = phase_of(referee.play_mode)
    if phase == Phase.BEFORE_KICK_OFF:
        _watch_before_kick_off(referee, physics)
    elif phase == Phase.KICK_OFF:
        watch_kick_off(referee, physics)
    elif phase == Phase.GOAL:
        _watch_after_goal(referee, physics)
    elif phase == Phase.PASS or phase == Phase.PLAY_ON:
        if phase == Phase.PASS:
            watch_pass_mode(referee, physics)
        watch_play(referee, physics)
    elif phase != Phase.GAME_OVER and phase != Phase.OFFSIDE:
        watch_set_piece(referee, physics)

    if referee.keepaway:
        _watch_keepaway(referee, physics)
    if is_paused(referee):
        forgive_fouls(referee)
    else:
        judge_fouls(referee, physics)
        if referee.penalty_shootout:
            _watch_penalty_keeper(referee, physics)


@compiled
def _keep_time(referee: Referee) -> None:
    referee.cycle += 1
    if referee.play_mode != PlayMode.BEFORE_KICK_OFF and referee.play_mode != PlayMode.GAME_OVER:
        # Rounded to microseconds, so that the sum does not drift.
        referee.game_time = (referee.game_time + CYCLE + 0.5e-6) // 1e-6 / 1e6
    if referee.game_time >= referee.half * referee.half_time:
        set_play_mode(
            referee, PlayMode.BEFORE_KICK_OFF if referee.half == 1 else PlayMode.GAME_OVER
        )
        referee.half = 2


@compiled
def _watch_before_kick_off(referee: Referee, physics: Physics) -> None:
    if robot_count(physics) == 0:
        referee.mode_began_at = referee.cycle
        return
    put_ball(referee, physics, _CENTRE_SPOT)
    for side in range(2):
        clear_other_half(referee, physics, side, False)
    if (referee.cycle - referee.mode_began_at) * CYCLE >= referee.kick_off_wait:
        kick_off(referee, NO_SIDE)


@compiled
def _watch_after_goal(referee: Referee, physics: Physics) -> None:
    kickers = 1 - side_of(referee.play_mode)
    clear_for_kick_off(referee, physics, kickers)
    if referee.cycle - referee.mode_began_at >= GOAL_PAUSE:
        put_ball(referee, physics, _CENTRE_SPOT)
        kick_off(referee, kickers)


@compiled
def _watch_keepaway(referee: Referee, physics: Physics) -> None:
    """The game ends when the ball leaves a shrinking square, or the right team touches it."""
    ball, touch = physics.ball.position, referee.last_touch
    limit = _KEEPAWAY_HALF_SIDE - _KEEPAWAY_SHRINKING * referee.game_time
    taken = touch.side == Side.RIGHT and touch.cycle == referee.cycle
    if referee.game_time > 0 and (taken or max(abs(ball[0]), abs(ball[1])) > limit):
        set_play_mode(referee, PlayMode.GAME_OVER)


@compiled
def _watch_penalty_keeper(referee: Referee, physics: Physics) -> None:
    """The left team scores if a right player leaves its penalty area."""
    for slot in range(MOST_ROBOTS):
        x, y, _ = torso_of(physics, slot)
        if plays_for(referee, slot, Side.RIGHT) and (
            x < AREA_FRONT or abs(y) > PENALTY_AREA_HALF_WIDTH
        ):
            score_goal(referee, Side.LEFT)
            return
