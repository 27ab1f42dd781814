"""The classifier's features. Each is a name and an array that broadcasts to a matrix over word or node pairs."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter
from scipy.special import softmax

from ilpalign.corpus import NO_HEAD, SIDES, Floats, Ints, Tree
from ilpalign.subtrees.measures import NodeMeasures
from ilpalign.subtrees.overlap import Overlap, best_rival, ratio, relatives
from ilpalign.subtrees.treebank import Pair

Features = Iterator[tuple[str, NDArray[Any]]]
Labels = Iterator[tuple[str, Sequence[str], Sequence[str]]]  # a name, and a string for each source and target node

NEIGHBOURS = ((1, 1), (-1, -1), (1, -1), (-1, 1), (0, 1), (0, -1), (1, 0), (-1, 0), (2, 2), (-2, -2))
NEARBY = 2  # words: the spread over which links count as near a cell
FLOOR = 0.01  # added before a logarithm is taken
CONTENT_LETTERS = 8  # a word this long counts in full
SHARPNESS = 8  # a lead of 0.1 over a rival about doubles the odds
FEW_LINKS = 1.5  # between a node and its relative, what matters is whether they differ by no link, one, or more


def word_features(pair: Pair, earlier: Floats | None) -> Features:
    """Yield the lexical and word-link features of two words. `earlier` has the previous pass's probabilities."""
    source, target, linked = pair.source, pair.target, pair.linked
    length = np.log(source.words + target.words)
    distance = np.abs(np.subtract.outer(source.position[: source.words], target.position[: target.words]))
    words_apart = np.log1p(distance * (source.words + target.words) / 2)
    for name, level in pair.evidence.items():
        yield name, level
        yield f"{name} squared", level**2
    yield "distance", distance
    yield "words apart", words_apart
    yield "sentence length", length
    yield "one is punctuation", source.is_punctuation[: source.words, None] != target.is_punctuation[: target.words]
    yield "linked, words apart", linked * words_apart
    yield "linked, sentence length", linked * length
    yield "linked one to one", linked * np.outer(linked.sum(axis=1) == 1, linked.sum(axis=0) == 1)
    yield from _prefix("linked", _word_context(pair, linked))
    if earlier is not None:
        yield from _prefix("earlier", _word_context(pair, earlier))


def word_labels(pair: Pair) -> Labels:
    yield "tags", pair.source.tree.labels, pair.target.tree.labels
    yield "roles", pair.source.tree.roles, pair.target.tree.roles


def phrase_features(likely: Overlap) -> Features:
    """Yield the word-link, structural and context features of two nodes, from the word links' probabilities."""
    pair = likely.pair
    yield from _prefix("links", _link_features(Overlap(pair, pair.linked)))
    yield from _prefix("likely", _link_features(likely))
    yield from _prefix("content", _against_rivals(_content_overlap(likely)))
    yield from _prefix("fit", _context(pair, likely.fit))
    around = (relatives(pair, scores) for scores in (likely.inside, likely.share, likely.fit))
    for (relative, inside), (_, share), (_, fit) in zip(*around, strict=True):
        yield f"links apart from {relative}", np.minimum(np.abs(inside - likely.inside), FEW_LINKS)
        yield f"share apart from {relative}", np.abs(share - likely.share)
        yield f"{relative} would fit better", fit > likely.fit
    yield from _comparisons(pair.source, pair.target)
    yield from ((f"source {name}", values[:, None]) for name, values in _node_features(pair.source))
    yield from _prefix("target", _node_features(pair.target))


def phrase_labels(pair: Pair) -> Labels:
    source, target = pair.source, pair.target
    yield from word_labels(pair)
    yield "first tags", _tags(source, source.first), _tags(target, target.first)
    yield "head tags", _tags(source, source.head), _tags(target, target.head)
    for (name, own), (_, other) in zip(_labels_in_context(source.tree), _labels_in_context(target.tree), strict=True):
        yield f"source {name}", own, [""] * len(target)
        yield f"target {name}", [""] * len(source), other


