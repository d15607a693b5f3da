"""The truth at one moment, as the viewer draws it and as a recording keeps it."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.lib.recfunctions import structured_to_unstructured

from nao_model.bodies import make_body
from nao_model.game import PlayMode
from nao_model.records import Floats
from nao_sim.simulation import Simulation

# One link of one robot. Its pose is in the server's frame, and its axes are those of `bodies.py`.
LINK = np.dtype(
    [(name, "<f4") for name in ("x", "y", "z", "qw", "qx", "qy", "qz")]
    + [(name, "u1") for name in ("side", "number", "body_type", "link")]
)


class Scene(NamedTuple):
    teams: tuple[str, ...] = ("", "")  # left, right
    score: tuple[int, ...] = (0, 0)
    game_time: float = 0.0
    play_mode: PlayMode = PlayMode.BEFORE_KICK_OFF
    ball: Floats | None = None
    links: np.ndarray = np.zeros(0, LINK)


@functools.cache
def solid_links(body_type: int) -> list[int]:
    """The others are only the small balls between two hinges."""
    return np.flatnonzero(np.asarray(make_body(body_type).links)["collides"]).tolist()


def new_links(positions: np.ndarray, orientations: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Each row of `owners` is a side, a number, a body type and a link."""
    poses = np.hstack((positions, orientations), dtype="<f4").view(np.uint8)
    return np.hstack((poses, owners.astype(np.uint8))).view(LINK).ravel()


def columns(links: np.ndarray, *names: str) -> np.ndarray:
    return structured_to_unstructured(links[list(names)])


def scene_of_simulation(simulation: Simulation) -> Scene:
    robots = np.asarray(simulation.world.physics.robots)
    players = np.asarray(simulation.world.referee.players)
    solid = robots["body"]["links"]["collides"] & (players["number"] > 0)[:, np.newaxis]
    slots, links = np.nonzero(solid)
    whose = players["side"][slots], players["number"][slots], robots["body"]["body_type"][slots]
    solids = robots["links"][slots, links]
    game, ball = simulation.game, simulation.ball.position.copy()
    everyone = new_links(
        solids["position"], solids["orientation"], np.column_stack((*whose, links))
    )
    return Scene(simulation.teams, game.score, game.game_time, game.play_mode, ball, everyone)
