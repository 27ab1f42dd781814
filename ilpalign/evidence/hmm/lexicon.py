"""How often two words were linked, at each back-off level: a hash table of whole-number counts."""

from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Ints
from ilpalign.evidence.hmm.words import UNKNOWN
from ilpalign.runtime.bits import lowest_bit, without_lowest
from ilpalign.runtime.kernels import inlined, int64, lean_kernel

KEY, COUNT = range(2)
NUMBER_BITS = 30
SPREAD = -7046029254386353131  # 2⁶⁴ divided by the golden ratio, as a signed number
FILTER_BITS = 3  # the filter has 2³ bits for each slot, so fewer than one absent key in twelve gets past it


class CountTable(NamedTuple):
    slots: Ints  # rows of (key, count); key 0 is an empty slot
    filter: Ints  # a bit for each hash in use: most word pairs were never linked, and this is small enough to be cached
    used: Ints  # one cell


def empty(capacity: int = 0) -> CountTable:
    size = 1 << max(capacity * 3 // 2, 1 << 10).bit_length()
    return CountTable(
        np.zeros((size, 2), np.int64), np.zeros(size << FILTER_BITS >> 6, np.int64), np.zeros(1, np.int64)
    )


def keys_of(level: int | Ints, source: Ints, target: Ints) -> Ints:
    return (np.asarray(level, np.int64) << NUMBER_BITS | source) << NUMBER_BITS | target


def parts_of(keys: Ints) -> tuple[Ints, Ints, Ints]:
    """Return each key's back-off level, source number and target number."""
    mask = (1 << NUMBER_BITS) - 1
    return keys >> 2 * NUMBER_BITS, keys >> NUMBER_BITS & mask, keys & mask


def entries(lexicon: CountTable) -> tuple[Ints, Ints]:
    """Return the keys that have a count, in no order, and their counts."""
    keys, counts = lexicon.slots[lexicon.slots[:, COUNT] > 0].T
    return np.ascontiguousarray(keys), np.ascontiguousarray(counts)


def add_links(lexicon: CountTable, level: int | Ints, source: Ints, target: Ints, counts: Ints) -> CountTable:
    """Like `add_counts`, for the links between known words."""
    known = (source != UNKNOWN) & (target != UNKNOWN)
    return add_counts(lexicon, keys_of(level, source, target)[known], counts[known])


def add_counts(lexicon: CountTable, keys: Ints, counts: Ints) -> CountTable:
    """Add to the table in place, or to a larger one when it is full, and return the table that has the counts."""
    while (done := insert(lexicon, keys, counts)) < len(keys):
        lexicon, keys, counts = add_counts(empty(len(lexicon.slots)), *entries(lexicon)), keys[done:], counts[done:]
    return lexicon


@inlined
def filter_bit(lexicon: CountTable, key: int) -> int:
    """Return the key's bit in the filter."""
    return (key * SPREAD >> 32 & 0xFFFFFFFF) * len(lexicon.slots) >> 32 - FILTER_BITS


@inlined
def slot_of(lexicon: CountTable, key: int) -> int:
    slot = filter_bit(lexicon, key) >> FILTER_BITS
    while lexicon.slots[slot, KEY] != key and lexicon.slots[slot, KEY]:
        slot = slot + 1 & len(lexicon.slots) - 1
    return slot


@inlined
def look_up(lexicon: CountTable, prefix: int, numbers: Ints, counts: Ints) -> None:
    """Set `counts` to the count of each `prefix | number`. The filter is read without a branch, 64 at a time."""
    for start in range(0, len(numbers), 64):
        passed = 0
        for place in range(np.uint64(start), np.uint64(min(start + 64, len(numbers)))):
            bit = filter_bit(lexicon, prefix | numbers[place])
            passed |= (lexicon.filter[np.uint64(bit >> 6)] >> (bit & 63) & 1) << int64(place & np.uint64(63))
            counts[place] = 0
        while passed:
            hit = np.uint64(start + lowest_bit(passed))
            counts[hit] = lexicon.slots[slot_of(lexicon, prefix | numbers[hit]), COUNT]
            passed = without_lowest(passed)


@lean_kernel
def insert(lexicon: CountTable, keys: Ints, counts: Ints) -> int:
    """Add counts until the table is two-thirds full, and return how many keys were done."""
    for place in range(len(keys)):
        slot = slot_of(lexicon, keys[place])
        if not lexicon.slots[slot, KEY]:
            if 3 * lexicon.used[0] >= 2 * len(lexicon.slots):
                return place
            bit = filter_bit(lexicon, keys[place])
            lexicon.slots[slot, KEY] = keys[place]
            lexicon.filter[bit >> 6] |= 1 << (bit & 63)
            lexicon.used[0] += 1
        lexicon.slots[slot, COUNT] += counts[place]
    return len(keys)
