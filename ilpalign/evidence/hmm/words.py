"""Words as numbers: at each back-off level, from a few letters to the whole form, and by word class."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import NUMBER, SIGN, Column, Ints, Side, ranges, shape, starts_of, width
from ilpalign.evidence.cognates import fold, signatures

ONSET, ENDING, STEM, FORM, WORD_CLASS, ROLE = range(6)  # the rows of EncodedSide.numbers; ROLE is the dependency label
BACKOFF_LEVELS = 4  # the rows before WORD_CLASS; each backs off to the one before it
UNKNOWN, EDGE = 0, 1  # numbers that no word has; EDGE is the word class of a sentence's two ends
ONSET_LETTERS, ENDING_LETTERS, STEM_LETTERS = 3, 4, 5  # the ending finds the head of a compound
FREQUENT = 40  # the most frequent lemmas, mostly function words, are each a word class of their own
MAX_CLASSES = 250  # a tag set with more is cut to its most frequent tags, which keeps the tables of classes small


class EncodedSide(NamedTuple):
    starts: Ints
    numbers: Ints  # [back-off level, WORD_CLASS or ROLE; word]
    spelling: Ints  # each word's row in `signatures`
    signatures: Ints

    def take(self, sentences: Ints) -> "EncodedSide":
        lengths = np.diff(self.starts)[sentences]
        chosen = ranges(self.starts[sentences], lengths)
        numbers = self.numbers.take(chosen, axis=1)
        return EncodedSide(starts_of(lengths), numbers, self.spelling[chosen], self.signatures)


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
def shape_tag(form: str) -> str:
    """Return a stand-in tag for an untagged word: its shape, its script and whether it has a capital."""
    if shape(form) in (SIGN, NUMBER):
        return shape(form)
    return f"{shape(form)} {unicodedata.name(form[0], 'other').split()[0]} {form[0].isupper()}"


def backoff_columns(side: Side, frequent: Sequence[str]) -> list[Column]:
    """Return a column for each row of EncodedSide.numbers. A column's names may repeat."""
    affixes = list(zip(*map(lemma_affixes, side.lemma.names), strict=True)) or [(), (), ()]
    tags = side.pos if any(side.pos.names) else Column(side.form.codes, list(map(shape_tag, side.form.names)))
    rank = side.lemma.codes_in({lemma: rank for rank, lemma in enumerate(frequent)})
    class_names = [*(f"={name}" for name in frequent), *tags.names]
    classes = Column(np.where(rank < 0, tags.codes + len(frequent), rank), class_names)
    labels = [label.partition(":")[0] for label in side.deprel.names]
    roles = Column(side.deprel.codes, labels) if side.parsed else classes
    forms = Column(side.form.codes, list(map(str.lower, side.form.names)))
    return [*(Column(side.lemma.codes, names) for names in affixes), forms, classes, roles]


def names_by_frequency(column: Column) -> list[str]:
    """Return the names in use, the most frequent first. Ties go alphabetically, whatever order they were read in."""
    merged = column.map(str)
    counts = np.bincount(merged.codes, minlength=len(merged.names)).tolist()
    return [name for count, name in sorted(zip((-count for count in counts), merged.names, strict=True)) if count]


@dataclass(frozen=True, eq=False)
class WordIndex:
    """One language's vocabulary: its most frequent lemmas, and the number of each name in each row."""

    frequent: Sequence[str]
    numbers: Sequence[Mapping[str, int]]  # by row

    @classmethod
    def of(cls, side: Side) -> "WordIndex":
        return cls(names_by_frequency(side.lemma)[:FREQUENT], [{} for _ in range(ROLE + 1)]).extend(side)

    @classmethod
    def of_names(cls, frequent: Sequence[str], names: Sequence[Sequence[str]]) -> "WordIndex":
        return cls(frequent, [dict(zip(row, range(EDGE + 1, EDGE + 1 + len(row)), strict=True)) for row in names])

    @property
    def sizes(self) -> tuple[int, int]:
        """Return the table sizes that the back-off levels need, and that word classes and labels need."""
        sizes = [EDGE + 1 + len(row) for row in self.numbers]
        return max(sizes[:BACKOFF_LEVELS]), max(sizes[BACKOFF_LEVELS:])

    def extend(self, side: Side) -> "WordIndex":
        """Return the vocabulary with a side's names added. The known names keep their numbers."""
        columns = zip(self.numbers, backoff_columns(side, self.frequent), strict=True)
        names = [list(dict.fromkeys([*known, *names_by_frequency(column)])) for known, column in columns]
        names[BACKOFF_LEVELS:] = [row[:MAX_CLASSES] for row in names[BACKOFF_LEVELS:]]
        return WordIndex.of_names(self.frequent, names)

    def encode(self, side: Side) -> EncodedSide:
        columns = zip(self.numbers, backoff_columns(side, self.frequent), strict=True)
        numbers = np.stack([column.codes_in(known, UNKNOWN) for known, column in columns])
        return EncodedSide(side.starts, numbers, side.form.codes, signatures(side.form.names))
