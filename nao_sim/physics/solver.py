"""Find the motion of an island after the step.

The equations are linear once it is known which motors are at a bound and which contact points
bear load. So guess that, solve, mend each guess that the answer contradicts, and solve again.
"""

from nao_model.compiled import compiled
from nao_model.geometry import dot, subtract, vector
from nao_sim.physics.contacts import shortfall, update_effect
from nao_sim.physics.hinges import MOTOR_STIFFNESS
from nao_sim.physics.loops import solve_loops
from nao_sim.physics.matrices import inlined
from nao_sim.physics.tree import eliminate, substitute
from nao_sim.physics.workspace import NONE, Motor, Node, Workspace

_BOLD_PASSES = 6
_CAREFUL_PASSES = 60
_TOLERANCE = 1e-9  # m/s or rad/s


@compiled
def solve_island(work: Workspace) -> int:
    """Leave the new motion in the nodes. Returns the number of passes."""
    passes = 0
    while True:
        eliminate(work)
        if work.has_loops:
            solve_loops(work)
        substitute(work)
        passes += 1
        if not _mend_guesses(work, passes):
            return passes


@inlined
def _mend_guesses(work: Workspace, passes: int) -> bool:
    wrong = 0
    for index in range(work.node_count):
        node = work.nodes[index]
        if node.parent == NONE:
            continue
        better = _better_guess(node, work.nodes[node.parent])
        if better != node.hinge.motor and (better == Motor.HOLDS or passes < _CAREFUL_PASSES):
            wrong += 1
            if _may_change(passes, wrong):
                node.hinge.motor, node.stale = better, True
    for index in range(work.contact_count):
        contact, changed = work.contacts[index], False
        for point in range(contact.patch.count):
            sinking = dot(shortfall(work, contact, point), vector(contact.patch.normal))
            if contact.loaded[point]:
                is_wrong = sinking < -_TOLERANCE and passes < _CAREFUL_PASSES
            else:
                is_wrong = sinking > _TOLERANCE
            wrong += is_wrong
            if is_wrong and _may_change(passes, wrong):
                contact.loaded[point], changed = not contact.loaded[point], True
        if changed:
            update_effect(work, contact)
            work.nodes[contact.nodes[0]].stale = True
    return wrong > 0


@inlined
def _may_change(passes: int, wrong: int) -> bool:
    return passes <= _BOLD_PASSES or passes >= _CAREFUL_PASSES or wrong == 1


@inlined
def _better_guess(node: Node, parent: Node) -> int:
    hinge = node.hinge
    rate = subtract(vector(node.spin), vector(parent.spin))
    lag = dot(vector(hinge.axis), subtract(vector(hinge.spin), rate))
    if hinge.motor == Motor.HOLDS:
        impulse = MOTOR_STIFFNESS * lag
        if impulse > hinge.most_impulse + 1e-7:
            return Motor.AT_MOST.value
        if impulse < hinge.least_impulse - 1e-7:
            return Motor.AT_LEAST.value
    elif hinge.motor * lag < -_TOLERANCE:
        return Motor.HOLDS.value
    return hinge.motor
