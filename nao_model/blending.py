"""Mixing two sets of parameters, whatever their fields are called."""

from typing import Any

import numpy as np
from numba import carray, types
from numba.extending import intrinsic, overload

from nao_model.compiled import compiled
from nao_model.geometry import mix
from nao_model.records import Floats, Record


def numbers_of(record: Record) -> Floats:
    """A record as one array that shares its memory. Only its float fields make sense in it."""
    return np.asarray(record).reshape(1).view(np.float64)


@intrinsic
def _address(_: Any, record: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], context.get_value_type(signature.return_type))

    return types.CPointer(types.float64)(record), generate


@overload(numbers_of)
def _compiled_numbers_of(record):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN202
    count = record.size // 8
    return lambda record: carray(_address(record), count)


@compiled
def blend(record: Record, towards: Record, share: float) -> None:
    """Move every number of `record` that share of the way to the same number of `towards`."""
    numbers, goals = numbers_of(record), numbers_of(towards)
    for index in range(len(numbers)):
        numbers[index] = mix(numbers[index], goals[index], share)
