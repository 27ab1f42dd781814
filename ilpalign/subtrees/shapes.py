"""What is measured of one tree, and how values move along its edges."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ilpalign.corpus.arrays import Bools, Floats, Ints
from ilpalign.corpus.side import NO_HEAD
from ilpalign.corpus.trees import HEAD_ROLE, Trees

Strings = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Shape:
    """Every array has a row for each node, the words first."""

    forms: list[str]
    parent: Ints
    below: Bools  # [a, b]: b is a or lies below it
    label: Strings
    role: Strings

    @classmethod
    def of(cls, trees: Trees, sentence: int) -> Self:
        span = trees.starts[sentence : sentence + 2]
        label, role = (np.array(column.strings(*span), object) for column in (trees.label, trees.role))
        return cls(trees.words.tokens(sentence), trees.parents(sentence), trees.dominance(sentence), label, role)

    def __len__(self) -> int:
        return len(self.parent)

    @property
    def words(self) -> int:
        return len(self.forms)

    @cached_property
    def is_word(self) -> Bools:
        return np.arange(len(self)) < self.words

    @cached_property
    def yields(self) -> Floats:
        """[node, word] is 1 for each word of the node."""
        return self.below[:, : self.words].astype(float)

    @cached_property
    def size(self) -> Floats:
        """In words. A phrase with none counts as one, so that ratios exist."""
        return np.maximum(self.yields.sum(axis=1), 1)

    @cached_property
    def letters(self) -> Floats:
        return np.maximum(self.yields @ [len(form) + 1 for form in self.forms], 1)

    @cached_property
    def place(self) -> Floats:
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
        for node in np.flatnonzero((self.role == HEAD_ROLE) & (self.parent != NO_HEAD)):
            head[self.parent[node]] = head[node]
        return head

    @cached_property
    def depth(self) -> Ints:
        return self.below.sum(axis=0) - 1

    @cached_property
    def height(self) -> Ints:
        return (self.below * self.depth).max(axis=1, initial=0) - self.depth

    @cached_property
    def children(self) -> Ints:
        """How many each node has."""
        return np.bincount(self.parent[self.parent != NO_HEAD], minlength=len(self))

    @cached_property
    def is_punctuation(self) -> Bools:
        return np.array([not any(map(str.isalnum, form)) for form in self.forms], bool)[self.head]

    def of_parent(self, values: NDArray[Any]) -> NDArray[Any]:
        """Each node's parent's row; zeros for a root."""
        return np.concatenate((values, np.zeros_like(values[:1])))[self.parent]

    def of_best_child(self, values: Floats) -> Floats:
        """The maximum over each node's children's rows; zeros for a word."""
        best, has = np.zeros_like(values), self.children > 0
        by_parent = np.argsort(self.parent, kind="stable")[len(self) - self.children.sum() :]
        best[has] = np.maximum.reduceat(values[by_parent], (np.cumsum(self.children) - self.children)[has])
        return best

    def of_best_word(self, values: Floats) -> Floats:
        """Given a row for each word, the maximum over each node's words."""
        best = np.concatenate((values, np.zeros((len(self) - self.words, values.shape[1]))))
        for node, parent in enumerate(self.parent.tolist()):
            if parent != NO_HEAD:
                np.maximum(best[parent], best[node], out=best[parent])
        return best
