"""What each training pair added to the counts.

A pair is always judged by the counts of the *other* pairs. Otherwise a rare word would vouch for its own links, and
evidence would mean more on the training text than on new text. The model therefore keeps each pair's expected counts,
under a fingerprint of its words, and subtracts them whenever it meets that pair.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import PAIR_SHIFT, Bools, Floats, Ints, Links, find, ranges, starts_of
from ilpalign.evidence.hmm.words import EncodedSide
from ilpalign.runtime.kernels import lean_kernel

WHOLE_LINK = 64  # counts are whole 64ths of a link, so they add up alike in any order and can be taken out exactly
MIXER = 0x2545F4914F6CDD1D


class ExpectedCounts(NamedTuple):
    """The weighted links that the E-step found, pair by pair."""

    starts: Ints
    cells: Ints  # int32; a link's key without its pair
    weights: Ints  # uint8; in 64ths
    counted: Bools  # by pair: whether the counts include it

    @classmethod
    def of(cls, links: Links, probability: Floats) -> "ExpectedCounts":
        weights = np.rint(np.minimum(probability, 1) * WHOLE_LINK).astype(np.uint8)
        kept = links.where(weights > 1)
        cells = (kept.keys & (1 << PAIR_SHIFT) - 1).astype(np.int32)
        return cls(kept.starts, cells, weights[weights > 1], np.ones(links.pairs, bool))

    @classmethod
    def none(cls, pairs: int) -> "ExpectedCounts":
        return cls(np.zeros(pairs + 1, np.int64), np.zeros(0, np.int32), np.zeros(0, np.uint8), np.zeros(pairs, bool))

    @classmethod
    def join(cls, parts: Sequence["ExpectedCounts"]) -> "ExpectedCounts":
        lengths, *rest = map(np.concatenate, zip(*((np.diff(part.starts), *part[1:]) for part in parts), strict=True))
        return cls(starts_of(lengths), *rest)

    def take(self, pairs: Ints) -> "ExpectedCounts":
        """Return the counts of these pairs. The index -1 gives a pair that is not counted."""
        lengths = np.where(pairs < 0, 0, self.starts[pairs + 1] - self.starts[pairs])
        chosen = ranges(self.starts[pairs], lengths)
        return ExpectedCounts(starts_of(lengths), self.cells[chosen], self.weights[chosen], pairs >= 0)


class EncodedPairs(NamedTuple):
    """Sentence pairs with their words as numbers."""

    source: EncodedSide
    target: EncodedSide

    def take(self, pairs: Ints) -> "EncodedPairs":
        return EncodedPairs(self.source.take(pairs), self.target.take(pairs))

    def fingerprints(self) -> Ints:
        fingerprints = np.zeros(len(self.source.starts) - 1, np.int64)
        for words in self:
            hash_sentences(words.starts, words.numbers, fingerprints)
        return fingerprints


@lean_kernel
def hash_sentences(starts: Ints, numbers: Ints, fingerprints: Ints) -> None:
    for pair in range(len(fingerprints)):
        mixed = fingerprints[pair] + 1 + starts[pair + 1] - starts[pair]
        for row in range(len(numbers)):
            for word in range(starts[pair], starts[pair + 1]):
                mixed = (mixed ^ mixed >> 29) * MIXER + numbers[row, word]
        fingerprints[pair] = (mixed ^ mixed >> 29) * MIXER


@dataclass(frozen=True, eq=False)
class LeaveOneOutIndex:
    """The expected counts of each training pair, by its fingerprint."""

    fingerprints: Ints  # sorted
    rows: Ints  # by fingerprint: the pair's place in `expected`
    expected: ExpectedCounts

    def look_up(self, fingerprints: Ints) -> ExpectedCounts:
        if not len(self.rows):
            return ExpectedCounts.none(len(fingerprints))
        places = find(self.fingerprints, fingerprints)
        return self.expected.take(np.where(places < 0, -1, self.rows[places]))

    def with_pairs(self, fingerprints: Ints, expected: ExpectedCounts) -> "LeaveOneOutIndex":
        """Return the index with these pairs appended. A pair that it already had is pointed to its new counts."""
        merged, first = np.unique(np.concatenate((fingerprints, self.fingerprints)), return_index=True)
        rows = np.concatenate((len(self.expected.counted) + np.arange(len(fingerprints)), self.rows))
        return LeaveOneOutIndex(merged, rows[first], ExpectedCounts.join([self.expected, expected]))


EMPTY_INDEX = LeaveOneOutIndex(np.zeros(0, np.int64), np.zeros(0, np.int64), ExpectedCounts.none(0))
