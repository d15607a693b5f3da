"""The memory that one step works in. Nothing in it outlives the step.

An island is a set of robots, and perhaps the ball, that touch each other. Islands are solved one
after the other. Each link of the island in hand is a `Node`, and parents come before children.
"""

from collections.abc import MutableSequence, Sequence
from enum import IntEnum

import numpy as np

from nao_model.bodies import LINKS
from nao_model.field import CYCLE
from nao_model.records import Floats, Ints, Record, array
from nao_sim.physics.matrices import StoredEquations
from nao_sim.physics.state import MOST_ROBOTS

STEP = float(np.float32(CYCLE))  # The server hands ODE a 32-bit number.

NONE = -1
BALL = MOST_ROBOTS  # The ball counts as a robot of one link, in the slot after the last.
SLOTS = MOST_ROBOTS + 1
MOST_NODES = MOST_ROBOTS * LINKS + 1

# Pairs of touching shapes. Any beyond these are left out, which bounds the cost of a step.
MOST_MOVING_CONTACTS = 160
MOST_FIXED_CONTACTS = 512  # in one island
MOST_CONTACTS = MOST_FIXED_CONTACTS + MOST_MOVING_CONTACTS
MOST_POINTS = 4  # in one contact
MOST_CORNERS = 8  # of the overlap of two rectangles


class Bound(IntEnum):
    LEAST = -1
    NEITHER = 0
    MOST = 1


class Row(Record):
    """A motor, a stop or a contact's normal: it holds a speed, if that is within its bounds."""

    stiffness: float  # impulse per unit of lag
    least_impulse: float
    most_impulse: float
    lag: float  # how far the last answer fell short of the speed
    bound: Bound  # the guess
    changed: bool
    safe_impulse: float  # within the bounds, and at the guessed one


class Hinge(Record):
    """What ties a node to its parent."""

    arm: Floats = array(3)  # from the parent's origin to the parent's end of the hinge
    axis: Floats = array(3)
    # The motion relative to the parent that would mend the hinge's drift and obey its motor.
    velocity: Floats = array(3)
    spin: Floats = array(3)


class Elimination(Record):
    """All that is needed to find a node's motion from its parent's. See `tree.py`."""

    linear_inverse: Floats = array(9)
    coupling: Floats = array(9)
    angular: Floats = array(9)
    angular_inverse: Floats = array(9)
    velocity: Floats = array(3)
    moment: Floats = array(3)


class Node(Record):
    parent: int
    first_child: int
    next_sibling: int
    first_contact: int  # Its contacts with fixed things follow each other.
    contacts_end: int  # one after the last
    axes: Floats = array(9)
    origin: Floats = array(3)  # on its hinge, or the centre of a torso or ball
    centre: Floats = array(3)
    velocity: Floats = array(3)  # of its origin
    spin: Floats = array(3)
    hinge: Hinge
    own: StoredEquations  # the link alone
    elimination: Elimination
    passed: StoredEquations  # the link and all beyond it, as its parent feels them
    stale: bool  # A guess has changed since `passed` was found.
    in_loop: bool  # It lies between a torso and a contact with something that moves.
    rank: int  # its place among the nodes that are in loops


class Patch(Record):
    """Where two shapes overlap."""

    normal: Floats = array(3)  # pushes the first shape out of the second
    count: int
    points: Floats = array(MOST_CORNERS, 3)
    depths: Floats = array(MOST_CORNERS)
    corners: Ints = array(MOST_CORNERS, of=int)  # names a point from one step to the next


class Surface(IntEnum):
    """What the second shape of a contact belongs to. The first is the ball or a robot's."""

    GROUND = 0
    FRAME = 1  # a goal or a wall
    ROBOT = 2


class Contact(Record):
    slots: Ints = array(2, of=int)  # The second is NONE for a fixed thing.
    links: Ints = array(2, of=int)
    nodes: Ints = array(2, of=int)
    surface: Surface
    patch: Patch
    grip: float  # impulse per m/s of sliding, for each point
    first_row: int
    parting_speeds: Floats = array(MOST_POINTS)  # what each point tries to reach
    effect: StoredEquations  # on the first node's motion relative to the second's


class Workspace(Record):
    island_of: Ints = array(SLOTS, of=int)  # the lowest slot in the same island, or NONE
    first_node: Ints = array(SLOTS, of=int)
    moving_count: int
    moving_contacts: Sequence[Contact] = array(MOST_MOVING_CONTACTS, of=Contact)  # of all islands
    node_count: int
    nodes: Sequence[Node] = array(MOST_NODES, of=Node)
    contact_count: int
    contacts: MutableSequence[Contact] = array(MOST_CONTACTS, of=Contact)
    row_count: int  # one for each node's hinge, then one for each contact point
    rows: Sequence[Row] = array(MOST_NODES + MOST_POINTS * MOST_CONTACTS, of=Row)
    has_loops: bool
