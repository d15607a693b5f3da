"""The URDF, read by ROS's parser, against the embedded server and against our own tf."""

import numpy as np
import pytest
from transforms3d.quaternions import axangle2quat, quat2mat
from urdf_parser_py.urdf import URDF

from nao_bridge.wire import JOINT_SIGNS
from nao_model.bodies import BODY_TYPES, make_body
from nao_model.field import CYCLE
from nao_model.frames import LINK_NAMES, ROOT
from nao_model.game import Side
from nao_model.geometry import NO_ROTATION
from nao_model.joints import JOINT_NAMES, JOINTS, LEFT, RIGHT
from nao_model.kinematics import torso_from_camera, torso_from_sole
from nao_model.topics import Joints
from nao_model.urdf import make_urdf
from nao_ros.transforms import link_transforms
from nao_sim.physics.state import teleport_robot
from nao_sim.simulation import Simulation

every_body = pytest.mark.parametrize("body_type", range(BODY_TYPES))


def parsed(body_type):
    return URDF.from_xml_string(make_urdf(body_type))


def placed(origin):
    assert not any(origin.rpy or ())
    return matrix(origin.xyz, NO_ROTATION)


def root_from_links(urdf, angles):
    """Forward kinematics, by the rules of URDF."""
    found = {urdf.get_root(): np.eye(4)}
    for joint in urdf.joints:
        turn = NO_ROTATION
        if joint.type == "revolute":
            turn = axangle2quat(joint.axis, angles[JOINT_NAMES.index(joint.name)])
        found[joint.child] = found[joint.parent] @ placed(joint.origin) @ matrix((0, 0, 0), turn)
    return found


def matrix(position, orientation):
    result = np.eye(4)
    result[:3, :3], result[:3, 3] = quat2mat(orientation), position
    return result


class Falling:
    """A robot in free fall, so that only its stops hold a joint back."""

    def __init__(self, body_type):
        self.simulation = Simulation(rules=False, sightings=False)
        slot = self.simulation.join(body_type, Side.LEFT, 2)
        self.robot, self.agent = self.simulation.robot(slot), self.simulation.agents[slot]
        teleport_robot(self.robot, (0.0, 0.0, 900.0), NO_ROTATION)
        self._start = self.simulation.save()

    def turn(self, joint, speed, cycles):
        """From zero. Returns the fastest that the joint went."""
        self.simulation.restore(self._start)
        angles = [0.0]
        for _ in range(cycles):
            self.agent.action.commanded[joint] = True
            self.agent.action.joint_speeds[joint] = speed * JOINT_SIGNS[joint]
            self.simulation.step()
            angles.append(self.robot.joint_angles[joint])
        return np.abs(np.diff(angles)).max() / CYCLE

    def torso_from_centre(self, index):
        torso, link = self.robot.links[0], self.robot.links[index]
        world_from_torso = matrix(torso.position, torso.orientation)
        return np.linalg.inv(world_from_torso) @ matrix(link.position, link.orientation)


@every_body
def test_each_joint_has_the_servers_sign_limits_and_links(body_type):
    urdf, falling = parsed(body_type), Falling(body_type)
    count = make_body(body_type).joint_count
    assert [each.name for each in urdf.joints if each.type != "fixed"] == list(JOINT_NAMES[:count])
    for joint, name in enumerate(JOINT_NAMES[:count]):
        limit = urdf.joint_map[name].limit
        for speed, stop in ((-0.5, limit.lower), (0.5, limit.upper)):
            falling.turn(joint, speed, 20 + round(stop / speed / CYCLE))
            # What the bridge would put in `joint_states`.
            angles = np.radians(falling.agent.percept.joint_angles) * JOINT_SIGNS
            assert angles[joint] == pytest.approx(stop, abs=0.5 * CYCLE), name
            links = root_from_links(urdf, angles)
            for index, link in enumerate(LINK_NAMES[: count + 1]):
                centre = links[link] @ placed(urdf.link_map[link].inertial.origin)
                assert np.abs(centre - falling.torso_from_centre(index)).max() < 0.003, (name, link)
        roomy = 99.0 if limit.upper > -limit.lower else -99.0
        assert falling.turn(joint, roomy, 4) == pytest.approx(limit.velocity, rel=0.02), name


@every_body
def test_masses_and_solids_are_the_bodys(body_type):
    urdf = parsed(body_type)
    assert urdf.get_root() == ROOT
    assert sum(each.inertial.mass for each in urdf.links if each.inertial) == pytest.approx(4.6071)
    [foot], sole = urdf.link_map["l_ankle"].collisions, urdf.joint_map["l_sole_joint"]
    assert foot.origin.xyz[2] - foot.geometry.size[2] / 2 == pytest.approx(sole.origin.xyz[2])
    assert "mesh" not in make_urdf(body_type)
    assert ({"l_toe", "r_toe"} <= urdf.link_map.keys()) == (body_type == 4)


@every_body
def test_tf_and_the_players_own_kinematics_agree_with_the_urdf(body_type):
    urdf, body, joints = parsed(body_type), make_body(body_type), Joints.new()
    joints.angles[:] = np.random.default_rng(body_type).uniform(-1, 1, JOINTS)
    links, transforms = root_from_links(urdf, joints.angles), link_transforms(body_type, joints)
    assert set(transforms) == {(joint.parent, joint.child) for joint in urdf.joints}
    for (parent, child), frame in transforms.items():
        assert links[parent] @ matrix(*frame) == pytest.approx(links[child], abs=1e-7)
    camera = torso_from_camera(body, joints.angles)
    left, right = (torso_from_sole(body, joints.angles, side) for side in (LEFT, RIGHT))
    for name, frame in {"camera": camera, "gaze": camera, "l_sole": left, "r_sole": right}.items():
        assert matrix(*frame) == pytest.approx(links[name], abs=1e-7)
