"""What a robot feels of its own motion: joint angles, gyro, accelerometer and the soles."""

from nao_model.bodies import TORSO
from nao_model.compiled import compiled
from nao_model.field import GRAVITY
from nao_model.geometry import (
    ZERO,
    add,
    length,
    rotation,
    scale,
    store,
    subtract,
    unrotate,
    untransform,
    vector,
)
from nao_sim.physics.boxes import point_of
from nao_sim.physics.contacts import force_at
from nao_sim.physics.hinges import hinge_angle
from nao_sim.physics.state import SOLES, Robot, forget_touch, pose_of
from nao_sim.physics.workspace import STEP, Workspace


@compiled
def sample_accelerometer(robot: Robot) -> None:
    """The server does this before the step, so the reading is a step older than the others."""
    torso = robot.links[TORSO]
    change = subtract(vector(torso.velocity), vector(robot.sampled_velocity))
    felt = add(scale(change, 1 / STEP), (0.0, 0.0, GRAVITY))
    store(robot.acceleration, unrotate(rotation(torso.orientation), felt))
    store(robot.sampled_velocity, vector(torso.velocity))


@compiled
def sense_motion(robot: Robot) -> None:
    torso = robot.links[TORSO]
    store(robot.gyro, unrotate(rotation(torso.orientation), vector(torso.spin)))
    for joint in range(robot.body.joint_count):
        link = robot.body.links[joint + 1]
        parent, child = robot.links[link.parent].orientation, robot.links[joint + 1].orientation
        robot.joint_angles[joint] = hinge_angle(
            rotation(parent), rotation(child), vector(link.axis)
        )


@compiled
def sense_soles(robot: Robot, slot: int, work: Workspace) -> None:
    """A sole feels only contacts in which it is the first shape, and so never the ball."""
    for which in range(len(SOLES)):
        sole, force, centre, weight, touches = robot.soles[which], ZERO, ZERO, 0.0, False
        for index in range(work.contact_count):
            contact = work.contacts[index]
            if contact.slots[0] != slot or contact.links[0] != SOLES[which]:
                continue
            touches = True
            for point in range(contact.patch.count if robot.awake else 0):
                push = force_at(work, contact, point)
                force, weight = add(force, push), weight + length(push)
                centre = add(centre, scale(point_of(contact.patch, point), length(push)))
        sole.touches = touches
        if not touches:
            forget_touch(sole)
        elif 0 < weight < 1e30:  # A sleeper has no forces, and repeats its last reading.
            pose = pose_of(robot.links[SOLES[which]])
            store(sole.force, unrotate(pose.orientation, force))
            store(sole.centre, untransform(pose, scale(centre, 1 / weight)))
