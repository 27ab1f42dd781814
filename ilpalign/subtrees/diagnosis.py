"""Each pair's score, what the scores go with (Kotzé), and which pairs to distrust. For node links and word links."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ilpalign.corpus import NO_HEAD, Bools, Floats, Gold, Ints, Links, TreePairs, Trees
from ilpalign.evaluation.scores import count_links, measure

MIN_CORRELATED = 4  # pairs: Fisher's interval needs more than three
MIN_FITTED = 20  # pairs with gold, from which the F of the others is estimated
PRIORS = np.logspace(0, 4, 9)  # strengths of the ridge penalty, of which leave-one-out picks one
FALLBACK = "share of words linked"  # the paper's best predictor of F
UNITS = ("words", "phrases", "nodes")  # what is counted in a tree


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
    def has_gold(self) -> Bools:
        return ~np.isnan(self.f)

    def means(self) -> dict[str, float]:
        return {name: float(values[self.has_gold].mean()) for name, values in vars(self).items() if self.has_gold.any()}


@dataclass(frozen=True, eq=False)
class Diagnosis:
    """Links with each pair's scores against the gold, and what those scores correlate with."""

    trees: TreePairs
    links: Gold
    gold: Gold | None
    scores: PairScores
    of_nodes: bool  # whether the links join nodes, or words

    @cached_property
    def statistics(self) -> Mapping[str, Floats]:
        return pair_statistics(self.trees, self.links)

    @cached_property
    def correlations(self) -> Sequence[Correlation]:
        """Each statistic's correlation with F, the strongest first, without constant or repeated statistics."""
        from scipy.stats import pearsonr

        f = self.scores.f[self.scores.has_gold]
        if len(f) < MIN_CORRELATED or not np.ptp(f):
            return []
        tests = {name: pearsonr(self.statistics[name][self.scores.has_gold], f) for name in self._varying}
        found = [
            Correlation(name, float(test.statistic), *map(float, test.confidence_interval()))
            for name, test in tests.items()
        ]
        return sorted(found, key=lambda each: -abs(each.r))

    @cached_property
    def expected_f(self) -> Floats | None:
        """Each pair's F as estimated by ridge regression on the statistics; None if all pairs or few have gold."""
        has_gold = self.scores.has_gold
        if has_gold.all() or has_gold.sum() < MIN_FITTED or not self._varying:
            return None
        from sklearn.linear_model import RidgeCV

        table = np.column_stack([self.statistics[name] for name in self._varying])
        table = (table - table[has_gold].mean(axis=0)) / table[has_gold].std(axis=0)
        return np.clip(RidgeCV(PRIORS).fit(table[has_gold], self.scores.f[has_gold]).predict(table), 0, 100)

    @cached_property
    def least_trusted(self) -> Ints:
        """All pairs, the least trusted first: by F, else by expected F, else by the share of their words linked."""
        estimate = 100 * self.statistics[FALLBACK] if self.expected_f is None else self.expected_f
        return np.argsort(np.where(self.scores.has_gold, self.scores.f, estimate), kind="stable")

    @cached_property
    def _varying(self) -> list[str]:
        distinct: dict[bytes, str] = {}
        for name, values in self.statistics.items():
            if np.ptp(sample := values[self.scores.has_gold].round(9)):
                distinct.setdefault(sample.tobytes(), name)
        return list(distinct.values())


def diagnose_nodes(trees: TreePairs, links: Gold, gold: Gold | None = None) -> Diagnosis:
    """Score the links that touch a phrase, good and fuzzy alike, as the paper does."""
    right = trees.phrase_links(gold.possible) if gold else Links.none(len(trees))
    scores = pair_scores(trees.phrase_links(links.possible), Gold(right, right))
    return Diagnosis(trees, links, gold, scores, of_nodes=True)


def diagnose_words(trees: TreePairs, links: Gold, gold: Gold | None = None) -> Diagnosis:
    """Score word links: precision against the possible gold links, and recall against the sure ones."""
    scores = pair_scores(links.possible, gold or Gold(Links.none(0), Links.none(0)))
    return Diagnosis(trees, links, gold, scores, of_nodes=False)


