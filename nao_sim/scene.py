"""The scene graph that monitors draw, in the real server's shape and with its meshes' names.

Nodes have no names. A delta frame repeats the tree without details, and is matched by position.
Viewers know the ball by its mesh, and a robot by the materials of its meshes. The meshes have the
server's body axes: x right, y forward.
"""

import functools
from typing import NamedTuple

from nao_model.bodies import Body, make_body
from nao_model.field import (
    BALL_RADIUS,
    GOAL_DEPTH,
    GOAL_HALF_WIDTH,
    GOAL_HEIGHT,
    HALF_LENGTH,
    LANDMARKS,
    LINES,
)
from nao_model.game import Side
from nao_model.geometry import ZERO, Vector
from nao_model.joints import ANKLE_ROLL, ARM, LEFT, LEG, RIGHT, TOE

# Rotations, as the images of the x, y and z axes.
Axes = tuple[Vector, Vector, Vector]
_UNTURNED: Axes = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
_TURNED_ROUND: Axes = ((-1, 0, 0), (0, -1, 0), (0, 0, 1))
_Y_UP: Axes = ((-1, 0, 0), (0, 0, 1), (0, 1, 0))  # for meshes that were modelled with y up
_GOAL_MESH: Axes = ((0, 1, 0), (0, 0, 1), (1, 0, 0))

_BAR = 0.04  # m, the thickness of a goal's frame


class Nodes(NamedTuple):
    """The text of some nodes, in a full frame and in a delta frame."""

    full: str
    delta: str


def field_nodes() -> Nodes:
    """Everything that never moves."""
    sky = " ".join(f"Material_skyrender_000{k}.tif" for k in range(1, 7))
    return _joined(
        _light((-10, 10, 10), ambient=0.8),
        _light((10, -10, 10), ambient=0),
        _at(ZERO, _Y_UP, _mesh("naosoccerfield", (2.5, 1, 2.5), "None_rcs-naofield.png")),
        _at(ZERO, _Y_UP, _mesh("skybox", (10, 10, 10), sky)),
        _goal(-1, _UNTURNED, "leftsoccergoal", "yellow"),
        _goal(1, _TURNED_ROUND, "rightsoccergoal", "sky-blue"),
        *(_wall((x, 0, 0), (1, 51, 1)) for x in (-24.99, 24.99)),
        *(_wall((0, y, 0), (50.98, 1, 1)) for y in (25, -25)),
        *(_at(flag) for flag in LANDMARKS[:4]),
        *(_at(ZERO) for _ in LINES),
    )


def ball_nodes() -> Nodes:
    """What hangs below the ball's pose."""
    return _mesh("soccerball", _cube(BALL_RADIUS), "soccerball_rcs-soccerball.png")


@functools.cache
def robot_nodes(body_type: int, side: Side, number: int, selected: bool) -> dict[int, Nodes]:
    """What hangs below the pose of each link, by link, in the server's order."""
    body, team = make_body(body_type), f"mat{side.name.title()}"
    shirt = f"matNum{number} {team}"
    # Only the meshes of type 0 have a material for their type.
    plain, typed = "naowhite", "matType0 naowhite" if body_type == 0 else "naowhite"
    marker = _shape("StdUnitCylinder 1 1", (0.2, 0.2, 0.02), "matSelect", selected, clear=True)
    torso = _mesh(f"naobody{body_type}", _cube(0.1), f"{shirt} {typed}")
    head = _mesh("naohead", _cube(0.1), f"{team} naoblack naogrey {plain}")
    nodes = {
        0: _joined(_at(ZERO, _Y_UP, torso), _at(ZERO, _UNTURNED, marker)),
        1: _shape("StdCapsule 0.015 0.08", _cube(1), "matDarkGrey"),
        2: _at(ZERO, _Y_UP, head),
    }
    yellow, red = (_shape("StdUnitSphere", _cube(0.01), name) for name in ("matYellow", "matRed"))
    for limb, letter in ((RIGHT, "r"), (LEFT, "l")):
        upper = _mesh(f"{letter}upperarm{body_type}", _cube(0.07), f"{team} {typed}")
        lower = _mesh(f"{letter}lowerarm", _cube(0.05), f"{team} {plain}")
        nodes.update(enumerate((yellow, upper, yellow, lower), start=ARM[limb] + 1))
    for limb, letter in ((RIGHT, "r"), (LEFT, "l")):
        thigh = _mesh(f"{letter}thigh", _cube(0.07), f"{shirt if limb == RIGHT else team} {plain}")
        shank = _mesh(f"{letter}shank{body_type}", _cube(0.08), f"{team} {typed}")
        nodes.update(enumerate((yellow, yellow, thigh, shank, red), start=LEG[limb] + 1))
        for link, size in _sole_sizes(body, limb).items():
            nodes[link] = _mesh(f"{letter}foot", size, f"{team} {plain}")
    return nodes


