import numpy as np
import pytest
import transforms3d
from hypothesis import assume, given
from hypothesis import strategies as st

from nao_model import geometry, joints, kinematics
from nao_model.bodies import make_body
from nao_model.errors import UserError

body_types, sides = st.integers(0, 4), st.integers(0, 1)
shares = st.lists(st.floats(0.02, 0.98), min_size=joints.JOINTS, max_size=joints.JOINTS)
turns = st.floats(-1.5, 1.5)


def within_limits(body, shares):
    links = body.links[1:]
    return links["lowest_angle"] + (links["highest_angle"] - links["lowest_angle"]) * shares


@pytest.mark.parametrize(
    "body_type, height", [*enumerate([0.385, 0.42164, 0.385, 0.440737, 0.385])]
)
def test_bodies_have_the_servers_mass_and_height(body_type, height):
    body = make_body(body_type)
    assert body.links["mass"].sum() == pytest.approx(4.6071)
    assert body.joint_count == (24 if body_type == 4 else 22)
    for side in (joints.LEFT, joints.RIGHT):
        x, _, z = kinematics.torso_from_sole(body, np.zeros(joints.JOINTS), side).position
        assert (x, z) == pytest.approx((-0.005, -height), abs=1e-6)


def test_an_unknown_body_type_is_refused():
    with pytest.raises(UserError, match="body type 5"):
        make_body(5)


@given(turns, turns, turns)
def test_euler_angles_agree_with_transforms3d(roll, pitch, yaw):
    turn = geometry.from_euler(roll, pitch, yaw)
    expected = transforms3d.euler.euler2mat(roll, pitch, yaw) @ (1, 2, 3)
    assert geometry.rotate(turn, (1.0, 2.0, 3.0)) == pytest.approx(expected)
    recovered = (*geometry.tilt_of(turn), geometry.heading_of(turn))
    assert recovered == pytest.approx((roll, pitch, yaw), abs=1e-9)


@given(body_types, sides, shares)
def test_leg_ik_undoes_forward_kinematics(body_type, side, shares):
    body, solved = make_body(body_type), np.zeros(joints.JOINTS)
    angles = within_limits(body, shares)
    sole = kinematics.torso_from_sole(body, angles, side)
    assume(geometry.untransform(sole, kinematics.hip_position(body, side))[2] > 0.06)
    assert kinematics.solve_leg(body, side, sole, solved)
    leg = slice(joints.LEG[side], joints.LEG[side] + 6)
    assert solved[leg] == pytest.approx(angles[leg], abs=1e-6)


@given(body_types, sides, shares)
def test_arm_ik_reaches_the_hand(body_type, side, shares):
    body, solved = make_body(body_type), np.zeros(joints.JOINTS)
    angles = within_limits(body, shares)
    hand = kinematics.hand_position(body, angles, side)
    kinematics.solve_arm(body, side, hand, angles[joints.ARM[side] + joints.ELBOW_YAW], solved)
    assert kinematics.hand_position(body, solved, side) == pytest.approx(hand, abs=1e-6)


def test_ik_says_when_a_target_is_out_of_reach():
    body, angles, far = make_body(0), np.zeros(joints.JOINTS), (0.0, 0.05, -0.6)
    assert not kinematics.solve_leg(body, 0, geometry.Frame(far, geometry.NO_ROTATION), angles)
    assert not kinematics.solve_arm(body, 0, far, 0.0, angles)
    assert np.isfinite(angles).all()


@given(body_types, shares)
def test_mirrored_angles_give_a_mirrored_robot(body_type, shares):
    body = make_body(body_type)
    angles = within_limits(body, shares)
    mirrored = angles[list(joints.MIRROR_JOINT)] * joints.MIRROR_SIGN
    for joint in range(body.joint_count):
        x, y, z = kinematics.torso_from_link(body, angles, joint + 1).position
        twin = kinematics.torso_from_link(body, mirrored, joints.MIRROR_JOINT[joint] + 1)
        assert twin.position == pytest.approx((x, -y, z), abs=1e-9)
