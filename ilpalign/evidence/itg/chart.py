"""Inside-outside and Viterbi over a forest.

`odds[i, j]` is p(e_i/f_j) / (p(e_i/ε) p(ε/f_j)). A derivation weighs its rules times the odds of its links, which is
its probability divided by that of leaving every word unlinked. The alignment with no link weighs 1.
"""

import numpy as np

from ilpalign.corpus import Floats, Ints
from ilpalign.evidence.itg.forest import LEAF, ROOT, Forest
from ilpalign.runtime.kernels import kernel


def expectations(forest: Forest, odds: Floats, rules: Floats) -> tuple[float, Floats, Floats]:
    """Return the log weight of all derivations, the posterior of each link, and the expected rule counts."""
    scale = np.sqrt(odds.max(axis=1, initial=1))  # one factor for each source word keeps products within range
    posterior, counts = np.zeros(odds.shape), np.zeros(rules.shape)
    total = _inside_outside(forest.items, forest.edges, odds, np.append(1, scale.cumprod()), rules, posterior, counts)
    return float(np.log(total) + np.log(scale).sum()), posterior, counts


def viterbi(forest: Forest, odds: Floats, rules: Floats) -> Ints:
    """Return a matrix with 1 for each link of the best derivation."""
    links = np.zeros(odds.shape, np.int8)
    with np.errstate(divide="ignore"):
        _viterbi(forest.items, forest.edges, np.log(odds), np.log(rules), links)
    return links


@kernel
def _inside_outside(
    items: Ints, edges: Ints, odds: Floats, scales: Floats, rules: Floats, posterior: Floats, counts: Floats
) -> float:
    """Sum inside[item, order] = Σ rules[order, a, b] · inside[left, a] · inside[right, b] over each item's edges.

    Every weight over the source words s:t is divided by scales[t] / scales[s].
    """
    inside, outside = np.zeros((len(items), 3)), np.zeros((len(items), 3))
    for item in range(len(items)):
        s, t, v = items[item, 0], items[item, 1], items[item, 3]
        inside[item, LEAF] = items[item, 4] * odds[t - 1, v - 1] * (scales[s] / scales[t])
    for edge in range(len(edges)):
        item, order, left, right = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
        for a in range(3):
            for b in range(3):
                inside[item, order] += rules[order, a, b] * inside[left, a] * inside[right, b]

    total = 1 / scales[-1]
    for item in range(len(items)):
        for made_by in range(3 if items[item, 0] == items[item, 2] == 0 else 0):
            outside[item, made_by] = rules[ROOT, made_by, 0] * (scales[items[item, 1]] / scales[-1])
            counts[ROOT, made_by, 0] += outside[item, made_by] * inside[item, made_by]
            total += outside[item, made_by] * inside[item, made_by]
    for made_by in range(3):
        counts[ROOT, made_by, 0] /= total

    for edge in range(len(edges) - 1, -1, -1):
        item, order, left, right = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
        for a in range(3 if outside[item, order] else 0):
            for b in range(3):
                weight = outside[item, order] * rules[order, a, b]
                outside[left, a] += weight * inside[right, b]
                outside[right, b] += weight * inside[left, a]
                counts[order, a, b] += weight * inside[left, a] * inside[right, b] / total
    for item in range(len(items)):
        posterior[items[item, 1] - 1, items[item, 3] - 1] += inside[item, LEAF] * outside[item, LEAF] / total
    return total


@kernel
def _viterbi(items: Ints, edges: Ints, odds: Floats, rules: Floats, links: Ints) -> None:
    """Run the inside pass with logarithms and a maximum for the sum, then follow the best edges back down."""
    best = np.full((len(items), 3), -np.inf)
    backpointers = np.zeros((len(items), 3), np.int64)  # edge * 9 + a * 3 + b
    for item in range(len(items)):
        if items[item, 4]:
            best[item, LEAF] = odds[items[item, 1] - 1, items[item, 3] - 1]
    for edge in range(len(edges)):
        item, order, left, right = edges[edge, 0], edges[edge, 1], edges[edge, 2], edges[edge, 3]
        for a in range(3):
            for b in range(3):
                weight = rules[order, a, b] + best[left, a] + best[right, b]
                if weight > best[item, order]:
                    best[item, order], backpointers[item, order] = weight, edge * 9 + a * 3 + b

    top, heaviest = -1, 0.0
    for item in range(len(items)):
        for made_by in range(3 if items[item, 0] == items[item, 2] == 0 else 0):
            if rules[ROOT, made_by, 0] + best[item, made_by] > heaviest:
                top, heaviest = item * 3 + made_by, rules[ROOT, made_by, 0] + best[item, made_by]
    used = np.full(len(items), -1, np.int64)  # how each item of the best tree was made
    if top >= 0:
        used[top // 3] = top % 3
    for item in range(len(items) - 1, -1, -1):
        if used[item] == LEAF:
            links[items[item, 1] - 1, items[item, 3] - 1] = 1
        elif used[item] >= 0:
            backpointer = backpointers[item, used[item]]
            used[edges[backpointer // 9, 2]], used[edges[backpointer // 9, 3]] = backpointer % 9 // 3, backpointer % 3
