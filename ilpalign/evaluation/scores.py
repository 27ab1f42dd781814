"""Precision, recall, F and alignment error rate (Och and Ney 2003), and errors by part of speech."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ilpalign.corpus import SIDES, Bitext, Floats, Gold, InputError, Ints, Links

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

    def as_json(self) -> dict[str, float]:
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


@dataclass(frozen=True)
class TagErrors:
    """The counts and scores of the links whose word on one side has one tag."""

    side: str  # "source" or "target"
    tag: str
    links: int
    wrong: int
    missed: int
    scores: Scores


def errors_by_tag(links: Links, gold: Gold, bitext: Bitext) -> list[TagErrors]:
    """Return a row for each tag of each tagged side, those with most errors first."""
    words = [each.words(bitext) for each in scored_sets(links, gold)]
    rows = []
    for number, (name, side) in enumerate(zip(SIDES, bitext.sides, strict=True)):
        tags = side.pos
        counts = np.stack([np.bincount(tags.codes[ends[number]], minlength=len(tags.names)) for ends in words], axis=1)
        for tag, (made, sure, in_sure, in_possible) in zip(tags.names, counts.tolist(), strict=True):
            if tag and made + sure:
                scores = scores_of(np.array([made, sure, in_sure, in_possible]))
                rows.append(TagErrors(name, tag, made, made - in_possible, sure - in_sure, scores))
    return sorted(rows, key=lambda row: (row.side, -row.wrong - row.missed, row.tag))
