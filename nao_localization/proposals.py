"""Where a lost robot could be, judged by one image alone.

A `Place` puts the level frame below the torso on the map. `camera` is given in that frame.
"""

import math
from collections.abc import Sequence

from nao_localization.camera import is_inside_view, point_of
from nao_localization.lines import (
    LINE_COUNT,
    LINE_LENGTHS,
    line_direction,
    line_end,
    nearest_line,
    starts_line,
)
from nao_localization.particle import is_landmark
from nao_model.chance import Chance, uniform
from nao_model.compiled import compiled
from nao_model.field import LANDMARKS
from nao_model.geometry import (
    Z_AXIS,
    ZERO,
    Frame,
    Vector,
    about,
    add,
    chain,
    cross,
    dot,
    length,
    scale,
    subtract,
    transform,
    turned,
    vector,
)
from nao_model.records import Record, array
from nao_model.topics import Vision

_LINE_SLACK = 0.4  # m by which a roughly placed line may miss
_LINE_DRAWS = 3


class Place(Record):
    x: float
    y: float
    turn: float


class Proposals(Record):
    count: int
    # One for each way round of each line, and one for the place that was believed.
    places: Sequence[Place] = array(2 * LINE_COUNT + 1, of=Place)


@compiled
def propose(
    proposals: Proposals, chance: Chance, vision: Vision, camera: Frame, believed: Place
) -> None:
    """List places that could explain the image. What it leaves open stays as `believed`."""
    proposals.count = 0
    count, seen, truth, turn = _fit_landmarks(vision, camera)
    if count >= 2:
        _add(proposals, turn, seen, truth)
        return
    _add(proposals, believed.turn, seen, truth if count else (believed.x, believed.y, 0.0))
    for _ in range(_LINE_DRAWS):
        index = _draw_line(chance, vision)
        if index >= 0 and proposals.count == 1:
            _try_line(proposals, vision, index, camera, count > 0, seen, truth)


@compiled
def _try_line(
    proposals: Proposals,
    vision: Vision,
    index: int,
    camera: Frame,
    has_landmark: bool,
    seen: Vector,
    truth: Vector,
) -> None:
    """Take a seen line for each of the field's in turn. That gives the turn.

    The position comes from the landmark at `seen`, or else from a real end of the line, or else
    from sliding the first proposal onto the line.
    """
    first = proposals.places[0]
    ends = point_of(vision.sightings[index]), point_of(vision.sightings[index + 1])
    if not is_inside_view(ends[0]):
        ends = ends[1], ends[0]
    start = transform(camera, ends[0])
    span = subtract(transform(camera, ends[1]), start)
    for option in range(2 * LINE_COUNT):
        line, end = divmod(option, 2)
        if length(span) > LINE_LENGTHS[line] + _LINE_SLACK:
            continue
        along = scale(line_direction(line), 1.0 - 2 * end)
        turn = math.atan2(cross(span, along)[2], dot(span, along))
        if not has_landmark:
            seen, truth = start, line_end(line, end)
        if not (has_landmark or is_inside_view(ends[0])):
            x, y = turned(start[0], start[1], turn)
            ahead = dot(subtract((first.x + x, first.y + y, 0.0), truth), along)
            truth = add(truth, scale(along, ahead))
        _add(proposals, turn, seen, truth)
        if not _lines_fit(proposals.places[proposals.count - 1], vision, camera):
            proposals.count -= 1


@compiled
def _fit_landmarks(vision: Vision, camera: Frame) -> tuple[int, Vector, Vector, float]:
    """Least squares: their number, their mean as seen and on the map, and the turn between."""
    count, seen_sum, truth_sum, sine, cosine = 0, ZERO, ZERO, 0.0, 0.0
    for index in range(vision.count):
        if is_landmark(vision, index):
            seen = transform(camera, point_of(vision.sightings[index]))
            truth = vector(LANDMARKS[vision.sightings[index].id])
            count, seen_sum, truth_sum = count + 1, add(seen_sum, seen), add(truth_sum, truth)
            sine += cross(seen, truth)[2]
            cosine += seen[0] * truth[0] + seen[1] * truth[1]
    seen, truth = scale(seen_sum, 1 / max(count, 1)), scale(truth_sum, 1 / max(count, 1))
    sine -= count * cross(seen, truth)[2]
    cosine -= count * (seen[0] * truth[0] + seen[1] * truth[1])
    return count, seen, truth, math.atan2(sine, cosine)


@compiled
def _draw_line(chance: Chance, vision: Vision) -> int:
    """The first end of a seen line, or -1. Long ones with a real end in view say the most."""
    drawn, best = -1, 0.0
    for index in range(vision.count):
        if starts_line(vision, index):
            a, b = point_of(vision.sightings[index]), point_of(vision.sightings[index + 1])
            worth = 5.0 if is_inside_view(a) or is_inside_view(b) else 1.0
            worth *= math.sqrt(length(subtract(a, b))) * uniform(chance, 0.0, 1.0)
            if worth > best:
                drawn, best = index, worth
    return drawn


@compiled
def _add(proposals: Proposals, turn: float, seen: Vector, truth: Vector) -> None:
    """Add the place with this turn from which `truth` appears at `seen`."""
    place = proposals.places[proposals.count]
    x, y = turned(seen[0], seen[1], turn)
    place.x, place.y, place.turn = truth[0] - x, truth[1] - y, turn
    proposals.count += 1


@compiled
def _lines_fit(place: Place, vision: Vision, camera: Frame) -> bool:
    camera = chain(Frame((place.x, place.y, 0.0), about(Z_AXIS, place.turn)), camera)
    for index in range(vision.count):
        if starts_line(vision, index):
            a = transform(camera, point_of(vision.sightings[index]))
            b = transform(camera, point_of(vision.sightings[index + 1]))
            if nearest_line(a, b)[1] > 2 * _LINE_SLACK**2:
                return False
    return True
