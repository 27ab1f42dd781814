"""Weights for rules: logistic regression under an L1 penalty, by Newton's method."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack

from ilpalign.corpus import Floats, Ints, sums
from ilpalign.runtime.kernels import lean_kernel

NEWTON_STEPS, SWEEPS = 12, 60
SETTLED = 0.02  # in log odds
RIDGE = 0.01  # keeps the second derivatives invertible when two rules say the same


class DesignMatrix(NamedTuple):
    """The examples' measures and the rules that hold for them, in sparse rows. Examples that are alike share a row."""

    starts: Ints
    columns: Ints
    values: Floats  # 1 for a rule
    right: Floats  # by row: the weight of its examples that are links
    total: Floats
    row: Ints  # by example


@dataclass(frozen=True, eq=False)
class Penalty:
    """The elastic net, `l1 · |w − centre| + l2 / 2 · (w − centre)²`, and a `ceiling` for each weight."""

    centre: Floats
    l1: Floats
    l2: Floats
    ceiling: Floats


def design_matrix(
    covers: Sequence[Ints], labels: Floats, weights: Floats, measures: Sequence[Floats] = ()
) -> DesignMatrix:
    """Return the matrix whose columns are the bias, the measures, and the rules. Rule k holds for `covers[k]`."""
    column = np.repeat(np.arange(1, len(covers) + 1), list(map(len, covers)))
    example = np.concatenate([column[:0], *covers])
    hashes = np.random.default_rng(0).integers(1 << 40, size=1 + len(covers) + len(measures)).astype(float)
    keys = np.bincount(example, hashes[column], len(labels)) + sum(map(np.multiply, measures, hashes[::-1]))
    _, first, row = np.unique(keys, return_index=True, return_inverse=True)
    stands_for_row = np.zeros(len(labels), bool)
    stands_for_row[first] = True
    kept = stands_for_row[example]
    dense = np.column_stack([np.ones(len(first)), *(measure[first] for measure in measures)])
    rules = csr_array((np.ones(kept.sum()), (row[example[kept]], column[kept] - 1)), (len(first), len(covers)))
    matrix = hstack((csr_array(dense), rules), format="csr")
    right, total = sums(row, labels * weights, len(first)), sums(row, weights, len(first))
    return DesignMatrix(matrix.indptr.astype(np.int64), matrix.indices.astype(np.int64), matrix.data, right, total, row)


def fit(design: DesignMatrix, start: Floats, penalty: Penalty) -> tuple[Floats, Floats]:
    """Return the weights that minimise the penalised loss, and the Hessian of the unpenalised loss there."""
    weights = start.copy()
    loss, gradient, hessian = penalised_loss(design, weights, penalty)
    for _ in range(NEWTON_STEPS):
        better = weights.copy()
        descend(hessian, gradient.copy(), better, penalty.centre, penalty.l1, penalty.ceiling)
        while (trial := penalised_loss(design, better, penalty))[0] > loss and np.abs(better - weights).max() > SETTLED:
            better = (weights + better) / 2
        settled = np.abs(better - weights).max() <= SETTLED
        weights, (loss, gradient, hessian) = better, trial
        if settled:
            break
    return weights, hessian - (penalty.l2 - RIDGE) * np.eye(len(weights))


def penalised_loss(design: DesignMatrix, weights: Floats, penalty: Penalty) -> tuple[float, Floats, Floats]:
    """Return the penalised loss, and the gradient and Hessian of all of it but the L1 term."""
    gradient, hessian, shift = np.zeros(len(weights)), np.zeros((len(weights), len(weights))), weights - penalty.centre
    loss = (
        derivatives(design, weights, gradient, hessian) + (penalty.l1 * np.abs(shift) + penalty.l2 / 2 * shift**2).sum()
    )
    return loss, gradient + penalty.l2 * shift, hessian + np.tril(hessian, -1).T + penalty.l2 * np.eye(len(weights))


def probabilities(design: DesignMatrix, weights: Floats) -> Floats:
    """Return each example's probability of being a link."""
    odds = np.add.reduceat(weights[design.columns] * design.values, design.starts[:-1])
    return (1 / (1 + np.exp(-odds)))[design.row]


def prune_weights(weights: Floats, hessian: Floats, limit: int, least: float, fixed: int = 1) -> Ints:
    """Return the indices of the weights to keep, by the Optimal Brain Surgeon (Hassibi and Stork).

    The weight that the others can best make up for is removed, until at most `limit` rules are left and each adds
    `least` to the log likelihood. The first `fixed` weights, the bias and those of the measures, belong to no rule.
    """
    kept = np.flatnonzero((weights != 0) | (np.arange(len(weights)) < fixed))
    weights, inverse = weights[kept], np.linalg.inv(hessian[np.ix_(kept, kept)])
    alive = np.ones(len(kept), bool)
    while alive.sum() > fixed:
        worth = np.where(alive, weights**2 / (2 * np.maximum(inverse.diagonal(), 1e-12)), np.inf)
        worst = fixed + int(worth[fixed:].argmin())
        if alive.sum() - fixed <= limit and worth[worst] >= least:
            break
        shift = inverse[worst] / inverse[worst, worst]
        weights, inverse = weights - weights[worst] * shift, inverse - np.outer(inverse[worst], shift)
        alive[worst] = False
    return kept[alive]


@lean_kernel
def derivatives(design: DesignMatrix, weights: Floats, gradient: Floats, hessian: Floats) -> float:
    """Return the loss. Fill in Σ (total · p − right) · x, and the lower triangle of Σ total · p (1 − p) · x xᵀ."""
    loss = 0.0
    for row in range(len(design.total)):
        first, last, odds = design.starts[row], design.starts[row + 1], 0.0
        for place in range(first, last):
            odds += weights[design.columns[place]] * design.values[place]
        p = 1 / (1 + np.exp(-odds))
        loss += design.total[row] * (max(odds, 0.0) - np.log(max(p, 1 - p))) - design.right[row] * odds
        slope, curve = design.total[row] * p - design.right[row], design.total[row] * p * (1 - p)
        for place in range(first, last):
            column, value = np.uint64(design.columns[place]), design.values[place]
            gradient[column] += slope * value
            for other in range(first, place + 1):
                hessian[column, np.uint64(design.columns[other])] += curve * value * design.values[other]
    return loss


@lean_kernel
def descend(hessian: Floats, gradient: Floats, weights: Floats, centre: Floats, l1: Floats, ceiling: Floats) -> None:
    """Minimise the penalised quadratic model, one weight at a time."""
    for _ in range(SWEEPS):
        for k in range(len(weights)):
            free = weights[k] - gradient[k] / hessian[k, k] - centre[k]
            shrunk = max(abs(free) - l1[k] / hessian[k, k], 0.0)
            best = min(centre[k] + (shrunk if free > 0 else -shrunk), ceiling[k])
            step, weights[k] = best - weights[k], best
            if step:
                for other in range(len(weights)):
                    gradient[other] += step * hessian[k, other]
