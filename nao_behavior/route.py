"""The way round players, ball and goals: A* over points beside the discs that are in the way."""

import math
from collections.abc import Sequence

from nao_behavior.plane import Point, along, bearing, distance, seen_along
from nao_model.compiled import compiled
from nao_model.field import TEAM_SIZE
from nao_model.records import Record, array

_MOST_DISCS = 2 * TEAM_SIZE + 8
_MOST_CORNERS = 24
_MOST_IN_A_ROW = 6  # discs side by side that one step goes round
_NO_DISC = -1
_WIDE_BERTH = 1.1  # of a radius
_SIDE_LOYALTY = 0.25  # m that the other way round must save


class Disc(Record):
    x: float
    y: float
    radius: float


class Corner(Record):
    x: float
    y: float
    travelled: float
    estimate: float  # of the whole way through it; inf once it has been expanded
    first: int  # the corner with which this way begins
    side: float  # 1 if it passes to the left of its disc, -1 to the right


class Route(Record):
    disc_count: int
    discs: Sequence[Disc] = array(_MOST_DISCS, of=Disc)
    corners: Sequence[Corner] = array(_MOST_CORNERS, of=Corner)
    last_side: float


@compiled
def add_disc(route: Route, centre: Point, radius: float) -> None:
    disc = route.discs[route.disc_count]
    disc.x, disc.y, disc.radius = centre[0], centre[1], radius
    route.disc_count += 1


@compiled
def next_waypoint(route: Route, start: Point, end: Point) -> Point:
    """Where to head now: `end` itself if the way is free, or if no way is found."""
    corners, count = route.corners, 1
    corners[0].x, corners[0].y = start
    corners[0].travelled = corners[0].estimate = corners[0].side = 0.0
    while True:
        best = 0
        for index in range(count):
            best = index if corners[index].estimate < corners[best].estimate else best
        corner = corners[best]
        if corner.estimate == math.inf:
            return end
        here = corner.x, corner.y
        disc = _first_in_the_way(route, here, end)
        if disc == _NO_DISC or count + 2 > _MOST_CORNERS:
            first = corners[corner.first]
            route.last_side = first.side
            return end if best == 0 else (first.x, first.y)
        corner.estimate = math.inf
        for side in (1.0, -1.0):
            found, point = _step_round(route, here, disc, side)
            if found:
                new = corners[count]
                new.x, new.y, new.side = point[0], point[1], side
                new.first = count if best == 0 else corner.first
                new.travelled = corner.travelled + distance(here, point)
                if best == 0 and side == -route.last_side:
                    new.travelled += _SIDE_LOYALTY
                new.estimate = new.travelled + distance(point, end)
                count += 1


@compiled
def _step_round(route: Route, start: Point, index: int, side: float) -> tuple[bool, Point]:
    """A point just past the tangent to a disc, and to any others that adjoin it on that side."""
    point = start
    for _ in range(_MOST_IN_A_ROW):
        disc = route.discs[index]
        centre, radius = (disc.x, disc.y), _WIDE_BERTH * disc.radius
        gap = max(distance(start, centre), 1e-6)
        # From inside a disc, the way leads along it and a little outwards.
        angle = math.asin(radius / gap) if gap > radius else math.pi / 2 + 0.8 * (1 - gap / radius)
        length = math.sqrt(max(gap**2 - radius**2, 0.0)) + 0.6 * radius
        direction = bearing(start, centre) + side * angle
        point = along(start, direction, length)
        # Looking a little farther keeps the point out of the notch between two discs.
        index = _first_in_the_way(route, start, along(start, direction, length + radius))
        if index == _NO_DISC:
            return True, point
    return False, point


@compiled
def _first_in_the_way(route: Route, start: Point, end: Point) -> int:
    """A way may begin or end inside a disc, as long as it comes no closer to the centre."""
    first, nearest = _NO_DISC, distance(start, end)
    for index in range(route.disc_count):
        disc = route.discs[index]
        ahead, aside = seen_along(start, end, (disc.x, disc.y))
        if 0 < ahead < nearest and abs(aside) < disc.radius:
            room = min(distance(start, (disc.x, disc.y)), distance(end, (disc.x, disc.y)))
            if abs(aside) < 0.95 * room:
                first, nearest = index, ahead
    return first
