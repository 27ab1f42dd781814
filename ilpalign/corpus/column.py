"""One string for each word of a corpus, such as its form or its tag."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ilpalign.corpus.arrays import Ints


@dataclass(frozen=True, eq=False)
class Column:
    """A string for each word: word `w` has `names[codes[w]]`. Names are distinct, and their order means nothing."""

    codes: Ints
    names: Sequence[str]

    @classmethod
    def of(cls, strings: Iterable[str]) -> Self:
        numbers: dict[str, int] = {}
        codes = np.fromiter((numbers.setdefault(string, len(numbers)) for string in strings), np.int32)
        return cls(codes, list(numbers))

    @classmethod
    def constant(cls, name: str, size: int) -> Self:
        return cls(np.zeros(size, np.int32), [name])

    @classmethod
    def join(cls, columns: Sequence["Column"]) -> Self:
        merged = cls.of(name for column in columns for name in column.names)
        tables = np.split(merged.codes, np.cumsum([len(column.names) for column in columns]))
        codes = [table[column.codes] for table, column in zip(tables, columns, strict=False)]
        return cls(np.concatenate([np.zeros(0, np.int32), *codes]), merged.names)

    def __len__(self) -> int:
        return len(self.codes)

    def __getitem__(self, word: int) -> str:
        return self.names[self.codes[word]]

    def strings(self, start: int = 0, stop: int | None = None) -> list[str]:
        return [self.names[code] for code in self.codes[start:stop].tolist()]

    def take(self, words: Ints | slice) -> "Column":
        """Return the column of these words, with only the names that they use."""
        codes, numbers = self.codes[words], np.zeros(len(self.names), np.int32)
        numbers[codes] = 1
        used = np.flatnonzero(numbers)
        numbers[used] = np.arange(len(used))
        return Column(numbers[codes], [self.names[code] for code in used.tolist()])

    def map(self, change: Callable[[str], str]) -> "Column":
        changed = Column.of(map(change, self.names))
        return Column(changed.codes[self.codes], changed.names)

    def codes_in(self, numbers: Mapping[str, int], unknown: int = -1) -> Ints:
        """Return each word's number in another vocabulary."""
        return np.array([numbers.get(name, unknown) for name in self.names], np.int32)[self.codes]
