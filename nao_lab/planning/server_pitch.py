"""A small game on a server in sync mode, such as the real one: our cores, over TCP and no ROS."""

import contextlib
import math
from collections.abc import Iterator

from nao_behavior.plane import Point
from nao_behavior.planners.slot import PlannerSlot
from nao_bridge.connection import Connection
from nao_bridge.monitor import Monitor
from nao_bridge.wire import Action
from nao_lab.planning.pitch import SETTLING_IMAGES, Call, Squad, Start, Teams, call_of
from nao_lab.player import new_player, step_player
from nao_lab.rig import standing_height
from nao_lab.servers import HOST, RunningServer, real_server
from nao_model.errors import UserError
from nao_model.field import BALL_RADIUS, CAMERA_CYCLES
from nao_model.game import PlayMode, Side
from nao_model.geometry import Vector
from nao_model.records import copy_of

PATIENCE = 300.0  # s
_CROUCH = 0.05  # m
_TOUCHING = 0.2  # m from torso to ball. A monitor is told of no contacts.


@contextlib.contextmanager
def real_pitch(teams: Teams, executable: str) -> Iterator["ServerPitch"]:
    with real_server(executable) as server, contextlib.closing(ServerPitch(teams, server)) as pitch:
        yield pitch


class ServerPitch:
    """The server's referee is always there, whatever `has_referee` says."""

    def __init__(self, teams: Teams, server: RunningServer) -> None:
        if teams.full_vision:
            raise UserError("only the embedded simulator can tell players the truth")
        members, self._blues = teams.members(), len(teams.blue)
        self._names = [(Side(n >= self._blues), each.number) for n, each in enumerate(members)]
        self._squad = Squad([new_player(each, teams.settings) for each in members])
        self.minds = [each.behavior for each in self._squad.players]
        self.slots = [
            PlannerSlot(m, each.seed) for m, each in zip(self.minds, members, strict=True)
        ]
        self._actions, self._connections = Action.many(len(members)), list[Connection]()
        self._monitor, self.red_has_touched = Monitor(HOST, server.monitor_port, PATIENCE), False
        self._squad.renew()
        for each in members:
            self._connections.append(Connection((HOST, server.agent_port), each))
            while not self._connections[-1].joins:
                self._answer()

    def close(self) -> None:
        for each in self._connections:
            each.close()
        self._monitor.close()

    def start(self, seed: int, start: Start) -> None:
        """A move keeps the joints as they are, so the first one only lets the robots stand up."""
        self._monitor.set_play_mode(PlayMode.BEFORE_KICK_OFF)  # The referee forgets its timers.
        self._renew()
        self.step(2)
        self._monitor.send("(time 0)")
        self._monitor.set_play_mode(PlayMode.PLAY_ON)
        self.step(2)
        self._renew()  # Or they would be sure that the ball is on the centre spot.
        for images, crouch in ((2 * SETTLING_IMAGES, 0.0), (SETTLING_IMAGES, _CROUCH)):
            for name, player, (x, y, heading) in zip(
                self._names, self._squad.players, start.places, strict=True
            ):
                height = standing_height(player.walk.body) - crouch
                self._monitor.place_robot(*name, (x, y, height), heading)
            self._monitor.place_ball((*start.ball, BALL_RADIUS))
            self.step(images)
        self._squad.release()
        self.red_has_touched = False

    def step(self, images: int = 1) -> None:
        for _ in range(images * CAMERA_CYCLES):
            self._answer()
            gaps = [math.dist(each, self.ball()[:2]) for each in self.places()[self._blues :]]
            self.red_has_touched |= min(gaps, default=math.inf) < _TOUCHING and self.ball()[2] < 0.5

    def ball(self) -> Vector:
        return self._monitor.view.ball

    def places(self) -> list[Point]:
        robots = self._monitor.view.robots
        return [robots[name].position[:2] for name in self._names if name in robots]

    def call(self) -> Call:
        return call_of(self._monitor.view.play_mode)

    def _renew(self) -> None:
        """The bridges stay: the server tells a player its side and number only once."""
        bridges = [copy_of(each.bridge) for each in self._squad.players]
        self._squad.renew()
        for player, bridge in zip(self._squad.players, bridges, strict=True):
            player.bridge = bridge

    def _answer(self) -> None:
        """While one joins, we wait for nobody, as the server could be waiting for that one."""
        waits = all(each.joins for each in self._connections)
        for index in range(len(self._connections)):
            while not self._answer_one(index) and waits:
                self._monitor.catch_up()
        self._monitor.catch_up()

    def _answer_one(self, index: int) -> bool:
        player, connection, has_news = self._squad.players[index], self._connections[index], False
        for percept in connection.percepts(PATIENCE):
            step_player(player, percept, self._actions[index])
            if percept.has_image:
                self.slots[index].plan(player.behavior)
            has_news = True
        if has_news:
            connection.send(self._actions[index])
        return has_news
