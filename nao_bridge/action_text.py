"""What a player sends: the handshake, and an `Action` as text. Both directions."""

import re
from typing import NamedTuple

from nao_bridge.sexp import (
    Page,
    find_word,
    load,
    next_word,
    open_list,
    put,
    put_character,
    put_number,
    put_word,
    vocabulary,
    word_as_number,
    word_is,
)
from nao_bridge.wire import ACTION_DECIMALS, JOINT_EFFECTORS, Action
from nao_model.compiled import compiled
from nao_model.errors import UserError
from nao_model.game import LONGEST_TEAM_NAME
from nao_model.joints import JOINTS
from nao_model.topics import MESSAGE_LENGTH, Text

SYN = b"(syn)"
PLAIN_SCENE, TYPED_SCENE = "rsg/agent/nao/nao.rsg", "rsg/agent/nao/nao_hetero.rsg"

_EFFECTORS = vocabulary(JOINT_EFFECTORS)
# The real server's parser gives the last three a meaning, and a leading semicolon too.
_SPECIAL = tuple(b"()\"'\\")
_FIRST_LETTER, _LAST_LETTER, _SEMICOLON = b"!~;"
_TEAM_NAME = re.compile(rf"(?!;)(?:(?![()\"'\\])[!-~]){{1,{LONGEST_TEAM_NAME}}}")


class Extras(NamedTuple):
    """What a message holds besides an action."""

    syn: bool
    handshake: bool  # `scene` or `init`


def scene_message(body_type: int) -> bytes:
    """The first message. Without its `(syn)`, the real server may wait for ever."""
    return f"(scene {TYPED_SCENE} {body_type})".encode() + SYN


def init_message(team: str, number: int) -> bytes:
    """The reply to the first percept."""
    check_team_name(team)
    return f"(init (unum {number})(teamname {team}))".encode() + SYN


def check_team_name(team: str) -> None:
    if not _TEAM_NAME.fullmatch(team):
        raise UserError(
            f"the team name {team!r} cannot be sent: use 1 to {LONGEST_TEAM_NAME} ASCII characters,"
            " without spaces, brackets, quotes, backslashes or a leading semicolon"
        )


@compiled
def print_action(page: Page, action: Action) -> None:
    """Fill `page` with one message."""
    page.length = 0
    for joint in range(JOINTS):
        if action.commanded[joint]:
            put(page, b"(")
            put_word(page, _EFFECTORS, joint)
            put_number(page, action.joint_speeds[joint], ACTION_DECIMALS)
            put(page, b")")
    if action.wants_beam:
        put(page, b"(beam")
        for index in range(len(action.beam)):
            put_number(page, action.beam[index], ACTION_DECIMALS)
        put(page, b")")
    if action.wants_pass:
        put(page, b"(pass)")
    if can_be_said(action.say):
        put(page, b"(say ")
        put_text(page, action.say)
        put(page, b")")
    put(page, SYN)


@compiled
def parse_action(page: Page, message: bytes, action: Action) -> Extras:
    """Add a message's commands to those in `action`. Anything unknown or incomplete is skipped."""
    load(page, message)
    syn = handshake = False
    while open_list(page, 0):
        if page.depth > 1:
            continue
        joint = find_word(page, _EFFECTORS)
        if joint >= 0:
            if next_word(page):
                action.commanded[joint], action.joint_speeds[joint] = True, word_as_number(page)
        elif word_is(page, b"syn"):
            syn = True
        elif word_is(page, b"beam"):
            _read_beam(page, action)
        elif word_is(page, b"pass"):
            action.wants_pass = True
        elif word_is(page, b"say"):
            read_text(page, action.say)
        elif word_is(page, b"scene") or word_is(page, b"init"):
            handshake = True
    return Extras(syn, handshake)


@compiled
def clear_action(action: Action) -> None:
    for joint in range(JOINTS):
        action.commanded[joint] = False
    action.wants_beam = action.wants_pass = False
    action.say.length = 0


@compiled
def can_be_said(text: Text) -> bool:
    if not 0 < text.length <= MESSAGE_LENGTH or text.characters[0] == _SEMICOLON:
        return False
    for index in range(text.length):
        character = text.characters[index]
        if not _FIRST_LETTER <= character <= _LAST_LETTER or character in _SPECIAL:
            return False
    return True


@compiled
def put_text(page: Page, text: Text) -> None:
    for index in range(text.length):
        put_character(page, text.characters[index])


@compiled
def read_text(page: Page, text: Text) -> None:
    """Read the next word. One that is too long is dropped whole."""
    next_word(page)
    size = page.cursor - page.word_start
    text.length = size if size <= MESSAGE_LENGTH else 0
    for index in range(text.length):
        text.characters[index] = page.characters[page.word_start + index]


@compiled
def _read_beam(page: Page, action: Action) -> None:
    for index in range(len(action.beam)):
        action.wants_beam = next_word(page)
        action.beam[index] = word_as_number(page)
