"""The spline, the choice among kicks, and the shipped kicks."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_kick.approach import standing_place
from nao_kick.choice import Choice, KickParameters, Kind, choose, time_available
from nao_kick.spline import hermite
from nao_lab.learning.kick_tasks import FARTHEST, shoot
from nao_lab.practice import Practice
from nao_model.bodies import BODY_TYPES, make_body
from nao_model.config import load_parameters, read_settings
from nao_model.joints import LEFT, RIGHT
from nao_model.orders import Task
from nao_model.steering import place_from
from nao_model.topics import OUR_TEAM, THEIR_TEAM, Ball, Players

BEHIND = (-1.0, 0.0, 0.0)
knots = st.lists(st.tuples(st.floats(0.02, 0.4), st.floats(-1, 1)), min_size=2, max_size=6)


@given(knots)
def test_the_spline_is_smooth_through_its_knots_and_rests_at_its_ends(pairs):
    spans, values = np.array(pairs).T.copy()
    times, tiny = np.cumsum(spans), 1e-8
    for time, value in zip(times, values, strict=True):
        before, at, after = (hermite(times, values, time + lag) for lag in (-tiny, 0.0, tiny))
        assert at == pytest.approx(value, abs=1e-9)
        assert (after - at) / tiny == pytest.approx((at - before) / tiny, abs=1e-2)
    assert hermite(times, values, times[-1] + 1) == pytest.approx(values[-1])


def chosen(robot, distance, time=math.inf, words=()):
    choice = Choice.new()
    parameters = load_parameters(KickParameters, "kick", 0, read_settings(words=words))
    choose(choice, parameters, make_body(0), robot, distance, time)
    return choice


def test_with_time_to_spare_the_kick_has_the_asked_length():
    assert chosen(BEHIND, 6.5).style.distance == pytest.approx(6.5)
    assert chosen(BEHIND, 25.0).style.distance > 12


def test_the_nearer_foot_kicks():
    assert chosen((-0.5, -0.1, 0.0), 6.5).side == LEFT
    assert chosen((-0.5, 0.1, 0.0), 6.5).side == RIGHT


@pytest.mark.parametrize("kind", [Kind.QUICK, Kind.DIAGONAL, Kind.SIDE])
def test_in_a_hurry_it_takes_the_kick_that_is_at_hand(kind):
    stance = chosen(BEHIND, 25.0, words=[f"kick.kind={kind.name.lower()}"]).style.stance
    robot = place_from(standing_place(stance, LEFT, 0.055), (-0.15, 0.0, 0.0))
    assert chosen(robot, 25.0).kind == Kind.FULL
    assert chosen(robot, 25.0, time=0.0).kind == kind


def test_a_kick_beyond_the_legs_reach_is_not_chosen():
    too_far = ["kick.long.foot.x=[0.25, 0.25, 0.25, 0.25]"]
    assert chosen(BEHIND, 25.0, words=too_far).kind != Kind.FULL


def test_a_kind_that_was_asked_for_is_not_swapped_for_another():
    words = ["kick.kind=side", "kick.side_kick.foot.x=[0.25, 0.25, 0.25, 0.25]"]
    assert chosen(BEHIND, 25.0, words=words).kind == Kind.SIDE


def test_only_opponents_on_their_feet_shorten_the_time():
    parameters, players = KickParameters.defaults(), Players.new()
    others = [(1.0, 0.5, OUR_TEAM), (1.0, 0.1, THEIR_TEAM), (2.7, 0.5, THEIR_TEAM)]
    for other, row in zip(players.others, others, strict=False):
        other.x, other.z, other.team = row
    players.count = len(others)
    assert time_available(parameters, Ball.new(), players) == pytest.approx(3.0)


def median_shot(body_type, distance, kind=Kind.FULL):
    practice = Practice(body_type, without=("behavior",))
    shots = [shoot(practice, np.random.default_rng(seed), distance, kind) for seed in range(15)]
    return np.median(np.abs([shot[:2] for shot in shots]), axis=0)


@pytest.mark.parametrize("body_type", range(BODY_TYPES))
@pytest.mark.parametrize(
    ("kind", "least"), [(Kind.FULL, 12), (Kind.QUICK, 3), (Kind.DIAGONAL, 3), (Kind.SIDE, 1.5)]
)
def test_every_kick_goes_far_and_straight(body_type, kind, least):
    along, across = median_shot(body_type, FARTHEST, kind)
    assert along > least and across < 0.2 * along


@pytest.mark.parametrize("body_type", range(BODY_TYPES))
@pytest.mark.parametrize("distance", [3.0, 6.0, 9.0])
def test_a_pass_has_the_asked_length(body_type, distance):
    assert median_shot(body_type, distance)[0] == pytest.approx(distance, abs=1.0)


@pytest.mark.parametrize("body_type", range(BODY_TYPES))
def test_some_kick_covers_every_length_from_three_metres_to_the_longest(body_type):
    parameters, choice = load_parameters(KickParameters, "kick", body_type), Choice.new()
    for distance in np.arange(3.0, parameters.long.distance, 0.1):
        choice.kind, parameters.kind = Kind.ANY, Kind.FULL
        choose(choice, parameters, make_body(body_type), BEHIND, distance, math.inf)
        assert choice.style.distance == pytest.approx(distance, abs=0.01 + 0.6 * (distance > 16.2))


def test_a_velocity_cancels_a_kick():
    practice, ball = Practice(0, without=("behavior",)), (0.0, 0.0, 0.042)
    practice.start(1, (-2.0, 0.0, 0.0), ball)
    practice.order(Task.KICK, 10.0, 0.0, 0.0)
    practice.run(20)
    practice.order(Task.VELOCITY, 0.0, 0.1, 0.0)
    practice.run(300)
    assert math.dist(practice.ball(), ball) < 0.01
