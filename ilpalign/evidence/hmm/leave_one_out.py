"""What each training pair added to the counts.

A pair is always judged by the counts of the *other* pairs. Otherwise a rare word would vouch for its own links, and
evidence would mean more on the training text than on new text. The model therefore keeps each pair's expected counts,
under a fingerprint of its words, and subtracts them whenever it meets that pair.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import PAIR_SHIFT, Bools, Floats, Ints, Links, distinct, find, link_keys, ranges, starts_of
from ilpalign.evidence.digests import MIXER, digests_of_runs
from ilpalign.evidence.hmm.words import BACKOFF_LEVELS, UNKNOWN, EncodedSide

WHOLE_LINK = 64  # counts are whole 64ths of a link, so they add up alike in any order and can be taken out exactly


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
        return self.source.digests * MIXER + self.target.digests

    def unknown_words(self) -> Links:
        """Return (pair, slot, position) for each word that is unknown at a back-off level."""
        keys = []
        for side, words in enumerate(self):
            level, word = np.nonzero(words.numbers[:BACKOFF_LEVELS] == UNKNOWN)
            pair = np.searchsorted(words.starts, word, "right") - 1
            keys.append(link_keys(pair, word_slot(side, level), word - words.starts[pair]))
        return Links(distinct(np.concatenate(keys)), len(self.source.digests))


def word_slot(side: int, level: int | Ints) -> int | Ints:
    """Return one number for a side and a back-off level."""
    return side * BACKOFF_LEVELS + level


@dataclass(frozen=True, eq=False)
class LeaveOneOutIndex:
    """The expected counts of each training pair, by its fingerprint."""

    fingerprints: Ints  # sorted
    rows: Ints  # by fingerprint: the pair's place in `expected`
    expected: ExpectedCounts
    forgotten: Links  # (row, slot, position) of the words that the counts lack, even if they have numbers by now
    by_number: bool = False  # whether the fingerprints are of the words' numbers, as in format 1, or of their names

    def fingerprints_of(self, encoded: EncodedPairs) -> Ints:
        if not self.by_number:
            return encoded.fingerprints()
        source, target = encoded
        return digests_of_runs(target.starts, target.numbers, digests_of_runs(source.starts, source.numbers))

    def rows_of(self, encoded: EncodedPairs) -> Ints:
        """Return each pair's row, or -1 if it was not counted."""
        places = find(self.fingerprints, self.fingerprints_of(encoded))
        return np.where(places < 0, -1, self.rows[places]) if len(self.rows) else places

    def look_up(self, encoded: EncodedPairs) -> tuple[EncodedPairs, ExpectedCounts]:
        """Return the pairs as the counts have them, and what each added to the counts."""
        rows = self.rows_of(encoded)
        own = self.expected.take(rows) if len(self.rows) else ExpectedCounts.none(len(rows))
        return self.as_counted(encoded, rows), own

    def as_counted(self, encoded: EncodedPairs, rows: Ints) -> EncodedPairs:
        """Return the pairs of these rows with their forgotten words as unknown ones."""
        counted = np.flatnonzero(rows >= 0)
        if not len(forgotten := self.forgotten.take(rows[counted])):
            return encoded
        (sides, levels), pairs = np.divmod(forgotten.source, BACKOFF_LEVELS), counted[forgotten.pair]
        copies = [words._replace(numbers=words.numbers.copy()) for words in encoded]
        for side, words in enumerate(copies):
            own = sides == side
            words.numbers[levels[own], words.starts[pairs[own]] + forgotten.target[own]] = UNKNOWN
        return EncodedPairs(*copies)

    def with_pairs(self, parts: Sequence[tuple[EncodedPairs, ExpectedCounts]]) -> "LeaveOneOutIndex":
        """Return the index with these pairs appended. A pair that it already had is pointed to its new counts."""
        added = np.concatenate([self.fingerprints_of(encoded) for encoded, _ in parts])
        fingerprints, first = np.unique(np.concatenate((added, self.fingerprints)), return_index=True)
        rows = np.concatenate((len(self.expected.counted) + np.arange(len(added)), self.rows))
        expected = ExpectedCounts.join([self.expected, *(expected for _, expected in parts)])
        forgotten = Links.join([self.forgotten, *(encoded.unknown_words() for encoded, _ in parts)])
        return LeaveOneOutIndex(fingerprints, rows[first], expected, forgotten, self.by_number)

    def compact(self) -> "LeaveOneOutIndex":
        """Return the index without the rows that have been replaced, and without the order of the corpus."""
        expected, forgotten = self.expected.take(self.rows), self.forgotten.take(self.rows)
        return replace(self, rows=np.arange(len(self.rows)), expected=expected, forgotten=forgotten)


EMPTY_INDEX = LeaveOneOutIndex(np.zeros(0, np.int64), np.zeros(0, np.int64), ExpectedCounts.none(0), Links.none(0))
