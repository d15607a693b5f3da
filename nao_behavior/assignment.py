"""Who goes to which place, so that the last one arrives as early as possible.

Among all assignments, this is the one whose longest way is shortest, then its second longest, and
so on (MacAlpine, Price and Stone's "minimum maximal distance recursive"). Players who follow it
never meet, and it does not change while they do.
"""

from nao_model.compiled import compiled
from nao_model.field import TEAM_SIZE
from nao_model.records import Floats, Ints, Record, array


class Assignment(Record):
    costs: Floats = array(TEAM_SIZE, TEAM_SIZE)  # by player, then place
    place_of: Ints = array(TEAM_SIZE, of=int)
    # Working space for the search of a better chain of swaps.
    queue: Ints = array(TEAM_SIZE, of=int)
    ousted_by: Ints = array(TEAM_SIZE, of=int)


@compiled
def assign(assignment: Assignment, count: int) -> None:
    """Fill `place_of` for the first `count` players and places."""
    costs, place_of = assignment.costs, assignment.place_of
    for player in range(count):
        place_of[player] = player
    unsettled = (1 << count) - 1  # a bit for each player
    while unsettled:
        last = -1
        for player in range(count):
            if unsettled >> player & 1 and (
                last < 0 or costs[player, place_of[player]] > costs[last, place_of[last]]
            ):
                last = player
        if not _shorten(assignment, count, last, unsettled):
            unsettled -= 1 << last


@compiled
def _shorten(assignment: Assignment, count: int, last: int, unsettled: int) -> bool:
    """Look for a ring of players who can each take the next one's place, all sooner than `last`."""
    costs, place_of, queue = assignment.costs, assignment.place_of, assignment.queue
    limit = costs[last, place_of[last]]
    queue[0], head, tail, unvisited = last, 0, 1, unsettled - (1 << last)
    while head < tail:
        player, head = queue[head], head + 1
        if costs[player, place_of[last]] < limit:
            free = place_of[last]
            while player != last:
                place_of[player], free = free, place_of[player]
                player = assignment.ousted_by[player]
            place_of[last] = free
            return True
        for other in range(count):
            if unvisited >> other & 1 and costs[player, place_of[other]] < limit:
                unvisited -= 1 << other
                assignment.ousted_by[other], queue[tail] = player, other
                tail += 1
    return False
