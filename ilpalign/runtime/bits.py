"""Bit counting for kernels, in forms that the compiler turns into single instructions.

The arithmetic is unsigned: the compiler assumes that signed numbers never overflow, and the top bit would.
"""

import numpy as np

from ilpalign.runtime.kernels import inlined, int64


@inlined
def without_lowest(bits: int) -> int:
    """Return the bits with the lowest 1 cleared."""
    return int64(np.uint64(bits) & np.uint64(bits) - np.uint64(1))


@inlined
def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits = without_lowest(bits)
        count += 1
    return count


@inlined
def lowest_bit(bits: int) -> int:
    """Return the position of the lowest 1, counting from 0."""
    return bit_count(int64(~np.uint64(bits) & np.uint64(bits) - np.uint64(1)))
