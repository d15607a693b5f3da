"""What `--without`, `--separate`, `--replace` and `--debug` mean for each player."""

import shlex
import shutil
import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from nao_bringup.options import NODE_NAMES, Nodes
from nao_lab.blame import blaming
from nao_model.errors import UserError
from nao_model.lineup import Member, namespace

TRUTH = "truth"  # in place of a command for localization

type Command = tuple[str, ...]  # a program and its arguments


class Swaps(NamedTuple):
    """How one player differs from the usual six nodes in one process."""

    without: tuple[str, ...] = ()
    separate: tuple[str, ...] = ()
    replaced: Mapping[str, Command] = {}  # the user's, for each of these nodes
    debugged: Mapping[str, Command] = {}  # what starts each of those in its debugger
    knows_truth: bool = False


def read_swaps(arguments: Namespace, members: Sequence[Member]) -> dict[Member, Swaps]:
    replacing = [nodes for nodes, _ in arguments.replace]
    for nodes in (*arguments.without, *arguments.separate, *arguments.debug, *replacing):
        if not any(_includes(nodes, member) for member in members):
            first, last = namespace(members[0]), namespace(members[-1])
            raise UserError(f"{nodes.text} matches no player. They are {first} to {last}")
    if arguments.debugger is not None and not arguments.debug:
        raise UserError("--debugger needs --debug NODE")
    swaps = {member: _swaps_of(arguments, member) for member in members}
    if arguments.debugger is None and sum(len(each.debugged) for each in swaps.values()) > 1:
        example = f"{namespace(members[0])[1:]}/{arguments.debug[0].name}"
        raise UserError(f"pdb needs the terminal to itself: name one node, as in --debug {example}")
    return swaps


def read_command(text: str) -> Command:
    """No shell reads it. A Python file gets our interpreter, so that it finds the same packages."""
    try:
        words = (text,) if Path(text).is_file() else tuple(shlex.split(text))
    except (ValueError, OSError) as error:
        raise UserError(f"cannot read the command {text}: {error}") from None
    program = words[0] if words else ""
    if program.endswith(".py") and Path(program).is_file():
        _check_syntax(program)
        return sys.executable, *words
    if not shutil.which(program):
        if program.endswith(".py"):
            raise UserError(f"cannot start {program!r}: no such file, seen from {Path.cwd()}")
        raise UserError(f"cannot start {program!r}: it is neither a Python file nor an executable")
    return words


def _check_syntax(file: str) -> None:
    """Or else it would crash at every restart, while its player waits for it."""
    try:
        with blaming(file):
            compile(Path(file).read_bytes(), file, "exec", dont_inherit=True)
    except (OSError, SyntaxError) as error:
        raise UserError(f"cannot read {file}: {error}") from None


def _swaps_of(arguments: Namespace, member: Member) -> Swaps:
    texts = {nodes.name: text for nodes, text in arguments.replace if _includes(nodes, member)}
    without, debugged = _names(arguments.without, member), _names(arguments.debug, member)
    if both := [name for name in without if name in texts or name in debugged]:
        raise UserError(f"--without {both[0]} leaves nothing to replace or to debug")
    knows_truth = texts.get("localization") == TRUTH
    if knows_truth:
        del texts["localization"]
        if "localization" in debugged:
            raise UserError(f"localization={TRUTH} cannot be debugged")
    replaced = {name: read_command(text) for name, text in texts.items()}
    ours = {name: (sys.executable, "-m", "nao_bringup", "node", name) for name in debugged}
    commands = {name: _debugging(arguments.debugger, (ours | replaced)[name]) for name in debugged}
    return Swaps(without, _names(arguments.separate, member), replaced, commands, knows_truth)


def _debugging(debugger: str | None, command: Command) -> Command:
    """The debugger takes the place of Python, or else goes before the executable."""
    is_python = command[0] == sys.executable
    if debugger is None and not is_python:
        raise UserError(f'{command[0]} is not Python: add a --debugger, such as "gdb --args"')
    words = (sys.executable, "-m", "pdb") if debugger is None else read_command(debugger)
    return words + (command[1:] if is_python else command)


def _names(chosen: Iterable[Nodes], member: Member) -> tuple[str, ...]:
    names = {nodes.name for nodes in chosen if _includes(nodes, member)}
    return tuple(name for name in NODE_NAMES if name in names)


def _includes(nodes: Nodes, member: Member) -> bool:
    named = member._replace(team=nodes.team or member.team)
    return namespace(named) == namespace(member) and nodes.number in (None, member.number)
