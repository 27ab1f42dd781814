"""What a method of evidence declares, and what it finds in a bitext."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from ilpalign.corpus import Bitext, Evidence, Floats, Levels, Links, find
from ilpalign.runtime.workers import Workers

# About evenly spaced in log odds, which is how weights add up.
PROBABILITY_LEVELS = {"low": 0.1, "fair": 0.3, "medium": 0.5, "high": 0.75, "strong": 0.9, "certain": 0.97}

CANDIDATE = "candidate"  # the measure that is 1 for each word pair that the HMMs know of

OptionTypes = Mapping[str, Callable[[str], object]]  # how each of a method's options is read from `--set`


@dataclass(frozen=True, eq=False)
class LinkPrior:
    """The factors by which one source makes links more likely for another. The HMMs scale their emissions by them."""

    links: Links
    factors: Floats  # of these links; that of any other link is 1
    unlinked: float = 1.0  # the factor for leaving a word unlinked


@dataclass(frozen=True, eq=False)
class Measures:
    """Numbers that are known of some word pairs, by name. For any other word pair they are all 0."""

    cells: Links
    values: Mapping[str, Floats]

    def vote(self, weights: Mapping[str, float]) -> Evidence:
        """Return the weighted sum of the measures, which is statistics/3."""
        total = np.zeros(len(self.cells), np.float32)
        for name, values in self.values.items():
            total += np.float32(weights.get(name, 0.0)) * values
        return Evidence(self.cells, total)

    def of_cells(self, cells: Links) -> "Measures":
        places = find(self.cells.keys, cells.keys)
        return Measures(cells, {name: np.append(own, np.float32(0))[places] for name, own in self.values.items()})


@dataclass(frozen=True, eq=False)
class Observation:
    """What a method finds in a bitext."""

    links: Links  # the method's own best alignment
    anchors: Links  # the links that it is sure enough of for rules to start from
    evidence: Mapping[str, Evidence]  # by predicate
    prior: LinkPrior | None = None
    measures: Callable[[], Measures] | None = None  # for the statistics' vote, in place of the levels of its evidence


class EvidenceSource(Protocol):
    """What a method has learned from a corpus."""

    def observe(self, bitext: Bitext) -> Observation:
        """Align the pairs. The result for one pair never depends on the others."""

    def save(self, folder: Path) -> None:
        """Write files named after the method into a model's folder: the same bytes every time, and no pickle."""


@dataclass(frozen=True)
class EvidenceMethod:
    """What a method offers. Each method's module declares one, as `METHOD`."""

    learn: Callable[..., EvidenceSource]  # takes the bitext, the gold or None, the workers, and the options as keywords
    load: Callable[[Path], EvidenceSource]
    predicates: Mapping[str, Levels]  # the evidence that it gives rules
    options: OptionTypes = field(default_factory=dict)
    editable: tuple[str, ...] = ()  # its files in a model that users may edit
    adapt: Callable[[Any, Bitext, Workers], EvidenceSource] | None = None  # updates a source on new text
    forget_rare: Callable[[Any, Bitext], EvidenceSource] | None = None  # takes the text that it has learned from
    observe_with_prior: Callable[[Any, Bitext, LinkPrior | None], Observation] | None = None


def parse_switch(text: str) -> bool:
    return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}[text.lower()]
