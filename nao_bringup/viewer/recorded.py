"""A recording as the viewer's source. It reads only the part that is being shown."""

import contextlib
import functools
import os
import tempfile
from collections.abc import Iterator
from typing import BinaryIO

from mcap.reader import make_reader

from nao_bringup.recording import truth
from nao_bringup.recording.bag import SECOND, Bag, repair
from nao_bringup.scene import Scene
from nao_bringup.viewer import beliefs
from nao_bringup.viewer.source import Moment, Player
from nao_model.errors import UserError
from nao_model.lineup import namespace

SLICE = SECOND // 5  # read at once. A longer one would take longer than a picture may.


@contextlib.contextmanager
def opened_recording(path: str) -> Iterator["Recorded"]:
    bag = Bag(path)
    bag.mention_if_cut()
    with contextlib.ExitStack() as opened:
        if bag.is_complete:
            file = opened.enter_context(open(path, "rb"))
        else:  # Seeking needs the index at the end of a complete file.
            with tempfile.TemporaryDirectory() as folder:
                repair(bag, copy := os.path.join(folder, "copy.mcap"))
                file = opened.enter_context(open(copy, "rb"))
        yield Recorded(bag, file)


class Recorded:
    is_live = False

    def __init__(self, bag: Bag, file: BinaryIO) -> None:
        self._bag, self._reader = bag, make_reader(file, validate_crcs=True)
        self._namespaces = {Player(each.team, each.number): namespace(each) for each in bag.members}
        self.players = list(self._namespaces)
        try:
            summary = self._reader.get_summary()
        except Exception:  # as in `Bag`
            raise bag.damaged() from None
        if not (summary and summary.statistics and summary.statistics.message_count):
            raise UserError(f"{bag.path} holds no messages")
        self.start = summary.statistics.message_start_time / SECOND
        self.end = summary.statistics.message_end_time / SECOND
        self._has_truth = any(each.topic == truth.GAME for each in summary.channels.values())
        self._slice = functools.lru_cache(maxsize=4)(self._read_slice)

    def update(self, chosen: Player | None) -> None:
        pass

    def rest(self) -> None:
        pass

    def moment(self, time: float, chosen: Player | None) -> Moment:
        shown = chosen or (None if self._has_truth else self.players[0])
        prefix = f"{self._namespaces[shown]}/" if shown else ""
        try:
            latest = self._latest(round(time * SECOND), prefix)
        except UserError as error:
            return Moment(Scene(), note=str(error))
        believed = beliefs.read_beliefs(shown.team, latest) if shown else None
        if all(topic in latest for topic in truth.TOPICS):
            return Moment(truth.read_scene(latest), believed)
        note = "" if self._has_truth else "Only `nao match` records the truth."
        return Moment(believed.game if believed else Scene(), believed, note)

    def _latest(self, time: int, prefix: str) -> dict[str, bytes]:
        slices = (self._slice(index, prefix) for index in (time // SLICE - 1, time // SLICE))
        return {topic: data for each in slices for at, topic, data in each if at <= time}

    def _read_slice(self, index: int, prefix: str) -> list[tuple[int, str, bytes]]:
        topics = [*truth.TOPICS, *(prefix + name for name in beliefs.TOPICS)]
        start, end = max(0, index * SLICE), (index + 1) * SLICE
        try:
            found = self._reader.iter_messages(topics, starting_at=start, ending_before=end)
            return [(m.log_time, c.topic.removeprefix(prefix), m.data) for _, c, m in found]
        except Exception:  # as in `Bag`
            raise self._bag.damaged() from None
