"""Digests of words and of sentences, which a model keeps in place of their text."""

from collections.abc import Sequence

import numpy as np

from ilpalign.corpus import Ints, starts_of
from ilpalign.runtime.kernels import lean_kernel

MIXER = 0x2545F4914F6CDD1D


def digests_of(names: Sequence[str]) -> Ints:
    """Return 64 bits for each name. They tell whether a guess at the name is right, and so are no cipher."""
    letters = np.frombuffer(bytearray("".join(names).encode("utf-32-le", "surrogatepass")), np.int32)
    return digests_of_runs(starts_of(np.fromiter(map(len, names), np.int64, len(names))), letters[None])


def digests_of_runs(starts: Ints, rows: Ints, earlier: Ints | None = None) -> Ints:
    """Return a digest of each run of columns of an int32 table, which goes on from the run's `earlier` digest."""
    digests = np.zeros(len(starts) - 1, np.int64) if earlier is None else earlier.copy()
    mix_runs(starts, rows, digests)
    return digests


@lean_kernel
def mix_runs(starts: Ints, rows: Ints, digests: Ints) -> None:
    for run in range(len(digests)):
        mixed = digests[run] + 1 + starts[run + 1] - starts[run]
        for row in range(len(rows)):
            for column in range(starts[run], starts[run + 1]):
                mixed = (mixed ^ mixed >> 29) * MIXER + rows[row, column]
        digests[run] = (mixed ^ mixed >> 29) * MIXER
