"""Whole teams, by plain calls, against nobody."""

import pytest

from nao_lab.direct import DirectPlayers
from nao_model.field import CYCLE
from nao_model.game import Side
from nao_model.lineup import MATCH_TEAMS, team_lineup
from nao_sim.simulation import Simulation


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("players", [1, 3, 11])
def test_a_team_scores_on_an_empty_field_within_two_minutes(side, players):
    simulation = Simulation(seed=1, teams=MATCH_TEAMS)
    team = DirectPlayers(simulation, team_lineup(MATCH_TEAMS[side], players))
    for cycle in range(round(120 / CYCLE)):
        if cycle == 100:
            simulation.kick_off()
        team.step()
        if sum(simulation.game.score):
            break
    assert simulation.game.score[side] == 1
