"""Who plays, in which body, with which seed, and when a match admits them and kicks off.

A match through ROS and one by plain calls both follow this, and so come out the same.
"""

import re
from typing import NamedTuple

from nao_model.errors import UserError
from nao_model.field import CYCLE, TEAM_SIZE

# By shirt number. A team may have at most 7 of one type, and at most 9 of any two.
BODY_TYPE_OF = dict(enumerate((0, 1, 1, 0, 4, 4, 4, 4, 4, 4, 4), start=1))
MATCH_TEAMS = ("Blue", "Red")  # left, right

# Time for the players to beam and find their feet, before each half.
KICK_OFF_WAIT_CYCLES = round(2.0 / CYCLE)


class Member(NamedTuple):
    """One player of a team."""

    team: str
    number: int
    body_type: int
    seed: int


def member(team: str, number: int, seed: int = 0, body_type: int | None = None) -> Member:
    """The player with this shirt number, in a team that has this seed."""
    if number not in BODY_TYPE_OF:
        raise UserError(f"a player's number must be from 1 to {TEAM_SIZE}, not {number}")
    body_type = BODY_TYPE_OF[number] if body_type is None else body_type
    return Member(team, number, body_type, seed * TEAM_SIZE + number)


def team_lineup(team: str, players: int, seed: int = 0) -> list[Member]:
    """Numbers 1 to `players`."""
    if not 1 <= players <= TEAM_SIZE:
        raise UserError(f"a team has 1 to {TEAM_SIZE} players, not {players}")
    return [member(team, number, seed) for number in range(1, players + 1)]


def match_lineup(players: int, seed: int) -> list[Member]:
    """Both teams, in the order in which they enter the field, all before the first cycle."""
    left, right = (team_lineup(MATCH_TEAMS[side], players, 2 * seed + side) for side in (0, 1))
    return left + right


class KickOffs:
    """Says when to start each half. Ask once before every cycle."""

    def __init__(self) -> None:
        self._cycles_left = KICK_OFF_WAIT_CYCLES

    def due(self, before_kick_off: bool) -> bool:
        self._cycles_left = self._cycles_left - 1 if before_kick_off else KICK_OFF_WAIT_CYCLES
        return self._cycles_left == 0


def namespace(player: Member) -> str:
    """Such as /blue/player7. A ROS name has only letters, digits and single underscores."""
    team = re.sub(r"[^a-z0-9]+", "_", player.team.lower()).strip("_")
    return f"/{team if team[:1].isalpha() else f'team_{team}'.rstrip('_')}/player{player.number}"
