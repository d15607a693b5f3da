"""Letting our players into an embedded server, and how long it and they wait for each other."""

import time
from collections.abc import Callable

from nao_model.errors import UserError
from nao_model.lineup import MATCH_TEAMS
from nao_sim.server import Server, ServerOptions

# Waits are long, so that a busy machine changes how long a match takes, but not what happens.
PATIENCE = 60.0  # s, for one answer
ADMISSION_PATIENCE = 120.0  # s, for all players to join
CHECK_PERIOD = 0.2  # s


def match_options(seed: int, seconds: float, real_time: bool) -> ServerOptions:
    """A server on free ports, which waits for every player in every cycle."""
    return ServerOptions(
        agent_port=0,
        monitor_port=0,
        sync=True,
        real_time=real_time,
        patience=PATIENCE,
        seed=seed,
        half_seconds=seconds / 2,
        teams=MATCH_TEAMS,
    )


def admit(server: Server, players: int, check: Callable[[], None], patience: float) -> None:
    """Wait until all have joined. `check` is called meanwhile, to raise if one never will."""
    give_up_at = time.monotonic() + patience
    while not server.admit(players, CHECK_PERIOD):
        check()
        if time.monotonic() > give_up_at:
            raise UserError(f"the players did not all join within {patience:g} s")
