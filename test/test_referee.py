"""The flow of a match. Bodies and contacts are placed by hand; the physics never steps."""

import math

import pytest
from referee_scene import LEFT, RIGHT, Scene

from nao_model.errors import UserError
from nao_model.game import NO_SIDE, PlayMode
from nao_model.geometry import heading_of, wrap
from nao_sim.referee import restarts, trainer
from nao_sim.referee.passing import pass_ban_left, request_pass
from nao_sim.referee.state import NOBODY, new_referee, set_play_mode, team_name
from nao_sim.referee.teams import beam, claim_side, find_player, unregister

both_sides = pytest.mark.parametrize(("side", "sign"), [(LEFT, 1), (RIGHT, -1)])


def near(*values, within=1e-3):
    return pytest.approx(values, abs=within)


def three_players(side=LEFT, sign=1, **options):
    """Two of `side` and an opponent, all out of the way."""
    scene = Scene(**options)
    mates = scene.player(side, 2, -5 * sign, 7), scene.player(side, 3, -6 * sign, 7)
    return scene, *mates, scene.player(1 - side, 2, 5 * sign, 7)


def test_the_first_two_names_take_the_sides():
    referee = new_referee()
    names = (b"", b"x" * 65, b"One", b"Two", b"Three", b"One")
    sides = [claim_side(referee, name) for name in names]
    assert sides == [NO_SIDE, NO_SIDE, LEFT, RIGHT, NO_SIDE, LEFT]
    assert team_name(referee, RIGHT) == b"Two"


@pytest.mark.parametrize(("side", "number"), [(LEFT, 1), (LEFT, 12), (LEFT, -1), (NO_SIDE, 2)])
def test_a_refused_robot_is_dropped_on_the_centre_spot(side, number):
    scene = Scene()
    scene.join(LEFT, 1)
    slot = scene.join(side, number)
    assert scene.referee.players[slot].number == 0
    assert tuple(scene.torso(slot).position) == near(0, 0, 10)


def test_number_zero_takes_the_lowest_free_one_and_leaving_frees_it():
    scene = Scene()
    slots = [scene.join(LEFT, number) for number in (2, 0, 0)]
    assert [scene.referee.players[slot].number for slot in slots] == [2, 1, 3]
    unregister(scene.referee, slots[0])
    assert find_player(scene.referee, LEFT, 2) == NOBODY
    again = scene.join(LEFT, 0)
    assert find_player(scene.referee, LEFT, 2) == again


def test_type_limits_and_the_twelfth_player():
    scene = Scene()
    slots = [scene.join(LEFT, 0, body) for body in [0] * 8 + [1] * 3 + [2] * 2 + [3]]
    refused = [slot for slot in slots if scene.referee.players[slot].number == 0]
    assert refused == [7, 10, 13]


@both_sides
def test_robots_appear_in_a_row_facing_the_other_goal(side, sign):
    scene = Scene()
    first, second = scene.join(side, 5), scene.join(side, 1)
    assert (*scene.place(first), *scene.place(second)) == near(-14.2 * sign, 9.2, -14.2 * sign, 8)
    assert math.cos(heading_of(tuple(scene.torso(first).orientation))) == pytest.approx(sign)


@both_sides
def test_beam_is_noisy_in_team_coordinates_and_within_the_own_half(side, sign):
    scene = Scene(PlayMode.GOAL_LEFT)
    slot = scene.join(side, 1)
    beam(scene.referee, scene.physics, slot, -3.0, 4.0, 1.0)
    assert 0 < math.dist(scene.place(slot), (-3 * sign, 4 * sign)) < math.hypot(0.05, 0.05)
    heading = heading_of(tuple(scene.torso(slot).orientation))
    assert abs(wrap(heading - 1 - math.pi * side)) <= math.radians(10)
    beam(scene.referee, scene.physics, slot, 5.0, 50.0, 0.0)
    beam(scene.referee, scene.physics, slot, math.nan, 0.0, 0.0)
    set_play_mode(scene.referee, PlayMode.PLAY_ON.value)
    beam(scene.referee, scene.physics, slot, -1.0, 0.0, 0.0)
    assert scene.place(slot) == near(0, 10 * sign)


