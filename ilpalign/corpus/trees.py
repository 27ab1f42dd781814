"""Constituent trees, as arrays of nodes over the words of a `Side`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from ilpalign.corpus.arrays import Bools, Ints, ranges, starts_of
from ilpalign.corpus.bitext import MAX_WORDS, Bitext
from ilpalign.corpus.column import Column
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Links
from ilpalign.corpus.side import NO_HEAD, Side

HEAD_ROLE = "hd"  # the edge label of a phrase's head, as in the Tiger and Alpino treebanks
FIRST_PHRASE_ID = 500  # Tiger numbers words from 1 and phrases from 500
MAX_NODES = MAX_WORDS  # in a tree that is to be aligned: rules see its nodes as they see words


class Node(NamedTuple):
    label: str  # a word's tag or a phrase's category
    parent: int  # among the nodes of its sentence; NO_HEAD for a root
    role: str = ""  # the label of the edge from its parent
    name: str = ""  # its identifier in the file, where the format has them


class Tree(NamedTuple):
    """One sentence as a reader finds it: a node for each word, in order, then the phrases, each after its parts."""

    forms: Sequence[str]
    nodes: Sequence[Node]
    name: str = ""
    lemmas: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Trees:
    """The trees of one language, with their nodes end to end.

    Within a sentence, node i is word i. The phrases follow, each after all of its parts, so a parent's number is
    higher than its children's. A sentence may have several roots, and a phrase may be discontinuous.
    Labels and roles are lower case.
    """

    words: Side
    starts: Ints  # int64; sentence s holds the nodes starts[s]:starts[s + 1]
    parent: Ints  # int32; counted within the sentence; NO_HEAD for a root
    label: Column
    role: Column
    node_id: Column
    sentence_id: Sequence[str]

    @classmethod
    def of(cls, trees: Sequence[Tree], words: Side | None = None) -> Self:
        nodes = [node for tree in trees for node in tree.nodes]
        names = [tree.name or f"s{number}" for number, tree in enumerate(trees, 1)]
        return cls(
            _words(trees) if words is None else words,
            starts_of([len(tree.nodes) for tree in trees]),
            np.array([node.parent for node in nodes], np.int32),
            Column.of(node.label.lower() for node in nodes),
            Column.of(node.role.lower() for node in nodes),
            Column.of(node for tree, name in zip(trees, names, strict=True) for node in _node_ids(tree, name)),
            names,
        )

    @classmethod
    def of_dependencies(cls, side: Side) -> Self:
        """A word with dependents heads a phrase: itself and their subtrees. The phrase has its tag and its label."""
        return cls.of([_projected(side, sentence) for sentence in range(len(side))], side)

    def __len__(self) -> int:
        return len(self.starts) - 1

    @cached_property
    def sizes(self) -> Ints:
        """How many nodes each sentence has."""
        return np.diff(self.starts)

    def parents(self, sentence: int) -> Ints:
        return self.parent[self.starts[sentence] : self.starts[sentence + 1]]

    def children(self, sentence: int) -> list[list[int]]:
        """Each node's children, in the order of their first words."""
        parents = self.parents(sentence).tolist()
        first = list(range(len(parents)))
        children: list[list[int]] = [[] for _ in parents]
        for node, parent in enumerate(parents):
            children[node].sort(key=first.__getitem__)
            if parent != NO_HEAD:
                children[parent].append(node)
                first[parent] = min(first[parent], first[node])
        return children

    def dominance(self, sentence: int) -> Bools:
        """[a, b] says whether b is a or lies below it. The first columns are therefore each node's words."""
        parents = self.parents(sentence).tolist()
        below = np.eye(len(parents), dtype=bool)
        for node, parent in enumerate(parents):
            if parent != NO_HEAD:
                below[parent] |= below[node]
        return below

    def take(self, sentences: Ints | Sequence[int]) -> "Trees":
        chosen = np.asarray(sentences, np.int64)
        nodes = ranges(self.starts[chosen], self.sizes[chosen])
        label, role, node_id = (column.take(nodes) for column in (self.label, self.role, self.node_id))
        names = [self.sentence_id[sentence] for sentence in chosen.tolist()]
        starts = starts_of(self.sizes[chosen])
        return Trees(self.words.take(chosen), starts, self.parent[nodes], label, role, node_id, names)


