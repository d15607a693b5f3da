"""A match by plain calls, in one process: the same match as through ROS, cycle for cycle."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from nao_behavior.planners.slot import PlannerSlot
from nao_lab.player import new_player, step_player
from nao_lab.truth import tell_truth
from nao_lab.warm_up import compile_for_play
from nao_model.config import Setting
from nao_model.game import PlayMode
from nao_model.lineup import KickOffs, Member
from nao_sim.simulation import Game, Simulation


class DirectPlayers:
    """Players in a simulation, without ROS or sockets. They join in the order given."""

    def __init__(
        self,
        simulation: Simulation,
        members: Sequence[Member],
        settings: Sequence[Setting] = (),
        without: Mapping[Member, Collection[str]] | None = None,
        with_truth: Collection[Member] = (),
    ) -> None:
        self.simulation = simulation
        self.players = {
            each: new_player(each, settings, (without or {}).get(each, ())) for each in members
        }
        compile_for_play()
        self.slots = {m: PlannerSlot(p.behavior, m.seed) for m, p in self.players.items()}
        self._calls, self._told = [], []
        for each, player in self.players.items():
            slot = simulation.join(each.body_type, simulation.side_of(each.team), each.number)
            agent = simulation.agents[slot]
            self._calls.append((player, agent.percept, agent.action, self.slots[each]))
            if each in with_truth:
                player.without.vision, beliefs = True, player.topics
                self._told.append((slot, beliefs.pose, beliefs.ball, beliefs.players))

    def step(self) -> None:
        """One cycle of the simulation, and every player's answer to it."""
        self.simulation.step()
        self.answer()

    def answer(self) -> None:
        for told in self._told:
            tell_truth(self.simulation.world, *told)
        for player, percept, action, slot in self._calls:
            step_player(player, percept, action)
            if slot.planner and percept.has_image:
                slot.plan(player.behavior)


def play_halves(simulation: Simulation, step: Callable[[], None]) -> Iterator[Game]:
    """Call `step` until the match is over, with both kick-offs. Yields after each cycle."""
    kick_offs, game = KickOffs(), simulation.game
    while game.play_mode != PlayMode.GAME_OVER:
        if kick_offs.due(game.play_mode == PlayMode.BEFORE_KICK_OFF):
            simulation.kick_off()
        step()
        game = simulation.game
        yield game
