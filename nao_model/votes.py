"""A vote gives a place to each field player. All the ways to do that are numbered from 1."""

import math

from nao_model.compiled import compiled
from nao_model.field import TEAM_SIZE
from nao_model.records import Ints

PLACES = TEAM_SIZE - 1
NO_VOTE, LAST_VOTE = 0, math.factorial(PLACES)


@compiled
def vote_for(places: Ints) -> int:
    """`places` has each of the places once, for numbers 2 to 11. This is their Lehmer code."""
    code = 0
    for player in range(PLACES):
        code *= PLACES - player
        for later in range(player + 1, PLACES):
            code += places[later] < places[player]
    return code + 1


@compiled
def read_vote(vote: int, places: Ints) -> None:
    """The reverse of `vote_for`."""
    code = vote - 1
    for player in range(PLACES - 1, -1, -1):
        code, places[player] = divmod(code, PLACES - player)
        for later in range(player + 1, PLACES):
            places[later] += places[later] >= places[player]
