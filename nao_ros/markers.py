"""What each package's `markers.py` draws with. All is in `map`, so a viewer needs no tf.

A drawing must only read its core, or a match would change when somebody looks. A node's `warm_up`
draws once, so a drawing calls the same compiled functions whatever it shows.
"""

import itertools
import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from geometry_msgs.msg import Point, Vector3
from rclpy.duration import Duration
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from nao_model.kinematics import HEEL_LENGTH, SOLE_HALF_WIDTH, TOE_REACH
from nao_ros.lockstep import LockstepNode

type Colour = tuple[float, float, float]
type Spot = Any  # x, y and z, or x and y on the ground
type Drawing = dict[str, list[Marker]]  # by namespace, which is what rviz switches on and off

WHITE, GREY, GREEN = (1.0, 1.0, 1.0), (0.7, 0.7, 0.7), (0.1, 0.35, 0.12)
BLUE, RED, ORANGE = (0.25, 0.55, 1.0), (1.0, 0.25, 0.25), (1.0, 0.6, 0.1)
YELLOW, CYAN, PINK = (1.0, 0.95, 0.2), (0.2, 0.95, 0.95), (1.0, 0.4, 0.9)

GROUND = 0.004  # m, just above the field's lines
TEAM_PERIOD = 0.12  # s
_AFTERGLOW = 0.2  # s. What is no longer drawn expires, and so does all of a player that has died.
_IDS_PER_PLAYER = 100
_RING_CORNERS, _SMALLEST_RING = 16, 0.05  # m


def offer_markers(
    node: LockstepNode, draw: Callable[[], Drawing], topic: str = "markers", period: float = 0.0
) -> None:
    def build() -> MarkerArray:
        header, drawing = node.header("map"), draw()
        lifetime = Duration(seconds=2 * period + _AFTERGLOW).to_msg()
        for name, markers in drawing.items():
            for index, marker in enumerate(markers, node.setup.member.number * _IDS_PER_PLAYER):
                marker.header, marker.lifetime, marker.ns, marker.id = header, lifetime, name, index
        return MarkerArray(markers=[marker for markers in drawing.values() for marker in markers])

    node.inspection.offer(topic, MarkerArray, build, period, on_image=True)


def offer_team_markers(node: LockstepNode, draw: Callable[[], Drawing]) -> None:
    """On a topic that the whole team writes to, and that no player reads."""
    team = node.get_namespace().rpartition("/")[0]
    offer_markers(node, draw, f"{team}/markers", TEAM_PERIOD)


def lines(strokes: Iterable[Iterable[Spot]], width: float, colour: Colour) -> list[Marker]:
    """Each stroke joins its spots."""
    pairs = (pair for stroke in strokes for pair in itertools.pairwise(map(_point, stroke)))
    ends = [end for pair in pairs for end in pair]
    return _list_of(Marker.LINE_LIST, ends, (width, 0.0, 0.0), colour)


def dots(spots: Iterable[Spot], diameter: float, colour: Colour) -> list[Marker]:
    return _list_of(Marker.SPHERE_LIST, [_point(spot) for spot in spots], 3 * (diameter,), colour)


def arrow(start: Spot, end: Spot, width: float, colour: Colour) -> list[Marker]:
    return _list_of(
        Marker.ARROW, [_point(start), _point(end)], (width, 3 * width, 4 * width), colour
    )


def box(centre: Spot, size: Sequence[float], colour: Colour) -> list[Marker]:
    marker = _marker(Marker.CUBE, size, colour)
    marker.pose.position = _point(centre)
    return [marker]


def label(text: str, spot: Spot, height: float, colour: Colour) -> list[Marker]:
    # rviz takes the scale's x for the width of a space, which is otherwise a metre.
    marker = _marker(Marker.TEXT_VIEW_FACING, (height / 3, 0.0, height), colour)
    marker.text, marker.pose.position = text, _point(spot)
    return [marker]


def ring(centre: Spot, radius: float) -> list[Spot]:
    """A stroke on the ground, or none if it would be too small to see."""
    if radius < _SMALLEST_RING:
        return []
    angles = (math.tau * corner / _RING_CORNERS for corner in range(_RING_CORNERS + 1))
    return [beside((centre[0], centre[1], angle), radius) for angle in angles]


def sole(place: Spot) -> list[Spot]:
    """A stroke round a sole at this x, y and heading."""
    front, back, side = TOE_REACH, -HEEL_LENGTH, SOLE_HALF_WIDTH
    corners = ((front, side), (back, side), (back, -side), (front, -side), (front, side))
    return [beside(place, *corner) for corner in corners]


def beside(place: Spot, ahead: float, left: float = 0.0) -> Spot:
    """The spot on the ground that is this far from an x, y and heading."""
    x, y, heading = place
    cos, sin = math.cos(heading), math.sin(heading)
    return x + cos * ahead - sin * left, y + sin * ahead + cos * left


def _list_of(
    kind: int, points: list[Point], scale: Sequence[float], colour: Colour
) -> list[Marker]:
    return [_marker(kind, scale, colour, points=points)] if points else []


def _marker(kind: int, scale: Sequence[float], colour: Colour, **fields: Any) -> Marker:
    (x, y, z), (r, g, b) = scale, colour
    size, paint = Vector3(x=x, y=y, z=z), ColorRGBA(r=r, g=g, b=b, a=1.0)
    return Marker(type=kind, scale=size, color=paint, **fields)


def _point(spot: Spot) -> Point:
    z = spot[2] if len(spot) > 2 else GROUND
    return Point(x=float(spot[0]), y=float(spot[1]), z=float(z))
