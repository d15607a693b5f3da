"""Parameter values from ROS parameter files and from the command line.

    /**/walk:                    # or /blue/*/walk, /**/player7/walk, /blue/player7/walk
      ros__parameters:
        some_group: {speed: 0.5}
        type2:                   # for this body type alone
          some_group: {speed: 0.6}

From weakest to strongest: the declared default, the files in config/, and then the user's values
for everybody, for a team, for a body type, for a player, and on the command line.
"""

import functools
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, cast

import yaml

from nao_model.bodies import BODY_TYPES
from nao_model.errors import UserError
from nao_model.parameters import Parameters
from nao_model.records import copy_of

SHIPPED_DIRECTORY = Path(__file__).parent / "defaults"
COMMAND_LINE = "--set"
MOST_DEPTH = 16

_BODY_TYPE_KEYS = {f"type{body_type}": body_type for body_type in range(BODY_TYPES)}
# Every ROS node has these, so `ros2 param dump` writes them. They change nothing in ours.
_ROS_OWN = ("use_sim_time", "start_type_description_service")


class Setting(NamedTuple):
    """One value, and whom it is for."""

    block: str  # A node's full name, in which * stands for one part and ** for any number.
    name: str
    value: Any
    body_type: int | None = None
    source: str = COMMAND_LINE
    folder: str = ""  # in which a file that it names is looked for


def load_parameters[Kind: Parameters](
    kind: type[Kind],
    node: str,
    body_type: int,
    settings: Sequence[Setting] = (),
    namespace: str = "/team/player0",
) -> Kind:
    """The parameters of `node` (such as "walk") for one player. See `lineup.namespace`."""
    full_name = f"{namespace}/{node}"
    blocks = frozenset(block for block in _shipped_blocks() if _pattern(block).fullmatch(full_name))
    shipped = _shipped_parameters(kind, node, body_type, blocks)  # type: ignore[arg-type]
    parameters = copy_of(shipped)
    for setting in sorted(settings, key=_strength):
        if _pattern(setting.block).fullmatch(full_name) and _is_for(setting, kind, body_type):
            _assign(kind, parameters, node, setting)
    return cast(Kind, parameters)


def read_settings(files: Iterable[str | Path] = (), words: Iterable[str] = ()) -> list[Setting]:
    """What `--params FILE` and `--set NODE.PARAM=VALUE` say."""
    from_files = [setting for file in files for setting in _read_file(Path(file))]
    return from_files + [_read_word(word) for word in words]


def check_settings(
    settings: Iterable[Setting], kinds: Mapping[str, type[Parameters]], namespaces: Sequence[str]
) -> None:
    """Refuse a setting that is wrong, or that is for none of these nodes of these players."""
    for setting in settings:
        nodes = [
            node
            for node in kinds
            if any(_pattern(setting.block).fullmatch(f"{each}/{node}") for each in namespaces)
        ]
        if not nodes:
            named = setting.block.removeprefix("/**/" if setting.source == COMMAND_LINE else "")
            raise UserError(
                f"{setting.source}: {named} matches no node. The nodes are {', '.join(kinds)}, "
                f"with full names such as {namespaces[0]}/{next(iter(kinds))}"
            )
        node = next((node for node in nodes if setting.name in kinds[node].declared()), nodes[0])
        _assign(kinds[node], kinds[node].new(), node if len(nodes) == 1 else "", setting)


@functools.cache
def _shipped() -> list[Setting]:
    return sorted(read_settings(sorted(SHIPPED_DIRECTORY.glob("*.yaml"))), key=_strength)


@functools.cache
def _shipped_blocks() -> set[str]:
    return {setting.block for setting in _shipped()}


@functools.cache
def _shipped_parameters(
    kind: type[Parameters], node: str, body_type: int, blocks: frozenset[str]
) -> Parameters:
    """They are kept, as checking a thousand values for each of 22 players would take seconds."""
    parameters = kind.defaults()
    for setting in _shipped():
        if setting.block in blocks and _is_for(setting, kind, body_type):
            _assign(kind, parameters, node, setting)
    return parameters


