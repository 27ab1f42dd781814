"""What a subtree aligner is given: tree pairs, their word links, and evidence for further word links."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ilpalign.corpus import Bools, Evidence, Floats, Gold, Ints, Links, TreePairs
from ilpalign.rules.vocabulary import LEVELS
from ilpalign.subtrees.measures import NodeMeasures

WORD_EVIDENCE = ("likely", "forward", "reverse", "lexical", "spelling")  # what the word aligner says of two words


@dataclass(frozen=True, eq=False)
class Pair:
    """One tree pair. Matrices have a row for each source word or node, and a column for each target one."""

    number: int
    source: NodeMeasures
    target: NodeMeasures
    linked: Floats  # 1 where two words are linked
    evidence: Mapping[str, Floats]  # the level of each of WORD_EVIDENCE, from 0 for none to 1 for certain

    @property
    def touches_phrase(self) -> Bools:
        return ~np.outer(self.source.is_word, self.target.is_word)

    def matrix(self, links: Links) -> Floats:
        return _matrix(links, self.number, (len(self.source), len(self.target)))


@dataclass(frozen=True, eq=False)
class Treebank:
    """A parallel treebank with its word links."""

    trees: TreePairs
    words: Gold  # the word links; those that are only possible are written as fuzzy
    evidence: Mapping[str, Evidence] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.trees)

    def take(self, pairs: Ints | Sequence[int]) -> "Treebank":
        evidence = {name: graded.take(pairs) for name, graded in self.evidence.items()}
        return Treebank(self.trees.take(pairs), self.words.take(pairs), evidence)

    def pairs(self) -> Iterator[Pair]:
        """Yield the pairs that have words on both sides."""
        levels = {name: (graded.links, _strength(graded)) for name, graded in self.evidence.items()}
        for number in range(len(self)):
            source, target = (NodeMeasures(trees.tree(number)) for trees in self.trees.sides)
            if all(size := (source.words, target.words)):
                evidence = {
                    name: _matrix(levels[name][0], number, size, levels[name][1]) if name in levels else np.zeros(size)
                    for name in WORD_EVIDENCE
                }
                yield Pair(number, source, target, _matrix(self.words.possible, number, size), evidence)


def _matrix(links: Links, pair: int, size: tuple[int, int], values: Floats | None = None) -> Floats:
    own = slice(*links.starts[pair : pair + 2])
    cells, matrix = Links(links.keys[own], links.pairs), np.zeros(size)
    matrix[cells.source, cells.target] = 1 if values is None else values[own]
    return matrix


def _strength(graded: Evidence) -> Floats:
    return np.array([1 + LEVELS.index(level) for level in graded.levels])[graded.grades()] / len(LEVELS)
