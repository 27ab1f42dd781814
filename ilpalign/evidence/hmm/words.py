"""Words as the statistics see them: through several views, from a few letters to the whole form, and by kind."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ilpalign.corpus.arrays import Ints, ranges, starts_of
from ilpalign.corpus.column import Column
from ilpalign.corpus.shapes import NUMBER, SIGN, shape, width
from ilpalign.corpus.side import Side
from ilpalign.evidence.cognates import fold, signatures

ONSET, ENDING, STEM, FORM, WORD_CLASS, ROLE = range(6)  # the rows of Words.numbers
BACKOFF_LEVELS = 4  # the rows before KIND; each backs off to the one before it
UNKNOWN, EDGE = 0, 1  # numbers that no word has; EDGE is the kind of a sentence's two ends
ONSET_LETTERS, ENDING_LETTERS, STEM_LETTERS = 3, 4, 5  # the ending finds the head of a compound
FREQUENT = 40  # the most frequent lemmas, mostly function words, are each a kind of their own
MAX_CLASSES = 250  # a tag set with more is cut to its most frequent tags, which keeps the tables of kinds small


class EncodedSide(NamedTuple):
    starts: Ints
    numbers: Ints
    spelling: Ints  # each word's row in `signatures`
    signatures: Ints

    def take(self, sentences: Ints) -> "EncodedSide":
        lengths = np.diff(self.starts)[sentences]
        chosen = ranges(self.starts[sentences], lengths)
        return EncodedSide(
            starts_of(lengths), self.numbers.take(chosen, axis=1), self.spelling[chosen], self.signatures
        )


def first_letters(word: str, count: int) -> str:
    if word.isascii():
        return word[:count]
    for place, letter in enumerate(word):
        count -= width(letter)
        if count <= 0:
            return word[: place + 1]
    return word


@lru_cache(1 << 18)
def lemma_affixes(lemma: str) -> tuple[str, str, str]:
    word = fold(lemma)
    ending = first_letters(word[::-1], ENDING_LETTERS)[::-1]
    return first_letters(word, ONSET_LETTERS), ending, first_letters(word, STEM_LETTERS)


@lru_cache(1 << 18)
def stand_in_tag(form: str) -> str:
    """For an untagged word: its shape, its script and whether it has a capital."""
    if shape(form) in (SIGN, NUMBER):
        return shape(form)
    return f"{shape(form)} {unicodedata.name(form[0], 'other').split()[0]} {form[0].isupper()}"


def backoff_columns(side: Side, frequent: Sequence[str]) -> list[Column]:
    """A column for each row of Words.numbers. Its names may repeat."""
    onsets, endings, stems = (
        zip(*map(lemma_affixes, side.lemma.names), strict=True) if side.lemma.names else ((), (), ())
    )
    tags = side.pos if any(side.pos.names) else Column(side.form.codes, list(map(stand_in_tag, side.form.names)))
    rank = side.lemma.numbered({lemma: rank for rank, lemma in enumerate(frequent)})
    kinds = Column(
        np.where(rank < 0, tags.codes + len(frequent), rank), [*(f"={name}" for name in frequent), *tags.names]
    )
    roles = (
        Column(side.deprel.codes, [label.partition(":")[0] for label in side.deprel.names]) if side.parsed else kinds
    )
    forms = Column(side.form.codes, list(map(str.lower, side.form.names)))
    return [*(Column(side.lemma.codes, names) for names in (onsets, endings, stems)), forms, kinds, roles]


def by_frequency(column: Column) -> list[str]:
    """The names that are used, in an order that does not depend on how the column was read."""
    merged = column.map(str)
    counts = np.bincount(merged.codes, minlength=len(merged.names)).tolist()
    return [name for count, name in sorted(zip((-count for count in counts), merged.names, strict=True)) if count]


@dataclass(frozen=True, eq=False)
class WordIndex:
    frequent: Sequence[str]
    numbers: Sequence[Mapping[str, int]]  # by row

    @classmethod
    def of(cls, side: Side) -> "WordIndex":
        return cls(by_frequency(side.lemma)[:FREQUENT], [{} for _ in range(ROLE + 1)]).extended(side)

    @classmethod
    def of_names(cls, frequent: Sequence[str], names: Sequence[Sequence[str]]) -> "WordIndex":
        return cls(frequent, [dict(zip(row, range(EDGE + 1, EDGE + 1 + len(row)), strict=True)) for row in names])

    @property
    def sizes(self) -> tuple[int, int]:
        """Room for the numbers of any view, and for those of kinds and roles."""
        sizes = [EDGE + 1 + len(row) for row in self.numbers]
        return max(sizes[:BACKOFF_LEVELS]), max(sizes[BACKOFF_LEVELS:])

    def extended(self, side: Side) -> "WordIndex":
        """The known names keep their numbers."""
        columns = zip(self.numbers, backoff_columns(side, self.frequent), strict=True)
        names = [list(dict.fromkeys([*known, *by_frequency(column)])) for known, column in columns]
        return WordIndex.of_names(
            self.frequent, names[:BACKOFF_LEVELS] + [row[:MAX_CLASSES] for row in names[BACKOFF_LEVELS:]]
        )

    def encode(self, side: Side) -> EncodedSide:
        columns = zip(self.numbers, backoff_columns(side, self.frequent), strict=True)
        numbers = np.stack([column.numbered(known, UNKNOWN) for known, column in columns])
        return EncodedSide(side.starts, numbers, side.form.codes, signatures(side.form.names))
