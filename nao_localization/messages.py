"""What teammates say to each other in 20 characters, and whose turn it is.

Each character is a digit of six bits. In order: shirt number and fallen flag (1 digit); own x and
y (2 each); heading (1); the ball's x, y, vx and vy (2 each); its spread (1); a spare digit for
votes (1); and a checksum (4).
"""

import math
import string

import numpy as np

from nao_model.chance import Chance, uniform
from nao_model.compiled import compiled
from nao_model.field import CAMERA_CYCLES, CYCLE, TEAM_SIZE
from nao_model.geometry import clamp, wrap
from nao_model.records import Record
from nao_model.topics import MESSAGE_LENGTH, Text

_ALPHABET = np.frombuffer((string.digits + string.ascii_letters + "-_").encode(), np.uint8)
_BASE = len(_ALPHABET)
_DIGIT_OF = np.array([_ALPHABET.tobytes().find(code) for code in range(256)])  # -1 if illegal
_CHECK_DIGITS = 4
_CHECK_PRIME, _CHECK_FACTOR = 16777213, 1000003  # the largest prime that fits in four digits

_METRES, _SPEED, _ANGLE = 0.0125, 0.0125, math.tau / _BASE  # per unit of a number
_LEAST_SPREAD, _SPREAD_FACTOR = 0.02, 1.1
NO_BALL = _LEAST_SPREAD * _SPREAD_FACTOR ** (_BASE - 1)  # m; the spread of one who does not know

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
    vote: int  # 0 to 63


@compiled
def is_turn_of(number: int, game_time: float, clock_runs: bool, chance: Chance) -> bool:
    """Whether to speak at this image. While the game clock stands, players take their chance."""
    if not clock_runs:
        return uniform(chance, 0.0, TEAM_SIZE) < 1.0
    turn, cycle = divmod(round(game_time / CYCLE), _TURN_CYCLES)
    return turn % TEAM_SIZE + 1 == number and cycle < CAMERA_CYCLES


@compiled
def write_message(message: Message, text: Text) -> None:
    text.length = 0
    _write(text, 2 * message.number + message.fallen, 1)
    _write_signed(text, message.x / _METRES)
    _write_signed(text, message.y / _METRES)
    _write(text, round(message.heading / _ANGLE) % _BASE, 1)
    _write_signed(text, message.ball_x / _METRES)
    _write_signed(text, message.ball_y / _METRES)
    _write_signed(text, message.ball_vx / _SPEED)
    _write_signed(text, message.ball_vy / _SPEED)
    spread = clamp(message.ball_spread, _LEAST_SPREAD, NO_BALL)
    _write(text, round(math.log(spread / _LEAST_SPREAD) / math.log(_SPREAD_FACTOR)), 1)
    _write(text, message.vote, 1)
    _write(text, _checksum(text, 0), _CHECK_DIGITS)


@compiled
def read_message(text: Text, start: int, message: Message) -> bool:
    """Read the message that begins at `start`. Returns False if none does."""
    if start + MESSAGE_LENGTH > text.length:
        return False
    for index in range(start, start + MESSAGE_LENGTH):
        if _DIGIT_OF[text.characters[index]] < 0:
            return False
    if _read(text, start + 16, _CHECK_DIGITS) != _checksum(text, start):
        return False
    first = _read(text, start, 1)
    message.number, message.fallen = first // 2, first % 2 == 1
    message.x = _read_signed(text, start + 1) * _METRES
    message.y = _read_signed(text, start + 3) * _METRES
    message.heading = wrap(_read(text, start + 5, 1) * _ANGLE)
    message.ball_x = _read_signed(text, start + 6) * _METRES
    message.ball_y = _read_signed(text, start + 8) * _METRES
    message.ball_vx = _read_signed(text, start + 10) * _SPEED
    message.ball_vy = _read_signed(text, start + 12) * _SPEED
    message.ball_spread = _LEAST_SPREAD * _SPREAD_FACTOR ** float(_read(text, start + 14, 1))
    message.vote = _read(text, start + 15, 1)
    return 1 <= message.number <= TEAM_SIZE


@compiled
def _write(text: Text, number: int, digits: int) -> None:
    for _ in range(digits):
        text.characters[text.length] = _ALPHABET[number % _BASE]
        text.length += 1
        number //= _BASE


@compiled
def _read(text: Text, start: int, digits: int) -> int:
    number = 0
    for index in range(start + digits - 1, start - 1, -1):
        number = number * _BASE + _DIGIT_OF[text.characters[index]]
    return number


@compiled
def _write_signed(text: Text, number: float) -> None:
    _write(text, round(clamp(number + _BASE**2 / 2, 0.0, _BASE**2 - 1.0)), 2)


@compiled
def _read_signed(text: Text, start: int) -> float:
    return _read(text, start, 2) - _BASE**2 / 2


@compiled
def _checksum(text: Text, start: int) -> int:
    total = 1
    for index in range(start, start + MESSAGE_LENGTH - _CHECK_DIGITS):
        total = (total + int(text.characters[index])) * _CHECK_FACTOR % _CHECK_PRIME
    return total
