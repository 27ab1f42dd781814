"""The part of an ITG chart that is worth parsing.

An item covers the source words s:t and the target words u:v. A leaf links its last two words, and the words before
them are unlinked: deleted on the source side, inserted on the target side. Words after a pair's last link belong to
the root. Unlinked words thus have one place in a tree, and add no derivations of their own.
"""

from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import Bools, Floats, Ints
from ilpalign.evidence.segments import cumulative_mass
from ilpalign.runtime.kernels import kernel

STRAIGHT, INVERTED, LEAF = 0, 1, 2  # how an item was made
ROOT = 2  # in a table of rule weights, rules[ROOT, made_by, 0] weighs the start symbol's rules


@dataclass(frozen=True)
class Beam:
    """The limits on a chart. Items are judged by the coarse link posteriors, which takes a few additions each."""

    items: int = 16  # for each source span
    width: float = 3.0  # how many more expected links an item may break than the best for its source span
    least: float = 0.03  # the least probability of a link that is tried


@dataclass(frozen=True, eq=False)
class Forest:
    items: Ints  # rows (s, t, u, v, whether it can be a leaf)
    edges: Ints  # rows (item, STRAIGHT or INVERTED, left part, right part), the edges of parts before those of wholes


def forest_of(coarse: Floats, beam: Beam) -> Forest:
    n, mass = len(coarse), cumulative_mass(coarse)
    items = np.empty((n * (n + 1) // 2 * beam.items, 5), np.int32)
    edges = np.empty(((len(items) + beam.items**2) * n, 4), np.int32)  # nearly always enough; unused pages are free
    while True:
        item_count, edge_count = _build(coarse >= beam.least, mass, beam.items, beam.width, items, edges)
        if edge_count >= 0:
            return Forest(items[:item_count], edges[:edge_count])
        edges = np.empty((len(edges) * 2, 4), np.int32)


@kernel
def _build(tried: Bools, mass: Floats, most: int, width: float, items: Ints, edges: Ints) -> tuple[int, int]:
    """Fill `items` and `edges` by source spans, shortest first, and count them; -1 edges if there is no room."""
    n, m = tried.shape
    first, stop = np.zeros((n + 1, n + 1), np.int64), np.zeros((n + 1, n + 1), np.int64)
    found = np.full((m + 1) * (m + 1), -1, np.int64)  # for each target span, its place among the candidates
    spans, costs = np.empty(len(found), np.int64), np.empty(len(found))
    item_count = edge_count = 0
    for length in range(1, n + 1):
        for s in range(n - length + 1):
            t, count, own = s + length, 0, edge_count
            if edge_count + length * most * most > len(edges):
                return 0, -1
            for split in range(s + 1, t):
                for left in range(first[s, split], stop[s, split]):
                    for right in range(first[split, t], stop[split, t]):
                        if items[left, 3] == items[right, 2]:
                            order, span = STRAIGHT, items[left, 2] * (m + 1) + items[right, 3]
                        elif items[right, 3] == items[left, 2]:
                            order, span = INVERTED, items[right, 2] * (m + 1) + items[left, 3]
                        else:
                            continue
                        edge = edges[edge_count]
                        edge[0], edge[1], edge[2], edge[3] = span, order, left, right
                        edge_count += 1
                        if found[span] < 0:
                            found[span], spans[count] = 0, span
                            count += 1
            for v in range(1, m + 1):
                for u in range(v if tried[t - 1, v - 1] else 0):
                    if found[u * (m + 1) + v] < 0:
                        spans[count] = u * (m + 1) + v
                        count += 1
            for k in range(count):
                found[spans[k]], costs[k] = -1, _cost(mass, s, t, spans[k] // (m + 1), spans[k] % (m + 1))

            first[s, t], limit = item_count, np.inf
            for _ in range(min(most, count)):
                best = 0
                for k in range(count):
                    if costs[k] < costs[best]:
                        best = k
                limit = min(limit, costs[best] + width)
                if costs[best] > limit:
                    break
                u, v = spans[best] // (m + 1), spans[best] % (m + 1)
                item = items[item_count]
                item[0], item[1], item[2], item[3], item[4] = s, t, u, v, tried[t - 1, v - 1]
                found[spans[best]], costs[best] = item_count, np.inf
                item_count += 1
            stop[s, t] = item_count

            proposed, edge_count = edge_count, own
            for k in range(own, proposed):
                if found[edges[k, 0]] >= 0:
                    edge = edges[edge_count]
                    edge[0], edge[1], edge[2], edge[3] = found[edges[k, 0]], edges[k, 1], edges[k, 2], edges[k, 3]
                    edge_count += 1
            for k in range(count):
                found[spans[k]] = -1
    return item_count, edge_count


@kernel
def _cost(mass: Floats, s: int, t: int, u: int, v: int) -> float:
    """Return the expected number of links that leave the item, plus p(unlinked) of target words u - 1 and v - 1."""
    n, m = mass.shape[0] - 1, mass.shape[1] - 1
    inside = mass[t, v] - mass[s, v] - mass[t, u] + mass[s, u]
    leaving = mass[t, m] - mass[s, m] + mass[n, v] - mass[n, u] - 2 * inside
    before = min(mass[n, u] - mass[n, u - 1], 1.0) if u else 1.0
    return leaving + 2 - before - min(mass[n, v] - mass[n, v - 1], 1.0)
