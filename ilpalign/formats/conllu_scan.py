"""The kernels that find the sentences, fields and trees in the bytes of a CoNLL-U file."""

import numpy as np

from ilpalign.corpus import Ints
from ilpalign.formats.batches import NEWLINE, Bytes
from ilpalign.runtime.kernels import kernel

TAB, SPACE, HASH, DASH, DOT, ZERO, UNDERSCORE = b"\t #-.0_"
ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL = range(8)
FIELDS = 10
CONLLX_FIELDS = 8  # CoNLL-X files often leave out the last two
NO_NUMBER, UNPARSED = -1, -2
MAX_DIGITS = 9  # what an int32 holds

# What is wrong with a sentence.
NO_FAULT, BAD_FIELDS, BAD_ID, BAD_HEAD, NO_SUCH_HEAD, CYCLE = range(6)


@kernel
def parse_number(data: Bytes, start: int, stop: int) -> int:
    if not 0 < stop - start <= MAX_DIGITS:
        return NO_NUMBER
    value = 0
    for at in range(start, stop):
        if not ZERO <= data[at] <= ZERO + 9:
            return NO_NUMBER
        value = 10 * value + data[at] - ZERO
    return value


@kernel
def scan(
    data: Bytes,
    ends: Ints,
    wanted: Ints,
    spans: Ints,
    heads: Ints,
    lines: Ints,
    starts: Ints,
    faults: Ints,
    multiwords: Ints,
) -> int:
    """Read the sentences that end before the lines `ends`, and return how many multiword tokens they have.

    Word w stands on line `lines[w]`, and its field `wanted[k]` runs from `spans[2k, w]` to `spans[2k + 1, w]`.
    XPOS stands in for a missing UPOS. Row s of `faults` gets what is wrong with sentence s, and on which line.
    A row of `multiwords` gets a sentence, a line, and where that line starts.
    """
    tabs = np.empty(FIELDS + 2, np.int64)  # field f runs from tabs[f] + 1 to tabs[f + 1]
    at = line = word = tokens = 0
    for sentence in range(len(ends)):
        starts[sentence] = word
        while at < ends[sentence]:
            start, fields = at, 1
            tabs[0] = at - 1
            while True:
                byte = data[np.uint64(at)]
                if byte <= NEWLINE:
                    if byte == NEWLINE:
                        break
                    if byte == TAB and fields <= FIELDS:
                        tabs[fields] = at
                        fields += 1
                at += 1
            tabs[fields] = at
            first = start
            while data[first] == SPACE or data[first] == TAB:
                first += 1
            if first < at and data[first] != HASH:
                mark = first
                while ZERO <= data[mark] <= ZERO + 9:
                    mark += 1
                fault = NO_FAULT
                if fields < CONLLX_FIELDS or (fields > FIELDS and tabs[FIELDS] < at - 1):
                    fault = BAD_FIELDS
                elif mark > first and data[mark] == DASH:
                    multiwords[tokens, 0], multiwords[tokens, 1], multiwords[tokens, 2] = sentence, line, first
                    tokens += 1
                elif mark == first or data[mark] != DOT:
                    head = parse_number(data, tabs[HEAD] + 1, tabs[HEAD + 1])
                    if tabs[HEAD + 1] == tabs[HEAD] + 2 and data[tabs[HEAD] + 1] == UNDERSCORE:
                        head = UNPARSED
                    if parse_number(data, first, tabs[ID + 1]) != word - starts[sentence] + 1:
                        fault = BAD_ID
                    elif head == NO_NUMBER:
                        fault = BAD_HEAD
                    untagged = tabs[UPOS + 1] == tabs[UPOS] + 2 and data[tabs[UPOS] + 1] == UNDERSCORE
                    for k in range(len(wanted)):
                        field = XPOS if untagged and wanted[k] == UPOS else wanted[k]
                        spans[2 * k, word], spans[2 * k + 1, word] = tabs[field] + 1, tabs[field + 1]
                    heads[word], lines[word] = head, line
                    word += 1
                if fault and not faults[sentence, 0]:
                    faults[sentence, 0], faults[sentence, 1] = fault, line
            at += 1
            line += 1
    starts[len(ends)] = word
    return tokens


@kernel
def check_trees(starts: Ints, heads: Ints, lines: Ints, faults: Ints, walked: Ints) -> None:
    """Note a fault unless every word reaches a root, or no word of the sentence has a head. Heads count from 1."""
    for sentence in range(len(starts) - 1):
        first, stop = starts[sentence], starts[sentence + 1]
        for word in range(first, stop):
            if not faults[sentence, 0] and (heads[word] > stop - first or (heads[word] < 0) != (heads[first] < 0)):
                faults[sentence, 0] = NO_SUCH_HEAD
                faults[sentence, 1] = lines[first if heads[first] < 0 else word]
        for word in range(first, stop):
            if faults[sentence, 0]:
                break
            above = word
            while heads[above] > 0 and not walked[above]:
                walked[above] = word + 1
                above = first + heads[above] - 1
            if walked[above] == word + 1:
                faults[sentence, 0], faults[sentence, 1] = CYCLE, lines[above]
