"""What a player believes about the game, gathered once per image for all decisions to share."""

import math
from collections.abc import Sequence

from nao_behavior.plane import Point, distance
from nao_behavior.skills import Skills
from nao_model.ball import ball_after
from nao_model.compiled import compiled
from nao_model.field import HALF_LENGTH, HALF_WIDTH, IMAGE_TIME, TEAM_SIZE
from nao_model.game import Phase, phase_of, side_of
from nao_model.geometry import clamp, heading_of, mix, rotation, store, vector
from nao_model.records import Floats, Record, array
from nao_model.topics import FALLEN_BELOW, OUR_TEAM, Ball, GameState, MotionState, Players, Pose

NOBODY = 0  # in place of a shirt number
_PATH_POINTS, _PATH_STEP = 9, 0.4  # s
_VAGUE_MATE, _VAGUE_OPPONENT = 1.5, 2.5  # m of spread, beyond which a player does not count
_PASS_BAN = 10.5  # s: the referee's ten, and some doubt
_TOUCH_DISTANCE, _TOUCH_SPEED = 0.3, 0.25  # m, m/s
_RESTING_RADIUS = 0.5  # m
_CARRIED = 5.0  # m/s: no robot walks this fast
_SPEED_SMOOTHING = 0.4  # share of each image, against the sway of the steps
_PASS_CIRCLE, _KICK_OFF_CIRCLE = 1.2, 2.2  # m, with a margin
_LONGEST_BAR = 15.0  # s, after which a double touch is better than a dead ball


class Person(Record):
    present: bool
    fallen: bool
    x: float
    y: float
    vx: float
    vy: float
    spread: float
    vote: int
    arrival: float  # s until it could have the ball
    meeting_x: float  # where that would be
    meeting_y: float


class Situation(Record):
    skills: Skills
    clock: float  # s; unlike the game time, it always runs
    play_mode: int
    phase: int  # a `Phase`
    ours: bool  # The play mode names our side.
    mode_time: float

    number: int
    heading: float
    # Both by shirt number, so entry 0 is never present. This player is one of the mates.
    mates: Sequence[Person] = array(TEAM_SIZE + 1, of=Person)
    opponents: Sequence[Person] = array(TEAM_SIZE + 1, of=Person)
    mate_count: int
    opponent_count: int
    first_opponent: int  # to reach the ball

    ball_speed: float
    slowest_ball: float  # m/s, since the last restart was taken
    ball_path: Floats = array(_PATH_POINTS, 2)
    restart_spot: Floats = array(2)
    resting_spot: Floats = array(2)
    resting_for: float  # s that the ball has been near that spot, in this play mode

    barred: int  # the mate who took a restart, and must leave the ball to someone else
    barred_at: float  # by `clock`
    passed_at: float  # our last moment in pass mode
    passer: int  # who had the ball as it began
    pass_spot: Floats = array(2)
    in_kick_off_circle: bool  # The ball has not left it since our kick-off.


@compiled
def spot(person: Person) -> Point:
    return person.x, person.y


@compiled
def meeting(person: Person) -> Point:
    return person.meeting_x, person.meeting_y


@compiled
def myself(now: Situation) -> Point:
    return spot(now.mates[now.number])


@compiled
def ball_now(now: Situation) -> Point:
    return now.ball_path[0, 0], now.ball_path[0, 1]


@compiled
def ball_in(now: Situation, seconds: float) -> Point:
    steps = min(seconds / _PATH_STEP, _PATH_POINTS - 1.0)
    index = min(int(steps), _PATH_POINTS - 2)
    before, after = now.ball_path[index], now.ball_path[index + 1]
    return mix(before[0], after[0], steps - index), mix(before[1], after[1], steps - index)


@compiled
def is_restart(now: Situation) -> bool:
    """Whether one team has the ball to itself, and its taker may touch it only once."""
    return now.phase != Phase.PLAY_ON and now.phase != Phase.PASS


