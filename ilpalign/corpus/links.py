"""Word links over a whole bitext, as one sorted array that set operations work on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ilpalign.corpus.arrays import Bools, Ints, distinct, find, ranges, starts_of, table_cells
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError

POSITION_BITS = 12  # room for every position below MAX_WORDS
POSITION_MASK = (1 << POSITION_BITS) - 1
PAIR_SHIFT = 2 * POSITION_BITS


def link_keys(pair: ArrayLike, source: ArrayLike, target: ArrayLike) -> Ints:
    """Return one number for each link, which sorts by pair, then source position, then target position."""
    pair, source, target = (np.asarray(part, np.int64) for part in (pair, source, target))
    return pair << PAIR_SHIFT | source << POSITION_BITS | target


@dataclass(frozen=True, eq=False)
class Links:
    """A set of (pair, source position, target position), all counted from 0. `len` is the number of links."""

    keys: Ints  # int64, sorted and distinct
    pairs: int  # how many sentence pairs there are, with links or without

    @classmethod
    def none(cls, pairs: int) -> Self:
        return cls(np.zeros(0, np.int64), pairs)

    @classmethod
    def of_arrays(cls, pair: ArrayLike, source: ArrayLike, target: ArrayLike, pairs: int) -> Self:
        return cls(distinct(link_keys(pair, source, target)), pairs)

    @classmethod
    def of_lists(cls, lists: Sequence[Iterable[tuple[int, int]]]) -> Self:
        """Make links from a list for each sentence pair.

        :param lists: For each pair, its links as (source position, target position), from 0.
        :return: The set of all those links.
        >>> len(ilpalign.Links.of_lists([[(0, 0), (1, 2)], [], [(0, 1)]]))
        3
        """
        rows = np.array([(pair, i, j) for pair, links in enumerate(lists) for i, j in links], np.int64).reshape(-1, 3)
        return cls.of_arrays(rows[:, 0], rows[:, 1], rows[:, 2], len(lists))

    @classmethod
    def join(cls, parts: Sequence["Links"]) -> Self:
        """Return the links of bitexts that are laid end to end."""
        firsts = starts_of([part.pairs for part in parts])
        keys = [part.keys + (first << PAIR_SHIFT) for part, first in zip(parts, firsts, strict=False)]
        return cls(np.concatenate([np.zeros(0, np.int64), *keys]), int(firsts[-1]))

    @property
    def pair(self) -> Ints:
        return self.keys >> PAIR_SHIFT

    @property
    def source(self) -> Ints:
        return self.keys >> POSITION_BITS & POSITION_MASK

    @property
    def target(self) -> Ints:
        return self.keys & POSITION_MASK

    @cached_property
    def starts(self) -> Ints:
        """Pair p has the links starts[p]:starts[p + 1]."""
        return np.searchsorted(self.keys, np.arange(self.pairs + 1, dtype=np.int64) << PAIR_SHIFT)

    def __len__(self) -> int:
        return len(self.keys)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Links) and self.pairs == other.pairs and np.array_equal(self.keys, other.keys)

    def __or__(self, other: "Links") -> "Links":
        return Links(distinct(np.concatenate((self.keys, other.keys))), max(self.pairs, other.pairs))

    def __and__(self, other: "Links") -> "Links":
        return self.where(self.among(other))

    def __sub__(self, other: "Links") -> "Links":
        return self.where(~self.among(other))

    def among(self, other: "Links") -> Bools:
        """Return, for each link, whether the other set has it too."""
        return find(other.keys, self.keys) >= 0

    def where(self, keep: Bools) -> "Links":
        return Links(self.keys[keep], self.pairs)

    def of_pair(self, pair: int) -> list[tuple[int, int]]:
        """Return the links of one sentence pair.

        :param pair: Its number, from 0.
        :return: Sorted (source position, target position) tuples.
        >>> ilpalign.Links.of_lists([[(0, 0)], [(1, 2), (0, 1)]]).of_pair(1)
        [(0, 1), (1, 2)]
        """
        own = Links(self.keys[self.starts[pair] : self.starts[pair + 1]], self.pairs)
        return list(zip(own.source.tolist(), own.target.tolist(), strict=True))

    def lists(self) -> list[list[tuple[int, int]]]:
        """Return the links pair by pair.

        :return: What `of_pair` gives, for every pair.
        >>> ilpalign.Links.of_lists([[(0, 0)], []]).lists()
        [[(0, 0)], []]
        """
        flat = list(zip(self.source.tolist(), self.target.tolist(), strict=True))
        return [flat[start:stop] for start, stop in zip(self.starts[:-1], self.starts[1:], strict=True)]

    def places(self, pairs: Ints | Sequence[int]) -> Ints:
        """Return the indices of these pairs' links, in the order that `take` gives them."""
        chosen = np.asarray(pairs, np.int64)
        return ranges(self.starts[chosen], self.starts[chosen + 1] - self.starts[chosen])

    def take(self, pairs: Ints | Sequence[int]) -> "Links":
        """Return the links of `bitext.take(pairs)`."""
        chosen = np.asarray(pairs, np.int64)
        numbers = np.repeat(np.arange(len(chosen)), self.starts[chosen + 1] - self.starts[chosen])
        return Links(self.keys[self.places(chosen)] & ((1 << PAIR_SHIFT) - 1) | numbers << PAIR_SHIFT, len(chosen))

    def swap_sides(self) -> "Links":
        return Links.of_arrays(self.pair, self.target, self.source, self.pairs)

    def check_within(self, bitext: Bitext) -> None:
        """Refuse links that are for other sentences."""
        if self.pairs != len(bitext):
            raise InputError(f"There are links for {self.pairs:,} pairs, and the text has {len(bitext):,}.")
        outside = (self.source >= bitext.source.lengths[self.pair]) | (self.target >= bitext.target.lengths[self.pair])
        if outside.any():
            raise InputError(
                f"Pair {self.pair[outside][0] + 1:,} has a link outside its sentences. Links count from 0."
            )

    def words(self, bitext: Bitext) -> tuple[Ints, Ints]:
        """Return each link's two words, as indices into the columns of the source and of the target."""
        pair = self.pair
        return bitext.source.starts[pair] + self.source, bitext.target.starts[pair] + self.target


@dataclass(frozen=True)
class Gold:
    """Reference links: the `sure` ones, and the `possible` ones, which include them."""

    sure: Links
    possible: Links

    def take(self, pairs: Ints | Sequence[int]) -> "Gold":
        return Gold(self.sure.take(pairs), self.possible.take(pairs))

    @classmethod
    def join(cls, parts: Sequence["Gold"]) -> Self:
        return cls(Links.join([part.sure for part in parts]), Links.join([part.possible for part in parts]))


@dataclass(frozen=True, eq=False)
class Annotated:
    """Sentence pairs with their gold links."""

    bitext: Bitext
    gold: Gold

    def __len__(self) -> int:
        return len(self.bitext)

    def take(self, pairs: Ints | Sequence[int]) -> "Annotated":
        return Annotated(self.bitext.take(pairs), self.gold.take(pairs))

    @classmethod
    def join(cls, parts: Sequence["Annotated"]) -> Self:
        return cls(Bitext.join([part.bitext for part in parts]), Gold.join([part.gold for part in parts]))


def all_word_pairs(bitext: Bitext) -> Links:
    return Links(link_keys(*table_cells(bitext.source.lengths, bitext.target.lengths)), len(bitext))
