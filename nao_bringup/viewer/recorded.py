"""A recording as the viewer's source. It reads only the second that is being shown."""

import bisect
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

MOST_AGE = SECOND // 4  # of a message that is still shown

type _Series = dict[str, tuple[list[int], list[bytes]]]  # times and messages, by topic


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
        self._second = functools.lru_cache(maxsize=4)(self._read_second)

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
        latest = {}
        for topic, (times, messages) in self._second(time // SECOND, prefix).items():
            count = bisect.bisect(times, time)
            if count and time - times[count - 1] <= MOST_AGE:
                latest[topic.removeprefix(prefix)] = messages[count - 1]
        return latest

    def _read_second(self, second: int, prefix: str) -> _Series:
        topics = [*truth.TOPICS, *(prefix + name for name in beliefs.TOPICS)]
        start, end = max(0, second * SECOND - MOST_AGE), (second + 1) * SECOND
        series: _Series = {}
        try:
            found = self._reader.iter_messages(topics, starting_at=start, ending_before=end)
            for _, channel, message in found:
                times, messages = series.setdefault(channel.topic, ([], []))
                times.append(message.log_time)
                messages.append(message.data)
        except Exception:  # as in `Bag`
            raise self._bag.damaged() from None
        return series
