"""The probabilities of the operations on a tree: reordering children, inserting beside a node, and cloning."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import NO_HEAD, Floats, Tree
from ilpalign.evidence.tree_to_string.trees import MAX_CHILDREN, TOP

MAX_OUTCOMES = math.factorial(MAX_CHILDREN)  # that a choice has
KEEP_ORDER = 0.7  # before training; the other orders share the rest
# A choice is named by its operation and then its context. The bare operation serves contexts that training never saw.
INITIAL = {
    "sure": [1.0],
    "inserted": [0.7, 0.3],  # new words, or a clone
    "insert": [0.9, 0.05, 0.05],  # nothing, to the left, or to the right
    **{
        f"order{k}": [KEEP_ORDER] + [(1 - KEEP_ORDER) / (math.factorial(k) - 1)] * (math.factorial(k) - 1)
        for k in range(2, MAX_CHILDREN + 1)
    },
}
PRIOR_COUNT = 3.0  # a context is judged by its own counts once it has more than this many


@dataclass(frozen=True, eq=False)
class Operations:
    """A probability distribution over the outcomes of each choice."""

    rows: dict[str, int]  # by choice; the bare operations come first
    probabilities: Floats  # (choices, MAX_OUTCOMES)

    @classmethod
    def of(cls, choices: Mapping[str, list[float]]) -> "Operations":
        rows = [outcomes + [0.0] * (MAX_OUTCOMES - len(outcomes)) for outcomes in choices.values()]
        return cls({choice: row for row, choice in enumerate(choices)}, np.array(rows))

    def choices(self) -> dict[str, list[float]]:
        rows = zip(self.rows, self.probabilities.tolist(), strict=True)
        return {choice: outcomes[: len(INITIAL[_operation(choice)])] for choice, outcomes in rows}

    def offset(self, choice: str) -> int:
        """Return the index of the choice's first outcome in the flattened probabilities."""
        return MAX_OUTCOMES * self.rows[choice if choice in self.rows else _operation(choice)]


def insert_choice(tree: Tree, node: int) -> str:
    parent = tree.parents[node]
    return f"insert\t{TOP if parent == NO_HEAD else tree.labels[parent]}\t{tree.labels[node]}"


def order_choice(tree: Tree, phrase: int) -> str:
    labels = [tree.labels[child] for child in tree.children[phrase]]
    return "\t".join([f"order{len(labels)}", *labels])


def first_operations(trees: Iterable[Tree]) -> Operations:
    """Return the probabilities before training, with a row for each choice that occurs in the trees."""
    seen: set[str] = set()
    for tree in trees:
        seen.update(insert_choice(tree, node) for node in range(len(tree)))
        seen.update(order_choice(tree, phrase) for phrase in range(len(tree.forms), len(tree)))
    return Operations.of({choice: INITIAL[_operation(choice)] for choice in [*INITIAL, *sorted(seen)]})


def reestimate(operations: Operations, counts: Floats) -> Operations:
    """Return relative counts, smoothing each context towards its operation, and that towards its initial value."""
    bare_rows = np.array([operations.rows[_operation(choice)] for choice in operations.rows])
    pooled = np.zeros((len(INITIAL), MAX_OUTCOMES))
    np.add.at(pooled, bare_rows, counts)
    general = _smooth(pooled, first_operations([]).probabilities)
    probabilities = _smooth(counts, general[bare_rows])
    probabilities[: len(general)] = general
    return Operations(operations.rows, probabilities)


def _smooth(counts: Floats, prior: Floats) -> Floats:
    return (counts + PRIOR_COUNT * prior) / (counts.sum(axis=1, keepdims=True) + PRIOR_COUNT)


def _operation(choice: str) -> str:
    return choice.partition("\t")[0]
