"""A robot whose messages we send ourselves, in lockstep, and a relay to any team's agent.

Together they record what an agent commands on one server, and play it again on another.
"""

import contextlib
import select
import socket
from collections.abc import Iterator, Sequence

from nao_bridge.action_text import SYN
from nao_bridge.framing import FramingError, Unframer, frame
from nao_lab.other_teams import filled_in, names_port, start_team
from nao_lab.servers import HOST, START_SECONDS, RunningServer
from nao_model.errors import UserError
from nao_model.lifetime import ProcessGroup

_QUIET_SECONDS = 0.1
_JOINING_CYCLES = 10


class Line:
    """A blocking connection to a server or to an agent."""

    def __init__(self, connection: socket.socket, name: str) -> None:
        connection.settimeout(START_SECONDS)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket, self._name, self._unframer = connection, name, Unframer()

    def send(self, message: bytes) -> None:
        with self._naming_failures():
            self.socket.sendall(frame(message))

    def read_until(self, word: bytes) -> bytes:
        """The messages up to one that holds `word`, joined."""
        text = b""
        while word not in text:
            text += self._receive()
        return text

    def drain(self) -> None:
        """Throw away messages until none comes."""
        while select.select([self.socket], [], [], _QUIET_SECONDS)[0]:
            self._receive()

    def _receive(self) -> bytes:
        with self._naming_failures():
            if data := self.socket.recv(1 << 16):
                return b"".join(self._unframer.feed(data))
        raise UserError(f"{self._name} closed the connection")

    @contextlib.contextmanager
    def _naming_failures(self) -> Iterator[None]:
        try:
            yield
        except TimeoutError:
            raise UserError(f"{self._name} did not answer within {START_SECONDS:g} s") from None
        except (OSError, FramingError) as error:
            raise UserError(f"lost {self._name}: {error}") from None


class Puppet:
    """One robot after another on a server in sync mode, which waits while the puppet is silent."""

    def __init__(self, server: RunningServer) -> None:
        self.server = server
        self._line: Line | None = None

    def close(self) -> None:
        if self._line:
            self._line.socket.close()

    def build(self, scene: bytes) -> bytes:
        """Replace the robot by a new one. Returns a percept."""
        self.close()
        self._line = Line(socket.create_connection((HOST, self.server.agent_port)), "the server")
        self._line.send(scene + SYN)
        self._line.read_until(b"(time")
        percept = self.idle(_JOINING_CYCLES)
        self._line.drain()  # The real server does not wait for a new agent, so it may be ahead.
        return percept

    def join(self, init: bytes) -> bytes:
        """Returns the percept that carries the number."""
        for message in (init, *[b""] * _JOINING_CYCLES):
            if b"(unum" in (percept := self.step(message)):
                return percept
        raise UserError(f"the server refused {init.decode('latin-1')}")

    def step(self, commands: bytes) -> bytes:
        assert self._line is not None
        self._line.send(commands + SYN)
        return self._line.read_until(b"(time")

    def idle(self, cycles: int) -> bytes:
        return [self.step(b"") for _ in range(cycles)][-1]


@contextlib.contextmanager
def agent_line(command: Sequence[str], monitor_port: int) -> Iterator[Line]:
    """Start an agent that takes us for its server."""
    if not names_port(command):
        raise UserError("the agent's command must hold {agent_port}, the port to connect to")
    with socket.create_server((HOST, 0)) as listener:
        words = filled_in(command, agent_port=listener.getsockname()[1], monitor_port=monitor_port)
        with start_team(words) as agent, _accept(listener, agent, words[0]) as connection:
            yield Line(connection, words[0])
            agent.kill()  # Or else it would complain that its server is gone.


def _accept(listener: socket.socket, agent: ProcessGroup, name: str) -> socket.socket:
    for _ in range(round(START_SECONDS / _QUIET_SECONDS)):
        if select.select([listener], [], [], _QUIET_SECONDS)[0]:
            return listener.accept()[0]
        if agent.poll() is not None:
            raise UserError(f"{name} ended before it connected")
    raise UserError(f"{name} did not connect within {START_SECONDS:g} s")
