"""The own pose, the ball and the other players with their particles, for rviz."""

import math
from typing import Any

import numpy as np

from nao_localization.cloud import Cloud
from nao_localization.core import Localization
from nao_localization.pose_filter import PoseFilter
from nao_localization.summary import Beliefs, position_spread
from nao_model.bodies import HEAD, Body
from nao_model.compiled import compiled
from nao_model.field import BALL_RADIUS
from nao_model.geometry import chain, frame, store, transform, vector
from nao_model.joints import JOINTS
from nao_model.kinematics import torso_from_link
from nao_model.records import Floats
from nao_model.steering import place_of
from nao_model.topics import OUR_TEAM, THEIR_TEAM, Ball, Joints, Players, Pose
from nao_ros.markers import (
    BLUE,
    CYAN,
    GREY,
    ORANGE,
    RED,
    WHITE,
    Drawing,
    Marker,
    Spot,
    beside,
    dots,
    label,
    lines,
    ring,
)

_HEAD_SIZE = 0.13  # m
_POINTER = 0.4  # m, the length of a line that shows a heading


def draw_beliefs(localization: Localization, beliefs: Beliefs) -> Drawing:
    tracks = [track for track in localization.others.tracks if track.known]
    others = [spot for track in tracks for spot in _scatter(track.cloud, track.position)]
    ball = _scatter(localization.ball.cloud, localization.ball.position)
    is_filtered = localization.cycles == 0  # Otherwise the filter was not shown this image.
    return {
        "pose": _spread(beliefs.pose),
        "pose_particles": _particles(localization.pose) if is_filtered else [],
        "ball": _ball(beliefs.ball),
        "ball_particles": dots(ball, 0.05, ORANGE),
        "players": _players(beliefs.players),
        "player_particles": dots(others, 0.04, GREY),
    }


def draw_self(localization: Localization, beliefs: Beliefs, joints: Joints) -> Drawing:
    """A player's share of the team's view: a stick figure, and where it thinks the ball is."""
    body = localization.odometer.body
    hinges, centres = np.zeros((2, JOINTS + 1, 3))
    _locate_links(body, joints, beliefs.pose, hinges, centres)
    links = range(1, body.joint_count + 1)
    bones = [(centres[body.links[link].parent], hinges[link], centres[link]) for link in links]
    return {
        "body": lines(bones, 0.04, BLUE) + dots([centres[HEAD]], _HEAD_SIZE, BLUE),
        "pose": _spread(beliefs.pose),
        "ball": dots([beliefs.ball.position], 2 * BALL_RADIUS, ORANGE),
    }


def _spread(pose: Pose) -> list[Marker]:
    return lines([ring(pose.position, position_spread(pose))], 0.01, CYAN)


def _particles(pose_filter: PoseFilter) -> list[Marker]:
    particles = pose_filter.particles[: pose_filter.count]
    places = [place_of(each.position, each.orientation) for each in particles]
    pointers = [(place[:2], beside(place, _POINTER)) for place in places]
    return dots((place[:2] for place in places), 0.06, CYAN) + lines(pointers, 0.015, CYAN)


def _ball(ball: Ball) -> list[Marker]:
    course = (ball.position, ball.position + ball.velocity)
    strokes = [course, ring(ball.position, math.sqrt(ball.variance))]
    return dots([ball.position], 2 * BALL_RADIUS, ORANGE) + lines(strokes, 0.01, ORANGE)


def _players(players: Players) -> list[Marker]:
    markers, others = [], players.others[: players.count]
    for team, colour in ((OUR_TEAM, BLUE), (THEIR_TEAM, RED)):
        heads, strokes = [], []
        for each in (each for each in others if each.team == team):
            x, y, spread = each.x, each.y, float(each.spread)
            heads += [(x, y, each.z)]
            strokes += [(heads[-1], (x, y), (x + each.vx, y + each.vy)), ring((x, y), spread)]
        markers += dots(heads, _HEAD_SIZE, colour) + lines(strokes, 0.02, colour)
    for each in others:
        markers += label(str(each.number), (each.x, each.y, each.z + 0.2), 0.2, WHITE)
    return markers


def _scatter(cloud: Cloud, centre: Floats) -> list[Spot]:
    offsets: Any = cloud.particles  # by column, since Python is slow to read each record
    spots = zip(centre[0] + offsets["x"], centre[1] + offsets["y"], strict=True)
    return list(spots) if cloud.scattered else []


@compiled
def _locate_links(body: Body, joints: Joints, pose: Pose, hinges: Floats, centres: Floats) -> None:
    map_from_torso = frame(pose.position, pose.orientation)
    for index in range(body.joint_count + 1):
        link = chain(map_from_torso, torso_from_link(body, joints.angles, index))
        store(hinges[index], transform(link, vector(body.links[index].anchor)))
        store(centres[index], link.position)
