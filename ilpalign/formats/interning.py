"""From spans of bytes to a Column, without making a Python string for every word."""

import unicodedata

import numpy as np

from ilpalign.corpus import Column, Ints
from ilpalign.formats.batches import NEWLINE, Bytes
from ilpalign.formats.text import STRAY_BYTE, nfc
from ilpalign.runtime.kernels import kernel

FNV_OFFSET, FNV_PRIME = np.uint64(0xCBF29CE484222325), np.uint64(0x100000001B3)
EMPTY = -1


def column_of(data: Bytes, starts: Ints, stops: Ints) -> Column:
    """Return the column of the strings `data[start:stop]`, with accents composed."""
    codes, firsts = np.empty(len(starts), np.int32), np.empty(len(starts) + 1, np.int64)
    spellings = np.empty(len(data) + len(starts), np.uint8)
    table = np.full(2 << len(starts).bit_length(), EMPTY, np.int32)
    size = _intern(data, starts, stops, table, codes, firsts, spellings)
    text = spellings[:size].tobytes().decode(errors="surrogateescape")
    column = Column(codes, text.split("\n")[:-1])
    return column if unicodedata.is_normalized("NFC", text) else column.map(nfc)


def stray_words(column: Column) -> Ints:
    """Return the indices of the words that hold bytes which are not text."""
    if not STRAY_BYTE.search("".join(column.names)):
        return np.zeros(0, np.int64)
    return np.flatnonzero(np.array([bool(STRAY_BYTE.search(name)) for name in column.names])[column.codes])


@kernel
def _intern(data: Bytes, starts: Ints, stops: Ints, table: Ints, codes: Ints, firsts: Ints, spellings: Bytes) -> int:
    """Number the spans in an open-addressing table, and write each new one as a line of `spellings`.

    Spelling k starts at `firsts[k]`. Returns how many bytes were written.
    """
    mask = np.uint64(len(table) - 1)
    names = 0
    firsts[0] = 0
    for word in range(len(starts)):
        start, length = np.uint64(starts[word]), np.uint64(stops[word] - starts[word])
        digest = FNV_OFFSET
        for k in range(length):
            digest = (digest ^ data[start + np.uint64(k)]) * FNV_PRIME
        slot = (digest ^ digest >> np.uint64(32)) & mask
        while table[slot] != EMPTY:
            first, same = np.uint64(firsts[table[slot]]), np.uint64(0)
            while same < length and spellings[first + same] == data[start + same]:
                same += np.uint64(1)
            if same == length and spellings[first + same] == NEWLINE:
                break
            slot = (slot + np.uint64(1)) & mask
        if table[slot] == EMPTY:
            table[slot] = names
            first = np.uint64(firsts[names])
            for k in range(length):
                spellings[first + np.uint64(k)] = data[start + np.uint64(k)]
            spellings[first + length] = NEWLINE
            names += 1
            firsts[names] = first + length + np.uint64(1)
        codes[word] = table[slot]
    return int(firsts[names])
