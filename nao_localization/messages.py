"""What teammates say to each other in 20 characters, and whose turn it is.

Each character is a digit of six bits. The first 16 are one large number, into which each field is
packed with just as many steps as it needs. The last 4 are a checksum.
"""

import math
import string
from typing import NamedTuple

import numpy as np

from nao_model.chance import Chance, uniform
from nao_model.compiled import compiled
from nao_model.field import CAMERA_CYCLES, CYCLE, TEAM_SIZE
from nao_model.geometry import clamp, wrap
from nao_model.records import Ints, Record, array
from nao_model.topics import MESSAGE_LENGTH, Text
from nao_model.votes import LAST_VOTE

_ALPHABET = np.frombuffer((string.digits + string.ascii_letters + "-_").encode(), np.uint8)
_BASE = len(_ALPHABET)
_DIGIT_OF = np.array([_ALPHABET.tobytes().find(code) for code in range(256)])  # -1 if illegal
_CHECK_DIGITS = 4
_DATA_DIGITS = MESSAGE_LENGTH - _CHECK_DIGITS
_CHECK_PRIME, _CHECK_FACTOR = 16777213, 1000003  # the largest prime that fits in four digits


class _Scale(NamedTuple):
    """The values that a field can take."""

    lowest: float
    step: float
    steps: int


_NUMBER, _FALLEN = _Scale(1.0, 1.0, TEAM_SIZE), _Scale(0.0, 1.0, 2)
_X, _Y = _Scale(-17.5, 0.025, 1401), _Scale(-12.5, 0.025, 1001)
_HEADING = _Scale(-math.pi, math.tau / 24, 25)
_BALL_X, _BALL_Y = _Scale(-16.0, 0.0125, 2561), _Scale(-11.0, 0.0125, 1761)
_BALL_SPEED = _Scale(-15.0, 0.05, 601)
_LOG_SPREAD = _Scale(math.log(0.02), 0.4, 16)
_VOTE = _Scale(0.0, 1.0, LAST_VOTE + 1)
# In metres: the spread of one who does not know.
NO_BALL = math.exp(_LOG_SPREAD.lowest + _LOG_SPREAD.step * (_LOG_SPREAD.steps - 1))

# A listener takes one message in two cycles. Each player has an image in the first three cycles
# of its turn, so the fourth keeps it clear of the next speaker.
_TURN_CYCLES = CAMERA_CYCLES + 1
DELAY = 3 * CYCLE  # s from saying to the listener's next image, on average


class Message(Record):
    number: int
    fallen: bool
    x: float
    y: float
    heading: float
    ball_x: float
    ball_y: float
    ball_vx: float
    ball_vy: float
    ball_spread: float  # m, one sigma
    vote: int  # see `nao_model/votes.py`
    digits: Ints = array(_DATA_DIGITS, of=int)  # working space, the lowest first


@compiled
def is_turn_of(number: int, game_time: float, clock_runs: bool, chance: Chance) -> bool:
    """Whether to speak at this image. While the game clock stands, players take their chance."""
    if not clock_runs:
        return uniform(chance, 0.0, TEAM_SIZE) < 1.0
    turn, cycle = divmod(round(game_time / CYCLE), _TURN_CYCLES)
    return turn % TEAM_SIZE + 1 == number and cycle < CAMERA_CYCLES


@compiled
def write_message(message: Message, text: Text) -> None:
    digits = message.digits
    digits[:] = 0
    _push(digits, _NUMBER, float(message.number))
    _push(digits, _FALLEN, 1.0 * message.fallen)
    _push(digits, _X, message.x)
    _push(digits, _Y, message.y)
    _push(digits, _HEADING, wrap(message.heading))
    _push(digits, _BALL_X, message.ball_x)
    _push(digits, _BALL_Y, message.ball_y)
    _push(digits, _BALL_SPEED, message.ball_vx)
    _push(digits, _BALL_SPEED, message.ball_vy)
    _push(digits, _LOG_SPREAD, math.log(max(message.ball_spread, 1e-9)))
    _push(digits, _VOTE, float(message.vote))
    for index in range(_DATA_DIGITS):
        text.characters[index] = _ALPHABET[digits[index]]
    for index in range(_CHECK_DIGITS):
        text.characters[_DATA_DIGITS + index] = _check_character(_checksum(text, 0), index)
    text.length = MESSAGE_LENGTH


@compiled
def read_message(text: Text, start: int, message: Message) -> bool:
    """Read the message that begins at `start`. Returns False if none does."""
    if start + MESSAGE_LENGTH > text.length:
        return False
    digits, checksum = message.digits, _checksum(text, start)
    for index in range(_CHECK_DIGITS):
        if text.characters[start + _DATA_DIGITS + index] != _check_character(checksum, index):
            return False
    for index in range(_DATA_DIGITS):
        digits[index] = _DIGIT_OF[text.characters[start + index]]
        if digits[index] < 0:
            return False
    # The field that was pushed last comes out first.
    message.vote = int(_pop(digits, _VOTE))
    message.ball_spread = math.exp(_pop(digits, _LOG_SPREAD))
    message.ball_vy = _pop(digits, _BALL_SPEED)
    message.ball_vx = _pop(digits, _BALL_SPEED)
    message.ball_y = _pop(digits, _BALL_Y)
    message.ball_x = _pop(digits, _BALL_X)
    message.heading = _pop(digits, _HEADING)
    message.y = _pop(digits, _Y)
    message.x = _pop(digits, _X)
    message.fallen = _pop(digits, _FALLEN) == 1
    message.number = int(_pop(digits, _NUMBER))
    return True


@compiled
def _push(digits: Ints, scale: _Scale, value: float) -> None:
    """Multiply the large number by the scale's count of steps, and add the value's step."""
    carry = round(clamp((value - scale.lowest) / scale.step, 0.0, scale.steps - 1.0))
    for index in range(_DATA_DIGITS):
        carry, digits[index] = divmod(digits[index] * scale.steps + carry, _BASE)


@compiled
def _pop(digits: Ints, scale: _Scale) -> float:
    """The reverse of `_push`: a long division, whose remainder is the value's step."""
    remainder = 0
    for index in range(_DATA_DIGITS - 1, -1, -1):
        digits[index], remainder = divmod(remainder * _BASE + digits[index], scale.steps)
    return scale.lowest + scale.step * remainder


@compiled
def _check_character(checksum: int, index: int) -> int:
    return _ALPHABET[checksum // _BASE**index % _BASE]  # type: ignore[no-any-return]


@compiled
def _checksum(text: Text, start: int) -> int:
    total = 1
    for index in range(start, start + _DATA_DIGITS):
        total = (total + int(text.characters[index])) * _CHECK_FACTOR % _CHECK_PRIME
    return total