def history_features(pair: Pair, words: Floats, phrases: Floats) -> Features:
    """Yield the earlier passes' probabilities for a pair's relatives, its rivals, and links that contradict it."""
    both = phrases.copy()
    both[: pair.source.words, : pair.target.words] = words
    yield from _prefix("history", _context(pair, both))
    for axis, side in enumerate(SIDES):
        total = phrases.sum(axis, keepdims=True)
        yield f"history of all {side} rivals", np.log(total - phrases + 10 * FLOOR)
        yield f"history among {side} rivals", phrases / (total + 5 * FLOOR)
        yield f"log history among {side} rivals", np.log((phrases + FLOOR / 3) / (total + 5 * FLOOR))
    for way, turn in (("below", np.asarray), ("above", np.transpose)):
        source, target = (turn(side.tree.dominance).astype(float) for side in (pair.source, pair.target))
        yield f"strays {way} source", np.log1p((source - np.eye(len(source))) @ phrases @ (1 - target).T)
        yield f"strays {way} target", np.log1p((1 - source) @ phrases @ (target - np.eye(len(target))).T)


def _prefix(prefix: str, features: Features) -> Features:
    return ((f"{prefix} {name}".strip(), values) for name, values in features)


def _word_context(pair: Pair, links: Floats) -> Features:
    yield "", links
    for axis, side in enumerate(SIDES):
        yield f"{side} rival", best_rival(links, axis)
    padded, (rows, columns) = np.pad(links, NEARBY), links.shape
    for down, right in NEIGHBOURS:
        yield f"at {down:+} {right:+}", padded[NEARBY + down :, NEARBY + right :][:rows, :columns]
    yield "nearby", np.log(gaussian_filter(links, NEARBY, mode="constant") + FLOOR / 3)
    proximity = _tree_proximity(pair.source) @ links @ _tree_proximity(pair.target).T
    yield "kin", np.sqrt(proximity / (proximity.max() or 1))


def _tree_proximity(side: NodeMeasures) -> Floats:
    """Return a weight for each two words of a tree: the smaller the phrases that they share, the higher."""
    shared = side.yields.T @ (side.yields / side.size[:, None] ** 2) * (1 - np.eye(side.words))
    return shared / np.maximum(shared.sum(axis=1, keepdims=True), 1)


def _context(pair: Pair, scores: Floats) -> Features:
    yield "", scores
    yield from relatives(pair, scores)
    for axis, side in enumerate(SIDES):
        rival = best_rival(scores, axis)
        yield f"{side} rival", rival
        yield f"beats {side} rivals", scores >= rival


def _content_overlap(likely: Overlap) -> Overlap:
    """Return the overlap by likely links between long words, which carry more meaning than function words do."""
    source, target = (
        (np.minimum(side.letters / CONTENT_LETTERS, 1) * ~side.is_punctuation)[: side.words]
        for side in (likely.pair.source, likely.pair.target)
    )
    return Overlap(likely.pair, likely.links**2 * np.outer(source, target))


def _against_rivals(overlap: Overlap) -> Features:
    """Yield how the pair compares with its rivals: the other pairs that have one of its nodes."""
    yield from _prefix("share", _context(overlap.pair, overlap.share))
    for side, mostly, wholly in zip(SIDES, overlap.lowest(1), overlap.lowest(), strict=True):
        yield f"lowest for most of {side}", mostly
        yield f"lowest for {side}", wholly
        yield f"lowest for {side}, fit", wholly * overlap.fit
        yield f"root of lowest for {side}", np.sqrt(np.maximum(wholly, 0))
    for axis, side in enumerate(SIDES):
        yield f"fit among {side} rivals", softmax(SHARPNESS * overlap.fit, axis)
        yield f"share among {side} rivals", softmax(SHARPNESS * overlap.share, axis)


