"""The parts of the solver, on random equations that numpy can check."""

import numpy as np
import pytest

from nao_sim.physics.bounds import begin_row, mend_guesses
from nao_sim.physics.sparse import SIZE, plan, solve
from nao_sim.physics.workspace import NONE, Workspace


@pytest.mark.parametrize("count", [1, 2, 7, 30])
def test_sparse_blocks_solve_like_a_dense_matrix(count):
    chance = np.random.default_rng(count)
    linked = np.triu(chance.random((count, count)) < 3 / count, 1)
    linked |= linked.T
    dense = chance.normal(size=(count, count, SIZE, SIZE)) * linked[..., None, None]
    dense = dense + dense.transpose(1, 0, 3, 2)
    dense[range(count), range(count)] = 40 * np.eye(SIZE) + 1
    values = chance.normal(size=(count, SIZE))
    square = dense.transpose(0, 2, 1, 3).reshape(count * SIZE, -1)
    expected = np.linalg.solve(square, values.ravel())

    pattern = plan(linked.astype(np.uint8))
    kept, blocks = pattern.block_at != NONE, np.zeros((pattern.first_block[-1], SIZE, SIZE))
    blocks[pattern.block_at[kept]] = dense[kept]
    solve(pattern, blocks, values)
    assert values.ravel() == pytest.approx(expected)


@pytest.mark.parametrize("first_pass", [1, 21], ids=["bold", "careful"])
@pytest.mark.parametrize("seed", range(10))
def test_guesses_end_at_the_answer_of_a_tightly_coupled_problem(seed, first_pass):
    chance, work, stiffness = np.random.default_rng(seed), Workspace.new(), 1e3
    work.node_count, work.row_count = 12, 24  # motors, then contact points
    rows = work.rows[: work.row_count]
    for index, row in enumerate(rows):
        begin_row(row, stiffness, *((-0.2, 0.2) if index < 12 else (0.0, np.inf)), True)
    directions, aims = chance.normal(size=(24, 16)), chance.normal(size=24)
    mobility = directions @ directions.T

    for passes in range(first_pass, 200):
        holds = rows["bound"] == 0
        impulses = np.where(holds, 0, rows["safe_impulse"])
        soft = mobility[np.ix_(holds, holds)] + np.eye(holds.sum()) / stiffness
        impulses[holds] = np.linalg.solve(soft, (aims - mobility @ impulses)[holds])
        rows["lag"] = aims - mobility @ impulses
        if not mend_guesses(work, passes):
            break
    answer = np.clip(stiffness * rows["lag"], rows["least_impulse"], rows["most_impulse"])
    assert impulses == pytest.approx(answer, abs=1e-5)
