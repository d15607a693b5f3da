"""The pendulum engine's shipped gaits, and the planning of steps."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_lab.learning.walk_tasks import Fell
from nao_lab.practice import Practice
from nao_model.bodies import BODY_TYPES
from nao_model.config import read_settings
from nao_model.geometry import heading_of
from nao_model.orders import Task
from nao_model.steering import place_from, place_in
from nao_model.topics import Skill, Velocity
from nao_walk.footsteps import Footstep, plan_standing, plan_step
from nao_walk.gait import Gait
from nao_walk.state import GaitSet

HIP_WIDTH = 0.055
speeds = st.floats(-10, 10)
places = st.tuples(speeds, speeds, st.floats(-3, 3))


def started(body_type=0, **where):
    practice = Practice(body_type, read_settings(words=["walk.engine=pendulum"]), ("behavior",))
    practice.start(1, (-12.0, 0.0, 0.0), **where)
    return practice


def walk(practice, velocity, seconds):
    """The mean velocity along the robot's own axes."""
    before = practice.watch.travel.copy()
    for _ in range(round(5 * seconds)):
        practice.order(Task.VELOCITY, *velocity)
        practice.run(10)
        if practice.skill() != Skill.WALK:
            raise Fell
    return (practice.watch.travel - before) / seconds


@pytest.mark.parametrize("body_type", range(BODY_TYPES))
def test_every_body_outruns_the_paper_and_stops(body_type):
    """A few sprints in a hundred end in a fall, and any change to the maths picks other ones."""
    practice, falls = started(body_type), 0
    for seed in range(10):
        practice.start(seed, (-12.0, 0.0, 0.0))
        practice.watch.joint_noise = 0.003
        try:
            speed = walk(practice, (3.0, 0.0, 0.0), 10)[0]
            walk(practice, (0.0, 0.0, 0.0), 3)
        except Fell:
            falls += 1
            continue
        assert speed > 1.2 and not practice.player.walk.pendulum.stepping
        assert practice.self_collisions() == 0
    assert falls <= 1


@pytest.mark.parametrize("body_type", range(BODY_TYPES))
@pytest.mark.parametrize("velocity", [(0.3, 0, 0), (-0.3, 0, 0), (0, 0.25, 0), (0.3, 0, -0.5)])
def test_a_modest_request_is_followed(body_type, velocity):
    practice, velocity = started(body_type), tuple(map(float, velocity))
    walk(practice, velocity, 1)
    assert walk(practice, velocity, 4) == pytest.approx(velocity, abs=0.1)


def test_an_order_expires_and_a_wild_one_does_no_harm():
    practice = started()
    for velocity in ((1e300, -1e300, 0.0), (math.nan, 0.0, 0.0), (0.3, 0.0, 0.0)):
        walk(practice, velocity, 1)
    practice.run(100)
    assert not practice.player.walk.pendulum.stepping


def test_it_walks_to_a_goal_pose():
    practice = started()
    practice.order(Task.GO_TO, -9.0, 2.0, -1.0)
    practice.run(500)
    (x, y, _), orientation = practice.torso()
    assert (x, y, heading_of(orientation)) == pytest.approx((-9.0, 2.0, -1.0), abs=0.15)


def test_the_sets_switch_by_the_papers_rule():
    practice = started(ball=(-4.0, 0.0, 0.042))
    walk(practice, (0.7, 0.4, 0.0), 1)
    assert practice.player.walk.gait_set == GaitSet.GO_TO_TARGET
    walk(practice, (2.0, 0.0, 0.0), 1)
    assert practice.player.walk.gait_set == GaitSet.SPRINT
    practice.order(Task.GO_TO, -4.5, 0.0, 0.0)
    practice.run(500)
    assert practice.player.walk.gait_set == GaitSet.POSITIONING


@given(st.lists(st.tuples(speeds, speeds, speeds), min_size=1, max_size=20))
def test_steps_keep_to_the_limits_and_the_feet_never_cross(requests):
    gait, step, wanted = Gait.defaults(), Footstep.new(), Velocity.new()
    plan_standing(step, gait, HIP_WIDTH)
    for wanted.forward, wanted.left, wanted.turn in requests:
        plan_step(step, gait, HIP_WIDTH, wanted, 1.0, (0.0, 0.0))
        assert -gait.limits.backward - 1e-9 <= step.velocity.forward <= gait.limits.forward + 1e-9
        assert abs(step.velocity.turn) <= gait.limits.turn + 1e-9
        assert step.end[0].y - step.end[1].y > 0.08
        assert step.end[0].yaw >= step.end[1].yaw - 1e-9


def test_a_request_beyond_the_limits_keeps_its_direction():
    gait, step, wanted = Gait.defaults(), Footstep.new(), Velocity.new()
    plan_standing(step, gait, HIP_WIDTH)
    wanted.forward, wanted.left, wanted.turn = 4.0, -2.0, 1.0
    for _ in range(20):
        plan_step(step, gait, HIP_WIDTH, wanted, 1.0, (0.0, 0.0))
    reached = step.velocity
    assert (reached.forward / reached.turn, reached.left / reached.turn) == pytest.approx((4, -2))


@given(places, places)
def test_place_from_undoes_place_in(origin, place):
    assert place_from(origin, place_in(origin, place)) == pytest.approx(place, abs=1e-9)
