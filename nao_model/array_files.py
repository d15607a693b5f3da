"""Learned numbers in NumPy's `.npz` files, without pickles.

Besides its arrays, a file has a `format` and a *layout*: lists of names that say what the numbers
were learned for. A file whose layout is not ours is refused.
"""

import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nao_model.errors import UserError

FORMAT = 1
LARGEST_FILE = 16 * 2**20  # bytes, unpacked

type Layout = Mapping[str, tuple[str, ...]]


def write_arrays(path: Path, layout: Layout, arrays: Mapping[str, Any]) -> None:
    """Whenever this is killed, the file is all old or all new."""
    everything: dict[str, Any] = {"format": FORMAT, **layout, **arrays}
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **everything)
    draft.replace(path)


def read_arrays(path: Path, layout: Layout) -> dict[str, Any]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(each.file_size for each in archive.infolist()) > LARGEST_FILE:
                raise ValueError(f"it holds more than {LARGEST_FILE >> 20} MB")
        with np.load(path, allow_pickle=False) as archive:
            arrays = {name: np.asarray(value) for name, value in archive.items()}
    except OSError as error:
        raise UserError(f"cannot read the policy {path}: {error.strerror or error}") from None
    except (
        zipfile.BadZipFile,
        zlib.error,
        ValueError,
        EOFError,
        RuntimeError,
        MemoryError,
    ) as error:
        raise UserError(f"{path} is damaged, or not a policy file: {error}") from None
    version = np.asarray(arrays.get("format")).tolist()
    if version != FORMAT:
        raise UserError(f"{path} is not a policy of format {FORMAT}: its format is {version}")
    for kind, ours in layout.items():
        theirs = tuple(np.ravel(arrays.get(kind, ())).tolist())
        if theirs != ours:
            odd = sorted(map(str, set(theirs) ^ set(ours))) or ["their order"]
            raise UserError(f"{path} is made for other {kind}: they differ in {odd[0]}")
    return arrays


def checked_array(
    path: Path, arrays: Mapping[str, Any], name: str, shape: tuple[int, ...]
) -> NDArray[np.float32]:
    if name not in arrays:
        raise UserError(f"{path} lacks the array {name}")
    values = arrays[name]
    if values.shape != shape:
        raise UserError(f"{path}: {name} must have the shape {shape}, not {values.shape}")
    if values.dtype.kind not in "fi" or not (np.abs(values) < 1e4).all():
        raise UserError(f"{path}: {name} must hold real numbers below 10,000")
    return np.asarray(values, np.float32)
