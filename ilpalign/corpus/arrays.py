"""Array types, and the index arithmetic of ragged arrays (rows of different lengths, laid end to end)."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Bools = NDArray[np.bool_]


def starts_of(lengths: ArrayLike) -> Ints:
    """Return where each row starts, and last where they all end."""
    return np.concatenate(([0], np.cumsum(lengths, dtype=np.int64)))


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """Return `arange(start, start + length)` for every row, end to end."""
    offsets = starts_of(lengths)
    return np.repeat(starts - offsets[:-1], lengths) + np.arange(offsets[-1])


def find(keys: Ints, wanted: Ints) -> Ints:
    """Return the place of each wanted value among the sorted keys, or -1."""
    if not len(keys):
        return np.full(len(wanted), -1)
    places = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return np.where(keys[places] == wanted, places, -1)


def distinct(values: Ints) -> Ints:
    """Return `np.unique(values)`, by a stable sort: several times faster on keys that are nearly in order."""
    values = np.sort(values, kind="stable")
    return values[np.concatenate(([True], values[1:] != values[:-1]))] if len(values) else values


def sums(groups: Ints, values: Floats, count: int) -> Floats:
    """Return the sum of the values in each group."""
    return np.asarray(np.bincount(groups, values, count), np.float64)


def table_cells(rows: Ints, columns: Ints) -> tuple[Ints, Ints, Ints]:
    """Return (table, row, column) for each cell of tables of these sizes, in order."""
    cells = rows.astype(np.int64) * columns
    table = np.repeat(np.arange(len(cells)), cells)
    row, column = np.divmod(ranges(np.zeros_like(cells), cells), columns[table])
    return table, row, column
