"""A player's TCP connection to the server: the handshake, and trying again when it breaks."""

import socket
import time
from collections.abc import Iterator

from nao_bridge.action_text import SYN, init_message, print_action, scene_message
from nao_bridge.framing import FramingError, Unframer, frame
from nao_bridge.percept_text import parse_percept
from nao_bridge.sexp import Page, text_of
from nao_bridge.wire import Action, Percept
from nao_model.errors import UserError
from nao_model.lineup import Member
from nao_model.locks import try_lock

LONGEST_WAIT = 0.05  # s that `percepts` blocks, so that the caller stays responsive
CONNECT_TIMEOUT = 2.0  # s
RETRY_PERIOD = 0.25  # s
# The server answers `init` with the player's number two messages later. It never says no.
MESSAGES_UNTIL_REFUSED = 50
_CHUNK = 1 << 16


class Connection:
    def __init__(self, server: tuple[str, int], player: Member) -> None:
        self.percept = Percept.new()
        self.joins = 0  # how often the server has accepted the player
        self._server, self._player, self._team = server, player, player.team.encode()
        self._address = "{}:{}".format(*server)
        self._page = Page.new()
        self._socket: socket.socket | None = None
        self._turn: socket.socket | None = None  # held from connecting until `init` is sent
        self._unframer = Unframer()
        self._accepted = False
        self._messages_since_init: int | None = None
        self._played_at = time.monotonic()
        self._next_try = 0.0
        self._trouble = self._silence = f"the server at {self._address} is silent"

    def percepts(self, patience: float) -> Iterator[Percept]:
        """The percepts that have arrived, oldest first, from the one with our number on.

        They are all the same record. Answer only the last, with `send`. Raises a `UserError` if the
        server refuses the player, or after `patience` seconds without play.
        """
        messages = self.receive()
        with_percept = False
        for message in messages:
            if parse_percept(self._page, message, self._team, self.percept):
                with_percept = True
                if self._accepted or self._accept():
                    self._played_at = time.monotonic()
                    yield self.percept
        if messages and not self._accepted:
            self._shake_hands(len(messages), with_percept)
        if time.monotonic() - self._played_at > patience:
            raise UserError(f"{self._trouble}; gave up after {patience:g} s")

    def receive(self) -> list[bytes]:
        """The server's next messages, for `percepts`. A recording or a replay overrides this."""
        if self._socket:
            return self._read()
        self._connect()
        return []

    def send(self, action: Action) -> bytes:
        """Returns the action's text. While there is no server, that goes nowhere."""
        print_action(self._page, action)
        text = text_of(self._page)
        self._write(text)
        return text

    def close(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._accepted, self._messages_since_init = None, False, None
        self._end_turn()

    def _take_turn(self) -> bool:
        """The players on this machine join one by one.

        The real server builds every robot on the same spot, and moves it away only after `init`.
        A team in one heap freezes its physics.
        """
        self._turn = try_lock(f"joining/{self._server[1]}")
        return self._turn is not None

    def _end_turn(self) -> None:
        if self._turn:
            self._turn.close()
        self._turn = None

    def _connect(self) -> None:
        if time.monotonic() < self._next_try or not self._take_turn():
            time.sleep(LONGEST_WAIT)
            return
        self._next_try = time.monotonic() + RETRY_PERIOD
        try:
            self._socket = socket.create_connection(self._server, CONNECT_TIMEOUT)
        except (socket.gaierror, UnicodeError):
            self._end_turn()
            raise UserError(f"cannot find the host {self._server[0]!r}") from None
        except OSError as error:
            self._end_turn()
            gone = self._trouble.startswith("lost")
            reason = f"no server at {self._address} ({error.strerror or error})"
            self._trouble = self._trouble if gone else reason
            return
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.settimeout(LONGEST_WAIT)
        self._unframer = Unframer()
        self._trouble = self._silence
        self._write(scene_message(self._player.body_type))

    def _read(self) -> list[bytes]:
        assert self._socket
        try:
            data = self._socket.recv(_CHUNK)
            if not data:
                self._lose("it closed the connection")
            return self._unframer.feed(data)
        except TimeoutError:
            return []
        except OSError as error:
            self._lose(error.strerror or str(error))
            return []
        except FramingError as error:
            raise UserError(f"{self._address} is not a soccer server: it sent {error}") from None

    def _write(self, message: bytes) -> None:
        try:
            if self._socket:
                self._socket.sendall(frame(message))
        except OSError as error:
            self._lose(error.strerror or str(error))

    def _lose(self, reason: str) -> None:
        self.close()
        self._trouble = f"lost the server at {self._address} ({reason})"

    def _accept(self) -> bool:
        self._accepted = bool(self.percept.number > 0)
        self.joins += self._accepted
        return self._accepted

    def _shake_hands(self, messages: int, with_percept: bool) -> None:
        team, number, body_type, _ = self._player
        if self._messages_since_init is None:
            self._messages_since_init = 0
            self._write(init_message(team, number))
            self._end_turn()
            return
        self._messages_since_init += messages
        if self._messages_since_init < MESSAGES_UNTIL_REFUSED:
            self._write(SYN)
        elif with_percept:
            raise UserError(
                f"the server at {self._address} refused player {number} of {team}: that number is "
                f"taken, two other teams have joined, or the team has too many of body type "
                f"{body_type} (7 of one type, 9 of any two)"
            )
        else:
            raise UserError(f"{self._address} sends no percepts: is it the server's monitor port?")
