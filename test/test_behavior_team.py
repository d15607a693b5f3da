"""Roles, formations and routes."""

import itertools
import math

import numpy as np
import pytest
from behavior_scene import Mind
from hypothesis import given
from hypothesis import strategies as st

from nao_behavior.assignment import Assignment, assign
from nao_behavior.decision import Reason, Role
from nao_model.game import PlayMode, Side
from nao_model.votes import LAST_VOTE, PLACES, read_vote, vote_for

ELEVEN = {1: (-14.2, 0)} | {n: (-12 + 2.1 * n, 7.0 * math.sin(n)) for n in range(2, 12)}


def assigned(costs):
    assignment, count = Assignment.new(), len(costs)
    assignment.costs[:count, :count] = costs
    assign(assignment, count)
    return tuple(assignment.place_of[:count])


def longest_first(costs, places):
    return sorted((row[place] for row, place in zip(costs, places, strict=True)), reverse=True)


def minds(team, **situation):
    return {number: Mind(number, team, **situation).think() for number in team}


def closest_pair(places):
    return min(itertools.starmap(math.dist, itertools.combinations(places, 2)), default=math.inf)


@pytest.mark.parametrize("count", range(1, 7))
def test_the_assignment_is_the_best_of_all(count):
    for seed in range(20):
        costs = np.random.default_rng(seed).random((count, count))
        every = list(itertools.permutations(range(count)))
        assert assigned(costs) == min(every, key=lambda places: longest_first(costs, places))
        tied = np.round(4 * costs)
        last_arrival = min(longest_first(tied, places)[0] for places in every)
        assert longest_first(tied, assigned(tied))[0] == last_arrival


@pytest.mark.parametrize("seed", range(10))
def test_the_assignment_holds_while_players_follow_it(seed):
    players, places = np.random.default_rng(seed).uniform(-10, 10, (2, 10, 2))
    seen = set()
    for _ in range(30):
        chosen = assigned(np.linalg.norm(players[:, None] - places[None], axis=2))
        seen.add(chosen)
        way = places[list(chosen)] - players
        players += way * 0.5 / np.maximum(np.linalg.norm(way, axis=1, keepdims=True), 0.5)
    assert len(seen) == 1


@pytest.mark.parametrize("size", range(1, 12))
def test_players_who_believe_the_same_share_out_the_roles(size):
    team = minds({n: ELEVEN[n] for n in range(1, size + 1)}, ball=(2, 1))
    roles = [mind.role for mind in team.values()]
    counts = [roles.count(role) for role in (Role.ON_BALL, Role.GOALIE, Role.SUPPORTER)]
    assert counts == [1, size > 1, size > 2]
    assert closest_pair(mind.aim for mind in team.values() if mind.role != Role.ON_BALL) > 1


def test_the_supporter_takes_over_from_a_fallen_dribbler():
    mind = Mind(3, {2: (-0.3, 0), 3: (-1.7, 0)}).think()
    assert mind.role == Role.SUPPORTER
    assert -2.5 < mind.aim[0] < -1
    mind.fallen.add(2)
    assert mind.think().role == Role.ON_BALL


def test_the_supporter_takes_over_from_a_teammate_who_does_nothing():
    mind = Mind(3, {2: (-0.3, 0), 3: (-1.7, 0)})
    assert (mind.think(10).role, mind.think(6).role) == (Role.SUPPORTER, Role.ON_BALL)


def test_a_penalty_keeper_stays_at_home():
    mind = Mind(1, {1: (-14.2, 0)}, (-9, 0), opponents={2: (-8, 0)})
    mind.behavior.parameters.goalie.plays_alone = False
    assert mind.think().reason == Reason.GUARD_GOAL


def test_noise_does_not_take_the_ball_from_the_player_on_it():
    mind, noise = Mind(2, {2: (-3, 1), 3: (-3.1, -1)}).think(), np.random.default_rng(0)
    for _ in range(50):
        mind.team[3] = tuple(noise.normal((-3, -1), 0.05))
        assert mind.think().role == Role.ON_BALL


def test_the_ball_goes_to_whoever_it_rolls_to():
    mind = Mind(3, {2: (-0.5, 0), 3: (6, 1)}, ball=(1, 0))
    mind.put_ball((1, 0), (6, 0))
    assert mind.think().role == Role.ON_BALL


@pytest.mark.parametrize(
    "ball", [(-14.9, 5.5), (-14, 0), (0, 9.9), (14.9, -5.5), (14, 0), (-8, -2)]
)
@pytest.mark.parametrize(
    "mode", [PlayMode.PLAY_ON, PlayMode.FREE_KICK_LEFT, PlayMode.FREE_KICK_RIGHT]
)
def test_places_are_on_the_field_and_leave_our_area_and_the_ball_free(ball, mode):
    for mind in minds(ELEVEN, ball=ball, mode=mode).values():
        if mind.role in (Role.SUPPORTER, Role.FORMATION):
            x, y = mind.aim
            assert -13 < x < 15 and abs(y) < 10
            assert math.dist(mind.aim, ball) > (2.2 if mode == PlayMode.FREE_KICK_RIGHT else 1)


