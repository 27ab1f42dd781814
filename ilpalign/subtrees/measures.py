"""Measures of the nodes of one tree, and how values move along its edges."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ilpalign.corpus import HEAD_ROLE, NO_HEAD, Bools, Floats, Ints, Tree


@dataclass(frozen=True, eq=False)
class NodeMeasures:
    """What the features measure of a tree, each computed once. Every array has a row for each node."""

    tree: Tree

    def __len__(self) -> int:
        return len(self.tree)

    @property
    def words(self) -> int:
        return len(self.tree.forms)

    @cached_property
    def parent(self) -> Ints:
        """The tree's parents as an array, to index with."""
        return np.array(self.tree.parents)

    @cached_property
    def is_word(self) -> Bools:
        return np.arange(len(self)) < self.words

    @cached_property
    def yields(self) -> Floats:
        """[node, word] is 1 for each word of the node."""
        return self.tree.dominance[:, : self.words].astype(float)

    @cached_property
    def size(self) -> Floats:
        """The number of words. A phrase with none counts as one, so that ratios exist."""
        return np.maximum(self.yields.sum(axis=1), 1)

    @cached_property
    def letters(self) -> Floats:
        return np.maximum(self.yields @ [len(form) + 1 for form in self.tree.forms], 1)

    @cached_property
    def position(self) -> Floats:
        """The middle of each node, from 0 at the start of the sentence to 1 at its end."""
        letters = self.letters[: self.words]
        return self.yields @ (np.cumsum(letters) - letters / 2) / letters.sum() / self.size

    @cached_property
    def first(self) -> Ints:
        return self.yields.argmax(axis=1)

    @cached_property
    def last(self) -> Ints:
        return self.words - 1 - self.yields[:, ::-1].argmax(axis=1)

    @cached_property
    def head(self) -> Ints:
        """The word that head edges lead down to; without one, the first word."""
        head = self.first.copy()
        for node, parent in enumerate(self.tree.parents):
            if parent != NO_HEAD and self.tree.roles[node] == HEAD_ROLE:
                head[parent] = head[node]
        return head

    @cached_property
    def depth(self) -> Ints:
        return self.tree.dominance.sum(axis=0) - 1

    @cached_property
    def height(self) -> Ints:
        return (self.tree.dominance * self.depth).max(axis=1, initial=0) - self.depth

    @cached_property
    def child_count(self) -> Ints:
        return np.bincount(self.parent[self.parent != NO_HEAD], minlength=len(self))

    @cached_property
    def is_punctuation(self) -> Bools:
        return np.array([not any(map(str.isalnum, form)) for form in self.tree.forms], bool)[self.head]

    def of_parent(self, values: NDArray[Any]) -> NDArray[Any]:
        """Return the row of each node's parent; zeros for a root."""
        return np.concatenate((values, np.zeros_like(values[:1])))[self.parent]

    def of_best_child(self, values: Floats) -> Floats:
        """Return the maximum over the rows of each node's children; zeros for a word."""
        best, has_children = np.zeros_like(values), self.child_count > 0
        by_parent = np.argsort(self.parent, kind="stable")[len(self) - self.child_count.sum() :]
        starts = np.cumsum(self.child_count) - self.child_count
        best[has_children] = np.maximum.reduceat(values[by_parent], starts[has_children])
        return best

    def of_best_word(self, values: Floats) -> Floats:
        """Given a row for each word, return the maximum over each node's words."""
        best = np.concatenate((values, np.zeros((len(self) - self.words, values.shape[1]))))
        for node, parent in enumerate(self.tree.parents):
            if parent != NO_HEAD:
                np.maximum(best[parent], best[node], out=best[parent])
        return best
