"""The gaps between the fields of a serialized message. ROS leaves any old bytes in them."""

import struct

from nao_ros.definitions import fields_of

_START = 4  # Fields are aligned from here, after the bytes that name the encoding.
_COUNT = struct.Struct("<I")
_SIZES = {"bool": 1, "byte": 1, "char": 1} | {
    f"{kind}{bits}": bits // 8 for kind in ("int", "uint", "float") for bits in (8, 16, 32, 64)
}


def zero_padding(type_name: str, data: bytes) -> bytes:
    """Afterwards, two messages have the same bytes exactly if their fields have the same bits."""
    cleaned = bytearray(data)
    end = _walk(type_name, cleaned, _START)
    cleaned[end:] = bytes(len(data) - end)
    return bytes(cleaned)


def _walk(type_name: str, data: bytearray, at: int) -> int:
    for _, kind, count, _ in fields_of(type_name):
        if count is None:
            count, at = _read_count(data, at)
        if kind in _SIZES:
            at = _align(data, at, _SIZES[kind]) + count * _SIZES[kind] if count else at
            continue
        for _ in range(count):
            at = sum(_read_count(data, at)) if kind == "string" else _walk(kind, data, at)
    return at


def _read_count(data: bytearray, at: int) -> tuple[int, int]:
    at = _align(data, at, _COUNT.size)
    return _COUNT.unpack_from(data, at)[0], at + _COUNT.size


def _align(data: bytearray, at: int, size: int) -> int:
    if gap := (_START - at) % size:
        data[at : at + gap] = bytes(gap)
    return at + gap
