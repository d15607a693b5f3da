"""`nao bench`, and the rig that goes through ROS."""

import json
import math
import multiprocessing
import os
import socket
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from running import PATIENCE, nao

from nao_bringup.benchmarks.ros_rig import Address, ros_rigs
from nao_bringup.benchmarks.run import run_bench
from nao_bringup.cli import build_parser
from nao_lab.benchmarks.marchers import Parade
from nao_lab.benchmarks.skills import knock_over
from nao_lab.practice import Practice
from nao_lab.servers import HOST, embedded_server, real_server
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.geometry import heading_of
from nao_model.lineup import member
from nao_model.orders import Task
from nao_model.topics import Skill
from nao_sim.server import ServerOptions
from nao_walk.state import WalkParameters

REAL = os.environ.get("RCSSSERVER3D")
SYNC = ServerOptions(sync=True, real_time=False, patience=120)
# A learned gait is chaotic, so that two walks part by decimetres. The declared one is not.
PLAIN_WALK = [
    Setting("/**/walk", name, WalkParameters.value(WalkParameters.defaults(), name))
    for name in WalkParameters.declared()
] + [Setting("/**/walk", "engine", "pendulum")]


def bench(*words):
    run_bench(build_parser().parse_args(["bench", *map(str, words)]))


def place(rig):
    (x, y, _), orientation = rig.torso()
    return x, y, heading_of(orientation)


def exercise(rig):
    """What the benchmarks rely on, with behavior running."""
    seen = {}
    rig.start(1, (0.0, 5.0, 0.0))
    knock_over(rig, 1.0)
    assert rig.skill() == Skill.GET_UP
    rig.start(2, (-3.0, 2.0, 1.0), ball=(0.0, 9.0, 0.042))
    assert rig.skill() == Skill.WALK
    seen["at the start"] = place(rig)
    rig.place_ball((0.0, 9.0, 0.042), (0.0, 4.0, 0.0))
    for _ in range(15):
        rig.order(Task.VELOCITY, 0.3, 0.0, 0.2)
        rig.run(10)
    seen["after a walk"], seen["a ball that is out"] = place(rig), rig.ball()
    return seen


def exercise_through_ros(address):
    with ros_rigs(address, {}) as open_rig, open_rig(0, PLAIN_WALK, ()) as rig:
        return exercise(rig)


def in_another_process(function, *arguments):
    """Other tests fork, which a process must not do once it has started ROS."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


@pytest.mark.parametrize("name", ["walk", "dribble", "kick", "getup", "localization", "goalie"])
def test_a_benchmark_repeats_its_figures_as_json_and_as_a_table(name, capsys):
    words = (name, "--trials", 1, "--type", 0, "--type", 4, "--seed", 3)
    bench(*words, "--json")
    result = json.loads(capsys.readouterr().out)
    assert result["trials"] == 2
    assert all(math.isfinite(result[key]) for key in ("mean", "stderr", "baseline"))
    bench(*words)
    assert capsys.readouterr().out.splitlines()[1].split()[1] == f"{result['mean']:.3g}"


def test_the_users_parameters_reach_the_player(capsys):
    bench("walk", "--trials", 1, "--type", 0, "--json", "--set=walk.learned.forward=0.2")
    assert 0.1 < json.loads(capsys.readouterr().out)["mean"] < 0.3


@pytest.mark.parametrize("real", [False, True], ids=["embedded", "real"])
def test_the_ros_rig_sees_what_practice_sees(real):
    if real and not REAL:
        pytest.skip("RCSSSERVER3D does not name the real server")
    expected = exercise(Practice(0, PLAIN_WALK))
    assert expected["a ball that is out"][1] > 10.5
    with real_server(REAL) if real else embedded_server(SYNC) as server:
        address = Address(HOST, server.agent_port, server.monitor_port)
        seen = in_another_process(exercise_through_ros, address)
    assert seen["at the start"] == pytest.approx(expected["at the start"], abs=0.01)
    for name in ("after a walk", "a ball that is out"):
        assert seen[name] == pytest.approx(expected[name], abs=0.05)


def test_the_command_kicks_through_ros():
    words = ["-m", "nao_bringup", "bench", "kick", "--ros", "--trials=1", "--type=0", "--json"]
    root = Path(__file__).parent.parent
    printed = subprocess.check_output([sys.executable, *words], cwd=root, timeout=300)
    assert json.loads(printed)["rows"]["time_to_contact"]["lowest"] < 6


@pytest.mark.parametrize(
    ("swap", "message"),
    [
        ("motion=true", "can replace localization, behavior, kick, walk; not motion"),
        ("blue/walk=true", "; not blue/walk"),
        ("walk=./absent", "cannot start './absent'"),
    ],
)
def test_a_wrong_replacement_is_refused(swap, message):
    with pytest.raises(UserError, match=message):
        bench("walk", "--replace", swap)


def test_a_node_that_the_benchmark_leaves_out_cannot_be_replaced():
    with nao("bench", "walk", "--replace", "behavior=true") as process:
        errors = process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 1 and "runs without behavior" in errors


def test_a_server_that_others_use_is_left_alone():
    with embedded_server(ServerOptions()) as server, Parade(server) as parade:
        parade.add(member("Others", 2))
        with pytest.raises(UserError, match="another team"):
            bench("walk", "--port", server.agent_port, "--server-port", server.monitor_port)


def test_a_server_that_is_not_there_is_refused():
    with socket.socket() as unused:
        unused.bind((HOST, 0))
        port = unused.getsockname()[1]
        with pytest.raises(UserError, match="no server's monitor port"):
            bench("walk", "--port", port, "--server-port", port)
        with pytest.raises(UserError, match="so drop --host"):
            bench("walk", "--server", "absent", "--port", port, "--server-port", port)
    with pytest.raises(UserError, match="cannot run the server"):
        bench("walk", "--server", "/absent/rcssserver3d")
