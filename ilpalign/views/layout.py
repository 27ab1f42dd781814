"""Where the words, arcs and nodes of one sentence stand. Levels count away from the other sentence."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate

from ilpalign.views.picture import Arc, DrawnSentence

WORD_SIZE, LABEL_SIZE = 15, 10.5  # font sizes; all lengths are in pixels
WORD_PADDING = 5
WORD_GAP = 4
LABEL_ROOM = 20  # what an arc needs beside its label, for its corners and its foot
MAX_STRETCH = 1.7  # a short sentence is spread out towards the other's width, but still has to read as a sentence
NARROW, WIDE = frozenset("fijlrtI.,:;!|'’()[]- "), frozenset("mwMW%@&")


@dataclass(frozen=True)
class WordRow:
    """The geometry of one sentence: the place and size of each word and node, and the height of each arc."""

    x: list[float]  # the middle of each vertex
    widths: list[float]  # of each vertex's box
    arc_levels: dict[Arc, int]  # from 1
    node_levels: list[int]  # from 1


def text_width(text: str, size: float) -> float:
    """Estimate the width of text in a sans-serif font, generously, since the viewer picks the font."""
    return size * sum(map(_ems, text))


def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.0
    if character in NARROW:
        return 0.33
    return 0.9 if character in WIDE else 0.72 if character.isupper() else 0.58


def right_to_left(sentence: DrawnSentence) -> bool:
    """Return whether most letters belong to a script that is written from the right."""
    classes = Counter(unicodedata.bidirectional(character) for word in sentence.words for character in word)
    return classes["R"] + classes["AL"] > classes["L"]


def natural_width(sentence: DrawnSentence) -> float:
    return sum(_slots(sentence))


def lay_out(sentence: DrawnSentence, width: float, mirrored: bool) -> WordRow:
    """Centre the sentence in the width. Links play no part, so that no word moves while they are corrected."""
    slots = _slots(sentence)
    spare = (min(width, MAX_STRETCH * sum(slots)) - sum(slots)) / max(len(slots), 1)
    slots = [slot + spare for slot in slots]
    left = (width - sum(slots)) / 2
    x = [left + end - slot / 2 for end, slot in zip(accumulate(slots), slots, strict=True)]
    if mirrored:
        x = [width - middle for middle in x]
    widths = [text_width(word, WORD_SIZE) + 2 * WORD_PADDING for word in sentence.words]
    widths += [text_width(node.label, LABEL_SIZE) + 2 * WORD_PADDING for node in sentence.nodes]
    node_x, node_levels = _place_nodes(sentence, x, widths)
    return WordRow(x + node_x, widths, _arc_levels(sentence.arcs), node_levels)


def _slots(sentence: DrawnSentence) -> list[float]:
    """Return the width that each word takes, with room for its tag and for the labels of the arcs over it."""
    slots = [text_width(word, WORD_SIZE) + 2 * WORD_PADDING + WORD_GAP for word in sentence.words]
    for word, tag in enumerate(sentence.tags):
        slots[word] = max(slots[word], text_width(tag, LABEL_SIZE) + 2 * WORD_GAP)
    for arc in sorted(sentence.arcs, key=_length):
        first, last = sorted((arc.governor, arc.dependent))
        span = sum(slots[first : last + 1]) - (slots[first] + slots[last]) / 2
        lack = text_width(arc.label, LABEL_SIZE) + LABEL_ROOM - span
        for word in (first, last):
            slots[word] += max(lack, 0)
    return slots


def _length(arc: Arc) -> int:
    return abs(arc.governor - arc.dependent)


def _arc_levels(arcs: tuple[Arc, ...]) -> dict[Arc, int]:
    """Return each arc's level, which is one above those of the shorter arcs that it covers or crosses."""
    levels = {}
    skyline = [0] * max((max(arc.governor, arc.dependent) + 1 for arc in arcs), default=0)  # between each two words
    for arc in sorted(arcs, key=_length):
        first, last = sorted((arc.governor, arc.dependent))
        levels[arc] = 1 + max(skyline[first:last], default=0)
        skyline[first:last] = [levels[arc]] * (last - first)
    return levels


def _place_nodes(sentence: DrawnSentence, word_x: list[float], widths: list[float]) -> tuple[list[float], list[int]]:
    """Return each node's x and level: centred over its children, on the lowest level where it touches no other."""
    words = len(word_x)
    x, levels = dict(enumerate(word_x)), dict.fromkeys(range(words), 0)
    taken: list[tuple[int, float, float]] = []
    waiting = dict(enumerate(sentence.nodes, words))
    while ready := [vertex for vertex, node in waiting.items() if all(child in x for child in node.children)]:
        for vertex in ready:
            children = waiting.pop(vertex).children
            below = [x[child] for child in children] or [0.0]
            x[vertex] = (min(below) + max(below)) / 2
            left, right = min(*below, x[vertex] - widths[vertex] / 2), max(*below, x[vertex] + widths[vertex] / 2)
            level = 1 + max((levels[child] for child in children), default=0)
            while any(level == other and left < stop and start < right for other, start, stop in taken):
                level += 1
            levels[vertex] = level
            taken.append((level, left, right))
    nodes = range(words, words + len(sentence.nodes))
    return [x[vertex] for vertex in nodes], [levels[vertex] for vertex in nodes]