def test_two_halves_with_automatic_kick_offs():
    scene = Scene(PlayMode.BEFORE_KICK_OFF, half_time=4.0, kick_off_wait=1.0)
    scene.wait(5)
    assert scene.mode == PlayMode.BEFORE_KICK_OFF
    scene.join(LEFT, 1)
    seen = []
    for seconds in (1, 4, 1, 4, 1):
        scene.wait(seconds)
        seen.append((scene.mode, scene.referee.half, scene.referee.game_time))
    assert seen == [
        (PlayMode.KICK_OFF_LEFT, 1, 0),
        (PlayMode.BEFORE_KICK_OFF, 2, 4),
        (PlayMode.KICK_OFF_RIGHT, 2, 4),
        (PlayMode.GAME_OVER, 2, 8),
        (PlayMode.GAME_OVER, 2, 8),
    ]


@pytest.mark.parametrize("options", [{"half_time": 0.0}, {"kick_off_wait": math.nan}])
def test_impossible_times_are_refused(options):
    with pytest.raises(UserError, match="must"):
        new_referee(**options)


@both_sides
def test_before_kick_off_the_ball_and_the_robots_are_put_back(side, sign):
    scene = Scene(PlayMode.BEFORE_KICK_OFF)
    reaching, behind = scene.player(side, 1, -0.1 * sign, 3), scene.player(side, 2, -0.4 * sign, 0)
    scene.put_ball(3, 3)
    scene.wait(40)
    assert scene.mode == PlayMode.BEFORE_KICK_OFF
    assert (*scene.place(reaching), *scene.place(behind)) == near(-2.5 * sign, 3, -0.4 * sign, 0)
    assert scene.ball == near(0, 0)


@both_sides
def test_at_kick_off_only_the_kickers_may_use_the_circle(side, sign):
    scene = Scene(PlayMode.KICK_OFF_LEFT + side)
    inside, outside = scene.player(side, 2, sign, 0), scene.player(side, 3, sign, 5)
    opponent = scene.player(1 - side, 2, 1.5 * sign, 1)
    scene.step()
    assert scene.place(inside) == near(sign, 0)
    assert scene.place(outside) == near(-2.5 * sign, 5)
    assert scene.place(opponent) == near(2.5 * sign, 1)


@both_sides
@pytest.mark.parametrize(("x", "speed"), [(15.01, 0), (15.2, 15)])
def test_a_goal_pauses_play_and_the_others_kick_off(side, sign, x, speed):
    scene, *_ = three_players(side, sign)
    scene.put_ball(x * sign, 0.5, speed * sign)
    scene.step()
    assert (scene.mode, scene.referee.score[side]) == (PlayMode.GOAL_LEFT + side, 1)
    scene.wait(3)
    assert (scene.mode, scene.ball) == (PlayMode.KICK_OFF_RIGHT - side, near(0, 0))


@both_sides
@pytest.mark.parametrize(
    ("out", "restart", "spot"),
    [
        ((3.2, 10.05, 0, 0.042), PlayMode.KICK_IN_LEFT, (3, 9.958)),
        ((15.05, 2, 0, 0.042), PlayMode.GOAL_KICK_LEFT, (14, 0)),
        ((15.2, 0, 10, 0.9), PlayMode.GOAL_KICK_LEFT, (14, 0)),
        ((-15.05, -2, 0, 0.042), PlayMode.CORNER_KICK_LEFT, (-14.958, -5.483)),
    ],
)
def test_the_ball_goes_out(side, sign, out, restart, spot):
    scene, slot, *_ = three_players(side, sign)
    scene.put_ball(3 * sign, 10.04)
    scene.touch(slot)
    scene.put_ball(out[0] * sign, out[1], out[2] * sign, out[3])
    scene.step()
    assert scene.mode == restart + 1 - side
    scene.wait(0.98)
    assert scene.ball == near(out[0] * sign, out[1])
    scene.step()
    assert scene.ball == near(spot[0] * sign, spot[1])


@both_sides
def test_a_free_kick_clears_opponents_always_and_kickers_once(side, sign):
    scene, kicker, _, opponent = three_players(side, sign)
    scene.move(kicker, -0.3 * sign, 0)
    scene.move(opponent, 0, 1.5)
    scene.restart(PlayMode.FREE_KICK_LEFT + side, 0, 0)
    assert (*scene.place(kicker), *scene.place(opponent)) == near(-0.5 * sign, 0, 2.5 * sign, 1.5)
    scene.move(kicker, -0.2 * sign, 0)
    scene.move(opponent, 0, -1)
    scene.step()
    assert (*scene.place(kicker), *scene.place(opponent)) == near(-0.2 * sign, 0, 2.5 * sign, -1)


def test_near_their_goal_line_opponents_are_cleared_sideways():
    scene, _, _, opponent = three_players()
    scene.move(opponent, 14, 5)
    scene.restart(PlayMode.CORNER_KICK_LEFT, 14.958, 5.483)
    assert scene.place(opponent) == near(14, 2.983)


