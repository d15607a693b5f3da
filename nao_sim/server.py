"""A TCP server that agents and monitors take for rcssserver3d."""

import contextlib
import math
import selectors
import socket
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from nao_bridge.sexp import Page
from nao_model.errors import UserError
from nao_model.field import CYCLE
from nao_sim.client import Client
from nao_sim.commands import Trainer
from nao_sim.frames import Frames
from nao_sim.peer import Peer, listen, log
from nao_sim.referee.state import NOBODY
from nao_sim.simulation import Simulation
from nao_sim.warm_up import warm_up

MOST_AGENTS = 64  # connections
MOST_MONITORS = 16
FRAME_CYCLES = 2  # between two frames

_MOST_LAG = 0.2  # s
_LONGEST_NAP = 0.1  # s for which trainers and newcomers go unheard, while sync mode waits


@dataclass(frozen=True)
class ServerOptions:
    host: str = "127.0.0.1"
    agent_port: int = 3100  # 0 takes any free port
    monitor_port: int = 3200
    sync: bool = False  # Wait for every agent's `(syn)` before each cycle.
    real_time: bool = True
    patience: float = 10.0  # s that sync mode waits, before it goes on without an agent
    seed: int = 0
    half_seconds: float = 300.0
    kick_off_wait: float = math.inf  # s, after which the referee starts a half by itself
    ground_truth: bool = False  # `mypos`, `myorien` and `ballpos` in every image
    teams: tuple[str, ...] = ()  # Left, then right. By default, the first to come plays left.
    keepaway: bool = False
    penalty_shootout: bool = False


class _Monitor(Peer):
    """A connection on the monitor port."""

    def __init__(self, connection: socket.socket, simulation: Simulation, trainer: Trainer) -> None:
        super().__init__(connection, "a monitor")
        self.frames, self._trainer = Frames(simulation), trainer

    def read(self) -> None:
        for message in self.receive():
            self._trainer.obey(message)