def _link_features(overlap: Overlap) -> Features:
    yield from _against_rivals(overlap)
    yield "log share", np.log(overlap.share + 2 * FLOOR)
    yield "share squared", overlap.share**2
    yield "inside", np.log1p(overlap.inside)
    for side, leaving, staying, covered in zip(SIDES, overlap.leaving, overlap.staying, overlap.covered, strict=True):
        yield f"leaving {side}", np.log1p(leaving)
        yield f"staying of {side}", staying
        yield f"{side} covered", covered
    yield from _edges(overlap)


def _edges(overlap: Overlap) -> Features:
    """Yield where each node's first, last and head word are linked, and the words on either side of it."""
    source, target, links = overlap.pair.source, overlap.pair.target, overlap.links
    into_target, into_source = overlap.into
    for word in ("first", "last", "head"):
        rows, columns = getattr(source, word), getattr(target, word)
        yield f"{word} words", links[np.ix_(rows, columns)]
        yield f"source {word} inside", into_target[rows]
        yield f"target {word} inside", into_source[:, columns]
        yield f"source {word} elsewhere", links.max(axis=1)[rows, None] - into_target[rows]
        yield f"target {word} elsewhere", links.max(axis=0)[columns] - into_source[:, columns]
    padded, into_target, into_source = (np.pad(matrix, 1) for matrix in (links, into_target, into_source))
    padded[0, 0] = padded[-1, -1] = 1  # the sentences' starts and ends are linked
    for word, rows, columns in (("before", source.first, target.first), ("after", source.last + 2, target.last + 2)):
        yield f"words {word}", padded[np.ix_(rows, columns)]
        yield f"source word {word} inside", into_target[rows, 1:-1]
        yield f"target word {word} inside", into_source[1:-1, columns]


def _comparisons(source: NodeMeasures, target: NodeMeasures) -> Features:
    longer = np.subtract.outer(source.size, target.size)
    yield "ratio of words", ratio(source.size, target.size)
    yield "ratio of letters", ratio(source.letters, target.letters)
    yield "ratio of sentence shares", ratio(*(side.letters / side.letters.max() for side in (source, target)))
    yield "ratio of heights", ratio(source.height + 1.0, target.height + 1.0)
    yield "source longer", np.log1p(np.maximum(longer, 0))
    yield "target longer", np.log1p(np.maximum(-longer, 0))
    relative_depths = (side.depth / (side.depth.max() or 1) for side in (source, target))
    yield "levels apart", np.abs(np.subtract.outer(*relative_depths))
    yield "places apart", np.abs(np.subtract.outer(source.position, target.position))
    yield "two roots", np.outer(source.parent == NO_HEAD, target.parent == NO_HEAD)
    yield "one root", np.not_equal.outer(source.parent == NO_HEAD, target.parent == NO_HEAD)


def _node_features(side: NodeMeasures) -> Features:
    only_child = side.of_parent(side.child_count) == 1
    yield "is a word", side.is_word
    yield "is a root", side.parent == NO_HEAD
    yield "is punctuation", side.is_punctuation
    yield "is an only child", only_child
    yield "is an only word", only_child & side.is_word
    yield "has one child", side.child_count == 1
    yield "has a gap", side.last - side.first + 1 > side.size
    yield "words", np.log(side.size)
    yield "share of the sentence", side.size / side.words
    yield "sentence length", np.full(len(side), np.log(side.words))
    yield "words beyond its largest child", np.log1p(side.size - side.of_best_child(side.size))
    yield "words that its parent adds", np.log1p(np.maximum(side.of_parent(side.size) - side.size, 0))


def _tags(side: NodeMeasures, words: Ints) -> list[str]:
    return [side.tree.labels[word] for word in words.tolist()]


def _labels_in_context(tree: Tree) -> Iterator[tuple[str, list[str]]]:
    labels = [*tree.labels, ""]  # the last is labels[NO_HEAD]
    yield "label under", [f"{labels[node]} {labels[parent]}" for node, parent in enumerate(tree.parents)]
    yield "label as", [f"{labels[node]} {role}" for node, role in enumerate(tree.roles)]
