"""The launch files, under launch_pytest."""

import os
import runpy
import sys

import pytest
from running import DOMAIN, PATIENCE, ROOT, embedded_server, free_port, is_open, wait_until

from nao_bridge.monitor import Monitor
from nao_model.game import Side

launch_pytest = pytest.importorskip("launch_pytest", reason="launch_pytest comes only with ROS 2")

from launch import LaunchDescription  # noqa: E402
from launch.actions import SetEnvironmentVariable, SetLaunchConfiguration  # noqa: E402


def launched(file, **arguments):
    described = runpy.run_path(ROOT / f"launch/{file}.launch.py")["generate_launch_description"]()
    return LaunchDescription(
        [
            SetEnvironmentVariable("ROS_DOMAIN_ID", str(DOMAIN)),
            SetEnvironmentVariable("PYTHONPATH", os.pathsep.join([str(ROOT), *sys.path])),
            *(SetLaunchConfiguration(key, str(value)) for key, value in arguments.items()),
            described,
            launch_pytest.actions.ReadyToTest(),
        ]
    )


@pytest.fixture
def ports():
    with embedded_server() as both:
        yield both


@pytest.fixture
def spare_port():
    return free_port()


@launch_pytest.fixture
def team(ports):
    return launched("team", port=ports[0], name="FC-Nao", players=3)


@launch_pytest.fixture
def player(ports):
    return launched("player", port=ports[0], number=5, type=3, without="behavior kick")


@launch_pytest.fixture
def match(spare_port):
    return launched("match", players=1, server_port=spare_port)


@launch_pytest.fixture
def watched_player(ports, tmp_path):
    """In place of each tool, a script notes its arguments."""
    for program in ("rviz2", "rqt"):
        (tmp_path / program).write_text('#!/bin/sh\necho "$@" > "$0.part"; mv "$0.part" "$0.txt"\n')
        (tmp_path / program).chmod(0o755)
    path = SetEnvironmentVariable("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return LaunchDescription(
        [path, launched("player", port=ports[0], number=5, rviz=True, rqt=True)]
    )


def view_with(robots, port):
    wait_until(lambda: is_open(port), patience=PATIENCE)
    with Monitor(port=port, timeout=PATIENCE) as monitor:
        wait_until(lambda: len(monitor.view.robots) == robots, monitor.read, PATIENCE)
        return monitor.view


@pytest.mark.launch(fixture=team)
def test_the_team_launch_file_starts_a_team(ports):
    assert view_with(3, ports[1]).teams[Side.LEFT] == "FC-Nao"


@pytest.mark.launch(fixture=player)
def test_the_player_launch_file_starts_that_player(ports):
    assert view_with(1, ports[1]).robots[Side.LEFT, 5].body_type == 3


@pytest.mark.launch(fixture=match)
def test_the_match_launch_file_starts_both_sides(spare_port):
    assert set(view_with(2, spare_port).robots) == {(Side.LEFT, 1), (Side.RIGHT, 1)}


@pytest.mark.launch(fixture=watched_player)
def test_the_tools_open_on_the_player_which_plays_on_when_they_close(ports, tmp_path):
    for program, file in (("rviz2", "player.rviz"), ("rqt", "player.perspective")):
        wait_until((tmp_path / f"{program}.txt").exists)
        words = (tmp_path / f"{program}.txt").read_text().split()
        assert {str(ROOT / "views" / file), "__ns:=/nao/player5"} <= set(words)
    assert (Side.LEFT, 5) in view_with(1, ports[1]).robots
