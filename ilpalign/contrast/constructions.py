"""What each dependency of one language becomes in the other, read off the links."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import NO_HEAD, Bitext, Ints, Links, Side

MERGED, FURTHER = "one word", "further apart"
UP = "↑"  # marks a step from a dependent to its governor


@dataclass(frozen=True)
class Counterpart:
    path: str  # labels from the governor's translation to the dependent's, or one of the names above
    count: int
    example: str


@dataclass(frozen=True)
class Construction:
    label: str
    count: int
    linked: int  # how many of them have a link at both ends
    counterparts: list[Counterpart]  # commonest first


def constructions(bitext: Bitext, links: Links) -> list[Construction]:
    """The source's labels, commonest first. A word with several links is followed along the shortest path."""
    source, target = bitext.sides
    heads, target_heads = _governors(source), _governors(target).tolist()
    parsed = target.parsed
    linked, partners = links.words(bitext)
    starts = np.searchsorted(linked, np.arange(len(heads) + 1))
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    examples: dict[tuple[str, str], str] = {}
    for dependent in np.flatnonzero(heads != NO_HEAD).tolist():
        words = heads[dependent], dependent
        above, below = (partners[starts[word] : starts[word + 1]].tolist() for word in words)
        ways = [
            (_path(target, target_heads, start, end) if parsed else _order(start, end), start, end)
            for start in above
            for end in below
        ]
        if not ways:
            continue
        (_, path), *ends = min(ways)
        label = source.deprel[dependent]
        counts[label][path] += 1
        if (label, path) not in examples:
            examples[label, path] = f"{_quote(source, *words)} ↔ {_quote(target, *ends)}"
    totals = Counter(source.deprel.strings())
    found = []
    for label, paths in counts.items():
        counterparts = [Counterpart(path, count, examples[label, path]) for path, count in paths.most_common()]
        found.append(Construction(label, totals[label], paths.total(), counterparts))
    return sorted(found, key=lambda construction: -construction.linked)


def _governors(side: Side) -> Ints:
    """Each word's governor, numbered over the whole side."""
    return np.where(side.head == NO_HEAD, NO_HEAD, side.head + np.repeat(side.starts[:-1], side.lengths))


def _path(side: Side, heads: list[int], start: int, end: int) -> tuple[int, str]:
    """The number of steps and their name."""
    label, over_start, over_end = side.deprel, heads[start], heads[end]
    if start == end:
        return 0, MERGED
    if over_end == start:
        return 1, label[end]
    if over_start == end:
        return 1, UP + label[start]
    if over_end != NO_HEAD and heads[over_end] == start:
        return 2, f"{label[over_end]} + {label[end]}"
    if over_end != NO_HEAD and over_end == over_start:
        return 2, f"{UP}{label[start]} + {label[end]}"
    if over_start != NO_HEAD and heads[over_start] == end:
        return 2, f"{UP}{label[start]} + {UP}{label[over_start]}"
    return 3, FURTHER


def _order(start: int, end: int) -> tuple[int, str]:
    """Without a tree, only word order can be told."""
    return abs(end - start), {0: MERGED, 1: "next word", -1: "previous word"}.get(end - start, FURTHER)


def _quote(side: Side, *words: int) -> str:
    """The words in their order, with at most one between them spelt out."""
    first, last = min(words), max(words)
    return (
        " ".join(side.form.strings(first, last + 1)) if last - first < 3 else f"{side.form[first]} … {side.form[last]}"
    )
