"""Other players: one Kalman filter for each shirt, which runs on while its wearer is unseen."""

import math
from collections.abc import Sequence

import numpy as np

from nao_localization.camera import is_usable, must_be_seen, point_of
from nao_localization.kalman import Uncertainty, drift, measure, restart
from nao_model.compiled import compiled
from nao_model.field import AZIMUTH_NOISE, TEAM_SIZE
from nao_model.geometry import ZERO, Frame, Vector, length, store, transform, vector
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array
from nao_model.topics import OUR_TEAM, THEIR_TEAM, Players, Seen, Vision

STANDING_HEAD, FALLEN_HEAD = 0.5, 0.07  # m above the ground

_HEAD_SWAY, _LIMB_REACH, _HEARSAY = 0.02, 0.12, 0.08  # m from the player's true course, one sigma
_ACCELERATION = 0.4  # m/s of random walk in a second
_COASTING = 1.5  # s for which an unseen player is taken to keep going
_UNKNOWN_SPEED = 0.7  # m/s, one sigma
_MISSING_STEP = 0.7  # m of spread for each image in which a player is not where it should be
_MOST_SPREAD = 5.0  # m


class PlayersParameters(Parameters):
    memory: float = parameter(8.0, "s", (0, 60), "How long a player stays known without news")


class Track(Record):
    known: bool
    position: Floats = array(3)  # of the head, in `map`
    velocity: Floats = array(3)
    uncertainty: Uncertainty
    silence: float  # s since it was seen or heard
    best_part: int  # the sighting in this image that tells most, or -1


class Tracks(Record):
    tracks: Sequence[Track] = array(2 * TEAM_SIZE, of=Track)  # our shirts in order, then theirs


@compiled
def move_players(others: Tracks, parameters: PlayersParameters, seconds: float) -> None:
    slowing = math.exp(-seconds / _COASTING)
    for slot in range(2 * TEAM_SIZE):
        track = others.tracks[slot]
        if not track.known:
            continue
        for axis in range(2):
            track.position[axis] += track.velocity[axis] * seconds
            track.velocity[axis] *= slowing if track.silence > 0.0 else 1.0
        drift(track.uncertainty, seconds, 0.0, _ACCELERATION * math.sqrt(seconds))
        track.silence += seconds
        if track.silence > parameters.memory or track.uncertainty.value > _MOST_SPREAD**2:
            track.known = False


@compiled
def see_players(others: Tracks, vision: Vision, camera: Frame, own_number: int) -> None:
    _choose_parts(others, vision, own_number)
    for slot in range(2 * TEAM_SIZE):
        track = others.tracks[slot]
        if track.best_part >= 0:
            part = vision.sightings[track.best_part]
            x, y, z = transform(camera, point_of(part))
            is_head = part.kind == Seen.HEAD.value
            if not is_head:
                z = track.position[2] if track.known else STANDING_HEAD
            sigma = _HEAD_SWAY if is_head else _LIMB_REACH
            _correct(track, (x, y, z), sigma + AZIMUTH_NOISE * length(point_of(part)))
        elif track.known and must_be_seen(camera, vector(track.position), 0.3):
            track.uncertainty.value += _MISSING_STEP**2


@compiled
def hear_player(others: Tracks, number: int, x: float, y: float, fallen: bool) -> None:
    """Take a teammate's word for where it is, unless it is in view."""
    track = others.tracks[number - 1]
    if not track.known or track.silence > 0.0:
        _correct(track, (x, y, FALLEN_HEAD if fallen else STANDING_HEAD), _HEARSAY)


@compiled
def report_players(others: Tracks, players: Players) -> None:
    players.count = 0
    for slot in range(2 * TEAM_SIZE):
        track, other = others.tracks[slot], players.others[players.count]
        if track.known:
            x, y, z = vector(track.position)
            other.x, other.y, other.z = np.float32(x), np.float32(y), np.float32(z)
            other.vx, other.vy = np.float32(track.velocity[0]), np.float32(track.velocity[1])
            other.spread = np.float32(math.sqrt(track.uncertainty.value))
            other.team = np.int32(OUR_TEAM if slot < TEAM_SIZE else THEIR_TEAM)
            other.number = np.int32(slot % TEAM_SIZE + 1)
            players.count += 1


@compiled
def _choose_parts(others: Tracks, vision: Vision, own_number: int) -> None:
    """Of each player's parts, take the head, or else any limb."""
    for slot in range(2 * TEAM_SIZE):
        others.tracks[slot].best_part = -1
    for index in range(vision.count):
        part = vision.sightings[index]
        shirt = int(part.id)
        if part.kind >= Seen.HEAD.value and 0 < abs(shirt) <= TEAM_SIZE and shirt != own_number:
            track = others.tracks[shirt - 1 if shirt > 0 else TEAM_SIZE - shirt - 1]
            better = track.best_part < 0 or part.kind == Seen.HEAD.value
            if better and is_usable(point_of(part)):
                track.best_part = index


@compiled
def _correct(track: Track, head: Vector, sigma: float) -> None:
    error = head[0] - track.position[0], head[1] - track.position[1]
    plausible = 0.2 + 4 * math.sqrt(track.uncertainty.value + sigma**2)
    if track.known and math.hypot(error[0], error[1]) < plausible:
        position_gain, velocity_gain = measure(track.uncertainty, sigma**2)
        for axis in range(2):
            track.position[axis] += position_gain * error[axis]
            track.velocity[axis] += velocity_gain * error[axis]
        track.position[2] = head[2]
    else:
        store(track.position, head)
        store(track.velocity, ZERO)
        restart(track.uncertainty, sigma, _UNKNOWN_SPEED)
    track.known, track.silence = True, 0.0
