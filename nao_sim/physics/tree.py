"""Solve the equations of motion along a body's tree, in time proportional to its links.

From the leaves inwards, each link is eliminated: its motion is written in terms of its parent's,
and the parent takes on what it feels of the link through the hinge. The torso is then a single
free body. From there outwards, every link follows its parent.
"""

from nao_model.compiled import compiled
from nao_model.geometry import Vector, add, dot, scale, store, subtract, vector
from nao_sim.physics.hinges import HINGE_STIFFNESS, turning_of
from nao_sim.physics.matrices import (
    Equations,
    apply,
    combine,
    diagonal,
    equations,
    inlined,
    inverted,
    joined,
    matrix,
    minus,
    plus,
    product,
    shifted,
    store_equations,
    store_matrix,
    symmetric,
    times,
    transposed,
    velocity_at,
)
from nao_sim.physics.workspace import NONE, Node, Row, Workspace


@compiled
def eliminate(work: Workspace) -> None:
    """Bring the stale nodes up to date. Those in loops are only gathered, for `solve_loops`."""
    for index in range(work.node_count - 1, -1, -1):
        node = work.nodes[index]
        if not node.stale:
            continue
        node.stale = False
        if node.parent != NONE:
            work.nodes[node.parent].stale = True
        gathered = _gather(work, node)
        if node.in_loop:
            store_equations(node.passed, gathered)
        elif node.parent == NONE:
            _solve_free_body(node, gathered)
        else:
            _eliminate_link(node, work.rows[index], gathered)


@compiled
def substitute(work: Workspace) -> None:
    """Find the motion of each eliminated link from its parent's, and the lag of every motor."""
    for index in range(work.node_count):
        node = work.nodes[index]
        if node.parent == NONE:
            continue
        parent, hinge = work.nodes[node.parent], node.hinge
        spin_aim = add(vector(parent.spin), vector(hinge.spin))
        if node.in_loop:
            extra_spin = subtract(vector(node.spin), spin_aim)
        else:
            carried = velocity_at(vector(parent.velocity), vector(parent.spin), vector(hinge.arm))
            velocity, extra_spin = _follow(node, add(carried, vector(hinge.velocity)), spin_aim)
            store(node.velocity, velocity)
            store(node.spin, add(spin_aim, extra_spin))
        work.rows[index].lag = -dot(vector(hinge.axis), extra_spin)


@inlined
def _gather(work: Workspace, node: Node) -> Equations:
    """A link with its fixed contacts and its eliminated children."""
    total = equations(node.own)
    for index in range(node.first_contact, node.contacts_end):
        total = joined(total, equations(work.contacts[index].effect))
    index = node.first_child
    while index != NONE:
        child = work.nodes[index]
        if not child.in_loop:
            total = joined(total, equations(child.passed))
        index = child.next_sibling
    return total


@inlined
def _solve_free_body(node: Node, e: Equations) -> None:
    linear_inverse = symmetric(inverted(e.linear))
    coupling = product(linear_inverse, e.mixed)
    angular = symmetric(minus(e.angular, product(transposed(e.mixed), coupling)))
    spin = apply(inverted(angular), subtract(e.moment, combine(e.momentum, coupling)))
    store(node.spin, spin)
    store(node.velocity, subtract(apply(linear_inverse, e.momentum), apply(coupling, spin)))


@inlined
def _eliminate_link(node: Node, row: Row, e: Equations) -> None:
    """The link's origin is on its hinge, where the hinge's pull and its turning do not mix."""
    hinge, saved = node.hinge, node.elimination
    pull, (turning, impulse) = diagonal(HINGE_STIFFNESS), turning_of(hinge, row)

    # First the velocity goes, which leaves three equations for the spin.
    linear_inverse = symmetric(inverted(plus(e.linear, pull)))
    coupling = product(linear_inverse, e.mixed)
    angular = symmetric(minus(e.angular, product(transposed(e.mixed), coupling)))
    angular_inverse = symmetric(inverted(plus(angular, turning)))
    store_matrix(saved.linear_inverse, linear_inverse)
    store_matrix(saved.coupling, coupling)
    store_matrix(saved.angular, angular)
    store_matrix(saved.angular_inverse, angular_inverse)
    store(saved.velocity, apply(linear_inverse, e.momentum))
    store(saved.moment, subtract(add(e.moment, impulse), combine(e.momentum, coupling)))

    # The parent feels the hinge's stiffness, less what the link gives way. Taking that difference
    # for the motor would lose most digits, so `lag` (spin lost per spin asked) stands in for it.
    lag = product(angular_inverse, angular)
    lever = times(coupling, HINGE_STIFFNESS)
    give = plus(
        times(linear_inverse, HINGE_STIFFNESS**2),
        product(product(lever, angular_inverse), transposed(lever)),
    )
    velocity, extra_spin = _follow(node, vector(hinge.velocity), vector(hinge.spin))
    felt = Equations(
        symmetric(minus(pull, give)),
        minus(lever, product(lever, lag)),
        minus(angular, product(angular, lag)),
        scale(subtract(velocity, vector(hinge.velocity)), HINGE_STIFFNESS),
        subtract(apply(turning, extra_spin), impulse),
    )
    store_equations(node.passed, shifted(felt, vector(hinge.arm)))


@inlined
def _follow(node: Node, aim: Vector, spin_aim: Vector) -> tuple[Vector, Vector]:
    """A link's velocity, and its spin beyond `spin_aim`, when the hinge aims for this motion."""
    saved, pull = node.elimination, scale(aim, HINGE_STIFFNESS)
    coupling = matrix(saved.coupling)
    needed = add(combine(pull, coupling), apply(symmetric(matrix(saved.angular)), spin_aim))
    extra_spin = apply(
        symmetric(matrix(saved.angular_inverse)), subtract(vector(saved.moment), needed)
    )
    pulled = add(vector(saved.velocity), apply(symmetric(matrix(saved.linear_inverse)), pull))
    return subtract(pulled, apply(coupling, add(spin_aim, extra_spin))), extra_spin
