"""A bilingual word list, counted from links."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Bitext, Column, Links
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
    """Count how often each two words are linked.

    :param bitext: the sentence pairs
    :param links: their links
    :param lemmas: count lemmas in place of forms
    :param keep_case: do not lower-case the words
    :param min_count: the fewest links that an entry needs
    :return: the entries, by source word, and then with the most frequent translation first
    >>> bitext = ilpalign.Bitext.of_tokens([["Cat"]], [["chat"]])
    >>> ilpalign.lexicon(bitext, ilpalign.Links.of_lists([[(0, 0)]]))
    [LexiconEntry(source='cat', target='chat', links=1, forward=1.0, reverse=1.0)]
    """
    source, target = (side.lemma if lemmas else side.form for side in bitext.sides)
    if not keep_case:
        source, target = source.map(str.lower), target.map(str.lower)
    source_words, target_words = links.words(bitext)
    sources, targets = source.codes[source_words], target.codes[target_words]
    keys, counts = np.unique(sources.astype(np.int64) * len(target.names) + targets, return_counts=True)
    frequent = counts >= min_count
    (e, f), counts = np.divmod(keys[frequent], max(len(target.names), 1)), counts[frequent]
    forward, reverse = counts / np.bincount(sources)[e], counts / np.bincount(targets)[f]
    words = Column(e, source.names).strings(), Column(f, target.names).strings()
    entries = map(LexiconEntry, *words, counts.tolist(), forward.tolist(), reverse.tolist())
    return sorted(entries, key=lambda entry: (entry.source, -entry.links, entry.target))


def format_lexicon(entries: Iterable[LexiconEntry]) -> bytes:
    rows = ((*entry[:3], f"{entry.forward:.{DECIMALS}f}", f"{entry.reverse:.{DECIMALS}f}") for entry in entries)
    return format_table([("source", "target", "count", "p(target|source)", "p(source|target)"), *rows])
