"""Errors by part of speech."""

from dataclasses import dataclass

import numpy as np

from ilpalign.corpus.bitext import SIDES, Bitext
from ilpalign.corpus.links import Gold, Links
from ilpalign.evaluation.scores import Scores, scored_sets, scores_of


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
