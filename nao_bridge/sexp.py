"""Reading and writing S-expressions, such as `(HJ (n hj1) (ax 0.25))`, on a `Page`.

The reader is flat: it steps from one opening bracket to the next and looks at the words there.
It has no recursion and never leaves the page, so no text can harm it.
"""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from nao_model.compiled import compiled
from nao_model.records import Bytes, Record, array

PAGE_SIZE = 1 << 18  # characters. Text beyond it is dropped.
DEEPEST_NESTING = 16
LARGEST_NUMBER = 1e9  # Larger ones are printed as this.

_OPEN, _CLOSE, _SPACE, _PLUS, _MINUS, _POINT, _ZERO, _NINE = b"() +-.09"
_E, _N, _I = b"eni"
_LOWER_CASE = 0x20  # the bit that makes a letter small
_POWERS_OF_TEN = 10.0 ** np.arange(23)  # all that a float holds exactly

type Expression = list[Any]  # of words, and of further expressions


class Page(Record):
    """Room for one message. The word last read runs from `word_start` to `cursor`."""

    length: int
    cursor: int
    word_start: int
    depth: int  # brackets open at the cursor
    characters: Bytes = array(PAGE_SIZE, of=np.uint8)


def text_of(page: Page) -> bytes:
    return page.characters[: page.length].tobytes()


def vocabulary(words: Sequence[str]) -> Bytes:
    """Words as a table that compiled code can search and print: one row each, ended by zeros."""
    width = max(map(len, words)) + 1
    return np.array([list(word.encode().ljust(width, b"\0")) for word in words], np.uint8)


def parse_tree(page: Page, text: bytes) -> list[Expression]:
    """The complete expressions of `text` as nested lists of words. For messages that are rare."""
    load(page, text)
    open_lists: list[list[Any]] = [[]]
    while open_list(page, 0):
        del open_lists[page.depth :]
        words: list[Any] = []
        open_lists[-1].append(words)
        open_lists.append(words)
        while page.word_start < page.cursor:
            words.append(text[page.word_start : page.cursor].decode("latin-1"))
            next_word(page)
    return open_lists[0]


def named_parts(expression: Expression) -> dict[str, list[str]]:
    """`(init (unum 7) (teamname A))` has the parts `{"unum": ["7"], "teamname": ["A"]}`."""
    lists = [part for part in expression if isinstance(part, list) and len(part) > 1]
    return {part[0]: part[1:] for part in lists if all(isinstance(word, str) for word in part)}


@compiled
def load(page: Page, text: bytes) -> None:
    """Start reading `text`, up to an expression that is unclosed or nested too deeply."""
    depth = complete = 0
    for index in range(min(len(text), PAGE_SIZE)):
        character = page.characters[index] = text[index]
        if character == _OPEN:
            depth += 1
            if depth > DEEPEST_NESTING:
                break
        elif character == _CLOSE and depth > 0:
            depth -= 1
            if depth == 0:
                complete = index + 1
    page.length = complete
    page.cursor = page.word_start = page.depth = 0


@compiled
def open_list(page: Page, within: int) -> bool:
    """Go past the next opening bracket, however deep, and read the word that follows it.

    The search ends with the list at depth `within`, or for 0, with the message.
    """
    for index in range(page.cursor, page.length):
        if page.characters[index] == _OPEN:
            page.depth += 1
            page.cursor = index + 1
            next_word(page)
            return True
        if page.characters[index] == _CLOSE and page.depth > 0:
            page.depth -= 1
            if page.depth < within:
                page.cursor = index + 1
                break
    return False


@compiled
def next_word(page: Page) -> bool:
    """Read one more word, unless a bracket comes first."""
    # What was loaded ends in a bracket, which stops both loops.
    index = page.cursor
    while page.characters[index] <= _SPACE:
        index += 1
    page.word_start = index
    while page.characters[index] > _SPACE and not _OPEN <= page.characters[index] <= _CLOSE:
        index += 1
    page.cursor = index
    return index > page.word_start


@compiled
def word_is(page: Page, word: bytes) -> bool:
    if page.cursor - page.word_start != len(word):
        return False
    for index in range(len(word)):
        if page.characters[page.word_start + index] != word[index]:
            return False
    return True


@compiled
def find_word(page: Page, words: Bytes) -> int:
    """The row of a `vocabulary` that holds the word last read, or -1."""
    start, size = page.word_start, page.cursor - page.word_start
    if size < words.shape[1]:
        for row in range(len(words)):
            same = 0
            while same < size and words[row, same] == page.characters[start + same]:
                same += 1
            if same == size and words[row, size] == 0:
                return row
    return -1


@compiled
def word_as_number(page: Page) -> float:
    """The number that the last word starts with, or 0, as C's `atof` has it."""
    sign, index = _read_sign(page, page.word_start)
    first_letter = page.characters[index] | _LOWER_CASE
    if page.cursor - index == len(b"nan") and first_letter in (_N, _I):
        return math.nan if first_letter == _N else sign * math.inf
    digits, index = _read_digits(page, index, 0.0)
    exponent = 0.0
    if page.characters[index] == _POINT:
        digits, end = _read_digits(page, index + 1, digits)
        exponent, index = index + 1.0 - end, end
    if page.characters[index] | _LOWER_CASE == _E:
        exponent_sign, index = _read_sign(page, index + 1)
        exponent += exponent_sign * _read_digits(page, index, 0.0)[0]
    if -len(_POWERS_OF_TEN) < exponent <= 0:
        # One division of two exact numbers, just as in `wire.rounded`.
        return sign * digits / _POWERS_OF_TEN[int(-exponent)] + 0.0
    return sign * digits * 10.0**exponent if digits else 0.0


@compiled
def _read_sign(page: Page, index: int) -> tuple[float, int]:
    if page.characters[index] == _MINUS:
        return -1.0, index + 1
    return 1.0, index + 1 if page.characters[index] == _PLUS else index


@compiled
def _read_digits(page: Page, index: int, value: float) -> tuple[float, int]:
    while _ZERO <= page.characters[index] <= _NINE:
        value = value * 10 + (page.characters[index] - _ZERO)
        index += 1
    return value, index


@compiled
def put_character(page: Page, character: int) -> None:
    if page.length < PAGE_SIZE:
        page.characters[page.length] = character
        page.length += 1


@compiled
def put(page: Page, text: bytes) -> None:
    start = page.length
    if start + len(text) <= PAGE_SIZE:
        for index in range(len(text)):
            page.characters[start + index] = text[index]
        page.length = start + len(text)


@compiled
def put_word(page: Page, words: Bytes, row: int) -> None:
    """Write one word of a `vocabulary`."""
    index = 0
    while words[row, index]:
        put_character(page, words[row, index])
        index += 1


@compiled
def put_number(page: Page, value: float, decimals: int) -> None:
    """Write a space, and `value` with so many decimals."""
    if math.isnan(value):
        put(page, b" nan")
        return
    put(page, b" -" if value < 0 else b" ")
    digits = np.uint64(np.rint(min(abs(value), LARGEST_NUMBER) * _POWERS_OF_TEN[decimals]))
    count = decimals + 1
    while digits >= _POWERS_OF_TEN[count]:
        count += 1
    end = page.length + count + (decimals > 0)
    if end > PAGE_SIZE:
        return
    page.length = end
    for place in range(count):
        end -= 1
        if place == decimals and decimals > 0:
            page.characters[end] = _POINT
            end -= 1
        page.characters[end] = np.uint64(_ZERO) + digits % np.uint64(10)
        digits //= np.uint64(10)
