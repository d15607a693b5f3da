"""The `nao` command: bad input, and the commands that work on a server."""

import contextlib
import math
import os
import signal
import socket
import subprocess
import sys
import threading

import pytest
from running import PATIENCE, ROOT, embedded_server, free_port, nao, wait_until

from nao_bridge.connection import Connection
from nao_bridge.framing import frame
from nao_bridge.monitor import Monitor
from nao_bridge.wire import Action
from nao_bringup.cli import build_parser, main
from nao_bringup.launching.description import command_line, misspellings
from nao_bringup.options import NODE_NAMES
from nao_bringup.processes.player import NODES
from nao_lab import servers
from nao_lab.player import NODE_PARAMETERS
from nao_model.errors import UserError
from nao_model.game import PlayMode, Side
from nao_model.lineup import member
from nao_sim.server import Server, ServerOptions

HOST = "127.0.0.1"


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command in this process. Returns its status or message, and all that it printed."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*words):
        with pytest.raises(SystemExit) as stopped:
            main([str(word) for word in words])
        return stopped.value.code, "".join(capsys.readouterr())

    return run


def refusal(run, *words):
    code, printed = run(*words)
    message = code if isinstance(code, str) else printed.strip()
    assert code != 0
    assert "\n" not in message
    return message


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("player --number 12", "--number: must be a whole number from 1 to 11, not '12'"),
        ("player --number 2 --type 5", "--type: must be a whole number from 0 to 4"),
        ("player", "--number N"),
        ("team --name (x)", "the team name '(x)' cannot be sent"),
        ("team --port 70000", "--port"),
        ("team --params nowhere.yaml", "cannot read nowhere.yaml: No such file"),
        ("team --set bridge.dedline=1", "bridge.dedline is not a parameter (did you mean deadline"),
        ("team --set bridge.deadline=-1", "bridge.deadline must be from 0.001 to 1e+06 s"),
        ("team --set bridge.deadline=nan", "bridge.deadline must be a number"),
        ("team --set brigde.deadline=1", "brigde matches no node"),
        ("team --set deadline", "NODE.PARAM=VALUE"),
        ("team --without brain", "must be one of bridge, localization"),
        ("team --players 3 --separate 7/walk", "7/walk matches no player"),
        ("match --without green/walk", "green/walk matches no player"),
        ("team --replace walk", "must be NODE=COMMAND"),
        ("team --replace walk=nowhere.py", "cannot start 'nowhere.py': no such file"),
        ("team --replace walk=true --without walk", "leaves nothing to replace"),
        ("team --replace localization=truth", "needs the server of `nao match`"),
        ("team --debug walk", "name one node, as in --debug nao/player1/walk"),
        ("team --debug 2/walk --replace walk=true", "true is not Python"),
        ("match --direct --replace walk=true", "--direct has no ports"),
        ("bench walk --replace bridge=true", "a benchmark can replace"),
        ("match --players 0", "--players"),
        ("match --seconds nan", "--seconds"),
        ("match --direct --set walk.wings=2", "walk.wings is not a parameter"),
        ("node walk --ros-args -p wings:=2", "walk.wings is not a parameter"),
        ("trainer mode Tea", "'Tea' is not a play mode"),
    ],
)
def test_bad_input_is_refused_in_one_line(run, words, cause):
    assert cause in refusal(run, *words.split())


@pytest.mark.parametrize(
    ("module", "remedy"),
    [
        ("cma", "'.[learn]'"),
        ("torch", "'.[rl]'"),
        ("ray.util", "'.[ray]'"),
        ("trimesh", "'.[view]'"),
        ("rclpy", "nao doctor"),
    ],
)
def test_a_missing_module_is_named_with_its_own_remedy(run, monkeypatch, module, remedy):
    def fail(name):
        raise ModuleNotFoundError(name=module)

    monkeypatch.setattr("pkgutil.resolve_name", fail)
    message = refusal(run, "match")
    assert module in message
    assert remedy in message


def test_a_syntax_error_in_the_users_node_is_refused_at_once(run, tmp_path):
    (file := tmp_path / "mine.py").write_text("import rclpy\nclass Mine\n")
    assert "mine.py, line 2: SyntaxError" in refusal(run, "match", "--replace", f"walk={file}")


