"""`nao replay`: recorded nodes run again, each on the input that it had."""

import contextlib
import json
import runpy
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn
from unittest import mock

from nao_bridge.node import BridgeNode
from nao_bringup.options import NODE_NAMES
from nao_bringup.processes.player import NODES, warm_ups
from nao_bringup.processes.swaps import Command, Swaps, read_swaps
from nao_bringup.recording.bag import Bag, BagWriter, derived_bag
from nao_bringup.recording.comparison import Comparison
from nao_bringup.recording.events import Happening, kind_name, read_start
from nao_bringup.recording.journal import Event, read_events
from nao_bringup.recording.offline import BridgeRerun, Rerun
from nao_bringup.settings import checked_settings
from nao_lab.blame import blaming
from nao_lab.compiling import compile_all
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.lineup import Member, namespace
from nao_ros.lockstep import LockstepNode, Setup

LONGEST_VALUE = 60  # characters, in the report for people


def run_replay(arguments: Namespace) -> None:
    bag = Bag(arguments.file)
    settings, chosen = checked_settings(arguments, bag.members), _choose(arguments, bag.members)
    names = {name for each in chosen.values() for name in each.separate}
    compile_all(warm_ups(bag.members[0], sorted(names)))
    bag.mention_if_cut()
    with contextlib.ExitStack() as opened:
        output = None
        if arguments.output is not None:
            output = opened.enter_context(derived_bag(bag, arguments.output, arguments.overwrite))
        for file in _own_files(chosen):
            opened.enter_context(blaming(file))
        comparisons = _Replay(chosen, settings, output).run(bag)
    if not comparisons:
        raise UserError(
            f"{bag.path} holds no run of {'those nodes' if arguments.node else 'a node'}"
        )
    result = _result(comparisons)
    print(json.dumps(result) if arguments.json else _report(result))


def _choose(arguments: Namespace, members: Sequence[Member]) -> dict[Member, Swaps]:
    """Nodes are named as for `--separate`. Without any, it is the replaced ones, or else all."""
    named = arguments.node + [nodes for nodes, _ in arguments.replace]
    unused: dict[str, Any] = {"without": [], "debug": [], "debugger": None}
    swaps = read_swaps(Namespace(separate=named, replace=arguments.replace, **unused), members)
    if any(each.knows_truth for each in swaps.values()):
        raise UserError("a replay has no server to ask for the truth")
    return swaps if named else {m: each._replace(separate=NODE_NAMES) for m, each in swaps.items()}


def _own_files(chosen: Mapping[Member, Swaps]) -> set[str]:
    commands = (command for swaps in chosen.values() for command in swaps.replaced.values())
    return {command[1] for command in commands if _is_python_file(command)}


def _is_python_file(command: Command) -> bool:
    return command[0] == sys.executable and len(command) == 2


class _Replay:
    def __init__(
        self,
        chosen: Mapping[Member, Swaps],
        settings: tuple[Setting, ...],
        output: BagWriter | None,
    ) -> None:
        self._chosen = {namespace(member): (member, swaps) for member, swaps in chosen.items()}
        self._settings, self._output = settings, output
        self._reruns: dict[tuple[str, str], Rerun] = {}
        self._comparisons: dict[str, Comparison] = {}

    def run(self, bag: Bag) -> dict[str, Comparison]:
        wanted = {where: swaps.separate for where, (_, swaps) in self._chosen.items()}
        for event in read_events(bag, wanted):
            if event.happening is Happening.STARTED:
                self._start(event)
            elif rerun := self._reruns.get((event.namespace, event.node)):
                rerun.take(event)
        for rerun in self._reruns.values():
            rerun.finish()
        return dict(sorted(self._comparisons.items()))

    def _start(self, event: Event) -> None:
        """A node starts again after its process has died."""
        key, start = (event.namespace, event.node), read_start(event.data)
        if earlier := self._reruns.pop(key, None):
            earlier.finish()
        (member, swaps), name = self._chosen[event.namespace], "/".join(key)
        command = swaps.replaced.get(event.node)
        kind = _own_class(command, event.node, member) if command else NODES[event.node]
        if not command and start.kind != kind_name(kind):
            print(f"leaving out {name}, which was a {start.kind}", file=sys.stderr)
            return
        comparison = self._comparisons.setdefault(name, Comparison(self._output))
        comparison.forget_unpaired()
        setup = Setup(member, start.nodes, start.without, self._settings)
        runner = BridgeRerun if issubclass(kind, BridgeNode) else Rerun
        self._reruns[key] = runner(kind, setup, comparison)


def _own_class(command: Command, name: str, member: Member) -> type[LockstepNode]:
    """It is read and warmed up for each player, as in a match, since a step may have state."""
    defined = _definitions(command[1]) if _is_python_file(command) else {}
    for kind in reversed(defined.values()):
        if isinstance(kind, type) and issubclass(kind, NODES[name]) and kind is not NODES[name]:
            kind.warm_up(kind.load_core(member))
            return kind
    raise UserError(
        f"a replay needs a Python file with a class derived from {NODES[name].__name__}; "
        "for another program, use `ros2 bag play`"
    )


def _definitions(file: str) -> dict[str, Any]:
    """A file that starts its node as it is read would spin for ever."""

    def refuse(*arguments: Any, **options: Any) -> NoReturn:
        raise UserError('a replay has no ROS: start it only under `if __name__ == "__main__":`')

    with mock.patch("rclpy.init", refuse):
        return runpy.run_path(file)


def _result(comparisons: Mapping[str, Comparison]) -> dict[str, Any]:
    nodes: dict[str, Any] = {
        name: {
            "messages": each.messages,
            "different": each.different.total(),
            "topics": dict(each.different),
            "first": each.first and each.first._asdict(),
        }
        for name, each in comparisons.items()
    }
    totals = {key: sum(each[key] for each in nodes.values()) for key in ("messages", "different")}
    return {"same": totals["different"] == 0, **totals, "nodes": nodes}


def _report(result: Mapping[str, Any]) -> str:
    nodes, lines = result["nodes"], []
    for name, node in nodes.items():
        if first := node["first"]:
            where = f"{first['topic'].rpartition('/')[2]} {first['field']}".strip()
            was, now = _shortened(first["recorded"], first["replayed"])
            lines.append(f"{name}: {node['different']} of {node['messages']} messages differ")
            lines.append(f"  first at {first['time']:.2f} s, in {where}: was {was}, now {now}")
    verdict = "All" if result["same"] else f"{result['different']} of"
    counts = f"{result['messages']} messages of {len(nodes)} node{'s' * (len(nodes) > 1)}"
    ending = "equal the recording" if result["same"] else "differ from the recording"
    return "\n".join([*lines, f"{verdict} {counts} {ending}"])


def _shortened(*values: str) -> list[str]:
    """Of a long text, such as an action, only the part round the difference."""
    if max(map(len, values)) <= LONGEST_VALUE:
        return list(values)
    place = next((i for i, pair in enumerate(zip(*values, strict=False)) if len(set(pair)) > 1), 0)
    start = max(0, place - LONGEST_VALUE // 2)
    return [f"...{each[start : start + LONGEST_VALUE]}..." for each in values]