def pair_scores(links: Links, gold: Gold) -> PairScores:
    """Return each pair's precision, recall and F. The gold may end before the links do."""
    whole = Gold(Links(gold.sure.keys, links.pairs), Links(gold.possible.keys, links.pairs))
    measures = measure(count_links(links, whole))
    has_gold = np.diff(whole.sure.starts) > 0
    precision, recall = (np.where(has_gold, measures[name], np.nan) for name in ("precision", "recall"))
    return PairScores(precision, recall, 2 * precision * recall / np.where(precision + recall, precision + recall, 1))


def pair_statistics(trees: TreePairs, links: Gold) -> dict[str, Floats]:
    """Return Kotzé's counts, ratios and depths by name, with a value for each pair. None of them needs the gold."""
    every = links.possible
    sides = [
        _tree_statistics(trees.source, every.pair, every.source),
        _tree_statistics(trees.target, every.pair, every.target),
    ]
    both = {name: sides[0][name] + sides[1][name] for unit in UNITS for name in (unit, f"linked {unit}")}
    found: dict[str, Floats] = dict(both)
    for prefix, counts in (("", both), ("source ", sides[0]), ("target ", sides[1])):
        found |= {prefix + name: values for name, values in counts.items()}
        found |= {f"share of {prefix}{unit} linked": _ratio(counts[f"linked {unit}"], counts[unit]) for unit in UNITS}
    found["share of words among linked nodes"] = _ratio(both["linked words"], both["linked nodes"])
    for name in (*UNITS, "height", "mean depth", "spread of depths"):
        found[f"ratio of {name}"] = _ratio(sides[0][name], sides[1][name])
    found["mean of word and height ratios"] = (found["ratio of words"] + found["ratio of height"]) / 2
    for prefix, own in (("", every), ("good ", links.sure), ("fuzzy ", every - links.sure)):
        parts = {"links": own, "word links": trees.word_links(own), "phrase links": trees.phrase_links(own)}
        found |= {prefix + name: np.diff(part.starts).astype(float) for name, part in parts.items()}
    found["share of links that are good"] = _ratio(found["good links"], found["links"])
    return found


def _tree_statistics(trees: Trees, pairs: Ints, linked_nodes: Ints) -> dict[str, Floats]:
    sentence = np.repeat(np.arange(len(trees)), trees.sizes)
    first = trees.starts[sentence]
    is_word = np.arange(len(sentence)) - first < trees.words.lengths[sentence]
    is_linked = np.isin(np.arange(len(sentence)), trees.starts[pairs] + linked_nodes)

    def total(values: np.ndarray) -> Floats:
        return np.bincount(sentence, values, len(trees)).astype(float)

    found: dict[str, Floats] = {}
    for unit, among in zip(UNITS, (is_word, ~is_word, np.ones_like(is_word)), strict=True):
        found |= {unit: total(among), f"linked {unit}": total(among & is_linked)}
    depth = _depths(np.where(trees.parent == NO_HEAD, NO_HEAD, first + trees.parent)) * is_word
    mean, square = (total(depth**power) / np.maximum(found["words"], 1) for power in (1, 2))
    height = np.zeros(len(trees))
    np.maximum.at(height, sentence, depth.astype(float))
    return found | {"height": height, "mean depth": mean, "spread of depths": np.sqrt(np.maximum(square - mean**2, 0))}


def _depths(parents: Ints) -> Ints:
    """Return the number of edges between each node and its root."""
    depth, climbing, above = np.zeros(len(parents), np.int64), np.arange(len(parents)), parents
    while len(climbing := climbing[above != NO_HEAD]):
        depth[climbing] += 1
        above = parents[above[above != NO_HEAD]]
    return depth


def _ratio(x: Floats, y: Floats) -> Floats:
    """Return the paper's normalised ratio, 1 - |x - y| / max(x, y), or 0 where both are 0."""
    larger = np.maximum(x, y)
    return np.minimum(x, y) / np.where(larger > 0, larger, 1)
