"""The truth in a recording of `nao match`, in the server's frame: the left goal is at -x."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import PointStamped
from rclpy.serialization import deserialize_message, serialize_message
from sensor_msgs.msg import PointCloud2, PointField
from std_msgs.msg import Header

from nao_bringup.recording.events import Happening, Witness, read_values
from nao_bringup.recording.outlet import Outlet
from nao_bringup.recording.tap import Tap
from nao_bringup.scene import LINK, Scene, scene_of_simulation
from nao_model.game import PLAY_MODE_NAMES, PlayMode
from nao_ros.definitions import type_name
from nao_ros.messages import numbers, put, status
from nao_ros.stamps import as_message, make_stamp
from nao_sim.server import FRAME_CYCLES
from nao_sim.simulation import Simulation

GAME, BALL, LINKS = "/truth/game", "/truth/ball", "/truth/links"
TOPICS = {GAME: DiagnosticArray, BALL: PointStamped, LINKS: PointCloud2}
FRAME = "world"
GRAIN = 2.0**-13  # of a pose's numbers, about 0.1 mm. The bits below it would not compress.

_POSE = "x", "y", "z", "qw", "qx", "qy", "qz"
_FIELDS = [
    PointField(name=name, offset=offset, datatype=kind, count=1)
    for name, (_, offset, *_) in (LINK.fields or {}).items()
    for kind in [PointField.FLOAT32 if name in _POSE else PointField.UINT8]
]


class TruthTap:
    def __init__(self, outlet: Outlet, simulation: Simulation) -> None:
        self._tap, self._simulation = Tap(outlet, "the truth"), simulation
        self._notes = [
            self._tap.admit(Witness("", "", Happening.PUBLISHED, topic, type_name(kind)))
            for topic, kind in TOPICS.items()
        ]

    def note_cycle(self) -> None:
        """As often as a monitor gets a frame, and when the match is over."""
        simulation = self._simulation
        if (
            simulation.world.cycle % FRAME_CYCLES
            and simulation.game.play_mode != PlayMode.GAME_OVER
        ):
            return
        header = Header(stamp=as_message(make_stamp(simulation.time, False)), frame_id=FRAME)
        messages = _messages(scene_of_simulation(simulation), header)
        for note, message in zip(self._notes, messages, strict=True):
            note(serialize_message(message))
        self._tap.send(simulation.time)

    def close(self) -> None:
        self._tap.close()


def read_scene(latest: Mapping[str, bytes]) -> Scene:
    """From the latest message of each of `TOPICS`."""
    game = read_values(latest[GAME])
    return Scene(
        teams=(game["team_left"], game["team_right"]),
        score=(int(game["score_left"]), int(game["score_right"])),
        game_time=float(game["game_time"]),
        play_mode=PlayMode(PLAY_MODE_NAMES.index(game["mode"])),
        ball=np.array(numbers(deserialize_message(latest[BALL], PointStamped).point)),
        links=np.frombuffer(deserialize_message(latest[LINKS], PointCloud2).data, LINK),
    )


def _messages(scene: Scene, header: Header) -> tuple[Any, ...]:
    values = {"mode": PLAY_MODE_NAMES[scene.play_mode], "game_time": round(scene.game_time, 2)}
    for side, team, goals in zip(("left", "right"), scene.teams, scene.score, strict=True):
        values |= {f"team_{side}": team, f"score_{side}": goals}
    ball = PointStamped(header=header)
    assert scene.ball is not None
    put(ball.point, scene.ball)
    game = DiagnosticArray(header=header, status=[status("Game", values)])
    return game, ball, _cloud(scene.links, header)


def _cloud(links: np.ndarray, header: Header) -> PointCloud2:
    poses = links.view(np.float32).reshape(-1, LINK.itemsize // 4)[:, : len(_POSE)]
    poses[:] = np.round(poses / GRAIN) * GRAIN
    cloud = PointCloud2(header=header, height=1, width=len(links), fields=_FIELDS, is_dense=True)
    cloud.point_step, cloud.row_step = LINK.itemsize, links.nbytes
    cloud.data.frombytes(links.tobytes())
    return cloud
