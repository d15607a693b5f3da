"""Nodes that tell a tap all that they take and give. Without --record, none of this runs."""

from collections.abc import Callable
from typing import Any, ClassVar, cast

from rcl_interfaces.msg import ParameterEvent
from rclpy.executors import Executor
from rclpy.parameter import Parameter
from rclpy.serialization import deserialize_message, serialize_message
from std_msgs.msg import String

from nao_bridge.connection import Connection
from nao_bridge.node import BridgeNode
from nao_bridge.wire import Action
from nao_bringup.recording import events
from nao_bringup.recording.events import Happening, Start, Witness
from nao_bringup.recording.tap import Tap
from nao_ros.definitions import type_name
from nao_ros.lockstep import LockstepNode, Setup
from nao_ros.stamps import seconds
from nao_ros.topics import Topic

type Note = Callable[[bytes], None]


def tapped(kind: type[LockstepNode], tap: Tap) -> type[LockstepNode]:
    """The class of a node that behaves as `kind` does."""
    mixin = _TappedBridge if issubclass(kind, BridgeNode) else _Tapped
    return type(kind.__name__, (mixin, kind), {"tap": tap, "kind_name": events.kind_name(kind)})


class DecisionPublisher:
    """`decision` is built only while somebody subscribes. This counts as somebody."""

    def __init__(self, note: Note, publisher: Any = None) -> None:
        self._note, self._publisher = note, publisher

    def get_subscription_count(self) -> int:
        return 1

    def publish(self, message: Any) -> None:
        data = serialize_message(message)
        self._note(data)
        if self._publisher:
            self._publisher.publish(data)


class _Tapped(LockstepNode):
    tap: ClassVar[Tap]
    kind_name: ClassVar[str]

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        # The last to finish a cycle sends it, so that no answer to the server waits for that.
        self._sends = self.NAME == BridgeNode.NAME or BridgeNode.NAME not in setup.nodes
        start = events.start_message(self.NAME, Start(self.kind_name, setup.nodes, setup.without))
        self.witness(Happening.STARTED, events.SETUP, type(start))(serialize_message(start))
        self._note = self.witness(Happening.CONFIGURED, events.PARAMETER_EVENTS, ParameterEvent)
        self._note_parameters("new", self.get_parameters(list(self.PARAMETERS.declared())))
        self.add_post_set_parameters_callback(lambda new: self._note_parameters("changed", new))

    def witness(self, happening: Happening, topic: str = "", kind: Any = None) -> Note:
        stream = (self.resolve_topic_name(topic), type_name(kind)) if topic else ("", "")
        return self.tap.admit(Witness(self.get_namespace(), self.NAME, happening, *stream))

    def new_sender(self, topic: Topic) -> Note:
        note = self.witness(Happening.PUBLISHED, topic.name, topic.conversion.message)
        publish = super().new_sender(topic)

        def send(data: bytes) -> None:
            publish(data)
            note(data)

        return send

    def create_publisher(  # type: ignore[override]
        self, msg_type: Any, topic: str, *rest: Any, **options: Any
    ) -> Any:
        publisher = super().create_publisher(msg_type, topic, *rest, **options)
        if topic != events.DECISION:
            return publisher
        return DecisionPublisher(self.witness(Happening.PUBLISHED, topic, msg_type), publisher)

    def create_subscription(  # type: ignore[override]
        self,
        msg_type: Any,
        topic: str,
        callback: Any,
        *rest: Any,
        raw: bool = False,
        **options: Any,
    ) -> Any:
        note = self.witness(Happening.RECEIVED, topic, msg_type)

        def receive(data: bytes) -> None:
            note(data)
            callback(data if raw else deserialize_message(data, msg_type))

        return super().create_subscription(msg_type, topic, receive, *rest, raw=True, **options)

    def end_cycle(self) -> None:
        super().end_cycle()
        if self._sends:
            self.tap.send(seconds(self.stamp))

    def _note_parameters(self, which: str, parameters: list[Parameter]) -> None:
        event = ParameterEvent(stamp=self.header().stamp, node=self.get_fully_qualified_name())
        setattr(event, f"{which}_parameters", [each.to_parameter_msg() for each in parameters])
        self._note(serialize_message(event))


class _TappedBridge(_Tapped, BridgeNode):
    """The bridge also depends on the server, and on when its waits end."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.connection = _TappedConnection(self)

    def play(self, executor: Executor) -> None:
        super().play(cast(Executor, _TappedExecutor(executor, self.witness(Happening.WAITED))))


class _TappedExecutor:
    """The bridge only ever waits through this one method, so it is all that is needed."""

    def __init__(self, executor: Executor, note_wait: Note) -> None:
        self._executor, self._note_wait = executor, note_wait

    def spin_until_future_complete(self, *arguments: Any) -> None:
        self._executor.spin_until_future_complete(*arguments)
        self._note_wait(b"")


class _TappedConnection(Connection):
    def __init__(self, node: _Tapped) -> None:
        super().__init__(node.setup.server, node.setup.member)
        self._note_percept = node.witness(Happening.RECEIVED, events.PERCEPT, String)
        self._note_action = node.witness(Happening.PUBLISHED, events.ACTION, String)
        self._note_wait = node.witness(Happening.WAITED)
        self._note_loss = node.witness(Happening.DISCONNECTED)

    def send(self, action: Action) -> bytes:
        text = super().send(action)
        self._note_action(events.text_message(text))
        return text

    def close(self) -> None:
        super().close()
        self._note_loss(b"")

    def receive(self) -> list[bytes]:
        messages = super().receive()
        for message in messages:
            self._note_percept(events.text_message(message))
        if messages:
            self._note_wait(b"")
        return messages