@compiled
def goal_ban_left(now: Situation) -> float:
    """For how many seconds our last pass mode may still void a goal of mine."""
    has_left = distance(ball_now(now), (now.pass_spot[0], now.pass_spot[1])) > _PASS_CIRCLE
    if has_left and now.number != now.passer:
        return 0.0  # A second player's touch lifts the ban.
    return max(now.passed_at + _PASS_BAN - now.clock, 0.0)


@compiled
def time_to(now: Situation, person: Person, point: Point) -> float:
    delay = now.skills.get_up_time if person.fallen else 0.0
    return delay + distance(spot(person), point) / now.skills.walk_speed


@compiled
def take_in(
    now: Situation, game: GameState, pose: Pose, ball: Ball, players: Players, motion: MotionState
) -> None:
    now.number = min(max(game.number, 1), TEAM_SIZE)
    now.heading = heading_of(rotation(pose.orientation))
    _note_players(now, players)
    _note_myself(now.mates[now.number], pose, motion)
    _follow_mode(now, game)
    _predict_ball(now, ball)
    _race_for_ball(now)
    if now.barred != NOBODY and _bar_is_over(now):
        now.barred = NOBODY


@compiled
def imagine_ball(now: Situation, place: Point) -> None:
    """For planners, in a copy of the situation: suppose that the ball rests there."""
    now.ball_speed = 0.0
    for index in range(_PATH_POINTS):
        now.ball_path[index, 0], now.ball_path[index, 1] = place
    _race_for_ball(now)


@compiled
def _race_for_ball(now: Situation) -> None:
    now.mate_count = now.opponent_count = 0
    now.first_opponent, now.opponents[NOBODY].arrival = NOBODY, math.inf
    for number in range(1, TEAM_SIZE + 1):
        if now.mates[number].present:
            now.mate_count += 1
            _intercept(now, now.mates[number])
        if now.opponents[number].present:
            now.opponent_count += 1
            _intercept(now, now.opponents[number])
            if now.opponents[number].arrival < now.opponents[now.first_opponent].arrival:
                now.first_opponent = number


@compiled
def _note_myself(me: Person, pose: Pose, motion: MotionState) -> None:
    vx, vy = (pose.position[0] - me.x) / IMAGE_TIME, (pose.position[1] - me.y) / IMAGE_TIME
    if math.hypot(vx, vy) > _CARRIED:
        vx = vy = 0.0
    me.vx, me.vy = mix(me.vx, vx, _SPEED_SMOOTHING), mix(me.vy, vy, _SPEED_SMOOTHING)
    me.present, me.fallen, me.x, me.y = True, motion.fallen, pose.position[0], pose.position[1]


@compiled
def _note_players(now: Situation, players: Players) -> None:
    for number in range(TEAM_SIZE + 1):
        now.mates[number].present = now.opponents[number].present = False
    for index in range(players.count):
        other = players.others[index]
        is_mate = other.team == OUR_TEAM
        known = other.spread < (_VAGUE_MATE if is_mate else _VAGUE_OPPONENT)
        if known and 1 <= other.number <= TEAM_SIZE:
            person = (now.mates if is_mate else now.opponents)[int(other.number)]
            person.present, person.fallen = True, bool(other.z < FALLEN_BELOW)
            person.x, person.y = float(other.x), float(other.y)
            person.vx, person.vy = float(other.vx), float(other.vy)
            person.spread, person.vote = float(other.spread), int(other.vote)


@compiled
def _follow_mode(now: Situation, game: GameState) -> None:
    now.clock += IMAGE_TIME
    now.mode_time += IMAGE_TIME
    phase = phase_of(game.play_mode)
    if game.play_mode != now.play_mode:
        if is_restart(now) or not (phase == Phase.PLAY_ON or phase == Phase.PASS):
            _bar_taker(now, phase)  # Pass mode neither sets the bar nor lifts it.
        if phase == Phase.PASS:
            store(now.pass_spot, ball_now(now))
            now.passer = _mate_at(now, ball_now(now))
        now.play_mode, now.mode_time = game.play_mode, 0.0
    now.phase, now.ours = phase, side_of(game.play_mode) == game.side
    if is_restart(now):
        now.in_kick_off_circle = phase == Phase.KICK_OFF and now.ours
    elif distance(ball_now(now), (0.0, 0.0)) > _KICK_OFF_CIRCLE:
        now.in_kick_off_circle = False
    if phase == Phase.PASS and now.ours:
        now.passed_at = now.clock
    elif phase != Phase.PLAY_ON:
        now.passed_at = -math.inf


