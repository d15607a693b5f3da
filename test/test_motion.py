"""Falls, get-ups and dives, and the PID that follows their targets."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_bridge.pid import Pid, PidParameters, control
from nao_lab.bench_skills import knock_over
from nao_lab.practice import Practice
from nao_lab.rig import is_on_its_feet
from nao_model.bodies import BODY_TYPES, make_body
from nao_model.field import CYCLE
from nao_model.joints import HEAD_YAW, JOINTS
from nao_model.topics import Skill


@pytest.mark.parametrize("body_type", range(BODY_TYPES))
def test_it_gets_up_from_every_side(body_type):
    practice = Practice(body_type, without=("behavior",))
    for seed, bearing in enumerate(np.linspace(-math.pi, math.pi, 12, endpoint=False)):
        practice.start(seed, (0.0, 0.0, 0.0))
        knock_over(practice, bearing)
        assert practice.player.topics.motion_state.fallen
        practice.run(300)
        assert is_on_its_feet(practice), bearing


@pytest.mark.parametrize("sideways", [-0.7, -0.2, 0.2, 0.7])
def test_a_dive_stops_a_shot_and_the_goalie_rises_again(sideways):
    practice = Practice(0, without=("behavior",))
    practice.start(1, (0.0, 0.0, 0.0))
    request = practice.player.topics.dive_request
    request.active, request.y = True, sideways
    practice.run(6)
    request.active = False
    assert practice.skill() == Skill.DIVE
    practice.place_ball((3.0, 0.8 * sideways, 0.042), (-6.0, 0.0, 0.0))
    practice.run(400)
    assert practice.ball()[0] > -1.0
    assert is_on_its_feet(practice)


@given(st.floats(-2, 2), st.floats(-2, 2))
def test_a_joint_reaches_its_target_without_overshoot_despite_the_delay(start, target):
    pid, body, angles = Pid.new(), make_body(0), np.zeros(JOINTS)
    angles[HEAD_YAW] = start
    for _ in range(40):
        under_way = pid.speeds.copy()
        control(pid, PidParameters.defaults(), body, angles, np.full(JOINTS, target))
        angles += under_way * CYCLE
        assert min(start, target) - 1e-9 <= angles[HEAD_YAW] <= max(start, target) + 1e-9
    assert angles[HEAD_YAW] == pytest.approx(target, abs=1e-9)
