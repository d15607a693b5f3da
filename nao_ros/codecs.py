"""Records as serialized ROS messages, quickly.

rclpy takes several times as long to build a Python message as to deliver its bytes, so the nodes
publish and subscribe to bytes. `Codec` makes them the plain way, through messages.py. Its
subclasses learn a shortcut from that, and take the plain way for any message that is laid out
differently from ours, such as one with the joints in another order.
"""

import functools
import struct
from typing import Any, NamedTuple

import numpy as np
from rclpy.serialization import deserialize_message, serialize_message

from nao_model.joints import JOINTS
from nao_ros.definitions import type_name
from nao_ros.messages import Conversion, StatusConversion, points_of
from nao_ros.padding import canonical
from nao_ros.stamps import NO_STAMP, Stamp

# Serialized, a message is four bytes that name the encoding, its stamp, and the rest: its body.
STAMP = slice(4, 12)
_WORD = 8  # bytes of a float, and of every field of a record
_COUNT = struct.Struct("<I")


class Form(NamedTuple):
    """What decides how a record looks as a message."""

    conversion: Conversion
    frame: str | None  # None for a message without a header
    joint_count: int = JOINTS


class Codec:
    """Owns a record, and turns it into bytes or fills it from bytes."""

    def __init__(self, form: Form) -> None:
        self.form = form
        self._storage = form.conversion.record.many(1)
        self.record = self._storage[0]
        self.memory = memoryview(self._storage.view(np.uint8))

    def encode(self, stamp: Stamp) -> bytes:
        conversion, frame, joint_count = self.form
        message = conversion.message()
        conversion.write(self.record, message)
        if joint_count < JOINTS:
            del message.name[joint_count:], message.position[joint_count:]
        if frame is None:
            return _serialized(message)
        if getattr(self.record, "active", True):
            getattr(message, "header", message).frame_id = frame
        return _stamped(_serialized(message), stamp)

    def decode(self, data: bytes) -> None:
        conversion = self.form.conversion
        conversion.read(deserialize_message(data, conversion.message), self.record)

    def clear(self) -> None:
        self.memory[:] = bytes(len(self.memory))


def _serialized(message: Any) -> bytes:
    return canonical(type_name(type(message)), serialize_message(message))


def _stamped(data: bytes, stamp: Stamp) -> bytes:
    return data[: STAMP.start] + stamp + data[STAMP.stop :]


class Numbers(Codec):
    """For a record of floats: they are copied to and from fixed places in a sample message."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        # A request's first byte is its field `active`. Numpy would be slow to reach it.
        self._is_request = self.record.dtype.names[0] == "active"
        states = (False, True) if self._is_request else (True,)
        self._stencils = [_Stencil(form, active, self.memory) for active in states]

    def encode(self, stamp: Stamp) -> bytes:
        pieces = self._stencils[self._is_request and self.memory[0]].pieces
        pieces[1] = stamp  # The other pieces are constants, or views of the record.
        return b"".join(pieces)

    def decode(self, data: bytes) -> None:
        for stencil in self._stencils:
            if len(data) == stencil.size and data[stencil.opening_place] == stencil.opening:
                for fields, place in stencil.copies:
                    fields[:] = data[place]
                if self._is_request:
                    self.memory[0] = stencil.active
                return
        super().decode(data)


def _marker(word: int) -> float:
    """A number that shows where a record's `word`-th float went."""
    return 1000 * np.pi + word


@functools.cache
def _sample(form: Form, active: bool) -> bytes:
    codec = Codec(form)
    words = np.frombuffer(codec.memory)
    words[:] = [_marker(word) for word in range(len(words))]
    if hasattr(codec.record, "active"):
        codec.record.active = active
    return codec.encode(NO_STAMP)


class _Stencil:
    """A sample message, cut up where its markers are, with a record's floats in the gaps."""

    def __init__(self, form: Form, active: bool, memory: memoryview) -> None:
        sample = _sample(form, active)
        self.active, self.size = active, len(sample)
        self.pieces: list[Any] = [sample[: STAMP.start], sample[STAMP]]
        self.copies: list[tuple[memoryview, slice]] = []
        done = STAMP.stop
        for start, source, size in _runs(sample, len(memory)):
            fields = memory[source : source + size]
            self.pieces += [sample[done:start], fields]
            done = start + size
            self.copies.append((fields, slice(start, done)))
        self.pieces.append(sample[done:])
        self.opening = self.pieces[2]  # the frame and any names
        self.opening_place = slice(STAMP.stop, STAMP.stop + len(self.opening))


