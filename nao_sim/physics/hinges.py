"""What a hinge does: it holds two links together, a little softly, and drives or stops them."""

import math

from nao_model.bodies import Link
from nao_model.geometry import (
    Rotation,
    Vector,
    add,
    compose,
    cross,
    dot,
    inverse,
    length,
    scale,
    store,
    subtract,
    vector,
)
from nao_sim.physics.bounds import begin_row, holding_stiffness, steady_impulse
from nao_sim.physics.matrices import Matrix, along_and_across, combine, inlined, matrix
from nao_sim.physics.state import stops_of
from nao_sim.physics.workspace import STEP, Hinge, Node, Row

# Impulse per unit of speed by which a hinge misses its aim: the step over ODE's CFM.
HINGE_STIFFNESS = STEP / 1e-5
_MOTOR_STIFFNESS = STEP / 1e-8

_RECOVERY = 0.2  # the share of a hinge's drift that one step removes (ODE's ERP)
_STOP_RECOVERY = 0.8
_MOTOR_IMPULSE = 10.0 * STEP
_LEAVING_A_STOP = 1e-5  # the share of its torque that a motor has for that (ODE's fudge factor)


@inlined
def begin_hinge(
    node: Node, parent: Node, row: Row, link: Link, angle: float, motor_speed: float
) -> None:
    hinge, parent_axes = node.hinge, matrix(parent.axes)
    parent_end = combine(add(vector(link.offset), vector(link.anchor)), parent_axes)
    parent_end = add(vector(parent.centre), parent_end)
    axis = combine(vector(link.axis), matrix(node.axes))
    store(hinge.arm, subtract(parent_end, vector(parent.origin)))
    store(hinge.axis, axis)
    store(hinge.velocity, scale(subtract(parent_end, vector(node.origin)), _RECOVERY / STEP))
    speed, least, most = motor_speed, -_MOTOR_IMPULSE, _MOTOR_IMPULSE
    lowest, highest = stops_of(link)
    if not lowest < angle < highest:
        away, stop = (1.0, lowest) if angle <= lowest else (-1.0, highest)
        rate = dot(axis, subtract(vector(node.spin), vector(parent.spin)))
        # Stops give back all the speed with which they are hit.
        speed = away * max(_STOP_RECOVERY / STEP * abs(stop - angle), -away * rate)
        # The motor is now a steady torque, and the stop adds whatever it takes, in one direction.
        push = away * _MOTOR_IMPULSE * (_LEAVING_A_STOP if motor_speed * away > 0 else -1.0)
        least, most = (push, math.inf) if away > 0 else (-math.inf, push)
        speed += push / _MOTOR_STIFFNESS
    begin_row(row, _MOTOR_STIFFNESS, least, most, True)
    skew = cross(axis, combine(vector(link.axis), parent_axes))
    store(hinge.spin, add(scale(skew, _RECOVERY / STEP), scale(axis, speed)))


@inlined
def turning_of(hinge: Hinge, row: Row) -> tuple[Matrix, Vector]:
    """A hinge's angular stiffness, and the angular impulse of a motor that is at a bound."""
    axis = vector(hinge.axis)
    stiffness = along_and_across(axis, holding_stiffness(row), HINGE_STIFFNESS)
    return stiffness, scale(axis, steady_impulse(row))


@inlined
def hinge_angle(parent: Rotation, child: Rotation, axis: Vector) -> float:
    """ODE counts the whole turn between the links, even the drift about other axes."""
    w, x, y, z = compose(inverse(parent), child)
    return 2 * math.atan(math.copysign(length((x, y, z)), dot((x, y, z), axis)) / w)
