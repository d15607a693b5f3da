"""The processes of a player: which nodes go in each, and running them."""

import os
import time
from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

import rclpy
from rclpy.experimental import EventsExecutor
from rclpy.signals import SignalHandlerOptions
from rclpy.task import Future

from nao_behavior.node import BehaviorNode
from nao_bridge.node import BridgeNode
from nao_bringup.discovery import keep_discovery_local, reserve_meeting_port
from nao_kick.node import KickNode
from nao_localization.node import LocalizationNode
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.lineup import Member
from nao_motion.node import MotionNode
from nao_ros.lockstep import LockstepNode, Setup
from nao_walk.node import WalkNode

NODES: dict[str, type[LockstepNode]] = {
    node.NAME: node
    for node in (BridgeNode, LocalizationNode, BehaviorNode, KickNode, WalkNode, MotionNode)
}
DISCOVERY_PATIENCE = 20.0  # s


class Plan(NamedTuple):
    """One process."""

    setup: Setup
    peers: tuple[str, ...] = ()  # the player's nodes in other processes of ours
    meeting_port: int = 0  # where it finds them
    announces: bool = False
    network: bool = False
    ros_arguments: tuple[str, ...] = ()


def plan_players(
    arguments: Namespace,
    members: Sequence[Member],
    settings: tuple[Setting, ...],
    server: tuple[str, int],
) -> list[Plan]:
    without = tuple(arguments.without)
    started = [name for name in NODES if name not in without]
    if not started:
        raise UserError("--without leaves no node to start")
    groups = [tuple(name for name in started if name not in arguments.separate)]
    groups += [(name,) for name in started if name in arguments.separate]
    meeting_ports = {each: reserve_meeting_port() if len(groups) > 1 else 0 for each in members}
    return [
        Plan(
            Setup(member, group, without, settings, server, keeps_clock=member is members[0]),
            peers=tuple(name for name in started if name not in group),
            meeting_port=meeting_ports[member],
            network=arguments.network,
        )
        for member in members
        for group in groups
        if group
    ]


def warm_up(member: Member, names: Sequence[str] = tuple(NODES)) -> None:
    """Compile or load these nodes' code. Processes that are forked afterwards share it."""
    for name in names:
        NODES[name].warm_up(NODES[name].load_core(member))


def start_ros(
    network: bool = False, announces: bool = False, words: Sequence[str] = (), meeting_port: int = 0
) -> None:
    if network:  # Shared memory would leave files behind after a kill.
        os.environ.setdefault("FASTDDS_BUILTIN_TRANSPORTS", "UDPv4")
    else:
        keep_discovery_local(announces, meeting_port)
    # Without this argument, ROS would write a log file under the home directory.
    arguments = ["--ros-args", "--disable-external-lib-logs", *words]
    try:
        rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise UserError(f"ROS did not start: {str(error).split(', at ')[0]}") from None


def run_plan(plan: Plan) -> None:
    """Run until the process is ended, or until a `UserError`."""
    start_ros(plan.network, plan.announces, plan.ros_arguments, plan.meeting_port)
    executor = EventsExecutor()
    nodes = {name: NODES[name](plan.setup) for name in plan.setup.nodes}
    for node in nodes.values():
        executor.add_node(node)
    _await_peers(list(nodes.values()), plan)
    bridge = nodes.get(BridgeNode.NAME)
    if isinstance(bridge, BridgeNode):
        bridge.play(executor)
    while True:
        # In rclpy 9.1.2, this executor's `spin()` without a timeout burns a core and does nothing.
        executor.spin_until_future_complete(Future(), 1.0)


def _await_peers(nodes: Sequence[LockstepNode], plan: Plan) -> None:
    """What is published before discovery has found its subscribers would be lost."""
    give_up_at = time.monotonic() + DISCOVERY_PATIENCE
    while missing := [peer for peer in plan.peers if not all(_reaches(n, peer) for n in nodes)]:
        if time.monotonic() > give_up_at:
            where = nodes[0].get_namespace()
            raise UserError(f"ROS discovery did not find {', '.join(missing)} in {where}")
        time.sleep(0.05)


def _reaches(node: LockstepNode, peer: str) -> bool:
    """Whether `peer` is known to subscribe to all that it needs from `node`."""
    wanted = {each for step in NODES[peer].STEPS for each in step.reads if each.source == node.NAME}
    return all(
        peer in (info.node_name for info in node.get_subscriptions_info_by_topic(topic.name))
        for topic in wanted
    )
