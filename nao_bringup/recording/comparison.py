"""Whether, and where, a node's new output differs from its recorded one."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from rclpy.serialization import deserialize_message

from nao_bringup.recording.bag import SECOND, BagWriter, Stream
from nao_ros.definitions import fields_of, message_class
from nao_ros.padding import canonical


class Difference(NamedTuple):
    time: float  # s in the recording
    topic: str
    field: str  # empty if only one of the two runs has the message
    recorded: str
    replayed: str


class Comparison:
    """Outputs are paired by the input that caused them, since some are sent only on a change."""

    def __init__(self, output: BagWriter | None) -> None:
        self.messages = 0
        self.different: Counter[str] = Counter()  # by topic
        self.first: Difference | None = None
        self._output, self._time = output, 0
        self._unpaired: dict[Stream, list[bytes]] = {}

    def next_input(self, time: int) -> None:
        for stream, messages in self._unpaired.items():
            for data in messages:
                self._compare(stream, None, data)
        self._unpaired.clear()
        self._time = time

    def add_replayed(self, stream: Stream, data: bytes) -> None:
        self._unpaired.setdefault(stream, []).append(data)
        if self._output:
            cleaned = canonical(stream.type_name, data)
            self._output.write(self._output.channel(stream), self._time, cleaned)

    def add_recorded(self, stream: Stream, data: bytes) -> None:
        replayed = self._unpaired.get(stream)
        self._compare(stream, data, replayed.pop(0) if replayed else None)

    def forget_unpaired(self) -> None:
        """The recorded node was ended before it could note these."""
        self._unpaired.clear()

    def _compare(self, stream: Stream, recorded: bytes | None, replayed: bytes | None) -> None:
        self.messages += 1
        if recorded == replayed or (recorded and replayed and _same(stream, recorded, replayed)):
            return
        self.different[stream.topic] += 1
        if self.first is None:
            detail = _first_difference(stream, recorded, replayed)
            self.first = Difference(self._time / SECOND, stream.topic, *detail)


def _same(stream: Stream, one: bytes, other: bytes) -> bool:
    return canonical(stream.type_name, one) == canonical(stream.type_name, other)


def _first_difference(
    stream: Stream, recorded: bytes | None, replayed: bytes | None
) -> tuple[str, str, str]:
    if recorded is None or replayed is None:
        return ("", "a message", "none") if recorded else ("", "none", "a message")
    kind = stream.type_name
    old, new = (
        _values(kind, deserialize_message(d, message_class(kind))) for d in (recorded, replayed)
    )
    pairs = ((name, was, now) for (name, was), (_, now) in zip(old, new, strict=False))
    return next((each for each in pairs if each[1] != each[2]), ("", "a NaN", "another NaN"))


def _values(type_name: str, message: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Every number and text by its name. A list's length comes before its elements."""
    for name, kind, count, _ in fields_of(type_name):
        value = getattr(message, name)
        if count is None:
            yield f"{path}{name}", f"{len(value)} elements"
        elements = [("", value)] if count == 1 else ((f"[{i}]", v) for i, v in enumerate(value))
        for index, element in elements:
            if "/" in kind:
                yield from _values(kind, element, f"{path}{name}{index}.")
            else:
                yield f"{path}{name}{index}", repr(element) if kind == "string" else str(element)
