"""Stamps, kept as the eight bytes that they are in a serialized message.

A stamp is the server's time, which has two decimals. In a cycle with an image it is one nanosecond
more. So every message says which kind of cycle it is from, even one from a user's node, which only
has to copy the stamp.
"""

import struct

from builtin_interfaces.msg import Time

type Stamp = bytes

NO_STAMP: Stamp = bytes(8)

_SECONDS_AND_NANOSECONDS = struct.Struct("<iI")


def make_stamp(time: float, image: bool) -> Stamp:
    whole, hundredths = divmod(round(time * 100), 100)
    return _SECONDS_AND_NANOSECONDS.pack(whole % 2**31, hundredths * 10_000_000 + image)


def has_image(stamp: Stamp) -> bool:
    return stamp[4] % 2 == 1  # the lowest byte of the nanoseconds


def seconds(stamp: Stamp) -> float:
    whole, nanoseconds = _SECONDS_AND_NANOSECONDS.unpack(stamp)
    return whole + nanoseconds * 1e-9


def as_message(stamp: Stamp) -> Time:
    whole, nanoseconds = _SECONDS_AND_NANOSECONDS.unpack(stamp)
    return Time(sec=whole, nanosec=nanoseconds)
