"""A node that is run again: the same class, with a journal in place of ROS and of the server."""

import contextlib
import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, ClassVar, cast

from rcl_interfaces.msg import ParameterEvent
from rclpy.executors import Executor
from rclpy.node import Node
from rclpy.parameter import parameter_value_to_python
from rclpy.serialization import deserialize_message
from std_msgs.msg import String

from nao_bridge.connection import Connection
from nao_bridge.node import BridgeNode
from nao_bridge.wire import Action, Percept
from nao_bringup.recording import events
from nao_bringup.recording.bag import Stream
from nao_bringup.recording.comparison import Comparison
from nao_bringup.recording.events import Happening
from nao_bringup.recording.journal import Event
from nao_bringup.recording.tapped import DecisionPublisher, Note
from nao_model.config import Setting, load_parameters
from nao_model.lineup import namespace
from nao_ros.definitions import type_name
from nao_ros.lockstep import LockstepNode, Setup
from nao_ros.topics import Topic

MOST_WAITS = 3  # in one call of the bridge's `answer`
_BEFORE_A_READ = Happening.PUBLISHED, Happening.DISCONNECTED  # what the last cycle may leave


class _Unheard:
    """A publisher without subscribers."""

    def get_subscription_count(self) -> int:
        return 0

    def publish(self, message: Any) -> None:
        pass


class _NoRos(Node):
    """It takes the place of rclpy's class below ours, so a replay disturbs no running match."""

    rerun: ClassVar["Rerun"]

    def __init__(self, name: str, namespace: str, **options: Any) -> None:
        self._namespace = namespace

    def get_namespace(self) -> str:
        return self._namespace

    def create_publisher(  # type: ignore[override]
        self, msg_type: Any, topic: str, *rest: Any, **options: Any
    ) -> Any:
        is_wanted = topic == events.DECISION
        return DecisionPublisher(self.rerun.sender(topic, msg_type)) if is_wanted else _Unheard()

    def create_subscription(  # type: ignore[override]
        self,
        msg_type: Any,
        topic: str,
        callback: Any,
        *rest: Any,
        raw: bool = False,
        **options: Any,
    ) -> Any:
        def convert(data: bytes) -> None:
            callback(deserialize_message(data, msg_type))

        self.rerun.subscriptions[self.rerun.stream(topic, msg_type)] = callback if raw else convert

    def get_logger(self) -> Any:
        return self

    def _ignore(self, *arguments: Any, **options: Any) -> Any:
        pass

    info = warning = declare_parameters = add_pre_set_parameters_callback = _ignore
    add_on_set_parameters_callback = add_post_set_parameters_callback = _ignore


class Rerun:
    """One life of one node. Give it that node's events, from its first parameters on."""

    def __init__(self, kind: type[LockstepNode], setup: Setup, comparison: Comparison) -> None:
        self.subscriptions: dict[Stream, Note] = {}
        self._kind, self._setup, self._comparison = kind, setup, comparison
        self._recorded: tuple[Setting, ...] = ()
        self._node: LockstepNode | None = None

    def stream(self, topic: str, kind: Any) -> Stream:
        start = "" if topic.startswith("/") else namespace(self._setup.member) + "/"
        return Stream(start + topic, type_name(kind))

    def sender(self, topic: str, kind: Any) -> Note:
        stream = self.stream(topic, kind)
        return lambda data: self._comparison.add_replayed(stream, data)

    def take(self, event: Event) -> None:
        self._apply(event)

    def finish(self) -> None:
        pass

    def _apply(self, event: Event) -> None:
        if event.happening is Happening.PUBLISHED:
            self._comparison.add_recorded(event.stream, event.data)
        elif event.happening is Happening.CONFIGURED:
            self._configure(deserialize_message(event.data, ParameterEvent))
        elif event.happening is Happening.RECEIVED:
            self._comparison.next_input(event.time)
            if receive := self.subscriptions.get(event.stream):
                receive(event.data)

    def _configure(self, event: ParameterEvent) -> None:
        """The recorded values come first, so that the user's override them all along."""
        kind, member = self._kind, self._setup.member
        changes = [
            Setting(f"/**/{kind.NAME}", each.name, _value(each), source="the recording")
            for each in (*event.new_parameters, *event.changed_parameters)
            if each.name in kind.PARAMETERS.declared()
        ]
        self._recorded += tuple(changes)
        settings = self._recorded + self._setup.settings
        if self._node is None:
            self._node = self._build(self._setup._replace(settings=settings))
            return
        declared, where = kind.PARAMETERS, namespace(member)
        wanted = load_parameters(declared, kind.NAME, member.body_type, settings, where)
        for each in changes:
            declared.assign(
                self._node.core.parameters, each.name, declared.value(wanted, each.name)
            )

    def _build(self, setup: Setup) -> LockstepNode:
        def new_sender(node: LockstepNode, topic: Topic) -> Note:
            return self.sender(topic.name, topic.conversion.message)

        own = {"rerun": self, "new_sender": new_sender}
        return type(self._kind.__name__, (self._kind, _NoRos), own)(setup)


