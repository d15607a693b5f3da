"""The file from which a long run resumes: learning's journal, or a tournament's results.

Each line is a JSON object. The first, the header, says how the run was set up, and each later one
is a piece of finished work. The file only grows, so a kill costs one line at most.
"""

import contextlib
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from nao_model.config import Setting
from nao_model.errors import UserError

FORMAT = 1
_OPENING = b'{"format": '  # of every header

type Line = dict[str, Any]


def begin_run(path: Path, setup: dict[str, Any], **notes: Any) -> Line:
    """Replace the file by a header, and return that."""
    header = {"format": FORMAT, "setup": setup, **notes}
    path.write_text(json.dumps(header) + "\n")
    return header


def append_line(path: Path, line: Line) -> None:
    with path.open("a") as file:
        file.write(json.dumps(line) + "\n")


def resume_run(path: Path, setup: dict[str, Any]) -> list[Line]:
    """The lines of a run with this `setup`, or none if it was killed before its header was whole.

    The file is made ready for `append_line`, but only once it has proved to be this run's.
    """
    try:
        text = path.read_bytes()
    except FileNotFoundError:
        raise UserError(f"cannot resume: there is no {path}") from None
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from None
    *texts, tail = text.split(b"\n")
    is_cut = not _is_json(tail)  # An editor may drop the newline after a whole line.
    if not texts and is_cut and _OPENING.startswith(tail[: len(_OPENING)]):
        return []
    with naming_damage(path):
        lines = [json.loads(each) for each in (texts if is_cut else [*texts, tail])]
        _check_header(path, lines[0], setup)
    with path.open("ab") as file:
        if is_cut:
            file.truncate(len(text) - len(tail))
        else:
            file.write(b"\n")
    return lines


@contextlib.contextmanager
def naming_damage(path: Path) -> Iterator[None]:
    """Take the lines apart in here: what they lack becomes a `UserError`."""
    try:
        yield
    except (LookupError, TypeError, ValueError):
        raise UserError(f"cannot resume: {path} is damaged, or not from such a run") from None


def settings_for_setup(settings: Iterable[Setting]) -> list[tuple[Any, ...]]:
    """What they set and for whom. A run may resume with the same values from another file."""
    return [(each.block, each.name, each.value, each.body_type) for each in settings]


def _is_json(text: bytes) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


def _check_header(path: Path, header: Line, setup: dict[str, Any]) -> None:
    if header["format"] != FORMAT:
        raise UserError(f"cannot resume: {path} is from another version of nao")
    for name, value in setup.items():
        begun = header["setup"][name]
        if json.dumps(begun) != json.dumps(value):  # A tuple is read back as a list.
            raise UserError(f"cannot resume: {path} was begun with {name} {begun}, not {value}")
