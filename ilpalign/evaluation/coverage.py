"""The share of alignments that an ITG, a normal-form ITG and local reordering can produce (Søgaard 2009)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ilpalign.corpus import Bitext, Bools, InputError, Ints, Links
from ilpalign.evaluation import coverage_grammars as grammars
from ilpalign.evaluation.coverage_grammars import Orders
from ilpalign.runtime.progress import track

GRAMMARS = {"itg": "ITG", "nf_itg": "normal-form ITG", "local": "local reordering"}
WINDOW = 2  # only neighbours change places: MJ-1, the first of the local constraints of Dreyer et al. (2007)

Unit = tuple[tuple[int, ...], tuple[int, ...]]  # source positions and target positions that links connect


@dataclass(frozen=True)
class Failure:
    """An alignment that some grammar cannot produce, with the obstacle for the first of those grammars."""

    pair: int  # from 0
    grammars: tuple[str, ...]
    configuration: str
    units: tuple[Unit, ...]  # without any one of them, the others could be produced


@dataclass(frozen=True)
class Coverage:
    """Which alignments each grammar can produce."""

    pairs: int  # how many were judged
    window: int
    failures: tuple[Failure, ...]

    def share(self, grammar: str) -> float:
        """Return the percentage of the pairs that this one of GRAMMARS can produce."""
        return 100 * (self.pairs - sum(grammar in failure.grammars for failure in self.failures)) / self.pairs


def measure_coverage(bitext: Bitext, links: Links, *, window: int = WINDOW, max_words: int | None = None) -> Coverage:
    """Find the pairs that each grammar cannot produce. Linked words form a unit, which is produced in one step."""
    if window < 1:
        raise InputError("The window of local reordering holds at least 1 unit.")
    included = short_pairs(bitext, max_words)
    sentences = track(enumerate(_units(bitext, links)), "Deriving alignments", len(bitext))
    failures = (_failure(pair, source, target, window) for pair, (source, target) in sentences if included[pair])
    return Coverage(int(included.sum()), window, tuple(filter(None, failures)))


def short_pairs(bitext: Bitext, max_words: int | None) -> Bools:
    """Return which pairs have at most `max_words` on each side. Raise an InputError if none has."""
    longer = np.maximum(bitext.source.lengths, bitext.target.lengths)
    included = np.ones(len(bitext), bool) if max_words is None else longer <= max_words
    if not included.any():
        raise InputError(f"No pair has at most {max_words} words a side." if len(bitext) else "There are no pairs.")
    return included


def link_components(links: Links, bitext: Bitext) -> Ints:
    """Return the connected component of every source word and then every target word, with the links as edges."""
    source, target = links.words(bitext)
    offset = len(bitext.source.form)
    words = offset + len(bitext.target.form)
    graph = coo_array((np.ones(len(links), bool), (source, offset + target)), shape=(words, words))
    return connected_components(graph, directed=False)[1]


def _units(bitext: Bitext, links: Links) -> Iterator[tuple[list[int], list[int]]]:
    """Yield, for each pair, the unit of every source word and of every target word; -1 for a word with no link."""
    unit = link_components(links, bitext)
    unit[np.bincount(unit)[unit] == 1] = -1
    source, target = np.split(unit, [len(bitext.source.form)])
    for (i, end_i), (j, end_j) in zip(*(pairwise(side.starts.tolist()) for side in bitext.sides), strict=True):
        yield source[i:end_i].tolist(), target[j:end_j].tolist()


def _failure(pair: int, source: list[int], target: list[int], window: int) -> Failure | None:
    orders = Orders(*([unit for unit, _ in groupby(word for word in side if word >= 0)] for side in (source, target)))
    if orders.source == orders.target and orders.is_continuous():
        return None
    itg = grammars.itg_derives(orders)
    derives = {"itg": itg, "nf_itg": itg and orders.is_continuous(), "local": grammars.local_derives(orders, window)}
    if not derives["itg"]:
        configuration, units = grammars.itg_obstacle(orders)
    elif not derives["nf_itg"]:
        configuration, units = grammars.gap_obstacle(orders)
    elif not derives["local"]:
        configuration, units = grammars.local_obstacle(orders, window)
    else:
        return None
    words = sorted((_places(source, unit), _places(target, unit)) for unit in units)
    return Failure(pair, tuple(name for name in GRAMMARS if not derives[name]), configuration, tuple(words))


def _places(side: list[int], unit: int) -> tuple[int, ...]:
    return tuple(place for place, own in enumerate(side) if own == unit)
