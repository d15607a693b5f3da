"""What message types are made of. ROS's wheels have no .msg files, so this asks the classes."""

import functools
import pkgutil
import re
from typing import Any, NamedTuple

_FIELD_TYPE = re.compile(r"(sequence<)?([\w/]+)(?:<(\d+)>)?(?:, (\d+))?>?(?:\[(\d+)\])?")
_MSG_NAMES = {"double": "float64", "float": "float32", "boolean": "bool", "octet": "byte"}


class Field(NamedTuple):
    name: str
    kind: str  # of one element, as in a .msg file: float64, or std_msgs/Header
    length: int | None  # in elements; None for a sequence
    text: str  # its line in a .msg file


def type_name(message_class: Any) -> str:
    """Such as sensor_msgs/msg/Imu."""
    return f"{message_class.__module__.partition('.')[0]}/msg/{message_class.__name__}"


@functools.cache
def message_class(name: str) -> Any:
    package, *_, kind = name.split("/")
    return pkgutil.resolve_name(f"{package}.msg:{kind}")


@functools.cache
def fields_of(name: str) -> tuple[Field, ...]:
    return tuple(_field(*each) for each in message_class(name).get_fields_and_field_types().items())


def definition(name: str) -> str:
    """The type and all that it depends on, as rosbag2 writes them into a `ros2msg` schema."""
    names, texts = [name], []
    for each in names:
        texts.append("".join(f"{field.text}\n" for field in fields_of(each)))
        nested = dict.fromkeys(field.kind for field in fields_of(each) if "/" in field.kind)
        names += [kind for kind in nested if kind not in names]
    dependencies = zip(names[1:], texts[1:], strict=True)
    return texts[0] + "".join(f"\n{'=' * 80}\nMSG: {kind}\n{text}" for kind, text in dependencies)


def _field(name: str, described: str) -> Field:
    parts = _FIELD_TYPE.fullmatch(described)
    assert parts, described
    sequence, kind, longest_text, most, size = parts.groups()
    kind = _MSG_NAMES.get(kind, kind)
    bound = f"<={longest_text}" if longest_text else ""
    brackets = f"[<={most}]" if most else f"[{size or ''}]" if sequence or size else ""
    return Field(
        name, kind, None if sequence else int(size or 1), f"{kind}{bound}{brackets} {name}"
    )
