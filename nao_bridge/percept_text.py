"""What the server sends a player: a `Percept` as text. Both directions."""

import math

from nao_bridge.action_text import put_text, read_text
from nao_bridge.sexp import (
    LARGEST_NUMBER,
    Page,
    find_word,
    load,
    next_word,
    open_list,
    put,
    put_number,
    put_word,
    vocabulary,
    word_as_number,
    word_is,
)
from nao_bridge.wire import (
    FOOT_PERCEPTORS,
    JOINT_PERCEPTORS,
    PERCEPT_DECIMALS,
    Percept,
    Polar,
    Speaker,
)
from nao_model.compiled import compiled
from nao_model.field import LANDMARK_NAMES, TEAM_SIZE
from nao_model.game import PLAY_MODE_NAMES, Side
from nao_model.joints import ANKLE_ROLL, ARM, HEAD_PITCH, LEFT, LEG, RIGHT, TOE
from nao_model.records import Floats
from nao_model.topics import MOST_SIGHTINGS, Seen

_JOINTS = vocabulary(JOINT_PERCEPTORS)
_FEET = vocabulary(FOOT_PERCEPTORS)
_LANDMARKS = vocabulary(LANDMARK_NAMES)
_PLAY_MODES = vocabulary(PLAY_MODE_NAMES)
_SIDES = vocabulary([side.name.lower() for side in Side])
_PARTS = vocabulary(("head", "rlowerarm", "llowerarm", "rfoot", "lfoot"))  # from `Seen.HEAD` on

_JOINT_ORDER = (
    *range(HEAD_PITCH + 1),
    *(ARM[side] + joint for side in (RIGHT, LEFT) for joint in range(4)),
    *(joint for side in (RIGHT, LEFT) for joint in (*range(LEG[side], LEG[side] + 6), TOE[side])),
)
# Each of `FOOT_PERCEPTORS` comes just before its joint.
_FOOT_JOINTS = (LEG[LEFT] + ANKLE_ROLL, LEG[RIGHT] + ANKLE_ROLL, TOE[LEFT], TOE[RIGHT])


@compiled
def parse_percept(page: Page, message: bytes, team: bytes, percept: Percept) -> bool:
    """Read a message to a player of `team`. Returns whether it had a time, as every percept has.

    Whatever the text, `percept` stays finite and in range. Clocks, scores and joints that the
    message lacks keep their values.
    """
    load(page, message)
    clear_percept(percept)
    has_time = False
    while open_list(page, 0):
        if word_is(page, b"HJ"):
            _read_joint(page, percept)
        elif word_is(page, b"FRP"):
            _read_foot(page, percept)
        elif word_is(page, b"See"):
            _read_image(page, team, percept)
        elif word_is(page, b"GS"):
            _read_game_state(page, percept)
        elif word_is(page, b"now"):
            has_time, percept.time = True, _read_number(page)
        elif word_is(page, b"rt"):
            _read_numbers(page, percept.gyro)
        elif word_is(page, b"a"):
            _read_numbers(page, percept.acceleration)
        elif word_is(page, b"hear"):
            _read_heard(page, team, percept)
    return has_time


@compiled
def print_percept(page: Page, percept: Percept, ours: bytes, theirs: bytes, truth: bytes) -> None:
    """Fill `page` with one message, given both teams' names. `truth` goes into an image as is."""
    page.length = 0
    _put_item(page, b"(time (now", percept.time, PERCEPT_DECIMALS)
    put(page, b")")
    _put_game_state(page, percept)
    for speaker in range(len(percept.heard)):
        if percept.heard[speaker].message.length:
            _put_heard(page, percept, speaker, theirs if speaker == Speaker.OPPONENT else ours)
    _put_numbers(page, b"(GYR (n torso) (rt", percept.gyro)
    _put_numbers(page, b")(ACC (n torso) (a", percept.acceleration)
    put(page, b")")
    for joint in _JOINT_ORDER:
        if joint < percept.joint_count:
            _put_joint(page, percept, joint)
        if joint == HEAD_PITCH and percept.has_image:
            _put_image(page, percept, ours, theirs, truth)


@compiled
def clear_percept(percept: Percept) -> None:
    """Forget everything that only some messages have."""
    percept.number = percept.side = percept.sighting_count = 0  # type: ignore[assignment]
    percept.has_image = False
    for speaker in range(len(percept.heard)):
        percept.heard[speaker].direction = percept.heard[speaker].message.length = 0
    for foot in range(len(percept.foot_touches)):
        percept.foot_touches[foot] = False
        for axis in range(3):
            percept.foot_centres[foot, axis] = percept.foot_forces[foot, axis] = 0.0


