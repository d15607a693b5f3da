"""A running server as the viewer's source. The latest minutes are kept, for seeking back."""

import bisect
import time
from collections import deque
from operator import itemgetter

import numpy as np
from viser.transforms import SO3

from nao_bridge.monitor import Monitor, View
from nao_bringup.scene import LINK, Scene, new_links, solid_links
from nao_bringup.viewer.beliefs import read_beliefs
from nao_bringup.viewer.listener import Listener
from nao_bringup.viewer.source import Moment, Player
from nao_model.bodies import BODY_TYPES
from nao_model.errors import UserError
from nao_model.game import Side
from nao_sim.scene import robot_nodes

MOST_MOMENTS = 7500  # five minutes
RETRY_PERIOD = 1.0  # s
LONGEST_GAP = 0.2  # s between two moments. The time in which nobody watched is left out.


class Live:
    is_live = True

    def __init__(self, host: str, port: int, network: bool) -> None:
        self.start = self.end = 0.0
        self.players: list[Player] = []
        self._address, self._listener = (host, port), Listener(network)
        self._monitor: Monitor | None = None
        self._moments: deque[tuple[float, Player | None, Moment]] = deque(maxlen=MOST_MOMENTS)
        self._frames, self._note = 0, "Waiting for the server."
        self._added_at = self._retry_at = 0.0

    def update(self, chosen: Player | None) -> None:
        latest = self._listener.latest(chosen)
        view = self._catch_up()
        if view is None or view.frames == self._frames:
            return
        self._frames, self._note = view.frames, ""
        self.players = [Player(view.teams[side], number) for side, number in sorted(view.robots)]
        beliefs = read_beliefs(chosen.team, latest) if chosen else None
        self.end += min(time.monotonic() - self._added_at, LONGEST_GAP)
        self._moments.append((self.end, chosen, Moment(scene_of_view(view), beliefs)))
        self.start, self._added_at = self._moments[0][0], time.monotonic()

    def rest(self) -> None:
        """Frames and subscriptions cost the server and the players time."""
        self._listener.close()
        self._disconnect()

    def moment(self, time: float, chosen: Player | None) -> Moment:
        if not self._moments:
            return Moment(Scene(), note=self._note)
        place = max(0, bisect.bisect(self._moments, time, key=itemgetter(0)) - 1)
        _, heard, moment = self._moments[place]
        return Moment(moment.scene, moment.beliefs if heard == chosen else None, self._note)

    def _catch_up(self) -> View | None:
        try:
            if self._monitor is None and time.monotonic() > self._retry_at:
                self._monitor = Monitor(*self._address, timeout=RETRY_PERIOD)
                self._monitor.view.with_links, self._frames = True, 0
            return self._monitor.catch_up() if self._monitor else None
        except UserError as error:
            self._disconnect()
            self._note, self._retry_at = f"{error}; trying again", time.monotonic() + RETRY_PERIOD
            return None

    def _disconnect(self) -> None:
        if self._monitor:
            self._monitor.close()
        self._monitor = None


def scene_of_view(view: View) -> Scene:
    owners, matrices = [], []
    for (side, number), torso in view.robots.items():
        body_type = torso.body_type if torso.body_type < BODY_TYPES else 0
        order = robot_nodes(body_type, Side.LEFT, 1, False)  # the same as the real server's
        for link, matrix in zip(order, view.links(side, number), strict=False):
            if matrix and link in solid_links(body_type):
                owners.append((side, number, body_type, link))
                matrices.append(matrix)
    links = np.zeros(0, LINK)
    if owners:
        right, forward, up, position = np.array(matrices).transpose(1, 0, 2)
        orientations = SO3.from_matrix(np.stack((forward, -right, up), axis=-1)).wxyz
        links = new_links(position, orientations, np.array(owners))
    game = tuple(view.teams), tuple(view.score), view.game_time, view.play_mode
    return Scene(*game, np.array(view.ball), links)