def _value(parameter: Any) -> Any:
    value: Any = parameter_value_to_python(parameter.value)
    return value if isinstance(value, bool | int | float | str) else list(value)


class _JournalEndedError(Exception):
    pass


class BridgeRerun(Rerun):
    """The other nodes are called with each message, but the bridge fetches its own.

    So its events gather in a queue until they are sure to cover one call of `answer`. This class
    also stands in for the executor in that call.
    """

    def __init__(self, kind: type[LockstepNode], setup: Setup, comparison: Comparison) -> None:
        super().__init__(kind, setup, comparison)
        self._queue: deque[Event] = deque()
        self._waits = 0
        self._connection = _RecordedConnection(setup, self._percepts, self.sender)

    def take(self, event: Event) -> None:
        if self._node is None:
            return self._apply(event)
        self._queue.append(event)
        self._waits += event.happening is Happening.WAITED
        while self._waits >= MOST_WAITS:
            self._answer()

    def finish(self) -> None:
        with contextlib.suppress(_JournalEndedError):
            while self._queue:
                self._answer()

    def spin_until_future_complete(self, *arguments: Any) -> None:
        for event in self._until_wait_ends():
            self._apply(event)

    def _answer(self) -> None:
        cast(BridgeNode, self._node).answer(cast(Executor, self))

    def _apply(self, event: Event) -> None:
        if event.happening is Happening.DISCONNECTED:
            self._connection.close()
        super()._apply(event)

    def _build(self, setup: Setup) -> LockstepNode:
        node = cast(BridgeNode, super()._build(setup))
        node.connection = self._connection
        return node

    def _percepts(self) -> list[bytes]:
        """If a read brought none, the next event is of the wait after it."""
        while self._queue and self._queue[0].happening in _BEFORE_A_READ:
            self._apply(self._queue.popleft())
        if not (self._queue and self._queue[0].stream.topic.endswith(f"/{events.PERCEPT}")):
            return []
        self._comparison.next_input(self._queue[0].time)
        return [events.read_text(event.data) for event in self._until_wait_ends()]

    def _until_wait_ends(self) -> Iterator[Event]:
        while self._queue:
            event = self._queue.popleft()
            if event.happening is Happening.WAITED:
                self._waits -= 1
                return
            yield event
        raise _JournalEndedError


class _RecordedConnection(Connection):
    """It never opens a socket. Percepts come from the journal, and actions go to the comparison."""

    def __init__(
        self, setup: Setup, read: Callable[[], list[bytes]], sender: Callable[[str, Any], Note]
    ) -> None:
        super().__init__(setup.server, setup.member)
        self._next_messages, self._send_action = read, sender(events.ACTION, String)

    def percepts(self, patience: float) -> Iterator[Percept]:
        return super().percepts(math.inf)

    def receive(self) -> list[bytes]:
        return self._next_messages()

    def send(self, action: Action) -> bytes:
        text = super().send(action)
        self._send_action(events.text_message(text))
        return text