def test_a_wrong_ros_domain_is_refused(run, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", "many")
    assert "ROS_DOMAIN_ID must be" in refusal(run, "match")


@pytest.mark.parametrize("words", ["match", "sim --agent-port 0"])
def test_a_busy_port_is_named(run, words):
    with socket.create_server((HOST, 0)) as busy:
        port = busy.getsockname()[1]
        assert str(port) in refusal(run, *words.split(), "--server-port", port)


def test_a_team_without_a_server_ends_with_one_message():
    port = free_port()
    with nao("team", "--port", port, "--players", 2, "--set", "bridge.patience=0.3") as process:
        errors = process.communicate(timeout=PATIENCE)[1]
    (message,) = [line for line in errors.splitlines() if not line.startswith("Compiling")]
    assert process.returncode == 1
    assert f"no server at {HOST}:{port}" in message


@contextlib.contextmanager
def server_thread(**options):
    done = threading.Event()
    with Server(ServerOptions(**{"agent_port": 0, "monitor_port": 0, **options})) as server:
        thread = threading.Thread(target=lambda: [server.step() for _ in iter(done.is_set, True)])
        thread.start()
        try:
            yield server
        finally:
            done.set()
            thread.join()


def play(connection, patience=60, joins=math.inf):
    while connection.joins < joins:
        if list(connection.percepts(patience)):
            connection.send(Action.new())


def connect(port, number=7, body_type=0):
    return contextlib.closing(Connection((HOST, port), member("Blue", number, 0, body_type)))


def test_a_silent_server_is_named():
    with (
        socket.create_server((HOST, 0)) as silent,
        connect(silent.getsockname()[1]) as connection,
        pytest.raises(UserError, match=r"is silent; gave up after 0\.3 s"),
    ):
        play(connection, patience=0.3)


def test_the_next_player_connects_only_when_the_last_has_sent_init():
    with socket.create_server((HOST, 0)) as server:
        server.setblocking(False)
        port = server.getsockname()[1]
        with connect(port, 1) as first, connect(port, 2) as second:
            for connection in (first, second):
                list(connection.percepts(60))
            with server.accept()[0] as line:
                with pytest.raises(BlockingIOError):
                    server.accept()
                line.sendall(frame(b"(time (now 1.00))"))
                for connection in (first, second):
                    list(connection.percepts(60))
                server.accept()[0].close()


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(b"HTTP/1.1 400", "not a soccer server"), (frame(b"(RDS 0 1)") * 60, "monitor port")],
)
def test_another_kind_of_server_is_named(reply, cause):
    with socket.create_server((HOST, 0)) as other, connect(other.getsockname()[1]) as connection:
        assert not list(connection.percepts(60))
        with other.accept()[0] as peer, pytest.raises(UserError, match=cause):
            for _ in range(3):
                peer.sendall(reply)
                list(connection.percepts(60))


def test_a_player_rejoins_a_restarted_server_and_then_gives_up_on_a_dead_one():
    port = free_port()
    with connect(port) as connection:
        for joins in (1, 2):
            with server_thread(agent_port=port):
                play(connection, joins=joins)
        with pytest.raises(UserError, match=f"lost the server at {HOST}:{port}"):
            play(connection, patience=0.5)


@pytest.mark.parametrize(("number", "body_type"), [(7, 1), (8, 0)], ids=["taken", "eighth type 0"])
def test_a_refused_player_is_told(number, body_type):
    with server_thread(real_time=False, sync=True, teams=("Blue",)) as server:
        for taken in range(1, 8):
            server.simulation.join(0, Side.LEFT, taken)
        with (
            connect(server.agent_port, number, body_type) as connection,
            pytest.raises(UserError, match=f"refused player {number} of Blue"),
        ):
            play(connection)


@contextlib.contextmanager
def real_server():
    if "RCSSSERVER3D" not in os.environ:
        pytest.skip("set RCSSSERVER3D to the executable of rcssserver3d")
    with servers.real_server(os.environ["RCSSSERVER3D"]) as running:
        yield running.agent_port, running.monitor_port


@pytest.mark.parametrize("server", [embedded_server, real_server])
def test_a_player_joins_a_server_and_the_trainer_commands_it(run, server):
    with server() as (agents, port), nao("player", "--port", agents, "--number", 9) as player:
        wait_until(lambda: run("trainer", "--port", port, "move", "left", 9, -3, 1)[0] == 0)
        assert "right team has no player 9" in refusal(
            run, "trainer", "move", "right", 9, 0, 0, "--port", port
        )
        with Monitor(port=port) as monitor:
            view = monitor.read()
            assert view.teams[Side.LEFT] == "Nao"
            run("trainer", "--port", port, "kickoff")
            wait_until(lambda: view.play_mode != PlayMode.BEFORE_KICK_OFF, monitor.read)
            run("trainer", "--port", port, "mode", "play_on")
            run("trainer", "--port", port, "ball", 9, -8)
            wait_until(lambda: math.dist(view.ball[:2], (9, -8)) < 0.1, monitor.read)
            assert view.play_mode == PlayMode.PLAY_ON
        player.terminate()
        assert player.wait(PATIENCE) == 0


def test_a_player_plays_on_when_the_server_is_restarted():
    port = free_port()
    with nao("player", "--port", port, "--number", 1):
        for _ in range(2):
            with server_thread(agent_port=port, sync=True, real_time=False) as server:
                world = server.simulation
                # Only behavior beams a goalie into its goal, so the whole chain is working.
                wait_until(lambda w=world: w.world.physics.robots[0].links[0].position[0] < -12)


def test_help_imports_neither_ros_nor_numba():
    code = "import sys, nao_bringup.cli as c; c.build_parser(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"rclpy", "numba", "numpy"} & set(modules)


def test_every_list_of_the_nodes_agrees():
    assert {name: node.PARAMETERS for name, node in NODES.items()} == NODE_PARAMETERS
    assert set(NODES) == set(NODE_NAMES) == {p.name for p in ROOT.glob("scripts/*")} - {"nao"}


def test_launch_arguments_become_options():
    values = {"players": "3", "fast": "True", "set": "walk.a=1 'kick.b=[1, 2]'", "params": ""}
    arguments = build_parser().parse_args(command_line("match", values)[3:])
    assert (arguments.players, arguments.fast, arguments.direct) == (3, True, False)
    assert (arguments.set, arguments.params) == (["walk.a=1", "kick.b=[1, 2]"], [])


def test_a_misspelt_launch_argument_gets_a_warning():
    words = ["player:=3", "server-port:=3200", "fast:=true", "rviz:=true", "use_sim_time:=true"]
    assert list(misspellings("match", words)) == [
        "match.launch.py ignores player (did you mean players?)",
        "match.launch.py ignores server-port (did you mean server_port?)",
    ]


def test_the_reference_lists_every_parameter(run):
    code, printed = run("parameters")
    assert code == 0
    for kind in NODE_PARAMETERS.values():
        assert all(f"`{name.rpartition('.')[2]}`" in printed for name in kind.declared())
