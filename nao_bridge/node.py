"""The bridge as a ROS node: each percept starts a cycle, and that cycle's commands answer it."""

import time
from functools import partial
from typing import Any

from geometry_msgs.msg import WrenchStamped
from rclpy.executors import Executor
from rclpy.task import Future
from rosgraph_msgs.msg import Clock

from nao_bridge.action_text import print_action
from nao_bridge.connection import Connection
from nao_bridge.core import BridgeParameters, act, new_bridge, report, request, sense
from nao_bridge.markers import draw_field
from nao_bridge.percept_text import parse_percept
from nao_bridge.sexp import Page
from nao_bridge.wire import Action, Percept, from_server_axes
from nao_model.geometry import cross
from nao_model.joints import LEFT, RIGHT
from nao_model.lineup import Member
from nao_model.topics import Joints, PassRequest, PoseRequest, Text
from nao_ros import topics
from nao_ros.lockstep import LockstepNode, Output, Setup, Step
from nao_ros.markers import offer_markers
from nao_ros.messages import put
from nao_ros.stamps import NO_STAMP, as_message, make_stamp
from nao_ros.transforms import link_transforms, offer_transforms, publish_description

MOMENT = 0.001  # s for the other callbacks, when the bridge has nothing to wait for
SENSED = (topics.JOINT_STATES, topics.IMU)
REPORTED = (topics.VISION, topics.GAME_STATE, topics.HEAR)


class Core:
    """The bridge's record, and the action that it is putting together."""

    def __init__(self, parameters: BridgeParameters, player: Member) -> None:
        self.bridge = new_bridge(parameters, player.body_type)
        self.parameters = self.bridge.parameters
        self.action = Action.new()

    def act(self, joint_commands: Joints) -> None:
        act(self.bridge, joint_commands, self.action)

    def request(self, say: Text, beam: PoseRequest, pass_request: PassRequest) -> None:
        request(say, beam, pass_request, self.action)


class BridgeNode(LockstepNode):
    NAME = "bridge"
    PARAMETERS = BridgeParameters
    DRIVER = None  # The server drives it.
    STEPS = (
        Step(Core.act, reads=(topics.JOINT_COMMANDS,)),
        Step(Core.request, reads=(topics.SAY, topics.BEAM, topics.PASS_REQUEST), on_image=True),
    )

    @staticmethod
    def new_core(parameters: BridgeParameters, member: Member) -> Core:
        return Core(parameters, member)

    @classmethod
    def warm_up(cls, core: Core) -> None:
        super().warm_up(core)
        page, percept = Page.new(), Percept.new()
        parse_percept(page, b"", b"", percept)
        sense(core.bridge, percept, *(topic.new_codec().record for topic in SENSED))
        report(core.bridge, percept, *(topic.new_codec().record for topic in REPORTED))
        print_action(page, core.action)
        cross(from_server_axes((0.0, 0.0, 0.0)), (0.0, 0.0, 0.0))

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.connection = Connection(setup.server, setup.member)  # Recordings swap it.
        self._sensed = [Output(self, topic) for topic in SENSED]
        self._reported = [Output(self, topic) for topic in REPORTED]
        self._sensed_records = [output.codec.record for output in self._sensed]
        self._reported_records = [output.codec.record for output in self._reported]
        self._commands = self.inputs[topics.JOINT_COMMANDS]
        self._answered: Future[None] = Future()
        self._joins = self._cycles = self._skipped = 0
        self._began_at = self._longest_delay = 0.0
        self.inspection.offer("left_foot", WrenchStamped, partial(self._wrench, LEFT, "l_foot"))
        self.inspection.offer("right_foot", WrenchStamped, partial(self._wrench, RIGHT, "r_foot"))
        publish_description(self)
        joints = self._sensed_records[SENSED.index(topics.JOINT_STATES)]
        offer_transforms(self, partial(link_transforms, setup.member.body_type, joints))
        offer_markers(self, draw_field, "field", period=1.0)
        if setup.keeps_clock:
            self.inspection.offer("/clock", Clock, lambda: Clock(clock=as_message(self.stamp)))

    def play(self, executor: Executor) -> None:
        """Play for ever, or until a `UserError`. This spins `executor`, for all of its nodes."""
        while True:
            self.answer(executor)

    def answer(self, executor: Executor) -> int:
        """Play one cycle, if a percept comes soon. Returns how many had come."""
        percepts = 0
        for percept in self.connection.percepts(self.core.parameters.patience):
            if self._joins != self.connection.joins:
                self._start_afresh()
            sense(self.core.bridge, percept, *self._sensed_records)
            percepts += 1
        if percepts:
            # A real-time server does not wait, so only its newest percept is worth an answer.
            self._skipped += percepts - 1
            self._publish(self.connection.percept)
            self._await_commands(executor)
        else:
            executor.spin_until_future_complete(Future(), MOMENT)
        return percepts

    def leave(self) -> None:
        """Leave the field. The next calls of `answer` join it again, with a new robot."""
        self.connection.close()

    def end_cycle(self) -> None:
        self.connection.send(self.core.action)
        self._longest_delay = max(self._longest_delay, time.monotonic() - self._began_at)
        self._cycles += 1
        self._answered.set_result(None)
        super().end_cycle()

    def health(self) -> dict[str, Any]:
        delay, self._longest_delay = self._longest_delay, 0.0
        return super().health() | {
            "server": "{}:{}".format(*self.setup.server),
            "connections": self._joins,
            "answered percepts": self._cycles,
            "skipped percepts": self._skipped,
            "longest delay (ms)": round(1000 * delay, 2),
        }

    def _start_afresh(self) -> None:
        self._joins, self.stamp = self.connection.joins, NO_STAMP
        self.core = Core(self.core.parameters, self.setup.member)
        if self._joins > 1:
            self.get_logger().info("joined the server again")

    def _publish(self, percept: Percept) -> None:
        self._began_at, self._answered = time.monotonic(), Future()
        image = bool(percept.has_image)
        self.begin_cycle(make_stamp(float(percept.time), image))
        if image:
            report(self.core.bridge, percept, *self._reported_records)
            for output in self._reported:
                output.publish(self.stamp)
        for output in self._sensed:
            output.publish(self.stamp)

    def _await_commands(self, executor: Executor) -> None:
        if not self._commands.awaited:
            executor.spin_until_future_complete(Future(), MOMENT)
        self.advance()
        if not self._answered.done():
            deadline = float(self.core.parameters.deadline)
            executor.spin_until_future_complete(self._answered, deadline)
        if not self._answered.done():
            self.give_up()
            self.advance()

    def _wrench(self, foot: int, frame: str) -> WrenchStamped:
        message, percept = WrenchStamped(header=self.header(frame)), self.connection.percept
        if percept.foot_touches[foot]:
            force = from_server_axes(tuple(percept.foot_forces[foot]))
            put(message.wrench.force, force)
            centre = from_server_axes(tuple(percept.foot_centres[foot]))
            put(message.wrench.torque, cross(centre, force))
        return message
