"""The web server, and the loop that feeds it while a browser is open."""

import math
import os
import sys
import time
from typing import Any, NoReturn

import rich
import viser

from nao_bringup.viewer.panel import Panel
from nao_bringup.viewer.serving import HOST
from nao_bringup.viewer.source import Source
from nao_bringup.viewer.stage import Stage

USUAL_PORT = 8080
PERIOD = 0.04  # s between two pictures, as between two of the server's frames
IDLE_PERIOD = 0.25  # s


class _Server(viser.ViserServer):
    def request_share_url(self, *arguments: Any, **options: Any) -> None:
        """Any page in the user's browser could ask for this tunnel through viser's own site."""


def serve(source: Source, port: int | None, niceness: int = 0) -> NoReturn:
    server = _start_server(USUAL_PORT if port is None else port)
    stage, panel = Stage(server.scene), Panel(server.gui, source)
    print(f"Watch at http://{HOST}:{server.get_port()}", file=sys.stderr, flush=True)
    os.nice(niceness)
    last = time.monotonic()
    while True:
        while not server.get_clients():
            source.rest()
            time.sleep(IDLE_PERIOD)
            last = time.monotonic()
        now = time.monotonic()
        _show(server, source, stage, panel, now - last)
        last = now
        time.sleep(max(0.0, now + PERIOD - time.monotonic()))


def _start_server(port: int) -> viser.ViserServer:
    rich.reconfigure(quiet=True)  # viser prints its banners even when it is not verbose.
    server = _Server(HOST, port, label="nao view", verbose=False)
    server.gui.configure_theme(
        control_layout="collapsible", dark_mode=True, show_logo=False, show_share_button=False
    )
    server.initial_camera.position = (0.0, -30.0, 30.0)
    server.initial_camera.fov = math.radians(45)
    server.initial_camera.look_at = (0.0, 0.0, 0.0)
    return server


def _show(
    server: viser.ViserServer, source: Source, stage: Stage, panel: Panel, elapsed: float
) -> None:
    chosen = panel.chosen
    source.update(chosen)
    moment = source.moment(panel.advance(elapsed), chosen)
    with server.atomic():
        stage.show(moment.scene, moment.beliefs, panel.centre(moment))
        panel.show(moment)
