"""Each pair's score, what the scores go with (Kotzé), and which pairs to distrust. For node links and word links."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ilpalign.corpus.arrays import Bools, Floats, Ints
from ilpalign.corpus.links import Gold, Links
from ilpalign.corpus.trees import TreePairs
from ilpalign.evaluation.scores import count_links, measure
from ilpalign.subtrees.statistics import pair_statistics

MIN_CORRELATED = 4  # pairs: Fisher's interval needs more than three
MIN_FITTED = 20  # pairs with gold, from which the F of the others is estimated
PRIORS = np.logspace(0, 4, 9)  # strengths of the ridge penalty, of which leave-one-out picks one
FALLBACK = "share of words linked"  # the paper's best predictor of F


@dataclass(frozen=True)
class Correlation:
    statistic: str
    r: float  # Pearson's, with F
    low: float  # of the 95 % interval
    high: float


@dataclass(frozen=True, eq=False)
class PairScores:
    """Percentages for each pair; NaN where it has no gold."""

    precision: Floats
    recall: Floats
    f: Floats

    @property
    def judged(self) -> Bools:
        return ~np.isnan(self.f)

    def means(self) -> dict[str, float]:
        return {name: float(values[self.judged].mean()) for name, values in vars(self).items() if self.judged.any()}


@dataclass(frozen=True, eq=False)
class Diagnosis:
    trees: TreePairs
    links: Gold
    gold: Gold | None
    scores: PairScores
    of_nodes: bool  # or of words

    @cached_property
    def statistics(self) -> Mapping[str, Floats]:
        return pair_statistics(self.trees, self.links)

    @cached_property
    def correlations(self) -> Sequence[Correlation]:
        """The strongest first. A statistic that never varies, or that repeats an earlier one, is left out."""
        from scipy.stats import pearsonr

        f = self.scores.f[self.scores.judged]
        if len(f) < MIN_CORRELATED or not np.ptp(f):
            return []
        tests = {name: pearsonr(self.statistics[name][self.scores.judged], f) for name in self._varying}
        found = [
            Correlation(name, float(test.statistic), *map(float, test.confidence_interval()))
            for name, test in tests.items()
        ]
        return sorted(found, key=lambda each: -abs(each.r))

    @cached_property
    def expected_f(self) -> Floats | None:
        """From a ridge regression on the statistics of the pairs that have gold; None if all or few have it."""
        judged = self.scores.judged
        if judged.all() or judged.sum() < MIN_FITTED or not self._varying:
            return None
        from sklearn.linear_model import RidgeCV

        table = np.column_stack([self.statistics[name] for name in self._varying])
        table = (table - table[judged].mean(axis=0)) / table[judged].std(axis=0)
        return np.clip(RidgeCV(PRIORS).fit(table[judged], self.scores.f[judged]).predict(table), 0, 100)

    @cached_property
    def doubted(self) -> Ints:
        """All pairs, the least trusted first: by F, else by expected F, else by the share of their words linked."""
        estimate = 100 * self.statistics[FALLBACK] if self.expected_f is None else self.expected_f
        return np.argsort(np.where(self.scores.judged, self.scores.f, estimate), kind="stable")

    @cached_property
    def _varying(self) -> list[str]:
        distinct: dict[bytes, str] = {}
        for name, values in self.statistics.items():
            if np.ptp(judged := values[self.scores.judged].round(9)):
                distinct.setdefault(judged.tobytes(), name)
        return list(distinct.values())


def diagnose_nodes(trees: TreePairs, links: Gold, gold: Gold | None = None) -> Diagnosis:
    """As in the paper, the links that touch a phrase are scored, good and fuzzy alike."""
    right = trees.phrase_links(gold.possible) if gold else Links.none(len(trees))
    scores = pair_scores(trees.phrase_links(links.possible), Gold(right, right))
    return Diagnosis(trees, links, gold, scores, of_nodes=True)


def diagnose_words(trees: TreePairs, links: Gold, gold: Gold | None = None) -> Diagnosis:
    """Precision is against the possible links, and recall against the sure ones."""
    scores = pair_scores(links.possible, gold or Gold(Links.none(0), Links.none(0)))
    return Diagnosis(trees, links, gold, scores, of_nodes=False)


def pair_scores(links: Links, gold: Gold) -> PairScores:
    """The gold may end before the links do."""
    whole = Gold(Links(gold.sure.keys, links.pairs), Links(gold.possible.keys, links.pairs))
    measures = measure(count_links(links, whole))
    precision, recall = (
        np.where(np.diff(whole.sure.starts), measures[name], np.nan) for name in ("precision", "recall")
    )
    return PairScores(precision, recall, 2 * precision * recall / np.where(precision + recall, precision + recall, 1))
