"""Inside-outside for a tree and a string, as products of matrices.

The matrix of a node holds at [j, k] the weight with which it yields the target words j:k. Putting two yields side by
side is a matrix product, so a tree becomes a list of steps `chart[out] += p · chart[a] @ chart[b]`. The inside pass
runs them, and the outside pass runs them backwards for the derivatives.

With cloning the steps go over the tree twice. The first time gives each subtree's own yield, and the second may insert
any of those in place of new words. A clone therefore holds no further clone.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from ilpalign.corpus import Floats, Ints, Tree
from ilpalign.evidence.tree_to_string.operations import Operations, insert_choice, order_choice
from ilpalign.runtime.kernels import vector_kernel

IDENTITY, UNIFORM, NEW_WORDS, FIRST_LEAF = 0, 1, 2, 3  # the matrices that are given; UNIFORM is IDENTITY / nodes
NOTHING, LEFT, RIGHT = 0, 1, 2  # the outcomes of the choice to insert beside a node
WORDS, CLONE = 0, 1  # the outcomes of the choice of what is inserted
ONE_MORE = 0.1  # the probability that an inserted word is followed by another, so that a string may have any length


@dataclass(eq=False)
class Steps:
    """The matrix products for one tree, as they are being listed."""

    tree: Tree
    operations: Operations
    matrices: int
    numbers: list[int] = field(default_factory=list)  # (out, offset of p, a, b), end to end
    nodes: list[int] = field(default_factory=list)  # the matrix of each node

    def add_matrix(self, *terms: tuple[int, int, int]) -> int:
        """Add a matrix that is the sum of these products (offset of p, a, b), and return its number."""
        for term in terms:
            self.numbers += (self.matrices, *term)
        self.matrices += 1
        return self.matrices - 1

    def add_node(self, node: int, inserted: int) -> int:
        """Translate a leaf or reorder a phrase; then insert to its left, to its right, or not at all."""
        own = FIRST_LEAF + node
        if children := self.tree.children[node]:
            matrices = [self.add_node(child, inserted) for child in children]
            own = self.add_orders(matrices, self.operations.offset(order_choice(self.tree, node)))
        p = self.operations.offset(insert_choice(self.tree, node))
        whole = self.add_matrix((p + NOTHING, IDENTITY, own), (p + LEFT, inserted, own), (p + RIGHT, own, inserted))
        self.nodes.append(whole)
        return whole

    def add_orders(self, children: list[int], p: int) -> int:
        """Add the sum over all orders, numbered as by `itertools.permutations`. Those that start alike share a step."""
        if len(children) == 2:
            return self.add_matrix((p, children[0], children[1]), (p + 1, children[1], children[0]))
        sure, each = self.operations.offset("sure"), math.factorial(len(children) - 1)
        rests = [self.add_orders(children[:k] + children[k + 1 :], p + k * each) for k in range(len(children))]
        return self.add_matrix(*((sure, child, rest) for child, rest in zip(children, rests, strict=True)))


def expectations(
    tree: Tree, operations: Operations, cloning: bool, odds: Floats, null: Floats, counts: Floats
) -> tuple[float, Floats]:
    """Return the logarithm of the weight of all derivations, and each link's posterior.

    `odds[i, j]` is t(f_j|e_i) / t(f_j|NULL) and `null[i]` is t(NULL|e_i). The expected uses of the operations are
    added to `counts`.
    """
    (n, m), root = odds.shape, len(tree) - 1
    steps = Steps(tree, operations, FIRST_LEAF + n)
    steps.add_node(root, NEW_WORDS)
    nodes = len(steps.nodes)
    if cloning:
        clone = steps.add_matrix(*((operations.offset("sure"), UNIFORM, node) for node in steps.nodes))
        p = operations.offset("inserted")
        steps.add_node(root, steps.add_matrix((p + WORDS, IDENTITY, NEW_WORDS), (p + CLONE, IDENTITY, clone)))

    scale = np.sqrt(odds.max(axis=0, initial=1))  # one factor for each target word keeps products within range
    ends, run = np.arange(m + 1), np.append(1, np.cumprod(ONE_MORE / scale))
    chart, outside = np.zeros((2, steps.matrices, m + 1, m + 1))
    leaves = slice(FIRST_LEAF, FIRST_LEAF + n)
    chart[IDENTITY, ends, ends], chart[UNIFORM, ends, ends] = 1, 1 / nodes
    chart[NEW_WORDS] = np.triu(run / run[:, None], 1) * (1 / ONE_MORE - 1)
    chart[leaves, ends, ends], chart[leaves, ends[:-1], ends[1:]] = null[:, None], odds / scale

    numbers, probabilities = np.array(steps.numbers, np.int32).reshape(-1, 4), operations.probabilities.ravel()
    _inside(numbers, probabilities, chart)
    total = chart[-1, 0, m]
    outside[-1, 0, m] = 1 / total
    _outside(numbers, probabilities, chart, outside, counts.reshape(-1))
    return float(np.log(total) + np.log(scale).sum()), outside[leaves, ends[:-1], ends[1:]] * odds / scale


@vector_kernel
def _inside(steps: Ints, probabilities: Floats, chart: Floats) -> None:
    """chart[out] += p · chart[a] @ chart[b], for matrices that are zero below the diagonal."""
    size = np.uint64(chart.shape[1])
    for step in range(len(steps)):
        out, a, b = chart[steps[step, 0]], chart[steps[step, 2]], chart[steps[step, 3]]
        p = probabilities[steps[step, 1]]
        for i in range(size):
            for j in range(i, size):
                weight = p * a[i, j]
                if weight:
                    for k in range(j, size):
                        out[i, k] += weight * b[j, k]


@vector_kernel
def _outside(steps: Ints, probabilities: Floats, chart: Floats, outside: Floats, counts: Floats) -> None:
    """outside[x] = ∂ log total / ∂ chart[x] wherever chart[x] is not zero, and counts += p · ∂ log total / ∂ p."""
    size = np.uint64(chart.shape[1])
    for step in range(len(steps) - 1, -1, -1):
        out, a, b = outside[steps[step, 0]], chart[steps[step, 2]], chart[steps[step, 3]]
        a_outside, b_outside = outside[steps[step, 2]], outside[steps[step, 3]]
        p, uses = probabilities[steps[step, 1]], 0.0
        for i in range(size):
            for j in range(i, size):
                weight, through = p * a[i, j], 0.0
                if weight:
                    for k in range(j, size):
                        through += out[i, k] * b[j, k]
                        b_outside[j, k] += weight * out[i, k]
                    a_outside[i, j] += p * through
                    uses += weight * through
        counts[steps[step, 1]] += uses
