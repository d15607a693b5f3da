"""One link or the ball: from its state to a node of the solver, and back a step later."""

from nao_model.bodies import Link, Shape
from nao_model.field import GRAVITY
from nao_model.geometry import (
    ZERO,
    Vector,
    add,
    compose,
    dot,
    normalized,
    rotation,
    scale,
    store,
    subtract,
    vector,
)
from nao_sim.physics.matrices import (
    Equations,
    apply,
    axes_of,
    combine,
    diagonal,
    inlined,
    inverted,
    plus,
    point_mass,
    product,
    store_equations,
    store_matrix,
    transposed,
    velocity_at,
)
from nao_sim.physics.state import Solid
from nao_sim.physics.workspace import STEP, Node

IDLE_STEPS = 10  # A link that is idle for so long loses all its motion before each step.

_IDLE_SPEED = 0.01  # m/s and rad/s
_LINEAR_DRAG = 0.01  # N per m/s


@inlined
def doze(solid: Solid) -> bool:
    """Whether a solid would sleep. It does only if everything else in its island would too."""
    velocity, spin = vector(solid.velocity), vector(solid.spin)
    is_idle = max(dot(velocity, velocity), dot(spin, spin)) <= _IDLE_SPEED**2
    solid.idle_steps = min(solid.idle_steps + 1, IDLE_STEPS) if is_idle else 0
    return solid.idle_steps == IDLE_STEPS


@inlined
def begin_node(node: Node, solid: Solid, link: Link, angular_drag: float, stopped: bool) -> None:
    """Write the equations of the link alone, under gravity and drag."""
    axes, centre = axes_of(rotation(solid.orientation)), vector(solid.position)
    arm = scale(combine(vector(link.anchor), axes), -1.0)
    velocity, spin = vector(solid.velocity), vector(solid.spin)
    force = subtract((0.0, 0.0, -GRAVITY * link.mass), scale(velocity, _LINEAR_DRAG))
    torque = scale(spin, -angular_drag)
    if stopped:
        velocity = spin = ZERO
    store_matrix(node.axes, axes)
    store(node.centre, centre)
    store(node.origin, subtract(centre, arm))
    store(node.velocity, velocity_at(velocity, spin, scale(arm, -1.0)))
    store(node.spin, spin)

    x, y, z = vector(link.inertia)
    inertia, moment = diagonal(x), scale(spin, x)
    if link.solid != Shape.SPHERE:
        weighted = (scale(axes[0], x), scale(axes[1], y), scale(axes[2], z))
        inertia = product(transposed(axes), weighted)
        moment = combine(_precessed((x, y, z), apply(axes, spin)), weighted)
    momentum = add(scale(velocity, link.mass), scale(force, STEP))
    mass = point_mass(diagonal(link.mass), momentum, arm)
    moment = add(add(moment, mass.moment), scale(torque, STEP))
    own = Equations(mass.linear, mass.mixed, plus(mass.angular, inertia), momentum, moment)
    store_equations(node.own, own)


@inlined
def _precessed(inertia: Vector, spin: Vector) -> Vector:
    """The spin of a free body a step later, in its own axes. ODE takes this step implicitly."""
    moment = (inertia[0] * spin[0], inertia[1] * spin[1], inertia[2] * spin[2])
    x, y, z = scale(moment, STEP)
    return apply(inverted(((inertia[0], z, -y), (-z, inertia[1], x), (y, -x, inertia[2]))), moment)


@inlined
def advance(solid: Solid, node: Node, runaway_speed: float) -> None:
    """Move for one step with the new velocity and spin, in a straight line as ODE does."""
    spin, arm = vector(node.spin), subtract(vector(node.centre), vector(node.origin))
    velocity = velocity_at(vector(node.velocity), spin, arm)
    # Written so that NaN counts as a runaway too, which keeps the state finite whatever happens.
    if not dot(velocity, velocity) + dot(spin, spin) < runaway_speed**2:
        velocity = spin = ZERO
    store(solid.velocity, velocity)
    store(solid.spin, spin)
    store(solid.position, add(vector(solid.position), scale(velocity, STEP)))
    x, y, z = scale(spin, STEP / 2)
    store(solid.orientation, normalized(compose((1.0, x, y, z), rotation(solid.orientation))))
