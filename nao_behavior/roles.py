"""Who goes for the ball, and who takes which place. Each player works it out for everybody.

The ball cannot wait for a vote, which takes a second. The places can.
"""

import math

from nao_behavior.decision import Decision, Reason, Role, explain
from nao_behavior.formation import (
    Formations,
    formation_place,
    kick_off_place,
    off_ball_place,
)
from nao_behavior.plane import (
    OUR_GOAL,
    THEIR_GOAL,
    Point,
    bearing,
    distance,
    towards,
)
from nao_behavior.situation import NOBODY, Situation, ball_now, meeting, spot, time_to
from nao_behavior.voting import Ballot, agree, propose
from nao_model.compiled import compiled
from nao_model.field import GOALIE, TEAM_SIZE
from nao_model.game import Phase
from nao_model.geometry import store, wrap
from nao_model.records import Floats, Record, array
from nao_model.topics import Vote
from nao_model.votes import PLACES

ROUNDING_TIME = 0.5  # s per radian that a player must walk round the ball
_LOYALTY, _LOYAL_SHARE = 0.1, 0.08  # s, and of the time: the lead that takes the ball from me
_GOALIE_RANGE = 3.0  # m from the goal's centre
_LAST_RESORT = 1000.0  # s, longer than anybody else takes
_DEAD_BALL = 10.0  # s
MARKING_DISTANCE = 0.9  # m
_SAFE_PLACES = 3  # The most important ones are never left for marking.


class Roles(Record):
    on_ball: int  # a shirt number
    places: Floats = array(PLACES, 2)
    ballot: Ballot


@compiled
def choose_role(
    roles: Roles,
    formations: Formations,
    plays_alone: bool,
    now: Situation,
    decision: Decision,
    vote: Vote,
) -> None:
    """Set the decision's role and, for a role in the formation, its place."""
    roles.on_ball = _quickest(now, roles.on_ball == now.number, plays_alone)
    _lay_out_places(roles, formations, now)
    vote.code = propose(roles.ballot, formations.loyalty)
    now.mates[now.number].vote = vote.code
    agree(roles.ballot, now)
    if roles.on_ball == now.number:
        decision.role = Role.ON_BALL
    elif now.number == GOALIE:
        decision.role = Role.GOALIE
    elif now.phase == Phase.KICK_OFF:
        decision.role = Role.FORMATION
        explain(decision, Reason.TAKE_PLACE, kick_off_place(formations, now.number))
    else:
        index = roles.ballot.agreed[now.number]
        decision.role = Role.SUPPORTER if index == 0 else Role.FORMATION
        explain(decision, Reason.TAKE_PLACE, _place(roles, index))
        if index >= _SAFE_PLACES and not now.ours:
            _mark(roles, now, index, formations.marking_range, decision)


@compiled
def _quickest(now: Situation, i_was: bool, plays_alone: bool) -> int:
    """Only my own claim gets a bonus, so in doubt two go for the ball, rather than none."""
    best, soonest = NOBODY, math.inf
    for number in range(1, TEAM_SIZE + 1):
        mate = now.mates[number]
        if not mate.present or number == now.barred:
            continue
        ball = meeting(mate)
        detour = wrap(bearing(spot(mate), ball) - bearing(ball, THEIR_GOAL))
        time = mate.arrival + ROUNDING_TIME * abs(detour)
        if number == now.number and i_was:
            time -= _LOYALTY + _LOYAL_SHARE * time
        if number == GOALIE:
            time = _goalies_time(now, time, plays_alone)
        elif number == now.number and now.phase == Phase.PLAY_ON:
            # The quickest may be stuck, or may obey a user. Then the next one takes over.
            time -= max(now.resting_for - _DEAD_BALL, 0.0) / (1 + time)
        if time < soonest:
            best, soonest = number, time
    return best


@compiled
def _goalies_time(now: Situation, time: float, plays_alone: bool) -> float:
    if now.ours and now.phase == Phase.GOAL_KICK:
        return time / 3
    near_goal = distance(meeting(now.mates[GOALIE]), OUR_GOAL) < _GOALIE_RANGE
    if near_goal and (now.phase == Phase.PLAY_ON or now.ours):
        return time
    return _LAST_RESORT if plays_alone else math.inf


@compiled
def _lay_out_places(roles: Roles, formations: Formations, now: Situation) -> None:
    """One place for each field player who is not on the ball, and how long each needs to each."""
    ballot = roles.ballot
    ball = ball_now(now) if roles.on_ball == NOBODY else meeting(now.mates[roles.on_ball])
    ballot.count = 0
    for number in range(GOALIE + 1, TEAM_SIZE + 1):
        if now.mates[number].present and number != roles.on_ball:
            index, ballot.count = ballot.count, ballot.count + 1
            ballot.numbers[index] = number
            store(roles.places[index], formation_place(formations, now, index, ball))
    for row in range(ballot.count):
        mate = now.mates[ballot.numbers[row]]
        for index in range(ballot.count):
            ballot.times[row, index] = time_to(now, mate, _place(roles, index))


@compiled
def _mark(roles: Roles, now: Situation, index: int, reach: float, decision: Decision) -> None:
    """Stand goal-side of an opponent who waits in our half, if mine is the place nearest to it."""
    for number in range(1, TEAM_SIZE + 1):
        opponent = now.opponents[number]
        gap = distance(spot(opponent), _place(roles, index))
        waits = opponent.present and opponent.x < 0 and distance(spot(opponent), ball_now(now)) > 3
        for other in range(_SAFE_PLACES, roles.ballot.count):
            waits = waits and distance(spot(opponent), _place(roles, other)) >= gap
        if waits and gap < reach:
            place = towards(spot(opponent), OUR_GOAL, MARKING_DISTANCE)
            explain(decision, Reason.MARK, off_ball_place(now, place, ball_now(now)))
            reach = gap


@compiled
def _place(roles: Roles, index: int) -> Point:
    return roles.places[index, 0], roles.places[index, 1]
