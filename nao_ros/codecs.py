"""Records as serialized ROS messages, quickly.

rclpy takes ten times as long to build a Python message as to deliver its bytes, so the nodes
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
from nao_ros.messages import Conversion, points_of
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
        storage = form.conversion.record.many(1)
        self.record = storage[0]
        self.memory = memoryview(storage.view(np.uint8))

    def encode(self, stamp: Stamp) -> bytes:
        conversion, frame, joint_count = self.form
        message = conversion.message()
        conversion.write(self.record, message)
        if joint_count < JOINTS:
            del message.name[joint_count:], message.position[joint_count:]
        if frame is None:
            return serialize_message(message)
        if getattr(self.record, "active", True):
            getattr(message, "header", message).frame_id = frame
        return _stamped(serialize_message(message), stamp)

    def decode(self, data: bytes) -> None:
        conversion = self.form.conversion
        conversion.read(deserialize_message(data, conversion.message), self.record)

    def clear(self) -> None:
        self.memory[:] = bytes(len(self.memory))


def _stamped(data: bytes, stamp: Stamp) -> bytes:
    return data[: STAMP.start] + stamp + data[STAMP.stop :]


class Numbers(Codec):
    """For a record of floats: they are copied to and from fixed places in a sample message."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self._is_request = hasattr(self.record, "active")
        states = (True, False) if self._is_request else (True,)
        self._stencils = {state: _Stencil(_sample(form, state), self.memory) for state in states}

    def encode(self, stamp: Stamp) -> bytes:
        pieces = self._stencils[not self._is_request or bool(self.record["active"])].pieces
        pieces[1] = stamp
        return b"".join(pieces)

    def decode(self, data: bytes) -> None:
        for active, stencil in self._stencils.items():
            if len(data) == stencil.size and data.startswith(stencil.opening, STAMP.stop):
                for fields, place in stencil.copies:
                    fields[:] = data[place]
                if self._is_request:
                    self.record["active"] = active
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

    def __init__(self, sample: bytes, memory: memoryview) -> None:
        self.size = len(sample)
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
        empty = _empty_cloud(form)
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
def _empty_cloud(form: Form) -> bytes:
    return Codec(form).encode(NO_STAMP)


class Words(Codec):
    """For messages with text in them, which often repeat: recent ones are remembered."""

    def encode(self, stamp: Stamp) -> bytes:
        data = _encoded(self.form, bytes(self.memory))
        return data if self.form.frame is None else _stamped(data, stamp)

    def decode(self, data: bytes) -> None:
        unstamped = data if self.form.frame is None else _stamped(data, NO_STAMP)
        self.memory[:] = _decoded(self.form, unstamped)


@functools.lru_cache(maxsize=64)
def _encoded(form: Form, memory: bytes) -> bytes:
    codec = Codec(form)
    codec.memory[:] = memory
    return codec.encode(NO_STAMP)


@functools.lru_cache(maxsize=64)
def _decoded(form: Form, data: bytes) -> bytes:
    codec = Codec(form)
    codec.decode(data)
    return bytes(codec.memory)
