"""Expectation-maximisation by agreement: a link counts as much as the geometric mean of its two posteriors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Bitext
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.inference import infer
from ilpalign.evidence.hmm.leave_one_out import EncodedPairs, ExpectedCounts, LeaveOneOutIndex
from ilpalign.evidence.hmm.parameters import DIAGONAL, Parameters, estimate_parameters
from ilpalign.evidence.hmm.words import WordIndex
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

UNORDERED_PASSES, ORDERED_PASSES = 2, 4
# The first passes keep a hundred vague links for a pair, so they see only a sample. Once word classes, spelling,
# jumps and the frequent words are known, a pair's links are sharp from its first pass on.
FIRST_PAIRS = 3000
LARGE = 10  # times FIRST_PAIRS: from there two passes over all the pairs do as well as three
ENCODED_PAIRS = 20_000  # at a time
CHUNK_CELLS = 250_000  # word pairs in one batch: about 10 ms
FLOOR = 0.05  # two posteriors that add up to less make no 32nd of a link

Vocabularies = tuple[WordIndex, WordIndex]


class EMBatch(NamedTuple):
    pairs: EncodedPairs
    expected: ExpectedCounts


def encode(vocabularies: Vocabularies, bitext: Bitext) -> EncodedPairs:
    return EncodedPairs(vocabularies[0].encode(bitext.source), vocabularies[1].encode(bitext.target))


def em_batches(vocabularies: Vocabularies, bitext: Bitext, index: LeaveOneOutIndex) -> list[EMBatch]:
    """Cut the bitext into batches of even work, without repeated pairs, empty ones, or those in the index."""
    batches, seen = [], set(index.fingerprints.tolist())
    for chunk in bitext.chunks(ENCODED_PAIRS):
        encoded, cells = encode(vocabularies, chunk), chunk.source.lengths * chunk.target.lengths
        fingerprints, first = np.unique(index.fingerprints_of(encoded), return_index=True)
        pairs = np.sort(first[np.array([each not in seen for each in fingerprints.tolist()]) & (cells[first] > 0)])
        seen.update(fingerprints.tolist())
        parts = np.split(pairs, np.flatnonzero(np.diff(np.cumsum(cells[pairs]) // CHUNK_CELLS)) + 1)
        batches += [EMBatch(encoded.take(part), ExpectedCounts.none(len(part))) for part in parts if len(part)]
    return batches


def e_step(parameters: Parameters, batch: EMBatch) -> ExpectedCounts:
    found = infer(parameters, *batch, FLOOR)
    return ExpectedCounts.of(found.cells, found.agreed)


def train(
    vocabularies: Vocabularies, given: Counts, batches: Sequence[EMBatch], ordered: bool, workers: Workers
) -> tuple[Counts, list[EMBatch]]:
    """Run EM. Return the `given` counts plus the batches' final expected counts, and the batches with those."""
    batches = list(batches)
    stride = round(sum(len(batch.expected.counted) for batch in batches) / FIRST_PAIRS) or 1
    strides = [stride] * (UNORDERED_PASSES + ORDERED_PASSES)
    if stride > 1:
        strides[UNORDERED_PASSES + 2 :] = [1] * (3 if stride < LARGE else 2)
    first_ordered = UNORDERED_PASSES if ordered else len(strides)
    counts = given
    for number, step in enumerate(track(strides, "Counting links", len(strides))):
        diagonal = DIAGONAL if ordered and number < first_ordered else 0.0
        parameters = estimate_parameters(counts, number >= first_ordered, diagonal)
        counts = given.copy(vocabularies)
        for place, expected in enumerate(workers.map(e_step, parameters, batches[::step])):
            batches[place * step] = batch = EMBatch(batches[place * step].pairs, expected)
            counts = counts.plus(*batch)
            counts.add_chance(batch.pairs)
    return counts, batches
