"""An agent's connection: its handshake, then commands in and percepts out.

Between `scene` and an accepted `init`, its robot falls in a world of its own, the lobby. So the
match never depends on when a connection arrived, and a refused robot is in nobody's way.
"""

import math
import socket
import time
from typing import NamedTuple

from nao_bridge.action_text import PLAIN_SCENE, TYPED_SCENE, parse_action
from nao_bridge.percept_text import print_percept
from nao_bridge.sexp import Expression, Page, named_parts, parse_tree, text_of
from nao_model.bodies import BODY_TYPES, HEAD, make_body
from nao_model.errors import UserError
from nao_model.game import Side
from nao_model.geometry import heading_of, wrap
from nao_sim.peer import Peer, log
from nao_sim.physics.state import teleport_robot
from nao_sim.referee.state import NOBODY
from nao_sim.simulation import Simulation, check_number
from nao_sim.world import HANDSHAKE_PERCEPTS, Agent, report_game, spawn

HANDSHAKE_BYTES = 1024  # of a message, in which to look for `scene` and `init`

# The real server does not insist on `(syn)` in the handshake, and some teams send none there.
_HANDSHAKE_GRACE = 1.0  # s for any reply
_INIT_GRACE = 0.1  # s for a `(syn)` that follows `init` in a message of its own

_TYPE_NAMES = [str(body_type) for body_type in range(BODY_TYPES)]
_REFUSED_AT = (0.0, 0.0, 10.0), (math.sqrt(0.5), 0.0, 0.0, math.sqrt(0.5))


class Wish(NamedTuple):
    """What an `init` asks for."""

    team: str
    number: int


class Client(Peer):
    def __init__(
        self, connection: socket.socket, simulation: Simulation, page: Page, ground_truth: bool
    ) -> None:
        super().__init__(connection, "an agent without a team")
        self.slot = NOBODY  # in the match
        self.owes_syn = False
        self.excused = False  # Sync mode has given up waiting for it, until its next `(syn)`.
        self.grace_ends = math.inf  # From then on, by `time.monotonic`, this `(syn)` is not needed.
        self.wish: Wish | None = None
        self.may_enter = False  # It has had the percept that comes between `init` and its number.
        self._match, self._page, self._ground_truth = simulation, page, ground_truth
        self._lobby: Simulation | None = None
        self._body_type, self._side = 0, Side.LEFT
        self._percepts = 0  # sent so far
        self._refused = False
        self._use(Agent.new())  # Commands before the first percept are lost, as on the real server.

    @property
    def in_lobby(self) -> bool:
        return self._lobby is not None

    def read(self) -> None:
        expected, handshake = b"init" if self.in_lobby else b"scene", b""
        for message in self.receive():
            extras = parse_action(self._page, message, self._action)
            if extras.syn:
                self.owes_syn = self.excused = False
            if extras.handshake and expected in message:
                handshake = message
        # Trees are slow to build, so a flood of them would hold up the other agents.
        if handshake and self.slot == NOBODY:
            for expression in parse_tree(self._page, handshake[:HANDSHAKE_BYTES]):
                self._shake_hands(expression)

    def step_lobby(self) -> None:
        """Run one cycle of the lobby, by the clocks of the match."""
        assert self._lobby is not None
        if not self._percepts:
            # The real server builds the robot in one cycle, and wires it up in the next.
            self._lobby.step()
            self._use(self._lobby.agents[0])
            self._agent.percept_count = 0
        self._lobby.step()
        report_game(self._match.world, self._percept)
        self.may_enter = self.wish is not None

    def enter(self) -> None:
        """Join the match as `init` asked. A refusal shows only in that no number ever comes."""
        assert self._lobby is not None and self.wish is not None
        (team, number), self.wish, self.may_enter = self.wish, None, False
        try:
            check_number(number)
            side = self._match.side_of(team)
            self.slot = self._match.join(self._body_type, side, number)
        except UserError as error:
            if not self._refused:  # It may try again in every other cycle.
                log.warning("refused a player: %.300s", error)
            self._refused = True
            teleport_robot(self._lobby.robot(0), *_REFUSED_AT)
            return
        agent = self._match.agents[self.slot]
        agent.action, agent.under_way = self._agent.action, self._agent.under_way
        self._use(agent)
        self._side, self._lobby = side, None
        self.name = f"number {self._match.world.referee.players[self.slot].number} of {team}"

    def next_percept(self, teams: tuple[bytes, ...]) -> bytes:
        """The message to send now. From here on, the agent owes its reply."""
        truth = self._truth() if self._ground_truth and self._percept.has_image else b""
        print_percept(self._page, self._percept, teams[self._side], teams[1 - self._side], truth)
        self.owes_syn, self._percepts = True, self._percepts + 1
        shaking_hands = self._percepts <= HANDSHAKE_PERCEPTS
        self.grace_ends = time.monotonic() + _HANDSHAKE_GRACE if shaking_hands else math.inf
        return text_of(self._page)

    def _use(self, agent: Agent) -> None:
        self._agent, self._percept, self._action = agent, agent.percept, agent.action

    def _shake_hands(self, expression: Expression) -> None:
        if expression[:1] == ["scene"] and not self.in_lobby:
            self._build_robot(expression[1:])
        elif expression[:1] == ["init"] and self._percepts:
            self.grace_ends = time.monotonic() + _INIT_GRACE
            parts = named_parts(expression)
            self.wish = Wish(
                parts.get("teamname", [""])[0], _as_number(parts.get("unum", ["0"])[0])
            )

    def _build_robot(self, words: Expression) -> None:
        if words[:1] == [TYPED_SCENE] and words[1:2] and words[1] in _TYPE_NAMES:
            self._body_type = int(words[1])
        elif words[:1] != [PLAIN_SCENE]:
            self.drop(f"there is no robot {str(words)[:100]}")
            return
        self._lobby = Simulation(int(self._match.world.seed), rules=False)
        spawn(self._lobby.world, make_body(self._body_type))

    def _truth(self) -> bytes:
        """The head's pose and the ball's position, in the team's coordinates."""
        simulation, slot = (self._lobby, 0) if self._lobby else (self._match, self.slot)
        head, flip = simulation.pose(slot, HEAD), 1 if self._side == Side.LEFT else -1
        heading = wrap(heading_of(head.orientation) + (0.0 if flip > 0 else math.pi))
        places = head.position, simulation.ball.position
        me, ball = (f"{flip * x:.2f} {flip * y:.2f} {z:.2f}" for x, y, z in places)
        return f" (mypos {me}) (myorien {math.degrees(heading):.2f}) (ballpos {ball})".encode()


def _as_number(word: str) -> int:
    """Text reads as 0, as on the real server. What is not finite gives a number that is refused."""
    try:
        value = float(word)
    except ValueError:
        return 0
    return int(value) if math.isfinite(value) else -1
