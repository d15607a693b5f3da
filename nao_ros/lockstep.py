"""The base of the six nodes: it runs a core's steps as their inputs arrive, with no timers.

A message on the node's `DRIVER` topic starts a cycle. Each step then waits until all that it reads
has that stamp, so the order of arrival never matters.
"""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.node import Node
from rclpy.parameter import Parameter
from std_msgs.msg import Header

from nao_model.bodies import make_body
from nao_model.config import Setting, load_parameters
from nao_model.lineup import Member, namespace
from nao_model.parameters import Parameters
from nao_ros.inputs import Input, TextInput, new_input
from nao_ros.inspection import Inspection
from nao_ros.messages import status
from nao_ros.parameters import share_parameters
from nao_ros.stamps import NO_STAMP, Stamp, as_message, has_image, seconds
from nao_ros.topics import Topic

QUEUE_DEPTH = 10
MOST_SKIPPED = 16  # images before a lasting topic is repeated: about a second
WARNING_PERIOD = 5.0  # s


class Setup(NamedTuple):
    """What the nodes in one process need to know."""

    member: Member
    nodes: tuple[str, ...]  # those in this process
    without: tuple[str, ...] = ()  # those that nobody starts
    settings: tuple[Setting, ...] = ()
    server: tuple[str, int] = ("127.0.0.1", 3100)
    keeps_clock: bool = True  # One player publishes /clock for all.


class Step(NamedTuple):
    """A call of `function(core, *reads, *fills)`, after which `fills` are published."""

    function: Callable[..., None]
    reads: tuple[Topic, ...] = ()
    fills: tuple[Topic, ...] = ()
    on_image: bool = False


class Output:
    def __init__(self, node: "LockstepNode", topic: Topic) -> None:
        self.codec = topic.new_codec(node.joint_count)
        self._send = node.new_sender(topic)

    def publish(self, stamp: Stamp) -> None:
        self._send(self.codec.encode(stamp))


class LastingOutput(Output):
    """It is repeated now and then, for those who subscribe late."""

    def __init__(self, node: "LockstepNode", topic: Topic) -> None:
        super().__init__(node, topic)
        self._sent, self._skipped = b"", 0

    def publish(self, stamp: Stamp) -> None:
        self._skipped += 1
        if self._skipped > MOST_SKIPPED or self.codec.memory != self._sent:
            self._sent, self._skipped = bytes(self.codec.memory), 0
            super().publish(stamp)


class _Call(NamedTuple):
    """A step, joined to a node's subscriptions and publishers."""

    function: Callable[..., None]
    records: tuple[Any, ...]
    inputs: tuple[Input, ...]
    texts: tuple[TextInput, ...]
    outputs: tuple[Output, ...]


