"""One step of 20 ms: find the contacts, solve each island, move it, and read the sensors."""

import numpy as np

from nao_model.bodies import Link
from nao_model.compiled import compiled
from nao_sim.physics.bounds import begin_row
from nao_sim.physics.collisions import BALL_LINKS, find_fixed_contacts, find_moving_contacts
from nao_sim.physics.contacts import begin_contact
from nao_sim.physics.hinges import begin_hinge
from nao_sim.physics.links import advance, begin_node, doze
from nao_sim.physics.matrices import inlined
from nao_sim.physics.sensors import sample_accelerometer, sense_motion, sense_soles
from nao_sim.physics.solver import solve_island
from nao_sim.physics.state import Physics, Robot, Solid
from nao_sim.physics.workspace import (
    BALL,
    NONE,
    SLOTS,
    Bound,
    Surface,
    Workspace,
)

_ROBOT_ANGULAR_DRAG = 0.01  # N m per rad/s
_BALL_ANGULAR_DRAG = 0.00005
# Anything faster, in m/s and rad/s, is stopped dead. At this spin a link's drag outdoes its motor
# and overshoots further with every step, until the robot flies apart.
_LINK_RUNAWAY_SPEED = 1e3
_BALL_RUNAWAY_SPEED = 1e6
_WORKSPACE = Workspace.dtype


@compiled
def step_physics(physics: Physics) -> int:
    """Advance the world by one cycle. Returns the most passes that the solver needed anywhere."""
    passes = 0
    # Memory that is not cleared costs next to nothing, and keeps snapshots of `physics` small.
    # The loop holds on to the array, which numba would free although `work` points into it.
    for work in np.empty(1, _WORKSPACE):
        find_moving_contacts(physics, work)
        for island in range(SLOTS):
            if work.island_of[island] == island:
                awake = _load_island(physics, work, island)
                if awake:
                    passes = max(passes, solve_island(work))
                _unload_island(physics, work, island, awake)
    return passes


@compiled
def _load_island(physics: Physics, work: Workspace, island: int) -> bool:
    """Make the nodes and contacts of an island. Returns whether anything in it is awake."""
    work.node_count = work.contact_count = 0
    work.has_loops, awake = False, False
    for slot in range(island, SLOTS):
        if work.island_of[slot] != island:
            continue
        work.first_node[slot] = work.node_count
        if slot == BALL:
            awake |= _load_ball(physics, work)
        else:
            awake |= _load_robot(physics.robots[slot], slot, work)
    for index in range(work.moving_count):
        if work.island_of[work.moving_contacts[index].slots[0]] == island:
            work.contacts[work.contact_count] = work.moving_contacts[index]
            work.contact_count += 1
    work.row_count = work.node_count
    for index in range(work.contact_count):
        _attach(physics, work, index)
    return awake


@inlined
def _load_robot(robot: Robot, slot: int, work: Workspace) -> bool:
    sample_accelerometer(robot)
    first, awake = work.node_count, False
    for index in range(robot.body.joint_count + 1):
        solid, link, node = robot.links[index], robot.body.links[index], work.nodes[first + index]
        _add_node(work, solid, link, slot, index)
        stopped = doze(solid)
        awake |= not stopped
        begin_node(node, solid, link, _ROBOT_ANGULAR_DRAG, stopped)
        if link.parent != NONE:
            node.parent = first + link.parent
            parent, joint = work.nodes[node.parent], index - 1
            node.next_sibling, parent.first_child = parent.first_child, first + index
            angle, speed = robot.joint_angles[joint], robot.motor_speeds[joint]
            begin_hinge(node, parent, work.rows[first + index], link, angle, speed)
    return awake


@inlined
def _load_ball(physics: Physics, work: Workspace) -> bool:
    node, link, in_company = work.nodes[work.node_count], BALL_LINKS[0], work.node_count > 0
    _add_node(work, physics.ball, link, BALL, 0)
    # A ball that touches nothing never falls asleep, not even at the top of its flight.
    stopped = not physics.ball_awake
    if in_company or node.contacts_end > node.first_contact:
        stopped = doze(physics.ball)
    begin_node(node, physics.ball, link, _BALL_ANGULAR_DRAG, stopped)
    return not stopped


@inlined
def _add_node(work: Workspace, solid: Solid, link: Link, slot: int, index: int) -> None:
    node = work.nodes[work.node_count]
    begin_row(work.rows[work.node_count], 0.0, 0.0, 0.0, True)  # idle, unless a hinge follows
    work.node_count += 1
    node.parent = node.first_child = node.next_sibling = NONE
    node.stale, node.in_loop = True, False
    node.first_contact = work.contact_count
    if link.collides:
        find_fixed_contacts(work, solid, link, slot, index)
    node.contacts_end = work.contact_count


@inlined
def _attach(physics: Physics, work: Workspace, index: int) -> None:
    """Tie a contact to its nodes. One between moving things puts all up to the torsos in a loop."""
    contact, slack_points = work.contacts[index], 0
    for side in range(2):
        slot = contact.slots[side]
        node = NONE if slot == NONE else work.first_node[slot] + contact.links[side]
        contact.nodes[side] = node
        while contact.surface == Surface.ROBOT and node != NONE:
            work.has_loops = work.nodes[node].in_loop = True
            node = work.nodes[node].parent
    if contact.surface == Surface.GROUND and contact.slots[0] != BALL:
        slack_points = physics.robots[contact.slots[0]].slack_points[contact.links[0]]
    begin_contact(work, contact, slack_points)


@compiled
def _unload_island(physics: Physics, work: Workspace, island: int, awake: bool) -> None:
    """Move everything in the island. A sleeping one has nodes at rest, and so stays put."""
    for slot in range(island, SLOTS):
        if work.island_of[slot] != island:
            continue
        first = work.first_node[slot]
        if slot == BALL:
            physics.ball_awake = awake
            advance(physics.ball, work.nodes[first], _BALL_RUNAWAY_SPEED)
            continue
        robot = physics.robots[slot]
        robot.awake = awake
        for index in range(robot.body.joint_count + 1):
            advance(robot.links[index], work.nodes[first + index], _LINK_RUNAWAY_SPEED)
            robot.slack_points[index] = 0
        sense_motion(robot)
        sense_soles(robot, slot, work)
    for index in range(work.contact_count):
        contact = work.contacts[index]
        if contact.surface == Surface.GROUND and contact.slots[0] != BALL:
            slack_points = physics.robots[contact.slots[0]].slack_points
            for point in range(contact.patch.count):
                if work.rows[contact.first_row + point].bound == Bound.LEAST:
                    slack_points[contact.links[0]] |= 1 << contact.patch.corners[point]
