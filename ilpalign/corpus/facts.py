"""What rules can see of a bitext: its words and trees, its anchors, and the evidence for further links."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ilpalign.corpus.arrays import Floats, Ints, find
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Links

NO_SCHEME = "none"

Levels = Mapping[str, float]  # the least score of each level, weakest first


@dataclass(frozen=True, eq=False)
class Evidence:
    """The word pairs for which an evidence predicate holds, with their scores.

    With no `levels` the predicate is `name(E, F)`. With them it is `name(E, F, Level)`, which holds for every level
    that the pair's score reaches, so `likely(E, F, high)` reads "at least high".
    """

    links: Links
    scores: Floats = field(default_factory=lambda: np.zeros(0))  # of each link; empty for a plain test
    levels: Levels = field(default_factory=dict)

    @staticmethod
    def of_scores(links: Links, scores: Floats, levels: Levels) -> "Evidence":
        """Return the word pairs whose scores reach the weakest level."""
        kept = scores >= np.float64(min(levels.values()))  # a Python float would be rounded to the scores' precision
        return Evidence(links.where(kept), scores[kept], levels)

    @staticmethod
    def join(parts: Sequence["Evidence"]) -> "Evidence":
        links = Links.join([part.links for part in parts])
        return Evidence(links, np.concatenate([part.scores for part in parts]), parts[0].levels)

    def grades(self) -> Ints:
        """Return each link's strongest level, as an index into `levels`."""
        return np.array(list(self.levels.values())).searchsorted(self.scores, side="right") - 1

    def at_least(self, level: str) -> Links:
        return self.links.where(self.scores >= np.float64(self.levels[level]))

    def scores_of(self, cells: Links) -> Floats:
        """Return the scores of these word pairs, with 0 for those that have none."""
        return np.append(self.scores, 0)[find(self.links.keys, cells.keys)]

    def take(self, pairs: Ints | Sequence[int]) -> "Evidence":
        scores = self.scores[self.links.places(pairs)] if len(self.scores) else self.scores
        return Evidence(self.links.take(pairs), scores, self.levels)


@dataclass(frozen=True, eq=False)
class Facts:
    """The input of the rules. The anchors are the links that they start from."""

    bitext: Bitext
    anchors: Links
    evidence: Mapping[str, Evidence] = field(default_factory=dict)  # by predicate name
    schemes: tuple[str, str] = (NO_SCHEME, NO_SCHEME)  # the label scheme of the source and of the target
    statistics: Evidence | None = None  # the word statistics' vote, in log odds above a pair that they know nothing of

    def __len__(self) -> int:
        return len(self.bitext)

    def take(self, pairs: Ints | Sequence[int]) -> "Facts":
        evidence = {name: own.take(pairs) for name, own in self.evidence.items()}
        statistics = self.statistics and self.statistics.take(pairs)
        return Facts(self.bitext.take(pairs), self.anchors.take(pairs), evidence, self.schemes, statistics)

    @staticmethod
    def join(parts: Sequence["Facts"]) -> "Facts":
        evidence = {name: Evidence.join([part.evidence[name] for part in parts]) for name in parts[0].evidence}
        bitext, anchors = Bitext.join([part.bitext for part in parts]), Links.join([part.anchors for part in parts])
        votes = [part.statistics for part in parts if part.statistics]
        return Facts(bitext, anchors, evidence, parts[0].schemes, Evidence.join(votes) if votes else None)
