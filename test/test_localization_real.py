"""A whole player on the real server, carried about by the trainer."""

import math
import os

import numpy as np
import pytest

from nao_bridge.connection import Connection
from nao_bridge.monitor import Monitor
from nao_bridge.wire import Action
from nao_lab.player import new_player, step_player
from nao_lab.servers import HOST, real_server
from nao_model.game import PlayMode, Side
from nao_model.lineup import member

NUMBER = 7


def errors_after_carries(server, carries):
    who, action, random = member("Carried", NUMBER), Action.new(), np.random.default_rng(0)
    player = new_player(who, without=("behavior",))
    step_player(player, Connection((HOST, 0), who).percept, action)  # Compile before joining.
    connection = Connection((HOST, server.agent_port), who)

    def play(cycles):
        while cycles > 0:
            for percept in connection.percepts(patience=20):
                step_player(player, percept, action)
                connection.send(action)
                cycles -= 1

    play(10)
    with Monitor(HOST, server.monitor_port) as monitor:
        monitor.set_play_mode(PlayMode.PLAY_ON)
        for _ in range(25):
            play(10)
            monitor.catch_up()  # The server drops the frames of a monitor that lags.
        for _ in range(carries):
            x, y, heading = random.uniform(-1, 1, 3) * (14.5, 10, math.pi)
            monitor.send("(time 0)")
            monitor.place_robot(Side.LEFT, NUMBER, (x, y, 0.4), heading)
            play(46)
            monitor.request_full_frame()  # Other frames leave out the last 5 mm.
            play(4)
            truth = monitor.catch_up().robots[Side.LEFT, NUMBER].position
            yield math.dist(truth[:2], player.topics.pose.position[:2])
    connection.close()


def test_a_second_after_being_carried_the_pose_is_right_to_millimetres():
    if "RCSSSERVER3D" not in os.environ:
        pytest.skip("set RCSSSERVER3D to the real server's executable")
    with real_server(os.environ["RCSSSERVER3D"]) as server:
        errors = list(errors_after_carries(server, 60))
    print(f"median {np.median(errors):.4f} m, worst {max(errors):.4f} m")
    assert np.median(errors) < 0.003
    assert max(errors) < 0.1
