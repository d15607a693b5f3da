"""Decide which motors are at a bound and which contact points bear load.

Once that is known, the equations of a step are linear. So the solver guesses, solves, and lets
`mend_guesses` change the guesses that the answer contradicts, until none is left.
"""

from nao_model.compiled import compiled
from nao_model.geometry import clamp
from nao_sim.physics.workspace import NONE, Bound, Row, Workspace

_BOLD_PASSES = 20
_CAREFUL_PASSES = 200
_SPEED_TOLERANCE = 1e-9  # m/s or rad/s
_IMPULSE_TOLERANCE = 1e-7


@compiled
def mend_guesses(work: Workspace, passes: int) -> bool:
    """Change wrong guesses, and mark their rows as `changed`. Returns whether there were any."""
    overloaded = trailing = False
    for index in range(work.row_count):
        row = work.rows[index]
        row.changed = False
        overloaded |= _overload(row) > 0
        trailing |= _should_hold(row)
    # In the end rows may only start to hold, so that even rounding cannot keep this going.
    overloaded &= passes < _CAREFUL_PASSES
    if not overloaded and not trailing:
        return False
    careful = passes > _BOLD_PASSES
    if careful:
        _release_carefully(work, overloaded)
    else:
        _release_boldly(work)
    if not (careful and overloaded):
        for index in range(work.row_count):
            row = work.rows[index]
            if not row.changed and _should_hold(row):
                row.bound, row.changed = Bound.NEITHER, True
    return True


@compiled
def _overload(row: Row) -> float:
    """Positive if a row that holds needs an impulse beyond its bounds."""
    impulse = row.stiffness * row.lag
    beyond = max(impulse - row.most_impulse, row.least_impulse - impulse) - _IMPULSE_TOLERANCE
    return beyond if row.bound == Bound.NEITHER else 0.0


@compiled
def _should_hold(row: Row) -> bool:
    """Whether a row at a bound pushes harder than it needs to."""
    return row.bound * row.lag < -_SPEED_TOLERANCE


@compiled
def _release(row: Row) -> None:
    too_much = row.stiffness * row.lag > row.most_impulse
    row.bound, row.changed = Bound.MOST if too_much else Bound.LEAST, True
    row.safe_impulse = row.most_impulse if too_much else row.least_impulse


@compiled
def _release_boldly(work: Workspace) -> None:
    """Release every point that pulls, and each robot's most overloaded motor.

    Motors in a chain share their load, so releasing them all would fling the links about.
    This takes few passes, but now and then it goes round in a circle.
    """
    worst, most = NONE, 0.0
    for index in range(work.node_count):
        if _overload(work.rows[index]) > most:
            worst, most = index, _overload(work.rows[index])
        ends_robot = index + 1 == work.node_count or work.nodes[index + 1].parent == NONE
        if ends_robot and worst != NONE:
            _release(work.rows[worst])
            worst, most = NONE, 0.0
    for index in range(work.node_count, work.row_count):
        if _overload(work.rows[index]) > 0:
            _release(work.rows[index])


@compiled
def _release_carefully(work: Workspace, overloaded: bool) -> None:
    """Move the safe impulses towards the answer until one meets its bound, and release that row.

    This is the active set method. Every move lowers a convex cost, so it cannot circle.
    """
    first, share = NONE, 1.0
    for index in range(work.row_count if overloaded else 0):
        row = work.rows[index]
        if _overload(row) > 0:
            impulse = row.stiffness * row.lag
            room = clamp(impulse, row.least_impulse, row.most_impulse) - row.safe_impulse
            if first == NONE or room / (impulse - row.safe_impulse) < share:
                first, share = index, room / (impulse - row.safe_impulse)
    for index in range(work.row_count):
        row = work.rows[index]
        if row.bound == Bound.NEITHER:
            moved = row.safe_impulse + share * (row.stiffness * row.lag - row.safe_impulse)
            row.safe_impulse = clamp(moved, row.least_impulse, row.most_impulse)
    if first != NONE:
        _release(work.rows[first])


@compiled
def begin_row(row: Row, stiffness: float, least: float, most: float, holds: bool) -> None:
    row.stiffness, row.least_impulse, row.most_impulse = stiffness, least, most
    row.bound = Bound.NEITHER if holds else Bound.LEAST
    row.lag, row.safe_impulse = 0.0, clamp(0.0, least, most)


@compiled
def holding_stiffness(row: Row) -> float:
    return row.stiffness if row.bound == Bound.NEITHER else 0.0


@compiled
def steady_impulse(row: Row) -> float:
    """What a row gives whatever the motion: its bound, if it is at one."""
    return 0.0 if row.bound == Bound.NEITHER else row.safe_impulse
