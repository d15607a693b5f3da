"""A game between two of our configurations, by plain calls."""

from typing import Any

from nao_lab.direct import DirectPlayers, play_halves
from nao_lab.tournament.fixtures import Fixture
from nao_lab.tournament.tally import Sample, Tally
from nao_model.game import FOUL_NAMES, Side
from nao_model.geometry import vector
from nao_model.lineup import team_lineup
from nao_sim.simulation import CalledFoul, Simulation


def play_directly(fixture: Fixture) -> dict[str, Any]:
    names = [entrant.name for entrant in fixture.entrants]
    simulation = Simulation(fixture.seed, fixture.seconds / 2, teams=names)
    left, right = (_team(simulation, fixture, side) for side in Side)

    def step() -> None:
        left.step()
        right.answer()

    tally, slots = Tally(), simulation.players
    fouls: list[CalledFoul] = []
    for game in play_halves(simulation, step):
        fouls += simulation.fouls(after=fouls[-1].serial if fouls else 0)
        if tally.note_mode(game.game_time, game.play_mode):
            torsos = {player: simulation.pose(slot).position for player, slot in slots.items()}
            ball = vector(simulation.ball.position)
            tally.add(Sample(game.game_time, game.play_mode, ball, torsos))
    return tally.result(simulation.game.score, [(f.side, FOUL_NAMES[f.kind]) for f in fouls])


def _team(simulation: Simulation, fixture: Fixture, side: Side) -> DirectPlayers:
    entrant = fixture.entrants[side]
    members = team_lineup(entrant.name, fixture.players, 2 * fixture.seed + side)
    return DirectPlayers(simulation, members, entrant.settings)
