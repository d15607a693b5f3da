"""3 x 3 matrices as tuples of rows, and the six equations of motion of one body."""

from typing import NamedTuple

from nao_model.compiled import compiled_with
from nao_model.geometry import Rotation, Vector, add, cross, dot, scale, subtract, vector
from nao_model.records import Floats, Record, array

type Matrix = tuple[Vector, Vector, Vector]

# Once these are part of their caller, matrices stay in registers and unused entries cost nothing.
inlined = compiled_with(forceinline=True)


@inlined
def matrix(values: Floats) -> Matrix:
    return (
        (values[0], values[1], values[2]),
        (values[3], values[4], values[5]),
        (values[6], values[7], values[8]),
    )


@inlined
def store_matrix(target: Floats, m: Matrix) -> None:
    target[0], target[1], target[2] = m[0]
    target[3], target[4], target[5] = m[1]
    target[6], target[7], target[8] = m[2]


@inlined
def diagonal(value: float) -> Matrix:
    return (value, 0.0, 0.0), (0.0, value, 0.0), (0.0, 0.0, value)


@inlined
def axes_of(turn: Rotation) -> Matrix:
    """Where a rotation takes the x, y and z axes."""
    w, x, y, z = turn
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


@inlined
def along_and_across(axis: Vector, along: float, across: float) -> Matrix:
    """The matrix that scales by `along` in the direction of a unit axis, and else by `across`."""
    x, y, z = axis
    u, v, w = scale(axis, along - across)
    return (
        (across + u * x, u * y, u * z),
        (u * y, across + v * y, v * z),
        (u * z, v * z, across + w * z),
    )


@inlined
def transposed(m: Matrix) -> Matrix:
    (a, b, c), (d, e, f), (g, h, i) = m
    return (a, d, g), (b, e, h), (c, f, i)


@inlined
def symmetric(m: Matrix) -> Matrix:
    """Mirror the upper triangle, which spares the work on the lower one."""
    (a, b, c), (_, e, f), (_, _, i) = m
    return (a, b, c), (b, e, f), (c, f, i)


@inlined
def plus(a: Matrix, b: Matrix) -> Matrix:
    return add(a[0], b[0]), add(a[1], b[1]), add(a[2], b[2])


@inlined
def minus(a: Matrix, b: Matrix) -> Matrix:
    return subtract(a[0], b[0]), subtract(a[1], b[1]), subtract(a[2], b[2])


@inlined
def times(m: Matrix, factor: float) -> Matrix:
    return scale(m[0], factor), scale(m[1], factor), scale(m[2], factor)


@inlined
def apply(m: Matrix, a: Vector) -> Vector:
    """`m @ a`. With a body's axes, this turns a vector from the world's axes to the body's."""
    return dot(m[0], a), dot(m[1], a), dot(m[2], a)


@inlined
def combine(a: Vector, m: Matrix) -> Vector:
    """`a @ m`. With a body's axes, this turns a vector from the body's axes to the world's."""
    return apply(transposed(m), a)


@inlined
def product(a: Matrix, b: Matrix) -> Matrix:
    return combine(a[0], b), combine(a[1], b), combine(a[2], b)


@inlined
def cross_rows(a: Vector, m: Matrix) -> Matrix:
    return cross(a, m[0]), cross(a, m[1]), cross(a, m[2])


@inlined
def inverted(m: Matrix) -> Matrix:
    cofactors = (cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))
    return transposed(times(cofactors, 1.0 / dot(m[0], cofactors[0])))


@inlined
def velocity_at(velocity: Vector, spin: Vector, arm: Vector) -> Vector:
    """The velocity of the point of a body that lies `arm` from a point with that `velocity`."""
    return add(velocity, cross(spin, arm))


class Equations(NamedTuple):
    """Six equations for the velocity of one point of a body, and its spin, after the step:

    linear @ velocity + mixed @ spin = momentum
    velocity @ mixed + angular @ spin = moment
    """

    linear: Matrix
    mixed: Matrix
    angular: Matrix
    momentum: Vector
    moment: Vector


class StoredEquations(Record):
    linear: Floats = array(9)
    mixed: Floats = array(9)
    angular: Floats = array(9)
    momentum: Floats = array(3)
    moment: Floats = array(3)


@inlined
def equations(stored: StoredEquations) -> Equations:
    return Equations(
        symmetric(matrix(stored.linear)),
        matrix(stored.mixed),
        symmetric(matrix(stored.angular)),
        vector(stored.momentum),
        vector(stored.moment),
    )


@inlined
def store_equations(stored: StoredEquations, e: Equations) -> None:
    store_matrix(stored.linear, symmetric(e.linear))
    store_matrix(stored.mixed, e.mixed)
    store_matrix(stored.angular, symmetric(e.angular))
    stored.momentum[0], stored.momentum[1], stored.momentum[2] = e.momentum
    stored.moment[0], stored.moment[1], stored.moment[2] = e.moment


@inlined
def joined(a: Equations, b: Equations) -> Equations:
    """The equations of two things that move as one."""
    return Equations(
        plus(a.linear, b.linear),
        plus(a.mixed, b.mixed),
        plus(a.angular, b.angular),
        add(a.momentum, b.momentum),
        add(a.moment, b.moment),
    )


@inlined
def point_mass(mass: Matrix, momentum: Vector, arm: Vector) -> Equations:
    """A mass that may differ by direction, at `arm` from the point that the equations describe."""
    mixed = cross_rows(arm, mass)
    return Equations(
        mass, mixed, cross_rows(arm, transposed(mixed)), momentum, cross(arm, momentum)
    )


@inlined
def shifted(e: Equations, arm: Vector) -> Equations:
    """The same equations about a new point, from which the old one lies at `arm`."""
    mixed = plus(e.mixed, cross_rows(arm, e.linear))
    lever = plus(
        transposed(cross_rows(arm, transposed(mixed))), cross_rows(arm, transposed(e.mixed))
    )
    moment = add(e.moment, cross(arm, e.momentum))
    return Equations(e.linear, mixed, plus(e.angular, lever), e.momentum, moment)
