"""The server's end of its sockets. The other end can never block a read or a write."""

import logging
import select
import socket
import time

from nao_bridge.framing import FramingError, Unframer, frame
from nao_model.errors import UserError

LONGEST_COMMAND = 16384  # bytes in one message from an agent or a trainer
BACKLOG = 64  # connections that may wait to be accepted

log = logging.getLogger("nao_sim")


def listen(host: str, port: int, purpose: str) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UserError(f"the {purpose} port must be from 0 to 65535, not {port}")
    try:
        listener = socket.create_server((host, port), backlog=BACKLOG)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).split(" (while")[0]
        raise UserError(f"cannot listen on {host}:{port} for {purpose}s: {cause}") from None
    listener.setblocking(False)
    return listener


class Peer:
    """One connection. Once `gone`, it is left for the server to clear away."""

    def __init__(self, connection: socket.socket, name: str) -> None:
        connection.setblocking(False)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket = connection
        self.name = name  # for the log
        self.gone = False
        self._unframer = Unframer(LONGEST_COMMAND)
        self._unsent = b""
        self._arrivals = select.poll()
        self._arrivals.register(connection, select.POLLIN)

    def wait(self, deadline: float) -> None:
        """Sleep until there is something to receive, or until then, by `time.monotonic`."""
        self._arrivals.poll(1000 * max(deadline - time.monotonic(), 0.0))

    def receive(self) -> list[bytes]:
        """The messages that one read completes. So a flood cannot keep the server to itself."""
        try:
            data = self.socket.recv(LONGEST_COMMAND)
            self.gone |= not data
            return self._unframer.feed(data)
        except FramingError as error:
            self.drop(f"it announced {error}")
        except BlockingIOError:
            pass
        except OSError:
            self.gone = True
        return []

    def has_room(self) -> bool:
        """Send more of the last message, and say whether all of it has gone."""
        if self._unsent:
            self._write(self._unsent)
        return not self._unsent

    def send(self, message: bytes) -> None:
        """Like the real server, drop the message if the other end has stopped reading."""
        if self.has_room():
            self._write(frame(message))

    def drop(self, reason: str) -> None:
        if not self.gone:
            log.warning("closed the connection of %s: %s", self.name, reason)
        self.gone = True

    def _write(self, data: bytes) -> None:
        try:
            self._unsent = data[self.socket.send(data) :]
        except BlockingIOError:
            self._unsent = data
        except OSError:
            self.gone = True
