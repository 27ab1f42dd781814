"""The probability of each link of a sentence pair, in both directions, with the pair's own counts left out.

Word e emits word f with the ratio p(f | e) / p(f). At each back-off level, with c a count of links and N their total,

    ratio = (c(e, f) · N / (c(f) + ½) + α · the ratio at the level before) / (c(e) + α),    α = weight · √(1 + c(e))

with weights from BACKOFF_WEIGHTS. The first level backs off to the ratios of the words' classes and of their spelling.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import PAIR_SHIFT, POSITION_BITS, POSITION_MASK, Floats, Ints, Links
from ilpalign.evidence.cognates import likeness
from ilpalign.evidence.hmm.chain import LANES, MARGIN, TAPS, posteriors
from ilpalign.evidence.hmm.counts import LIKENESS_STEPS
from ilpalign.evidence.hmm.leave_one_out import WHOLE_LINK, EncodedPairs, ExpectedCounts
from ilpalign.evidence.hmm.lexicon import NUMBER_BITS, look_up
from ilpalign.evidence.hmm.parameters import Parameters
from ilpalign.evidence.hmm.words import BACKOFF_LEVELS, EDGE, ROLE, STEM, WORD_CLASS, EncodedSide
from ilpalign.evidence.source import LinkPrior
from ilpalign.runtime.kernels import inlined_vector, int64, lean_kernel

RATE_PRIOR = 3.0  # the pseudo-count, in words, of the link rate at the back-off level before
FORWARD, REVERSE, LEXICAL, LIKENESS = range(4)
GIVEN, EMITTED = range(2)  # a word's two factors in the ratio


@dataclass(frozen=True, eq=False)
class Posteriors:
    """Candidate links, with their probabilities and scores."""

    cells: Links
    forward: Floats  # that the target word links to this source word
    reverse: Floats  # that the source word links to this target word
    lexical: Floats  # the geometric mean of the two ratios, which knows nothing of position
    likeness: Floats
    frequencies: tuple[Floats, Floats]  # of each source and each target word's stem, for each link that was counted

    @property
    def agreed(self) -> Floats:
        """Return the geometric mean of the two directions, which is high only where both are."""
        return np.sqrt(self.forward * self.reverse)


class Scratch(NamedTuple):
    """The kernels' working arrays. In a side's matrix, the rows are that side's words: 0 is the source."""

    first_equal: Ints  # [side, level, word]: the first word of the sentence that is the same at this back-off level
    own: Ints  # [level, source's first equal, target's]: what this pair added to the counts
    sums: Floats  # [links or occurrences that this pair added, word]
    factors: Floats  # [side, GIVEN or EMITTED, level, word]
    rest: Floats  # [side, word]: the weight that is left for word classes and spelling
    unlinked: Floats
    jumps: Floats
    emission: Floats
    found: Floats
    scores: Floats  # [lexical or likeness, source word, target word]
    chain: Floats
    counts: Ints  # of one source word with each target word


def infer(
    parameters: Parameters,
    encoded: EncodedPairs,
    own: ExpectedCounts,
    floor: float,
    lexical_floor: float = np.inf,
    prior: LinkPrior | None = None,
) -> Posteriors:
    """Return the word pairs whose posteriors add up to `floor`, or whose lexical ratio reaches `lexical_floor`."""
    rows, columns = np.diff(encoded.source.starts), np.diff(encoded.target.starts)
    longest = int(np.maximum(rows, columns).max(initial=0))
    size, real = longest + MARGIN, np.float32
    scratch = Scratch(
        first_equal=np.empty((2, BACKOFF_LEVELS, size), np.int64),
        own=np.zeros((BACKOFF_LEVELS, longest, longest), np.int32),
        sums=np.empty((2, size), real),
        factors=np.empty((2, 2, BACKOFF_LEVELS, size), real),
        rest=np.empty((2, size), real),
        unlinked=np.empty((2, size), real),
        jumps=np.empty((2, size, TAPS), real),
        emission=np.empty((2, longest, size), real),
        found=np.empty((2, longest, size), real),
        scores=np.empty((2, longest, size), real),
        chain=np.empty((4, size), real),
        counts=np.empty(size, np.int64),
    )
    prior = prior or LinkPrior(Links.none(len(rows)), np.zeros(0))
    parameters = parameters._replace(unlinked=parameters.unlinked * real(prior.unlinked))
    prior_arrays = prior.links.starts, prior.links.keys, prior.factors.astype(real)
    room = int((rows * columns).sum())  # pages that are never written cost nothing
    keys, values = np.empty(room, np.int64), np.empty((room, 4), real)
    found = infer_pairs(parameters, encoded, own, prior_arrays, floor, lexical_floor, scratch, keys, values)
    source, target = (stem_frequencies(parameters, side, words, own) for side, words in enumerate(encoded))
    forward, reverse, lexical, alike = values[:found].T.copy()
    return Posteriors(Links(keys[:found].copy(), len(rows)), forward, reverse, lexical, alike, (source, target))


