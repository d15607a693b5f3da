"""The processes of a player: which nodes go in each, and running them."""

import time
from argparse import Namespace
from collections.abc import Sequence
from typing import NamedTuple

import rclpy
from rclpy.executors import Executor
from rclpy.experimental import EventsExecutor
from rclpy.signals import SignalHandlerOptions

from nao_behavior.node import BehaviorNode
from nao_bridge.node import BridgeNode
from nao_bringup.discovery import keep_discovery_local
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
DISCOVERY_SETTLING = 1.0  # s from knowing of a node until all its topics are joined


class Plan(NamedTuple):
    """One process."""

    setup: Setup
    peers: tuple[str, ...] = ()  # the player's nodes in other processes of ours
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
    return [
        Plan(
            Setup(member, group, without, settings, server, keeps_clock=member is members[0]),
            peers=tuple(name for name in started if name not in group),
            announces=group is not groups[0],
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


def start_ros(network: bool = False, announces: bool = False, words: Sequence[str] = ()) -> None:
    if not network:
        keep_discovery_local(announces)
    # Without this argument, ROS would write a log file under the home directory.
    arguments = ["--ros-args", "--disable-external-lib-logs", *words]
    try:
        rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise UserError(f"ROS did not start: {str(error).split(', at ')[0]}") from None


def run_plan(plan: Plan) -> None:
    """Run until the process is ended, or until a `UserError`."""
    start_ros(plan.network, plan.announces, plan.ros_arguments)
    executor = EventsExecutor()
    nodes = {name: NODES[name](plan.setup) for name in plan.setup.nodes}
    for node in nodes.values():
        executor.add_node(node)
    bridge = nodes.get(BridgeNode.NAME)
    if isinstance(bridge, BridgeNode):
        if plan.peers:
            _await_peers(bridge, plan.peers, executor)
        bridge.play(executor)
    else:
        executor.spin()


def _await_peers(node: LockstepNode, peers: Sequence[str], executor: Executor) -> None:
    give_up_at, where = time.monotonic() + DISCOVERY_PATIENCE, node.get_namespace()
    while missing := [p for p in peers if (p, where) not in node.get_node_names_and_namespaces()]:
        if time.monotonic() > give_up_at:
            raise UserError(f"ROS discovery did not find {', '.join(missing)} in {where}")
        executor.spin_once(0.1)
    time.sleep(DISCOVERY_SETTLING)