@compiled
def _read_game_state(page: Page, percept: Percept) -> None:
    while open_list(page, 1):
        if word_is(page, b"t"):
            percept.game_time = _read_number(page)
        elif word_is(page, b"sl"):
            percept.score_left = int(_read_number(page))
        elif word_is(page, b"sr"):
            percept.score_right = int(_read_number(page))
        elif word_is(page, b"unum"):
            percept.number = _read_shirt_number(page)
        elif word_is(page, b"team") and next_word(page):
            percept.side = max(find_word(page, _SIDES), 0)  # type: ignore[assignment]
        elif word_is(page, b"pm") and next_word(page) and find_word(page, _PLAY_MODES) >= 0:
            percept.play_mode = find_word(page, _PLAY_MODES)  # type: ignore[assignment]


@compiled
def _read_joint(page: Page, percept: Percept) -> None:
    joint = -1
    while open_list(page, 1):
        if word_is(page, b"n") and next_word(page):
            joint = find_word(page, _JOINTS)
        elif joint >= 0 and word_is(page, b"ax"):
            percept.joint_angles[joint] = _read_number(page)
            percept.joint_count = max(percept.joint_count, joint + 1)


@compiled
def _read_foot(page: Page, percept: Percept) -> None:
    foot = -1
    while open_list(page, 1):
        if word_is(page, b"n") and next_word(page):
            foot = find_word(page, _FEET)
        elif foot >= 0 and word_is(page, b"c"):
            _read_numbers(page, percept.foot_centres[foot])
        elif foot >= 0 and word_is(page, b"f"):
            _read_numbers(page, percept.foot_forces[foot])
            percept.foot_touches[foot] = True


@compiled
def _read_image(page: Page, team: bytes, percept: Percept) -> None:
    percept.has_image = True
    kind, identity, sign, lines = -1, 0, 1, 0
    while open_list(page, 1):
        if word_is(page, b"pol"):
            if kind >= 0 and (identity or kind < Seen.HEAD):
                _read_sighting(page, kind, identity, percept)
        elif page.depth == 2:
            kind, identity = -1, 0
            if word_is(page, b"L"):
                lines += _read_line(page, lines, percept)
            elif word_is(page, b"B"):
                kind = Seen.BALL.value
            elif find_word(page, _LANDMARKS) >= 0:
                kind, identity = Seen.LANDMARK.value, find_word(page, _LANDMARKS)
        elif word_is(page, b"team"):
            sign = 1 if next_word(page) and word_is(page, team) else -1
        elif word_is(page, b"id"):
            kind, identity = -1, sign * _read_shirt_number(page)
        else:
            part = find_word(page, _PARTS)
            kind = Seen.HEAD.value + part if part >= 0 else -1


@compiled
def _read_line(page: Page, identity: int, percept: Percept) -> bool:
    """Read both ends or neither. The real server sometimes gives `nan` for an end that it cut."""
    before = percept.sighting_count
    while open_list(page, 2):
        if word_is(page, b"pol"):
            _read_sighting(page, Seen.LINE_END, identity, percept)
    if percept.sighting_count != before + 2:
        percept.sighting_count = before
    return percept.sighting_count > before


@compiled
def _read_sighting(page: Page, kind: int, identity: int, percept: Percept) -> None:
    distance, azimuth, elevation = _read_or_nan(page), _read_or_nan(page), _read_or_nan(page)
    usable = distance > 0 and not math.isnan(azimuth + elevation)
    if percept.sighting_count < MOST_SIGHTINGS and usable:
        polar = percept.sightings[percept.sighting_count]
        polar.kind, polar.id = kind, identity  # type: ignore[assignment]
        polar.distance, polar.azimuth, polar.elevation = distance, azimuth, elevation
        percept.sighting_count += 1


@compiled
def _read_heard(page: Page, team: bytes, percept: Percept) -> None:
    speaker = Speaker.TEAMMATE if next_word(page) and word_is(page, team) else Speaker.OPPONENT
    next_word(page)  # The game time, once more.
    direction = _read_number(page)
    heard = percept.heard[Speaker.SELF.value if word_is(page, b"self") else speaker.value]
    heard.direction = direction
    read_text(page, heard.message)


@compiled
def _read_or_nan(page: Page) -> float:
    value = word_as_number(page) if next_word(page) else math.nan
    return value if abs(value) <= LARGEST_NUMBER else math.nan


