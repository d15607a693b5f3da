"""What is drawn, against the truth of the simulator."""

import math

import numpy as np
import pytest
from behavior_scene import Mind

from nao_behavior.decision import Reason
from nao_behavior.markers import draw_plan
from nao_kick.markers import draw_kick
from nao_lab.practice import Practice
from nao_localization.core import reset_pose
from nao_localization.markers import draw_beliefs, draw_self
from nao_localization.pose_filter import report_pose
from nao_localization.summary import Beliefs, confidence, map_transforms
from nao_model.bodies import FOOT, HEAD
from nao_model.field import BALL_RADIUS
from nao_model.geometry import chain, footprint, heading_of, tilt_of
from nao_model.orders import Task
from nao_model.records import copy_of
from nao_walk.markers import Trail
from nao_walk.state import Engine

BALL = (3.0, -1.0, BALL_RADIUS)


def points(marker):
    return np.array([(point.x, point.y, point.z) for point in marker.points])


def believed_by(player):
    return player.localization, Beliefs(
        player.topics.pose, player.topics.ball, player.topics.players
    )


def images(practice, cycles):
    for _ in range(cycles):
        practice.run(1)
        if practice.world.agents[0].percept.has_image:
            yield practice.player.topics


@pytest.fixture
def practice():
    practice = Practice(4, without=["behavior"])
    practice.start(0, (2.0, -2.0, 1.0), BALL)
    list(images(practice, 30))
    next(images(practice, 3))
    return practice


def test_the_frames_and_markers_of_localization_lie_where_things_are(practice):
    mind, torso = believed_by(practice.player), practice.torso()
    frames, beliefs = map_transforms(*mind), draw_beliefs(*mind)
    believed = chain(frames["map", "odom"], frames["odom", "base_link"])
    assert believed.position == pytest.approx(torso.position, abs=0.03)
    assert abs(np.dot(believed.orientation, torso.orientation)) == pytest.approx(1, abs=1e-4)
    below = chain(believed, frames["base_link", "base_footprint"])
    assert below.position == pytest.approx(footprint(torso).position, abs=0.03)
    assert tilt_of(below.orientation) == pytest.approx((0, 0), abs=0.02)
    assert heading_of(below.orientation) == pytest.approx(1.0, abs=0.1)
    assert frames["map", "ball"].position == pytest.approx(BALL, abs=0.05)
    assert points(beliefs["ball"][0])[0] == pytest.approx(BALL, abs=0.05)
    assert points(beliefs["pose_particles"][0])[0, :2] == pytest.approx((2, -2), abs=0.05)
    _, head = draw_self(*mind, practice.player.topics.joint_states)["body"]
    assert points(head)[0] == pytest.approx(practice.robot.links[HEAD].position, abs=0.03)


def test_confidence_falls_when_the_pose_is_reset(practice):
    assert confidence(*believed_by(practice.player))["position spread (m)"] < 0.05
    reset_pose(practice.player.localization, 9.0, 9.0, 0.0)
    report_pose(practice.player.localization.pose, practice.player.topics.pose)
    assert confidence(*believed_by(practice.player))["position spread (m)"] > 0.05


def test_an_unseen_player_is_drawn_with_its_cloud(practice):
    core = practice.player.localization
    track = core.others.tracks[13]  # their number 3
    track.known, track.position[:] = True, (-8.0, -9.0, 0.5)
    track.silence = 0.1
    list(images(practice, 30))
    drawing = draw_beliefs(*believed_by(practice.player))
    cloud, (head, _, number) = points(drawing["player_particles"][0]), drawing["players"]
    assert number.text == "3"
    assert cloud.std(axis=0)[:2].min() > 0.01
    assert cloud.mean(axis=0)[:2] == pytest.approx(points(head)[0, :2], abs=0.1)


def test_footsteps_are_drawn_where_the_feet_come_down(practice):
    trail, grounded = Trail(), ([], [])
    practice.player.walk.parameters.engine = Engine.PENDULUM
    practice.order(Task.GO_TO, -1.0, 3.0, 2.0)
    for _ in range(150):
        for topics in images(practice, 1):
            drawing = trail.draw(practice.player.walk, topics.pose)
        for side, foot in enumerate(FOOT):
            if practice.robot.soles[side].touches or practice.robot.soles[side + 2].touches:
                grounded[side].append(practice.robot.links[foot].position[:2].copy())
    assert len(drawing["next_footstep"]) == 1
    for marker, truth in zip(drawing["footsteps"], grounded, strict=True):
        centres = points(marker).reshape(-1, 8, 3).mean(axis=1)[:, :2]
        assert len(centres) == 8
        errors = [min(math.dist(centre, each) for each in truth) for centre in centres]
        assert np.median(errors) < 0.05


def test_the_kick_spline_leads_from_the_foot_to_the_ball(practice):
    kick = practice.player.kick
    assert draw_kick(kick, practice.player.topics.pose, practice.player.topics.odom) == {}
    practice.order(Task.KICK, 15.0, 0.0, 0.0)
    topics = next(topics for topics in images(practice, 600) if kick.swinging)
    drawing = draw_kick(kick, topics.pose, topics.odom)
    curve, [stance] = points(drawing["kick_spline"][0]), drawing["kick_stance"]
    kicking, standing = (
        practice.robot.links[FOOT[side]].position for side in (kick.swing.side, 1 - kick.swing.side)
    )
    assert math.dist(curve[0], kicking) < 0.08
    assert min(math.dist(point, BALL) for point in curve) < 0.25  # Toes and whip do the rest.
    assert math.dist(points(stance).mean(axis=0), standing) < 0.08


def test_the_path_goes_round_an_opponent():
    mind = Mind(7, {7: (-4, 0)}, ball=(0, 0), opponents={5: (-3.3, 0.05)}).think()
    assert mind.reason in (Reason.RUN_TO_BALL, Reason.GET_GOAL_SIDE)
    drawing = draw_plan(mind.behavior)
    path = points(drawing["path"][0])[:, :2]
    assert drawing["role"][0].text == f"7 on_ball\n{mind.reason.name.lower()}"
    assert (*path[0], *path[-1]) == pytest.approx((-4, 0, *mind.aim))
    assert np.abs(path[:, 1]).max() > 0.3


def test_a_shot_is_drawn_from_the_ball():
    mind = Mind(7, {7: (9.5, 0)}, ball=(10, 0)).think()
    [arrow] = draw_plan(mind.behavior)["aim"]
    assert points(arrow)[:, :2].ravel() == pytest.approx((10, 0, *mind.aim))


def test_drawing_changes_nothing():
    practice, trail = Practice(4), Trail()
    practice.start(0, (2.0, -2.0, 1.0), BALL)
    player = practice.player
    for topics in images(practice, 250):
        before = copy_of(player)
        draw_beliefs(*believed_by(player))
        draw_self(*believed_by(player), topics.joint_states)
        map_transforms(*believed_by(player))
        draw_plan(player.behavior)
        draw_kick(player.kick, topics.pose, topics.odom)
        trail.draw(player.walk, topics.pose)
        assert np.array([player]) == np.array([before])
    assert math.dist(practice.ball(), BALL) > 0.3  # So it has walked and kicked.
