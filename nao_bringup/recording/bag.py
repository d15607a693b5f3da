"""The MCAP file: writing it as rosbag2 would, and reading it even if it was cut short."""

import contextlib
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from mcap.records import Channel, DataEnd, McapRecord, Message, Metadata, Schema
from mcap.stream_reader import StreamReader
from mcap.writer import MCAP0_MAGIC, Writer

from nao_bringup.recording.outlet import check_free
from nao_model.errors import UserError
from nao_model.lineup import Member, member
from nao_ros.definitions import definition

FORMAT = "1"
SECOND = 1_000_000_000  # of log time
_LARGEST_RECORD = 1 << 26  # bytes. A damaged length must not use up the memory.


class Stream(NamedTuple):
    """A topic in a file."""

    topic: str
    type_name: str


class BagWriter:
    """Within `with`, a failure to write becomes a `UserError`."""

    def __init__(self, path: str, overwrite: bool, members: Sequence[Member]) -> None:
        check_free(path, overwrite)
        self.path = path
        self._schemas: dict[str, int] = {}
        self._channels: dict[Stream, int] = {}
        with self._explaining_errors():
            self.file = open(path, "wb" if overwrite else "xb")  # noqa: SIM115
            self._writer = Writer(self.file)
            self._writer.start("ros2", "nao_soccer")
            self._writer.add_metadata("nao_soccer", {"format": FORMAT})
            for each in members:
                self._writer.add_metadata("player", {k: str(v) for k, v in each._asdict().items()})
            self.flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        with self._explaining_errors():
            if isinstance(error, OSError) and not isinstance(error, BrokenPipeError):
                raise error
            self._writer.finish()
            self.file.close()

    def channel(self, stream: Stream) -> int:
        topic, type_name = stream
        if type_name not in self._schemas:
            text = definition(type_name).encode()
            self._schemas[type_name] = self._writer.register_schema(type_name, "ros2msg", text)
        if stream not in self._channels:
            schema, default_qos = self._schemas[type_name], {"offered_qos_profiles": ""}
            self._channels[stream] = self._writer.register_channel(
                topic, "cdr", schema, default_qos
            )
        return self._channels[stream]

    def write(self, channel: int, time: int, data: bytes) -> None:
        self._writer.add_message(channel, time, data, time)

    def flush(self) -> None:
        self._writer.flush()

    @contextlib.contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            with contextlib.suppress(OSError, AttributeError):
                self.file.close()  # Or else Python would try again, and complain, when it ends.
            raise UserError(f"cannot write {self.path}: {error.strerror or error}") from None


class DamagedError(UserError):
    pass


class Bag:
    """Reads from the start, so it needs no index."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.streams: dict[int, Stream] = {}  # by channel, as far as `messages` has come
        try:
            with open(path, "rb") as file:
                is_mcap = file.read(len(MCAP0_MAGIC)) == MCAP0_MAGIC
                if is_mcap:
                    file.seek(-len(MCAP0_MAGIC), os.SEEK_END)
                self.is_complete = is_mcap and file.read() == MCAP0_MAGIC
        except OSError as error:
            raise UserError(f"cannot read {path}: {error.strerror or error}") from None
        if not is_mcap:
            raise UserError(f"{path} is not an MCAP file")
        self.members = self._read_members()

    def messages(self) -> Iterator[Message]:
        """In the order in which they were written."""
        types: dict[int, str] = {}
        for record in self._records():
            if isinstance(record, Message):
                yield record
            elif isinstance(record, Schema):
                types[record.id] = record.name
            elif isinstance(record, Channel):
                self.streams[record.id] = Stream(record.topic, types.get(record.schema_id, ""))

    def damaged(self) -> DamagedError:
        return DamagedError(f"{self.path} is damaged: `nao repair` saves what comes before that")

    def mention_if_cut(self) -> None:
        if not self.is_complete:
            print(f"{self.path} was cut short; using what is there", file=sys.stderr)

    def _records(self) -> Iterator[McapRecord]:
        with open(self.path, "rb") as file:
            reader = StreamReader(file, validate_crcs=True, record_size_limit=_LARGEST_RECORD)
            try:
                for record in reader.records:
                    if isinstance(record, DataEnd):
                        return
                    yield record
            except Exception:  # The library passes on whatever its parsers make of bad bytes.
                if self.is_complete or file.read(1):
                    raise self.damaged() from None

    def _read_members(self) -> list[Member]:
        notes: list[Metadata] = []
        with contextlib.suppress(DamagedError):
            for record in self._records():
                if isinstance(record, Schema | Channel | Message):
                    break
                if isinstance(record, Metadata):
                    notes.append(record)
        version = next((n.metadata.get("format") for n in notes if n.name == "nao_soccer"), None)
        if version is None:
            raise UserError(f"{self.path} is an MCAP file, but not from `nao --record`")
        if version != FORMAT:
            raise UserError(f"{self.path} has format {version}, and this nao reads only {FORMAT}")
        try:
            members = [_member(**note.metadata) for note in notes if note.name == "player"]
        except (TypeError, ValueError, UserError):
            members = []
        if not members:
            raise UserError(f"{self.path} is damaged from its start")
        return members


def _member(team: str, number: str, body_type: str, seed: str) -> Member:
    return member(team, int(number), body_type=int(body_type))._replace(seed=int(seed))


def derived_bag(source: Bag, path: str, overwrite: bool) -> BagWriter:
    if os.path.exists(path) and Path(path).samefile(source.path):
        raise UserError(f"{path} is the recording itself: choose another name")
    return BagWriter(path, overwrite, source.members)


def repair(source: Bag, path: str, overwrite: bool = False) -> int:
    """Copy all messages up to the cut or the damage into a complete file. Returns how many."""
    count, known = 0, 0
    with derived_bag(source, path, overwrite) as copy, contextlib.suppress(DamagedError):
        for message in source.messages():
            if known < len(source.streams):  # In the same order, since the journal names channels.
                channels = {old: copy.channel(stream) for old, stream in source.streams.items()}
                known = len(channels)
            copy.write(channels[message.channel_id], message.log_time, message.data)
            count += 1
    return count


def run_repair(arguments: Namespace) -> None:
    count = repair(Bag(arguments.file), arguments.copy, arguments.overwrite)
    print(f"Saved {count} messages in {arguments.copy}")