def _sole_sizes(body: Body, limb: int) -> dict[int, Vector]:
    """The scale of the foot's mesh, which also serves for a toe."""
    foot, toe = LEG[limb] + ANKLE_ROLL + 1, TOE[limb] + 1
    foot_length, toe_length = (body.links[link].half_size[0] for link in (foot, toe))
    sizes = {foot: (0.08, foot_length, 0.08), toe: (0.08, 0.08 * toe_length / foot_length, 0.04)}
    return {link: size for link, size in sizes.items() if link <= body.joint_count}


def _goal(end: int, axes: Axes, mesh: str, colour: str) -> Nodes:
    front, top, side = GOAL_DEPTH / 2, GOAL_HEIGHT / 2, GOAL_HALF_WIDTH
    size = (2 * (side + _BAR), GOAL_HEIGHT + 2 * _BAR, GOAL_DEPTH + 2 * _BAR)
    net = _at((front, 0, -top), _GOAL_MESH, _mesh(mesh, size, f"naogoalnet {colour}", clear=True))
    bars = [(0, -side - _BAR / 2, 0), (0, side + _BAR / 2, 0), (_BAR / 2 - front, 0, 0)]
    places = [*bars, (0, 0, top + _BAR / 2), (front, side, top), (front, -side, top)]
    return _at((end * (HALF_LENGTH + front), 0, top), axes, net, *map(_at, places))


def _wall(centre: Vector, size: Vector) -> Nodes:
    return _at(centre, _UNTURNED, _shape("StdUnitBox", size, "matGrey"))


def _light(position: Vector, ambient: float) -> Nodes:
    colours = f"(setAmbient {_numbers(*_cube(ambient))} 1) (setSpecular 0.1 0.1 0.1 1)"
    return _at(position, _UNTURNED, Nodes(f"(nd Light (setDiffuse 1 1 1 1) {colours})", "(nd)"))


def _at(position: Vector, axes: Axes = _UNTURNED, *children: Nodes) -> Nodes:
    matrix = _numbers(*(value for axis in axes for value in (*axis, 0)), *position, 1)
    inner = _joined(*children)
    return Nodes(f"(nd TRF (SLT {matrix}){inner.full})", f"(nd{inner.delta})")


def _mesh(name: str, size: Vector, materials: str, clear: bool = False) -> Nodes:
    looks = _looks(f"models/{name}.obj", size, True, clear)
    return Nodes(f"(nd StaticMesh {looks}(resetMaterials {materials}))", "(nd StaticMesh)")


def _shape(
    name: str, size: Vector, material: str, visible: bool = True, clear: bool = False
) -> Nodes:
    return Nodes(f"(nd SMN {_looks(name, size, visible, clear)} (sMat {material}))", "(nd SMN)")


def _looks(name: str, size: Vector, visible: bool, clear: bool) -> str:
    transparent = " (setTransparent)" if clear else ""
    return f"(setVisible {visible:d}){transparent} (load {name}) (sSc {_numbers(*size)})"


def _joined(*nodes: Nodes) -> Nodes:
    return Nodes("".join(node.full for node in nodes), "".join(node.delta for node in nodes))


def _cube(size: float) -> Vector:
    return size, size, size


def _numbers(*values: float) -> str:
    return " ".join(f"{value:g}" for value in values)
