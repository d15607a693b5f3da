import itertools
import math

import pytest
from referee_scene import LEFT, RIGHT, Scene

from nao_model.bodies import LOWER_ARM, TORSO
from nao_model.game import FoulKind, PlayMode
from nao_model.geometry import from_euler
from nao_model.joints import ARM, LEG
from nao_sim.referee.fouls import is_frozen
from nao_sim.referee.state import set_play_mode

both_sides = pytest.mark.parametrize(("side", "sign"), [(LEFT, 1), (RIGHT, -1)])


@both_sides
@pytest.mark.parametrize(
    ("number", "height", "limit"), [(4, 0.1, 15), (4, 0.2, 30), (1, 0.1, 30), (1, 0.2, 60)]
)
def test_an_incapable_robot_is_lifted_and_set_down_beside_the_field(
    side, sign, number, height, limit
):
    scene = Scene()
    slot = scene.player(side, number, 0, 0)
    scene.move(slot, 3, 3, height)
    scene.wait(limit)
    assert scene.fouls == []
    scene.wait(0.5)
    assert scene.torso(slot).position[2] > 1
    scene.step()
    assert scene.fouls == [(FoulKind.INCAPABLE, side, number)]
    assert scene.torso(slot).position == pytest.approx((-0.6 * (7 - number) * sign, -10.5, 0.4))


@pytest.mark.parametrize(("upright", "fouls"), [(0.4, 1), (0.6, 0)])
def test_standing_for_half_a_second_clears_the_count(upright, fouls):
    scene = Scene()
    slot = scene.player(LEFT, 2, 0, 0)
    for height, seconds in ((0.2, 20), (0.3, upright), (0.2, 20)):
        scene.move(slot, 3, 3, height)
        scene.wait(seconds)
    assert len(scene.fouls) == fouls


def three_defenders(side=LEFT, sign=1, mode=PlayMode.PLAY_ON):
    scene = Scene(mode)
    slots = [scene.player(side, n, -13.6 * sign, y) for n, y in ((2, 0), (3, -1), (4, -2))]
    scene.step()
    return scene, slots


@both_sides
@pytest.mark.parametrize(
    ("enters", "ends"),
    [((-13.3, 2), (-12.8, 2)), ((-14, 2.9), (-14, 3.4)), ((-14.9, 0.5), (-15.4, 1.451))],
)
def test_a_fourth_defender_is_put_out_of_the_area(side, sign, enters, ends):
    scene, _ = three_defenders(side, sign)
    slot = scene.player(side, 5, enters[0] * sign, enters[1])
    scene.wait(1)
    assert scene.fouls == [(FoulKind.ILLEGAL_DEFENCE, side, 5)]
    assert scene.place(slot) == pytest.approx((ends[0] * sign, ends[1]))


def test_the_farthest_defender_makes_way_for_the_goalie():
    scene, _ = three_defenders()
    scene.player(LEFT, 1, -13.3, 2.9)
    scene.wait(1)
    assert scene.fouls == [(FoulKind.ILLEGAL_DEFENCE, LEFT, 4)]


def test_nothing_is_a_foul_before_kick_off():
    scene, _ = three_defenders(mode=PlayMode.BEFORE_KICK_OFF)
    scene.move(scene.player(LEFT, 5, 0, 0), -14, 2, 0.1)
    scene.wait(20)
    assert scene.fouls == []


def test_the_referee_does_not_move_a_robot_into_a_full_area():
    scene, _ = three_defenders()
    slot = scene.player(LEFT, 5, -12, 2)
    scene.restart(PlayMode.FREE_KICK_RIGHT, -11, 2)
    assert scene.fouls == []
    assert math.dist(scene.place(slot), scene.ball) > 2


def test_cleared_robots_do_not_land_on_each_other():
    scene = Scene()
    slots = [scene.player(RIGHT, number, number / 4 - 1.5, 0) for number in range(1, 12)]
    scene.restart(PlayMode.FREE_KICK_LEFT, 0, 0)
    places = [scene.place(slot) for slot in slots]
    assert min(itertools.starmap(math.dist, itertools.combinations(places, 2))) > 0.4
    assert min(math.hypot(*place) for place in places) > 2


