"""The 3D scene: the field, the robots and the ball, and one player's beliefs drawn on the grass."""

import functools
import math

import numpy as np
import trimesh
import viser

from nao_bringup.scene import Scene, columns
from nao_bringup.viewer.beliefs import Beliefs
from nao_model import field
from nao_model.bodies import BODY_TYPES, FOOT, HEAD, LOWER_ARM, TORSO, Shape, make_body
from nao_model.game import Side
from nao_model.records import Floats

type Colour = tuple[int, int, int]

TEAM_COLOURS = np.array([(40, 110, 255), (235, 45, 45)], np.uint8)
GRASS, WHITE, ORANGE, YELLOW = (38, 110, 52), (240, 240, 240), (255, 140, 0), (255, 230, 40)
BORDER = 1.5  # m of grass round the field
LABEL_HEIGHT = 0.4  # m above the torso
WIDEST_RING = 5.0  # m

_CIRCLE = np.array([(math.cos(a), math.sin(a)) for a in np.linspace(0, math.tau, 25)])
_LINKS = np.array([make_body(body_type).links for body_type in range(BODY_TYPES)])
_WHITE_LINKS = (HEAD, *LOWER_ARM, *FOOT)


class Stage:
    def __init__(self, scene: viser.SceneApi) -> None:
        self._scene = scene
        scene.configure_environment_map(None)
        scene.configure_default_lights(cast_shadow=False)
        scene.add_light_ambient("/light", intensity=1.5)
        self._world = scene.add_frame("/world", show_axes=False)
        self._add_field()
        self._ball = scene.add_icosphere("/world/ball", field.BALL_RADIUS, WHITE, subdivisions=2)
        self._boxes = self._add_solids("boxes", trimesh.creation.box((2, 2, 2)), flat=True)
        self._spheres = self._add_solids("spheres", trimesh.creation.icosphere(2), flat=False)
        self._marks = self._add_lines("marks", np.zeros((1, 2, 3)))
        self._labels: dict[tuple[int, int], viser.LabelHandle] = {}

    def show(self, scene: Scene, beliefs: Beliefs | None, centre: Floats) -> None:
        """The world moves to put `centre` at the origin, so the user keeps the camera."""
        self._world.position = (-centre[0], -centre[1], 0.0)
        self._ball.visible = scene.ball is not None
        if scene.ball is not None:
            self._ball.position = scene.ball
        solids = _LINKS[scene.links["body_type"], scene.links["link"]]
        is_round = solids["solid"] == Shape.SPHERE
        for handle, which in ((self._spheres, is_round), (self._boxes, ~is_round)):
            _place(handle, scene.links[which], solids["half_size"][which])
        torsos = scene.links[scene.links["link"] == TORSO]
        self._label(torsos)
        self._draw([*_truth_strokes(scene, torsos), *(_belief_strokes(beliefs) if beliefs else ())])

    def _add_field(self) -> None:
        size = 2 * (field.HALF_LENGTH + BORDER), 2 * (field.HALF_WIDTH + BORDER), 0.1
        self._scene.add_box("/world/grass", GRASS, size, position=(0, 0, -size[2] / 2 - 0.005))
        self._add_lines("lines", np.pad(field.LINES, ((0, 0), (0, 0), (0, 1))))
        self._add_lines("goals", np.concatenate([_goal() * (end, 1, 1) for end in (-1, 1)]))

    def _add_lines(self, name: str, points: Floats) -> viser.LineSegmentsHandle:
        # The browser keeps to a single colour for good, if it starts with one.
        colours = np.full(points.shape, WHITE, np.uint8)
        return self._scene.add_line_segments(
            f"/world/{name}", points, colours, thickness=2.0, thickness_units="screen"
        )

    def _add_solids(self, name: str, mesh: trimesh.Trimesh, flat: bool) -> viser.BatchedMeshHandle:
        nobody = np.zeros((0, 4)), np.zeros((0, 3))
        return self._scene.add_batched_meshes_simple(
            f"/world/{name}", mesh.vertices, mesh.faces, *nobody, lod="off", flat_shading=flat
        )

    def _label(self, torsos: np.ndarray) -> None:
        places = {(int(t["side"]), int(t["number"])): (t["x"], t["y"], t["z"]) for t in torsos}
        for gone in self._labels.keys() - places.keys():
            self._labels.pop(gone).remove()
        for (side, number), place in places.items():
            if (side, number) not in self._labels:
                self._labels[side, number] = self._scene.add_label(
                    f"/world/label_{side}_{number}", str(number), anchor="bottom-center"
                )
            self._labels[side, number].position = np.add(place, (0, 0, LABEL_HEIGHT))

    def _draw(self, strokes: list[tuple[Floats, Colour]]) -> None:
        """Each stroke is a path of x and y."""
        self._marks.visible = bool(strokes)
        if strokes:
            paths = [np.stack((path[:-1], path[1:]), axis=1) for path, _ in strokes]
            colours = np.repeat([colour for _, colour in strokes], list(map(len, paths)), axis=0)
            points = np.nan_to_num(np.concatenate(paths))
            self._marks.points = np.pad(points, ((0, 0), (0, 0), (0, 1)), constant_values=0.004)
            self._marks.colors = _linear(np.repeat(colours[:, np.newaxis], 2, axis=1))