def test_a_waiting_opponent_is_marked_by_one_player_on_the_goal_side():
    team = minds(ELEVEN, ball=(-6, -4), opponents={9: (-7, 2)})
    (marker,) = [mind for mind in team.values() if mind.reason == Reason.MARK]
    assert math.dist(marker.aim, (-7, 2)) < 1 and marker.aim[0] < -7.5


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("size", [1, 2, 11])
@pytest.mark.parametrize("we_scored", [False, True])
def test_beams_after_a_goal_are_legal(side, size, we_scored):
    scorer, places = side if we_scored else 1 - side, []
    for number in range(1, size + 1):
        team = {n: ELEVEN[n] for n in range(1, size + 1)}
        mind = Mind(number, team, mode=PlayMode.GOAL_LEFT + scorer, side=side)
        mind.game.game_time = 50
        beams = [(mind.beam.x, mind.beam.y) for _ in range(30) if mind.think().beam.active]
        assert len(beams) == 1
        places += beams
    assert all(x < -0.4 for x, _ in places) and closest_pair(places) > 1
    assert sum(math.hypot(*place) < 2.4 for place in places) == (not we_scored)


def test_players_who_have_not_heard_each_other_yet_beam_apart():
    first = [Mind(n, {n: (0, 0)}, mode=PlayMode.BEFORE_KICK_OFF).think().beam for n in ELEVEN]
    assert all(beam.active for beam in first)
    assert closest_pair((beam.x, beam.y) for beam in first) > 1


def test_the_way_leads_round_a_wall_of_players():
    wall = {n: (-6, 0.7 * n - 2.8) for n in range(2, 7)}
    mind = Mind(3, {2: (-0.3, 0), 3: (-9, 0.2)}, opponents=wall)
    track = mind.travel(14)
    assert min(math.dist(point, player) for point in track for player in wall.values()) > 0.5
    assert math.dist(track[-1], mind.aim) < 0.4
    assert (mind.walk.forward, mind.walk.left, mind.walk.turn) == (0, 0, 0)


def test_the_way_leads_round_the_goal():
    track = Mind(7, {7: (16.5, 0.2)}, ball=(12, 0)).travel(8)
    assert not any(14.8 < x < 15.8 and abs(y) < 1.3 for x, y in track)
    assert track[-1][0] < 14


def test_the_way_keeps_clear_of_their_free_kick():
    mind = Mind(7, {7: (4, 0.1)}, mode=PlayMode.FREE_KICK_RIGHT)
    track = mind.travel(12)
    assert min(math.hypot(*point) for point in track) > 2.3
    assert track[-1] == pytest.approx((-2.5, 0), abs=0.2)


@given(st.permutations(range(PLACES)))
def test_a_vote_names_its_assignment(places):
    heard, vote = np.zeros(PLACES, int), vote_for(np.array(places))
    read_vote(vote, heard)
    assert heard.tolist() == places and 1 <= vote <= LAST_VOTE


def test_a_player_with_a_wrong_belief_follows_the_vote():
    team = minds(ELEVEN, ball=(2, 1))
    confused = Mind(3, ELEVEN | {2: (-12, 0), 4: (-11, 1), 5: (-9, 0)}, ball=(2, 1))
    assert confused.think().aim != team[3].aim
    confused.votes = {number: mind.vote.code for number, mind in team.items()}
    assert confused.think().aim == team[3].aim


def test_noise_does_not_swap_two_players_who_are_equally_far_from_their_places():
    team = {2: (-0.3, 0), 3: (-5, 3), 4: (-5, -3)}
    mind, noise = Mind(3, team).think(), np.random.default_rng(0)
    first = mind.aim
    for _ in range(50):
        mind.team[4] = tuple(noise.normal(team[4], 0.1))
        assert mind.think().aim == first


@pytest.mark.parametrize("mode", [PlayMode.CORNER_KICK_LEFT, PlayMode.KICK_IN_RIGHT])
def test_a_restart_on_the_right_mirrors_one_on_the_left(mode):
    left = minds(ELEVEN, ball=(14, 6), mode=mode)
    right = minds({n: (x, -y) for n, (x, y) in ELEVEN.items()}, ball=(14, -6), mode=mode)
    for number, mind in left.items():
        assert right[number].aim == pytest.approx((mind.aim[0], -mind.aim[1]))
