"""`nao bench sim`: a server's CPU time for one cycle over TCP, with a monitor attached."""

from nao_lab.benchmarks.marchers import Parade
from nao_lab.figures import Figure, figure
from nao_lab.servers import RunningServer, embedded_server, real_server
from nao_model.field import TEAM_SIZE
from nao_model.game import PlayMode
from nao_model.lineup import Member, match_lineup
from nao_sim.server import ServerOptions

TRIAL_CYCLES = 300
_SETTLING_CYCLES = 60
_UPRIGHT = 0.25  # m, the torso's height


def bench_sim(
    trials: int = 5, seed: int = 0, players: int = TEAM_SIZE, real: str | None = None
) -> Figure:
    """Two teams of `players` march. With the executable of a `real` server, it is the baseline."""
    lineup = match_lineup(players, seed)
    on_real = None
    if real is not None:
        with real_server(real) as server:
            on_real = _measure(server, lineup, trials)
    with embedded_server(ServerOptions(sync=True, real_time=False, seed=seed)) as server:
        result = _measure(server, lineup, trials)
    baseline = on_real["mean"] if on_real else None
    return result | {"robots": len(lineup), "baseline": baseline, "real": on_real}


def _measure(server: RunningServer, lineup: list[Member], trials: int) -> Figure:
    with Parade(server) as parade:
        for member in lineup:
            parade.add(member)
        parade.monitor.set_play_mode(PlayMode.PLAY_ON)
        parade.march(_SETTLING_CYCLES)
        costs = []
        for _ in range(trials):
            before = server.cpu_seconds()
            parade.march(TRIAL_CYCLES)
            costs.append(1000 * (server.cpu_seconds() - before) / TRIAL_CYCLES)
        torsos = parade.monitor.view.robots.values()
    upright = sum(torso.position[2] > _UPRIGHT for torso in torsos)
    return figure(costs, "ms of CPU per cycle") | {"upright": upright}
