"""Our whole team on the real server."""

import os

import pytest
from running import PATIENCE, nao, wait_until

from nao_bridge.monitor import Monitor
from nao_lab.servers import HOST, real_server
from nao_model.game import Side

EXECUTABLE = os.environ.get("RCSSSERVER3D", "")


@pytest.mark.skipif(not EXECUTABLE, reason="set RCSSSERVER3D to the real server's executable")
def test_eleven_players_join_at_once_and_score():
    with (
        real_server(EXECUTABLE) as server,
        Monitor(HOST, server.monitor_port, PATIENCE) as monitor,
        nao("team", "--port", server.agent_port),
    ):
        wait_until(lambda: len(monitor.view.robots) == 11, monitor.read, PATIENCE)
        for _ in range(100):
            monitor.read()
        monitor.kick_off(Side.LEFT)
        while not any(monitor.read().score):
            assert monitor.view.game_time < 120
        assert monitor.view.score == [1, 0]
