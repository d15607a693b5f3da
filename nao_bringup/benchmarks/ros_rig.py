"""The `Rig` that goes through a player's ROS nodes, and over TCP to any server in sync mode.

The nodes run in this process, and the bridge answers a percept only inside `run`. So the server
waits while a benchmark thinks, and otherwise goes as fast as it can. Poses come from the monitor
port, whose frames leave out moves of up to 5 mm.
"""

import contextlib
import functools
import math
import signal
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import rclpy
from geometry_msgs.msg import Point, PointStamped, PoseStamped, Twist, Vector3
from rclpy.experimental import EventsExecutor
from rclpy.logging import LoggingSeverity
from rclpy.node import Node

from nao_bridge.monitor import Monitor
from nao_bridge.node import BridgeNode
from nao_bringup.processes.admission import PATIENCE
from nao_bringup.processes.discovery import current_domain, reserve_meeting_port
from nao_bringup.processes.player import (
    NODES,
    Plan,
    await_peers,
    choose_discovery,
    plan_player,
    start_ros,
    warm_ups,
)
from nao_bringup.processes.supervisor import Processes
from nao_bringup.processes.swaps import Command, Swaps
from nao_lab.compiling import compile_all
from nao_lab.practice import NUMBER, SETTLING_CYCLES, TEAM
from nao_lab.rig import FAR_AWAY, NewRig, Rig, standing_height
from nao_model.bodies import make_body
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.field import CYCLE
from nao_model.game import PlayMode, Side
from nao_model.geometry import ZERO, Frame, Vector, cross, from_euler
from nao_model.lineup import member, namespace
from nao_model.orders import VELOCITY_CYCLES, Task
from nao_model.topics import Skill
from nao_ros.codecs import STAMP
from nao_ros.lockstep import QUEUE_DEPTH, Setup
from nao_ros.messages import put
from nao_ros.stamps import NO_STAMP, has_image
from nao_ros.topics import MOTION_STATE
from nao_sim.server import FRAME_CYCLES

USERS_DEADLINE = 3.0  # s that the bridge waits for a user's node
TRAINER_CYCLES = 4  # until a trainer's command shows in the percepts


class Address(NamedTuple):
    host: str
    agent_port: int
    monitor_port: int


@contextlib.contextmanager
def ros_rigs(address: Address, replaced: dict[str, Command]) -> Iterator[NewRig]:
    """Start ROS, and give a function that opens a rig."""
    current_domain()
    with Monitor(address.host, address.monitor_port) as monitor:
        view = monitor.read()
    # Trials set the clock and the play mode, which would spoil somebody's match.
    if view.robots or view.teams[Side.LEFT] not in ("", TEAM):
        raise UserError(
            f"the server at {address.host}:{address.monitor_port} has, or has had, another team: "
            "a benchmark needs one of its own"
        )
    compile_all(warm_ups(member(TEAM, NUMBER)))
    meeting_port = reserve_meeting_port() if replaced else 0
    choose_discovery(meeting_port=meeting_port)
    start_ros()
    try:
        yield functools.partial(_open_rig, address, replaced, meeting_port)
    finally:
        rclpy.shutdown()


@contextlib.contextmanager
def _open_rig(
    address: Address,
    replaced: dict[str, Command],
    meeting_port: int,
    body_type: int,
    settings: Sequence[Setting],
    without: Sequence[str],
) -> Iterator[Rig]:
    # Our nodes cannot die on their own here, so a busy machine must not cost a cycle.
    deadline = USERS_DEADLINE if replaced else PATIENCE
    settings = (Setting("/**/bridge", "deadline", deadline, source="nao bench"), *settings)
    player, server = member(TEAM, NUMBER, 0, body_type), (address.host, address.agent_port)
    if idle := replaced.keys() & set(without):
        raise UserError(f"this benchmark runs without {idle.pop()}, so there is none to replace")
    swaps = Swaps(without=tuple(without), replaced=replaced)
    ours, *users = plan_player(Setup(player, (), (), settings, server), swaps)
    users = [plan._replace(meeting_port=meeting_port) for plan in users]
    with Monitor(address.host, address.monitor_port, PATIENCE) as monitor, Processes(users):
        # A benchmark runs as fast as it can, so it waits for the user's nodes from the start.
        rig = RosRig(ours._replace(setup=ours.setup._replace(without=tuple(without))), monitor)
        try:
            yield rig
            rig.leave()
        finally:
            rig.close()


class Remote(Node):
    """What a user's node would be: it gives orders, and listens to `motion_state`."""

    def __init__(self, where: str) -> None:
        super().__init__("bench", namespace=where, start_parameter_services=False)
        self.motion_state, self.stamp = MOTION_STATE.new_codec(), NO_STAMP
        self._cmd_vel = self.create_publisher(Twist, "cmd_vel", QUEUE_DEPTH)
        self._goal_pose = self.create_publisher(PoseStamped, "goal_pose", QUEUE_DEPTH)
        self._kick_target = self.create_publisher(PointStamped, "kick_target", QUEUE_DEPTH)
        kind = MOTION_STATE.conversion.message
        self.create_subscription(kind, MOTION_STATE.name, self._receive, QUEUE_DEPTH, raw=True)

    def order(self, task: int, x: float, y: float, turn: float) -> None:
        if task == Task.VELOCITY:
            self._cmd_vel.publish(Twist(linear=Vector3(x=x, y=y), angular=Vector3(z=turn)))
        elif task == Task.KICK:
            self._kick_target.publish(PointStamped(point=Point(x=x, y=y)))
        else:
            goal = PoseStamped()
            put(goal.pose.position, (x, y, 0.0))
            turned = goal.pose.orientation
            turned.z, turned.w = math.sin(turn / 2), math.cos(turn / 2)
            self._goal_pose.publish(goal)

    def _receive(self, data: bytes) -> None:
        self.motion_state.decode(data)
        self.stamp = data[STAMP]


