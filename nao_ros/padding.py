"""The bytes of a serialized message that belong to no field.

rclpy leaves old memory in the gaps that align fields, and may add some after the last field.
"""

import struct
from collections.abc import Callable
from operator import itemgetter

from nao_ros.definitions import fields_of

_START = 4  # Fields are aligned from here, after the bytes that name the encoding.
_COUNT = struct.Struct("<I")
_SIZES = {"bool": 1, "byte": 1, "char": 1} | {
    f"{kind}{bits}": bits // 8 for kind in ("int", "uint", "float") for bits in (8, 16, 32, 64)
}


class _Layout:
    """Where the gaps of one message are, the counts that put them there, and its end."""

    def __init__(self, type_name: str, data: bytes) -> None:
        self.gaps: list[slice] = []
        self.counts: list[slice] = []
        self._data, self.end = data, _START
        self._walk(type_name)

    def _walk(self, type_name: str) -> None:
        for _, kind, length, _ in fields_of(type_name):
            count = self._count() if length is None else length
            if kind in _SIZES and count:
                self._align(_SIZES[kind])
                self.end += count * _SIZES[kind]
            elif kind == "string":
                for _ in range(count):
                    characters = self._count()
                    self.end += characters
            else:
                for _ in range(count):
                    self._walk(kind)

    def _count(self) -> int:
        self._align(_COUNT.size)
        start, self.end = self.end, self.end + _COUNT.size
        self.counts.append(slice(start, self.end))
        return _COUNT.unpack_from(self._data, start)[0]

    def _align(self, size: int) -> None:
        if gap := (_START - self.end) % size:
            self.gaps.append(slice(self.end, self.end + gap))
            self.end += gap


def canonical(type_name: str, data: bytes) -> bytes:
    """Afterwards, two messages have the same bytes exactly if their fields have the same bits."""
    layout = _Layout(type_name, data)
    cleaned = bytearray(data[: layout.end])
    for gap in layout.gaps:
        cleaned[gap] = bytes(gap.stop - gap.start)
    return bytes(cleaned)


class Trimmer:
    """Cuts one topic's messages off after their last field, since some readers refuse the rest."""

    def __init__(self, type_name: str) -> None:
        self._type_name = type_name
        self._counts_of: Callable[[bytes], object] = bytes
        self._counts: object = None
        self._end = 0

    def __call__(self, data: bytes) -> bytes:
        if self._counts_of(data) != self._counts:  # Most are laid out like the one before.
            layout = _Layout(self._type_name, data)
            self._counts_of = itemgetter(slice(_START), *layout.counts)
            self._counts, self._end = self._counts_of(data), layout.end
        return data[: self._end]
