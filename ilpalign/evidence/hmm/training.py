"""Expectation-maximisation by agreement: a link counts as much as the geometric mean of its two posteriors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ilpalign.corpus.arrays import Ints
from ilpalign.corpus.bitext import Bitext
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.estimates import DIAGONAL, Parameters, estimate
from ilpalign.evidence.hmm.inference import infer
from ilpalign.evidence.hmm.leave_one_out import EncodedPairs, ExpectedCounts
from ilpalign.evidence.hmm.words import WordIndex
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

UNORDERED_PASSES, ORDERED_PASSES = 2, 4
# The first passes keep a hundred vague links for a pair, so they see only a sample. Once kinds, spelling, jumps and
# the frequent words are known, a pair's links are sharp from its first pass on.
FIRST_PAIRS = 3000
LARGE = 10  # times FIRST_PAIRS: from there two passes over all the pairs do as well as three
ENCODED_PAIRS = 20_000  # at a time
CHUNK_CELLS = 250_000  # word pairs in one piece of work: about 10 ms
FLOOR = 0.05  # two posteriors that add up to less make no 32nd of a link

Vocabularies = tuple[WordIndex, WordIndex]


class EMBatch(NamedTuple):
    pairs: EncodedPairs
    expected: ExpectedCounts


def encode(vocabularies: Vocabularies, bitext: Bitext) -> EncodedPairs:
    return EncodedPairs(vocabularies[0].encode(bitext.source), vocabularies[1].encode(bitext.target))


def em_batches(vocabularies: Vocabularies, bitext: Bitext, known: Ints) -> list[EMBatch]:
    """The bitext in pieces of even work, each pair once, without those that are empty or have `known` fingerprints."""
    lessons, seen = [], set(known.tolist())
    for chunk in bitext.chunks(ENCODED_PAIRS):
        batch, cells = encode(vocabularies, chunk), chunk.source.lengths * chunk.target.lengths
        prints, first = np.unique(batch.fingerprints(), return_index=True)
        pairs = np.sort(first[np.array([each not in seen for each in prints.tolist()]) & (cells[first] > 0)])
        seen.update(prints.tolist())
        parts = np.split(pairs, np.flatnonzero(np.diff(np.cumsum(cells[pairs]) // CHUNK_CELLS)) + 1)
        lessons += [EMBatch(batch.take(part), ExpectedCounts.none(len(part))) for part in parts if len(part)]
    return lessons


def e_step(estimates: Parameters, lesson: EMBatch) -> ExpectedCounts:
    found = infer(estimates, *lesson, FLOOR)
    return ExpectedCounts.of(found.cells, found.agreed)


def train(
    vocabularies: Vocabularies, given: Counts, lessons: Sequence[EMBatch], ordered: bool, workers: Workers
) -> tuple[Counts, list[EMBatch]]:
    """Counts that include the `given` ones and the lessons' final shares, and the lessons with those shares."""
    lessons = list(lessons)
    stride = round(sum(len(lesson.expected.counted) for lesson in lessons) / FIRST_PAIRS) or 1
    strides = [stride] * (UNORDERED_PASSES + ORDERED_PASSES)
    if stride > 1:
        strides[UNORDERED_PASSES + 2 :] = [1] * (3 if stride < LARGE else 2)
    first_ordered = UNORDERED_PASSES if ordered else len(strides)
    counts = given
    for number, step in enumerate(track(strides, "Counting links", len(strides))):
        diagonal = DIAGONAL if ordered and number < first_ordered else 0.0
        estimates = estimate(counts, number >= first_ordered, diagonal)
        counts = given.copied(vocabularies)
        for place, shares in enumerate(workers.map(e_step, estimates, lessons[::step])):
            lessons[place * step] = lesson = EMBatch(lessons[place * step].pairs, shares)
            counts = counts.plus(*lesson)
    return counts, lessons
