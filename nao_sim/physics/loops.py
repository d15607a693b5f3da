"""Solve for the links that a tree cannot: those tied together by contacts between moving things.

The links from each such contact up to the torsos form one sparse system. All other links have
already been eliminated into them.
"""

import numpy as np

from nao_model.compiled import compiled
from nao_model.geometry import Vector, add, scale, subtract, vector
from nao_model.records import Floats, Ints
from nao_sim.physics.hinges import HINGE_STIFFNESS, turning_of
from nao_sim.physics.matrices import (
    Equations,
    apply,
    cross_rows,
    diagonal,
    equations,
    plus,
    shifted,
    transposed,
)
from nao_sim.physics.sparse import SIZE, plan, solve
from nao_sim.physics.workspace import NONE, Workspace


@compiled
def solve_loops(work: Workspace) -> None:
    """Leave the new motion in every node that is in a loop."""
    count = 0
    for index in range(work.node_count):
        work.nodes[index].rank = count
        count += work.nodes[index].in_loop
    linked = np.zeros((count, count), np.uint8)
    for tie in range(work.node_count + work.contact_count):
        one, two = _ends(work, tie)
        if two != NONE:
            linked[one, two] = linked[two, one] = True
    pattern = plan(linked)
    blocks, values = np.zeros((pattern.first_block[count], SIZE, SIZE)), np.zeros((count, SIZE))
    _fill_equations(work, pattern.block_at, blocks, values)
    solve(pattern, blocks, values)
    for index in range(work.node_count):
        node = work.nodes[index]
        if node.in_loop:
            for k in range(3):
                node.velocity[k], node.spin[k] = values[node.rank, k], values[node.rank, 3 + k]


@compiled
def _fill_equations(work: Workspace, block_at: Ints, blocks: Floats, values: Floats) -> None:
    """Add each node's own equations, and what each tie does to its two ends."""
    for tie in range(work.node_count + work.contact_count):
        one, two = _ends(work, tie)
        if one != NONE and tie < work.node_count:
            gathered = equations(work.nodes[tie].passed)
            _add_own(blocks[block_at[one, one]], values[one], gathered, 1.0)
        if two == NONE:
            continue
        e, arm = _effect(work, tie)
        _add_own(blocks[block_at[one, one]], values[one], e, 1.0)
        _add_own(blocks[block_at[two, two]], values[two], shifted(e, arm), -1.0)
        mirrored = block_at[one, two] == NONE
        _add_between(blocks[max(block_at[one, two], block_at[two, one])], e, arm, mirrored)


@compiled
def _ends(work: Workspace, tie: int) -> tuple[int, int]:
    """The ranks of the nodes at the ends of a tie. Ties are all hinges, then all contacts."""
    if tie < work.node_count:
        one, two = tie, work.nodes[tie].parent
    else:
        contact = work.contacts[tie - work.node_count]
        one, two = contact.nodes[0], contact.nodes[1]
    if not work.nodes[one].in_loop:
        return NONE, NONE
    return work.nodes[one].rank, NONE if two == NONE else work.nodes[two].rank


@compiled
def _effect(work: Workspace, tie: int) -> tuple[Equations, Vector]:
    """A tie's equations for its ends' relative motion, and the arm from the second to them."""
    if tie < work.node_count:
        hinge = work.nodes[tie].hinge
        turning, impulse = turning_of(hinge, work.rows[tie])
        pull = scale(vector(hinge.velocity), HINGE_STIFFNESS)
        turn = add(apply(turning, vector(hinge.spin)), impulse)
        e = Equations(diagonal(HINGE_STIFFNESS), diagonal(0.0), turning, pull, turn)
        return e, vector(hinge.arm)
    contact = work.contacts[tie - work.node_count]
    first, second = work.nodes[contact.nodes[0]], work.nodes[contact.nodes[1]]
    return equations(contact.effect), subtract(vector(first.origin), vector(second.origin))


@compiled
def _add_own(block: Floats, values: Floats, e: Equations, sign: float) -> None:
    """The lower left quarter of a block on the diagonal is never read."""
    for i in range(3):
        values[i] += sign * e.momentum[i]
        values[3 + i] += sign * e.moment[i]
        for j in range(3):
            block[i, j] += e.linear[i][j]
            block[i, 3 + j] += e.mixed[i][j]
            block[3 + i, 3 + j] += e.angular[i][j]


@compiled
def _add_between(block: Floats, e: Equations, arm: Vector, mirrored: bool) -> None:
    """How the second end's motion enters the equations of the first."""
    lower = transposed(e.mixed)
    quarters = (
        (e.linear, plus(e.mixed, cross_rows(arm, e.linear))),
        (lower, plus(e.angular, cross_rows(arm, lower))),
    )
    for i in range(SIZE):
        for j in range(SIZE):
            row, column = (j, i) if mirrored else (i, j)
            block[row, column] -= quarters[i // 3][j // 3][i % 3][j % 3]
