"""Braking before a collision for which the referee would remove us.

A sprint takes a metre to stop and hardly turns, so this looks at where the robots really go.
"""

import math

from nao_behavior.plane import Point, distance
from nao_behavior.situation import Person, Situation, ball_now, spot
from nao_behavior.walking import DUEL_DISTANCE
from nao_model.compiled import compiled
from nao_model.field import TEAM_SIZE
from nao_model.geometry import turned
from nao_model.parameters import Parameters, parameter
from nao_model.topics import Velocity

_HARMLESS_SPEED = 0.3  # m/s. Below 0.4, nobody charges.
_AT_BALL = 0.2  # m, from which a robot touches it
_SPURT = 0.4  # m/s that a robot gains before it can think again


class Caution(Parameters):
    room: float = parameter(0.5, "m", (0.0, 2.0), "Torsos this close may touch; 0: never brake")
    duel_room: float = parameter(0.42, "m", (0.0, 2.0), "The same, for the player on the ball")
    swerve: float = parameter(0.3, "m/s", (0.0, 2.0), "How fast an opponent may leave its course")
    duel_swerve: float = parameter(0.1, "m/s", (0.0, 2.0), "The same, for the player on the ball")
    doubt: float = parameter(0.5, "m", (0.0, 2.0), "Most room that is added for an unseen opponent")
    reaction_time: float = parameter(0.35, "s", (0.0, 2.0), "Until the walk begins to brake")
    rivals_speed: float = parameter(0.7, "m/s", (0.0, 4.0), "The least, in a race for the ball")
    lead: float = parameter(0.1, "m", (-1.0, 1.0), "A duel is ours if we are this much nearer")


@compiled
def brake_in_time(caution: Caution, now: Situation, on_ball: bool, velocity: Velocity) -> bool:
    """Cut the request to a speed from which we can still slow down. Returns whether it did."""
    me, asked = now.mates[now.number], math.hypot(velocity.forward, velocity.left)
    share = min((math.hypot(me.vx, me.vy) + _SPURT) / max(asked, 1e-6), 1.0)
    soon = turned(share * velocity.forward, share * velocity.left, now.heading)
    room = caution.duel_room if on_ball else caution.room
    time, swerve = math.inf, caution.duel_swerve if on_ball else caution.swerve
    for number in range(1, TEAM_SIZE + 1):
        other = now.opponents[number]
        if room > 0 and other.present and not other.fallen:
            for mine in ((me.vx, me.vy), soon):
                until = _time_to_contact(
                    me, mine, other, room + min(other.spread, caution.doubt), swerve
                )
                if until < time and not (on_ball and _lead(now, mine, other, until) > caution.lead):
                    time = until
            if on_ball:
                time = min(time, _time_to_lost_race(caution, now, soon, other))
    allowed = _HARMLESS_SPEED + now.skills.braking * max(time - caution.reaction_time, 0.0)
    if allowed >= share * asked:
        return False
    velocity.forward *= allowed / asked
    velocity.left *= allowed / asked
    return True


@compiled
def _time_to_contact(me: Person, mine: Point, other: Person, room: float, swerve: float) -> float:
    """Seconds until I run into a circle round `other`, which grows from `room` at `swerve`."""
    x, y, vx, vy = other.x - me.x, other.y - me.y, mine[0] - other.vx, mine[1] - other.vy
    if x * mine[0] + y * mine[1] <= 0:
        return math.inf  # It is behind me, so a collision would not be my fault.
    outside, closing = x * x + y * y - room * room, x * vx + y * vy + room * swerve
    reach = closing**2 - (vx * vx + vy * vy - swerve**2) * outside
    if reach <= 0 or (outside <= 0 and closing <= 0) or closing + math.sqrt(reach) <= 0:
        return math.inf
    return max(outside / (closing + math.sqrt(reach)), 0.0)


@compiled
def _lead(now: Situation, mine: Point, other: Person, time: float) -> float:
    """By how much I will be nearer to the ball when we meet. The referee blames the farther one."""
    me, ball = now.mates[now.number], ball_now(now)
    own = distance((me.x + mine[0] * time, me.y + mine[1] * time), ball)
    theirs = distance((other.x + other.vx * time, other.y + other.vy * time), ball)
    return min(theirs, distance(spot(other), ball)) - own if own < DUEL_DISTANCE else -math.inf


@compiled
def _time_to_lost_race(caution: Caution, now: Situation, mine: Point, other: Person) -> float:
    """Seconds until I would run into an opponent who is at the ball before me, if it hurries.

    Its present course would tell too late, as it may only now be setting off.
    """
    me, ball = spot(now.mates[now.number]), ball_now(now)
    own_way, their_way = distance(me, ball), distance(spot(other), ball)
    own_speed = (mine[0] * (ball[0] - me[0]) + mine[1] * (ball[1] - me[1])) / max(own_way, 1e-6)
    if own_speed <= 0:
        return math.inf
    their_speed = max(math.hypot(other.vx, other.vy), caution.rivals_speed)
    arrival = max(own_way - _AT_BALL, 0.0) / own_speed
    if their_way - their_speed * arrival > min(own_way, _AT_BALL) + caution.lead:
        return math.inf
    return max(own_way - caution.duel_room, 0.0) / own_speed
