"""Everything that the model knows, as sums over weighted links. Sums can be added to and taken from."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus.arrays import Floats, Ints
from ilpalign.corpus.links import POSITION_BITS, POSITION_MASK
from ilpalign.evidence.cognates import compare
from ilpalign.evidence.hmm import lexicon
from ilpalign.evidence.hmm.chain import FAR, REACH, TAPS
from ilpalign.evidence.hmm.leave_one_out import WHOLE_LINK, EncodedPairs, ExpectedCounts
from ilpalign.evidence.hmm.lexicon import CountTable
from ilpalign.evidence.hmm.words import BACKOFF_LEVELS, EDGE, ROLE, WORD_CLASS, WordIndex
from ilpalign.runtime.kernels import lean_kernel

LIKENESS_STEPS = 10  # likeness of spelling is counted in tenths


@dataclass(frozen=True, eq=False)
class Counts:
    """In 64ths of a link, but for `seen` and `chance`, which count words. The first axis of some is the side.

    seen, linked    [side, row of Words.numbers, number]
    jumps           [side, by the word's kind or by that of the word before, kind, jump]
    kinds           [kinds or roles, source's, target's]
    spelling        [likeness], of links
    chance          [likeness], of word pairs that are taken at random
    """

    lexicon: CountTable
    tables: Mapping[str, Ints]

    @classmethod
    def empty(cls, vocabularies: tuple[WordIndex, WordIndex], capacity: int = 0) -> "Counts":
        numbers, kinds = np.maximum(vocabularies[0].sizes, vocabularies[1].sizes).tolist()
        words, likeness = (2, WORD_CLASS + 1, max(numbers, kinds)), (LIKENESS_STEPS + 1,)
        shapes = {"seen": words, "linked": words, "jumps": (2, 2, kinds, TAPS), "kinds": (2, kinds, kinds)}
        shapes |= {"spelling": likeness, "chance": likeness}
        return cls(lexicon.empty(capacity), {name: np.zeros(shape, np.int64) for name, shape in shapes.items()})

    def copied(self, vocabularies: tuple[WordIndex, WordIndex]) -> "Counts":
        """The same counts, with room for vocabularies that may have grown."""
        copy = Counts.empty(vocabularies).tables
        for name, table in self.tables.items():
            copy[name][tuple(map(slice, table.shape))] = table
        return Counts(CountTable(*map(np.copy, self.lexicon)), copy)

    def plus(self, batch: EncodedPairs, shares: ExpectedCounts, sign: int = 1) -> "Counts":
        """Add the counted pairs, or take them out. This uses up `self`."""
        if not shares.counted.all():
            kept = np.flatnonzero(shares.counted)
            batch, shares = batch.take(kept), shares.take(kept)
        pair = np.repeat(np.arange(len(shares.counted)), np.diff(shares.starts))
        positions = shares.cells >> POSITION_BITS, shares.cells & POSITION_MASK
        e, f = (words.starts[pair] + position for words, position in zip(batch, positions, strict=True))
        weights, tables = shares.weights * np.int64(sign), self.tables
        source, target = batch.source.numbers.take(e, axis=1), batch.target.numbers.take(f, axis=1)
        for side, (words, linked) in enumerate(zip(batch, (e, f), strict=True)):
            order = np.argsort(linked, kind="stable")
            links = linked[order], positions[1 - side][order], shares.weights[order]
            sums = tables["seen"][side], tables["linked"][side], tables["jumps"][side]
            lengths = np.diff(batch[1 - side].starts)
            count_side(words.starts, words.numbers, lengths, *links, sign, *sums, np.empty(lengths.max(initial=0) + 1))
        for table, row in zip(tables["kinds"], (WORD_CLASS, ROLE), strict=True):
            np.add.at(table.reshape(-1), source[row] * len(table) + target[row], weights)
        np.add.at(tables["spelling"], likeness_steps(batch, e, f), weights)
        np.add.at(tables["chance"], likeness_steps(batch, *chance_pairs(batch)), sign)
        table = self.lexicon
        for view in range(BACKOFF_LEVELS):
            table = lexicon.added(table, lexicon.keys_of(view, source[view], target[view]), weights)
        return Counts(table, tables)


def likeness_steps(batch: EncodedPairs, e: Ints, f: Ints) -> Ints:
    source, target = batch
    found = np.empty(len(e), np.float32)
    compare(source.signatures, source.spelling[e], target.signatures, target.spelling[f], found)
    return (found * LIKENESS_STEPS).astype(np.int64)


def chance_pairs(batch: EncodedPairs) -> tuple[Ints, Ints]:
    """Each source word with a word of its translation that only the pair itself determines."""
    source, target = batch
    pair = np.repeat(np.arange(len(source.starts) - 1), np.diff(source.starts))
    e = np.arange(len(pair))
    scattered = (e - source.starts[pair] + source.numbers[0]) * 7919
    return e, target.starts[pair] + scattered % np.diff(target.starts)[pair]


@lean_kernel
def count_side(
    starts: Ints,
    numbers: Ints,
    other_lengths: Ints,
    words: Ints,
    positions: Ints,
    weights: Ints,
    sign: int,
    seen: Ints,
    linked: Ints,
    jumps: Ints,
    last: Floats,
) -> None:
    """Count each word, its links, and the jumps to them. `last[i + 1]` is the chance that the last link went to i."""
    link = 0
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
            kind, before = numbers[WORD_CLASS, word], numbers[WORD_CLASS, word - 1] if word > starts[pair] else EDGE
            share = 1 / max(total, WHOLE_LINK)
            for own in range(first, link):
                weight, state = weights[own] * share * WHOLE_LINK, positions[own] + 1
                far = weight
                for origin in range(max(0, state - REACH), min(size, state + REACH + 1)):
                    amount = sign * int(weight * last[origin] + 0.5)
                    jumps[0, kind, state - origin + REACH] += amount
                    jumps[1, before, state - origin + REACH] += amount
                    far -= weight * last[origin]
                jumps[0, kind, FAR] += sign * int(far + 0.5)
                jumps[1, before, FAR] += sign * int(far + 0.5)
            for state in range(size):
                last[state] *= 1 - total * share
            for own in range(first, link):
                last[positions[own] + 1] += weights[own] * share
