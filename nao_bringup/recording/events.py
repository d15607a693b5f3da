"""What a recording notes about a node, and the messages that exist only in recordings."""

import struct
from enum import IntEnum
from typing import Any, NamedTuple

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.serialization import deserialize_message

from nao_ros.messages import status

SETUP, PARAMETER_EVENTS, DECISION = "setup", "/parameter_events", "decision"
PERCEPT, ACTION = "percept", "action"  # the server's own words

LITTLE_ENDIAN_CDR = b"\0\1\0\0"  # how a serialized message names its encoding
_TEXT = struct.Struct("<4sI")  # the encoding, and the length with a final zero


class Happening(IntEnum):
    STARTED = 0
    CONFIGURED = 1  # first all parameters, and later their changes
    RECEIVED = 2
    PUBLISHED = 3
    WAITED = 4  # The bridge has ended a wait, for the server or for the other nodes.
    DISCONNECTED = 5


class Witness(NamedTuple):
    """Who notes one kind of event: a node, on a topic.

    The truth has no node, and the end of a wait has no topic. Those fields are then empty.
    """

    namespace: str
    node: str
    happening: Happening
    topic: str
    type_name: str


class Start(NamedTuple):
    """What a node was, apart from its player and its parameters."""

    kind: str  # its class
    nodes: tuple[str, ...]  # as in `Setup`
    without: tuple[str, ...]


def kind_name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__name__}"


def start_message(node: str, start: Start) -> DiagnosticArray:
    values = start.kind, " ".join(start.nodes), " ".join(start.without)
    return DiagnosticArray(status=[status(node, dict(zip(Start._fields, values, strict=True)))])


def read_start(data: bytes) -> Start:
    values = read_values(data)
    return Start(values["kind"], tuple(values["nodes"].split()), tuple(values["without"].split()))


def read_values(data: bytes) -> dict[str, Any]:
    """The keys and values of a serialized DiagnosticArray."""
    statuses = deserialize_message(data, DiagnosticArray).status
    return {pair.key: pair.value for each in statuses for pair in each.values}


def text_message(text: bytes) -> bytes:
    """A serialized String. It is made twice a cycle, and rclpy would take many times as long."""
    characters = text.decode("latin-1").encode()
    return _TEXT.pack(LITTLE_ENDIAN_CDR, len(characters) + 1) + characters + b"\0"


def read_text(data: bytes) -> bytes:
    return data[_TEXT.size : -1].decode().encode("latin-1")
