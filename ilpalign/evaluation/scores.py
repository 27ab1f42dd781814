"""Precision, recall, F and alignment error rate against sure and possible links (Och and Ney 2003)."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ilpalign.corpus.arrays import Floats, Ints
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold, Links

MEASURES = {
    "aer": "AER",
    "precision": "precision",
    "recall": "recall",
    "precision_sure": "precision (sure)",
    "f_sure": "F (sure)",
}


@dataclass(frozen=True)
class Scores:
    """The measures in percent, for links A, sure gold links S and possible gold links P, which include S."""

    aer: float  # 1 - (|A∩S| + |A∩P|) / (|A| + |S|)
    precision: float  # |A∩P| / |A|
    recall: float  # |A∩S| / |S|
    precision_sure: float  # |A∩S| / |A|
    f_sure: float  # 2|A∩S| / (|A| + |S|)

    def rounded(self) -> dict[str, float]:
        return {name: round(getattr(self, name), 2) for name in MEASURES}


def score(links: Links, gold: Gold) -> Scores:
    """Score links against gold. They may go on past its end, as when the gold pairs open a larger corpus."""
    return scores_of(count_links(links, gold).sum(axis=0))


def scores_of(counts: Ints) -> Scores:
    return Scores(**{name: float(value) for name, value in measure(counts).items()})


def restrict_to_gold(links: Links, gold: Gold) -> Links:
    """Return the links of the pairs that the gold covers."""
    pairs = gold.sure.pairs
    if links.pairs < pairs:
        raise InputError(
            f"There are links for {links.pairs:,} pairs and gold for {pairs:,}. "
            "Each gold pair needs its line of links, even an empty one."
        )
    return Links(links.keys[: links.starts[pairs]], pairs)


def scored_sets(links: Links, gold: Gold) -> tuple[Links, ...]:
    """Return A, S, A∩S and A∩P, whose sizes give every measure."""
    found = restrict_to_gold(links, gold)
    return found, gold.sure, found & gold.sure, found & gold.possible


def count_links(links: Links, gold: Gold) -> Ints:
    """Return one row for each pair: |A|, |S|, |A∩S|, |A∩P|."""
    return np.stack([np.diff(each.starts) for each in scored_sets(links, gold)], axis=1)


def measure(counts: "np.ndarray[Any, Any]") -> dict[str, Floats]:
    """Return the measures of one row of `count_links`, or of each of many. A measure whose divisor is 0 is 0."""
    found, sure, in_sure, in_possible = np.moveaxis(counts, -1, 0)
    both = np.maximum(found + sure, 1)
    return {
        "aer": np.where(found + sure > 0, 100 * (1 - (in_sure + in_possible) / both), 0.0),
        "precision": 100 * in_possible / np.maximum(found, 1),
        "recall": 100 * in_sure / np.maximum(sure, 1),
        "precision_sure": 100 * in_sure / np.maximum(found, 1),
        "f_sure": 200 * in_sure / both,
    }


def mistakes(links: Links, gold: Gold) -> tuple[Links, Links]:
    """Return the wrong links, and the sure links that are missed."""
    found = restrict_to_gold(links, gold)
    return found - gold.possible, gold.sure - found