def _place(handle: viser.BatchedMeshHandle, links: np.ndarray, half_sizes: Floats) -> None:
    is_white = np.isin(links["link"], _WHITE_LINKS)[:, np.newaxis]
    handle.batched_positions = columns(links, "x", "y", "z")
    handle.batched_wxyzs = columns(links, "qw", "qx", "qy", "qz")
    handle.batched_scales = half_sizes.astype(np.float32)
    handle.batched_colors = _linear(np.where(is_white, WHITE, TEAM_COLOURS[links["side"]]))


def _linear(colours: np.ndarray) -> np.ndarray:
    """The browser takes an array of colours for amounts of light, and would show them pale."""
    return (255 * (colours / 255) ** 2.2).astype(np.uint8)


@functools.cache
def _goal() -> Floats:
    """The bars of the goal at +x."""
    front, back = field.HALF_LENGTH, field.HALF_LENGTH + field.GOAL_DEPTH
    y, z = field.GOAL_HALF_WIDTH, field.GOAL_HEIGHT
    bars = [((x, -y, z), (x, y, z)) for x in (front, back)] + [((back, -y, 0), (back, y, 0))]
    for side in (-y, y):
        bars += [((x, side, 0), (x, side, z)) for x in (front, back)]
        bars += [((front, side, height), (back, side, height)) for height in (0, z)]
    return np.array(bars)


def _ring(centre: Floats, radius: float) -> Floats:
    return centre[:2] + min(radius, WIDEST_RING) * _CIRCLE


def _truth_strokes(scene: Scene, torsos: np.ndarray) -> list[tuple[Floats, Colour]]:
    """From afar, a robot or the ball would be too small to find."""
    places = zip(columns(torsos, "x", "y"), TEAM_COLOURS[torsos["side"]], strict=True)
    strokes = [(_ring(place, 0.22), tuple(colour)) for place, colour in places]
    return strokes + ([] if scene.ball is None else [(_ring(scene.ball, 0.1), WHITE)])


def _belief_strokes(beliefs: Beliefs) -> list[tuple[Floats, Colour]]:
    place, ahead = beliefs.position, np.array([np.cos(beliefs.heading), np.sin(beliefs.heading)])
    strokes = [
        (_ring(place, 0.3 + beliefs.spread), YELLOW),
        (np.array([place, place + 0.55 * ahead]), YELLOW),
        (_ring(beliefs.ball, 0.15 + beliefs.ball_spread), ORANGE),
    ]
    for side in Side:
        others = beliefs.teammates if side == beliefs.side else beliefs.opponents
        pale = tuple(TEAM_COLOURS[side] // 2 + 127)
        strokes += [(other + 0.4 * _CIRCLE[::6], pale) for other in others]
    if beliefs.aim is not None:
        strokes += [(np.array([place, beliefs.aim]), WHITE), (_ring(beliefs.aim, 0.06), WHITE)]
    return strokes
