"""What localization believes, for the topics that are only looked at."""

import math
from typing import Any

from nao_localization.ball_filter import report_ball
from nao_localization.core import Localization
from nao_localization.players import report_players
from nao_localization.pose_filter import report_pose
from nao_model.compiled import compiled
from nao_model.frames import ROOT
from nao_model.geometry import NO_ROTATION, Frame, chain, footprint, frame, invert, vector
from nao_model.records import Record
from nao_model.topics import Ball, Odometry, Players, Pose
from nao_ros.transforms import Transforms


class Beliefs(Record):
    pose: Pose
    ball: Ball
    players: Players


def beliefs_of(localization: Localization) -> Beliefs:
    """As they were published with the last image."""
    beliefs = Beliefs.new()
    _report(localization, beliefs)
    return beliefs


def position_spread(pose: Pose) -> float:
    return math.sqrt(abs(pose.covariance[0, 0] + pose.covariance[1, 1]))


def confidence(localization: Localization) -> dict[str, Any]:
    beliefs = beliefs_of(localization)
    return {
        "position spread (m)": round(position_spread(beliefs.pose), 4),
        "heading spread (rad)": round(math.sqrt(abs(beliefs.pose.covariance[2, 2])), 4),
        "particles": localization.pose.count,
        "in doubt": "true" if localization.pose.in_doubt else "false",
        "ball spread (m)": round(math.sqrt(beliefs.ball.variance), 4),
        "ball unseen (s)": round(localization.ball.unseen, 2),
    }


def map_transforms(localization: Localization) -> Transforms:
    """Call with an image, when the pose and the odometry are of the same moment."""
    beliefs = beliefs_of(localization)
    names = (("map", "odom"), ("odom", ROOT), (ROOT, "base_footprint"), ("map", "ball"))
    return dict(zip(names, _frames(beliefs, localization.odom), strict=True))


@compiled
def _report(localization: Localization, beliefs: Beliefs) -> None:
    report_pose(localization.pose, beliefs.pose)
    report_ball(localization.ball, beliefs.ball)
    report_players(localization.others, beliefs.players)


@compiled
def _frames(beliefs: Beliefs, odom: Odometry) -> tuple[Frame, Frame, Frame, Frame]:
    map_from_torso = frame(beliefs.pose.position, beliefs.pose.orientation)
    odom_from_torso = frame(odom.position, odom.orientation)
    torso_from_odom = invert(odom_from_torso)
    return (
        chain(map_from_torso, torso_from_odom),
        odom_from_torso,
        chain(torso_from_odom, footprint(odom_from_torso)),
        Frame(vector(beliefs.ball.position), NO_ROTATION),
    )
