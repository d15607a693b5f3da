"""`@compiled`: numba, with a disk cache that notices an edit to any file a function depends on.

Numba's own cache watches only the file that defines a function, and so keeps running the old
version of a callee from another file. Ours is keyed on the contents of that file and of every
`nao_*` module that it imports, directly or not.

Set NUMBA_DISABLE_JIT=1 to run everything as plain Python, for a debugger.
"""

import functools
import hashlib
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
from numba.core import caching, types

_ROOT = Path(__file__).parent.parent
_IMPORT = re.compile(rb"^(?:from|import) (nao_[\w.]+)(?: import (\([^)]*\)|.*))?", re.MULTILINE)


def compiled[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile `function` on its first call. Division by zero gives inf or NaN, as in numpy."""
    return _compile(function)


def compiled_with[Function: Callable[..., Any]](**options: Any) -> Callable[[Function], Function]:
    """Like `compiled`, with more options for `numba.njit`."""
    return functools.partial(_compile, **options)


def cache_directory() -> Path:
    """Where compiled code is kept. Once filled, it may be read-only."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("NAO_CACHE_DIR") or user_cache / "nao_soccer")


def _compile[Function: Callable[..., Any]](function: Function, **options: Any) -> Function:
    if numba.config.DISABLE_JIT:  # type: ignore[attr-defined]
        return function
    options = {"error_model": "numpy", "no_cfunc_wrapper": True, **options}
    dispatcher: Any = numba.njit(**options)(function)
    dispatcher._cache = _Cache(function)
    # Numba would compile a callee again for every constant or enum that is passed to it.
    choose_version = dispatcher.get_call_template
    dispatcher.get_call_template = lambda kinds, named: choose_version(
        [_plain_type(each) for each in kinds], named
    )
    return cast(Function, dispatcher)


def _plain_type(kind: Any) -> Any:
    return kind.dtype if isinstance(kind, types.IntEnumMember) else types.unliteral(kind)


@functools.cache
def _read(path: Path) -> tuple[bytes, list[Path]]:
    """A source file's contents, and the files of ours that it imports."""
    source = path.read_bytes()
    imported = []
    for module, names in _IMPORT.findall(source):
        base = _ROOT.joinpath(*module.decode().split("."))
        imported += [base.with_suffix(".py"), base / "__init__.py"]
        imported += [base / f"{name}.py" for name in re.findall(r"\w+", names.decode())]
    return source, [file for file in imported if file.is_file()]


@functools.cache
def _fingerprint(path: Path) -> str:
    files = [path]
    for file in files:
        files += [other for other in dict.fromkeys(_read(file)[1]) if other not in files]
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


class _CacheImpl(caching.CompileResultCacheImpl):
    _locator_classes = (_Locator,)  # type: ignore[assignment]


class _Cache(caching.FunctionCache):
    _impl_class = _CacheImpl