def test_a_free_kick_in_a_penalty_area_is_taken_from_its_corner():
    scene, *_ = three_players()
    scene.restart(PlayMode.FREE_KICK_LEFT, 14, -1)
    assert scene.ball == near(13.2, -3)


@both_sides
def test_a_goal_kick_must_leave_the_area(side, sign):
    scene, kicker, _, opponent = three_players(side, sign)
    scene.move(opponent, -13.1 * sign, 2)
    scene.restart(PlayMode.GOAL_KICK_LEFT + side, -14 * sign, 0)
    assert scene.place(opponent) == near(-10.7 * sign, 2)
    for _ in range(2):
        scene.touch(kicker)
        scene.put_ball(-13.5 * sign, 0)
        scene.wait(1)
    assert (scene.mode, scene.ball) == (PlayMode.GOAL_KICK_LEFT + side, near(-13.5 * sign, 0))
    scene.put_ball(-13.1 * sign, 0)
    scene.step()
    assert scene.mode == PlayMode.PLAY_ON


@pytest.mark.parametrize(
    ("mode", "spot", "dropped"),
    [
        (PlayMode.KICK_OFF_LEFT, (0, 0), (0, 0)),
        (PlayMode.KICK_IN_RIGHT, (2, -9.958), (2, -9.958)),
        (PlayMode.GOAL_KICK_LEFT, (-14, 0), (-13.2, 3)),
    ],
)
def test_a_restart_is_lost_after_fifteen_seconds(mode, spot, dropped):
    scene, slot, *_ = three_players()
    scene.restart(mode, *spot)
    scene.wait(13.9)
    assert scene.mode == mode
    scene.move(slot, dropped[0] - 0.5, dropped[1])
    scene.wait(0.1)
    assert (scene.mode, scene.ball) == (PlayMode.PLAY_ON, near(*dropped))
    assert math.dist(scene.place(slot), dropped) >= 2.5


@pytest.mark.parametrize("mode", [PlayMode.KICK_OFF_LEFT, PlayMode.KICK_IN_LEFT])
@pytest.mark.parametrize(
    ("delay", "via_mate", "foul"), [(0.04, False, False), (1, False, True), (1, True, False)]
)
def test_double_touch(mode, delay, via_mate, foul):
    scene, taker, mate, _ = three_players()
    scene.restart(mode, 0, 0)
    scene.touch(taker)
    scene.wait(delay)
    if via_mate:
        scene.touch(mate)
    scene.touch(taker)
    assert scene.mode == (PlayMode.FREE_KICK_RIGHT if foul else PlayMode.PLAY_ON)


@pytest.mark.parametrize(
    ("mode", "goal_x", "outcome"),
    [
        (PlayMode.KICK_OFF_LEFT, 15.1, PlayMode.GOAL_KICK_RIGHT),
        (PlayMode.KICK_IN_LEFT, 15.1, PlayMode.GOAL_KICK_RIGHT),
        (PlayMode.FREE_KICK_LEFT, 15.1, PlayMode.GOAL_KICK_RIGHT),
        (PlayMode.DIRECT_FREE_KICK_LEFT, 15.1, PlayMode.GOAL_LEFT),
        (PlayMode.CORNER_KICK_LEFT, 15.1, PlayMode.GOAL_LEFT),
        (PlayMode.GOAL_KICK_LEFT, 15.1, PlayMode.GOAL_LEFT),
        (PlayMode.CORNER_KICK_LEFT, -15.1, PlayMode.CORNER_KICK_RIGHT),
    ],
)
def test_direct_goals(mode, goal_x, outcome):
    scene, taker, *_ = three_players()
    scene.restart(mode, 0, 0)
    scene.touch(taker)
    assert scene.shoot(goal_x) == outcome


@pytest.mark.parametrize(("who", "x", "counts"), [(1, 1.5, False), (1, 2.1, True), (2, 1.5, True)])
def test_after_kick_off_a_goal_needs_an_opponent_or_a_touch_outside_the_circle(who, x, counts):
    scene, *slots = three_players()
    scene.restart(PlayMode.KICK_OFF_LEFT, 0, 0)
    scene.touch(slots[0])
    scene.put_ball(x, 0)
    scene.touch(slots[who])
    assert scene.shoot(15.1) == (PlayMode.GOAL_LEFT if counts else PlayMode.GOAL_KICK_RIGHT)


