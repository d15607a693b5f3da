"""Compile, or load from the cache, all that the server calls, so that no player waits for it."""

import functools

from nao_bridge.action_text import SYN, parse_action
from nao_bridge.percept_text import print_percept
from nao_bridge.sexp import Page
from nao_model.bodies import make_body
from nao_model.game import Side
from nao_sim.commands import Trainer
from nao_sim.frames import Frames
from nao_sim.simulation import Simulation
from nao_sim.world import report_game, spawn

_EVERY_COMMAND = (
    b"(agent (unum 1)(team Left)(pos 0 0 1)(move 0 0 1 0))(ball (pos 0 0 1))(kickOff None)"
    b"(playMode PlayOn)(dropBall)(time 0)(score (left 0)(right 0))(select)(repos)(kill)"
)


@functools.cache
def warm_up() -> None:
    simulation, page = Simulation(), Page.new()
    agent = simulation.agents[simulation.join(0, Side.LEFT)]
    spawn(simulation.world, make_body(0))
    parse_action(page, SYN, agent.action)
    simulation.step()
    report_game(simulation.world, agent.percept)
    print_percept(page, agent.percept, b"", b"", b"")
    trainer = Trainer(simulation, simulation.leave)
    Frames(simulation).next_frame(trainer.selected)
    trainer.obey(_EVERY_COMMAND)
