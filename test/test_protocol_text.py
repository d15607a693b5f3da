"""Framing and the text codecs: exact round trips, and no harm from any input."""

import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nao_bridge.action_text import init_message, parse_action, print_action
from nao_bridge.framing import FramingError, Unframer, frame
from nao_bridge.percept_text import parse_percept, print_percept
from nao_bridge.sexp import (
    DEEPEST_NESTING,
    PAGE_SIZE,
    Page,
    load,
    next_word,
    open_list,
    parse_tree,
    text_of,
    word_as_number,
)
from nao_bridge.wire import (
    ACTION_DECIMALS,
    JOINT_EFFECTORS,
    JOINT_PERCEPTORS,
    Action,
    Percept,
    Speaker,
    rounded,
)
from nao_model.errors import UserError
from nao_model.field import LANDMARK_NAMES, TEAM_SIZE
from nao_model.game import PlayMode, Side
from nao_model.joints import JOINTS
from nao_model.topics import MOST_SIGHTINGS, Seen

PAGE = Page.new()
PERCEPT = (
    b"(time (now 12.34))(GS (unum 7) (team right) (sl 1) (sr 2) (t 5.06) (pm KickIn_Left))"
    b"(hear Us 5.06 self mine)(hear Us 5.06 -12.50 ours)(hear Them 5.06 170.00 theirs)"
    b"(GYR (n torso) (rt 0.01 -2.00 300.25))(ACC (n torso) (a 0.00 0.10 9.81))"
    b"(HJ (n hj1) (ax -3.44))(HJ (n hj2) (ax 0.00))"
    b"(See (G1L (pol 17.05 -9.87 0.87)) (B (pol 2.08 -6.71 -13.71))"
    b" (P (team Them) (id 1) (head (pol 5.01 -6.73 -0.10)) (lfoot (pol 5.02 -7.19 -5.99)))"
    b" (P (team Us) (id 7) (rlowerarm (pol 0.18 -34.48 -22.34)))"
    b" (L (pol 5.05 60.01 -5.87) (pol 3.45 -60.31 -9.03)))"
    + b"".join(b"(HJ (n %caj%d) (ax 1.00))" % (side, k) for side in b"rl" for k in range(1, 5))
    + b"".join(b"(HJ (n rlj%d) (ax 2.00))" % k for k in range(1, 6))
    + b"(FRP (n rf) (c 0.00 -0.02 -0.01) (f 0.00 0.00 16.51))(HJ (n rlj6) (ax 3.00))"
    + b"".join(b"(HJ (n llj%d) (ax 4.00))" % k for k in range(1, 7))
)


def parsed_action(message):
    action = Action.new()
    parse_action(PAGE, message, action)
    return action


def saying(text):
    action = Action.new()
    action.say.length, action.say.characters[: len(text)] = len(text), list(text)
    print_action(PAGE, action)
    return text_of(PAGE)


def mangled(text, chance):
    """`text` with pieces cut out, repeated, and replaced by junk."""
    junk = [b"(", b")", b" ", b"nan", b"-inf", b"1e999", b"9" * 400, b"-", b"\0", b"\xff"]
    for _ in range(chance.randint(1, 8)):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice((0, 1, 4, 60))
        pieces = [b"", chance.choice(junk), text[start:end] * chance.choice((2, 200))]
        text = text[:start] + chance.choice(pieces) + text[end:]
    return text


@given(st.lists(st.binary(max_size=40)), st.integers(1, 50))
def test_messages_survive_any_split(messages, size):
    stream, unframer = b"".join(map(frame, messages)), Unframer()
    pieces = [stream[start : start + size] for start in range(0, len(stream), size)]
    assert [message for piece in pieces for message in unframer.feed(piece)] == messages


def test_an_oversized_message_is_refused_from_its_length():
    with pytest.raises(FramingError, match="limit is 100"):
        Unframer(100).feed((101).to_bytes(4))


def test_a_percept_is_read_field_by_field():
    percept = Percept.new()
    assert parse_percept(PAGE, PERCEPT, b"Us", percept)
    assert (percept.time, percept.game_time) == (12.34, 5.06)
    assert (percept.number, percept.side, percept.play_mode) == (
        7,
        Side.RIGHT,
        PlayMode.KICK_IN_LEFT,
    )
    assert (percept.score_left, percept.score_right) == (1, 2)
    assert list(percept.gyro) == [0.01, -2.0, 300.25]
    assert percept.joint_count == 22
    assert percept.joint_angles[JOINT_PERCEPTORS.index("rlj6")] == 3.0
    assert list(percept.foot_touches) == [0, 1, 0, 0]
    assert percept.foot_forces[1, 2] == 16.51
    heard = percept.heard[Speaker.TEAMMATE]
    assert (heard.direction, bytes(heard.message.characters[:4])) == (-12.5, b"ours")
    assert [(each.kind, each.id) for each in percept.sightings[: percept.sighting_count]] == [
        (Seen.LANDMARK, LANDMARK_NAMES.index("G1L")),
        (Seen.BALL, 0),
        (Seen.HEAD, -1),
        (Seen.LEFT_FOOT, -1),
        (Seen.RIGHT_ARM, 7),
        (Seen.LINE_END, 0),
        (Seen.LINE_END, 0),
    ]
    print_percept(PAGE, percept, b"Us", b"Them", b"")
    assert text_of(PAGE) == PERCEPT


