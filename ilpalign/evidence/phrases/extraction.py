"""Extract parallel phrases from gold links, and generalise their words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Annotated, InputError, Ints, Side
from ilpalign.evidence.phrases.matching import trie_of
from ilpalign.evidence.phrases.table import LONGEST, NO_WORD, Phrases, link_bit, symbol_columns

SEVERAL_PAIRS = -1
POSITIONS = np.arange(LONGEST)


class Thresholds(NamedTuple):
    """Holmqvist's P-L-G, counted in source words."""

    shortest: int  # P: the shortest phrase
    shortest_general: int  # L: the shortest phrase in which words become parts of speech
    most_tags: int  # G: how many of its words do


def parse_thresholds(text: str) -> Thresholds:
    numbers = re.fullmatch(f"([1-{LONGEST}])-([1-{LONGEST}])-([0-{LONGEST}])", text)
    if not numbers:
        raise InputError(
            f"{text!r} is not a P-L-G setting such as 1-3-1: the shortest phrase, the shortest one to generalise, "
            f"and how many words to generalise, each at most {LONGEST}."
        )
    return Thresholds(*map(int, numbers.groups()))


def extract(gold: Annotated, thresholds: Thresholds, lemmas: bool) -> tuple[Phrases, Ints]:
    """Return the distinct phrases, and for each the pair that it came from, or SEVERAL_PAIRS."""
    rows = [(pair, *span) for pair, links in enumerate(gold.gold.sure.lists()) for span in consistent_spans(links)]
    found = np.array(rows, np.int64).reshape(-1, 6)
    pair, i, length, j, width, links = found[found[:, 2] >= thresholds.shortest].T
    columns = [column for side in gold.bitext.sides for column in symbol_columns(side)]
    symbols = sorted({name for column in columns for name in column.names} - {""})
    numbers = {symbol: number for number, symbol in enumerate(symbols)}
    form, lemma, tag = zip(
        _patterns(gold.bitext.source, numbers, pair, i, length),
        _patterns(gold.bitext.target, numbers, pair, j, width),
        strict=True,
    )
    every = np.arange(len(pair))
    variants = [(every, *form), *_generalise(form, tag, links, length, thresholds)]
    if lemmas and any(_has_lemmas(side) for side in gold.bitext.sides):
        variants.append((every, *lemma))
    span, source, target = (np.concatenate(part) for part in zip(*variants, strict=True))
    return _deduplicate(Phrases(symbols, source, target, links[span]), pair[span])


def consistent_spans(links: list[tuple[int, int]]) -> Iterator[tuple[int, int, int, int, int]]:
    """Yield (i, length, j, length, inner links) for the spans that no link leaves and whose ends are linked."""
    targets, sources = defaultdict(list), defaultdict(list)
    for i, j in links:
        targets[i].append(j)
        sources[j].append(i)
    for first in targets:
        inner: list[tuple[int, int]] = []
        for last in filter(targets.__contains__, range(first, first + LONGEST)):
            inner += [(last, j) for j in targets[last]]
            low, high = min(j for _, j in inner), max(j for _, j in inner)
            if high - low >= LONGEST:
                break
            if all(first <= i <= last for j in range(low, high + 1) for i in sources.get(j, ())):
                yield first, last - first + 1, low, high - low + 1, sum(link_bit(i - first, j - low) for i, j in inner)


def _patterns(side: Side, numbers: dict[str, int], sentence: Ints, first: Ints, length: Ints) -> list[Ints]:
    """Return each span's symbols as forms, as lemmas and as tags."""
    inside = length[:, None] > POSITIONS
    words = ((side.starts[sentence] + first)[:, None] + POSITIONS) * inside
    return [np.where(inside, column.codes_in(numbers, NO_WORD)[words], NO_WORD) for column in symbol_columns(side)]


def _has_lemmas(side: Side) -> bool:
    return side.form.map(str.lower).strings() != side.lemma.map(str.lower).strings()


def _generalise(
    form: tuple[Ints, ...], tag: tuple[Ints, ...], links: Ints, length: Ints, thresholds: Thresholds
) -> Iterator[tuple[Ints, Ints, Ints]]:
    """Yield for each choice of source words the spans where they and their partners have tags, and the patterns."""
    partners = links[:, None] >> POSITIONS * LONGEST & (1 << LONGEST) - 1
    for choice in range(1, 1 << LONGEST):
        if choice.bit_count() > thresholds.most_tags:
            continue
        chosen = (choice >> POSITIONS & 1).astype(bool)
        span = np.flatnonzero((length >= thresholds.shortest_general) & (tag[0][:, chosen] != NO_WORD).all(axis=1))
        reached = (np.bitwise_or.reduce(partners[span][:, chosen], axis=1)[:, None] >> POSITIONS & 1).astype(bool)
        tagged = ~(reached & (tag[1][span] == NO_WORD)).any(axis=1)
        span, reached = span[tagged], reached[tagged]
        yield span, np.where(chosen, tag[0][span], form[0][span]), np.where(reached, tag[1][span], form[1][span])


def _deduplicate(phrases: Phrases, pair: Ints) -> tuple[Phrases, Ints]:
    """Return each phrase once, with the pair that it came from, or SEVERAL_PAIRS."""
    source, target = (trie_of(patterns, len(phrases.symbols)) for patterns in (phrases.source, phrases.target))
    patterns = source.ends * target.size + target.ends
    order = np.lexsort((phrases.links, patterns))
    new = (np.diff(patterns[order], prepend=-1) != 0) | (np.diff(phrases.links[order], prepend=-1) != 0)
    firsts = np.flatnonzero(new)
    earliest, latest = np.minimum.reduceat(pair[order], firsts), np.maximum.reduceat(pair[order], firsts)
    return phrases.take(order[firsts]), np.where(earliest == latest, earliest, SEVERAL_PAIRS)
