"""Where boxes, spheres and capsules touch each other and the ground, by the rules of ODE 0.16."""

import math

from nao_model.bodies import Link, Shape
from nao_model.boxes import Collider
from nao_model.compiled import compiled
from nao_model.geometry import (
    X_AXIS,
    Z_AXIS,
    ZERO,
    Vector,
    add,
    clamp,
    dot,
    length,
    rotation,
    scale,
    store,
    subtract,
    vector,
)
from nao_sim.physics.boxes import add_point, collide_boxes, largest
from nao_sim.physics.matrices import apply, axes_of, combine, inlined
from nao_sim.physics.state import Solid
from nao_sim.physics.workspace import Patch

_BISECTIONS = 40


@inlined
def collider_of(solid: Solid, link: Link) -> Collider:
    axes = axes_of(rotation(solid.orientation))
    return Collider(link.solid, vector(solid.position), axes, vector(link.half_size))


@compiled
def collide_with_ground(shape: Collider, patch: Patch) -> None:
    patch.count = 0
    store(patch.normal, Z_AXIS)
    if shape.kind == Shape.BOX:
        _sink_box(shape, patch)
        return
    radius = shape.half_size[0]
    for end in range(1 if shape.kind == Shape.SPHERE else 2):
        x, y, z = _on_spine(shape, 2.0 * end - 1)
        if z <= radius:
            add_point(patch, (x, y, z - radius), radius - z, end)


@inlined
def _sink_box(box: Collider, patch: Patch) -> None:
    """Only the corners of the lowest face count, however deep the others are."""
    x, y, z = box.half_size
    edges = (scale(box.axes[0], x), scale(box.axes[1], y), scale(box.axes[2], z))
    rises = (edges[0][2], edges[1][2], edges[2][2])
    upright = largest(rises)
    for corner in range(8):
        signs = (2.0 * (corner & 1) - 1, (corner & 2) - 1.0, (corner & 4) / 2 - 1)
        if signs[upright] * rises[upright] < 0:
            point = add(box.centre, combine(signs, edges))
            if point[2] <= 0:
                add_point(patch, point, -point[2], corner)


@compiled
def collide(first: Collider, second: Collider, patch: Patch) -> None:
    patch.count = 0
    if first.kind != Shape.BOX and second.kind != Shape.BOX:
        _collide_round(first, second, patch)
        return
    flipped = first.kind != Shape.BOX
    box, shape = (second, first) if flipped else (first, second)
    centre = _nearest_on_spine(shape, box)
    if shape.kind == Shape.SPHERE or (
        shape.kind == Shape.CAPSULE and _outside(box, centre) != ZERO
    ):
        _collide_sphere_with_box(centre, shape, box, patch)
        flipped = not flipped
    else:
        # ODE treats a capsule whose spine is inside a box as the box around it.
        x, y, z = shape.half_size
        size = (x, y, z + x if shape.kind == Shape.CAPSULE else z)
        collide_boxes(box, Collider(shape.kind, shape.centre, shape.axes, size), patch)
    if flipped:
        store(patch.normal, scale(vector(patch.normal), -1.0))


@compiled
def _on_spine(shape: Collider, share: float) -> Vector:
    """A point between the centres of a capsule's ends, at -1 and 1. Other shapes have no spine."""
    reach = shape.half_size[2] if shape.kind == Shape.CAPSULE else 0.0
    return add(shape.centre, scale(shape.axes[2], share * reach))


@compiled
def _outside(shape: Collider, point: Vector) -> Vector:
    """The way to a point from the nearest part of a box, or of another shape's spine."""
    x, y, z = apply(shape.axes, subtract(point, shape.centre))
    a, b, c = shape.half_size
    if shape.kind != Shape.BOX:
        a, b, c = 0.0, 0.0, c if shape.kind == Shape.CAPSULE else 0.0
    return combine((x - clamp(x, -a, a), y - clamp(y, -b, b), z - clamp(z, -c, c)), shape.axes)


@compiled
def _nearest_on_spine(shape: Collider, other: Collider) -> Vector:
    low, high = -1.0, 1.0
    for _ in range(_BISECTIONS if shape.kind == Shape.CAPSULE else 0):
        middle = (low + high) / 2
        if dot(_outside(other, _on_spine(shape, middle)), shape.axes[2]) >= 0:
            high = middle
        else:
            low = middle
    return _on_spine(shape, high)


@compiled
def _collide_round(first: Collider, second: Collider, patch: Patch) -> None:
    centre = _nearest_on_spine(first, second)
    apart = _outside(second, centre)
    distance, radius = length(apart), first.half_size[0]
    depth = radius + second.half_size[0] - distance
    if depth >= 0:
        normal = scale(apart, 1 / distance) if distance > 0 else X_AXIS
        store(patch.normal, normal)
        add_point(patch, add(centre, scale(normal, depth / 2 - radius)), depth, 0)


@compiled
def _collide_sphere_with_box(centre: Vector, shape: Collider, box: Collider, patch: Patch) -> None:
    apart, radius = _outside(box, centre), shape.half_size[0]
    distance = length(apart)
    if distance > radius:
        return
    if distance > 0:
        # A capsule's contact is in the middle of the overlap, a sphere's on the box.
        back = (radius + distance) / 2 if shape.kind == Shape.CAPSULE else distance
        store(patch.normal, scale(apart, 1 / distance))
        add_point(patch, subtract(centre, scale(apart, back / distance)), radius - distance, 0)
        return
    inside, least = apply(box.axes, subtract(centre, box.centre)), math.inf
    for axis in range(3):
        to_face = box.half_size[axis] - abs(inside[axis])
        if to_face < least:
            least = to_face
            store(patch.normal, scale(box.axes[axis], 1.0 if inside[axis] > 0 else -1.0))
    add_point(patch, centre, radius + least, 0)
