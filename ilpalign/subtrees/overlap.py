"""How far the words of two nodes are linked to each other and to nothing else, and which pairs are worth judging."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ilpalign.corpus import Bools, Floats
from ilpalign.subtrees.treebank import Pair

SMOOTHING = 0.1  # added to a count of links, so that two nodes that share one faint link are no perfect match
RIVALS = 4  # partners that each node puts forward; twice as many made the work longer and the result no better
MIN_OVERLAP = 0.03
STRICTNESS = 4  # the power of a share that stands for "all of them": five links in six count half


@dataclass(frozen=True, eq=False)
class Overlap:
    """Matrices over node pairs, from a matrix of word links, which may be fractions."""

    pair: Pair
    links: Floats

    @cached_property
    def inside(self) -> Floats:
        """The links between the words of the two nodes."""
        return self.pair.source.yields @ self.links @ self.pair.target.yields.T

    @cached_property
    def leaving(self) -> tuple[Floats, Floats]:
        """The links of the source node's words that miss the target node, and the reverse."""
        source = self.pair.source.yields @ self.links.sum(axis=1)
        target = self.pair.target.yields @ self.links.sum(axis=0)
        return np.maximum(source[:, None] - self.inside, 0), np.maximum(target - self.inside, 0)

    @cached_property
    def share(self) -> Floats:
        """Of the links that touch either node, those that join the two."""
        return self.inside / (self.inside + sum(self.leaving) + SMOOTHING)

    @cached_property
    def staying(self) -> tuple[Floats, Floats]:
        """The share of the source node's links that end in the target node, and the reverse."""
        source, target = (self.inside / (self.inside + leaving + SMOOTHING / 2) for leaving in self.leaving)
        return source, target

    def lowest(self, power: int = STRICTNESS) -> tuple[Floats, Floats]:
        """Score near 1 where the target node is the lowest that takes in the source node's links, and the reverse."""
        source, target = (staying**power for staying in self.staying)
        return source - self.pair.target.of_best_child(source.T).T, target - self.pair.source.of_best_child(target)

    @cached_property
    def fit(self) -> Floats:
        """The share, discounted where the two nodes differ in length."""
        return np.sqrt(self.share) * ratio(self.pair.source.letters, self.pair.target.letters)

    @cached_property
    def into(self) -> tuple[Floats, Floats]:
        """[source word, target node] and [source node, target word]: the word's strongest link into the node."""
        return self.pair.target.of_best_word(self.links.T).T, self.pair.source.of_best_word(self.links)

    @cached_property
    def covered(self) -> tuple[Floats, Floats]:
        """The share of the source node's words that have a link into the target node, and the reverse."""
        source, target = self.pair.source, self.pair.target
        return source.yields @ self.into[0] / source.size[:, None], self.into[1] @ target.yields.T / target.size

    @cached_property
    def candidates(self) -> Bools:
        """The pairs that touch a phrase and in which one node is among the other's best fits."""
        fit = self.fit * self.pair.touches_phrase
        leading = (fit >= np.sort(fit, axis=0)[-RIVALS:][:1]) | (fit >= np.sort(fit, axis=1)[:, -RIVALS:][:, :1])
        return leading & self.pair.touches_phrase & (self.share > MIN_OVERLAP)


def ratio(source: Floats, target: Floats) -> Floats:
    """Return the smaller value over the larger, for each source node and each target node."""
    return np.minimum.outer(source, target) / np.maximum.outer(source, target)


def best_rival(scores: Floats, axis: int) -> Floats:
    """Return the highest other score in each cell's column (axis 0) or row (axis 1)."""
    ordered = np.sort(np.insert(scores, 0, 0, axis), axis)
    best, second = ordered.take([-1], axis), ordered.take([-2], axis)
    return np.where(scores == best, second, best)


def relatives(pair: Pair, scores: Floats) -> Iterator[tuple[str, Floats]]:
    """Yield, for each node pair, the score of the pair one step up or down, in one tree or in both."""
    up, down = pair.source.of_parent(scores), pair.source.of_best_child(scores)
    yield "source parent", up
    yield "target parent", pair.target.of_parent(scores.T).T
    yield "parents", pair.target.of_parent(up.T).T
    yield "source child", down
    yield "target child", pair.target.of_best_child(scores.T).T
    yield "children", pair.target.of_best_child(down.T).T
