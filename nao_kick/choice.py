"""Which kick, and with which foot. Places are (x, y, heading) in the kick frame."""

import math
from enum import IntEnum

from nao_kick.approach import approach_cost, standing_place, support_place
from nao_kick.style import STRIKE, Style
from nao_kick.swing import Swing, aim_swing, can_reach, time_to_waypoint
from nao_model.bodies import Body
from nao_model.compiled import compiled
from nao_model.geometry import ZERO, Vector, clamp
from nao_model.joints import LEFT
from nao_model.kinematics import hip_width
from nao_model.parameters import Parameters, choice, parameter
from nao_model.records import Record
from nao_model.steering import place_in
from nao_model.topics import FALLEN_BELOW, THEIR_TEAM, Ball, KickAbility, Players

APPROACH_SPEED = 0.6  # m/s, with the braking
LOYALTY = 0.07  # s by which another foot must be better before the choice changes
LOYALTY_TO_KIND = 0.3  # and another kind of kick
LOYALTY_TO_PASS = 0.1  # m by which another pass must fit better
LATENESS = 30.0  # s of cost for each second too late: nearly any kick is better than none
WORST_MISS = 4.0  # m more than the full kick would miss by. Beyond that, short is short.
LINING_UP = 1.0  # s from reaching the ball to the start of a swing, as a rule
STRETCH = 0.6  # m by which its tempo may make a pass longer or shorter


class Kind(IntEnum):
    ANY = 0  # In a `Choice`: none has been chosen.
    FULL = 1  # the long kick, or a pass of just the right length
    QUICK = 2
    DIAGONAL = 3
    SIDE = 4


class KickParameters(Parameters):
    kind: int = choice(tuple(each.name.lower() for each in Kind), "Use this kind of kick alone")
    miss_cost: float = parameter(1.0, "s/m", (0.0, 10.0), "Of a kick too short or too long")
    opponent_speed: float = parameter(0.9, "m/s", (0.0, 4.0), "Sets the time there is; 0: no hurry")
    still_ball: float = parameter(0.15, "m/s", (0.0, 2.0), "Fastest ball that is kicked")
    known_ball: float = parameter(0.06, "m", (0.001, 1.0), "Largest spread of a ball to kick")
    long: Style
    # A swing is only precise near one tempo, so each length has a pass of its own.
    pass1: Style
    pass2: Style
    pass3: Style
    pass4: Style
    pass5: Style
    pass6: Style
    pass7: Style
    pass8: Style
    pass9: Style
    pass10: Style
    pass11: Style
    quick_kick: Style
    diagonal_kick: Style
    side_kick: Style


class Choice(Record):
    kind: int  # a `Kind`
    side: int  # of the kicking foot
    style: Style
    full: Style  # the long kick or a pass, with its tempo adjusted
    full_length: float  # before that adjustment
    rehearsal: Swing  # to try out what a leg can reach


@compiled
def time_available(parameters: KickParameters, ball: Ball, players: Players) -> float:
    """Seconds until the nearest opponent who is on its feet could touch the ball."""
    gap = math.inf
    for index in range(players.count):
        other = players.others[index]
        if other.team == THEIR_TEAM and other.z > FALLEN_BELOW:
            gap = min(gap, math.hypot(other.x - ball.position[0], other.y - ball.position[1]))
    return gap / parameters.opponent_speed if parameters.opponent_speed > 0 else math.inf


@compiled
def choose(
    chosen: Choice,
    parameters: KickParameters,
    body: Body,
    robot: Vector,
    distance: float,
    time: float,
) -> None:
    """Take the cheapest kick that a leg can reach, for a `distance` and within a `time`."""
    _fit_full_kick(chosen, parameters, distance)
    # A kind that was asked for is never swapped for another, even if no leg can reach.
    least, best = math.inf, (max(parameters.kind, Kind.FULL.value), chosen.side)
    for kind in range(Kind.FULL.value, Kind.SIDE.value + 1):
        style = _style_of(kind, chosen, parameters)
        if parameters.kind not in (Kind.ANY.value, kind) or not _is_in_reach(chosen, style, body):
            continue
        for side in range(2):
            needed = _time_needed(style, body, side, robot)
            cost = needed + LATENESS * max(needed - time, 0.0)
            miss = abs(style.distance - distance) - abs(chosen.full.distance - distance)
            cost += parameters.miss_cost * min(miss, WORST_MISS)
            if kind == chosen.kind:
                cost -= LOYALTY_TO_KIND + LOYALTY * (side == chosen.side)
            if cost < least:
                least, best = cost, (kind, side)
    chosen.kind, chosen.side = best
    chosen.style = _style_of(chosen.kind, chosen, parameters)


@compiled
def describe(parameters: KickParameters, ability: KickAbility) -> None:
    long = parameters.long
    ability.longest, ability.spread = long.distance, long.spread
    ability.flight_from, ability.flight_to = long.flight[0], long.flight[1]
    ability.time = LINING_UP + _swinging_time(long)
    ability.longest_pass = ability.longest_low = 0.0
    for style in _passes(parameters):
        ability.longest_pass = max(ability.longest_pass, style.distance)
        if style.flight[1] == 0.0:
            ability.longest_low = max(ability.longest_low, style.distance)


@compiled
def _passes(parameters: KickParameters) -> tuple[Style, ...]:
    short = parameters.pass1, parameters.pass2, parameters.pass3, parameters.pass4
    middle = parameters.pass5, parameters.pass6, parameters.pass7, parameters.pass8
    return short + middle + (parameters.pass9, parameters.pass10, parameters.pass11)


@compiled
def _fit_full_kick(chosen: Choice, parameters: KickParameters, distance: float) -> None:
    """Take the pass or long kick of the nearest length, and adjust its tempo."""
    chosen.full = parameters.long
    for style in _passes(parameters):
        if _misfit(style, distance, chosen) < _misfit(chosen.full, distance, chosen):
            chosen.full = style
    chosen.full_length = chosen.full.distance
    stretch = clamp(distance - chosen.full.distance, -STRETCH, STRETCH)
    chosen.full.tempo = max(chosen.full.tempo + stretch * chosen.full.tempo_per_metre, 0.1)
    chosen.full.distance += stretch


@compiled
def _misfit(style: Style, distance: float, chosen: Choice) -> float:
    """Passes have different stances, so noise must not switch between two on the way there."""
    was_chosen = chosen.kind != Kind.ANY and style.distance == chosen.full_length
    return abs(style.distance - distance) - LOYALTY_TO_PASS * was_chosen


@compiled
def _style_of(kind: int, chosen: Choice, parameters: KickParameters) -> Style:
    if kind == Kind.QUICK:
        return parameters.quick_kick
    if kind == Kind.DIAGONAL:
        return parameters.diagonal_kick
    if kind == Kind.SIDE:
        return parameters.side_kick
    return chosen.full


@compiled
def _is_in_reach(chosen: Choice, style: Style, body: Body) -> bool:
    kick_frame = place_in(support_place(style.stance, LEFT), ZERO)
    aim_swing(chosen.rehearsal, style, body, LEFT, kick_frame)
    return can_reach(chosen.rehearsal, body)


@compiled
def _time_needed(style: Style, body: Body, side: int, robot: Vector) -> float:
    goal = standing_place(style.stance, side, hip_width(body))
    return approach_cost(robot, goal) / APPROACH_SPEED + _swinging_time(style)


@compiled
def _swinging_time(style: Style) -> float:
    return sum(style.times[:STRIKE]) + time_to_waypoint(style, STRIKE)
