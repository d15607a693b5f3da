"""What one player believes and why it acts, from its topics, in the server's frame."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray

from nao_bringup.recording.events import DECISION, read_values
from nao_bringup.scene import Scene
from nao_model.game import PlayMode, Side
from nao_model.records import Floats
from nao_model.topics import OUR_TEAM
from nao_ros.topics import BALL, GAME_STATE, PLAYERS, POSE

_CODECS = {topic.name: topic.new_codec() for topic in (GAME_STATE, POSE, BALL, PLAYERS)}
TOPICS = {name: codec.form.conversion.message for name, codec in _CODECS.items()}
TOPICS[DECISION] = DiagnosticArray


class Beliefs(NamedTuple):
    side: Side
    number: int
    game: Scene  # without anybody on the field
    position: Floats
    heading: float
    spread: float  # m, one sigma
    ball: Floats
    ball_spread: float
    teammates: Floats  # x and y, a row for each
    opponents: Floats
    role: str = ""
    reason: str = ""
    aim: Floats | None = None


def read_beliefs(team: str, latest: Mapping[str, bytes]) -> Beliefs | None:
    """From the latest message of each of `TOPICS`. A user's node may have sent anything."""
    try:
        for name, codec in _CODECS.items():
            codec.decode(latest[name])
        beliefs = _from_records(team, *(codec.record for codec in _CODECS.values()))
    except (KeyError, ValueError):
        return None
    if not math.isfinite(beliefs.position.sum() + beliefs.heading + beliefs.ball.sum()):
        return None
    return _with_decision(beliefs, read_values(latest[DECISION]) if DECISION in latest else {})


def _turn(side: int) -> float:
    """A player's `map` has its own goal at -x, so the right team's is turned round."""
    return -1.0 if side == Side.RIGHT else 1.0


def _from_records(team: str, game: Any, pose: Any, ball: Any, players: Any) -> Beliefs:
    side, turn = Side(game.side), _turn(game.side)
    others = np.asarray(players.others)[: players.count]
    places, is_ours = turn * np.column_stack((others["x"], others["y"])), others["team"] == OUR_TEAM
    w, x, y, z = pose.orientation
    teams = (team, "") if side == Side.LEFT else ("", team)
    score = int(game.score_left), int(game.score_right)
    return Beliefs(
        side,
        int(game.number),
        Scene(teams, score, float(game.game_time), PlayMode(game.play_mode)),
        position=turn * pose.position[:2],
        heading=math.atan2(turn * 2 * (w * z + x * y), turn * (1 - 2 * (y * y + z * z))),
        spread=math.sqrt(max(pose.covariance[0, 0], pose.covariance[1, 1])),
        ball=turn * ball.position[:2],
        ball_spread=math.sqrt(ball.variance),
        teammates=places[is_ours],
        opponents=places[~is_ours],
    )


def _with_decision(beliefs: Beliefs, decision: Mapping[str, str]) -> Beliefs:
    try:
        aim = _turn(beliefs.side) * np.array([float(decision["x"]), float(decision["y"])])
    except (KeyError, ValueError):
        aim = None
    role, reason = (decision.get(key, "").replace("_", " ") for key in ("role", "reason"))
    return beliefs._replace(role=role, reason=reason, aim=aim)
