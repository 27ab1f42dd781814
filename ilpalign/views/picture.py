"""What the drawing of a sentence pair shows: words, trees and links, with no geometry."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

from ilpalign.corpus import NO_HEAD, Bitext, Gold, Links, Side, Trees

Ends = tuple[int, int]  # a source vertex and a target vertex
Place = tuple[int, int]  # a side, 0 for the source, and a vertex of its sentence


class LinkKind(StrEnum):
    """How a link is drawn. The value is what a legend calls it."""

    PLAIN = "link"
    RIGHT = "right"
    POSSIBLE = "possible"
    WRONG = "wrong"
    MISSED = "missed"
    UNCERTAIN = "uncertain"
    ABSENT = "not linked"


class LinkChange(StrEnum):
    GAINED = "gained"
    LOST = "lost"


@dataclass(frozen=True)
class DrawnLink:
    source: int
    target: int
    kind: LinkKind = LinkKind.PLAIN
    change: LinkChange | None = None
    note: str = ""  # shown when the pointer rests on the link
    label: str = ""  # written on the link

    @property
    def ends(self) -> Ends:
        return self.source, self.target


@dataclass(frozen=True)
class Arc:
    governor: int
    dependent: int
    label: str


@dataclass(frozen=True)
class DrawnNode:
    """A constituent. Its children need not be adjacent."""

    label: str
    children: tuple[int, ...]  # vertices


@dataclass(frozen=True)
class DrawnSentence:
    """Words and their tree. The vertices are the words, from 0, and then the nodes: `nodes[k]` is `len(words) + k`."""

    words: tuple[str, ...]
    tags: tuple[str, ...] = ()
    arcs: tuple[Arc, ...] = ()
    nodes: tuple[DrawnNode, ...] = ()

    @classmethod
    def of(cls, side: Side, sentence: int) -> Self:
        start, stop = side.starts[sentence : sentence + 2]
        trees = enumerate(zip(side.head[start:stop].tolist(), side.deprel.strings(start, stop), strict=True))
        arcs = tuple(Arc(head, word, label) for word, (head, label) in trees if head != NO_HEAD)
        return cls(tuple(side.tokens(sentence)), tuple(side.pos.strings(start, stop)), arcs)

    @classmethod
    def of_tree(cls, trees: Trees, sentence: int) -> Self:
        tree = trees.tree(sentence)
        words, labels = tuple(tree.forms), tree.labels
        phrases = list(zip(labels, tree.children, strict=True))[len(words) :]
        nodes = tuple(DrawnNode(label.upper(), tuple(children)) for label, children in phrases)
        return cls(words, tuple(labels[: len(words)]), nodes=nodes)

    def name(self, vertex: int) -> str:
        return self.words[vertex] if vertex < len(self.words) else self.nodes[vertex - len(self.words)].label

    def path(self, first: int, second: int) -> list[Arc]:
        """Return the arcs that lead from one word to the other, in that order; none if they are in different trees."""
        above = {arc.dependent: arc for arc in self.arcs}
        up, down = (_arcs_to_root(above, word) for word in (first, second))
        if (up[-1].governor if up else first) != (down[-1].governor if down else second):
            return []
        return [arc for arc in up if arc not in down] + [arc for arc in reversed(down) if arc not in up]


def _arcs_to_root(above: Mapping[int, Arc], word: int) -> list[Arc]:
    arcs: list[Arc] = []
    while word in above and len(arcs) < len(above):  # the bound keeps a cycle in a faulty tree harmless
        arcs.append(above[word])
        word = arcs[-1].governor
    return arcs


@dataclass(frozen=True)
class Highlight:
    """What is highlighted: a chosen link and what its rule went through. Pairs of values are (source, target)."""

    chosen: Ends | None = None
    links: Collection[Ends] = ()
    arcs: tuple[Collection[Arc], Collection[Arc]] = ((), ())
    names: tuple[Mapping[int, str], Mapping[int, str]] = field(default_factory=lambda: ({}, {}))  # words' variables
    cursor: Place | None = None
    dim: bool = True  # whether the other links fade, but for errors and changes
    found: Collection[Place] = ()  # the words that were searched for


@dataclass(frozen=True)
class Picture:
    source: DrawnSentence
    target: DrawnSentence
    links: tuple[DrawnLink, ...] = ()
    highlight: Highlight | None = None
    reading_order: bool = True  # False lays right-to-left scripts out from the left, so that fewer links cross

    @classmethod
    def of(cls, bitext: Bitext, pair: int, links: Links, gold: Gold | None = None) -> Self:
        """Picture one pair, counted from 0. Its links are marked right or wrong if the gold has that pair."""
        found = links.of_pair(pair)
        if gold is not None and pair < gold.sure.pairs:
            drawn = judge_links(found, gold.sure.of_pair(pair), gold.possible.of_pair(pair))
        else:
            drawn = tuple(DrawnLink(*ends) for ends in found)
        return cls(DrawnSentence.of(bitext.source, pair), DrawnSentence.of(bitext.target, pair), drawn)

    @property
    def sentences(self) -> tuple[DrawnSentence, DrawnSentence]:
        return self.source, self.target


def judge_links(found: Iterable[Ends], sure: Iterable[Ends], possible: Iterable[Ends]) -> tuple[DrawnLink, ...]:
    """Return the links that were found and the sure ones that were missed, each with its verdict."""
    made = set(found)
    verdicts = dict.fromkeys(possible, LinkKind.POSSIBLE) | dict.fromkeys(sure, LinkKind.RIGHT)
    missed = [ends for ends, kind in verdicts.items() if kind is LinkKind.RIGHT and ends not in made]
    judged = [DrawnLink(*ends, verdicts.get(ends, LinkKind.WRONG)) for ends in sorted(made)]
    return (*judged, *(DrawnLink(*ends, LinkKind.MISSED) for ends in missed))