@compiled
def _bar_taker(now: Situation, next_phase: int) -> None:
    taken = now.ours and is_restart(now) and next_phase == Phase.PLAY_ON
    # With at most two robots on the field, a kick-off has no double touch.
    excused = now.phase == Phase.KICK_OFF and now.mate_count + now.opponent_count <= 2
    taker = _mate_at(now, (now.restart_spot[0], now.restart_spot[1]))
    now.barred, now.barred_at = taker if taken and not excused else NOBODY, now.clock


@compiled
def _mate_at(now: Situation, place: Point) -> int:
    """Who has played the ball from there. A dropped ball has nobody near it."""
    found, nearest = NOBODY, 1.5
    for number in range(1, TEAM_SIZE + 1):
        mate = now.mates[number]
        gap = distance(spot(mate), place)
        if mate.present and gap < nearest:
            found, nearest = number, gap
    return found


@compiled
def _bar_is_over(now: Situation) -> bool:
    """Nobody reports touches, so a ball that speeds up at another player's feet must do."""
    if now.mate_count + now.opponent_count == 1 or now.clock > now.barred_at + _LONGEST_BAR:
        return True
    for number in range(1, TEAM_SIZE + 1):
        for person, counts in (
            (now.mates[number], number != now.barred),
            (now.opponents[number], True),
        ):
            close = person.present and distance(spot(person), ball_now(now)) < _TOUCH_DISTANCE
            if counts and close and now.ball_speed - now.slowest_ball > _TOUCH_SPEED:
                return True
    return False


@compiled
def _predict_ball(now: Situation, ball: Ball) -> None:
    position, velocity = vector(ball.position), vector(ball.velocity)
    speed = math.hypot(velocity[0], velocity[1])
    now.slowest_ball = speed if now.mode_time < 0.5 else min(speed, now.slowest_ball)
    now.ball_speed = speed
    if now.phase == Phase.KICK_OFF and ball.variance > 0.1**2:
        position, velocity = (0.0, 0.0, 0.0), (0.0, 0.0, 0.0)
    for index in range(_PATH_POINTS):
        x, y, _ = ball_after(position, velocity, index * _PATH_STEP)[0] if index else position
        now.ball_path[index, 0] = clamp(x, -HALF_LENGTH - 0.1, HALF_LENGTH + 0.1)
        now.ball_path[index, 1] = clamp(y, -HALF_WIDTH - 0.1, HALF_WIDTH + 0.1)
    now.resting_for = min(now.resting_for + IMAGE_TIME, now.mode_time)
    if distance(ball_now(now), (now.resting_spot[0], now.resting_spot[1])) > _RESTING_RADIUS:
        now.resting_spot[0], now.resting_spot[1] = ball_now(now)
        now.resting_for = 0.0
    if is_restart(now) and speed < _TOUCH_SPEED:
        now.restart_spot[0], now.restart_spot[1] = ball_now(now)


@compiled
def _intercept(now: Situation, person: Person) -> None:
    """Find the first point of the ball's path that a player can reach in time, or else its end."""
    point, late = ball_now(now), 0.0
    for index in range(_PATH_POINTS):
        before, late_before = point, late
        point = now.ball_path[index, 0], now.ball_path[index, 1]
        late = time_to(now, person, point) - index * _PATH_STEP
        if late < 0:
            share = late_before / (late_before - late)
            point = mix(before[0], point[0], share), mix(before[1], point[1], share)
            break
    person.meeting_x, person.meeting_y = point
    person.arrival = time_to(now, person, point)
