"""Where the players who are not on the ball belong."""

import math

from nao_behavior.plane import OUR_GOAL, Point, distance, in_our_area, towards
from nao_behavior.situation import Situation, ball_now, is_restart, spot
from nao_model.compiled import compiled
from nao_model.field import (
    AREA_FRONT,
    CIRCLE_RADIUS,
    FREE_KICK_DISTANCE,
    GOALIE,
    HALF_LENGTH,
    HALF_WIDTH,
    PASS_RADIUS,
    PENALTY_AREA_HALF_WIDTH,
    TEAM_SIZE,
)
from nao_model.game import Phase
from nao_model.geometry import clamp, mix
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats
from nao_model.votes import PLACES

BODY_ROOM = 0.45  # m from the torso to a line that no part may cross, with some to spare
# Behind this x, the way from one place to the next could cross our penalty area.
LAST_LINE = BODY_ROOM - AREA_FRONT
_MIDDLE = 0.5  # m. A ball this near y = 0 counts as left, so that noise does not split the team.
_ROOM_AT_BALL = 1.1  # m that others leave to the player on the ball

# A block that drifts with the ball. config/behavior.yaml has the formations that are played.
_BLOCK = [(-2.5 - 2.5 * (k // 3), 3.0 * ((k + 1) % 3 - 1), 0.4, 0.3) for k in range(PLACES)]


def _formation(when: str) -> Floats:
    meaning = "x, y, and the shares of the ball's x and y that are added, for each place"
    return parameter(_BLOCK, "m", (-20.0, 20.0), f"{when}: {meaning}")  # type: ignore[no-any-return]


class Restarts(Parameters):
    """Written for a ball on the left, at a positive y. On the right they are mirrored."""

    kick_in: Floats = _formation("Kick-in")
    corner: Floats = _formation("Corner")
    goal_kick: Floats = _formation("Goal kick")
    free_kick: Floats = _formation("Free kick")


class Formations(Parameters):
    """Places in order of importance: a short team leaves the last ones empty."""

    kick_off: Floats = parameter(
        [place[:2] for place in _BLOCK], "m", (-15.0, 15.0), "x and y of numbers 2 to 11"
    )
    attack: Floats = _formation("Ball in their half")
    defence: Floats = _formation("Ball near our goal")
    ours: Restarts
    theirs: Restarts
    defence_line: float = parameter(
        -8.0, "m", (-15.0, -0.1), "From here to 0, defence turns to attack"
    )
    marking_range: float = parameter(2.5, "m", (0.0, 10.0), "How far one leaves a place to mark")
    loyalty: float = parameter(0.5, "s", (0.0, 10.0), "What a change of places must gain")


@compiled
def kick_off_place(formations: Formations, number: int) -> Point:
    """A field player's own place, outside the circle, and so legal whoever kicks off."""
    x, y = formations.kick_off[number - 2, 0], formations.kick_off[number - 2, 1]
    return _outside((min(x, -BODY_ROOM), y), (0.0, 0.0), CIRCLE_RADIUS + BODY_ROOM)


@compiled
def formation_place(formations: Formations, now: Situation, index: int, ball: Point) -> Point:
    """The place with this index, if play goes on at `ball`."""
    if is_restart(now):
        restarts = formations.ours if now.ours else formations.theirs
        x, y = restart_point(_formation_for(restarts, now.phase)[index], ball)
    else:
        share = clamp(ball[0] / formations.defence_line, 0.0, 1.0)
        forward = _point(formations.attack[index], ball)
        back = _point(formations.defence[index], ball)
        x, y = mix(forward[0], back[0], share), mix(forward[1], back[1], share)
    x, y = clamp(x, -HALF_LENGTH, HALF_LENGTH - 1.0), clamp(y, 0.7 - HALF_WIDTH, HALF_WIDTH - 0.7)
    return off_ball_place(now, (x, y), ball)


@compiled
def off_ball_place(now: Situation, place: Point, ball: Point) -> Point:
    """A legal place that leaves the ball, and our penalty area, to others."""
    x, y = legal_place(now, _outside(place, ball, _ROOM_AT_BALL))
    if x >= LAST_LINE:
        return x, y
    radius = max(barred_radius(now), _ROOM_AT_BALL)
    half_chord = math.sqrt(max(radius**2 - (LAST_LINE - ball[0]) ** 2, 0.0))
    if abs(y - ball[1]) < half_chord:
        y = ball[1] + math.copysign(half_chord, y - ball[1])
    return LAST_LINE, y


@compiled
def barred_radius(now: Situation) -> float:
    """How far we must stay from the ball in this play mode."""
    if now.ours or now.phase == Phase.PLAY_ON or now.phase == Phase.GOAL_KICK:
        return 0.0
    return PASS_RADIUS + 0.15 if now.phase == Phase.PASS else FREE_KICK_DISTANCE + BODY_ROOM


@compiled
def legal_place(now: Situation, place: Point) -> Point:
    """The place itself, or one nearby from which the referee will not move us."""
    x, y = _outside(place, ball_now(now), barred_radius(now))
    if now.phase == Phase.KICK_OFF:
        x = min(x, -BODY_ROOM)
    elif (
        now.phase == Phase.GOAL_KICK
        and not now.ours
        and abs(y) < PENALTY_AREA_HALF_WIDTH + BODY_ROOM
    ):
        x = min(x, AREA_FRONT - BODY_ROOM)
    return x, y


@compiled
def area_is_full(now: Situation) -> bool:
    """Whether I would be the fourth in our penalty area. The goalie's place is always kept."""
    others = 0
    for number in range(GOALIE + 1, TEAM_SIZE + 1):
        mate = now.mates[number]
        others += mate.present and number != now.number and in_our_area(spot(mate), 0.1)
    return (
        others >= 2 and now.number != GOALIE and not in_our_area(spot(now.mates[now.number]), 0.0)
    )


@compiled
def restart_point(row: Floats, ball: Point) -> Point:
    """The point that a row stands for, on the ball's side of the field."""
    side = -1.0 if ball[1] < -_MIDDLE else 1.0
    x, y = _point(row, (ball[0], side * ball[1]))
    return x, side * y


@compiled
def _formation_for(restarts: Restarts, phase: int) -> Floats:
    if phase == Phase.KICK_IN:
        return restarts.kick_in
    if phase == Phase.CORNER_KICK:
        return restarts.corner
    return restarts.goal_kick if phase == Phase.GOAL_KICK else restarts.free_kick


@compiled
def _point(row: Floats, ball: Point) -> Point:
    return row[0] + row[2] * ball[0], row[1] + row[3] * ball[1]


@compiled
def _outside(place: Point, centre: Point, radius: float) -> Point:
    gap = distance(place, centre)
    return place if gap >= radius else towards(centre, place if gap > 0 else OUR_GOAL, radius)
