"""Constituent trees: the tree of a sentence, a treebank, and a parallel treebank."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from typing import Self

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


@dataclass(frozen=True, eq=False)
class Tree:
    """The constituent tree of one sentence.

    Node i is word i. The phrases follow the words, each after all of its children, so a parent's number is higher
    than its children's. A tree may have several roots, and a phrase may be discontinuous.
    """

    labels: Sequence[str]  # for each node: a word's tag or a phrase's category
    parents: Sequence[int]  # NO_HEAD for a root
    forms: Sequence[str] = ()  # for each word
    roles: Sequence[str] = ()  # for each node: the label of the edge from its parent
    node_ids: Sequence[str] = ()  # those that are missing or empty are made up by `Trees.of`
    lemmas: Sequence[str] = ()
    sentence_id: str = ""

    def __len__(self) -> int:
        return len(self.parents)

    @cached_property
    def children(self) -> list[list[int]]:
        """Each node's children, in the order of their first words."""
        first = list(range(len(self)))
        children: list[list[int]] = [[] for _ in self.parents]
        for node, parent in enumerate(self.parents):
            children[node].sort(key=first.__getitem__)
            if parent != NO_HEAD:
                children[parent].append(node)
                first[parent] = min(first[parent], first[node])
        return children

    @cached_property
    def dominance(self) -> Bools:
        """A matrix in which [a, b] says whether b is a or lies below it. Its first columns are each node's words."""
        below = np.eye(len(self), dtype=bool)
        for node, parent in enumerate(self.parents):
            if parent != NO_HEAD:
                below[parent] |= below[node]
        return below

    def renumber(self, order: Sequence[int]) -> "Tree":
        """Return the tree with its nodes in this order. Readers use it to put what they found in the order above."""
        number = {NO_HEAD: NO_HEAD} | {node: new for new, node in enumerate(order)}
        labels, roles = [self.labels[node] for node in order], [self.roles[node] for node in order]
        parents = [number[self.parents[node]] for node in order]
        ids = [self.node_ids[node] for node in order] if self.node_ids else ()
        return Tree(labels, parents, self.forms, roles, ids, self.lemmas, self.sentence_id)


@dataclass(frozen=True, eq=False)
class Trees:
    """The treebank of one language: the nodes of every `Tree`, end to end. Labels and roles are lower case."""

    words: Side
    starts: Ints  # int64; sentence s holds the nodes starts[s]:starts[s + 1]
    parent: Ints  # int32; counted within the sentence; NO_HEAD for a root
    label: Column
    role: Column
    node_id: Column
    sentence_id: Sequence[str]

    @classmethod
    def of(cls, trees: Sequence[Tree], words: Side | None = None) -> Self:
        names = [tree.sentence_id or f"s{number}" for number, tree in enumerate(trees, 1)]
        return cls(
            _words(trees) if words is None else words,
            starts_of([len(tree) for tree in trees]),
            np.array([parent for tree in trees for parent in tree.parents], np.int32),
            Column.of(label.lower() for tree in trees for label in tree.labels),
            Column.of(role.lower() for tree in trees for role in tree.roles),
            Column.of(node for tree, name in zip(trees, names, strict=True) for node in _node_ids(tree, name)),
            names,
        )

    @classmethod
    def of_dependencies(cls, side: Side) -> Self:
        """Convert each sentence's dependency parse with `project_dependencies`."""
        return cls.of([project_dependencies(side, sentence) for sentence in range(len(side))], side)

    def __len__(self) -> int:
        return len(self.starts) - 1

    @cached_property
    def sizes(self) -> Ints:
        """How many nodes each sentence has."""
        return np.diff(self.starts)

    def tree(self, sentence: int) -> Tree:
        start, stop = self.starts[sentence : sentence + 2].tolist()
        word_span = self.words.starts[sentence : sentence + 2].tolist()
        labels, roles, ids = (column.strings(start, stop) for column in (self.label, self.role, self.node_id))
        forms, lemmas = self.words.tokens(sentence), self.words.lemma.strings(*word_span)
        return Tree(labels, self.parent[start:stop].tolist(), forms, roles, ids, lemmas, self.sentence_id[sentence])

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
        """Return the links that join two words."""
        lengths = self.source.words.lengths[links.pair], self.target.words.lengths[links.pair]
        return links.where((links.source < lengths[0]) & (links.target < lengths[1]))

    def phrase_links(self, links: Links) -> Links:
        """Return the links that have a phrase at one end or both."""
        return links - self.word_links(links)


def project_dependencies(side: Side, sentence: int) -> Tree:
    """Return the tree in which each word with dependents heads a phrase, which takes its tag and its relation."""
    span = side.starts[sentence : sentence + 2].tolist()
    heads, tags, roles = side.head[slice(*span)].tolist(), side.pos.strings(*span), side.deprel.strings(*span)
    words, governors = len(heads), sorted(set(heads) - {NO_HEAD})
    phrase = {NO_HEAD: NO_HEAD} | {word: words + k for k, word in enumerate(governors)}
    parents, ids = [phrase[head] for head in heads], [""] * words
    for word in governors:
        tags.append(tags[word])
        parents.append(parents[word])
        roles.append(roles[word])
        ids.append(f"s{sentence + 1}_{_phrase_id(words, word)}")
        parents[word], roles[word] = phrase[word], HEAD_ROLE
    if (order := bottom_up_order(parents, words)) is None:
        raise InputError(f"In sentence {sentence + 1:,} a word governs itself. Dependencies must form a tree.")
    return Tree(tags, parents, side.tokens(sentence), roles, ids).renumber(order)


def bottom_up_order(parents: Sequence[int], words: int) -> list[int] | None:
    """Return the nodes in a `Tree`'s order, the first `words` staying first; None if a node is its own ancestor."""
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


def _words(trees: Sequence[Tree]) -> Side:
    plain = Side.of_tokens([tree.forms for tree in trees])
    lemma = Column.of(lemma for tree in trees for lemma in tree.lemmas or map(str.lower, tree.forms))
    pos = Column.of(tag.lower() for tree in trees for tag in tree.labels[: len(tree.forms)])
    return replace(plain, lemma=lemma, pos=pos)


def _node_ids(tree: Tree, sentence: str) -> list[str]:
    words = len(tree.forms)
    numbers = [*range(1, words + 1), *(_phrase_id(words, k) for k in range(len(tree) - words))]
    return [own or f"{sentence}_{number}" for own, number in zip_longest(tree.node_ids, numbers)]


def _phrase_id(words: int, phrase: int) -> int:
    return max(FIRST_PHRASE_ID, words) + 1 + phrase
