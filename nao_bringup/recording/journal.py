"""The journal: everything that happened to each node, in the order in which it happened.

A message is stored once, on its own topic. But what a node makes of it may depend on when it came:
orders, a node at its own pace and a missed deadline all break the lockstep. So a journal has a row
for each event, which points to a message by its channel, and by how many have followed it there.
"""

import struct
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from nao_bringup.options import NODE_NAMES
from nao_bringup.recording.bag import Bag, BagWriter, Stream
from nao_bringup.recording.events import LITTLE_ENDIAN_CDR, Happening, Witness
from nao_model.errors import UserError
from nao_ros.padding import Trimmer

TOPIC, TYPE_NAME = "journal", "std_msgs/msg/UInt16MultiArray"
REMEMBERED = 64  # messages of each topic, among which a delivery is looked for
MOST_ROWS = 128  # in one message

_ROW = struct.Struct("<4H")  # node, happening, channel, messages since
_OPENING = struct.Struct("<4s3I")  # the encoding, an empty layout, and the count of numbers


class Event(NamedTuple):
    time: int  # of the log
    namespace: str
    node: str
    happening: Happening
    stream: Stream
    data: bytes


class _History:
    """The latest messages of a channel."""

    def __init__(self, channel: int, type_name: str) -> None:
        self.channel, self.count, self.trim = channel, 0, Trimmer(type_name)
        self.latest: deque[bytes] = deque(maxlen=REMEMBERED)


class Cursor:
    """How far one witness has come in its topic. Those who are behind find their message there."""

    def __init__(self, witness: Witness, history: _History, journal: int | None) -> None:
        self.history, self.journal, self.count = history, journal, 0
        node = NODE_NAMES.index(witness.node) if witness.node else 0
        self.row = node, witness.happening, history.channel


class JournalWriter:
    def __init__(self, bag: BagWriter) -> None:
        self._bag = bag
        self._histories: dict[int, _History] = {}

    def cursor(self, witness: Witness) -> Cursor:
        stream = Stream(witness.topic, witness.type_name)
        channel = self._bag.channel(stream) if witness.topic else 0
        journal = Stream(f"{witness.namespace}/{TOPIC}", TYPE_NAME)
        history = self._histories.setdefault(channel, _History(channel, witness.type_name))
        return Cursor(witness, history, self._bag.channel(journal) if witness.node else None)

    def write(self, time: int, cursors: list[Cursor], events: list[tuple[int, bytes]]) -> None:
        """The events of one process. Each has the place of its witness in `cursors`."""
        for start in range(0, len(events), MOST_ROWS):
            noted = []
            for place, data in events[start : start + MOST_ROWS]:
                cursor = cursors[place]
                noted.append((cursor, self._store(cursor, time, data)))
            if (journal := cursor.journal) is not None:
                rows = b"".join([_ROW.pack(*c.row, c.history.count - count) for c, count in noted])
                opening = _OPENING.pack(LITTLE_ENDIAN_CDR, 0, 0, len(rows) // 2)
                self._bag.write(journal, time, opening + rows)

    def _store(self, cursor: Cursor, time: int, data: bytes) -> int:
        """Write the message, unless another witness has. Returns its number in its channel."""
        history = cursor.history
        if not history.channel:
            return 0
        latest, count = history.latest, history.count
        for behind in range(min(count - cursor.count, len(latest)), 0, -1):
            if data.startswith(latest[-behind]):  # On its way, a message may gain padding.
                cursor.count = count - behind + 1
                return cursor.count
        latest.append(history.trim(data))
        self._bag.write(history.channel, time, latest[-1])
        cursor.count = history.count = count + 1
        return cursor.count


def read_events(bag: Bag, wanted: dict[str, tuple[str, ...]]) -> Iterator[Event]:
    """The events of some nodes, which are given by namespace."""
    latest: dict[int, deque[bytes]] = defaultdict(lambda: deque(maxlen=REMEMBERED + MOST_ROWS))
    journals = {Stream(f"{namespace}/{TOPIC}", TYPE_NAME): namespace for namespace in wanted}
    nothing, happenings = Stream("", ""), tuple(Happening)
    try:
        for message in bag.messages():
            namespace = journals.get(bag.streams[message.channel_id])
            if namespace is None:
                latest[message.channel_id].append(message.data)
                continue
            for node, happening, channel, since in _ROW.iter_unpack(message.data[_OPENING.size :]):
                if (name := NODE_NAMES[node]) in wanted[namespace]:
                    stream = bag.streams[channel] if channel else nothing
                    data = latest[channel][-1 - since] if channel else b""
                    yield Event(
                        message.log_time, namespace, name, happenings[happening], stream, data
                    )
    except (LookupError, struct.error):
        raise UserError(
            f"{bag.path} lacks messages that its journal names: use the original"
        ) from None
