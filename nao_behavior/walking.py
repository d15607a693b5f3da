"""Getting somewhere without a foul."""

import math

from nao_behavior.formation import area_is_full, barred_radius
from nao_behavior.plane import Point, bearing, distance, towards
from nao_behavior.route import Route, add_disc, next_waypoint
from nao_behavior.situation import Person, Situation, ball_now, myself, spot
from nao_model.compiled import compiled
from nao_model.field import (
    AREA_FRONT,
    GOAL_DEPTH,
    GOAL_HALF_WIDTH,
    GOALIE,
    HALF_LENGTH,
    PENALTY_AREA_HALF_WIDTH,
    TEAM_SIZE,
)
from nao_model.geometry import clamp, turned, wrap
from nao_model.records import Record
from nao_model.steering import go_to, place_in, stand
from nao_model.topics import Velocity

_PLAYER_RADIUS, _DUEL_RADIUS, _FALLEN_RADIUS = 0.7, 0.42, 0.65  # m, between torsos
_TAKEN_RADIUS = 0.8  # m round an opponent, in which nobody takes a place
_BALL_RADIUS = 0.45
_GOAL_SIDE_RADIUS = 0.5
_LOOK_AHEAD = 5.0  # m. Players who are farther will have moved by the time we are there.
_SETTLED_ANGLE = 0.2  # rad
_ROOM, _DUEL_ROOM = 0.45, 0.25  # m between torsos, at which a player has stopped
DUEL_DISTANCE = 1.0  # m from the ball
_MOST_DOUBT = 0.3  # m more, for one who is out of sight or coming closer
_BRAKING_GAIN, _REACTION_TIME = 1.6, 0.4  # 1/s, s
_TOP_SHARE = 1.3  # top speed over usual speed


class Walker(Record):
    route: Route
    settled: bool


@compiled
def find_way(walker: Walker, now: Situation, end: Point, for_ball: bool) -> Point:
    """The next waypoint. A player who goes `for_ball` passes others more closely."""
    route, me = walker.route, myself(now)
    route.disc_count = 0
    for number in range(1, TEAM_SIZE + 1):
        for person, counts in (
            (now.mates[number], number != now.number),
            (now.opponents[number], True),
        ):
            if counts and person.present and distance(me, spot(person)) < _LOOK_AHEAD:
                radius = _DUEL_RADIUS if for_ball else _PLAYER_RADIUS
                add_disc(route, spot(person), _FALLEN_RADIUS if person.fallen else radius)
    if not for_ball:
        add_disc(route, ball_now(now), max(_BALL_RADIUS, barred_radius(now)))
    if abs(me[0]) > HALF_LENGTH - 1.0:
        # Each side of the goal is a disc, and three more close its back.
        side_x = math.copysign(HALF_LENGTH + GOAL_DEPTH / 2, me[0])
        back_x = math.copysign(HALF_LENGTH + GOAL_DEPTH + 0.2, me[0])
        for y in (-GOAL_HALF_WIDTH, GOAL_HALF_WIDTH):
            add_disc(route, (side_x, y), _GOAL_SIDE_RADIUS)
        for y in (-0.7, 0.0, 0.7):
            add_disc(route, (back_x, y), _GOAL_SIDE_RADIUS)
    return next_waypoint(route, me, end)


@compiled
def walk_via(
    now: Situation, waypoint: Point, end: Point, heading: float, velocity: Velocity
) -> None:
    """Head for the waypoint, but brake and turn as if the end lay straight beyond it."""
    me = myself(now)
    x, y = turned(distance(me, waypoint) + distance(waypoint, end), 0.0, bearing(me, waypoint))
    go_to(place_in((0.0, 0.0, now.heading), (x, y, heading)), now.skills.walk_speed, velocity)


@compiled
def take_place(
    walker: Walker, now: Situation, place: Point, tolerance: float, velocity: Velocity
) -> None:
    """Walk to a place and stand there, facing the ball, until it is `tolerance` away again."""
    for number in range(1, TEAM_SIZE + 1):
        opponent = now.opponents[number]
        if (
            now.number != GOALIE
            and opponent.present
            and distance(place, spot(opponent)) < _TAKEN_RADIUS
        ):
            place = towards(spot(opponent), place, _TAKEN_RADIUS)
    heading = bearing(place, ball_now(now))
    slack = 1.0 if walker.settled else 0.4
    turned_away = abs(wrap(heading - now.heading)) > 2 * _SETTLED_ANGLE * slack
    walker.settled = distance(myself(now), place) < tolerance * slack and not turned_away
    if walker.settled:
        stand(velocity)
    else:
        walk_via(now, find_way(walker, now, place, False), place, heading, velocity)


@compiled
def keep_distance(now: Situation, on_ball: bool, velocity: Velocity) -> None:
    """Slow down before others, and give way to them. Only the nearest to the ball presses on."""
    ball = ball_now(now)
    for number in range(1, TEAM_SIZE + 1):
        mate, opponent = now.mates[number], now.opponents[number]
        # Three robots in a chain of contact are a foul, so two of ours must not share a duel.
        yields = not on_ball or distance(spot(mate), ball) < distance(myself(now), ball)
        if mate.present and number != now.number and yields:
            _give_way(now, mate, _ROOM, velocity)
        if opponent.present and not on_ball:
            _give_way(now, opponent, _ROOM, velocity)
        elif (
            opponent.present
            and not opponent.fallen
            and not _is_first_at_ball(now, myself(now), spot(opponent))
        ):
            _give_way(now, opponent, _DUEL_ROOM, velocity)
    if area_is_full(now):
        me = myself(now)
        y = clamp(me[1], -PENALTY_AREA_HALF_WIDTH, PENALTY_AREA_HALF_WIDTH)
        stop_before(now, (min(me[0], -AREA_FRONT), y), _DUEL_ROOM, velocity)


@compiled
def _is_first_at_ball(now: Situation, me: Point, opponent: Point) -> bool:
    """Near the ball, the referee blames the one who is farther from it."""
    ball = ball_now(now)
    return distance(me, ball) < min(distance(opponent, ball), DUEL_DISTANCE)


@compiled
def _give_way(now: Situation, other: Person, room: float, velocity: Velocity) -> None:
    me = myself(now)
    gap = distance(me, spot(other))
    if gap < _LOOK_AHEAD / 2:
        coming = (other.vx * (me[0] - other.x) + other.vy * (me[1] - other.y)) / max(gap, 1e-6)
        doubt = min(other.spread + _REACTION_TIME * max(coming, 0.0), _MOST_DOUBT)
        stop_before(now, spot(other), room + doubt, velocity)


@compiled
def stop_before(now: Situation, point: Point, room: float, velocity: Velocity) -> None:
    """Limit the speed towards a point, so as to stay `room` away from it."""
    allowed = _BRAKING_GAIN * (distance(myself(now), point) - room)
    # Requests may be far beyond what the walk can do, and would then all seem too fast.
    top_speed = _TOP_SHARE * now.skills.walk_speed
    excess = max(math.hypot(velocity.forward, velocity.left) / top_speed, 1.0)
    direction = bearing(myself(now), point) - now.heading
    closing, passing = turned(velocity.forward / excess, velocity.left / excess, -direction)
    if closing > allowed:
        velocity.forward, velocity.left = turned(allowed, passing, direction)
