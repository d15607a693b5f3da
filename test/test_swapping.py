"""The user's nodes in place of ours: the examples, the tutorial, faults, a debugger, the truth."""

import json
import re
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from running import PATIENCE, ROOT, match_address, nao, result_of, wait_until

from nao_bridge.monitor import Monitor
from nao_bringup.options import NODE_NAMES, WITHOUT
from nao_model.game import PlayMode, Side

TUTORIAL = re.search(r"```sh\n(.*?)```", (ROOT / "docs/swapping.md").read_text(), re.DOTALL)[1]
SHORT_MATCH = ("match", "--players", 1, "--seconds", 3, "--fast", "--json")
FAULTY = """
import os, sys, time, rclpy
from geometry_msgs.msg import TwistStamped
from nav_msgs.msg import Odometry
rclpy.init()
node = rclpy.create_node("mine")
publisher, seen = node.create_publisher(TwistStamped, "walk_request", 10), []
def answer(ball):
    seen.append(ball)
    if len(seen) > 10:
        os._exit(2) if sys.argv[1] == "crash" else time.sleep(1000)
    publisher.publish(TwistStamped(header=ball.header))
node.create_subscription(Odometry, "ball", answer, 10)
rclpy.spin(node)
"""
WRONG_TYPE = """
import rclpy
from geometry_msgs.msg import Twist
rclpy.init()
node = rclpy.create_node("mine")
node.create_publisher(Twist, "walk_request", 10)
rclpy.spin(node)
"""


@given(
    st.sampled_from([None, "blue", "FC-Nao", "1860_x"]),
    st.none() | st.integers(1, 11),
    st.sampled_from(NODE_NAMES),
)
def test_a_node_is_named_by_team_and_number(team, number, name):
    text = "/".join(str(part) for part in (team, number, name) if part)
    assert WITHOUT.parse(text)[1:] == (name, team, number)


@pytest.mark.parametrize("name", ["behavior", "gait", "localizer"])
def test_an_example_is_short(name):
    assert len((ROOT / f"examples/{name}.py").read_text().splitlines()) < 60


@pytest.mark.parametrize("line", TUTORIAL.splitlines())
def test_the_tutorial_runs(line):
    result, _ = result_of(*shlex.split(line)[1:], "--json")
    assert result["mean"] > 0.05 if "bench" in line else result["seconds"] > 0


@pytest.mark.parametrize(
    "swap", ["behavior=examples/behavior.py", "localization=examples/localizer.py"]
)
def test_with_an_example_the_player_reaches_the_ball(swap):
    options = ("--players", 2, "--replace", f"blue/2/{swap}", "--without", "red/behavior")
    with (
        nao("match", *options) as match,
        Monitor(port=match_address(match)[0], timeout=PATIENCE) as monitor,
    ):
        wait_until(lambda: monitor.view.game_time > 0, monitor.read)
        monitor.set_play_mode(PlayMode.PLAY_ON)  # A stumble in a kick-off may be a double touch.
        monitor.place_robot(Side.LEFT, 2, (-1.5, 0.0, 0.4), 0.0)
        wait_until(lambda: monitor.view.ball[0] > 1.0, monitor.read)
        assert monitor.view.game_time < 15


@pytest.mark.parametrize("fault", ["crash", "hang"])
def test_a_faulty_node_freezes_nobody(tmp_path, fault):
    (tmp_path / "mine.py").write_text(FAULTY)
    swap = f"blue/behavior={tmp_path / 'mine.py'} {fault}"
    result, errors = result_of(
        "match",
        "--players",
        1,
        "--seconds",
        0.2,
        "--json",
        "--replace",
        swap,
        "--set",
        "bridge.deadline=0.3",
    )
    assert result["seconds"] == 0.2 and "missed walk_request from behavior" in errors
    assert ("/blue/player1/behavior crashed; restarting it" in errors) == (fault == "crash")


def test_a_node_that_never_comes_is_named():
    code = "import nao_bringup.processes.player as player; player.DISCOVERY_PATIENCE = 1; "
    code += "from nao_bringup import cli; cli.main()"
    with nao(*SHORT_MATCH, "--replace", "red/kick=sleep 100", program=("-c", code)) as match:
        errors = match.communicate(timeout=PATIENCE)[1]
    assert match.returncode != 0 and "did not find your kick in /red/player1" in errors
    assert "publish one of" in errors and "kick_targets" in errors


def test_a_wrong_message_type_is_named(tmp_path):
    (file := tmp_path / "mine.py").write_text(WRONG_TYPE)
    match = ("match", "--players", 1, "--seconds", 0.2, "--fast", "--json")
    _, errors = result_of(*match, "--replace", f"blue/behavior={file}")
    assert "walk_request as geometry_msgs/msg/Twist, but it must be" in errors


def test_the_match_waits_at_a_breakpoint_and_then_goes_on():
    with nao(*SHORT_MATCH, "--debug", "blue/kick") as match:
        stop = "tbreak nao_kick.core.plan_kick, pose.position[0] < -1"
        commands = f"import nao_kick.core\n{stop}\ncontinue\n"
        wait = "p 'at the breakpoint', bool(pose.position[2] > 0.2), __import__('time').sleep(2)\n"
        match.stdin.write(f"{commands}{wait}continue\n")
        match.stdin.flush()
        output, errors = match.stdout.read(), match.stderr.read()
    assert "('at the breakpoint', True, None)" in errors and "missed" not in errors
    assert json.loads(output)["seconds"] == 3


def test_the_truth_gives_one_match_through_ros_and_by_plain_calls():
    swap = ("--replace", "red/localization=truth")
    through_ros, direct, usual = (
        result_of(*SHORT_MATCH, *words)[0]["digest"]
        for words in (swap, (*swap, "--direct"), ("--direct",))
    )
    assert through_ros == direct != usual


def test_the_truth_reaches_a_localization_in_its_own_process():
    swap = ("--replace", "red/localization=truth")
    apart = ("--separate", "red/localization", "--set", "bridge.deadline=60")
    result, errors = result_of(*SHORT_MATCH, *swap, *apart)
    assert "missed" not in errors
    assert result["digest"] == result_of(*SHORT_MATCH, *swap, "--direct")[0]["digest"]


def test_with_every_node_of_a_team_in_its_own_process_all_are_found():
    apart = [word for name in NODE_NAMES for word in ("--separate", f"blue/{name}")]
    match = ("match", "--players", 3, "--seconds", 0.4, "--fast", "--json")
    result, errors = result_of(*match, *apart, "--set", "bridge.deadline=60")
    assert "missed" not in errors
    assert result["digest"] == result_of(*match, "--direct")[0]["digest"]
