"""What a method of evidence declares, and what it finds in a bitext."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from ilpalign.corpus import Bitext, Evidence, Floats, Levels, Links
from ilpalign.runtime.workers import Workers

# About evenly spaced in log odds, which is how weights add up.
PROBABILITY_LEVELS = {"low": 0.1, "fair": 0.3, "medium": 0.5, "high": 0.75, "strong": 0.9, "certain": 0.97}

OptionTypes = Mapping[str, Callable[[str], object]]  # how each of a method's options is read from `--set`


@dataclass(frozen=True, eq=False)
class LinkPrior:
    """The factors by which one source makes links more likely for another. The HMMs scale their emissions by them."""

    links: Links
    factors: Floats  # of these links; that of any other link is 1
    unlinked: float = 1.0  # the factor for leaving a word unlinked


@dataclass(frozen=True, eq=False)
class Observation:
    """What a method finds in a bitext."""

    links: Links  # the method's own best alignment
    anchors: Links  # the links that it is sure enough of for rules to start from
    evidence: Mapping[str, Evidence]  # by predicate
    prior: LinkPrior | None = None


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
    observe_with_prior: Callable[[Any, Bitext, LinkPrior | None], Observation] | None = None


def parse_switch(text: str) -> bool:
    return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}[text.lower()]
