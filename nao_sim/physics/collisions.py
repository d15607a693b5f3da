"""Find every contact: between things that move, and with the ground, the goals and the walls."""

import numpy as np

from nao_model.bodies import TORSO, Link, Shape
from nao_model.boxes import Collider
from nao_model.compiled import compiled
from nao_model.field import (
    BALL_MASS,
    BALL_RADIUS,
    GOAL_DEPTH,
    GOAL_HALF_WIDTH,
    GOAL_HEIGHT,
    HALF_LENGTH,
)
from nao_model.geometry import Vector, dot, length, subtract, vector
from nao_sim.physics.boxes import point_of
from nao_sim.physics.matrices import diagonal
from nao_sim.physics.shapes import collide, collide_with_ground, collider_of
from nao_sim.physics.state import MOST_ROBOTS, MOST_TOUCHES, Physics, Solid
from nao_sim.physics.workspace import (
    BALL,
    MOST_FIXED_CONTACTS,
    MOST_MOVING_CONTACTS,
    NONE,
    SLOTS,
    Contact,
    Surface,
    Workspace,
)

_ROBOT_REACH = 0.55  # No part of a robot is farther than this from its torso's centre,
LINK_REACH = 0.115  # and no part of a link from the link's.
_FRAME = 0.04  # the thickness of a goal's sides, back and roof
_WALLS_FROM = 24.49


def _ball_link() -> np.ndarray:
    links = Link.many(1)
    ball = links[0]
    ball.mass, ball.solid, ball.collides = BALL_MASS, Shape.SPHERE, True
    ball.half_size[:], ball.inertia[:] = BALL_RADIUS, 0.4 * BALL_MASS * BALL_RADIUS**2
    return links


def _scenery() -> np.ndarray:
    """The centre and the half size of each box of the goals and the walls."""
    deep, wide, high, thick = GOAL_DEPTH / 2, GOAL_HALF_WIDTH, GOAL_HEIGHT / 2, _FRAME / 2
    middle = HALF_LENGTH + deep
    right_half = [
        ((middle, wide + thick, high), (deep, thick, high)),
        ((middle, -wide - thick, high), (deep, thick, high)),
        ((middle + deep - thick, 0, high), (thick, wide, high)),
        ((middle, 0, GOAL_HEIGHT + thick), (deep, wide + _FRAME, thick)),
        ((_WALLS_FROM + 0.5, 0, 0), (0.5, 25.5, 0.5)),
        ((0, 25, 0), (25.49, 0.5, 0.5)),
    ]
    return np.array(right_half + [((-x, -y, z), size) for (x, y, z), size in right_half])


BALL_LINKS = _ball_link()
_SCENERY = _scenery()


@compiled
def find_moving_contacts(physics: Physics, work: Workspace) -> None:
    """Fill `moving_contacts`, and sort the robots and the ball into islands."""
    work.moving_count = physics.touch_count = 0
    for slot in range(SLOTS):
        work.island_of[slot] = slot if slot == BALL or physics.robots[slot].present else NONE
    # The ball comes first, so that a crowd cannot push its contacts over the limit.
    for slot in range(MOST_ROBOTS):
        if work.island_of[slot] != NONE:
            physics.robots[slot].touches_ball = False
            _meet_robot(physics, work, physics.ball, BALL_LINKS[0], (BALL, 0), slot)
    for slot in range(MOST_ROBOTS):
        if work.island_of[slot] == NONE:
            continue
        robot = physics.robots[slot]
        for other in range(slot + 1, MOST_ROBOTS):
            if work.island_of[other] != NONE and _are_within(
                robot.links[TORSO], physics.robots[other].links[TORSO], 2 * _ROBOT_REACH
            ):
                for index in range(robot.body.joint_count + 1):
                    link = robot.body.links[index]
                    _meet_robot(physics, work, robot.links[index], link, (slot, index), other)


@compiled
def _are_within(a: Solid, b: Solid, distance: float) -> bool:
    apart = subtract(vector(a.position), vector(b.position))
    return dot(apart, apart) < distance * distance


@compiled
def _meet_robot(
    physics: Physics, work: Workspace, solid: Solid, link: Link, name: tuple[int, int], slot: int
) -> None:
    """Collide one link, whose `name` is its slot and index, with the robot in `slot`."""
    robot = physics.robots[slot]
    if not link.collides or not _are_within(solid, robot.links[TORSO], _ROBOT_REACH + LINK_REACH):
        return
    reach = length(vector(link.half_size)) + LINK_REACH
    for index in range(robot.body.joint_count + 1):
        other, other_link = robot.links[index], robot.body.links[index]
        if not other_link.collides or not _are_within(solid, other, reach):
            continue
        if work.moving_count == MOST_MOVING_CONTACTS:
            return
        contact = work.moving_contacts[work.moving_count]
        collide(collider_of(solid, link), collider_of(other, other_link), contact.patch)
        if contact.patch.count:
            work.moving_count += 1
            contact.slots[0], contact.links[0] = name
            contact.slots[1], contact.links[1] = slot, index
            contact.surface = Surface.ROBOT
            _join_islands(work, name[0], slot)
            _tell_referee(physics, contact)


@compiled
def _join_islands(work: Workspace, one: int, other: int) -> None:
    islands = work.island_of[one], work.island_of[other]
    for slot in range(SLOTS):
        if work.island_of[slot] == max(islands):
            work.island_of[slot] = min(islands)


@compiled
def _tell_referee(physics: Physics, contact: Contact) -> None:
    if contact.slots[0] == BALL:
        physics.robots[contact.slots[1]].touches_ball = True
        return
    for index in range(min(contact.patch.count, MOST_TOUCHES - physics.touch_count)):
        touch = physics.touches[physics.touch_count]
        physics.touch_count += 1
        touch.point[0], touch.point[1], touch.point[2] = point_of(contact.patch, index)
        for side in range(2):
            touch.slots[side], touch.links[side] = contact.slots[side], contact.links[side]


@compiled
def find_fixed_contacts(work: Workspace, solid: Solid, link: Link, slot: int, index: int) -> None:
    """Add the contacts of one link, or the ball, with the ground, the goals and the walls."""
    x, y, z = vector(solid.position)
    if z < LINK_REACH and work.contact_count < MOST_FIXED_CONTACTS:
        collide_with_ground(collider_of(solid, link), work.contacts[work.contact_count].patch)
        _keep(work, slot, index, Surface.GROUND)
    if abs(x) < HALF_LENGTH - LINK_REACH and abs(y) < _WALLS_FROM - LINK_REACH:
        return
    for box in range(len(_SCENERY)):
        centre, size = vector(_SCENERY[box, 0]), vector(_SCENERY[box, 1])
        if (
            _is_near_box(subtract((x, y, z), centre), size)
            and work.contact_count < MOST_FIXED_CONTACTS
        ):
            fixed = Collider(Shape.BOX.value, centre, diagonal(1.0), size)
            collide(collider_of(solid, link), fixed, work.contacts[work.contact_count].patch)
            _keep(work, slot, index, Surface.FRAME)


@compiled
def _is_near_box(offset: Vector, half_size: Vector) -> bool:
    x, y, z = subtract((abs(offset[0]), abs(offset[1]), abs(offset[2])), half_size)
    return max(x, y, z) < LINK_REACH


@compiled
def _keep(work: Workspace, slot: int, index: int, surface: Surface) -> None:
    contact = work.contacts[work.contact_count]
    if contact.patch.count:
        work.contact_count += 1
        contact.slots[0], contact.links[0], contact.slots[1] = slot, index, NONE
        contact.surface = surface
