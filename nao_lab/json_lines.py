"""Files with one JSON object a line. They only grow, so a kill costs one line at most."""

import json
from pathlib import Path
from typing import Any

from nao_model.errors import UserError


def append_line(path: Path, line: dict[str, Any]) -> None:
    with path.open("a") as file:
        file.write(json.dumps(line) + "\n")


def lines_to_resume(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        raise UserError(f"cannot resume: there is no {path}")
    whole, newline, _ = path.read_bytes().rpartition(b"\n")
    try:
        lines = [json.loads(line) for line in whole.splitlines()]
    except ValueError as error:
        raise UserError(f"cannot resume: {path} is damaged: {error}") from None
    with path.open("r+b") as file:
        file.truncate(len(whole + newline))  # Drop a line that a kill cut short.
    return lines


def check_same_setup(path: Path, begun: dict[str, Any], setup: dict[str, Any]) -> None:
    for name, value in setup.items():
        if json.dumps(begun.get(name)) != json.dumps(value):  # A tuple is read back as a list.
            raise UserError(
                f"cannot resume: {path} was begun with {name} {begun.get(name)}, not {value}"
            )