class LockstepNode(Node):
    NAME: ClassVar[str]
    PARAMETERS: ClassVar[type[Parameters]]
    DRIVER: ClassVar[Topic | None]
    STEPS: ClassVar[tuple[Step, ...]]

    @staticmethod
    def new_core(parameters: Any, member: Member) -> Any:
        """The core's record, whose field `parameters` may be changed at any time."""
        raise NotImplementedError

    @classmethod
    def load_core(cls, member: Member, settings: tuple[Setting, ...] = ()) -> Any:
        where = namespace(member)
        parameters = load_parameters(cls.PARAMETERS, cls.NAME, member.body_type, settings, where)
        return cls.new_core(parameters, member)

    @classmethod
    def warm_up(cls, core: Any) -> None:
        """Call all compiled code once, so that none is compiled or loaded during a match."""
        for step in cls.STEPS:
            step.function(core, *(each.new_codec().record for each in step.reads + step.fills))

    def __init__(self, setup: Setup) -> None:
        super().__init__(
            self.NAME,
            namespace=namespace(setup.member),
            parameter_overrides=[Parameter("start_type_description_service", value=False)],
        )
        self.setup = setup
        self.joint_count = int(make_body(setup.member.body_type).joint_count)
        self.core = self.load_core(setup.member, setup.settings)
        self.stamp = NO_STAMP
        self.inputs: dict[Topic, Input] = {}
        self.outputs: dict[Topic, Output] = {}
        self.inspection = Inspection(self)
        self._warning = ""
        # The lists of calls are in reverse, so that the next one is quick to pop.
        calls = [(step.on_image, self._join(step)) for step in self.STEPS]
        self._image_calls = [call for _, call in reversed(calls)]
        self._plain_calls = [call for on_image, call in reversed(calls) if not on_image]
        self._pending: list[_Call] = []  # what is left of this cycle
        self.driver = self.inputs[self.DRIVER] if self.DRIVER else None
        self.blocker: Input | None = None  # what the next step is waiting for
        share_parameters(self, self.PARAMETERS, lambda: self.core.parameters)
        self.inspection.offer("/diagnostics", DiagnosticArray, self._diagnostics, period=1.0)

    def new_sender(self, topic: Topic) -> Callable[[bytes], None]:
        """The function that publishes this topic's serialized messages."""
        publisher = self.create_publisher(topic.conversion.message, topic.name, QUEUE_DEPTH)
        return publisher.handle.publish_raw  # what `publish` calls, after several checks

    def begin_cycle(self, stamp: Stamp) -> None:
        if self._pending:
            self.give_up(stamp)
        if seconds(stamp) < seconds(self.stamp):  # The server has been restarted.
            self.core = self.new_core(self.core.parameters, self.setup.member)
        self.stamp = stamp
        self._pending = (self._image_calls if has_image(stamp) else self._plain_calls).copy()

    def advance(self) -> None:
        """Run this cycle's steps, up to the first that has to wait."""
        stamp, pending = self.stamp, self._pending
        while pending:
            function, records, inputs, texts, outputs = pending[-1]
            for each in inputs:
                if each.stamp != stamp and not each.is_ready(stamp):
                    self.blocker = each
                    return
            pending.pop()
            function(self.core, *records)
            for text in texts:
                text.use_up()
            for output in outputs:
                output.publish(stamp)
            if not pending:
                self.blocker = None
                self.end_cycle()

    def end_cycle(self) -> None:
        self.inspection.publish(self.stamp)

    def give_up(self, next_stamp: Stamp | None = None) -> None:
        """Stop waiting for whatever this cycle still lacks."""
        wanted = dict.fromkeys(each for call in self._pending for each in call.inputs)
        late = [each for each in wanted if not each.is_ready(self.stamp)]
        missing = [each for each in late if each.stamp != next_stamp]
        for each in missing:
            each.give_up()
        names = ", ".join(f"{each.topic.name} from {each.topic.source}" for each in missing)
        self.warn(f"missed {names or 'a cycle'} at {seconds(self.stamp):.2f} s")

    def warn(self, warning: str) -> None:
        """Log it, and show it in the next diagnostics."""
        self._warning = warning
        self.get_logger().warning(warning, throttle_duration_sec=WARNING_PERIOD)

    def header(self, frame: str = "") -> Header:
        return Header(stamp=as_message(self.stamp), frame_id=frame)

    def health(self) -> dict[str, Any]:
        """The values of this node's diagnostics."""
        return {f"missed {each.topic.name}": each.misses for each in self.inputs.values()}

    def _diagnostics(self) -> DiagnosticArray:
        inputs = self.inputs.values()
        lost = [each.topic.name for each in inputs if each.misses and not each.awaited]
        problem = f"no {', '.join(lost)}" if lost else self._warning
        report = status(self.get_fully_qualified_name(), self.health(), problem or "ok")
        report.level = DiagnosticStatus.WARN if problem else DiagnosticStatus.OK
        report.hardware_id, self._warning = self.get_namespace(), ""
        return DiagnosticArray(header=self.header(), status=[report])

    def _join(self, step: Step) -> _Call:
        inputs = tuple(self.inputs.get(topic) or self._subscribe(topic) for topic in step.reads)
        outputs = tuple((LastingOutput if t.lasting else Output)(self, t) for t in step.fills)
        self.outputs.update(zip(step.fills, outputs, strict=True))
        records = [each.codec.record for each in inputs] + [each.codec.record for each in outputs]
        texts = tuple(each for each in inputs if isinstance(each, TextInput))
        return _Call(step.function, tuple(records), inputs, texts, outputs)

    def _subscribe(self, topic: Topic) -> Input:
        self.inputs[topic] = new = new_input(self, topic)
        kind = topic.conversion.message
        self.create_subscription(kind, topic.name, new.receive, QUEUE_DEPTH, raw=True)
        return new
