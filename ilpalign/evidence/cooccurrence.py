"""Which lemmas translate each other, judged by the sentence pairs that they share.

Gale and Church's φ² also rewards a word for the company that its translation keeps. So the lemmas of each sentence
pair compete for partners by φ² (competitive linking), and what counts in the end is how often two were linked.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ilpalign.corpus import Bitext, Bools, Floats, Ints, Side, find, table_cells
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

Occurrences = Any  # a SciPy CSR array with a row for each sentence, and a 1 for each lemma in it

MIN_PHI = 0.0005  # weaker pairs are hardly ever linked, and are most of the table
ROUNDS = 3  # of competitive linking; a fourth only pairs up what is left over
LEMMAS_AT_ONCE = 2_000
PAIRS_AT_ONCE = 2_000
DIGITS = 4


@dataclass(frozen=True, eq=False)
class LemmaPairs:
    keys: Ints  # source lemma * number of target lemmas + target lemma, sorted
    phi: Floats


def associations(bitext: Bitext, least: float, workers: Workers) -> dict[str, dict[str, float]]:
    """Return p(linked | e) * p(linked | f) by lemmas, where it reaches `least`. One link is put down to chance."""
    source, target = map(occurrences, bitext.sides)
    candidates = LemmaPairs(*map(np.concatenate, zip(*phi_squared(source, target), strict=True)))
    starts = range(0, len(bitext), PAIRS_AT_ONCE)
    chunks = ((source[start : start + PAIRS_AT_ONCE], target[start : start + PAIRS_AT_ONCE]) for start in starts)
    counts = np.zeros(len(candidates.keys))
    for linked in track(workers.map(competitive_links, candidates, chunks), "Counting co-occurrences", len(starts)):
        np.add.at(counts, linked, 1.0)
    e, f = np.divmod(candidates.keys, max(target.shape[1], 1))
    scores = np.round(counts * (counts - 1) / source.sum(axis=0)[e] / target.sum(axis=0)[f], DIGITS)
    entries: dict[str, dict[str, float]] = {}
    for place in np.flatnonzero(scores >= least).tolist():
        translations = entries.setdefault(bitext.source.lemma.names[e[place]], {})
        translations[bitext.target.lemma.names[f[place]]] = float(scores[place])
    return entries


def occurrences(side: Side) -> Occurrences:
    from scipy.sparse import csr_array  # not needed to apply a model

    ones = np.ones(len(side.lemma), np.int32)
    matrix = csr_array((ones, side.lemma.codes, side.starts), shape=(len(side), len(side.lemma.names)), copy=True)
    matrix.sum_duplicates()
    matrix.data[:] = 1
    return matrix


def phi_squared(source: Occurrences, target: Occurrences) -> Iterator[tuple[Ints, Floats]]:
    """Yield the keys and φ² of the lemma pairs that reach MIN_PHI, for a block of source lemmas at a time.

    φ² = (a n - x y)² / (x y (n - x) (n - y)), for lemmas that are in x and y of n pairs, and in a together.
    It is discounted by (a - 1) / a, so one co-occurrence counts for nothing.
    n counts one pair more than there are, so that a lemma in every sentence, such as a full stop, still has a φ².
    """
    by_lemma, n = source.T.tocsr(), source.shape[0] + 1
    source_counts, target_counts = (matrix.sum(axis=0).astype(float) for matrix in (source, target))
    for start in range(0, max(source.shape[1], 1), LEMMAS_AT_ONCE):
        joint = by_lemma[start : start + LEMMAS_AT_ONCE] @ target
        joint.data[joint.data < 2] = 0
        joint.eliminate_zeros()
        joint = joint.sorted_indices().tocoo()
        e, f, a = joint.row.astype(np.int64) + start, joint.col, joint.data.astype(float)
        x, y = source_counts[e], target_counts[f]
        phi = np.maximum(a * n - x * y, 0) ** 2 / (x * y * (n - x) * (n - y)) * (a - 1) / a
        yield (e * target.shape[1] + f)[phi >= MIN_PHI], phi[phi >= MIN_PHI]


def competitive_links(candidates: LemmaPairs, chunk: tuple[Occurrences, Occurrences]) -> Ints:
    """Link the lemmas of each sentence pair that prefer each other, and return their places in `candidates`."""
    source, target = chunk
    pair, i, j = table_cells(np.diff(source.indptr), np.diff(target.indptr))
    e, f = source.indptr[pair] + i, target.indptr[pair] + j
    places = find(candidates.keys, source.indices[e].astype(np.int64) * target.shape[1] + target.indices[f])
    competing, linked = places >= 0, []
    for _ in range(ROUNDS):
        e, f, places = e[competing], f[competing], places[competing]
        best = is_highest(e, candidates.phi[places]) & is_highest(f, candidates.phi[places])
        linked.append(places[best])
        competing = ~np.isin(e, e[best]) & ~np.isin(f, f[best])
    return np.concatenate(linked)


def is_highest(words: Ints, scores: Floats) -> Bools:
    """Return whether each score is the highest that its word has."""
    top = np.zeros(words.max(initial=0) + 1)
    np.maximum.at(top, words, scores)
    return scores == top[words]
