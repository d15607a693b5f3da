"""Keeping the limbs out of each other, whatever a skill asks for. The referee would freeze them."""

import math
from collections.abc import Sequence

from nao_model.bodies import LINKS, TORSO, Body
from nao_model.boxes import Collider
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import (
    NO_ROTATION,
    X_AXIS,
    Y_AXIS,
    Z_AXIS,
    Frame,
    chain,
    clamp,
    frame,
    rotate,
    store,
    vector,
)
from nao_model.joints import JOINTS
from nao_model.kinematics import parent_from_link, torso_from_link
from nao_model.records import Floats, Record, array
from nao_model.self_collision import PAIRS, joints_of, may_overlap, overlap
from nao_model.topics import Joints

_NO_PAIR = -1
_MOST_PUSHES, _LIMBS = 6, 4
_PROBE = 0.002  # rad by which a joint is turned to find its slope
_CLEARANCE = 0.001  # m by which a push aims beyond its goal


class Placed(Record):
    position: Floats = array(3)
    orientation: Floats = array(4)


class Guard(Record):
    body: Body
    # The angles once the commands under way have had their effect, and one cycle after that.
    last: Floats = array(JOINTS)
    coming: Floats = array(JOINTS)
    # Scratch space.
    pushed: Floats = array(JOINTS)  # `coming`, while holding still is tried
    slopes: Floats = array(JOINTS)  # m of overlap per radian
    links: Sequence[Placed] = array(LINKS, of=Placed)


@compiled
def keep_limbs_apart(guard: Guard, deepest: float, measured: Joints, targets: Floats) -> None:
    """Change `targets` as little as possible, so that no two boxes overlap by over `deepest`."""
    for joint in range(guard.body.joint_count):
        angle = measured.angles[joint] + guard.coming[joint] - guard.last[joint]
        guard.last[joint] = angle if math.isfinite(angle) else 0.0
        guard.coming[joint] = _within_reach(guard, joint, targets[joint])
    touched = 0  # a bit for each joint
    for attempt in range(_MOST_PUSHES + _LIMBS):
        pair = _first_collision(guard, deepest)
        if pair == _NO_PAIR:
            break
        if attempt < _MOST_PUSHES:
            _push_apart(guard, pair, deepest - _CLEARANCE)
        elif not _hold_still(guard, pair):
            break
        touched |= joints_of(pair)
    for joint in range(guard.body.joint_count):
        if touched >> joint & 1:
            targets[joint] = guard.coming[joint]


@compiled
def _within_reach(guard: Guard, joint: int, angle: float) -> float:
    link, last = guard.body.links[joint + 1], guard.last[joint]
    angle = clamp(angle, link.lowest_angle, link.highest_angle)
    return clamp(angle, last - link.top_speed * CYCLE, last + link.top_speed * CYCLE)


@compiled
def _first_collision(guard: Guard, deepest: float) -> int:
    body, placed = guard.body, guard.links
    store(placed[TORSO].orientation, NO_ROTATION)
    for index in range(TORSO + 1, body.joint_count + 1):
        link = body.links[index]
        pose = chain(_pose(placed[link.parent]), parent_from_link(link, guard.coming[index - 1]))
        store(placed[index].position, pose.position)
        store(placed[index].orientation, pose.orientation)
    for pair in range(len(PAIRS)):
        one, two = PAIRS[pair, 0], PAIRS[pair, 1]
        centres = vector(placed[one].position), vector(placed[two].position)
        if two <= body.joint_count and may_overlap(pair, *centres, deepest):
            a, b = _box(body, one, _pose(placed[one])), _box(body, two, _pose(placed[two]))
            if overlap(a, b, deepest) > deepest:
                return pair
    return _NO_PAIR


@compiled
def _push_apart(guard: Guard, pair: int, wanted: float) -> None:
    """One step of Newton's method on the joints of the two limbs."""
    depth, steepness = _depth(guard, pair), 1e-9
    for joint in range(guard.body.joint_count):
        guard.slopes[joint], angle = 0.0, guard.coming[joint]
        if joints_of(pair) >> joint & 1:
            guard.coming[joint] = angle + _PROBE
            slope = (_depth(guard, pair) - depth) / _PROBE
            guard.coming[joint] = angle
            if _within_reach(guard, joint, angle - math.copysign(_PROBE, slope)) != angle:
                guard.slopes[joint] = slope
                steepness += slope**2
    for joint in range(guard.body.joint_count):
        change = (wanted - depth) * guard.slopes[joint] / steepness
        guard.coming[joint] = _within_reach(guard, joint, guard.coming[joint] + change)


@compiled
def _hold_still(guard: Guard, pair: int) -> bool:
    """For a limb that is wedged between two others. Returns whether holding it helps."""
    depth = _depth(guard, pair)
    store(guard.pushed, guard.coming)
    for joint in range(guard.body.joint_count):
        if joints_of(pair) >> joint & 1:
            guard.coming[joint] = guard.last[joint]
    helps = _depth(guard, pair) < depth
    if not helps:
        store(guard.coming, guard.pushed)
    return helps


@compiled
def _depth(guard: Guard, pair: int) -> float:
    body, one, two = guard.body, PAIRS[pair, 0], PAIRS[pair, 1]
    a = _box(body, one, torso_from_link(body, guard.coming, one))
    return overlap(a, _box(body, two, torso_from_link(body, guard.coming, two)), -math.inf)


@compiled
def _pose(placed: Placed) -> Frame:
    return frame(placed.position, placed.orientation)


@compiled
def _box(body: Body, index: int, pose: Frame) -> Collider:
    link, turn = body.links[index], pose.orientation
    axes = rotate(turn, X_AXIS), rotate(turn, Y_AXIS), rotate(turn, Z_AXIS)
    return Collider(link.solid, pose.position, axes, vector(link.half_size))
