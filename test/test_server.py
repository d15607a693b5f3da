"""The TCP server, stepped by the test itself: handshake, sync mode, trainer, and bad clients."""

import math
import random
import select
import socket

import numpy as np
import pytest
from test_protocol_text import mangled

from nao_bridge.action_text import SYN, init_message, parse_action, scene_message
from nao_bridge.framing import Unframer, frame
from nao_bridge.monitor import Monitor, View
from nao_bridge.percept_text import print_percept
from nao_bridge.sexp import Page, text_of
from nao_model.errors import UserError
from nao_model.game import FoulKind, PlayMode, Side
from nao_model.geometry import heading_of
from nao_sim.client import HANDSHAKE_BYTES
from nao_sim.peer import LONGEST_COMMAND
from nao_sim.referee.state import log_foul
from nao_sim.server import MOST_AGENTS, Server, ServerOptions
from nao_sim.simulation import Simulation


class Wire:
    """The far end of a connection."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), 10)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.closed, self._unframer = False, Unframer()

    def send(self, message):
        self.socket.sendall(frame(message))

    def messages(self, wait=0.0):
        """All that have come."""
        messages = []
        while not self.closed and select.select([self.socket], [], [], 0 if messages else wait)[0]:
            try:
                data = self.socket.recv(1 << 20)
            except ConnectionResetError:
                data = b""
            self.closed = not data
            messages += self._unframer.feed(data)
        return messages


class Bench:
    """A server with its players, in one thread."""

    def __init__(self, **options):
        options = {"sync": True, "real_time": False, "agent_port": 0, "monitor_port": 0} | options
        self.server = Server(ServerOptions(**options))
        self.simulation, self.players, self.opened = self.server.simulation, [], []

    def connect(self, port=None):
        wire = Wire(port or self.server.agent_port)
        self.opened.append(wire.socket)
        self.cycle()
        return wire

    def cycle(self, count=1, replies=None):
        """Every player replies, and the server steps. Returns what the players got last."""
        for _ in range(count):
            for player in self.players:
                player.send((replies or {}).get(player, b"") + SYN)
            self.server.step()
            got = {player: player.messages() for player in self.players}
        return {player: messages[-1] for player, messages in got.items() if messages}

    def join(self, team="A", number=0, body_type=0):
        """Returns the connection, and its first three percepts."""
        player = self.connect()
        self.players.append(player)
        init = f"(init (unum {number})(teamname {team}))".encode()
        replies = scene_message(body_type), init, b""
        return player, [self.cycle(replies={player: reply})[player] for reply in replies]

    def monitor(self):
        monitor = Monitor(port=self.server.monitor_port)
        self.opened.append(monitor)
        self.cycle(3)
        return monitor


@pytest.fixture
def make_bench():
    benches = []
    yield lambda **options: benches.append(Bench(**options)) or benches[-1]
    for each in benches:
        for thing in (*each.opened, each.server):
            thing.close()


@pytest.fixture
def bench(make_bench):
    return make_bench()


def test_the_third_percept_carries_number_and_side(bench):
    bench.join("A")
    player, percepts = bench.join("B", 7, body_type=4)
    percepts += [bench.cycle()[player]]
    assert [b"(unum 7) (team right)" in each for each in percepts] == [False, False, True, False]
    assert [b"(See" in each for each in percepts] == [True, False, False, True]
    assert all(each.count(b"(HJ") == 24 for each in percepts)
    times = [float(each.split(b")")[0].split()[-1]) for each in percepts]
    assert np.diff(times) == pytest.approx(0.02)


@pytest.mark.parametrize(
    ("team", "number"), [("A", 1), ("A", 12), ("A", -1), ("A", "inf"), ("C", 1), ("", 2)]
)
def test_a_refused_player_stays_connected_without_a_number(bench, team, number):
    bench.join("A", 1)
    bench.join("B", 1)
    player, percepts = bench.join(team, number)
    assert not any(b"unum" in each for each in (*percepts, bench.cycle(3)[player]))
    assert len(bench.simulation.players) == 2


def test_a_leaver_frees_its_number(bench):
    player, _ = bench.join("A", 3)
    bench.players.remove(player)
    player.socket.close()
    assert b"(unum 3)" in bench.join("A", 3)[1][-1]


def test_ground_truth_is_in_team_coordinates(make_bench):
    bench = make_bench(ground_truth=True, teams=("A", "B"))
    player, _ = bench.join("B")
    image = bench.cycle()[player].replace(b"-0.00", b"0.00")
    assert b" (mypos -14.20 -9.20 0.54) (myorien 0.00) (ballpos 0.00 0.00 0.04) (L" in image


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_an_admitted_match_is_the_one_without_sockets(make_bench, order):
    lineup, teams = [(Side.LEFT, 1), (Side.LEFT, 2), (Side.RIGHT, 1)], ("A", "B")
    bench, direct, page = make_bench(seed=5, teams=teams), Simulation(5, teams=teams), Page.new()
    wires = {}
    for index in order:
        side, number = lineup[index]
        wire = wires[index] = Wire(bench.server.agent_port)
        bench.opened.append(wire.socket)
        for message in (scene_message(index), init_message(teams[side], number)):
            wire.send(message)
            while not wire.messages():
                assert not bench.server.admit(3, 0.001)
        wire.send(SYN)
    assert bench.server.admit(3, 10.0)
    agents = [direct.agents[direct.join(index, *player)] for index, player in enumerate(lineup)]
    for cycle in range(40):
        bench.server.step()
        direct.step()
        for index, agent in enumerate(agents):
            names = [teams[side].encode() for side in (lineup[index][0], 1 - lineup[index][0])]
            print_percept(page, agent.percept, *names, b"")
            assert wires[index].messages(10.0) == [text_of(page)]
            reply = b"(lle3 %.2f)(say x%d)" % (math.sin(cycle + index), index)
            reply += b"(beam -1 %d 0)" % index if cycle == 3 else b""
            wires[index].send(reply + SYN)
            parse_action(page, reply, agent.action)
    assert bench.simulation.digest == direct.digest != Simulation().digest


def test_sync_mode_gives_up_on_a_silent_agent_until_it_speaks(make_bench, caplog, monkeypatch):
    monkeypatch.setattr("nao_sim.peer.log.propagate", True)  # ROS's `launch` turns that off.
    bench = make_bench(patience=0.05)
    (talker, _), (silent, _) = bench.join(), bench.join()
    bench.connect()  # Nobody waits for one that has not even asked for a robot.
    bench.players.remove(silent)
    assert talker in bench.cycle(20)
    assert caplog.text.count("going on without number 2 of A") == 1
    silent.send(SYN)
    bench.cycle(2)
    assert caplog.text.count("going on without") == 2


def test_a_trainer_is_heard_while_sync_mode_waits(make_bench, caplog):
    bench = make_bench(patience=math.inf)
    bench.join()
    trainer = bench.connect(bench.server.monitor_port)
    trainer.send(b"(score (left 1)(right 0))(killsim)")
    bench.server.step()
    assert bench.server.stopped and bench.simulation.game.score == (1, 0) and not caplog.text


def test_a_slow_joiner_gets_in_and_half_a_message_holds_nobody_up(bench, caplog):
    player, _ = bench.join()
    slow, scene = bench.connect(), frame(scene_message(0))
    slow.socket.sendall(scene[:9])
    assert player in bench.cycle(20)
    slow.socket.sendall(scene[9:])
    bench.cycle()
    bench.players.append(slow)
    bench.cycle(replies={slow: b"(init (unum 5)(teamname A))"})
    assert b"(unum 5)" in bench.cycle()[slow] and not caplog.text


def test_the_handshake_needs_no_syn(bench, caplog):
    player = bench.connect()
    for message in (b"(scene rsg/agent/nao/nao.rsg)", b"(init (unum 2) (teamname A))", SYN):
        player.send(message)
        bench.cycle()
    assert b"(unum 2)" in player.messages()[2] and not caplog.text


def test_split_and_joined_messages(make_bench):
    bench = make_bench(sync=False)
    player, _ = bench.join()
    bench.players.clear()
    stream = frame(b"(he1 1)") + frame(b"") + frame(b"(he1 2)(he2 3)")
    for piece in (stream[:2], stream[2:20], stream[20:]):
        player.socket.sendall(piece)
        bench.cycle()
    bench.cycle()
    assert list(bench.simulation.robot(0).motor_speeds[:2]) == [2, -3]


@pytest.mark.parametrize(
    "data", [(LONGEST_COMMAND + 1).to_bytes(4), b"GET / HTTP/1.1\r\n", frame(b"(scene other.rsg)")]
)
def test_a_hopeless_client_is_closed_and_harms_nobody(bench, data):
    player, _ = bench.join()
    intruder = bench.connect()
    intruder.socket.sendall(data)
    assert player in bench.cycle(2)
    assert not intruder.messages(10.0) and intruder.closed


def test_of_a_flood_of_handshakes_only_the_start_of_the_last_is_read(bench):
    guest = bench.connect()
    bench.players.append(guest)
    bench.cycle(replies={guest: scene_message(0)})
    last = init_message("A", 2) + b"()" * HANDSHAKE_BYTES + init_message("A", 3)
    guest.socket.sendall(frame(init_message("A", 1)) * 200 + frame(last))
    bench.server.step()
    assert b"(unum 2)" in bench.cycle()[guest]


def test_idle_connections_cannot_keep_a_player_out(bench):
    idle = [bench.connect() for _ in range(MOST_AGENTS)]
    assert b"(unum 1)" in bench.join()[1][-1]
    assert not idle[0].messages(10.0) and idle[0].closed


def test_mangled_commands_leave_the_world_finite(make_bench):
    bench, chance = make_bench(sync=False), random.Random(2)
    (bystander, _), (vandal, _) = bench.join("A"), bench.join("B")
    guest, trainer = bench.connect(), bench.connect(bench.server.monitor_port)
    bench.players.append(guest)
    commands = b"(lle3 -2.5)(rae1 1e2)(beam -3 1 20)(say hello)(pass)"
    commands += scene_message(0)[:-5] + b"(init (unum 4)(teamname B))"
    orders = (
        b"(agent (unum 1)(team Right)(pos 1 2 0.5)(move 3 4 0.5 90))(ball (pos 1 2 3)(vel 4 5 6))"
        b"(playMode PlayOn)(dropBall)(kickOff Left)(time 12)(score (left 1)(right 2))"
        b"(select (unum 1)(team Right))(select)(repos)(reqfullstate)(getAck)"
    )
    for _ in range(400):
        trainer.send(mangled(orders, chance)[:LONGEST_COMMAND])
        trainer.messages()
        replies = {each: mangled(commands, chance)[:9000] for each in (vandal, guest)}
        percept = bench.cycle(replies=replies)[bystander]
        assert b"nan" not in percept.split(b"(GYR")[1]
        bench.players = [each for each in bench.players if not each.closed]
    for slot in bench.simulation.players.values():
        assert np.isfinite(bench.simulation.pose(slot).position).all()
    assert np.isfinite(bench.simulation.ball.position).all()


def test_a_busy_port_is_named(bench):
    port = bench.server.monitor_port
    with pytest.raises(UserError, match=f"127.0.0.1:{port} for monitors: Address already in use"):
        Server(ServerOptions(agent_port=0, monitor_port=port))


def test_a_monitor_follows_the_trainer(bench):
    bench.join("A", 3), bench.join("B", 9, body_type=4)
    monitor = bench.monitor()
    monitor.kick_off(Side.RIGHT)
    monitor.send("(time 100)(score (left 2) (right 1))")
    bench.cycle(2)
    assert monitor.catch_up().play_mode == PlayMode.KICK_OFF_RIGHT
    monitor.set_play_mode(PlayMode.PLAY_ON)
    monitor.place_ball((2, 3, 0.042), (1, 0, 0))
    monitor.place_robot(Side.RIGHT, 9, (4, -5, 0.385), heading=1.0)
    referee = bench.simulation.world.referee
    log_foul(referee, referee.players[1], FoulKind.CHARGING.value)
    bench.cycle(10)
    view = monitor.catch_up()
    assert (view.teams, view.score, view.play_mode) == (["A", "B"], [2, 1], PlayMode.PLAY_ON)
    assert view.game_time == pytest.approx(100.24, abs=0.021) and not view.is_full
    assert view.ball == pytest.approx((2.15, 3, 0.042), abs=0.05)
    assert [foul[:3] for foul in view.fouls] == [("charging", Side.RIGHT, 9)]
    torso = view.robots[Side.RIGHT, 9]
    assert (*torso.position, torso.heading) == pytest.approx((4, -5, 0.385, 1.0), abs=0.01)
    assert heading_of(bench.simulation.pose(1).orientation) == pytest.approx(1.0, abs=0.01)
    assert (torso.body_type, set(view.robots)) == (4, {(Side.LEFT, 3), (Side.RIGHT, 9)})


def test_select_repos_kill_and_killsim(bench):
    _, (victim, _) = bench.join("A", 3), bench.join("A", 4)
    monitor = bench.monitor()
    monitor.send("(select)(select)(repos)")
    bench.cycle()
    assert abs(bench.simulation.pose(1).position[1]) == pytest.approx(10.5)
    monitor.send("(select (unum -1))(kill)(kill (unum 4) (team Left))")
    bench.cycle()
    bench.players.remove(victim)
    bench.cycle(2)
    assert victim.closed and list(monitor.catch_up().robots) == [(Side.LEFT, 3)]
    monitor.send("(killsim)")
    bench.cycle()
    assert bench.server.stopped


def test_a_stalled_monitor_holds_nobody_up_and_loses_nothing(bench):
    player, _ = bench.join()
    monitor, busy = bench.monitor(), bench.connect(bench.server.monitor_port)
    for _ in range(1200):  # Full frames, to fill the socket's buffers quickly.
        busy.send(b"(reqfullstate)")
        assert player in bench.cycle(2)
    bench.simulation.set_score(3, 0)
    bench.cycle(2)
    assert monitor.catch_up().score == [0, 0] and monitor.view.frames < 1200
    while monitor.catch_up().score != [3, 0]:
        bench.cycle(2)


def test_a_removal_that_is_reported_again_counts_once():
    view = View()
    for serial, time in enumerate((10.0, 10.04, 10.52, 25.0)):
        view.update(b"((time %g)(foul %d 6 2 9))(RDS 0 1)()" % (time, serial))
    assert view.fouls == [("charging", Side.RIGHT, 9, time) for time in (10.0, 25.0)]


def test_the_monitor_client_names_what_is_wrong(bench):
    monitor = Monitor(port=bench.server.agent_port, timeout=0.05)
    with monitor, pytest.raises(UserError, match="sent no frame"):
        monitor.read()
    bench.server.close()
    with pytest.raises(UserError, match="no server"):
        Monitor(port=bench.server.monitor_port)
