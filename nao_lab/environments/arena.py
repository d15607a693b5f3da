"""A player alone in a world, halted at the moment when its walk would ask the policy."""

from collections.abc import Sequence

from nao_lab.player import Player, drive, perceive
from nao_lab.practice import Watch, watch_robot
from nao_model.chance import uniform
from nao_model.compiled import compiled_with
from nao_model.records import Record
from nao_sim.world import World, step_world
from nao_walk.core import begin_cycle, end_cycle


class Arena(Record):
    world: World
    player: Player
    watch: Watch


# One function for a whole cycle would take a minute longer to compile, and again after every edit.


def step_arenas(arenas: Sequence[Arena], late_share: float) -> None:
    """Carry out each walk's `runner.residuals`, and go on to its next observation."""
    _act(arenas, late_share)
    simulate(arenas)
    sense_all(arenas)


@compiled_with(nogil=True)
def _act(arenas: Sequence[Arena], late_share: float) -> None:
    for arena in arenas:
        player, agent = arena.player, arena.world.agents[0]
        end_cycle(player.walk, player.topics.walk_targets)
        drive(player, agent.percept, agent.action)
        watch_robot(arena.watch, arena.world.physics.robots[0], agent.action)
        if uniform(arena.watch.chance, 0.0, 1.0) < late_share:
            for joint in range(len(agent.action.commanded)):
                agent.action.commanded[joint] = False  # The motors keep their speeds.


@compiled_with(nogil=True)
def simulate(arenas: Sequence[Arena]) -> None:
    for arena in arenas:
        step_world(arena.world)


@compiled_with(nogil=True)
def sense_all(arenas: Sequence[Arena]) -> None:
    for arena in arenas:
        perceive(arena.player, arena.world.agents[0].percept)
        begin_cycle(arena.player.walk, arena.player.topics.odom)
