"""The benchmarks that run a server in a process of its own."""

import contextlib
import math
import sys
from types import SimpleNamespace

import pytest
from running import is_running, result_of, wait_until

from nao_lab.benchmarks.agent import WALK, record, replay
from nao_lab.benchmarks.endurance import bench_endurance
from nao_lab.benchmarks.puppet import Puppet, agent_line
from nao_lab.benchmarks.sim import bench_sim
from nao_lab.other_teams import start_team
from nao_lab.servers import embedded_server
from nao_model.errors import UserError
from nao_sim.server import ServerOptions

# Like some teams' agents, it sends its `(syn)` apart. It topples 2 s after it starts.
TOPPLER = """
import itertools, socket, sys
server = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
percepts = server.makefile("rb")
def send(text):
    server.sendall(len(text).to_bytes(4) + text)
send(b"(scene rsg/agent/nao/nao.rsg)")
for cycle in itertools.count():
    percepts.read(int.from_bytes(percepts.read(4)))
    send({0: b"(init (unum 3)(teamname A))", 100: b"(lle5 1)(rle5 1)"}.get(cycle, b""))
    send(b"(syn)")
"""


def test_the_benchmark_keeps_its_robots_marching():
    result = bench_sim(trials=1, players=2)
    assert (result["robots"], result["upright"], result["baseline"]) == (4, 4, None)
    assert result["mean"] > 0


def test_the_endurance_match_is_rough_and_ends():
    result = bench_endurance(seconds=64, players=3)
    assert result["game_seconds"] == 64
    assert min(result[count] for count in ("falls", "balls_played", "fouls")) > 0


def test_a_walk_is_timed_from_when_the_agent_has_set_off():
    track = [(0.04 * k, -12 + 0.7 * max(0.04 * k - 5, 0), 0.0) for k in range(205)]
    stage = SimpleNamespace(start=1.0, track=track, game_time=track[-1][0])
    assert WALK.is_over(stage) and WALK.measure(stage) == pytest.approx(0.7)


def test_a_recorded_agent_does_the_same_again():
    topple = WALK._replace(
        is_over=lambda stage: stage.game_time > stage.start + 4,
        measure=lambda stage: math.dist(stage.track[-1][1:], (-12, 0)),
    )
    options = ServerOptions(sync=True, real_time=False, patience=math.inf)
    with embedded_server(options) as server, contextlib.closing(Puppet(server)) as puppet:
        live, messages = record([sys.executable, "-c", TOPPLER, "{agent_port}"], topple, puppet)
        again = replay(messages, topple, puppet)
    assert live.result > 0.05 and again.result == pytest.approx(live.result, abs=0.005)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["true"], "must hold {agent_port}"),
        (["true", "{agent_port}", "{other}"], "ended before it connected"),
        (["./no_such_agent", "{agent_port}"], "cannot run"),
    ],
)
def test_a_bad_agent_command_is_named(command, cause):
    with pytest.raises(UserError, match=cause), agent_line(command, 0):
        pass


def test_an_agent_ends_with_its_start_script(tmp_path):
    agent = "import socket, sys, time; s = socket.create_connection(sys.argv[1:]); time.sleep(60)"
    script = '"$0" -c "$1" {host} {agent_port} & echo $! > "$2"; wait'
    with agent_line(["sh", "-c", script, sys.executable, agent, str(tmp_path / "pid")], 0):
        wait_until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
    wait_until(lambda: not is_running(int((tmp_path / "pid").read_text())), patience=10)


def test_a_start_script_that_cannot_run_is_named(tmp_path):
    (script := tmp_path / "start.sh").write_text("echo without a first line that names the shell")
    script.chmod(0o755)
    with pytest.raises(UserError, match=r"cannot run .*start\.sh: Exec format error"):
        start_team([str(script)])


def test_a_player_is_measured_beside_another_team():
    rival = (sys.executable, "-m", "nao_bringup", "team", "--name={team}", "--port={agent_port}")
    options = ("--players", 1, "--seconds", 1, "--json", "--", *rival, "--players={players}")
    result, _ = result_of("bench", "player", *options)
    assert result["mean"] > 0 and result["baseline"] > 0
    assert 10 < result["rows"]["memory"]["mean"] < 500
    assert result["rows"]["all_within_20_ms"]["trials"] > 200