def test_the_next_percept_forgets_what_it_lacks():
    percept = Percept.new()
    parse_percept(PAGE, PERCEPT, b"Us", percept)
    parse_percept(PAGE, b"(time (now 12.36))", b"Us", percept)
    assert (percept.number, percept.has_image, percept.sighting_count) == (0, False, 0)
    assert not percept.foot_touches.any() and percept.heard[Speaker.SELF].message.length == 0
    assert not parse_percept(PAGE, b"HTTP/1.1 400", b"Us", percept)


def test_a_line_with_a_nan_end_is_dropped_whole():
    percept = Percept.new()
    image = b"(See (L (pol 1 2 3) (pol nan -nan nan)) (L (pol 4 5 6) (pol 7 8 9)))"
    parse_percept(PAGE, image, b"Us", percept)
    assert [(each.id, each.distance) for each in percept.sightings[:2]] == [(0, 4), (0, 7)]
    assert percept.sighting_count == 2


def test_mangled_percepts_stay_finite_and_in_range():
    chance, percept = random.Random(1), Percept.new()
    for _ in range(1500):
        parse_percept(PAGE, mangled(PERCEPT, chance), b"Us", percept)
        arrays = percept.gyro, percept.acceleration, percept.joint_angles, percept.foot_forces
        assert all(np.isfinite(values).all() for values in arrays)
        assert math.isfinite(percept.time + percept.game_time)
        assert 0 <= percept.number <= TEAM_SIZE and 0 <= percept.play_mode < len(PlayMode)
        assert percept.sighting_count <= MOST_SIGHTINGS
        seen = np.asarray(percept.sightings[: percept.sighting_count])
        assert np.isfinite(seen["distance"] + seen["azimuth"] + seen["elevation"]).all()
        assert (seen["id"][seen["kind"] == Seen.LANDMARK] < len(LANDMARK_NAMES)).all()
        assert (seen["kind"] == Seen.LINE_END).sum() % 2 == 0


@given(st.lists(st.floats(-1e6, 1e6), min_size=JOINTS + 3, max_size=JOINTS + 3))
def test_an_action_comes_back_bit_for_bit(values):
    action, values = Action.new(), [rounded(value, ACTION_DECIMALS) for value in values]
    action.commanded[:], action.wants_beam, action.wants_pass = True, True, True
    action.joint_speeds[:], action.beam[:] = values[:JOINTS], values[JOINTS:]
    print_action(PAGE, action)
    assert text_of(PAGE).endswith(b"(syn)")
    assert bytes(parsed_action(text_of(PAGE)).data) == bytes(action.data)


@given(st.floats(allow_nan=False, min_value=-1e30, max_value=1e30), st.sampled_from("eEfg"))
def test_numbers_are_read_in_any_notation(value, notation):
    text = f"{value:+.9{notation}}"
    load(PAGE, f"(n {text})".encode())
    assert open_list(PAGE, 0) and next_word(PAGE)
    assert word_as_number(PAGE) == pytest.approx(float(text), rel=1e-12, abs=1e-290)


def test_bad_commands_are_skipped_and_the_rest_applies():
    action = parsed_action(
        b"word)(nope 1)(he1)(he2 1)(he2 2)(lae1 text)(x (lae2 1))(beam 1 2)(rae1 5"
    )
    commands = zip(JOINT_EFFECTORS, action.commanded, action.joint_speeds, strict=True)
    assert {name: speed for name, given, speed in commands if given} == {"he2": 2.0, "lae1": 0.0}
    assert not action.wants_beam


@pytest.mark.parametrize(
    "text", [b"a b", b"a)(syn", b"x" * 21, b'a"b', b"a\\b", b";a", b"\xe9", b""]
)
def test_illegal_text_is_never_said(text):
    assert saying(text) == b"(syn)"


def test_legal_text_is_said():
    assert saying(b"!a;~" * 5) == b"(say " + b"!a;~" * 5 + b")(syn)"


@pytest.mark.parametrize("team", ["", "a b", "a)(beam", "é", "x" * 65, "a\n"])
def test_an_illegal_team_name_is_refused(team):
    with pytest.raises(UserError, match="name"):
        init_message(team, 1)


def test_reading_stops_at_the_limits():
    deep = b"(" * (DEEPEST_NESTING + 1) + b")" * (DEEPEST_NESTING + 1)
    assert parse_tree(PAGE, b"(a (b 1) (c))" + deep + b"(d)") == [["a", ["b", "1"], ["c"]]]
    assert parse_tree(PAGE, b"(a)(" + b"b" * PAGE_SIZE + b")") == [["a"]]
