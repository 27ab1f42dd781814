"""What every reader of sentences gives, and the checks that they share."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from ilpalign.corpus import MAX_WORDS, Column, Ints, Side, starts_of
from ilpalign.formats.batches import BadSentence
from ilpalign.formats.interning import stray_words
from ilpalign.formats.text import NOT_TEXT


@dataclass(frozen=True)
class Multiword:
    """A token of the text that the tree splits into words: du = de + le."""

    sentence: int
    first: int  # the positions of its first and last word, from 0
    last: int
    form: str


@dataclass(frozen=True, eq=False)
class DecodedSide:
    """One side of a batch. Its bad sentences hold nothing reliable, and must be emptied or refused."""

    side: Side
    bad_sentences: list[BadSentence] = field(default_factory=list)
    multiwords: list[Multiword] = field(default_factory=list)


def sentence_errors(side: Side) -> Iterable[tuple[int, int, str]]:
    """Yield (sentence, word position, cause) for sentences that are too long or hold bytes that are not text."""
    for sentence in np.flatnonzero(side.lengths > MAX_WORDS).tolist():
        words = side.lengths[sentence]
        yield sentence, 0, f"this sentence has {words:,} words, and the limit is {MAX_WORDS:,}. Split it."
    for name, column in side.columns.items():
        if not isinstance(column, Column) or name == "sent_id":
            continue
        stray = stray_words(column)
        sentences, firsts = np.unique(np.searchsorted(side.starts, stray, "right") - 1, return_index=True)
        for sentence, word in zip(sentences.tolist(), stray[firsts].tolist(), strict=True):
            yield sentence, word - int(side.starts[sentence]), f"this line {NOT_TEXT}"


def empty_sentences(side: Side, sentences: Iterable[int]) -> Side:
    """Return the side with no words in these sentences, which keep their places."""
    lengths = side.lengths.copy()
    lengths[list(sentences)] = 0
    return side.take(range(len(side)), lengths)


def surface_of(side: Side, multiwords: Iterable[Multiword]) -> tuple[Side, Ints]:
    """Return the tokens as the text has them, and for each word the position of its token."""
    opens = np.ones(len(side.form), bool)
    forms = side.form.strings()
    for token in multiwords:
        start = side.starts[token.sentence]
        opens[start + token.first + 1 : start + token.last + 1] = False
        forms[start + token.first] = token.form
    before = starts_of(opens)
    starts = before[side.starts]
    tokens = Side.of_forms(starts, Column.of(forms).take(np.flatnonzero(opens)))
    return tokens, before[1:] - 1 - np.repeat(starts[:-1], side.lengths)