@pytest.mark.parametrize(
    ("newcomer", "culprit"),
    [((LEFT, 5), (LEFT, 5)), ((RIGHT, 5), (RIGHT, 5)), ((LEFT, 1), (LEFT, 2))],
)
def test_the_third_in_a_chain_of_contact_costs_the_larger_side_a_field_player(newcomer, culprit):
    scene = Scene()
    a, b = scene.player(LEFT, 2, 4.7, 5), scene.player(RIGHT, 2, 5, 5)
    c = scene.player(*newcomer, 5.3, 5)
    scene.collide((a, b), (a, a))
    assert scene.fouls == []
    scene.collide((a, b), (c, b))
    assert scene.fouls == [(FoulKind.TOUCHING, *culprit)]
    slot, x = (c, 5.7) if culprit == newcomer else (a, 4.3)
    assert scene.place(slot) == pytest.approx((x, 5))


def test_a_pile_is_thinned_out_to_two():
    scene = Scene()
    slots = [scene.player(n % 2, 1 + n // 2, 5 + 0.3 * n, 5) for n in range(6)]
    scene.collide(*itertools.pairwise(slots))
    assert sorted(scene.fouls) == [(FoulKind.TOUCHING, s, n) for s in (0, 1) for n in (2, 3)]


def charge(speeds=(0.8, 0), ball=(5, 5), number=2, x=0, before=None, **options):
    """A left robot at (x, 0) runs into a right one just ahead. Returns who was called."""
    scene = Scene(**options)
    slots = scene.player(LEFT, number, x, 0), scene.player(RIGHT, 2, x + 0.3, 0)
    scene.put_ball(*ball)
    if before:
        before(scene, slots)
    for slot, speed in zip(slots, speeds, strict=True):
        scene.torso(slot).velocity[0] = speed
    scene.wait(0.06)
    scene.collide(slots)
    return [side for kind, side, _ in scene.fouls if kind == FoulKind.CHARGING]


def knock_down(scene, slots):
    scene.move(slots[1], 0.3, 0, 0.1)


def have_moved(scene, slots):
    set_play_mode(scene.referee, PlayMode.KICK_OFF_LEFT.value)
    scene.step()
    set_play_mode(scene.referee, PlayMode.PLAY_ON.value)
    scene.move(slots[1], 0.3, 0)


@pytest.mark.parametrize(
    ("case", "called"),
    [
        ({}, [LEFT]),
        ({"speeds": (0, -0.8)}, [RIGHT]),
        ({"speeds": (0.35, 0)}, []),
        ({"speeds": (0.8, -0.8)}, []),
        ({"speeds": (0.8, 0.5), "ball": (0.6, 0)}, [LEFT]),  # from behind
        ({"speeds": (0.8, -0.8), "ball": (-0.3, 0)}, [LEFT]),  # away from the ball
        ({"ball": (0.11, 0.05)}, []),  # contact at the ball
        ({"number": 1, "x": -14}, []),
        ({"number": 1, "x": -12}, [LEFT]),
        ({"before": lambda scene, slots: scene.touch(slots[0])}, []),
        ({"before": lambda scene, slots: scene.collide(slots)}, []),
        ({"before": knock_down}, []),
        ({"before": have_moved}, []),
        ({"speeds": (0, -0.8), "keepaway": True}, []),
    ],
)
def test_charging(case, called):
    assert charge(**case) == called


def test_a_self_collision_freezes_the_limb_for_one_second_in_three():
    scene = Scene()
    slot = scene.player(LEFT, 5, 3, 3)
    links = scene.physics.robots[slot].links
    links[LOWER_ARM[0]].position[:] = links[TORSO].position
    links[LOWER_ARM[0]].orientation[:] = from_euler(0.6, 0.6, 0.6)
    states = []
    for seconds in (0.02, 0.98, 0.02, 2, 0.02):
        scene.wait(seconds)
        states.append(is_frozen(scene.referee, slot, ARM[0]))
    assert states == [True, True, False, False, True]
    assert scene.fouls == [(FoulKind.SELF_COLLISION, LEFT, 5)] * 2
    assert not is_frozen(scene.referee, slot, LEG[0])
    set_play_mode(scene.referee, PlayMode.GOAL_LEFT.value)
    scene.step()
    assert not is_frozen(scene.referee, slot, ARM[0])
