"""`nao view`: what it makes of servers and recordings, and what a real browser shows of it."""

import contextlib
import json
import math
import os
import re
import shutil
import socket
from pathlib import Path

import numpy as np
import pytest
from recordings import call, recorded_match
from running import (
    PATIENCE,
    children,
    embedded_server,
    free_port,
    is_running,
    nao,
    numbers_in,
    wait_until,
)

pytest.importorskip("viser", reason="the viewer needs the package viser")

from nao_bridge.monitor import Monitor, View
from nao_bringup.scene import columns, scene_of_simulation, solid_links
from nao_bringup.viewer.live import scene_of_view
from nao_bringup.viewer.recorded import opened_recording
from nao_bringup.viewer.source import Player
from nao_lab.direct import DirectPlayers
from nao_lab.servers import real_server
from nao_model.bodies import TORSO, make_body
from nao_model.errors import UserError
from nao_model.geometry import rotate
from nao_model.lineup import member
from nao_sim.frames import Frames
from nao_sim.referee.state import NOBODY
from nao_sim.simulation import Simulation

MARKUP = "<img/src=x><b>&lt;"
POSITION, ORIENTATION = ("x", "y", "z"), ("qw", "qx", "qy", "qz")
# Chromium may reach nothing but this machine, and needs to be told that it has no GPU.
BROWSER_OPTIONS = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--enable-unsafe-swiftshader",
)


@pytest.fixture
def match(tmp_path_factory):
    return recorded_match(tmp_path_factory)[0]


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        names = ("chromium", "chromium-browser", "google-chrome", driver.chromium.executable_path)
        if not (program := next(filter(None, map(shutil.which, names)), None)):
            pytest.skip("there is no chromium on PATH, and playwright has none")
        yield driver.chromium.launch(executable_path=program, args=BROWSER_OPTIONS)


@contextlib.contextmanager
def watching(browser, process):
    """The page of a starting viewer. It must ask for nothing else, and raise no error."""
    address = f"http://127.0.0.1:{web_port(process)}/"
    requests, errors = [], []
    with browser.new_context(viewport={"width": 800, "height": 450}) as context:
        context.on("request", lambda request: requests.append(request.url))
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.set_default_timeout(1000 * 60)
        page.goto(address + "?fixedDpr=0.25")  # Fewer pixels, since they are drawn by software.
        yield page
    assert [url for url in requests if not url.startswith((address, "blob:", "data:"))] == []
    assert errors == []


def web_port(process):
    return numbers_in(process.stderr, r"Watch at http://127\.0\.0\.1:(\d+)")[0]


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option, exact=True).click()


def seek(page, seconds):
    page.get_by_role("textbox").fill(str(seconds))


def listening_addresses(pid):
    own = {os.readlink(link) for link in Path(f"/proc/{pid}/fd").iterdir()}
    tables = (Path(f"/proc/net/{name}") for name in ("tcp", "tcp6"))
    rows = [line.split() for t in tables if t.exists() for line in t.read_text().splitlines()[1:]]
    return [(row[1].partition(":")[0], row[3]) for row in rows if f"socket:[{row[9]}]" in own]


def hinge_gaps(links):
    """How far each link's hinge is from where its parent has it, if both are drawn."""
    body, poses = make_body(links["body_type"][0]), {each["link"]: each for each in links}

    def point(link, local):
        position, orientation = (
            [float(poses[link][k]) for k in ks] for ks in (POSITION, ORIENTATION)
        )
        return np.add(position, rotate(tuple(orientation), tuple(local)))

    parts = [(index, body.links[index]) for index in poses if body.links[index].parent in poses]
    return [
        math.dist(point(index, part.anchor), point(part.parent, part.offset + part.anchor))
        for index, part in parts
    ]


def test_monitor_frames_give_the_limbs_of_the_simulation():
    simulation = Simulation(teams=("Blue", "Red"))
    players = DirectPlayers(simulation, [member("Blue", 2), member("Red", 7)])
    view, frames = View(with_links=True), Frames(simulation)
    for _ in range(40):
        players.step()
        view.update(frames.next_frame(NOBODY))
    seen, true = (
        np.sort(scene.links, order=["side", "link"])
        for scene in (scene_of_view(view), scene_of_simulation(simulation))
    )
    owners = "side", "number", "body_type", "link"
    assert columns(seen, *owners).tolist() == columns(true, *owners).tolist()
    assert columns(seen, *POSITION) == pytest.approx(columns(true, *POSITION), abs=0.006)
    alignment = np.sum(columns(seen, *ORIENTATION) * columns(true, *ORIENTATION), axis=1)
    assert abs(alignment) == pytest.approx(1, abs=0.005)


