"""The process that writes a recording. It outlives a killed `nao` just long enough to finish it."""

import contextlib
import os
import pickle
import selectors
import socket
import struct
import time
from collections.abc import Iterator, Sequence

from nao_bridge.framing import Unframer
from nao_bringup.recording.bag import SECOND, BagWriter
from nao_bringup.recording.journal import Cursor, JournalWriter
from nao_bringup.recording.tap import MOST_BACKLOG
from nao_lab.forking import fork
from nao_model.errors import UserError
from nao_model.lineup import Member

FLUSH_PERIOD = 1.0  # s, the most that is lost if this process is killed
NAP = 0.01  # s in which messages gather, since waking us would cost each player time
LAST_PATIENCE = 2.0  # s for a tap that is still open and silent when `nao` has ended
_RECEIVE_SIZE = 1 << 16
_CREDENTIALS = struct.Struct("3i")  # process, user, group


@contextlib.contextmanager
def running_recorder(path: str, overwrite: bool, members: Sequence[Member]) -> Iterator[bytes]:
    """Gives the address for the taps. They should all have ended before this does."""
    bag = BagWriter(path, overwrite, members)
    lifeline, ours = socket.socketpair()
    with bag.file, lifeline, socket.socket(socket.AF_UNIX) as listener:
        listener.bind("")  # The system picks a name that is no file, so none is left behind.
        listener.listen(socket.SOMAXCONN)
        address, files = listener.getsockname(), (bag.file, lifeline, listener)
        recorder = _Recorder(bag, listener, lifeline, removes_if_empty=not overwrite)
        pid = fork(recorder.run, keep=[each.fileno() for each in files], lingers=True)
    try:
        yield address
    finally:
        ours.close()
        _, status = os.waitpid(pid, 0)
    if status != 0:
        raise UserError(f"the recording {path} is cut short")


class _Source:
    """A tap, as the recorder sees it."""

    def __init__(self, offset: float) -> None:
        self.unframer = Unframer(MOST_BACKLOG)
        self.cursors: list[Cursor] = []
        self.time, self.offset = 0.0, offset


class _Recorder:
    def __init__(
        self,
        bag: BagWriter,
        listener: socket.socket,
        lifeline: socket.socket,
        removes_if_empty: bool,
    ) -> None:
        self._bag, self._journal = bag, JournalWriter(bag)
        self._listener, self._lifeline = listener, lifeline
        self._is_to_be_removed = removes_if_empty
        self._selector = selectors.PollSelector()
        # Log time is the server's, plus an offset that keeps it rising if the server is restarted.
        self._latest = self._offset = 0.0

    def run(self) -> None:
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._selector.register(self._lifeline, selectors.EVENT_READ)
        with self._bag:
            flush_at = 0.0
            while self._lifeline.fileno() >= 0:  # `_receive` closes it when `nao` has.
                if self._read(FLUSH_PERIOD) < _RECEIVE_SIZE:
                    time.sleep(NAP)
                if time.monotonic() > flush_at:
                    self._bag.flush()
                    flush_at = time.monotonic() + FLUSH_PERIOD
            while self._selector.select(LAST_PATIENCE * (len(self._selector.get_map()) > 1)):
                self._read(0.0)
        if (
            self._is_to_be_removed
        ):  # A start that has failed should not stand in the way of the next.
            os.remove(self._bag.path)

    def _read(self, timeout: float) -> int:
        """Returns the most bytes that one tap had."""
        most = 0
        for key, _ in self._selector.select(timeout):
            if key.fileobj is self._listener:
                self._accept()
            else:
                most = max(most, self._receive(key.fileobj, key.data))  # type: ignore[arg-type]
        return most

    def _accept(self) -> None:
        connection, _ = self._listener.accept()
        peer = connection.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, _CREDENTIALS.size)
        if _CREDENTIALS.unpack(peer)[1] == os.geteuid():  # Another user's pickle could run code.
            self._selector.register(connection, selectors.EVENT_READ, _Source(self._offset))
        else:
            connection.close()

    def _receive(self, connection: socket.socket, source: _Source) -> int:
        data = connection.recv(_RECEIVE_SIZE)
        if not data:
            self._selector.unregister(connection)
            connection.close()
            return 0
        for batch in source.unframer.feed(data):
            server_time, newcomers, events = pickle.loads(batch)
            source.cursors += map(self._journal.cursor, newcomers)
            self._journal.write(self._log_time(source, server_time), source.cursors, events)
            self._is_to_be_removed = False
        return len(data)

    def _log_time(self, source: _Source, server_time: float) -> int:
        if server_time < source.time:
            if source.offset == self._offset:  # It is the first to notice.
                self._offset = self._latest + 1.0 - server_time
            source.offset = self._offset
        source.time = server_time
        self._latest = max(self._latest, server_time + source.offset)
        return round(100 * (server_time + source.offset)) * (SECOND // 100)
