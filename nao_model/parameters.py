"""Parameters, declared once as the fields of a record.

    class GaitParameters(Parameters):
        step_time: float = parameter(0.2, "s", (0.1, 0.5), "From touchdown to touchdown")

ROS declarations, checks, the reference in docs/ and the bounds for learning all derive from these.
A field that is itself a `Parameters` is a group, whose names are joined by dots.
"""

import difflib
import functools
import inspect
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from nao_model.errors import UserError
from nao_model.records import Bytes, Layout, Record

LONGEST_PATH = 1024  # bytes


@dataclass(frozen=True)
class Parameter(Layout):
    default: Any
    unit: str
    limits: tuple[float, float]
    description: str
    choices: tuple[str, ...] = ()
    is_file: bool = False


def parameter(default: Any, unit: str, limits: tuple[float, float], description: str) -> Any:
    """Declare a bool, an int, a float, or a list of floats of fixed length, after `default`."""
    element = float if np.ndim(default) else type(default)
    return Parameter(np.shape(default), element, default, unit, limits, description)


def choice(choices: tuple[str, ...], description: str) -> Any:
    """Declare one of several words; the first is the default. The field holds its index."""
    return Parameter((), int, choices[0], "", (0, len(choices) - 1), description, choices)


def file_parameter(description: str) -> Any:
    """Declare the name of a file, which is read at the start. The field is for `path_in`."""
    return Parameter((LONGEST_PATH,), np.uint8, "", "", (0, 0), description, is_file=True)


def path_in(field: Bytes) -> str:
    return os.fsdecode(field.tobytes().rstrip(b"\0"))


class Parameters(Record):
    """Base class of a node's parameters, and of their groups."""

    @classmethod
    @functools.cache
    def declared(cls) -> dict[str, Parameter]:
        """Every parameter, by its dotted name."""
        found = {}
        for name, kind in inspect.get_annotations(cls, eval_str=True).items():
            if name in vars(cls):
                found[name] = vars(cls)[name]
            else:
                found |= {f"{name}.{inner}": value for inner, value in kind.declared().items()}
        return found

    @classmethod
    def defaults(cls) -> Self:
        """The declared defaults. `config.load_parameters` adds what is learned and configured."""
        record = cls.new()
        for name, declared in cls.declared().items():
            cls.assign(record, name, declared.default)
        return record

    @classmethod
    def assign(cls, record: Self, name: str, value: Any) -> None:
        """Set one parameter, or raise a `UserError` that says what is wrong with it."""
        if name not in cls.declared():
            close = difflib.get_close_matches(name, cls.declared(), n=1)
            hint = f" (did you mean {close[0]}?)" if close else ""
            raise UserError(f"{name} is not a parameter{hint}")
        group, field = _locate(record, name)
        group[field] = _checked(name, cls.declared()[name], value)

    @classmethod
    def value(cls, record: Self, name: str) -> Any:
        """One parameter as a plain Python value, in the form that `assign` takes."""
        group, field = _locate(record, name)
        declared = cls.declared()[name]
        if declared.choices:
            return declared.choices[group[field]]
        if declared.is_file:
            return path_in(group[field])
        return group[field].ravel().tolist() if declared.shape else group[field].item()


def _locate(record: Any, name: str) -> tuple[Any, str]:
    *groups, field = name.split(".")
    for group in groups:
        record = record[group]
    return record, field


def _checked(name: str, declared: Parameter, value: Any) -> Any:
    if declared.choices:
        if value not in declared.choices:
            raise UserError(f"{name} must be one of {', '.join(declared.choices)}, not {value!r}")
        return declared.choices.index(value)
    if declared.is_file:
        return _checked_file(name, value)
    if not declared.shape:
        return _checked_number(name, declared, value)
    count = int(np.prod(declared.shape))
    numbers = np.array(value, dtype=object).ravel()
    if len(numbers) != count:
        raise UserError(f"{name} must be a list of {count} numbers, not of {len(numbers)}")
    return np.reshape([_checked_number(name, declared, n) for n in numbers], declared.shape)


def _checked_file(name: str, value: Any) -> Bytes:
    if not isinstance(value, str):
        raise UserError(f"{name} must be the name of a file, not {value!r}")
    path = os.fsencode(Path(value).absolute()) if value else b""
    if len(path) > LONGEST_PATH:
        raise UserError(f"{name}: the file's full name is longer than {LONGEST_PATH} bytes")
    return np.frombuffer(path.ljust(LONGEST_PATH, b"\0"), np.uint8)


def _checked_number(name: str, declared: Parameter, value: Any) -> Any:
    allowed, wanted = {
        bool: ((bool,), "true or false"),
        int: ((int,), "a whole number"),
        float: ((int, float, np.float64), "a number"),
    }[declared.element]
    if type(value) not in allowed:
        raise UserError(f"{name} must be {wanted}, not {value!r}")
    low, high = declared.limits
    if not low <= value <= high:
        span = f"{low:g} to {high:g} {declared.unit}".strip()
        raise UserError(f"{name} must be from {span}, not {value!r}")
    return value
