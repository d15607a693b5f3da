"""A process's connection to the recorder. It collects a cycle's events, and sends them as one."""

import pickle
import socket
import sys
from collections.abc import Callable

from nao_bridge.framing import frame
from nao_bringup.recording.events import Witness
from nao_bringup.recording.outlet import Outlet

MOST_BACKLOG = 64 << 20  # bytes, which is over a minute of play
SOCKET_BUFFER = 4 << 20  # bytes. The system may allow fewer.


class Tap:
    def __init__(self, outlet: Outlet, name: str) -> None:
        self._name = name
        self._newcomers: list[Witness] = []
        self._witnesses = 0
        self._events: list[tuple[int, bytes]] = []
        self._backlog = bytearray()
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BUFFER)
        self._is_open = self._socket.connect_ex(outlet.address) == 0
        self._socket.setblocking(outlet.waits)

    def admit(self, witness: Witness) -> Callable[[bytes], None]:
        """Returns the function with which this witness notes an event."""
        place, append = self._witnesses, self._events.append
        self._witnesses += 1
        self._newcomers.append(witness)
        return lambda data: append((place, data))

    def send(self, time: float) -> None:
        """Hand in what has been noted, as of this server time."""
        if self._is_open:
            self._backlog += frame(pickle.dumps((time, self._newcomers, self._events)))
            self._send_backlog()
        self._newcomers.clear()
        self._events.clear()

    def _send_backlog(self) -> None:
        try:
            del self._backlog[: self._socket.send(self._backlog)]
        except BlockingIOError:
            # A gap would spoil every replay, so this process's part ends here instead.
            if len(self._backlog) > MOST_BACKLOG:
                print(f"the disk is too slow: {self._name} is no longer recorded", file=sys.stderr)
                self.close()
        except OSError:  # The recorder has ended, and has said why.
            self.close()

    def close(self) -> None:
        self._is_open, self._backlog = False, bytearray()
        self._socket.close()
