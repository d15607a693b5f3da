"""The particles of what is out of sight."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_localization.ball_filter import (
    BallFilter,
    BallParameters,
    guess_kicks,
    miss_ball,
    put_ball,
    spread_of,
)
from nao_localization.cloud import PARTICLES, Cloud, coast, rule_out, walk_at_random
from nao_model.chance import Chance, seed_chance
from nao_model.geometry import NO_ROTATION, ZERO, Frame
from nao_model.topics import THEIR_TEAM, Players

CAMERA = Frame((0.0, 0.0, 0.5), NO_ROTATION)


def chance_of(seed):
    chance = Chance.new()
    seed_chance(chance, seed, 0)
    return chance


def wander(centre, seed, images=40):
    cloud, chance = Cloud.new(), chance_of(seed)
    for _ in range(images):
        coast(cloud, 0.06, 0.7)
        walk_at_random(cloud, 0.2, chance)
        rule_out(cloud, CAMERA, centre, 0.0, chance)
        assert cloud.particles["weight"].sum() == pytest.approx(1)
    return cloud


@given(st.integers(0, 1000))
def test_behind_the_back_the_cloud_spreads_but_its_mean_stays(seed):
    cloud = wander((-8.0, 0.0, 0.5), seed)
    assert math.hypot(cloud.average.x, cloud.average.y) < 1e-9
    assert 0.4 < math.sqrt(cloud.variance) < 1.6


@given(st.integers(0, 1000))
def test_at_the_border_of_the_view_the_cloud_moves_to_where_it_cannot_be_seen(seed):
    centre = (2.0, 2.0 * math.tan(math.radians(60)), 0.5)
    cloud = wander(centre, seed)
    assert math.atan2(centre[1] + cloud.average.y, centre[0] + cloud.average.x) > math.radians(62)
    assert len(set(cloud.particles["x"])) > PARTICLES / 2


@pytest.mark.parametrize(("gap", "height", "kicked"), [(0.2, 0.5, 1), (2, 0.5, 0), (0.2, 0.1, 0)])
def test_an_unseen_ball_may_have_been_kicked_only_by_one_who_stands_at_it(gap, height, kicked):
    ball, players, chance = BallFilter.new(), Players.new(), chance_of(1)
    put_ball(ball, (-8.0, 0.0, 0.04), ZERO, 0.0)
    ball.unseen, players.count = 1.0, 1
    players.others[0] = (-8 + gap, 0, height, 0, 0, 0.1, THEIR_TEAM, 2, 0)
    for _ in range(30):
        guess_kicks(ball, BallParameters.defaults(), players, 0.06, chance)
        miss_ball(ball, CAMERA, chance)
    assert spread_of(ball) > 0.5 if kicked else spread_of(ball) == 0
