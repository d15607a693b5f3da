"""Who enters a tournament, and who plays whom."""

import itertools
import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from nao_bridge.action_text import check_team_name
from nao_lab.other_teams import names_port
from nao_lab.player import check_player_settings
from nao_model.config import Setting, read_settings
from nao_model.errors import UserError
from nao_model.lineup import team_lineup


class Entrant(NamedTuple):
    """Our team with some `settings`, or else whatever `command` starts."""

    name: str
    settings: tuple[Setting, ...] = ()
    file: str | None = None  # that the settings came from
    command: tuple[str, ...] = ()


class Fixture(NamedTuple):
    """All that another process needs to play one game."""

    round: int
    left: Entrant
    right: Entrant
    seed: int
    players: int
    seconds: float
    server: str | None  # rcssserver3d's executable, or None for ours

    @property
    def entrants(self) -> tuple[Entrant, Entrant]:
        return self.left, self.right

    @property
    def is_direct(self) -> bool:
        return not (self.server or self.left.command or self.right.command)

    @property
    def key(self) -> tuple[int, str, str]:
        return self.round, self.left.name, self.right.name


def read_entrant(word: str, players: int) -> Entrant:
    """From NAME, NAME=FILE.yaml or NAME=COMMAND."""
    name, has_more, rest = word.partition("=")
    if not has_more and name.lower().endswith((".yaml", ".yml", ".sh")):
        raise UserError(f"an entrant needs a name: write NAME={word}")
    check_team_name(name)
    if not has_more:
        return Entrant(name)
    if rest.lower().endswith((".yaml", ".yml")) and not names_port([rest]):
        settings = read_settings([rest])
        check_player_settings(settings, team_lineup(name, players))
        return Entrant(name, tuple(settings), str(Path(rest).resolve()))
    return Entrant(name, command=_read_command(name, rest))


def _read_command(name: str, text: str) -> tuple[str, ...]:
    if not names_port([text]):
        raise UserError(f"{name} needs a .yaml file, or a command with {{agent_port}} in it")
    try:
        words = shlex.split(text)
    except ValueError as error:
        raise UserError(f"cannot read the command of {name}: {error}") from None
    if not shutil.which(words[0]):
        raise UserError(f"cannot start {name}: {words[0]} is not an executable file")
    return tuple(words)


def round_robin(
    entrants: Sequence[Entrant],
    rounds: int,
    seed: int,
    players: int,
    seconds: float,
    server: str | None,
) -> list[Fixture]:
    """Each pair meets once in a round, and swaps sides for the next."""
    names = [entrant.name for entrant in entrants]
    if len(set(names)) < max(len(names), 2):
        raise UserError(f"a tournament needs two or more different names, not {', '.join(names)}")
    fixtures: list[Fixture] = []
    for number in range(rounds):
        for pair in itertools.combinations(entrants, 2):
            left, right = pair[::-1] if number % 2 else pair
            game_seed = seed * 1_000_000 + len(fixtures)
            fixtures.append(Fixture(number, left, right, game_seed, players, seconds, server))
    return fixtures
