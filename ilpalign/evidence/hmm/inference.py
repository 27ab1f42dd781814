"""The probability of each link of a sentence pair, in both directions, with the pair's own share left out.

Word f is emitted by word e with the ratio p(f | e) / p(f). Under each view, with c a count of links and N their total,

    ratio = (c(e, f) · N / (c(f) + ½) + α · the ratio under the view before) / (c(e) + α),    α = BACK_OFF · √(1 + c(e))

and before the first view stand the ratios of the two words' kinds and of their spelling.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ilpalign.corpus.arrays import Floats, Ints
from ilpalign.corpus.links import PAIR_SHIFT, POSITION_BITS, POSITION_MASK, Links
from ilpalign.evidence.cognates import likeness
from ilpalign.evidence.hmm.chain import LANES, MARGIN, TAPS, posteriors
from ilpalign.evidence.hmm.counts import LIKENESS_STEPS
from ilpalign.evidence.hmm.estimates import Parameters
from ilpalign.evidence.hmm.leave_one_out import WHOLE_LINK, EncodedPairs, ExpectedCounts
from ilpalign.evidence.hmm.lexicon import NUMBER_BITS, look_up
from ilpalign.evidence.hmm.words import BACKOFF_LEVELS, EDGE, ROLE, WORD_CLASS, EncodedSide
from ilpalign.evidence.source import LinkPrior
from ilpalign.runtime.kernels import int64, lean_kernel, lean_vector_kernel

RATE_PRIOR = 3.0  # words' worth of trust in the link rate of the view before
FORWARD, REVERSE, LEXICAL, LIKENESS = range(4)
GIVEN, EMITTED = range(2)  # a word's two factors in the ratio


@dataclass(frozen=True, eq=False)
class Posteriors:
    cells: Links
    forward: Floats  # that the target word links to this source word
    reverse: Floats  # that the source word links to this target word
    lexical: Floats  # the geometric mean of the two ratios, which knows nothing of position
    likeness: Floats

    @property
    def agreed(self) -> Floats:
        """The geometric mean of the two directions, which is high only where both are."""
        return np.sqrt(self.forward * self.reverse)


class Scratch(NamedTuple):
    """By side first. Side 0 has the source word as its row, and side 1 the target word."""

    twins: Ints  # [side, view, word]: the first word of the sentence that is the same under this view
    own: Ints  # [view, source twin, target twin]: this pair's share
    sums: Floats  # [own links or own words, word]
    factors: Floats  # [side, GIVEN or EMITTED, view, word]
    rest: Floats  # [side, word]: the weight that is left for kinds and spelling
    unlinked: Floats
    jumps: Floats
    emission: Floats
    found: Floats
    notes: Floats  # [lexical or likeness, source word, target word]
    chain: Floats
    counts: Ints  # of one source word with each target word


def infer(
    estimates: Parameters,
    batch: EncodedPairs,
    own: ExpectedCounts,
    floor: float,
    lexical_floor: float = np.inf,
    prior: LinkPrior | None = None,
) -> Posteriors:
    """The cells whose two posteriors add up to `floor`, or whose lexical ratio reaches `lexical_floor`."""
    rows, columns = np.diff(batch.source.starts), np.diff(batch.target.starts)
    longest = int(np.maximum(rows, columns).max(initial=0))
    size, real = longest + MARGIN, np.float32
    scratch = Scratch(
        twins=np.empty((2, BACKOFF_LEVELS, size), np.int64),
        own=np.zeros((BACKOFF_LEVELS, longest, longest), np.int32),
        sums=np.empty((2, size), real),
        factors=np.empty((2, 2, BACKOFF_LEVELS, size), real),
        rest=np.empty((2, size), real),
        unlinked=np.empty((2, size), real),
        jumps=np.empty((2, size, TAPS), real),
        emission=np.empty((2, longest, size), real),
        found=np.empty((2, longest, size), real),
        notes=np.empty((2, longest, size), real),
        chain=np.empty((4, size), real),
        counts=np.empty(size, np.int64),
    )
    prior = prior or LinkPrior(Links.none(len(rows)), np.zeros(0))
    estimates = estimates._replace(unlinked=estimates.unlinked * real(prior.unlinked))
    prior_arrays = prior.links.starts, prior.links.keys, prior.factors.astype(real)
    room = int((rows * columns).sum())  # pages that are never written cost nothing
    keys, values = np.empty(room, np.int64), np.empty((room, 4), real)
    found = infer_pairs(
        estimates, batch.source, batch.target, own, *prior_arrays, floor, lexical_floor, scratch, keys, values
    )
    return Posteriors(Links(keys[:found].copy(), len(rows)), *values[:found].T.copy())


@lean_kernel
def infer_pairs(
    model: Parameters,
    source: EncodedSide,
    target: EncodedSide,
    own: ExpectedCounts,
    prior_starts: Ints,
    prior_keys: Ints,
    prior_factors: Floats,
    floor: float,
    lexical_floor: float,
    work: Scratch,
    keys: Ints,
    values: Floats,
) -> int:
    found = 0
    for pair in range(len(own.counted)):
        rows, columns = source.starts[pair + 1] - source.starts[pair], target.starts[pair + 1] - target.starts[pair]
        if not rows or not columns:
            continue
        weigh_words(model, source, int64(0), own, pair, work)
        weigh_words(model, target, int64(1), own, pair, work)
        note_share(own, pair, int64(1), work)
        emit(model, source, target, pair, work)
        note_share(own, pair, int64(-1), work)
        for link in range(prior_starts[pair], prior_starts[pair + 1]):
            i, j = prior_keys[link] >> POSITION_BITS & POSITION_MASK, prior_keys[link] & POSITION_MASK
            work.emission[0, i, j] *= prior_factors[link]
            work.emission[1, j, i] *= prior_factors[link]
        posteriors(work.emission[0], work.unlinked[0], work.jumps[0], rows, columns, work.found[0], work.chain)
        posteriors(work.emission[1], work.unlinked[1], work.jumps[1], columns, rows, work.found[1], work.chain)
        for i in range(rows):
            for j in range(columns):
                forward, reverse = work.found[1, j, i], work.found[0, i, j]
                if forward + reverse >= floor or work.notes[0, i, j] >= lexical_floor:
                    keys[found] = pair << PAIR_SHIFT | i << POSITION_BITS | j
                    values[found, FORWARD], values[found, REVERSE] = forward, reverse
                    values[found, LEXICAL], values[found, LIKENESS] = work.notes[0, i, j], work.notes[1, i, j]
                    found += 1
    return found


@lean_vector_kernel
def weigh_words(
    model: Parameters, words: EncodedSide, side: int, own: ExpectedCounts, pair: int, work: Scratch
) -> None:
    """For each word of one sentence: its factors in the ratios, the weight of staying unlinked, and its jumps."""
    start, size = words.starts[pair], words.starts[pair + 1] - words.starts[pair]
    kinds, rate, rest = words.numbers[WORD_CLASS, start:], work.unlinked[side], work.rest[side]
    for word in range(size):
        rate[word], rest[word] = model.link_rate[side, kinds[word]], 1
    for view in range(BACKOFF_LEVELS):
        numbers, twins, factors = words.numbers[view, start:], work.twins[side, view], work.factors[side]
        for word in range(size):
            twin = 0
            while numbers[twin] != numbers[word]:
                twin += 1
            twins[word], work.sums[0, word], work.sums[1, word] = twin, 0, 0
            work.sums[1, twin] += own.counted[pair]
        for link in range(own.starts[pair], own.starts[pair + 1]):
            work.sums[0, twins[own.cells[link] >> POSITION_BITS * (1 - side) & POSITION_MASK]] += own.weights[link]
        for word in range(size):
            linked = (model.linked[side, view, numbers[word]] - work.sums[0, twins[word]]) / WHOLE_LINK
            seen = max(model.seen[side, view, numbers[word]] - work.sums[1, twins[word]], linked)
            rate[word] = (linked + RATE_PRIOR * rate[word]) / (seen + RATE_PRIOR)
            trust = model.back_off[view] * np.sqrt(1 + linked)
            factors[GIVEN, view, word] = 1 / (linked + trust)
            factors[EMITTED, view, word] = model.links / (linked + 0.5) / WHOLE_LINK
            rest[word] *= trust / (linked + trust)
            for coarser in range(view):
                factors[GIVEN, coarser, word] *= trust / (linked + trust)
    for word in range(size):
        work.unlinked[side, word] = model.unlinked[side] * (1.01 - rate[word]) / (0.01 + rate[word])
    for word in range(size + 1):
        kind, before = kinds[word] if word < size else EDGE, kinds[word - 1] if word else EDGE
        jumps, total = work.jumps[side, word], np.float32(0)
        for tap in range(TAPS):
            jumps[tap] = model.jumps[side, 0, kind, tap] * model.jumps[side, 1, before, tap]
            total += jumps[tap]
        for tap in range(TAPS):
            jumps[tap] /= total


@lean_kernel
def note_share(own: ExpectedCounts, pair: int, sign: int, work: Scratch) -> None:
    for link in range(own.starts[pair], own.starts[pair + 1]):
        i, j = own.cells[link] >> POSITION_BITS, own.cells[link] & POSITION_MASK
        for view in range(BACKOFF_LEVELS):
            work.own[view, work.twins[0, view, i], work.twins[1, view, j]] += sign * own.weights[link]


@lean_vector_kernel
def emit(model: Parameters, source: EncodedSide, target: EncodedSide, pair: int, work: Scratch) -> None:
    """Fill in both directions' emissions, one source word at a time."""
    first, rows = source.starts[pair], source.starts[pair + 1] - source.starts[pair]
    start, columns = target.starts[pair], target.starts[pair + 1] - target.starts[pair]
    kinds, roles, spellings = target.numbers[WORD_CLASS, start:], target.numbers[ROLE, start:], target.spelling[start:]
    forward, weight = work.chain[0], work.chain[1]
    for i in range(rows):
        e, reverse, alike = first + i, work.emission[0, i], work.notes[1, i]
        by_kind, by_role = model.kinds[0, source.numbers[WORD_CLASS, e]], model.kinds[1, source.numbers[ROLE, e]]
        for j in range(columns):
            alike[j] = likeness(source.signatures, int64(source.spelling[e]), target.signatures, int64(spellings[j]))
            step = np.uint32(alike[j] * np.float32(LIKENESS_STEPS))
            ratio = by_kind[np.uint32(kinds[j])] * model.spelling[0, step]
            forward[j], reverse[j] = ratio * work.rest[0, i], ratio * work.rest[1, j]
            weight[j] = by_role[np.uint32(roles[j])] * model.spelling[1, step]
        for view in range(BACKOFF_LEVELS):
            key = (view << NUMBER_BITS | source.numbers[view, e]) << NUMBER_BITS
            look_up(model.lexicon, key, target.numbers[view, start : start + columns], work.counts)
            own, twins = work.own[view, work.twins[0, view, i]], work.twins[1, view]
            given, emitted = work.factors[0, GIVEN, view, i], work.factors[0, EMITTED, view, i]
            for j in range(columns):
                count = np.float32(work.counts[j] - own[np.uint64(twins[j])])
                forward[j] += count * given * work.factors[1, EMITTED, view, j]
                reverse[j] += count * emitted * work.factors[1, GIVEN, view, j]
        if model.diagonal:
            for j in range(columns):
                weight[j] *= np.exp(model.diagonal * (0.25 - abs((i + 0.5) / rows - (j + 0.5) / columns)))
        for j in range(columns):
            work.notes[0, i, j] = np.sqrt(forward[j] * reverse[j])
            work.emission[1, j, i] = forward[j] * weight[j]
            reverse[j] *= weight[j]
        for j in range(columns, columns + LANES):
            reverse[j] = 0
    for j in range(columns):
        for i in range(rows, rows + LANES):
            work.emission[1, j, i] = 0