@dataclass(frozen=True, eq=False)
class TreePairs:
    """A parallel treebank. Links between its nodes are `Links` whose positions are node numbers."""

    source: Trees
    target: Trees

    def __post_init__(self) -> None:
        if len(self.source) != len(self.target):
            raise InputError(
                f"The source has {len(self.source):,} trees and the target has {len(self.target):,}. "
                "Each tree needs its translation."
            )
        for trees in self.sides:
            if trees.sizes.max(initial=0) > MAX_NODES:
                raise InputError(
                    f"The tree {trees.sentence_id[int(trees.sizes.argmax())]} has {trees.sizes.max():,} nodes, "
                    f"and the limit is {MAX_NODES:,}. Split it into sentences."
                )

    def __len__(self) -> int:
        return len(self.source)

    @property
    def sides(self) -> tuple[Trees, Trees]:
        return self.source, self.target

    @property
    def bitext(self) -> Bitext:
        return Bitext(self.source.words, self.target.words)

    def take(self, pairs: Ints | Sequence[int]) -> "TreePairs":
        return TreePairs(self.source.take(pairs), self.target.take(pairs))

    def word_links(self, links: Links) -> Links:
        """The links between two words."""
        lengths = self.source.words.lengths[links.pair], self.target.words.lengths[links.pair]
        return links.where((links.source < lengths[0]) & (links.target < lengths[1]))

    def phrase_links(self, links: Links) -> Links:
        """The links that touch a phrase."""
        return links - self.word_links(links)


def bottom_up(parents: Sequence[int], words: int) -> list[int] | None:
    """The nodes in the order that `Tree` wants, the first `words` staying first; None if a node is its own ancestor."""
    waiting = [0] * len(parents)
    for parent in parents:
        if parent != NO_HEAD:
            waiting[parent] += 1
    order = [*range(words), *(node for node in range(words, len(parents)) if not waiting[node])]
    for node in order:  # the list grows as phrases become complete
        if (parent := parents[node]) != NO_HEAD:
            waiting[parent] -= 1
            if not waiting[parent]:
                order.append(parent)
    return order if len(order) == len(parents) else None


def reorder_nodes(nodes: Sequence[Node], order: Sequence[int]) -> list[Node]:
    place = {NO_HEAD: NO_HEAD} | {node: new for new, node in enumerate(order)}
    return [nodes[node]._replace(parent=place[nodes[node].parent]) for node in order]


def _words(trees: Sequence[Tree]) -> Side:
    plain = Side.of_tokens([tree.forms for tree in trees])
    lemma = Column.of(lemma for tree in trees for lemma in tree.lemmas or map(str.lower, tree.forms))
    pos = Column.of(node.label.lower() for tree in trees for node in tree.nodes[: len(tree.forms)])
    return replace(plain, lemma=lemma, pos=pos)


def _node_ids(tree: Tree, sentence: str) -> list[str]:
    words = len(tree.forms)
    numbers = [*range(1, words + 1), *(_phrase_id(words, k) for k in range(len(tree.nodes) - words))]
    return [node.name or f"{sentence}_{number}" for node, number in zip(tree.nodes, numbers, strict=True)]


def _phrase_id(words: int, phrase: int) -> int:
    return max(FIRST_PHRASE_ID, words) + 1 + phrase


def _projected(side: Side, sentence: int) -> Tree:
    start, stop = side.starts[sentence : sentence + 2]
    heads, tags, labels = (
        side.head[start:stop].tolist(),
        side.pos.strings(start, stop),
        side.deprel.strings(start, stop),
    )
    governors = sorted(set(heads) - {NO_HEAD})
    phrase = {NO_HEAD: NO_HEAD} | {word: len(heads) + k for k, word in enumerate(governors)}
    nodes = [
        Node(tags[word], phrase[word], HEAD_ROLE) if word in phrase else Node(tags[word], phrase[head], labels[word])
        for word, head in enumerate(heads)
    ]
    for word in governors:
        name = f"s{sentence + 1}_{_phrase_id(len(heads), word)}"
        nodes.append(Node(tags[word], phrase[heads[word]], labels[word], name))
    order = bottom_up([node.parent for node in nodes], len(heads))
    if order is None:
        raise InputError(f"In sentence {sentence + 1:,} a word governs itself. Dependencies must form a tree.")
    return Tree(side.tokens(sentence), reorder_nodes(nodes, order))
