"""Find the motion of an island after the step."""

from nao_model.compiled import compiled
from nao_sim.physics.bounds import mend_guesses
from nao_sim.physics.contacts import measure_lags, update_effect
from nao_sim.physics.loops import solve_loops
from nao_sim.physics.tree import eliminate, substitute
from nao_sim.physics.workspace import Workspace


@compiled
def solve_island(work: Workspace) -> int:
    """Leave the new motion in the nodes. Returns the number of passes."""
    passes = 0
    while True:
        eliminate(work)
        if work.has_loops:
            solve_loops(work)
        substitute(work)
        for index in range(work.contact_count):
            measure_lags(work, work.contacts[index])
        passes += 1
        if not mend_guesses(work, passes):
            return passes
        _note_changes(work)


@compiled
def _note_changes(work: Workspace) -> None:
    for index in range(work.node_count):
        work.nodes[index].stale = work.rows[index].changed
    for index in range(work.contact_count):
        contact, changed = work.contacts[index], False
        for point in range(contact.patch.count):
            changed |= work.rows[contact.first_row + point].changed
        if changed:
            update_effect(work, contact)
            work.nodes[contact.nodes[0]].stale = True
