"""What a contact does: it pushes like a soft spring, and grips like a damper.

The server's friction has no limit. Things slide only because each point slips in proportion to
the force on it, and a point grips even while it bears no load.
"""

import math
from typing import NamedTuple

from nao_model.compiled import compiled
from nao_model.geometry import ZERO, Vector, dot, scale, subtract, vector
from nao_sim.physics.bounds import begin_row, holding_stiffness
from nao_sim.physics.boxes import point_of
from nao_sim.physics.matrices import (
    Equations,
    along_and_across,
    apply,
    diagonal,
    inlined,
    joined,
    point_mass,
    store_equations,
    velocity_at,
)
from nao_sim.physics.workspace import BALL, NONE, STEP, Contact, Node, Workspace

_SURFACE_LAYER = 0.001  # m of overlap that nothing pushes back against
_BOUNCE = 0.8
_NEVER = 1e30


class _Material(NamedTuple):
    recovery: float  # the share of the overlap that one step removes (ODE's soft ERP)
    softness: float  # m/s per N along the normal (soft CFM)
    slip: float  # m/s per N across it
    bounces_from: float  # m/s


# Against each `Surface`.
_ROBOT_MATERIALS = (
    _Material(0.4, 1e-4, 0.005, _NEVER),
    _Material(0.6, 1e-4, 0.005, 2.0),
    _Material(0.6, 1e-4, 0.005, _NEVER),
)
_BALL_MATERIALS = (
    _Material(0.35, 0.05, 0.3025, 0.8),
    _Material(0.5, 0.05, 0.6, 1.4),
    _Material(0.55, 0.02505, 0.3025, 0.8),
)


@compiled
def begin_contact(work: Workspace, contact: Contact, slack_points: int) -> None:
    """Set what each point aims for, from the motion before the step, and guess which bear load."""
    materials = _BALL_MATERIALS if contact.slots[0] == BALL else _ROBOT_MATERIALS
    material, patch = materials[contact.surface], contact.patch
    contact.grip, contact.first_row = STEP / material.slip, work.row_count
    work.row_count += patch.count
    for index in range(patch.count):
        speed = material.recovery / STEP * max(patch.depths[index] - _SURFACE_LAYER, 0.0)
        closing = -dot(_relative_velocity(work, contact, index), vector(patch.normal))
        if closing > material.bounces_from:
            speed = max(speed, _BOUNCE * closing)
        contact.parting_speeds[index] = speed
        row = work.rows[contact.first_row + index]
        loaded = not slack_points >> patch.corners[index] & 1
        begin_row(row, STEP / material.softness, 0.0, math.inf, loaded)
    update_effect(work, contact)


@compiled
def update_effect(work: Workspace, contact: Contact) -> None:
    """Each point acts as a mass that moves with the second body, and away along the normal."""
    normal, origin = vector(contact.patch.normal), vector(work.nodes[contact.nodes[0]].origin)
    nothing = diagonal(0.0)
    effect = Equations(nothing, nothing, nothing, ZERO, ZERO)
    for index in range(contact.patch.count):
        stiffness = holding_stiffness(work.rows[contact.first_row + index])
        mass = along_and_across(normal, stiffness, contact.grip)
        momentum = scale(normal, stiffness * contact.parting_speeds[index])
        arm = subtract(point_of(contact.patch, index), origin)
        effect = joined(effect, point_mass(mass, momentum, arm))
    store_equations(contact.effect, effect)


@inlined
def measure_lags(work: Workspace, contact: Contact) -> None:
    for index in range(contact.patch.count):
        lag = dot(_shortfall(work, contact, index), vector(contact.patch.normal))
        work.rows[contact.first_row + index].lag = lag


@inlined
def _shortfall(work: Workspace, contact: Contact, index: int) -> Vector:
    """How much a point's velocity falls short of what it aims for."""
    aim = scale(vector(contact.patch.normal), contact.parting_speeds[index])
    return subtract(aim, _relative_velocity(work, contact, index))


@compiled
def force_at(work: Workspace, contact: Contact, index: int) -> Vector:
    """The force of one point on the first body."""
    stiffness = holding_stiffness(work.rows[contact.first_row + index])
    mass = along_and_across(vector(contact.patch.normal), stiffness, contact.grip)
    return scale(apply(mass, _shortfall(work, contact, index)), 1 / STEP)


@inlined
def _relative_velocity(work: Workspace, contact: Contact, index: int) -> Vector:
    point = point_of(contact.patch, index)
    velocity = _velocity_of(work.nodes[contact.nodes[0]], point)
    if contact.nodes[1] == NONE:
        return velocity
    return subtract(velocity, _velocity_of(work.nodes[contact.nodes[1]], point))


@inlined
def _velocity_of(node: Node, point: Vector) -> Vector:
    arm = subtract(point, vector(node.origin))
    return velocity_at(vector(node.velocity), vector(node.spin), arm)
