"""Agreeing on places. Each player proposes the best assignment by its own beliefs, and says so.

All follow what most have proposed, so that one player's poor view cannot double up a place.
"""

from nao_behavior.assignment import Assignment, assign
from nao_behavior.situation import Situation
from nao_model.compiled import compiled
from nao_model.field import GOALIE, TEAM_SIZE
from nao_model.records import Floats, Ints, Record, array
from nao_model.votes import LAST_VOTE, NO_VOTE, PLACES, read_vote, vote_for

_FIRST = GOALIE + 1  # the first shirt in a vote
_VOTE_WORTH = 100.0  # s, so that walking times only break ties
_NO_PLACE = -1


class Ballot(Record):
    count: int  # of players and of places
    numbers: Ints = array(PLACES, of=int)  # each row's shirt
    times: Floats = array(PLACES, PLACES)  # by row, then place
    agreed: Ints = array(TEAM_SIZE + 1, of=int)  # each shirt's place
    has_agreed: bool
    # Working space.
    assignment: Assignment
    vote: Ints = array(PLACES, of=int)


@compiled
def propose(ballot: Ballot, loyalty: float) -> int:
    """My vote: the last to arrive does so soonest, but for some `loyalty` to what was agreed."""
    assignment, vote = ballot.assignment, ballot.vote
    for row in range(ballot.count):
        for place in range(ballot.count):
            kept = ballot.has_agreed and ballot.agreed[ballot.numbers[row]] == place
            assignment.costs[row, place] = ballot.times[row, place] - loyalty * kept
    assign(assignment, ballot.count)
    vote[:] = _NO_PLACE
    for row in range(ballot.count):
        vote[ballot.numbers[row] - _FIRST] = assignment.place_of[row]
    unused = ballot.count  # Those who need no place get the ones that stay empty.
    for player in range(PLACES):
        if vote[player] == _NO_PLACE:
            vote[player], unused = unused, unused + 1
    return vote_for(vote)


@compiled
def agree(ballot: Ballot, now: Situation) -> None:
    """Fill `agreed`, so that even the player with the fewest votes for its place has most."""
    assignment = ballot.assignment
    for row in range(ballot.count):
        for place in range(ballot.count):
            assignment.costs[row, place] = ballot.times[row, place]
    for number in range(1, TEAM_SIZE + 1):
        voter = now.mates[number]
        if voter.present and NO_VOTE < voter.vote <= LAST_VOTE:
            read_vote(voter.vote, ballot.vote)
            for row in range(ballot.count):
                assignment.costs[row, ballot.vote[ballot.numbers[row] - _FIRST]] -= _VOTE_WORTH
    assign(assignment, ballot.count)
    ballot.agreed[:], ballot.has_agreed = _NO_PLACE, True
    for row in range(ballot.count):
        ballot.agreed[ballot.numbers[row]] = assignment.place_of[row]
