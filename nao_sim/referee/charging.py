"""Who is to blame when two opponents collide."""

import math
from typing import NamedTuple

from nao_model.compiled import compiled
from nao_model.field import AREA_FRONT, GOALIE, PENALTY_AREA_HALF_WIDTH
from nao_model.game import FoulKind, Side
from nao_model.geometry import ZERO, Vector, add, scale, vector, wrap
from nao_sim.physics.state import MOST_ROBOTS, Physics
from nao_sim.referee.moves import ball_distance, plays_for, sign_of, torso_of
from nao_sim.referee.state import SECOND, SPEED_SAMPLES, Player, Referee, call_removal

_LEAST_SPEED, _LEAST_CLOSING_SPEED = 0.4, 0.2  # m/s
_DUEL_DISTANCE = 1.0  # Nearer to the ball than this, heading for it is an excuse.
_OFF_THE_BALL = math.radians(30)
_CLEARLY_FARTHER, _CLEARLY_OTHER_ANGLE = 0.05, math.radians(15)
_CONTACT_AT_BALL = 0.1  # m. A collision this near the ball is nobody's fault.
_IMMUNITY, _AFTER_A_BUMP = SECOND, SECOND // 5  # after touching the ball, or an opponent


class _Approach(NamedTuple):
    """How one robot came into a collision. The angles are from its direction of travel."""

    speed: float
    closing_speed: float
    ball_distance: float
    ball_angle: float
    opponent_angle: float


@compiled
def judge_charging(referee: Referee, physics: Physics) -> None:
    for left in range(MOST_ROBOTS):
        if _can_be_judged(referee, left, Side.LEFT):
            for right in range(MOST_ROBOTS):
                together = referee.players[left].group == referee.players[right].group
                if together and _can_be_judged(referee, right, Side.RIGHT):
                    _judge_pair(referee, physics, left, right)


@compiled
def _can_be_judged(referee: Referee, slot: int, side: int) -> bool:
    player = referee.players[slot]
    settled = player.down == 0 and player.held == 0 and referee.cycle - player.moved_at >= SECOND
    return settled and plays_for(referee, slot, side)


@compiled
def _judge_pair(referee: Referee, physics: Physics, left: int, right: int) -> None:
    points, total = 0, ZERO
    for index in range(physics.touch_count):
        touch = physics.touches[index]
        first, second = touch.slots[0], touch.slots[1]
        if (first == left and second == right) or (first == right and second == left):
            points, total = points + 1, add(total, vector(touch.point))
    if points == 0:
        return
    contact = scale(total, 1 / points)
    a = _approach(referee.players[left], physics, left, right, contact)
    b = _approach(referee.players[right], physics, right, left, contact)
    left_charges, right_charges = _charges(a, b), _charges(b, a)
    at_ball = ball_distance(physics, contact[0], contact[1]) < _CONTACT_AT_BALL
    harmless = left_charges == right_charges or at_ball
    for slot, other, charges in ((left, right, left_charges), (right, left, right_charges)):
        if charges:
            _judge_charger(referee, physics, slot, referee.players[other], harmless)
    if harmless:
        referee.players[left].bumped_at = referee.players[right].bumped_at = referee.cycle


@compiled
def _judge_charger(
    referee: Referee, physics: Physics, slot: int, victim: Player, harmless: bool
) -> None:
    charger = referee.players[slot]
    x, y, _ = torso_of(physics, slot)
    at_home = sign_of(charger.side) * x <= -AREA_FRONT and abs(y) <= PENALTY_AREA_HALF_WIDTH
    immune_from = referee.cycle if charger.number == GOALIE and at_home else charger.touched_ball_at
    # The victim shares the charger's excuses, since it is now being pushed about.
    victim.touched_ball_at = max(victim.touched_ball_at, immune_from)
    victim.bumped_at = max(victim.bumped_at, charger.bumped_at)
    excused = (
        harmless
        or referee.cycle - immune_from < _IMMUNITY
        or referee.cycle - charger.bumped_at < _AFTER_A_BUMP
        or (referee.keepaway and charger.side == Side.RIGHT)
    )
    if not excused:
        call_removal(referee, charger, FoulKind.CHARGING)


@compiled
def _charges(one: _Approach, other: _Approach) -> bool:
    if one.speed < _LEAST_SPEED or one.closing_speed < _LEAST_CLOSING_SPEED:
        return False
    if min(one.ball_distance, other.ball_distance) >= _DUEL_DISTANCE or _ignores_ball(one):
        return True
    # When both go for the ball, the one who comes late, from behind or from the side, is at fault.
    late = one.ball_distance - other.ball_distance > _CLEARLY_FARTHER
    uneven = abs(one.opponent_angle - other.opponent_angle) > _CLEARLY_OTHER_ANGLE
    return late and (uneven or other.speed < _LEAST_SPEED) and not _ignores_ball(other)


@compiled
def _ignores_ball(one: _Approach) -> bool:
    return one.speed >= _LEAST_SPEED and one.ball_angle >= max(one.opponent_angle, _OFF_THE_BALL)


@compiled
def _approach(
    player: Player, physics: Physics, slot: int, other: int, contact: Vector
) -> _Approach:
    vx = vy = 0.0
    for sample in range(SPEED_SAMPLES):
        vx += player.velocities[sample, 0] / SPEED_SAMPLES
        vy += player.velocities[sample, 1] / SPEED_SAMPLES
    speed, course = math.hypot(vx, vy), math.atan2(vy, vx)
    here, opponent = torso_of(physics, slot), torso_of(physics, other)
    return _Approach(
        speed,
        speed * math.cos(_angle_to(here, course, scale(add(contact, opponent), 0.5))),
        ball_distance(physics, here[0], here[1]),
        _angle_to(here, course, vector(physics.ball.position)),
        _angle_to(here, course, opponent),
    )


@compiled
def _angle_to(here: Vector, course: float, there: Vector) -> float:
    return abs(wrap(math.atan2(there[1] - here[1], there[0] - here[0]) - course))
