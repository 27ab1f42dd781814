"""What Kotzé measures of an aligned tree pair: counts, ratios and depths. None of them needs the gold."""

import numpy as np

from ilpalign.corpus.arrays import Floats, Ints
from ilpalign.corpus.links import Gold
from ilpalign.corpus.side import NO_HEAD
from ilpalign.corpus.trees import TreePairs, Trees

KINDS = ("words", "phrases", "nodes")


def pair_statistics(trees: TreePairs, links: Gold) -> dict[str, Floats]:
    """A value for each pair, by the statistic's name."""
    every = links.possible
    sides = [
        _tree_statistics(trees.source, every.pair, every.source),
        _tree_statistics(trees.target, every.pair, every.target),
    ]
    both = {name: sides[0][name] + sides[1][name] for kind in KINDS for name in (kind, f"linked {kind}")}
    found: dict[str, Floats] = dict(both)
    for prefix, counts in (("", both), ("source ", sides[0]), ("target ", sides[1])):
        found |= {prefix + name: values for name, values in counts.items()}
        found |= {f"share of {prefix}{kind} linked": _ratio(counts[f"linked {kind}"], counts[kind]) for kind in KINDS}
    found["share of words among linked nodes"] = _ratio(both["linked words"], both["linked nodes"])
    for name in (*KINDS, "height", "mean depth", "spread of depths"):
        found[f"ratio of {name}"] = _ratio(sides[0][name], sides[1][name])
    found["mean of word and height ratios"] = (found["ratio of words"] + found["ratio of height"]) / 2
    for kind, own in (("", every), ("good ", links.sure), ("fuzzy ", every - links.sure)):
        parts = {"links": own, "word links": trees.word_links(own), "phrase links": trees.phrase_links(own)}
        found |= {kind + name: np.diff(part.starts).astype(float) for name, part in parts.items()}
    found["share of links that are good"] = _ratio(found["good links"], found["links"])
    return found


def _tree_statistics(trees: Trees, pairs: Ints, linked_nodes: Ints) -> dict[str, Floats]:
    sentence = np.repeat(np.arange(len(trees)), trees.sizes)
    first = trees.starts[sentence]
    is_word = np.arange(len(sentence)) - first < trees.words.lengths[sentence]
    is_linked = np.isin(np.arange(len(sentence)), trees.starts[pairs] + linked_nodes)

    def total(values: np.ndarray) -> Floats:
        return np.bincount(sentence, values, len(trees)).astype(float)

    found: dict[str, Floats] = {}
    for kind, among in zip(KINDS, (is_word, ~is_word, np.ones_like(is_word)), strict=True):
        found |= {kind: total(among), f"linked {kind}": total(among & is_linked)}
    depth = _depths(np.where(trees.parent == NO_HEAD, NO_HEAD, first + trees.parent)) * is_word
    mean, square = (total(depth**power) / np.maximum(found["words"], 1) for power in (1, 2))
    height = np.zeros(len(trees))
    np.maximum.at(height, sentence, depth.astype(float))
    return found | {"height": height, "mean depth": mean, "spread of depths": np.sqrt(np.maximum(square - mean**2, 0))}


def _depths(parents: Ints) -> Ints:
    """The edges between each node and its root."""
    depth, climbing, above = np.zeros(len(parents), np.int64), np.arange(len(parents)), parents
    while len(climbing := climbing[above != NO_HEAD]):
        depth[climbing] += 1
        above = parents[above[above != NO_HEAD]]
    return depth


def _ratio(x: Floats, y: Floats) -> Floats:
    """The paper's normalised ratio, 1 - |x - y| / max(x, y). It is 0 where both are."""
    larger = np.maximum(x, y)
    return np.minimum(x, y) / np.where(larger > 0, larger, 1)
