"""Records: structures with named fields that plain and compiled Python can both read and change.

    class Foot(Record):
        on_ground: bool
        position: Floats = array(3)

    foot = Foot.new()  # all zeros
    foot.position[2] = 0.1

A record is one block of memory with no pointers in it, so `copy_of` takes a whole snapshot.
Fields are `float`, `int`, `bool`, an `IntEnum`, another record, or a fixed `array` of those.
Assigning one record to a field of another copies it; reading such a field gives a view.
"""

import ctypes
import functools
import inspect
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, ClassVar, Self, cast

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Ints = NDArray[np.int64]
type Bools = NDArray[np.uint8]
type Bytes = NDArray[np.uint8]


@dataclass(frozen=True)
class Layout:
    """The shape of a field, and the type of its elements."""

    shape: tuple[int, ...]
    element: Any


def array(*shape: int, of: Any = float) -> Any:
    """Declare an array field. Annotate an array of records as `Sequence[ThatRecord]`."""
    return Layout(shape, of)


class _Fields(np.void):  # type: ignore[misc]
    """A record as plain Python sees it: like `np.record`, but it keeps its views, for speed."""

    def __getattr__(self, name: str) -> Any:
        if name not in self.dtype.fields:  # type: ignore[operator]
            raise AttributeError(f"this record has no field `{name}`")
        value = self[name]
        if isinstance(value, np.ndarray | _Fields):
            value = vars(self)[name] = self._twin[name]
        return value

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    @functools.cached_property
    def data(self) -> memoryview:
        # Numba asks for this on every call, and numpy would describe all the fields each time.
        return memoryview(self._twin)

    @functools.cached_property
    def _twin(self) -> Any:
        """The same memory as another object, from which to take the views that are kept.

        A view refers to its record, and Python never frees a cycle that has an array in it.
        """
        if self.base is None:  # It owns its memory, so its views must keep it alive.
            return self
        memory: Any = (ctypes.c_char * self.itemsize).from_address(np.asarray(self).ctypes.data)
        memory.owner = self.base
        return np.frombuffer(memory, self.dtype)[0]


class Record:
    """Base class that turns annotated fields into a numpy structured type."""

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        names, formats, offsets = [], [], [0]
        for name, annotation in inspect.get_annotations(cls, eval_str=True).items():
            if hasattr(_Fields, name):
                raise TypeError(f"{cls.__name__}.{name} would be hidden by numpy's own `{name}`")
            declared = vars(cls).get(name)
            layout = declared if isinstance(declared, Layout) else Layout((), annotation)
            names.append(name)
            formats.append(np.dtype((_element_type(layout), layout.shape)))
            offsets.append(offsets[-1] + _padded_size(formats[-1]))
        # Padded by hand, since numpy forgets the alignment of a record inside another.
        size = offsets.pop()
        fields: Any = {"names": names, "formats": formats, "offsets": offsets, "itemsize": size}
        cls.dtype = np.dtype((_Fields, np.dtype(fields, align=True)))

    @classmethod
    def new(cls) -> Self:
        """A record full of zeros."""
        return cast(Self, np.zeros(1, cls.dtype)[0])

    @classmethod
    def many(cls, count: int) -> Any:
        """An array of records full of zeros."""
        return np.zeros(count, cls.dtype)


def copy_of[AnyRecord: Record](record: AnyRecord) -> AnyRecord:
    """An independent copy of a record."""
    return cast(AnyRecord, np.array([record])[0])


def _element_type(layout: Layout) -> Any:
    element = layout.element
    if element is bool and layout.shape:
        return np.uint8  # Numba has no arrays of bool inside records.
    if issubclass(element, Record):
        return element.dtype
    return np.int64 if issubclass(element, IntEnum) else element


def _padded_size(field: np.dtype[Any]) -> int:
    return (field.itemsize + 7) // 8 * 8