class RosRig:
    """Each trial gets a new robot and new cores, so that none inherits anything from the last."""

    def __init__(self, plan: Plan, monitor: Monitor) -> None:
        setup = plan.setup
        self._setup, self._monitor = setup, monitor
        self._executor = EventsExecutor()
        self._bridge, self._remote = BridgeNode(setup), Remote(namespace(setup.member))
        self._bridge.get_logger().set_level(LoggingSeverity.WARN)  # It would report each join.
        self._others = [NODES[name](setup) for name in setup.nodes if name != BridgeNode.NAME]
        self._nodes = [self._bridge, *self._others, self._remote]
        for node in self._nodes:
            self._executor.add_node(node)
        await_peers([self._bridge, *self._others], plan)
        self._height = standing_height(make_body(setup.member.body_type))
        self._has_joined = self._has_started = False

    def start(self, seed: int, place: Vector, ball: Vector = FAR_AWAY) -> None:
        self.leave()
        self._renew_cores(seed)
        self._join()
        self._monitor.place_robot(Side.LEFT, NUMBER, (place[0], place[1], self._height), place[2])
        self.place_ball(ball)
        # The move keeps the joints' angles, so the player must not begin to crouch before it.
        for _ in range(TRAINER_CYCLES):
            self._renew_cores(seed)
            self._play(1)
        self._renew_cores(seed)
        # An order to stand overrides behavior. The second one runs out just as the trial begins.
        for cycles in (SETTLING_CYCLES - VELOCITY_CYCLES, VELOCITY_CYCLES - FRAME_CYCLES):
            self.order(Task.VELOCITY, 0.0, 0.0, 0.0)
            self._play(cycles)
        if not self._has_started:
            time.sleep(5 * CYCLE)  # A server that does not wait gives itself away in `run`.
        self._has_started = True
        self._monitor.catch_up().fouls.clear()
        self.run(FRAME_CYCLES)

    def order(self, task: int, x: float, y: float, turn: float) -> None:
        self._remote.order(task, float(x), float(y), float(turn))

    def run(self, cycles: int) -> None:
        for _ in range(cycles // FRAME_CYCLES):
            if self._play(FRAME_CYCLES) > FRAME_CYCLES:
                raise UserError("the server did not wait for the player: it must be in sync mode")
            self._monitor.read()
            if self._monitor.catch_up().play_mode != PlayMode.PLAY_ON:
                self._monitor.set_play_mode(PlayMode.PLAY_ON)  # A ball that is out may roll on.

    def place_ball(self, position: Vector, velocity: Vector = ZERO) -> None:
        self._monitor.place_ball(position, velocity)

    def torso(self) -> Frame:
        torso = self._monitor.view.robots.get((Side.LEFT, NUMBER))
        if torso is None:
            raise UserError("the monitor port does not show the player: is it another server's?")
        roll = math.atan2(cross(torso.up, torso.forward)[2], torso.up[2])
        pitch = math.atan2(-torso.forward[2], math.hypot(*torso.forward[:2]))
        return Frame(torso.position, from_euler(roll, pitch, torso.heading))

    def ball(self) -> Vector:
        return self._monitor.view.ball

    def skill(self) -> Skill:
        return Skill(self._remote.motion_state.record.skill)

    def self_collisions(self) -> int:
        return sum(foul.kind == "self-collision" for foul in self._monitor.view.fouls)

    def leave(self) -> None:
        """Stop the game first. Only that makes the real referee forget its timers for fouls."""
        if self._has_joined:
            self._monitor.set_play_mode(PlayMode.BEFORE_KICK_OFF)
            self._play(TRAINER_CYCLES)
        self._bridge.leave()
        self._has_joined = False

    def close(self) -> None:
        self._bridge.leave()
        self._executor.shutdown()
        for node in self._nodes:
            node.destroy_node()

    def _join(self) -> None:
        """Join in open play, so that behavior does not beam, and with a whole half to go."""
        self._monitor.send("(time 0)")
        self._monitor.set_play_mode(PlayMode.PLAY_ON)
        self._play(1)
        self._has_joined = True

    def _renew_cores(self, seed: int) -> None:
        player = self._setup.member._replace(seed=seed)
        for node in self._others:
            node.core = node.new_core(node.core.parameters, player)

    def _play(self, cycles: int) -> int:
        """Answer this many percepts. Returns how many came."""
        percepts = 0
        for _ in range(cycles):
            while not (arrived := self._answer()):
                self._monitor.catch_up()  # It raises at once if the server is gone.
            percepts += arrived
        return percepts

    def _answer(self) -> int:
        with _ctrl_c_put_off():
            arrived = self._bridge.answer(self._executor)
            # Motion reports after its commands, so the bridge may have been done first.
            while has_image(self._bridge.stamp) and self._remote.stamp != self._bridge.stamp:
                self._executor.spin_once(0.01)
        return arrived


@contextlib.contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Inside a callback, ROS would report it as a crash."""
    caught = []
    usual = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if caught:
            signal.raise_signal(signal.SIGINT)
