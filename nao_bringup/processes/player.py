"""The processes of a player: which nodes go in each, and running them."""

import functools
import math
import os
import time
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import rclpy
from rclpy.experimental import EventsExecutor
from rclpy.signals import SignalHandlerOptions
from rclpy.task import Future

from nao_behavior.node import BehaviorNode
from nao_bridge.node import BridgeNode
from nao_bringup.processes.discovery import keep_discovery_local, reserve_meeting_port
from nao_bringup.processes.swaps import Swaps
from nao_bringup.processes.true_localization import true_localization
from nao_bringup.recording.outlet import Outlet
from nao_bringup.recording.tap import Tap
from nao_bringup.recording.tapped import tapped
from nao_kick.node import KickNode
from nao_localization.node import LocalizationNode
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.lineup import Member, namespace
from nao_motion.node import MotionNode
from nao_ros.definitions import type_name
from nao_ros.lockstep import LockstepNode, Setup
from nao_ros.topics import TOPICS, Topic
from nao_walk.node import WalkNode

NODES: dict[str, type[LockstepNode]] = {
    node.NAME: node
    for node in (BridgeNode, LocalizationNode, BehaviorNode, KickNode, WalkNode, MotionNode)
}
DISCOVERY_PATIENCE = 20.0  # s
FOR_EVER = 1e6  # s


class Plan(NamedTuple):
    """One process."""

    setup: Setup
    peers: tuple[str, ...] = ()  # the player's nodes in other processes of ours
    replaced: tuple[str, ...] = ()  # and those that are the user's
    meeting_port: int = 0  # where it finds them
    command: tuple[str, ...] = ()  # of another program, which is given this plan
    debugged: bool = False  # The command is a debugger's.
    knows_truth: bool = False  # --replace localization=truth
    patience: float = DISCOVERY_PATIENCE  # s, to find the other processes
    announces: bool = False  # to all, as a tool does: see discovery.py
    network: bool = False  # --network
    ros_arguments: tuple[str, ...] = ()
    outlet: Outlet | None = None  # of the recorder


def plan_players(
    arguments: Namespace,
    swaps: Mapping[Member, Swaps],
    settings: tuple[Setting, ...],
    server: tuple[str, int],
) -> list[Plan]:
    if arguments.debug:
        waits = ("deadline", "patience")
        settings = (
            *(Setting("/**/bridge", name, FOR_EVER, source="--debug") for name in waits),
            *settings,
        )
    patience = math.inf if arguments.debug else DISCOVERY_PATIENCE
    return [
        plan._replace(network=arguments.network, patience=patience)
        for place, (member, own) in enumerate(swaps.items())
        for plan in plan_player(Setup(member, (), (), settings, server, place == 0), own)
    ]


def plan_player(setup: Setup, swaps: Swaps) -> list[Plan]:
    """The processes of one player. Its `setup` need not name any nodes."""
    started = [name for name in NODES if name not in swaps.without]
    if not started:
        raise UserError("--without leaves no node to start")
    commands = {**swaps.replaced, **swaps.debugged}
    alone = [name for name in started if name in swaps.separate or name in commands]
    groups = [tuple(name for name in started if name not in alone), *((name,) for name in alone)]
    meeting_port = reserve_meeting_port() if alone else 0
    # A user's node may keep its own pace, so nobody waits for it until it answers in step.
    without = (*swaps.without, *swaps.replaced)
    return [
        Plan(
            setup._replace(nodes=group, without=without),
            peers=tuple(name for name in started if name not in (*group, *swaps.replaced)),
            replaced=tuple(name for name in swaps.replaced if name not in group),
            meeting_port=meeting_port,
            command=commands.get(group[0], ()),
            debugged=group[0] in swaps.debugged,
            knows_truth=swaps.knows_truth,
        )
        for group in groups
        if group
    ]


def warm_ups(member: Member, names: Sequence[str] = tuple(NODES)) -> list[Callable[[], None]]:
    """Jobs that compile or load these nodes' code. Processes forked afterwards share it."""

    def warm_up(node: type[LockstepNode]) -> None:
        node.warm_up(node.load_core(member))

    return [functools.partial(warm_up, NODES[name]) for name in names]