def test_the_real_servers_limbs_hang_together():
    if not (executable := os.environ.get("RCSSSERVER3D")):
        pytest.skip("set RCSSSERVER3D to the real server's executable")
    with (
        real_server(executable) as server,
        nao("player", "--port", server.agent_port, "--number", 7),
        Monitor(port=server.monitor_port, timeout=PATIENCE) as monitor,
    ):
        monitor.view.with_links = True
        wait_until(lambda: monitor.view.robots, monitor.read)
        for _ in range(25):
            monitor.read()
        links = scene_of_view(monitor.view).links
    assert sorted(links["link"]) == solid_links(4)
    assert max(hinge_gaps(links)) < 0.02


@pytest.mark.parametrize("team", ["Blue", "Red"])
def test_beliefs_lie_on_the_truth_for_either_side_even_in_a_cut_file(match, tmp_path, team):
    (cut := tmp_path / "cut.mcap").write_bytes(match.read_bytes()[:-200_000])
    with opened_recording(str(cut)) as source:
        scene, beliefs, _ = source.moment(1.9, Player(team, 1))
    (torso,) = scene.links[(scene.links["link"] == TORSO) & (scene.links["side"] == beliefs.side)]
    assert scene.teams[beliefs.side] == team
    assert math.dist(beliefs.position, (torso["x"], torso["y"])) < 0.2
    assert math.cos(beliefs.heading - 2 * math.atan2(torso["qz"], torso["qw"])) > 0.95
    assert beliefs.reason == "line up"


def test_bad_input_gets_one_message(match, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        for words in (("view", match), ("match", "--view")):
            with pytest.raises(UserError, match=r"cannot listen on .* already in use"):
                call(*words, "--web-port", holder.getsockname()[1])
    with pytest.raises(UserError, match="no server's monitor port"):
        call("view", "--port", free_port())
    with pytest.raises(UserError, match="No such file"):
        call("view", tmp_path / "none.mcap")


def test_a_match_serves_on_loopback_and_leaves_its_server_alone_until_a_browser_comes():
    options = ("--players", 1, "--seconds", 0.2, "--json", "--view", "--web-port", 0)
    with nao("match", *options) as process:
        web_port(process)
        viewer = children(process.pid)[0]
        assert listening_addresses(viewer) == [("0100007F", "0A")]  # and no other TCP socket
        output, errors = process.communicate(timeout=PATIENCE)
    assert (json.loads(output)["seconds"], "viser" in errors) == (0.2, False)
    assert not is_running(viewer)


def test_a_browser_pauses_and_seeks_in_a_recording(browser, match):
    with nao("view", match, "--web-port", 0) as process, watching(browser, process) as page:
        page.get_by_text("Blue 0 - 0 Red").wait_for()
        page.get_by_role("button", name="Pause").click()
        page.get_by_role("button", name="Play").wait_for()
        choose(page, "Beliefs of", "Red 1")
        seek(page, 1.5)
        page.get_by_text("0:00 before kick off").wait_for()
        page.get_by_text("Reason: line up").wait_for()
        assert re.search(r"\(14\.\d+, .* cm off", page.get_by_text("Pose:").inner_text())
        page.get_by_role("button", name="Play").click()
        page.get_by_text("0:02 game over").wait_for()


def test_a_browser_shows_a_live_players_beliefs_and_its_team_as_text(browser):
    with (
        embedded_server() as (agent_port, monitor_port),
        nao("player", "--port", agent_port, "--name", MARKUP, "--number", 1),
        nao("view", "--port", monitor_port, "--web-port", 0) as process,
        watching(browser, process) as page,
    ):
        page.get_by_text(f"{MARKUP} 0 - 0").wait_for()
        assert page.locator("#score img, #score b").count() == 0
        choose(page, "Beliefs of", f"{MARKUP} 1")
        page.get_by_text("Reason: line up").wait_for()
        seek(page, 0)
        page.get_by_text("No beliefs have come").wait_for()
        page.get_by_role("button", name="Back to live").click()
        page.get_by_text("Reason: line up").wait_for()
