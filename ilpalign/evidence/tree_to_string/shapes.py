"""Source trees in the shape that the model reorders: no unary chains, no wide nodes, punctuation raised."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ilpalign.corpus.side import NO_HEAD
from ilpalign.corpus.trees import Trees

MOST_CHILDREN = 4  # 24 orders; five children would have 120, each seen too rarely to be learned
PHRASE = -1
TOP = "top"  # the label of a node that joins several roots


class Parse(NamedTuple):
    """One sentence: node i is word i, and each phrase comes after its parts."""

    labels: Sequence[str]
    parents: Sequence[int]


class Constituent(NamedTuple):
    label: str
    word: int  # a leaf's position in its piece of the sentence, or PHRASE
    children: tuple["Constituent", ...] = ()
    size: int = 1  # in words
    first: int = 0  # the position of its first word


def parses_of(trees: Trees, by_role: bool) -> list[Parse]:
    """A phrase from a dependency parse is best told by its role, such as `nsubj`, and a treebank's by its category."""
    labels, parents = (trees.role if by_role else trees.label).strings(), trees.parent.tolist()
    return [Parse(labels[a:b], parents[a:b]) for a, b in zip(trees.starts[:-1], trees.starts[1:], strict=True)]


def is_punctuation(form: str) -> bool:
    return all(unicodedata.category(character).startswith("P") or character == "`" for character in form)


def shaped(parse: Parse, words: range, raised: Sequence[bool]) -> Constituent:
    """The tree over some of a sentence's words. A `raised` word climbs for as long as it starts or ends its phrase."""
    parts: list[list[Constituent]] = [[] for _ in range(len(parse.parents) + 1)]  # the last is parts[NO_HEAD]

    def climbs(part: Constituent) -> bool:
        return part.word != PHRASE and raised[words[part.word]]

    for node, (label, parent) in enumerate(zip(*parse, strict=True)):
        own = sorted(parts[node], key=_first)
        if node in words:
            own = [Constituent(label, node - words.start, first=node)]
        for end in (0, -1):
            while own and climbs(own[end]):
                parts[parent].append(own.pop(end))
        if own:
            parts[parent].append(_phrase(label, own))
    return _phrase(TOP, sorted(parts[NO_HEAD], key=_first))


def _first(part: Constituent) -> int:
    return part.first


def _phrase(label: str, parts: list[Constituent]) -> Constituent:
    """While there are too many parts, the two neighbours with the fewest words become one."""
    while len(parts) > MOST_CHILDREN:
        k = min(range(len(parts) - 1), key=lambda k: parts[k].size + parts[k + 1].size)
        parts[k : k + 2] = [_phrase(f"{label}+", parts[k : k + 2])]
    if len(parts) == 1:
        return parts[0] if label == TOP else parts[0]._replace(label=label)
    return Constituent(label, PHRASE, tuple(parts), sum(part.size for part in parts), parts[0].first)
