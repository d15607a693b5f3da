"""A small neural network, and its file. docs/learning.md describes the format."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nao_model.array_files import checked_array, read_arrays, write_arrays
from nao_model.blending import numbers_of
from nao_model.compiled import compiled
from nao_model.geometry import clamp
from nao_model.records import Floats, Record, array
from nao_walk.observation import ACTION_NAMES, OBSERVATION_NAMES, Observation, Residuals

LAYOUT = {"observations": OBSERVATION_NAMES, "actions": ACTION_NAMES}
HIDDEN = 128  # units in each of two layers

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
    policy, arrays = Policy.new(), read_policy(path)
    for name in ARRAY_NAMES:
        setattr(policy, name, checked_array(path, arrays, name, Policy.dtype[name].shape))
    return policy


def write_policy(path: Path, arrays: Mapping[str, Any]) -> None:
    write_arrays(path, LAYOUT, arrays)


def read_policy(path: Path) -> dict[str, Any]:
    """All arrays of a policy file, if it is made for our observations and actions."""
    return read_arrays(path, LAYOUT)