def test_a_lone_player_may_dribble_from_kick_off_into_the_goal():
    scene = Scene(PlayMode.KICK_OFF_LEFT)
    slot = scene.player(LEFT, 1, -0.3, 0)
    for _ in range(2):
        scene.touch(slot)
        scene.wait(1)
    assert scene.shoot(15.1) == PlayMode.GOAL_LEFT


def in_pass_mode(side=LEFT, sign=1):
    scene, caller, mate, opponent = three_players(side, sign)
    scene.move(caller, -0.3 * sign, 0)
    request_pass(scene.referee, scene.physics, caller)
    return scene, caller, mate, opponent


@both_sides
def test_pass_mode_keeps_opponents_off_for_four_seconds_and_then_rests(side, sign):
    scene, caller, _, opponent = in_pass_mode(side, sign)
    scene.move(opponent, 0, 0.8)
    scene.wait(3.98)
    assert (scene.mode, scene.place(opponent)) == (PlayMode.PASS_LEFT + side, near(0, 1.1))
    for seconds, mode in ((2.9, PlayMode.PLAY_ON), (0.2, PlayMode.PASS_LEFT + side)):
        scene.wait(seconds)
        request_pass(scene.referee, scene.physics, caller)
        assert scene.mode == mode


@pytest.mark.parametrize("obstacle", ["far", "rolling", "opponent", "touching", "mode"])
def test_pass_mode_is_refused(obstacle):
    scene, caller, mate, opponent = three_players()
    scene.move(caller, -0.6 if obstacle == "far" else -0.3, 0)
    scene.move(opponent, 0.9 if obstacle == "opponent" else 1.1, 0)
    scene.put_ball(0, 0, 0.06 if obstacle == "rolling" else 0.04)
    scene.physics.robots[mate].touches_ball = obstacle == "touching"
    scene.referee.play_mode = PlayMode.KICK_IN_LEFT if obstacle == "mode" else PlayMode.PLAY_ON
    request_pass(scene.referee, scene.physics, caller)
    assert scene.mode != PlayMode.PASS_LEFT


@pytest.mark.parametrize(
    ("who", "x", "seconds", "counts"),
    [(0, 2, 9, False), (0, 2, 10, True), (1, 0.5, 1, False), (1, 2, 1, True)],
)
def test_after_pass_mode_a_goal_needs_a_real_pass_or_ten_seconds(who, x, seconds, counts):
    scene, *slots = in_pass_mode()
    scene.touch(slots[0])
    assert (scene.mode, pass_ban_left(scene.referee, 0)) == (PlayMode.PLAY_ON, 10)
    scene.put_ball(x, 0)
    scene.touch(slots[who])
    scene.wait(seconds)
    assert scene.shoot(15.1) == (PlayMode.GOAL_LEFT if counts else PlayMode.GOAL_KICK_RIGHT)


def test_trainer_commands():
    scene, slot, *_ = three_players()
    referee = scene.referee
    for time, score in ((12.5, (2, 3)), (-1.0, (-1, 0)), (math.nan, (0, -1))):
        trainer.set_time(referee, time)
        trainer.set_score(referee, *score)
    assert (referee.game_time, *referee.score) == (12.5, 2, 3)
    restarts.kick_off(referee, RIGHT)
    assert scene.mode == PlayMode.KICK_OFF_RIGHT
    scene.put_ball(4, 10.5, 3)
    restarts.drop_ball(referee, scene.physics)
    assert (scene.mode, scene.ball) == (PlayMode.PLAY_ON, near(4, 9.958))
    trainer.reposition(referee, scene.physics, slot)
    assert tuple(scene.torso(slot).position) == near(-3, -10.5, 1)


@pytest.mark.parametrize("taken", [False, True])
def test_keepaway_ends_at_a_touch_by_the_taker_or_outside_the_shrinking_square(taken):
    scene, keeper, _, taker = three_players(keepaway=True)
    scene.put_ball(9.9, 0)
    scene.wait(2.9)
    scene.touch(taker if taken else keeper)
    assert (scene.mode == PlayMode.GAME_OVER) == taken
    scene.wait(0.2)
    assert scene.mode == PlayMode.GAME_OVER


def test_in_a_shootout_the_keeper_must_stay_in_its_area():
    scene = Scene(penalty_shootout=True)
    keeper = scene.player(RIGHT, 1, 14, 0)
    scene.step()
    assert scene.mode == PlayMode.PLAY_ON
    scene.move(keeper, 13, 0)
    scene.wait(4)
    assert tuple(scene.referee.score) == (1, 0)
