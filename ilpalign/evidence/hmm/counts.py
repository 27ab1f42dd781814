"""The model's sufficient statistics: sums over weighted links, to which pairs can be added and from which taken."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import POSITION_BITS, POSITION_MASK, Floats, Ints
from ilpalign.evidence.cognates import compare
from ilpalign.evidence.hmm import lexicon
from ilpalign.evidence.hmm.chain import FAR, REACH, TAPS
from ilpalign.evidence.hmm.leave_one_out import WHOLE_LINK, EncodedPairs, ExpectedCounts
from ilpalign.evidence.hmm.lexicon import CountTable
from ilpalign.evidence.hmm.words import BACKOFF_LEVELS, EDGE, ROLE, UNKNOWN, WORD_CLASS, EncodedSide, WordIndex
from ilpalign.runtime.kernels import lean_kernel

LIKENESS_STEPS = 10  # likeness of spelling is counted in tenths


@dataclass(frozen=True, eq=False)
class Counts:
    """The counts, in 64ths of a link, except `seen` and `chance`, which count words. Archives use these names.

    seen, linked    [side, row of EncodedSide.numbers, number]
    jumps           [side, by the word's class or by that of the word before, word class, jump]
    kinds           [by word class or by dependency label, source's, target's]
    spelling        [likeness], of links
    chance          [likeness], of word pairs that are taken at random
    """

    lexicon: CountTable
    tables: Mapping[str, Ints]

    @classmethod
    def empty(cls, vocabularies: tuple[WordIndex, WordIndex]) -> "Counts":
        numbers, classes = np.maximum(vocabularies[0].sizes, vocabularies[1].sizes).tolist()
        words, likeness = (2, WORD_CLASS + 1, max(numbers, classes)), (LIKENESS_STEPS + 1,)
        shapes = {"seen": words, "linked": words, "jumps": (2, 2, classes, TAPS), "kinds": (2, classes, classes)}
        shapes |= {"spelling": likeness, "chance": likeness}
        return cls(lexicon.empty(), {name: np.zeros(shape, np.int64) for name, shape in shapes.items()})

    def copy(self, vocabularies: tuple[WordIndex, WordIndex]) -> "Counts":
        """Return the same counts, with room for vocabularies that may have grown."""
        tables = Counts.empty(vocabularies).tables
        for name, table in self.tables.items():
            tables[name][tuple(map(slice, table.shape))] = table
        return Counts(CountTable(*map(np.copy, self.lexicon)), tables)

    def plus(self, encoded: EncodedPairs, expected: ExpectedCounts, sign: int = 1) -> "Counts":
        """Return the counts with the counted pairs added, or subtracted if `sign` is -1. This overwrites `self`.

        A word that is unknown at a back-off level has no counts there.
        """
        if not expected.counted.all():
            kept = np.flatnonzero(expected.counted)
            encoded, expected = encoded.take(kept), expected.take(kept)
        pair = np.repeat(np.arange(len(expected.counted)), np.diff(expected.starts))
        positions = expected.cells >> POSITION_BITS, expected.cells & POSITION_MASK
        e, f = (words.starts[pair] + position for words, position in zip(encoded, positions, strict=True))
        weights, tables = expected.weights * np.int64(sign), self.tables
        source, target = encoded.source.numbers.take(e, axis=1), encoded.target.numbers.take(f, axis=1)
        for side, (words, linked) in enumerate(zip(encoded, (e, f), strict=True)):
            order = np.argsort(linked, kind="stable")
            links = linked[order], positions[1 - side][order], expected.weights[order]
            sums = tables["seen"][side], tables["linked"][side], tables["jumps"][side]
            lengths = np.diff(encoded[1 - side].starts)
            count_side(words, lengths, links, sign, sums, np.empty(lengths.max(initial=0) + 1))
        for table, row in zip(tables["kinds"], (WORD_CLASS, ROLE), strict=True):
            np.add.at(table.reshape(-1), source[row] * len(table) + target[row], weights)
        np.add.at(tables["spelling"], likeness_steps(encoded, e, f), weights)
        tables["seen"][:, :BACKOFF_LEVELS, UNKNOWN] = tables["linked"][:, :BACKOFF_LEVELS, UNKNOWN] = 0
        table = self.lexicon
        for level in range(BACKOFF_LEVELS):
            table = lexicon.add_links(table, level, source[level], target[level], weights)
        return Counts(table, tables)

    def add_chance(self, encoded: EncodedPairs) -> None:
        """Count how alike the words of new pairs are by chance, which does not depend on their links."""
        np.add.at(self.tables["chance"], likeness_steps(encoded, *chance_pairs(encoded)), 1)

    def renumber(self, vocabularies: tuple[WordIndex, WordIndex], numbers: Ints) -> "Counts":
        """Return the counts for smaller vocabularies, given the new `numbers` [side, back-off level, old number]."""
        fresh = Counts.empty(vocabularies).tables
        tables = {**self.tables, "seen": fresh["seen"], "linked": fresh["linked"]}
        side, level, old = np.nonzero(numbers)
        classes = len(tables["kinds"][0])
        for name in ("seen", "linked"):
            tables[name][side, level, numbers[side, level, old]] = self.tables[name][side, level, old]
            tables[name][:, WORD_CLASS, :classes] = self.tables[name][:, WORD_CLASS, :classes]
        keys, links = lexicon.entries(self.lexicon)
        levels, source, target = lexicon.parts_of(keys)
        source, target = numbers[0, levels, source], numbers[1, levels, target]
        return Counts(lexicon.add_links(lexicon.empty(len(keys)), levels, source, target, links), tables)


def likeness_steps(encoded: EncodedPairs, e: Ints, f: Ints) -> Ints:
    source, target = encoded
    found = np.empty(len(e), np.float32)
    compare(source.signatures, source.spelling[e], target.signatures, target.spelling[f], found)
    return (found * LIKENESS_STEPS).astype(np.int64)


def chance_pairs(encoded: EncodedPairs) -> tuple[Ints, Ints]:
    """Pair each source word with a pseudo-random word of its translation, which depends on that pair alone."""
    source, target = encoded
    pair = np.repeat(np.arange(len(source.starts) - 1), np.diff(source.starts))
    e = np.arange(len(pair))
    scattered = (e - source.starts[pair] + source.numbers[0]) * 7919
    return e, target.starts[pair] + scattered % np.diff(target.starts)[pair]


@lean_kernel
def count_side(
    side: EncodedSide, other_lengths: Ints, links: tuple[Ints, ...], sign: int, sums: tuple[Ints, ...], last: Floats
) -> None:
    """Count each word, its links, and the jumps to them. `last[i + 1]` is the chance that the last link went to i."""
    words, positions, weights = links
    seen, linked, jumps = sums
    starts, numbers, link = side.starts, side.numbers, 0
    for pair in range(len(other_lengths)):
        size = other_lengths[pair] + 1
        for state in range(size):
            last[state] = state == 0
        for word in range(starts[pair], starts[pair + 1]):
            first, total = link, 0
            while link < len(words) and words[link] == word:
                total += weights[link]
                link += 1
            for row in range(WORD_CLASS + 1):
                seen[row, numbers[row, word]] += sign
                linked[row, numbers[row, word]] += sign * total
            word_class = numbers[WORD_CLASS, word]
            before = numbers[WORD_CLASS, word - 1] if word > starts[pair] else EDGE
            scale = 1 / max(total, WHOLE_LINK)
            for own in range(first, link):
                weight, state = weights[own] * scale * WHOLE_LINK, positions[own] + 1
                far = weight
                for origin in range(max(0, state - REACH), min(size, state + REACH + 1)):
                    amount = sign * int(weight * last[origin] + 0.5)
                    jumps[0, word_class, state - origin + REACH] += amount
                    jumps[1, before, state - origin + REACH] += amount
                    far -= weight * last[origin]
                jumps[0, word_class, FAR] += sign * int(far + 0.5)
                jumps[1, before, FAR] += sign * int(far + 0.5)
            for state in range(size):
                last[state] *= 1 - total * scale
            for own in range(first, link):
                last[positions[own] + 1] += weights[own] * scale
