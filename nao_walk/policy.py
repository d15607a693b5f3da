"""A small neural network, and its file. docs/reinforcement.md describes the format."""

import math
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nao_model.blending import numbers_of
from nao_model.compiled import compiled
from nao_model.errors import UserError
from nao_model.geometry import clamp
from nao_model.records import Floats, Record, array
from nao_walk.observation import ACTION_NAMES, OBSERVATION_NAMES, Observation, Residuals

FORMAT = 1
HIDDEN = 256  # units in each of two layers, at most
LARGEST_FILE = 16 * 2**20  # bytes, unpacked

type Weights = NDArray[np.float32]


class Policy(Record):
    """Each row of a matrix holds the weights of one input."""

    weights0: Weights = array(len(OBSERVATION_NAMES), HIDDEN, of=np.float32)
    biases0: Weights = array(HIDDEN, of=np.float32)
    weights1: Weights = array(HIDDEN, HIDDEN, of=np.float32)
    biases1: Weights = array(HIDDEN, of=np.float32)
    weights2: Weights = array(HIDDEN, len(ACTION_NAMES), of=np.float32)
    biases2: Weights = array(len(ACTION_NAMES), of=np.float32)


ARRAY_NAMES = Policy.dtype.names or ()


@compiled
def answer(policy: Policy, observation: Observation, residuals: Residuals) -> None:
    hidden = _elu(_layer(numbers_of(observation), policy.weights0, policy.biases0))
    hidden = _elu(_layer(hidden, policy.weights1, policy.biases1))
    numbers = numbers_of(residuals)
    for index, value in enumerate(_layer(hidden, policy.weights2, policy.biases2)):
        numbers[index] = clamp(float(value), -1.0, 1.0)


@compiled
def _layer(inputs: Floats | Weights, weights: Weights, biases: Weights) -> Weights:
    """In this order the inner loop runs on vector units, and rounds alike on all of them."""
    sums = biases.copy()
    for row in range(len(inputs)):
        value = np.float32(inputs[row])
        for column in range(len(sums)):
            sums[column] += value * weights[row, column]
    return sums


@compiled
def _elu(values: Weights) -> Weights:
    for index in range(len(values)):
        if values[index] < 0:
            values[index] = math.exp(values[index]) - 1
    return values


def load_policy(path: Path) -> Policy:
    policy, arrays = Policy.new(), read_arrays(path)
    for name in ARRAY_NAMES:
        copy_weights(path, arrays, name, getattr(policy, name))
    return policy


def write_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    """Write a policy file. Whenever this is killed, the file is all old or all new."""
    layout: dict[str, Any] = {
        "format": FORMAT,
        "observations": OBSERVATION_NAMES,
        "actions": ACTION_NAMES,
    }
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        np.savez(file, allow_pickle=False, **layout, **arrays)
    draft.replace(path)


def read_arrays(path: Path) -> dict[str, Any]:
    """All arrays of a policy file, if it is made for our observations and actions."""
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
    for kind, ours in (("observations", OBSERVATION_NAMES), ("actions", ACTION_NAMES)):
        theirs = tuple(np.ravel(arrays.get(kind, ())).tolist())
        if theirs != ours:
            odd = sorted(map(str, set(theirs) ^ set(ours))) or ["their order"]
            raise UserError(f"{path} is made for other {kind}: they differ in {odd[0]}")
    return arrays


def copy_weights(path: Path, arrays: Mapping[str, Any], name: str, ours: Weights) -> None:
    """A narrower network takes our first units, and then no other unit has a say in its answer."""
    width = min(np.size(arrays.get("biases0", range(HIDDEN))), HIDDEN)
    shape = tuple(width if size == HIDDEN else size for size in ours.shape)
    values = checked_array(path, arrays, name, shape)
    ours[..., : shape[-1]] = 0.0
    ours[tuple(map(slice, shape))] = values


def checked_array(
    path: Path, arrays: Mapping[str, Any], name: str, shape: tuple[int, ...]
) -> Weights:
    if name not in arrays:
        raise UserError(f"{path} lacks the array {name}")
    values = arrays[name]
    if values.shape != shape:
        raise UserError(f"{path}: {name} must have the shape {shape}, not {values.shape}")
    if values.dtype.kind != "f" or not (np.abs(values) < 1e4).all():
        raise UserError(f"{path}: {name} must hold real numbers below 10,000")
    return np.asarray(values, np.float32)
