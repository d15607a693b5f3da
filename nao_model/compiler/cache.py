"""A disk cache for compiled code, which notices an edit to any file that a function depends on.

Numba's own cache watches only the file that defines a function, and so keeps running the old
version of a callee from another file. Ours is keyed on the contents of that file and of every
`nao_*` module that it imports, directly or not.
"""

import contextlib
import functools
import hashlib
import os
import pickle
import re
import time
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, serialize

from nao_model import STARTED_AT

_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^(?:from|import) (nao_[\w.]+)(?: import (\([^)]*\)|.*))?", re.MULTILINE)


def cache_directory() -> Path:
    """Where compiled code is kept. Once filled, it may be read-only."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("NAO_CACHE_DIR") or user_cache / "nao_soccer")


@functools.cache
def _read(path: Path) -> tuple[bytes, list[Path]]:
    """A source file's contents, and the files of ours that it imports."""
    source = path.read_bytes()
    imported = []
    for module, names in _IMPORT.findall(source):
        base = _ROOT.joinpath(*module.decode().split("."))
        imported += [base.with_suffix(".py"), base / "__init__.py"]
        imported += [base / f"{name}.py" for name in re.findall(r"\w+", names.decode())]
    # Python read the file before we did, and may have got other contents. Code that is compiled
    # from it then gets a key that only this run uses. A date in the future is just a wrong clock.
    if STARTED_AT <= path.stat().st_ctime <= time.time():
        source += f"edited after {STARTED_AT}".encode()
    return source, [file for file in imported if file.is_file()]


@functools.cache
def _fingerprint(path: Path) -> str:
    files, known = [path], {path}
    for file in files:
        new = [other for other in dict.fromkeys(_read(file)[1]) if other not in known]
        files += new
        known.update(new)
    return hashlib.sha256(b"".join(_read(file)[0] for file in files)).hexdigest()[:16]


class _Locator(caching.UserWideCacheLocator):
    def get_cache_path(self) -> str:
        source = Path(self._py_file)
        return str(cache_directory() / f"{source.stem}-{self.get_source_stamp()}")

    def get_source_stamp(self) -> str:
        return _fingerprint(Path(self._py_file))

    @classmethod
    def from_function(cls, py_func: Callable[..., Any], py_file: str) -> "_Locator":
        # Numba would insist on a writable directory here, even if it only needs to read.
        return cls(py_func, py_file)


class CacheFormat(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)  # type: ignore[assignment]


class _Files:
    """One for each version of a function. Numba's have a shared index, which two processes that
    compile at once can leave pointing at the wrong version."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder, self._name = folder, name

    def load(self, key: Any) -> Any:
        path = self._path(key)
        with contextlib.suppress(EOFError, pickle.UnpicklingError):  # as after a power cut
            return pickle.loads(path.read_bytes()) if path.is_file() else None

    def save(self, key: Any, code: Any) -> None:
        draft = self._folder / f"unfinished-{uuid.uuid4()}"
        draft.write_bytes(serialize.dumps(code))
        draft.replace(self._path(key))

    def _path(self, key: Any) -> Path:
        arguments, *machine = key
        text = f"{[str(each) for each in arguments]} {machine} {numba.__version__}"
        return self._folder / f"{self._name}-{hashlib.sha256(text.encode()).hexdigest()[:16]}"


class Cache(caching.FunctionCache):
    _impl_class = CacheFormat

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _Files(Path(self.cache_path), self._impl.filename_base)
