"""What a robot sees: landmarks, the ball, players and lines, with the real server's noise."""

import math

from nao_bridge.wire import PERCEPT_DECIMALS, Percept, rounded
from nao_model.bodies import FOOT, HEAD, LOWER_ARM
from nao_model.chance import Chance, normal, seed_chance, uniform
from nao_model.compiled import compiled
from nao_model.field import (
    AZIMUTH_NOISE,
    CAMERA_OFFSET_LIMIT,
    DISTANCE_NOISE,
    ELEVATION_NOISE,
    LANDMARKS,
    LINES,
    NEAREST_VISIBLE,
    VIEW_HALF_ANGLE,
)
from nao_model.geometry import (
    Frame,
    Vector,
    add,
    dot,
    length,
    rotate,
    scale,
    subtract,
    untransform,
    vector,
)
from nao_model.joints import LEFT, RIGHT
from nao_model.records import Floats, Record, array
from nao_model.topics import Seen
from nao_sim.physics.state import MOST_ROBOTS, Physics, pose_of
from nao_sim.referee.state import Referee

_SLOPE = math.tan(VIEW_HALF_ANGLE)
_PARTS = (HEAD, LOWER_ARM[RIGHT], LOWER_ARM[LEFT], FOOT[RIGHT], FOOT[LEFT])  # from `Seen.HEAD` on
# The faces of the pyramid that cuts lines, by their outward normals: top, bottom, left, right.
_FACES = ((-_SLOPE, 0.0, 1.0), (-_SLOPE, 0.0, -1.0), (-_SLOPE, 1.0, 0.0), (-_SLOPE, -1.0, 0.0))


class Camera(Record):
    error: Floats = array(3)  # of calibration: it is added to every point, in the head's axes
    chance: Chance


@compiled
def reset_camera(camera: Camera, seed: int, stream: int) -> None:
    seed_chance(camera.chance, seed, stream)
    for axis in range(3):
        camera.error[axis] = uniform(camera.chance, -CAMERA_OFFSET_LIMIT, CAMERA_OFFSET_LIMIT)


@compiled
def look(camera: Camera, physics: Physics, referee: Referee, slot: int, percept: Percept) -> None:
    """Add to `percept` what the robot in `slot` sees. Nothing hides anything else."""
    head = pose_of(physics.robots[slot].links[HEAD])
    lens = subtract(head.position, rotate(head.orientation, vector(camera.error)))
    eye = Frame(lens, head.orientation)
    for landmark in range(len(LANDMARKS)):
        _look_at(camera, eye, vector(LANDMARKS[landmark]), Seen.LANDMARK, landmark, percept)
    _look_at(camera, eye, vector(physics.ball.position), Seen.BALL, 0, percept)
    for other in range(MOST_ROBOTS):
        player = referee.players[other]
        if player.number:
            identity = (
                player.number if player.side == referee.players[slot].side else -player.number
            )
            for part in range(len(_PARTS)):
                point = vector(physics.robots[other].links[_PARTS[part]].position)
                _look_at(camera, eye, point, Seen.HEAD.value + part, identity, percept)
    lines = 0
    for line in range(len(LINES)):
        start = untransform(eye, (LINES[line, 0, 0], LINES[line, 0, 1], 0.0))
        end = untransform(eye, (LINES[line, 1, 0], LINES[line, 1, 1], 0.0))
        seen, start, end = _visible_part(start, end)
        if seen:
            _report(camera, start, Seen.LINE_END, lines, percept)
            _report(camera, end, Seen.LINE_END, lines, percept)
            lines += 1


@compiled
def _look_at(
    camera: Camera, eye: Frame, point: Vector, kind: int, identity: int, percept: Percept
) -> None:
    in_view = untransform(eye, point)
    if _is_visible(in_view):
        _report(camera, in_view, kind, identity, percept)


@compiled
def _is_visible(point: Vector) -> bool:
    x, y, z = point
    within_angles = abs(y) <= _SLOPE * x and z * z <= _SLOPE**2 * (x * x + y * y)
    return within_angles and dot(point, point) > NEAREST_VISIBLE**2


@compiled
def _visible_part(start: Vector, end: Vector) -> tuple[bool, Vector, Vector]:
    """Cut a line as the real server does: by a pyramid, which is not quite what sees points."""
    sees_start, sees_end = _is_visible(start), _is_visible(end)
    if sees_start and sees_end:
        return True, start, end
    first, last = start, end
    if (start[0] < NEAREST_VISIBLE) != (end[0] < NEAREST_VISIBLE):
        nearest = _crossing(start, end, start[0] - NEAREST_VISIBLE, end[0] - NEAREST_VISIBLE)
        first, last = (nearest, end) if start[0] < NEAREST_VISIBLE else (start, nearest)
    if first[0] <= 0 or last[0] <= 0:
        return False, start, end
    has_cut, cut = False, start
    for face in _FACES:
        if dot(first, face) * dot(last, face) < 0:
            point = _crossing(first, last, dot(first, face), dot(last, face))
            if min(abs(point[1]), abs(point[2])) < _SLOPE * point[0] * (1 - 1e-9):
                if has_cut:
                    return True, cut, point
                has_cut, cut = True, point
    return (has_cut, start, cut) if sees_start else (has_cut and sees_end, cut, end)


@compiled
def _crossing(start: Vector, end: Vector, start_height: float, end_height: float) -> Vector:
    """Where a line meets a plane, given the heights of its ends above that plane."""
    return add(start, scale(subtract(end, start), start_height / (start_height - end_height)))


@compiled
def _report(camera: Camera, point: Vector, kind: int, identity: int, percept: Percept) -> None:
    x, y, z = point
    distance = length(point) * (1 + normal(camera.chance, DISTANCE_NOISE))
    # What is in view lies ahead, so the cheaper `atan` is enough.
    azimuth = math.atan(y / x) + normal(camera.chance, AZIMUTH_NOISE)
    elevation = math.atan(z / math.sqrt(x * x + y * y)) + normal(camera.chance, ELEVATION_NOISE)
    polar = percept.sightings[percept.sighting_count]
    polar.kind, polar.id = kind, identity  # type: ignore[assignment]
    # A head on the ground can be closer to a line than the smallest distance that can be sent.
    polar.distance = max(rounded(distance, PERCEPT_DECIMALS), 0.01)
    polar.azimuth = rounded(math.degrees(azimuth), PERCEPT_DECIMALS)
    polar.elevation = rounded(math.degrees(elevation), PERCEPT_DECIMALS)
    percept.sighting_count += 1
