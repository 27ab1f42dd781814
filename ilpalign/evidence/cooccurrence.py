"""Which lemmas translate each other, judged by the sentence pairs that they share.

Gale and Church's φ² also rewards a word for the company that its translation keeps. So the lemmas of each sentence
pair compete for partners by φ², and what counts in the end is how often two of them won each other.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ilpalign.corpus.arrays import Bools, Floats, Ints, find
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.side import Side
from ilpalign.evidence.crossing import crossed
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

Occurrences = Any  # a SciPy CSR array with a row for each sentence, and a 1 for each lemma in it

MIN_PHI = 0.0005  # weaker pairs hardly ever win, and are most of the table
ROUNDS = 3  # of competition; a fourth only pairs up what is left over
LEMMAS_AT_ONCE = 2_000
PAIRS_AT_ONCE = 2_000
DIGITS = 4


@dataclass(frozen=True, eq=False)
class Candidates:
    keys: Ints  # source lemma * number of target lemmas + target lemma, sorted
    phi: Floats


def associations(bitext: Bitext, least: float, workers: Workers) -> dict[str, dict[str, float]]:
    """p(won | e) * p(won | f) by source and target lemma, where it reaches `least`. One win is put down to chance."""
    source, target = map(occurrences, bitext.sides)
    candidates = Candidates(*map(np.concatenate, zip(*correlated(source, target), strict=True)))
    starts = range(0, len(bitext), PAIRS_AT_ONCE)
    chunks = ((source[start : start + PAIRS_AT_ONCE], target[start : start + PAIRS_AT_ONCE]) for start in starts)
    wins = np.zeros(len(candidates.keys))
    for won in track(workers.map(winners, candidates, chunks), "Counting co-occurrences", len(starts)):
        np.add.at(wins, won, 1.0)
    e, f = np.divmod(candidates.keys, max(target.shape[1], 1))
    scores = np.round(wins * (wins - 1) / source.sum(axis=0)[e] / target.sum(axis=0)[f], DIGITS)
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


def correlated(source: Occurrences, target: Occurrences) -> Iterator[tuple[Ints, Floats]]:
    """φ² = (a n - x y)² / (x y (n - x) (n - y)), for lemmas that are in x and y of n pairs, and in a together.

    It is discounted by (a - 1) / a, so one meeting counts for nothing.
    n counts one pair more than there are, so that a lemma in every sentence, such as a full stop, still has a φ².
    """
    by_lemma, n = source.T.tocsr(), source.shape[0] + 1
    source_counts, target_counts = (matrix.sum(axis=0).astype(float) for matrix in (source, target))
    for start in range(0, max(source.shape[1], 1), LEMMAS_AT_ONCE):
        met = by_lemma[start : start + LEMMAS_AT_ONCE] @ target
        met.data[met.data < 2] = 0
        met.eliminate_zeros()
        met = met.sorted_indices().tocoo()
        e, f, a = met.row.astype(np.int64) + start, met.col, met.data.astype(float)
        x, y = source_counts[e], target_counts[f]
        phi = np.maximum(a * n - x * y, 0) ** 2 / (x * y * (n - x) * (n - y)) * (a - 1) / a
        yield (e * target.shape[1] + f)[phi >= MIN_PHI], phi[phi >= MIN_PHI]


def winners(candidates: Candidates, chunk: tuple[Occurrences, Occurrences]) -> Ints:
    """The place among the candidates of each pair of lemmas that win each other in a sentence pair."""
    source, target = chunk
    pair, i, j = crossed(np.diff(source.indptr), np.diff(target.indptr))
    e, f = source.indptr[pair] + i, target.indptr[pair] + j
    places = find(candidates.keys, source.indices[e].astype(np.int64) * target.shape[1] + target.indices[f])
    playing, won = places >= 0, []
    for _ in range(ROUNDS):
        e, f, places = e[playing], f[playing], places[playing]
        best = highest(e, candidates.phi[places]) & highest(f, candidates.phi[places])
        won.append(places[best])
        playing = ~np.isin(e, e[best]) & ~np.isin(f, f[best])
    return np.concatenate(won)


def highest(words: Ints, scores: Floats) -> Bools:
    """Whether each score is the highest that its word has."""
    top = np.zeros(words.max(initial=0) + 1)
    np.maximum.at(top, words, scores)
    return scores == top[words]