def stem_frequencies(parameters: Parameters, side: int, words: EncodedSide, own: ExpectedCounts) -> Floats:
    """Return how often each word's stem was seen for each link. One that a counted pair has was seen at least once."""
    seen = np.maximum(parameters.seen[side, STEM, words.numbers[STEM]], own.counted.repeat(np.diff(words.starts)))
    return (seen + 1).astype(np.float32) / np.float32(parameters.links)


@lean_kernel
def infer_pairs(
    model: Parameters,
    pairs: EncodedPairs,
    own: ExpectedCounts,
    prior: tuple[Ints, Ints, Floats],
    floor: float,
    lexical_floor: float,
    work: Scratch,
    keys: Ints,
    values: Floats,
) -> int:
    source, target = pairs
    prior_starts, prior_keys, prior_factors = prior
    found = 0
    for pair in range(len(own.counted)):
        rows, columns = source.starts[pair + 1] - source.starts[pair], target.starts[pair + 1] - target.starts[pair]
        if not rows or not columns:
            continue
        for side in range(2):  # in a loop, a step is inlined and compiled once
            fill_word_factors(model, pairs[side], side, own, pair, work)
        add_own_counts(own, pair, int64(1), work)
        fill_emissions(model, source, target, pair, work)
        add_own_counts(own, pair, int64(-1), work)
        for link in range(prior_starts[pair], prior_starts[pair + 1]):
            i, j = prior_keys[link] >> POSITION_BITS & POSITION_MASK, prior_keys[link] & POSITION_MASK
            work.emission[0, i, j] *= prior_factors[link]
            work.emission[1, j, i] *= prior_factors[link]
        for side, (words, positions) in enumerate(((rows, columns), (columns, rows))):
            emission, unlinked, jumps = work.emission[side], work.unlinked[side], work.jumps[side]
            posteriors(emission, unlinked, jumps, words, positions, work.found[side], work.chain)
        for i in range(rows):
            for j in range(columns):
                forward, reverse = work.found[1, j, i], work.found[0, i, j]
                if forward + reverse >= floor or work.scores[0, i, j] >= lexical_floor:
                    keys[found] = pair << PAIR_SHIFT | i << POSITION_BITS | j
                    values[found, FORWARD], values[found, REVERSE] = forward, reverse
                    values[found, LEXICAL], values[found, LIKENESS] = work.scores[0, i, j], work.scores[1, i, j]
                    found += 1
    return found


@inlined_vector
def fill_word_factors(
    model: Parameters, words: EncodedSide, side: int, own: ExpectedCounts, pair: int, work: Scratch
) -> None:
    """Compute each word's factors in the ratios, its weight of staying unlinked, and its jumps, for one sentence."""
    start, size = words.starts[pair], words.starts[pair + 1] - words.starts[pair]
    classes, rate, rest = words.numbers[WORD_CLASS, start:], work.unlinked[side], work.rest[side]
    for word in range(size):
        rate[word], rest[word] = model.link_rate[side, classes[word]], 1
    for level in range(BACKOFF_LEVELS):
        numbers, first_equal, factors = words.numbers[level, start:], work.first_equal[side, level], work.factors[side]
        for word in range(size):
            equal = 0
            while numbers[equal] != numbers[word]:
                equal += 1
            first_equal[word], work.sums[0, word], work.sums[1, word] = equal, 0, 0
            work.sums[1, equal] += own.counted[pair]
        for link in range(own.starts[pair], own.starts[pair + 1]):
            position = own.cells[link] >> POSITION_BITS * (1 - side) & POSITION_MASK
            work.sums[0, first_equal[position]] += own.weights[link]
        for word in range(size):
            # An unknown word has no counts that its pair's own could be taken from.
            linked = max(model.linked[side, level, numbers[word]] - work.sums[0, first_equal[word]], 0) / WHOLE_LINK
            seen = max(model.seen[side, level, numbers[word]] - work.sums[1, first_equal[word]], linked)
            rate[word] = (linked + RATE_PRIOR * rate[word]) / (seen + RATE_PRIOR)
            alpha = model.backoff_weights[level] * np.sqrt(1 + linked)
            factors[GIVEN, level, word] = 1 / (linked + alpha)
            factors[EMITTED, level, word] = model.links / (linked + 0.5) / WHOLE_LINK
            rest[word] *= alpha / (linked + alpha)
            for coarser in range(level):
                factors[GIVEN, coarser, word] *= alpha / (linked + alpha)
    for word in range(size):
        work.unlinked[side, word] = model.unlinked[side] * (1.01 - rate[word]) / (0.01 + rate[word])
    for word in range(size + 1):
        word_class, before = classes[word] if word < size else EDGE, classes[word - 1] if word else EDGE
        jumps, total = work.jumps[side, word], np.float32(0)
        for tap in range(TAPS):
            jumps[tap] = model.jumps[side, 0, word_class, tap] * model.jumps[side, 1, before, tap]
            total += jumps[tap]
        for tap in range(TAPS):
            jumps[tap] /= total


