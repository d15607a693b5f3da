"""Solve symmetric positive definite equations that are made of a few 6 x 6 blocks (Cholesky)."""

import math
from typing import NamedTuple

import numpy as np

from nao_model.compiled import compiled
from nao_model.records import Bools, Floats, Ints
from nao_sim.physics.workspace import NONE

SIZE = 6
_SMALLEST_PIVOT = 1e-9


class Pattern(NamedTuple):
    """Which blocks exist. Of each mirrored pair, only the one in the earlier row is kept."""

    order: Ints  # the rows, in the order of their elimination
    first_block: Ints  # The blocks of `order[k]` start here, with the one on the diagonal.
    columns: Ints  # of each block
    block_at: Ints  # by row and column, or NONE


@compiled
def plan(linked: Bools) -> Pattern:
    """Always eliminate the row with the fewest links, as that adds few. Uses up `linked`."""
    count = len(linked)
    order, first_block = np.empty(count, np.int64), np.empty(count + 1, np.int64)
    columns, block_at = np.empty(count * count, np.int64), np.empty((count, count), np.int64)
    degrees = np.empty(count, np.int64)
    for row in range(count):
        degrees[row] = 0
        for column in range(count):
            degrees[row] += linked[row, column]
            block_at[row, column] = NONE
    blocks = 0
    for turn in range(count):
        row = 0
        for other in range(count):
            if degrees[other] < degrees[row]:
                row = other
        order[turn], first_block[turn], degrees[row] = row, blocks, count
        columns[blocks], block_at[row, row] = row, blocks
        blocks += 1
        for column in range(count):
            if linked[row, column]:
                columns[blocks], block_at[row, column] = column, blocks
                linked[column, row] = False
                degrees[column] -= 1
                for earlier in range(first_block[turn] + 1, blocks):
                    neighbour = columns[earlier]
                    if not linked[column, neighbour]:
                        linked[column, neighbour] = linked[neighbour, column] = True
                        degrees[column] += 1
                        degrees[neighbour] += 1
                blocks += 1
    first_block[count] = blocks
    return Pattern(order, first_block, columns, block_at)


@compiled
def solve(pattern: Pattern, blocks: Floats, values: Floats) -> None:
    """Replace the right-hand sides in `values` by the solution. Uses up `blocks`."""
    order, first_block, columns, block_at = pattern
    for turn in range(len(order)):
        row, first, end = order[turn], first_block[turn], first_block[turn + 1]
        _normalize_row(blocks, first, end, values, row)
        for one in range(first + 1, end):
            for k in range(SIZE):
                for i in range(SIZE):
                    values[columns[one], i] -= blocks[one, k, i] * values[row, k]
            for two in range(first + 1, end):
                target = block_at[columns[one], columns[two]]
                if target != NONE:
                    _subtract_product(blocks, target, one, two)
    for turn in range(len(order) - 1, -1, -1):
        row, first = order[turn], first_block[turn]
        for i in range(SIZE - 1, -1, -1):
            value = values[row, i]
            for block in range(first, first_block[turn + 1]):
                for k in range(i + 1 if block == first else 0, SIZE):
                    value -= blocks[block, i, k] * values[columns[block], k]
            values[row, i] = value / blocks[first, i, i]


@compiled
def _normalize_row(blocks: Floats, first: int, end: int, values: Floats, row: int) -> None:
    """Make the diagonal block triangular, by steps that apply to the whole row."""
    for k in range(SIZE):
        factor = 1 / math.sqrt(max(blocks[first, k, k], _SMALLEST_PIVOT))
        values[row, k] *= factor
        for block in range(first, end):
            for j in range(SIZE):
                blocks[block, k, j] *= factor
        for i in range(k + 1, SIZE):
            share = blocks[first, k, i]
            values[row, i] -= share * values[row, k]
            for block in range(first, end):
                for j in range(SIZE):
                    blocks[block, i, j] -= share * blocks[block, k, j]


@compiled
def _subtract_product(blocks: Floats, target: int, one: int, two: int) -> None:
    for i in range(SIZE):
        for j in range(SIZE):
            total = 0.0
            for k in range(SIZE):
                total += blocks[one, k, i] * blocks[two, k, j]
            blocks[target, i, j] -= total
