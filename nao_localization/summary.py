"""What localization believes, for the topics that are only looked at."""

import math
from typing import Any, NamedTuple

from nao_localization.core import Localization
from nao_model.compiled import compiled
from nao_model.frames import ROOT
from nao_model.geometry import NO_ROTATION, Frame, chain, footprint, frame, invert, vector
from nao_model.topics import Ball, Odometry, Players, Pose
from nao_ros.transforms import Transforms


class Beliefs(NamedTuple):
    """As they were published. A node that derives from ours may not have them from our filters."""

    pose: Pose
    ball: Ball
    players: Players


def position_spread(pose: Pose) -> float:
    return math.sqrt(abs(pose.covariance[0, 0] + pose.covariance[1, 1]))


def confidence(localization: Localization, beliefs: Beliefs) -> dict[str, Any]:
    return {
        "position spread (m)": round(position_spread(beliefs.pose), 4),
        "heading spread (rad)": round(math.sqrt(abs(beliefs.pose.covariance[2, 2])), 4),
        "particles": localization.pose.count,
        "in doubt": "true" if localization.pose.in_doubt else "false",
        "ball spread (m)": round(math.sqrt(beliefs.ball.variance), 4),
        "ball unseen (s)": round(localization.ball.unseen, 2),
    }


def map_transforms(localization: Localization, beliefs: Beliefs) -> Transforms:
    """Call with an image, when the pose and the odometry are of the same moment."""
    names = (("map", "odom"), ("odom", ROOT), (ROOT, "base_footprint"), ("map", "ball"))
    return dict(zip(names, _frames(beliefs.pose, beliefs.ball, localization.odom), strict=True))


@compiled
def _frames(pose: Pose, ball: Ball, odom: Odometry) -> tuple[Frame, Frame, Frame, Frame]:
    map_from_torso = frame(pose.position, pose.orientation)
    odom_from_torso = frame(odom.position, odom.orientation)
    torso_from_odom = invert(odom_from_torso)
    return (
        chain(map_from_torso, torso_from_odom),
        odom_from_torso,
        chain(torso_from_odom, footprint(odom_from_torso)),
        Frame(vector(ball.position), NO_ROTATION),
    )
