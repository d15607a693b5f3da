"""Compile, or load from the cache, what play without ROS needs."""

import functools

from nao_bridge.wire import Action, Percept
from nao_lab.compiling import compile_all
from nao_lab.player import new_player, step_player
from nao_model.bodies import make_body
from nao_model.game import Side
from nao_model.lineup import match_lineup
from nao_sim.world import join, new_world, step_world


def warm_up_player() -> None:
    step_player(new_player(match_lineup(1, 0)[0]), Percept.new(), Action.new())


def warm_up_world() -> None:
    world = new_world()
    join(world, make_body(0), Side.LEFT.value, 1)
    step_world(world)


@functools.cache
def compile_for_play() -> None:
    """The first cycle would compile the same, but on one core and without a word."""
    compile_all([warm_up_player, warm_up_world])
