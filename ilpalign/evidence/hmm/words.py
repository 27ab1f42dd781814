"""Words as numbers: at each back-off level, from a few letters to the whole form, and by word class."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import NUMBER, SIGN, Bools, Column, Ints, Side, find, ranges, shape, starts_of, width
from ilpalign.evidence.cognates import fold, signatures
from ilpalign.evidence.digests import digests_of, digests_of_runs
from ilpalign.evidence.rarity import sentence_counts

ONSET, ENDING, STEM, FORM, WORD_CLASS, ROLE = range(6)  # the rows of EncodedSide.numbers; ROLE is the dependency label
BACKOFF_LEVELS = 4  # the rows before WORD_CLASS; each backs off to the one before it
UNKNOWN, EDGE = 0, 1  # numbers that no word has; EDGE is the word class of a sentence's two ends
FIRST = EDGE + 1
ONSET_LETTERS, ENDING_LETTERS, STEM_LETTERS = 3, 4, 5  # the ending finds the head of a compound
FREQUENT = 40  # the most frequent lemmas, mostly function words, are each a word class of their own
MAX_CLASSES = 250  # a tag set with more is cut to its most frequent tags, which keeps the tables of classes small


class EncodedSide(NamedTuple):
    starts: Ints
    numbers: Ints  # [back-off level, WORD_CLASS or ROLE; word]
    spelling: Ints  # each word's row in `signatures`
    signatures: Ints
    digests: Ints  # of each sentence's names, whatever numbers they have

    def take(self, sentences: Ints) -> "EncodedSide":
        lengths = np.diff(self.starts)[sentences]
        chosen = ranges(self.starts[sentences], lengths)
        numbers = self.numbers.take(chosen, axis=1)
        return EncodedSide(starts_of(lengths), numbers, self.spelling[chosen], self.signatures, self.digests[sentences])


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


def backoff_columns(side: Side, frequent: Ints) -> list[Column]:
    """Return a column for each row of EncodedSide.numbers. A column's names may repeat."""
    affixes = list(zip(*map(lemma_affixes, side.lemma.names), strict=True)) or [(), (), ()]
    tags = side.pos if any(side.pos.names) else Column(side.form.codes, list(map(shape_tag, side.form.names)))
    own_class = list(compress(side.lemma.names, find(np.sort(frequent), digests_of(side.lemma.names)) >= 0))
    rank = side.lemma.codes_in({lemma: rank for rank, lemma in enumerate(own_class)})
    class_names = [*(f"={name}" for name in own_class), *tags.names]
    classes = Column(np.where(rank < 0, tags.codes + len(own_class), rank), class_names)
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
    """One language's vocabulary, as digests: its most frequent lemmas, and the names of each row by their numbers."""

    frequent: Ints
    digests: Sequence[Ints]  # by row; the first has the number FIRST

    @classmethod
    def of(cls, side: Side) -> "WordIndex":
        repeated = set(compress(side.lemma.names, sentence_counts(side.lemma, side) > 1))
        frequent = [lemma for lemma in names_by_frequency(side.lemma) if lemma in repeated][:FREQUENT]
        return cls(digests_of(frequent), [np.zeros(0, np.int64)] * (ROLE + 1)).extend(side)

    @property
    def sizes(self) -> tuple[int, int]:
        """Return the table sizes that the back-off levels need, and that word classes and labels need."""
        sizes = [FIRST + len(row) for row in self.digests]
        return max(sizes[:BACKOFF_LEVELS]), max(sizes[BACKOFF_LEVELS:])

    @cached_property
    def by_digest(self) -> list[tuple[Ints, Ints]]:
        """Each row's digests in order, and their numbers followed by UNKNOWN."""
        orders = [np.argsort(row) for row in self.digests]
        return [
            (row[order], np.append(order + FIRST, UNKNOWN).astype(np.int32))
            for row, order in zip(self.digests, orders, strict=True)
        ]

    def extend(self, side: Side) -> "WordIndex":
        """Return the vocabulary with a side's names added. The known names keep their numbers."""
        rows = []
        for known, column in zip(self.digests, backoff_columns(side, self.frequent), strict=True):
            found = digests_of(names_by_frequency(column))
            rows.append(np.concatenate((known, found[~np.isin(found, known)])))
        rows[BACKOFF_LEVELS:] = [row[:MAX_CLASSES] for row in rows[BACKOFF_LEVELS:]]
        return WordIndex(self.frequent, rows)

    def keep(self, kept: Bools) -> tuple["WordIndex", Ints]:
        """Return the vocabulary with only the `kept` [back-off level, number], and the new number of each old one.

        The names are numbered in the order of their digests, since an alphabetical order would give letters away.
        """
        rows, renumbered = list(self.digests), np.full(kept.shape, UNKNOWN)
        for level, (digests, numbers) in enumerate(self.by_digest[:BACKOFF_LEVELS]):
            chosen = np.flatnonzero(kept[level, numbers[:-1]])
            rows[level], renumbered[level, numbers[chosen]] = digests[chosen], FIRST + np.arange(len(chosen))
        return WordIndex(self.frequent, rows), renumbered

    def encode(self, side: Side) -> EncodedSide:
        numbers, names = (np.empty((ROLE + 1, len(side.form)), np.int32) for _ in range(2))
        for row, column in enumerate(backoff_columns(side, self.frequent)):
            (known, their_numbers), digests = self.by_digest[row], digests_of(column.names)
            numbers[row] = their_numbers[find(known, digests)][column.codes]
            names[row] = digests.astype(np.int32)[column.codes]
        sentences = digests_of_runs(side.starts, names)
        return EncodedSide(side.starts, numbers, side.form.codes, signatures(side.form.names), sentences)
