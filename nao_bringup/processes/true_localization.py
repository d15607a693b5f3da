"""`--replace localization=truth`. The match's own server hands each such player the truth."""

import mmap
from collections.abc import Iterable
from typing import Any

import numpy as np

from nao_lab.truth import Truth, tell_truth
from nao_localization.node import LocalizationNode
from nao_model.game import Side
from nao_model.lineup import Member
from nao_ros import topics
from nao_ros.lockstep import Step
from nao_sim.simulation import Simulation

# Memory that the server's process shares with the players, which are forked from it.
_SHARED: dict[Member, Any] = {}


def share_truth_with(members: Iterable[Member]) -> None:
    for member in members:
        _SHARED[member] = np.frombuffer(mmap.mmap(-1, Truth.dtype.itemsize), Truth.dtype)[0]


def update_truth(simulation: Simulation) -> None:
    """Call after each cycle, before its percepts go out."""
    for member, truth in _SHARED.items():
        slot = simulation.players.get((Side(simulation.teams.index(member.team)), member.number))
        if slot is not None:
            tell_truth(simulation.world, slot, truth.pose, truth.ball, truth.players)


def true_localization(member: Member) -> type[LocalizationNode]:
    """The class of the node that tells this player the truth."""

    def copy_truth(core: Any, game: Any, pose: Any, ball: Any, players: Any, say: Any) -> None:
        truth = _SHARED[member]
        for record, true in ((pose, truth.pose), (ball, truth.ball), (players, truth.players)):
            for field in record.dtype.names:
                record[field] = true[field]

    odometry, *_ = LocalizationNode.STEPS
    fills = (topics.POSE, topics.BALL, topics.PLAYERS, topics.SAY)

    class TrueLocalizationNode(LocalizationNode):
        """Odometry stays as it is, since the gaits are learned on it. The player says nothing."""

        STEPS = (odometry, Step(copy_truth, (topics.GAME_STATE,), fills, on_image=True))

    return TrueLocalizationNode