class Server:
    """Listens from the moment it is made, and runs one cycle for each call of `step`."""

    def __init__(self, options: ServerOptions) -> None:
        if not options.patience > 0:
            raise UserError(f"the patience must be more than 0 s, not {options.patience:g} s")
        # Refuse a busy port at once, but take no connection until all is compiled.
        listen(options.host, options.agent_port, "agent").close()
        listen(options.host, options.monitor_port, "monitor").close()
        self.options = options
        self.simulation = Simulation(
            options.seed,
            options.half_seconds,
            options.kick_off_wait,
            options.teams,
            keepaway=options.keepaway,
            penalty_shootout=options.penalty_shootout,
        )
        warm_up()
        self.after_cycle: Callable[[], None] = lambda: None  # before its percepts go out
        self.while_waiting: Callable[[], None] = lambda: None  # for agents, in sync mode
        # In sync mode: the seconds in which all agents had answered, before the latest cycle.
        self.answered_after = 0.0
        self._sent_at = time.monotonic()
        self._trainer = Trainer(self.simulation, self._remove_player)
        self._clients: list[Client] = []
        self._monitors: list[_Monitor] = []
        self._page = Page.new()
        self._teams = self._team_names()
        self._due = time.monotonic()  # when the next cycle may start, by `time.monotonic`
        with contextlib.ExitStack() as opened:
            self._selector = opened.enter_context(selectors.DefaultSelector())
            self.agent_port = self._open(opened, options.agent_port, "agent", self._add_client)
            self.monitor_port = self._open(
                opened, options.monitor_port, "monitor", self._add_monitor
            )
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for peer in (*self._clients, *self._monitors):
            peer.socket.close()
        self._opened.close()

    @property
    def stopped(self) -> bool:
        """Whether a trainer has sent `(killsim)`."""
        return self._trainer.wants_to_stop

    def step(self) -> None:
        """Wait until the next cycle is due, run it, and send what it gave."""
        self._wait_for_cycle()
        self._let_in()
        self.simulation.step()
        self.after_cycle()
        # Whoever gets a message may take over our core, and its caches. So write all, then send.
        messages = [*self._percepts(), *self._frames()]
        self._sent_at = time.monotonic()
        for peer, message in messages:
            peer.send(message)

    def admit(self, players: int, timeout: float) -> bool:
        """Shake hands while the clock stands still. Returns whether that many are ready.

        Then they all enter at once, by side and number, so the match does not depend on who was
        first. Each must end its messages with `(syn)`.
        """
        deadline = time.monotonic() + timeout
        while True:
            answered = [each for each in self._clients if each.in_lobby and not each.owes_syn]
            if sum(client.may_enter for client in answered) >= players:
                self._let_in()
                return True
            for client in answered:
                if not client.may_enter:
                    client.step_lobby()
                    client.send(client.next_percept(self._teams))
            if time.monotonic() >= deadline:
                return False
            self._read(deadline - time.monotonic())

    def _wait_for_cycle(self) -> None:
        start = time.monotonic()
        # With nobody connected, there is nothing to hurry for.
        paced = self.options.real_time or not (self._clients or self._monitors)
        # Sync mode can make up for late cycles. Without it, agents need their time to think.
        earliest = start - _MOST_LAG if self.options.sync else start + CYCLE / 2
        self._due = max(self._due + CYCLE, earliest) if paced else start
        if self.options.sync:
            self._wait_for_syn(start + self.options.patience)
            self.answered_after = time.monotonic() - self._sent_at
        else:
            self._read(0.0)
        while (left := self._due - time.monotonic()) > 0:
            self._read(left)

    def _wait_for_syn(self, deadline: float) -> None:
        awaited = self._awaited()
        while True:
            # Waking for every reply is dear. Once the last one asked has answered, most have.
            until = min(deadline, time.monotonic() + _LONGEST_NAP)
            for client in reversed(awaited):
                client.wait(min(until, client.grace_ends))
            self._read(0.0)
            self.while_waiting()
            awaited = self._awaited()
            if not awaited or self.stopped or time.monotonic() >= deadline:
                break
        for client in awaited:
            if client.grace_ends == math.inf and not self.stopped:
                client.excused = True
                log.warning("going on without %s, which sends no (syn)", client.name)

    def _awaited(self) -> list[Client]:
        now = time.monotonic()
        owing = (each for each in self._clients if each.owes_syn)
        return [each for each in owing if now < each.grace_ends and not (each.excused or each.gone)]

    def _read(self, timeout: float) -> None:
        """Handle whatever has arrived, or arrives within `timeout` seconds."""
        for key, _ in self._selector.select(timeout):
            key.data()
        for peer in [each for each in self._clients + self._monitors if each.gone]:
            self._forget(peer)

    def _let_in(self) -> None:
        ready = [(each.wish, each) for each in self._clients if each.wish and each.may_enter]
        if not ready:
            return
        sides = {name: side for side, name in enumerate(self.simulation.teams)}
        ready.sort(key=lambda each: (sides.get(each[0].team, len(sides)), each[0].number))
        for _, client in ready:
            client.enter()
        self._teams = self._team_names()

    def _percepts(self) -> Iterator[tuple[Peer, bytes]]:
        for client in self._clients:
            if client.in_lobby:
                client.step_lobby()
            elif client.slot == NOBODY:
                continue
            yield client, client.next_percept(self._teams)

    def _frames(self) -> Iterator[tuple[Peer, bytes]]:
        if self.simulation.world.cycle % FRAME_CYCLES:
            return
        for monitor in self._monitors:
            if self._trainer.wants_full_frame:
                monitor.frames.start_afresh()
            if monitor.has_room():
                yield monitor, monitor.frames.next_frame(self._trainer.selected)
        self._trainer.wants_full_frame = False

    def _team_names(self) -> tuple[bytes, ...]:
        return tuple(name.encode() for name in self.simulation.teams)

    def _open(
        self,
        opened: contextlib.ExitStack,
        port: int,
        purpose: str,
        add: Callable[[socket.socket], None],
    ) -> int:
        listener = opened.enter_context(listen(self.options.host, port, purpose))

        def accept() -> None:
            with contextlib.suppress(OSError):  # The other end has already given up.
                add(listener.accept()[0])

        self._selector.register(listener, selectors.EVENT_READ, accept)
        return listener.getsockname()[1]

    def _add_client(self, connection: socket.socket) -> None:
        client = Client(connection, self.simulation, self._page, self.options.ground_truth)
        self._selector.register(connection, selectors.EVENT_READ, client.read)
        self._clients.append(client)
        if len(self._clients) > MOST_AGENTS:
            oldest = next(each for each in self._clients if each.slot == NOBODY)
            oldest.drop(f"it has no player, and there are over {MOST_AGENTS} agents")

    def _add_monitor(self, connection: socket.socket) -> None:
        monitor = _Monitor(connection, self.simulation, self._trainer)
        self._selector.register(connection, selectors.EVENT_READ, monitor.read)
        self._monitors.append(monitor)
        if len(self._monitors) > MOST_MONITORS:
            monitor.drop(f"there are {MOST_MONITORS} monitors already")

    def _remove_player(self, slot: int) -> None:
        self.simulation.leave(slot)
        if self._trainer.selected == slot:
            self._trainer.selected = NOBODY
        for client in self._clients:
            if client.slot == slot:
                client.slot, client.gone = NOBODY, True

    def _forget(self, peer: Client | _Monitor) -> None:
        self._selector.unregister(peer.socket)
        peer.socket.close()
        if isinstance(peer, _Monitor):
            self._monitors.remove(peer)
            return
        if peer.slot != NOBODY:
            self._remove_player(peer.slot)
        self._clients.remove(peer)


def serve(options: ServerOptions) -> None:
    """Run until a trainer sends `(killsim)`."""
    with Server(options) as server:
        while not server.stopped:
            server.step()