def _strength(setting: Setting) -> tuple[bool, ...]:
    named = [part for part in setting.block.split("/")[1:-1] if "*" not in part]
    for_player = any(re.fullmatch(r"player\d+", part) for part in named)
    return setting.source == COMMAND_LINE, for_player, setting.body_type is not None, len(named) > 0


def _is_for(setting: Setting, kind: type[Parameters], body_type: int) -> bool:
    # A block for all nodes may hold the parameters of several.
    for_another = setting.block.endswith("*") and setting.name not in kind.declared()
    return not for_another and setting.body_type in (None, body_type)


@functools.cache
def _pattern(block: str) -> re.Pattern[str]:
    wildcards = {"*": "/[^/]+", "**": "(/[^/]+)*"}
    parts = block.split("/")[1:]
    return re.compile("".join(wildcards.get(part, "/" + re.escape(part)) for part in parts))


def _assign[Kind: Parameters](
    kind: type[Kind], parameters: Kind, node: str, setting: Setting
) -> None:
    value, declared = setting.value, kind.declared().get(setting.name)
    if declared and declared.is_file and value and isinstance(value, str):
        value = os.path.join(setting.folder, os.path.expanduser(value))
    try:
        kind.assign(parameters, setting.name, value)
    except UserError as error:
        raise UserError(f"{setting.source}: {node + '.' if node else ''}{error}") from None


class _Loader(yaml.CSafeLoader):
    """Reads 1e-3 and -.5 as numbers, as ROS does. YAML 1.1 takes them for text."""


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float",
    re.compile(r"[-+]?((\d+\.?\d*|\.\d+)[eE][-+]?\d+|\.\d+)$"),
    "-+.0123456789",
)


def _read_word(word: str) -> Setting:
    parts = re.fullmatch(r"(\w+)\.([\w.]+)\s*:?=(.+)", word, re.DOTALL)
    if not parts:
        raise UserError(f"{COMMAND_LINE} takes NODE.PARAM=VALUE, not {word!r}")
    node, name, text = parts.groups()
    try:
        value = yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError):
        value = text  # The check of the parameter says what it should have been.
    return _setting(f"/**/{node}", name, value, COMMAND_LINE)


def _read_file(path: Path) -> list[Setting]:
    try:
        loader = _Loader(path.read_bytes())
        root = loader.get_single_node()
        # Walking the parsed tree keeps the line numbers, and blocks that are written twice.
        settings = [
            _setting_at(keys, loader.construct_object(leaf, deep=True), f"{path}, line {line}")
            for keys, line, leaf in (_leaves(loader, root, (), 1) if root else ())
        ]
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    except (yaml.YAMLError, ValueError) as error:
        reason = " ".join(str(error).replace('in "<byte string>",', "at").split())
        raise UserError(f"{path} is not valid YAML: {reason}") from None
    folder = str(path.absolute().parent)
    return [each._replace(folder=folder) for each in settings if each.name not in _ROS_OWN]


def _leaves(
    loader: _Loader, tree: yaml.Node, keys: tuple[str, ...], line: int
) -> Iterator[tuple[tuple[str, ...], int, yaml.Node]]:
    if len(keys) > MOST_DEPTH:
        raise ValueError(f"more than {MOST_DEPTH} levels at line {line}")
    if not isinstance(tree, yaml.MappingNode):
        yield keys, line, tree
        return
    loader.flatten_mapping(tree)
    for key, branch in tree.value:
        yield from _leaves(loader, branch, (*keys, str(key.value)), key.start_mark.line + 1)


def _setting_at(keys: tuple[str, ...], value: Any, source: str) -> Setting:
    if "ros__parameters" not in keys[1:-1]:
        raise UserError(
            f"{source}: expected a block such as /**/walk, then ros__parameters, then the "
            f"parameters; found {' > '.join(keys) or 'no block'}"
        )
    split = keys.index("ros__parameters", 1)
    block = "".join("/" + key.strip("/") for key in keys[:split])
    return _setting(block, ".".join(keys[split + 1 :]), value, source)


def _setting(block: str, name: str, value: Any, source: str) -> Setting:
    first, _, rest = name.partition(".")
    if first in _BODY_TYPE_KEYS and rest:
        return Setting(block, rest, value, _BODY_TYPE_KEYS[first], source)
    return Setting(block, name, value, None, source)