def _runs(sample: bytes, record_size: int) -> list[list[int]]:
    """Each row of markers: where it is in the sample and in the record, and its size."""
    sources = {struct.pack("d", _marker(at // _WORD)): at for at in range(0, record_size, _WORD)}
    runs: list[list[int]] = []
    for start in range(STAMP.stop, len(sample), _WORD):
        source = sources.get(sample[start : start + _WORD])
        if source is None:
            continue
        if runs and start - runs[-1][0] == source - runs[-1][1] == runs[-1][2]:
            runs[-1][2] += _WORD
        else:
            runs.append([start, source, _WORD])
    return runs


class Cloud(Codec):
    """For a point cloud, whose points are the same bytes in the record and in the message."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        points = points_of(self.record)
        self._points, self._point_size = memoryview(points.view(np.uint8)), points.itemsize
        # The frame and height; the width; the fields; the size, twice; the points; is_dense.
        empty = _empty_message(form)
        width_at = empty.index(_COUNT.pack(1) + _COUNT.pack(0), STAMP.stop) + _COUNT.size
        sizes_at = empty.rindex(bytes(2 * _COUNT.size) + b"\1")
        self._encoding, self._opening = empty[: STAMP.start], empty[STAMP.stop : width_at]
        self._fields_at, self._points_at = width_at + _COUNT.size, sizes_at + 2 * _COUNT.size
        self._fields = empty[self._fields_at : sizes_at]

    def encode(self, stamp: Stamp) -> bytes:
        count = int(self.record["count"])
        size = count * self._point_size
        start = self._encoding + stamp + self._opening + _COUNT.pack(count) + self._fields
        return b"".join((start, 2 * _COUNT.pack(size), self._points[:size], b"\1"))

    def decode(self, data: bytes) -> None:
        if not (
            data.startswith(self._opening, STAMP.stop)
            and data.startswith(self._fields, self._fields_at)
        ):
            return super().decode(data)
        (size,) = _COUNT.unpack_from(data, self._points_at - _COUNT.size)
        size = min(size, len(self._points))
        self._points[:size] = data[self._points_at : self._points_at + size]
        self.record["count"] = size // self._point_size


@functools.cache
def _empty_message(form: Form) -> bytes:
    return Codec(form).encode(NO_STAMP)


class Words(Codec):
    """For a String."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self._encoding = super().encode(NO_STAMP)[: STAMP.start]
        self._characters = memoryview(self.record.characters)

    def encode(self, stamp: Stamp) -> bytes:
        text = bytes(self._characters[: self.record["length"]])
        return self._encoding + _string(text) if text.isascii() else super().encode(stamp)

    def decode(self, data: bytes) -> None:
        (size,) = _COUNT.unpack_from(data, STAMP.start)
        text = data[STAMP.start + _COUNT.size :][: size - 1]
        if len(text) > len(self._characters) or not text.isascii():
            return super().decode(data)
        self._characters[: len(text)] = text
        self.record["length"] = len(text)


class Status(Codec):
    """For a DiagnosticArray. Most of its messages are the same as the one before."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        assert isinstance(form.conversion, StatusConversion)
        self._conversion = form.conversion
        self._keys = [_string(key.encode()) for key in form.conversion.keys]
        sample = _empty_message(form)
        first_key = sample.index(self._keys[0].rstrip(b"\0"))
        self._encoding, self._opening = sample[: STAMP.start], sample[STAMP.stop : first_key]
        self._last = b"", b""  # a record, and the body of its message

    def encode(self, stamp: Stamp) -> bytes:
        if self.memory != self._last[0]:
            words = (_string(str(word).encode()) for word in self._conversion.words(self.record))
            pairs = b"".join(map(bytes.__add__, self._keys, words))
            self._last = bytes(self.memory), self._opening + pairs
        return self._encoding + stamp + self._last[1]

    def decode(self, data: bytes) -> None:
        body = data[STAMP.stop :]
        if body == self._last[1]:
            self.memory[:] = self._last[0]
            return
        if words := self._words(body):
            self._storage[0] = self._conversion.fields(*words)
        else:
            super().decode(data)
        self._last = bytes(self.memory), body

    def _words(self, body: bytes) -> list[str] | None:
        if not body.startswith(self._opening):
            return None
        words, at = [], len(self._opening)
        for key in self._keys:
            if not body.startswith(key, at):
                return None
            (size,) = _COUNT.unpack_from(body, at + len(key))
            at += len(key) + _COUNT.size
            words.append(body[at : at + size - 1].decode())
            at += size + -size % _COUNT.size
        return words


def _string(text: bytes) -> bytes:
    """Serialized: its size, its characters, a zero, and padding to a multiple of four bytes."""
    return _COUNT.pack(len(text) + 1) + text + bytes(_COUNT.size - len(text) % _COUNT.size)
