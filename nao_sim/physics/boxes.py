"""Where two boxes touch: one point where edges cross, or up to four on a face, as in ODE 0.16."""

import math

from nao_model.boxes import FACE_AXES, SEPARATING_AXES, Collider, separating_axis
from nao_model.compiled import compiled
from nao_model.geometry import (
    ZERO,
    Vector,
    add,
    cross,
    dot,
    length,
    scale,
    store,
    subtract,
    wrap,
)
from nao_sim.physics.matrices import apply, combine
from nao_sim.physics.workspace import MOST_CORNERS, MOST_POINTS, Patch

_FACE_PREFERENCE = 1.05  # Edges must overlap this much less than faces to be chosen.
_PARALLEL = 1e-9  # The cross product of two edges that is shorter than this is only rounding.


@compiled
def add_point(patch: Patch, point: Vector, depth: float, corner: int) -> None:
    _put(patch, patch.count, point)
    patch.depths[patch.count], patch.corners[patch.count] = depth, corner
    patch.count += 1


@compiled
def point_of(patch: Patch, index: int) -> Vector:
    return patch.points[index, 0], patch.points[index, 1], patch.points[index, 2]


@compiled
def _put(patch: Patch, index: int, point: Vector) -> None:
    patch.points[index, 0], patch.points[index, 1], patch.points[index, 2] = point


@compiled
def largest(a: Vector) -> int:
    """The index of the component that is farthest from zero."""
    index = 1 if abs(a[1]) > abs(a[0]) else 0
    return index if abs(a[index]) > abs(a[2]) else 2


@compiled
def collide_boxes(a: Collider, b: Collider, patch: Patch) -> None:
    best, depth, towards_b = 0, math.inf, ZERO
    for index in range(SEPARATING_AXES):
        axis, overlap = separating_axis(a, b, index)
        size = length(axis)
        if size < _PARALLEL:
            continue
        if overlap < 0:
            return
        if overlap / size * (1.0 if index < FACE_AXES else _FACE_PREFERENCE) < depth:
            sign = -1.0 if dot(subtract(b.centre, a.centre), axis) < 0 else 1.0
            best, depth, towards_b = index, overlap / size, scale(axis, sign / size)
    towards_a = scale(towards_b, -1.0)
    store(patch.normal, towards_a)
    if best >= FACE_AXES:
        corners = _farthest_corner(a, towards_b), _farthest_corner(b, towards_a)
        point = _crossing(corners[0], a.axes[best // 3 - 2], corners[1], b.axes[best % 3])
        add_point(patch, point, depth, 0)
    else:
        base, other, outward = (a, b, towards_b) if best < 3 else (b, a, towards_a)
        _press_on_face(base, best % 3, outward, other, patch)


@compiled
def _farthest_corner(box: Collider, direction: Vector) -> Vector:
    x, y, z = apply(box.axes, direction)
    a, b, c = box.half_size
    corner = (math.copysign(a, x), math.copysign(b, y), math.copysign(c, z))
    return add(box.centre, combine(corner, box.axes))


@compiled
def _crossing(start_a: Vector, along_a: Vector, start_b: Vector, along_b: Vector) -> Vector:
    """Midway between two lines where they are nearest."""
    apart, cosine = subtract(start_b, start_a), dot(along_a, along_b)
    middle = scale(add(start_a, start_b), 0.5)
    if 1 - cosine**2 <= 1e-4:
        return middle
    on_a, on_b = dot(along_a, apart), -dot(along_b, apart)
    moves = add(scale(along_a, on_a + cosine * on_b), scale(along_b, cosine * on_a + on_b))
    return add(middle, scale(moves, 0.5 / (1 - cosine**2)))


@compiled
def _press_on_face(
    base: Collider, face: int, outward: Vector, other: Collider, patch: Patch
) -> None:
    """Cut the nearest face of `other` to a face of `base`, and keep the corners that are inside."""
    _outline_face(other, outward, patch)
    for axis in range(3):
        for sign in (-1.0, 1.0):
            if axis != face:
                direction = scale(base.axes[axis], sign)
                _cut(patch, direction, dot(direction, base.centre) + base.half_size[axis])
    corners, patch.count = patch.count, 0
    for index in range(corners):
        point = point_of(patch, index)
        depth = base.half_size[face] - dot(outward, subtract(point, base.centre))
        if depth >= 0:
            add_point(patch, point, depth, 0)
    if patch.count > MOST_POINTS:
        _keep_four(patch, base.axes[1 if face == 0 else 0], base.axes[1 if face == 2 else 2])


@compiled
def _outline_face(box: Collider, outward: Vector, patch: Patch) -> None:
    slopes = apply(box.axes, outward)
    face = largest(slopes)
    middle = subtract(
        box.centre, scale(box.axes[face], math.copysign(box.half_size[face], slopes[face]))
    )
    one, two = (face + 1) % 3, (face + 2) % 3
    for ahead, aside in ((-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)):
        edge = add(middle, scale(box.axes[one], ahead * box.half_size[one]))
        add_point(patch, add(edge, scale(box.axes[two], aside * box.half_size[two])), 0.0, 0)


@compiled
def _cut(patch: Patch, direction: Vector, limit: float) -> None:
    """Remove the part of a convex polygon that lies beyond `limit` in a direction."""
    corners, patch.count = patch.count, 0
    # The result is at most one corner ahead of the reading, so it can overwrite the polygon.
    first = point = point_of(patch, 0)
    for index in range(corners):
        following = point_of(patch, index + 1) if index + 1 < corners else first
        beyond, next_beyond = dot(direction, point) - limit, dot(direction, following) - limit
        if beyond < 0 and patch.count < MOST_CORNERS:
            add_point(patch, point, 0.0, 0)
        if (beyond < 0) != (next_beyond < 0) and patch.count < MOST_CORNERS:
            share = beyond / (beyond - next_beyond)
            add_point(patch, add(point, scale(subtract(following, point), share)), 0.0, 0)
        point = following


@compiled
def _keep_four(patch: Patch, across: Vector, up: Vector) -> None:
    """Keep the deepest point, and those nearest to each further quarter turn about the centroid."""
    centroid = _centroid(patch, cross(across, up))
    start = 0.0
    for kept in range(MOST_POINTS):
        best, least, bearing_of_best = kept, math.inf, 0.0
        for index in range(kept, patch.count):
            arm = subtract(point_of(patch, index), centroid)
            bearing = math.atan2(dot(arm, up), dot(arm, across))
            miss = abs(wrap(bearing - start - kept * math.pi / 2)) if kept else -patch.depths[index]
            if miss < least:
                best, least, bearing_of_best = index, miss, bearing
        if kept == 0:
            start = bearing_of_best
        chosen = point_of(patch, best)
        _put(patch, best, point_of(patch, kept))
        _put(patch, kept, chosen)
        patch.depths[kept], patch.depths[best] = patch.depths[best], patch.depths[kept]
    patch.count = MOST_POINTS


@compiled
def _centroid(patch: Patch, normal: Vector) -> Vector:
    first, total, weighted = point_of(patch, 0), 0.0, ZERO
    for index in range(2, patch.count):
        one = subtract(point_of(patch, index - 1), first)
        two = subtract(point_of(patch, index), first)
        area = dot(cross(one, two), normal)
        total, weighted = total + area, add(weighted, scale(add(one, two), area))
    return add(first, scale(weighted, 1 / (3 * total)))
