"""Sentences paired with their translations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ilpalign.corpus.arrays import Ints
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.side import Side

MAX_WORDS = 2000  # in one sentence: twice the longest that real corpora bring, and the work grows with its square
SIDES = ("source", "target")

Words = tuple[tuple[str, ...], tuple[str, ...]]  # of one pair, by which it is known in any text


@dataclass(frozen=True, eq=False)
class Bitext:
    """Sentence pairs: sentence n of `source` translates sentence n of `target`. `len` is the number of pairs."""

    source: Side
    target: Side

    def __post_init__(self) -> None:
        if len(self.source) != len(self.target):
            raise InputError(
                f"The source has {len(self.source):,} sentences and the target has {len(self.target):,}. "
                "Each sentence needs its translation."
            )
        for name, side in (("source", self.source), ("target", self.target)):
            if side.lengths.max(initial=0) > MAX_WORDS:
                raise InputError(
                    f"Sentence {side.lengths.argmax() + 1:,} of the {name} has {side.lengths.max():,} words, "
                    f"and the limit is {MAX_WORDS:,}. Split it into sentences."
                )

    @classmethod
    def of_tokens(cls, source: Sequence[Sequence[str]], target: Sequence[Sequence[str]]) -> Self:
        return cls(Side.of_tokens(source), Side.of_tokens(target))

    @classmethod
    def join(cls, bitexts: Sequence["Bitext"]) -> Self:
        return cls(Side.join([part.source for part in bitexts]), Side.join([part.target for part in bitexts]))

    def __len__(self) -> int:
        return len(self.source)

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.source, self.target

    @property
    def annotated(self) -> tuple[bool, bool]:
        """Whether each side has trees or tags."""
        return self.source.annotated, self.target.annotated

    def words_of(self, pair: int) -> Words:
        return tuple(self.source.tokens(pair)), tuple(self.target.tokens(pair))

    def pair_words(self) -> list[Words]:
        return list(map(self.words_of, range(len(self))))

    def take(self, pairs: Ints | Sequence[int]) -> "Bitext":
        return Bitext(self.source.take(pairs), self.target.take(pairs))

    def first(self, pairs: int) -> "Bitext":
        return self if len(self) <= pairs else self.take(np.arange(pairs))

    def numbered_pair(self, number: int) -> "Bitext":
        """Return one pair by the number that users know it by, which counts from 1."""
        if not 1 <= number <= len(self):
            raise InputError(f"There is no pair {number:,}: the text has {len(self):,}, counted from 1.")
        return self.take([number - 1])

    def chunks(self, size: int) -> Iterator["Bitext"]:
        for start in range(0, len(self), size):
            yield self.take(np.arange(start, min(start + size, len(self))))

    def swap_sides(self) -> "Bitext":
        return Bitext(self.target, self.source)
