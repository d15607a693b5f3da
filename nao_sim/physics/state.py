"""Everything that the physics remembers between steps, and the ways to change it from outside.

Positions, velocities and spins are in the server's world frame. Links have ROS axes (x forward,
y left, z up), and joints have the signs of `nao_model.joints`.
"""

import math
from collections.abc import Sequence

import numpy as np

from nao_model.bodies import FOOT, LINKS, TORSO, Body, Link
from nao_model.compiled import compiled
from nao_model.field import BALL_RADIUS
from nao_model.geometry import (
    NO_ROTATION,
    ZERO,
    Frame,
    Rotation,
    Vector,
    add,
    chain,
    clamp,
    frame,
    invert,
    normalized,
    store,
    vector,
)
from nao_model.joints import JOINTS, TOE
from nao_model.records import Floats, Ints, Record, array

MOST_ROBOTS = 26
MOST_TOUCHES = 512  # Further contacts still push, but the referee does not hear of them.

# The links with a force sensor: left foot, right foot, left toe, right toe.
SOLES = FOOT + tuple(joint + 1 for joint in TOE)

_SPAWN = Frame((0.0, -1.0, 1.5), (math.sqrt(0.5), 0.0, 0.0, math.sqrt(0.5)))


class Solid(Record):
    """The motion of one link, or of the ball."""

    position: Floats = array(3)  # of its centre
    orientation: Floats = array(4)  # w, x, y, z
    velocity: Floats = array(3)
    spin: Floats = array(3)  # rad/s
    idle_steps: int  # how long it has all but stood still


class Sole(Record):
    """What a foot or toe felt in the last step, in its own axes."""

    touches: bool
    centre: Floats = array(3)
    force: Floats = array(3)


class Robot(Record):
    present: bool
    awake: bool  # in the last step
    body: Body
    links: Sequence[Solid] = array(LINKS, of=Solid)
    joint_angles: Floats = array(JOINTS)
    motor_speeds: Floats = array(JOINTS)
    gyro: Floats = array(3)  # rad/s, in the torso's axes
    acceleration: Floats = array(3)  # the accelerometer, in the torso's axes
    sampled_velocity: Floats = array(3)  # the torso's, when the accelerometer last looked
    soles: Sequence[Sole] = array(len(SOLES), of=Sole)
    touches_ball: bool
    # The solver's first guess is its last answer: a bit for each contact point that bore no load.
    slack_points: Ints = array(LINKS, of=int)


class Touch(Record):
    """One point of contact between two robots."""

    slots: Ints = array(2, of=int)
    links: Ints = array(2, of=int)
    point: Floats = array(3)


class Physics(Record):
    robots: Sequence[Robot] = array(MOST_ROBOTS, of=Robot)
    ball: Solid
    ball_awake: bool
    touch_count: int
    touches: Sequence[Touch] = array(MOST_TOUCHES, of=Touch)


@compiled
def reset_physics(physics: Physics) -> None:
    """An empty field, with the ball on the centre spot."""
    for slot in range(MOST_ROBOTS):
        remove_robot(physics, slot)
    physics.touch_count = 0
    store(physics.ball.orientation, NO_ROTATION)
    place_ball(physics, (0.0, 0.0, BALL_RADIUS), ZERO)


@compiled
def add_robot(physics: Physics, body: Body) -> int:
    """Drop a robot in where the server does, all joints at zero. Returns its slot; -1 if full."""
    for slot in range(MOST_ROBOTS):
        if not physics.robots[slot].present:
            _build(physics.robots[slot], body)
            return slot
    return -1


@compiled
def remove_robot(physics: Physics, slot: int) -> None:
    physics.robots[slot].present = False


@compiled
def command_joint(robot: Robot, joint: int, speed: float, frozen: bool) -> None:
    """Ask a motor for a speed in rad/s, which it keeps until the next command.

    A joint that the referee has `frozen` takes the command as zero. One that is at a stop, or that
    the body lacks, ignores it.
    """
    if joint >= robot.body.joint_count or math.isnan(speed):
        return
    link = robot.body.links[joint + 1]
    # The server compares 32-bit degrees. Their rounding decides whether a joint that rests against
    # a stop can ever leave it.
    degrees, (lowest, highest) = np.float32(math.degrees(robot.joint_angles[joint])), stops_of(link)
    if math.degrees(lowest) < np.float64(degrees) < math.degrees(highest):
        robot.motor_speeds[joint] = 0.0 if frozen else clamp(speed, -link.top_speed, link.top_speed)
    if speed != 0 and not robot.awake:
        robot.links[joint + 1].idle_steps = 0  # The next step wakes the rest.


@compiled
def stops_of(link: Link) -> tuple[float, float]:
    """The limits of a joint, rounded as the server rounds them."""
    return np.float64(np.float32(link.lowest_angle)), np.float64(np.float32(link.highest_angle))


@compiled
def pose_of(solid: Solid) -> Frame:
    return frame(solid.position, solid.orientation)


@compiled
def teleport_robot(robot: Robot, position: Vector, orientation: Rotation) -> None:
    """Put the torso there, at rest. The joints stay as they are, and a sleeper stays asleep."""
    torso_from_world = invert(pose_of(robot.links[TORSO]))
    new_from_old = chain(Frame(position, orientation), torso_from_world)
    for index in range(robot.body.joint_count + 1):
        link = robot.links[index]
        _rest(link, chain(new_from_old, pose_of(link)))


@compiled
def move_robot(robot: Robot, position: Vector) -> None:
    """Teleport without turning, so that a fallen robot stays fallen."""
    teleport_robot(robot, position, pose_of(robot.links[TORSO]).orientation)


@compiled
def place_ball(physics: Physics, position: Vector, velocity: Vector) -> None:
    """Put the ball there, awake and without spin."""
    ball = physics.ball
    store(ball.position, position)
    store(ball.velocity, velocity)
    store(ball.spin, ZERO)
    ball.idle_steps = 0
    physics.ball_awake = True


@compiled
def _build(robot: Robot, body: Body) -> None:
    robot.present, robot.awake, robot.touches_ball = True, True, False
    robot.body = body
    for index in range(body.joint_count + 1):
        link, position = body.links[index], ZERO
        if index != TORSO:
            position = add(vector(robot.links[link.parent].position), vector(link.offset))
        _rest(robot.links[index], Frame(position, NO_ROTATION))
        robot.links[index].idle_steps = robot.slack_points[index] = 0
    teleport_robot(robot, _SPAWN.position, _SPAWN.orientation)
    for joint in range(JOINTS):
        robot.joint_angles[joint] = robot.motor_speeds[joint] = 0.0
    for index in range(len(SOLES)):
        forget_touch(robot.soles[index])
    store(robot.gyro, ZERO)
    store(robot.acceleration, ZERO)
    store(robot.sampled_velocity, ZERO)


@compiled
def forget_touch(sole: Sole) -> None:
    sole.touches = False
    store(sole.centre, ZERO)
    store(sole.force, ZERO)


@compiled
def _rest(solid: Solid, pose: Frame) -> None:
    store(solid.position, pose.position)
    store(solid.orientation, normalized(pose.orientation))
    store(solid.velocity, ZERO)
    store(solid.spin, ZERO)