@compiled
def _read_number(page: Page) -> float:
    value = _read_or_nan(page)
    return 0.0 if math.isnan(value) else value


@compiled
def _read_numbers(page: Page, values: Floats) -> None:
    for index in range(len(values)):
        values[index] = _read_number(page)


@compiled
def _read_shirt_number(page: Page) -> int:
    number = int(_read_number(page))
    return number if 1 <= number <= TEAM_SIZE else 0


@compiled
def _put_game_state(page: Page, percept: Percept) -> None:
    put(page, b"(GS")
    if percept.number:
        _put_item(page, b" (unum", float(percept.number), 0)
        put(page, b" (team ")
        put_word(page, _SIDES, percept.side)
        put(page, b")")
    _put_item(page, b" (sl", float(percept.score_left), 0)
    _put_item(page, b" (sr", float(percept.score_right), 0)
    _put_item(page, b" (t", percept.game_time, PERCEPT_DECIMALS)
    put(page, b" (pm ")
    put_word(page, _PLAY_MODES, percept.play_mode)
    put(page, b"))")


@compiled
def _put_heard(page: Page, percept: Percept, speaker: int, team: bytes) -> None:
    put(page, b"(hear ")
    put(page, team)
    put_number(page, percept.game_time, PERCEPT_DECIMALS)
    if speaker == Speaker.SELF:
        put(page, b" self")
    else:
        put_number(page, percept.heard[speaker].direction, PERCEPT_DECIMALS)
    put(page, b" ")
    put_text(page, percept.heard[speaker].message)
    put(page, b")")


@compiled
def _put_joint(page: Page, percept: Percept, joint: int) -> None:
    for foot in range(len(_FOOT_JOINTS)):
        if _FOOT_JOINTS[foot] == joint and percept.foot_touches[foot]:
            put(page, b"(FRP (n ")
            put_word(page, _FEET, foot)
            _put_numbers(page, b") (c", percept.foot_centres[foot])
            _put_numbers(page, b" (f", percept.foot_forces[foot])
            put(page, b")")
    put(page, b"(HJ (n ")
    put_word(page, _JOINTS, joint)
    _put_item(page, b") (ax", percept.joint_angles[joint], PERCEPT_DECIMALS)
    put(page, b")")


@compiled
def _put_image(page: Page, percept: Percept, ours: bytes, theirs: bytes, truth: bytes) -> None:
    put(page, b"(See" if percept.sighting_count or len(truth) else b"(See ")
    index = 0
    while index < percept.sighting_count and percept.sightings[index].kind != Seen.LINE_END:
        polar = percept.sightings[index]
        if polar.kind >= Seen.HEAD:
            index = _put_player(page, percept, index, ours if polar.id > 0 else theirs)
            continue
        if polar.kind == Seen.BALL:
            put(page, b" (B")
        else:
            put(page, b" (")
            put_word(page, _LANDMARKS, polar.id)
        _put_polar(page, polar, b"))")
        index += 1
    put(page, truth)
    for end in range(index, percept.sighting_count - 1, 2):
        put(page, b" (L")
        _put_polar(page, percept.sightings[end], b")")
        _put_polar(page, percept.sightings[end + 1], b"))")
    put(page, b")")


@compiled
def _put_player(page: Page, percept: Percept, index: int, team: bytes) -> int:
    """Write the parts of one player, from sighting `index` on. Returns the index after them."""
    identity = percept.sightings[index].id
    put(page, b" (P (team ")
    put(page, team)
    _put_item(page, b") (id", float(abs(identity)), 0)
    while index < percept.sighting_count:
        polar = percept.sightings[index]
        if polar.kind < Seen.HEAD or polar.id != identity:
            break
        put(page, b" (")
        put_word(page, _PARTS, polar.kind - Seen.HEAD.value)
        _put_polar(page, polar, b"))")
        index += 1
    put(page, b")")
    return index


@compiled
def _put_polar(page: Page, polar: Polar, closing: bytes) -> None:
    put(page, b" (pol")
    for value in (polar.distance, polar.azimuth, polar.elevation):
        put_number(page, value, PERCEPT_DECIMALS)
    put(page, closing)


@compiled
def _put_item(page: Page, opening: bytes, value: float, decimals: int) -> None:
    put(page, opening)
    put_number(page, value, decimals)
    put(page, b")")


@compiled
def _put_numbers(page: Page, opening: bytes, values: Floats) -> None:
    put(page, opening)
    for index in range(len(values)):
        put_number(page, values[index], PERCEPT_DECIMALS)
    put(page, b")")
