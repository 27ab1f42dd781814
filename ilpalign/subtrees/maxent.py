"""Lingua-Align's method (Tiedemann and Kotzé 2009): classify node pairs, with earlier decisions as features.

The classifier is maximum entropy (logistic regression) over named features. Two passes weigh the word links,
and two more classify the pairs that touch a phrase.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import expit

from ilpalign.corpus import Bools, Column, Floats, Ints, Links, link_keys
from ilpalign.runtime.progress import track
from ilpalign.subtrees import features
from ilpalign.subtrees.features import Features, Labels
from ilpalign.subtrees.overlap import Overlap
from ilpalign.subtrees.search import LINK_PROBABILITY, Proposals, nothing_to_learn_error
from ilpalign.subtrees.treebank import Pair, Treebank

FORMAT = 1  # of a stored classifier: it goes up when a feature changes its meaning
WORD_PASSES = 2
WORD_VARIANCE, PHRASE_VARIANCE = 1.0, 0.3  # of the prior; phrases have more features and fewer examples
MIN_WORD_PROBABILITY = 0.003  # two words that a pass finds less likely are left out of the next
BIAS = "bias"
SPREAD = 0.3  # of each measure once scaled: about that of a common label, so that one prior suits both
DECIMALS = 5  # of a weight, so that a stored model gives the same links as a fresh one
MAX_STEPS = 500

Weights = Mapping[str, float]  # by the name of a measure or a label; what is absent weighs nothing


@dataclass(frozen=True, eq=False)
class Rows:
    """The features of the chosen cells (word pairs or node pairs) of one tree pair."""

    cells: Bools
    names: list[str]
    measures: Floats  # a row for each cell, and a column for each name
    labels: list[list[str]]  # for each label feature, its value in every cell

    @classmethod
    def of(cls, cells: Bools, measures: Features, labels: Labels) -> Self:
        rows, columns = np.nonzero(cells)
        strings = []
        for name, source, target in labels:
            starts, ends = np.array([f"{name}: {label} | " for label in source], object), np.array(target, object)
            strings.append((starts[rows] + ends[columns]).tolist())
        return cls(cells, [], np.zeros((len(rows), 0), np.float32), strings).with_features(measures)

    def with_features(self, measures: Features) -> Self:
        places = np.nonzero(self.cells)
        added = {name: np.broadcast_to(values, self.cells.shape)[places] for name, values in measures}
        table = np.column_stack((self.measures, *added.values())).astype(np.float32)
        return type(self)(self.cells, [*self.names, *added], table, self.labels)


@dataclass(frozen=True)
class Maxent:
    """A subtree model that is a classifier: the weights of each pass."""

    word_passes: tuple[Weights, ...]  # none if the gold had no word links: the given ones are then taken as they are
    phrase_passes: tuple[Weights, ...]

    @classmethod
    def learn(cls, treebank: Treebank, gold: Links) -> Self:
        pairs = list(treebank.pairs())
        gold_matrices = [pair.matrix(gold) for pair in pairs]
        word_passes: list[Weights] = []
        words = [pair.linked for pair in pairs]
        for done in range(WORD_PASSES):
            rows = [_word_rows(pair, earlier if done else None) for pair, earlier in zip(pairs, words, strict=True)]
            if not (weights := fit(rows, gold_matrices, WORD_VARIANCE)):
                break
            word_passes.append(weights)
            words = [probabilities(weights, each) for each in rows]

        rows = [_phrase_rows(pair, likely) for pair, likely in zip(pairs, words, strict=True)]
        if not (first := fit(rows, gold_matrices, PHRASE_VARIANCE)):
            raise nothing_to_learn_error()
        rows = [_with_history(*each, first) for each in zip(pairs, words, rows, strict=True)]
        return cls(tuple(word_passes), (first, fit(rows, gold_matrices, PHRASE_VARIANCE) or first))

    def propose(self, treebank: Treebank) -> Proposals:
        keys: list[Ints] = [np.zeros(0, np.int64)]
        values: list[Floats] = [np.zeros(0)]
        for pair in track(treebank.pairs(), "Judging node pairs", len(treebank)):
            matrix = self.link_probabilities(pair)
            source, target = np.nonzero(matrix > LINK_PROBABILITY)
            keys.append(link_keys(pair.number, source, target))
            values.append(matrix[source, target])
        return Proposals(Links(np.concatenate(keys), len(treebank)), np.concatenate(values))

    def link_probabilities(self, pair: Pair) -> Floats:
        words = pair.linked
        for done, weights in enumerate(self.word_passes):
            words = probabilities(weights, _word_rows(pair, words if done else None))
        first, second = self.phrase_passes
        return probabilities(second, _with_history(pair, words, _phrase_rows(pair, words), first))


def _word_rows(pair: Pair, earlier: Floats | None) -> Rows:
    cells = np.ones(pair.linked.shape, bool) if earlier is None else earlier > MIN_WORD_PROBABILITY
    return Rows.of(cells, features.word_features(pair, earlier), features.word_labels(pair))


def _phrase_rows(pair: Pair, words: Floats) -> Rows:
    likely = Overlap(pair, words)
    return Rows.of(likely.candidates, features.phrase_features(likely), features.phrase_labels(pair))


def _with_history(pair: Pair, words: Floats, rows: Rows, first: Weights) -> Rows:
    return rows.with_features(features.history_features(pair, words, probabilities(first, rows)))


def probabilities(weights: Weights, rows: Rows) -> Floats:
    """Return the probability of a link in each chosen cell, as a matrix with 0 in the others."""
    total = weights.get(BIAS, 0) + rows.measures @ np.array([weights.get(name, 0.0) for name in rows.names])
    for labels in rows.labels:
        total += [weights.get(label, 0.0) for label in labels]
    matrix = np.zeros(rows.cells.shape)
    matrix[rows.cells] = expit(total)
    return matrix


def fit(examples: Sequence[Rows], gold: Sequence[Floats], variance: float) -> Weights | None:
    """Fit weights under a Gaussian prior of this variance; None unless the gold links some cells and not all."""
    from scipy import sparse
    from sklearn.linear_model import LogisticRegression

    linked = np.concatenate([matrix[np.nonzero(rows.cells)] > 0 for rows, matrix in zip(examples, gold, strict=True)])
    if linked.all() or not linked.any():
        return None
    measures = np.concatenate([rows.measures for rows in examples])
    mean, deviation = measures.mean(axis=0, dtype=float), measures.std(axis=0, dtype=float)
    scale = np.divide(SPREAD, deviation, out=np.zeros_like(mean), where=deviation > 10**-DECIMALS)
    templates = range(len(examples[0].labels))
    labels = Column.of(label for template in templates for rows in examples for label in rows.labels[template])
    present = sparse.csr_array(
        (np.ones(len(labels)), (np.tile(np.arange(len(linked), dtype=np.int32), len(templates)), labels.codes))
    )
    design = sparse.hstack([sparse.csr_array((measures - mean) * scale), present], format="csr")
    model = LogisticRegression(C=variance, max_iter=MAX_STEPS).fit(design, linked)
    own, others = np.split(model.coef_[0], [len(scale)])
    values = [model.intercept_[0] - own @ (mean * scale), *own * scale, *others]
    names = [BIAS, *examples[0].names, *labels.names]
    return {name: round(float(value), DECIMALS) for name, value in zip(names, values, strict=True)}
