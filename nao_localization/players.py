"""Other players: a Kalman filter for each shirt, and particles while its wearer is unseen."""

import math
from collections.abc import Sequence

import numpy as np

from nao_localization.camera import is_usable, point_of
from nao_localization.cloud import Cloud, coast, gather, rule_out, walk_at_random
from nao_localization.kalman import Uncertainty, drift, measure, restart
from nao_model.chance import Chance
from nao_model.compiled import compiled
from nao_model.field import AZIMUTH_NOISE, TEAM_SIZE
from nao_model.geometry import ZERO, Frame, Vector, length, store, transform, vector
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array
from nao_model.topics import OUR_TEAM, THEIR_TEAM, Players, Seen, Vision
from nao_model.votes import NO_VOTE

STANDING_HEAD, FALLEN_HEAD = 0.5, 0.07  # m above the ground, for a head that is not seen

_HEAD_SWAY, _LIMB_REACH, _HEARSAY = 0.02, 0.12, 0.08  # m from the player's true course, one sigma
_ACCELERATION = 0.4  # m/s of random walk in a second
_UNSEEN_ACCELERATION = 0.9  # the same, with the stops and turns that a sighting would reveal
_VOTE_TIME = 2.0  # s for which a vote counts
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
    cloud: Cloud
    variance: float  # m², apart from the cloud's: of the last news, and for being missed
    silence: float  # s since it was seen or heard
    vote: int
    vote_age: float
    best_part: int  # the sighting in this image that tells most, or -1


class Tracks(Record):
    tracks: Sequence[Track] = array(2 * TEAM_SIZE, of=Track)  # our shirts in order, then theirs


@compiled
def move_players(
    others: Tracks, parameters: PlayersParameters, seconds: float, chance: Chance
) -> None:
    slowing = math.exp(-seconds / _COASTING)
    for slot in range(2 * TEAM_SIZE):
        track = others.tracks[slot]
        if not track.known:
            continue
        for axis in range(2):
            track.position[axis] += track.velocity[axis] * seconds
            track.velocity[axis] *= slowing if track.silence > 0.0 else 1.0
        drift(track.uncertainty, seconds, 0.0, _ACCELERATION * math.sqrt(seconds))
        if track.silence > 0.0:
            coast(track.cloud, seconds, 1 / _COASTING)
            walk_at_random(track.cloud, _UNSEEN_ACCELERATION * math.sqrt(seconds), chance)
        track.silence, track.vote_age = track.silence + seconds, track.vote_age + seconds
        if track.silence > parameters.memory or track.variance > _MOST_SPREAD**2:
            track.known = False


@compiled
def see_players(
    others: Tracks, vision: Vision, camera: Frame, own_number: int, chance: Chance
) -> None:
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
        elif track.known:
            refuted = rule_out(track.cloud, camera, vector(track.position), 0.2, chance)
            if refuted > 0.99:  # Nothing explains it: the referee has moved it, or it has left.
                track.variance += _MISSING_STEP**2


@compiled
def hear_player(others: Tracks, number: int, x: float, y: float, fallen: bool, vote: int) -> None:
    """Take a teammate's word for where it is, unless it is in view."""
    track = others.tracks[number - 1]
    track.vote, track.vote_age = vote, 0.0
    if not track.known or track.silence > 0.0:
        _correct(track, (x, y, FALLEN_HEAD if fallen else STANDING_HEAD), _HEARSAY)


@compiled
def report_players(others: Tracks, players: Players) -> None:
    players.count = 0
    for slot in range(2 * TEAM_SIZE):
        track, other = others.tracks[slot], players.others[players.count]
        if track.known:
            (x, y, z), (vx, vy, _) = vector(track.position), vector(track.velocity)
            offset, other.z = track.cloud.average, np.float32(z)
            other.x, other.y = np.float32(x + offset.x), np.float32(y + offset.y)
            other.vx, other.vy = np.float32(vx + offset.vx), np.float32(vy + offset.vy)
            other.spread = np.float32(math.sqrt(track.variance + track.cloud.variance))
            other.vote = np.int32(track.vote if track.vote_age < _VOTE_TIME else NO_VOTE)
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
    track.known, track.silence, track.variance = True, 0.0, track.uncertainty.value
    gather(track.cloud)