@lean_kernel
def add_own_counts(own: ExpectedCounts, pair: int, sign: int, work: Scratch) -> None:
    """Add the pair's own links to `work.own`, so that emissions can leave them out. A `sign` of -1 clears them."""
    for link in range(own.starts[pair], own.starts[pair + 1]):
        i, j = own.cells[link] >> POSITION_BITS, own.cells[link] & POSITION_MASK
        for level in range(BACKOFF_LEVELS):
            work.own[level, work.first_equal[0, level, i], work.first_equal[1, level, j]] += sign * own.weights[link]


@inlined_vector
def fill_emissions(model: Parameters, source: EncodedSide, target: EncodedSide, pair: int, work: Scratch) -> None:
    """Fill in both directions' emissions, one source word at a time."""
    first, rows = source.starts[pair], source.starts[pair + 1] - source.starts[pair]
    start, columns = target.starts[pair], target.starts[pair + 1] - target.starts[pair]
    classes, roles = target.numbers[WORD_CLASS, start:], target.numbers[ROLE, start:]
    spellings = target.spelling[start:]
    forward, weight = work.chain[0], work.chain[1]
    for i in range(rows):
        e, reverse, alike = first + i, work.emission[0, i], work.scores[1, i]
        by_class = model.class_ratios[0, source.numbers[WORD_CLASS, e]]
        by_role = model.class_ratios[1, source.numbers[ROLE, e]]
        for j in range(columns):
            alike[j] = likeness(source.signatures, int64(source.spelling[e]), target.signatures, int64(spellings[j]))
            step = np.uint32(alike[j] * np.float32(LIKENESS_STEPS))
            ratio = by_class[np.uint32(classes[j])] * model.spelling[0, step]
            forward[j], reverse[j] = ratio * work.rest[0, i], ratio * work.rest[1, j]
            weight[j] = by_role[np.uint32(roles[j])] * model.spelling[1, step]
        for level in range(BACKOFF_LEVELS):
            key = (level << NUMBER_BITS | source.numbers[level, e]) << NUMBER_BITS
            look_up(model.lexicon, key, target.numbers[level, start : start + columns], work.counts)
            own, first_equal = work.own[level, work.first_equal[0, level, i]], work.first_equal[1, level]
            given, emitted = work.factors[0, GIVEN, level, i], work.factors[0, EMITTED, level, i]
            for j in range(columns):
                count = np.float32(max(work.counts[j] - own[np.uint64(first_equal[j])], 0))
                forward[j] += count * given * work.factors[1, EMITTED, level, j]
                reverse[j] += count * emitted * work.factors[1, GIVEN, level, j]
        if model.diagonal:
            for j in range(columns):
                weight[j] *= np.exp(model.diagonal * (0.25 - abs((i + 0.5) / rows - (j + 0.5) / columns)))
        for j in range(columns):
            work.scores[0, i, j] = np.sqrt(forward[j] * reverse[j])
            work.emission[1, j, i] = forward[j] * weight[j]
            reverse[j] *= weight[j]
        for j in range(columns, columns + LANES):
            reverse[j] = 0
    for j in range(columns):
        for i in range(rows, rows + LANES):
            work.emission[1, j, i] = 0
