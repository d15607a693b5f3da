"""The files that a long run will write."""

import os
from collections.abc import Iterable
from pathlib import Path

from nao_model.errors import UserError


def check_outputs(paths: Iterable[Path], may_exist: bool, can_resume: bool = False) -> None:
    """Refuse now what would otherwise fail at the end, or overwrite a file unasked."""
    for path in paths:
        if not os.path.isdir(path.parent):
            raise UserError(f"cannot write {path}: there is no folder {path.parent}")
        exists = os.path.exists(path)
        if exists and not os.path.isfile(path):
            raise UserError(f"cannot write {path}: it is not a file")
        if not os.access(path.parent, os.W_OK) or (exists and not os.access(path, os.W_OK)):
            raise UserError(f"cannot write {path}: no permission")
        if exists and not may_exist:
            ways = "--resume, --force," if can_resume else "--force"
            raise UserError(f"{path} exists: use {ways} or another --output")
