"""Agreement between annotators, and the kinds of correspondence that each of them makes."""

from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Bitext, Gold, Links
from ilpalign.evaluation.coverage import link_components


@dataclass(frozen=True)
class Agreement:
    """Two annotators' agreement, in percent. The first three are Dice's 2|A∩B| / (|A| + |B|), or 100 with no links."""

    links: float  # sure and possible alike
    sure: float
    labelled: float  # a link counts only if both call it sure, or both possible
    kappa: float | None  # Cohen's, on linked or not, over every two words of a pair; it needs the text


@dataclass(frozen=True)
class Correspondences:
    """How many groups of linked words have two words, or more (chunks); and how many words have no link (NULL)."""

    one_to_one: int
    null: int
    chunks: int

    def percentages(self) -> dict[str, float]:
        total = max(self.one_to_one + self.null + self.chunks, 1)
        return {name: 100 * count / total for name, count in vars(self).items()}


def agreement(first: Gold, second: Gold, bitext: Bitext | None = None) -> Agreement:
    common, sure = len(first.possible & second.possible), len(first.sure & second.sure)
    only_possible = len((first.possible - first.sure) & (second.possible - second.sure))
    sizes = len(first.possible), len(second.possible)
    return Agreement(
        links=_dice(common, sum(sizes)),
        sure=_dice(sure, len(first.sure) + len(second.sure)),
        labelled=_dice(sure + only_possible, sum(sizes)),
        kappa=None if bitext is None else _kappa(common, *sizes, int(bitext.source.lengths @ bitext.target.lengths)),
    )


def _dice(common: int, total: int) -> float:
    return 200 * common / total if total else 100.0


def _kappa(common: int, first: int, second: int, cells: int) -> float:
    """Return Cohen's kappa in percent: one minus the disagreements over those that chance would give."""
    expected = first + second - 2 * first * second / max(cells, 1)
    return 100 * (1 - (first + second - 2 * common) / expected) if expected else 100.0


def correspondences(links: Links, bitext: Bitext) -> Correspondences:
    sizes = np.bincount(link_components(links, bitext))
    return Correspondences(int(np.sum(sizes == 2)), int(np.sum(sizes == 1)), int(np.sum(sizes > 2)))
