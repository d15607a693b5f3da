"""Errors in a user's own Python file."""

import contextlib
import traceback
from collections.abc import Iterator

from nao_model.errors import UserError


@contextlib.contextmanager
def blaming(file: str) -> Iterator[None]:
    """Turn an error that came through a user's file into one line that says where."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == file]
        reason = str(error)
        if isinstance(error, SyntaxError) and error.filename == file:
            lines, reason = [error.lineno], error.msg
        if not lines:
            raise
        kind = "" if isinstance(error, UserError) else f"{type(error).__name__}: "
        raise UserError(f"{file}, line {lines[-1]}: {kind}{reason}") from None