def choose_discovery(network: bool = False, announces: bool = False, meeting_port: int = 0) -> None:
    """This sets environment variables, so it also holds for a program that we start."""
    if network:  # Shared memory would leave files behind after a kill.
        os.environ.setdefault("FASTDDS_BUILTIN_TRANSPORTS", "UDPv4")
    else:
        keep_discovery_local(announces, meeting_port)


def start_ros(words: Sequence[str] = ()) -> None:
    # Without this argument, ROS would write a log file under the home directory.
    arguments = ["--ros-args", "--disable-external-lib-logs", *words]
    try:
        rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise UserError(f"ROS did not start: {str(error).split(', at ')[0]}") from None


def run_plan(plan: Plan) -> None:
    """Run until the process is ended, or until a `UserError`."""
    choose_discovery(plan.network, plan.announces, plan.meeting_port)
    start_ros(plan.ros_arguments)
    executor = EventsExecutor()
    kinds = _node_classes(plan)
    if plan.outlet:
        tap = Tap(plan.outlet, namespace(plan.setup.member))
        kinds = {name: tapped(kind, tap) for name, kind in kinds.items()}
    nodes = {name: kinds[name](plan.setup) for name in plan.setup.nodes}
    for node in nodes.values():
        executor.add_node(node)
    await_peers(list(nodes.values()), plan)
    bridge = nodes.get(BridgeNode.NAME)
    if isinstance(bridge, BridgeNode):
        bridge.play(executor)
    while True:
        # In rclpy 9.1.2, this executor's `spin()` without a timeout burns a core and does nothing.
        executor.spin_until_future_complete(Future(), 1.0)


def await_peers(nodes: Sequence[LockstepNode], plan: Plan) -> None:
    """What is published before discovery has found its subscribers would be lost."""
    give_up_at = time.monotonic() + plan.patience
    while missing := _missing(nodes, plan):
        if time.monotonic() > give_up_at:
            where, advice = nodes[0].get_namespace(), _advice(nodes[0], plan)
            raise UserError(f"ROS discovery did not find {', '.join(missing)} in {where}{advice}")
        time.sleep(0.05)
    if mistakes := [each for name in plan.replaced for each in _wrong_types(nodes[0], name)]:
        nodes[0].warn("; ".join(mistakes))


def _node_classes(plan: Plan) -> dict[str, type[LockstepNode]]:
    """Of all nodes of the plan's player, by name."""
    if plan.knows_truth:
        return NODES | {LocalizationNode.NAME: true_localization(plan.setup.member)}
    return NODES


def _missing(nodes: Sequence[LockstepNode], plan: Plan) -> list[str]:
    kinds = _node_classes(plan)
    ours = [peer for peer in plan.peers if not all(_reaches(node, kinds[peer]) for node in nodes)]
    return ours + [f"your {name}" for name in plan.replaced if not _publishes(nodes[0], name)]


def _reaches(node: LockstepNode, peer: type[LockstepNode]) -> bool:
    """Whether `peer` is known to subscribe to all that it needs from `node`."""
    wanted = {each for step in peer.STEPS for each in step.reads if each.source == node.NAME}
    return all(
        peer.NAME in (info.node_name for info in node.get_subscriptions_info_by_topic(topic.name))
        for topic in wanted
    )


def _publishes(node: LockstepNode, name: str) -> bool:
    """Whether anybody offers one of the topics of the node with this name."""
    return any(node.count_publishers(topic.name) for topic in _topics_of(name))


def _advice(node: LockstepNode, plan: Plan) -> str:
    return "".join(
        f". Your {name} must stay running, and publish one of "
        + ", ".join(topic.name for topic in _topics_of(name))
        for name in plan.replaced
        if not _publishes(node, name)
    )


def _wrong_types(node: LockstepNode, name: str) -> Iterator[str]:
    """ROS would drop such messages without a word."""
    for topic in _topics_of(name):
        wanted = type_name(topic.conversion.message)
        offered = {info.topic_type for info in node.get_publishers_info_by_topic(topic.name)}
        for wrong in sorted(offered - {wanted}):
            yield f"your {name} publishes {topic.name} as {wrong}, but it must be {wanted}"


def _topics_of(name: str) -> list[Topic]:
    return [topic for topic in TOPICS if topic.source == name]
