"""Braking before a collision for which the referee would remove us.

A sprint takes a metre to stop and hardly turns, so this looks at where the robots really go.
"""

import math

from nao_behavior.plane import Point
from nao_behavior.situation import Person, Situation
from nao_behavior.walking import is_first_at_ball
from nao_model.compiled import compiled
from nao_model.field import TEAM_SIZE
from nao_model.geometry import turned
from nao_model.parameters import Parameters, parameter
from nao_model.topics import Velocity

_HARMLESS_SPEED = 0.3  # m/s. Below 0.4, nobody charges.
_SPURT = 0.4  # m/s that a robot gains before it can think again
_MOST_DOUBT = 0.25  # m


class Caution(Parameters):
    room: float = parameter(0.45, "m", (0.0, 2.0), "Torsos this close may touch; 0: never brake")
    duel_room: float = parameter(0.3, "m", (0.0, 2.0), "The same, for the player on the ball")
    reaction_time: float = parameter(0.3, "s", (0.0, 2.0), "Until the walk begins to brake")


@compiled
def brake_in_time(caution: Caution, now: Situation, on_ball: bool, velocity: Velocity) -> bool:
    """Cut the request to a speed from which we can still slow down. Returns whether it did."""
    me, asked = now.mates[now.number], math.hypot(velocity.forward, velocity.left)
    share = min((math.hypot(me.vx, me.vy) + _SPURT) / max(asked, 1e-6), 1.0)
    soon = turned(share * velocity.forward, share * velocity.left, now.heading)
    time, room = math.inf, caution.duel_room if on_ball else caution.room
    for number in range(1, TEAM_SIZE + 1):
        other = now.opponents[number]
        if room > 0 and other.present and not other.fallen:
            for mine in ((me.vx, me.vy), soon):
                until = _time_to_contact(me, mine, other, room + min(other.spread, _MOST_DOUBT))
                if until < time and not (on_ball and _has_right_of_way(now, mine, other, until)):
                    time = until
    allowed = _HARMLESS_SPEED + now.skills.braking * max(time - caution.reaction_time, 0.0)
    if allowed >= share * asked:
        return False
    velocity.forward *= allowed / asked
    velocity.left *= allowed / asked
    return True


@compiled
def _time_to_contact(me: Person, mine: Point, other: Person, room: float) -> float:
    """Seconds until the two come within `room`, if I move at the velocity `mine`."""
    x, y, vx, vy = other.x - me.x, other.y - me.y, mine[0] - other.vx, mine[1] - other.vy
    closing, speed_squared = x * vx + y * vy, vx * vx + vy * vy
    reach = closing**2 - speed_squared * (x * x + y * y - room * room)
    if closing <= 0 or reach <= 0:
        return math.inf
    return max((closing - math.sqrt(reach)) / speed_squared, 0.0)


@compiled
def _has_right_of_way(now: Situation, mine: Point, other: Person, time: float) -> bool:
    """Whether I will be the nearer one to the ball when we meet."""
    me = now.mates[now.number]
    own_place = me.x + mine[0] * time, me.y + mine[1] * time
    return is_first_at_ball(now, own_place, (other.x + other.vx * time, other.y + other.vy * time))
