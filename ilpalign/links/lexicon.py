"""A bilingual word list, counted from links."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.column import Column
from ilpalign.corpus.links import Links
from ilpalign.corpus.side import Side
from ilpalign.formats.tsv import format_table

DECIMALS = 4


class LexiconEntry(NamedTuple):
    source: str
    target: str
    links: int
    forward: float  # the share of the source word's links that go to this target word
    reverse: float  # the same, of the target word's links


def lexicon(
    bitext: Bitext, links: Links, lemmas: bool = False, keep_case: bool = False, min_count: int = 1
) -> list[LexiconEntry]:
    """Every pair of linked words, by source word, and then the most frequent translation first."""
    source, target = (_words(side, lemmas, keep_case) for side in bitext.sides)
    sources, targets = (
        column.codes[words] for column, words in zip((source, target), links.words(bitext), strict=True)
    )
    keys, counts = np.unique(sources.astype(np.int64) * len(target.names) + targets, return_counts=True)
    frequent = counts >= min_count
    (e, f), counts = np.divmod(keys[frequent], max(len(target.names), 1)), counts[frequent]
    forward, reverse = counts / np.bincount(sources)[e], counts / np.bincount(targets)[f]
    rows = zip(
        Column(e, source.names).strings(),
        Column(f, target.names).strings(),
        counts.tolist(),
        forward.tolist(),
        reverse.tolist(),
        strict=True,
    )
    return sorted(map(LexiconEntry._make, rows), key=lambda entry: (entry.source, -entry.links, entry.target))


def format_lexicon(entries: Iterable[LexiconEntry]) -> bytes:
    rows = ((*entry[:3], f"{entry.forward:.{DECIMALS}f}", f"{entry.reverse:.{DECIMALS}f}") for entry in entries)
    return format_table([("source", "target", "count", "p(target|source)", "p(source|target)"), *rows])


def _words(side: Side, lemmas: bool, keep_case: bool) -> Column:
    column = side.lemma if lemmas else side.form
    return column if keep_case else column.map(str.lower)
