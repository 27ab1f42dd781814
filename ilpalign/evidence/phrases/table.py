"""Parallel phrases: a source pattern, a target pattern and the links between their words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ilpalign.corpus import Bools, Column, Floats, Ints, Side

LONGEST = 7  # words on either side, as in Holmqvist (2010); a phrase's 7 × 7 possible links fit one integer
NO_WORD = -1
DECIMALS = 3  # of a precision, as it is written in the table
DISTANCES = (0, 3, 6, 10)  # in words from the diagonal: where each zone starts
# A form that starts with one of these would read as a tag or a lemma, or as a formula in a spreadsheet.
RESERVED = tuple('<[\\=+-@"')
BLANKS = str.maketrans({" ": "␣", "\t": "␣", "\n": "␣", "\r": "␣"})


@dataclass(frozen=True, eq=False)
class Phrases:
    """Phrases, one in each row. A pattern's symbols are forms, `[lemmas]` and `<tags>`, all in lower case."""

    symbols: Sequence[str]
    source: Ints  # int32 (phrases, LONGEST); indices into `symbols`, then NO_WORD
    target: Ints
    links: Ints  # int64; the bit `link_bit(i, j)` links the phrase's source word i to its target word j

    def __len__(self) -> int:
        return len(self.links)

    def take(self, rows: Ints | Bools) -> "Phrases":
        return Phrases(self.symbols, self.source[rows], self.target[rows], self.links[rows])

    @cached_property
    def lengths(self) -> Ints:
        """Return how many source words each phrase has."""
        return (self.source != NO_WORD).sum(axis=1)

    @cached_property
    def tags(self) -> Ints:
        """Return how many of each phrase's source words are generalised to a part of speech."""
        return self._count("<")

    @cached_property
    def lemmas(self) -> Ints:
        return self._count("[")

    def _count(self, mark: str) -> Ints:
        marked = np.array([*(symbol.startswith(mark) for symbol in self.symbols), False])
        return marked[self.source].sum(axis=1)


@dataclass(frozen=True, eq=False)
class PhraseTable:
    """Phrases with the precision expected of each on new text, near the diagonal."""

    phrases: Phrases
    precision: Floats
    right: Ints  # of its matches in the gold pairs; these two only inform the reader
    matches: Ints
    factors: Floats  # on the odds of a match, for each of DISTANCES
    least: float  # the precision below which a match is not used

    def take(self, rows: Ints | Bools) -> "PhraseTable":
        columns = self.precision[rows], self.right[rows], self.matches[rows]
        return PhraseTable(self.phrases.take(rows), *columns, self.factors, self.least)


def link_bit(source: int, target: int) -> int:
    return 1 << (source * LONGEST + target)


def symbol_columns(side: Side) -> tuple[Column, Column, Column]:
    """Return the three symbols that match each word: its form, its lemma and its tag ("" where it has none)."""
    return side.form.map(_form_symbol), side.lemma.map(_lemma_symbol), side.pos.map(_tag_symbol)


def parse_symbol(text: str) -> str:
    """Return the symbol that a user typed, who may use capitals and leave out the backslash before `-` or `+`."""
    if text.startswith("\\") and len(text) > 1:
        return _form_symbol(text[1:])
    return text.lower() if len(text) > 2 and text[0] + text[-1] in ("<>", "[]") else _form_symbol(text)


def _form_symbol(form: str) -> str:
    return "\\" * form.startswith(RESERVED) + form.lower().translate(BLANKS)


def _lemma_symbol(lemma: str) -> str:
    return f"[{lemma.lower().translate(BLANKS)}]"


def _tag_symbol(tag: str) -> str:
    return tag and f"<{tag.translate(BLANKS)}>"
