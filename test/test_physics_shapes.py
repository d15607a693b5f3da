"""Contact points: by their own geometry, and against ODE itself where it is installed."""

import ctypes
import ctypes.util
import itertools

import numpy as np
import pytest

from nao_model.bodies import Shape
from nao_model.boxes import Collider
from nao_model.geometry import NO_ROTATION, X_AXIS, Y_AXIS, Z_AXIS, about, normalized
from nao_sim.physics.matrices import axes_of
from nao_sim.physics.shapes import collide, collide_with_ground
from nao_sim.physics.workspace import Patch

CUBE = (0.5, 0.5, 0.5)
ODE_CONTACT = np.dtype([("point", "f8", 4), ("normal", "f8", 4), ("depth", "f8"), ("rest", "V24")])


def shape(kind, centre, half_size, turn=NO_ROTATION):
    return Collider(int(kind), centre, axes_of(turn), half_size)


def touch(first, second=None):
    """The normal, and a row of x, y, z and depth for each point."""
    patch = Patch.new()
    if second is None:
        collide_with_ground(first, patch)
    else:
        collide(first, second, patch)
    return patch.normal, in_order(np.column_stack([patch.points, patch.depths])[: patch.count])


def in_order(rows):
    return rows[np.argsort(rows[:, :3] @ (1, 0.37, 0.11))]


def test_a_small_box_on_a_large_one_stands_on_its_corners():
    small = shape(Shape.BOX, (0.0, 0.0, 0.59), (0.1, 0.2, 0.1))
    normal, points = touch(small, shape(Shape.BOX, (0.0, 0.0, 0.0), CUBE, about(Z_AXIS, 0.3)))
    assert normal == pytest.approx(Z_AXIS)
    assert np.abs(points[:, [0, 1, 3]]) == pytest.approx(np.tile((0.1, 0.2, 0.01), (4, 1)))


def test_an_overlap_of_eight_corners_keeps_four_spread_evenly():
    upper = shape(Shape.BOX, (0.0, 0.0, 0.99), CUBE, about(Z_AXIS, np.pi / 4))
    _, points = touch(upper, shape(Shape.BOX, (0.0, 0.0, 0.0), CUBE))
    assert len(points) == 4
    assert points[:, :2].sum(axis=0) == pytest.approx((0, 0))


def test_crossed_edges_touch_in_one_point():
    upper = shape(Shape.BOX, (0.0, 0.0, 1.4), CUBE, about(X_AXIS, np.pi / 4))
    normal, points = touch(upper, shape(Shape.BOX, (0.0, 0.0, 0.0), CUBE, about(Y_AXIS, np.pi / 4)))
    assert normal == pytest.approx(Z_AXIS)
    assert points == pytest.approx(np.array([(0, 0, 0.7, 2**0.5 - 1.4)]))


def test_a_buried_box_is_pushed_up_by_four_corners():
    _, points = touch(shape(Shape.BOX, (0.0, 0.0, -1.0), CUBE))
    assert points[:, 3] == pytest.approx([1.5] * 4)


def test_a_sphere_inside_a_box_leaves_by_the_nearest_face():
    ball = shape(Shape.SPHERE, (0.1, -0.4, 0.0), (0.05, 0.05, 0.05))
    normal, points = touch(ball, shape(Shape.BOX, (0.0, 0.0, 0.0), CUBE))
    assert normal == pytest.approx((0, -1, 0))
    assert points[:, 3] == pytest.approx([0.15])


@pytest.fixture(scope="module")
def ode():
    name = ctypes.util.find_library("ode")
    library = name and ctypes.CDLL(name)
    if not library or not library.dCheckConfiguration(b"ODE_double_precision"):
        pytest.skip("needs the ODE library in double precision")
    library.dInitODE()
    return library


def in_ode(ode, kind, *sizes):
    create = getattr(ode, f"dCreate{kind}")
    create.restype = ctypes.c_void_p
    return ctypes.c_void_p(create(None, *map(ctypes.c_double, sizes)))


def random_shape(ode, kind, chance):
    x, y, z = chance.uniform(0.01, 0.09, 3)
    half_size, sizes = {
        Shape.BOX: ((x, y, z), (2 * x, 2 * y, 2 * z)),
        Shape.SPHERE: ((x, x, x), (x,)),
        Shape.CAPSULE: ((x / 3, x / 3, z), (x / 3, 2 * z)),
    }[kind]
    centre, turn = tuple(chance.normal(0, 0.04, 3)), normalized(tuple(chance.normal(size=4)))
    theirs = in_ode(ode, kind.name.title(), *sizes)
    ode.dGeomSetPosition(theirs, *map(ctypes.c_double, centre))
    ode.dGeomSetQuaternion(theirs, (ctypes.c_double * 4)(*turn))
    return shape(kind, centre, half_size, turn), theirs


@pytest.mark.parametrize(("first", "second"), list(itertools.product(Shape, [*Shape, None])))
def test_contacts_are_those_of_ode(ode, first, second):
    chance, found, hits = np.random.default_rng(0), np.zeros(4, ODE_CONTACT), 0
    for _ in range(300):
        a, ode_a = random_shape(ode, first, chance)
        b, ode_b = None, in_ode(ode, "Plane", 0, 0, 1, 0)
        if second is not None:
            b, ode_b = random_shape(ode, second, chance)
        count = ode.dCollide(ode_a, ode_b, 4, ctypes.c_void_p(found.ctypes.data), found.itemsize)
        normal, points = touch(a, b)
        expected = np.column_stack([found["point"][:count, :3], found["depth"][:count]])
        assert points == pytest.approx(in_order(expected), abs=1e-7)
        assert count == 0 or normal == pytest.approx(found["normal"][0, :3], abs=1e-5)
        hits += count > 0
    assert hits > 20
