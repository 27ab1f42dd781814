"""How many different sentences a word occurs in. A rare word may be a name or a password, which a model hides."""

import re

import numpy as np

from ilpalign.corpus import Bools, Column, Ints, Side
from ilpalign.evidence.digests import digests_of_runs
from ilpalign.runtime.kernels import lean_kernel

COMMON = 5  # different sentences, from which a word is no secret: one is often repeated once or twice
CODE = re.compile(r"\d|\w[@/:_=#$%&*+!?]|[@#$]\w")  # marks a number, an address or a key, which is no ordinary word


def is_rare(column: Column, side: Side) -> Bools:
    """Return for each name of a column whether it is in one sentence only, or is a code and not common."""
    counts = sentence_counts(column, side)
    rare = counts == 1
    for name in np.flatnonzero((counts > 1) & (counts < COMMON)).tolist():
        rare[name] = bool(CODE.search(column.names[name]))
    return rare


def sentence_counts(column: Column, side: Side) -> Ints:
    """Return for each name of one of the side's columns how many sentences have it. Copies of a sentence are one."""
    forms = np.array(side.form.codes[None], np.int32)
    sentences = np.unique(digests_of_runs(side.starts, forms), return_index=True)[1]
    counts, last = np.zeros(len(column.names), np.int64), np.full(len(column.names), -1)
    count_sentences(np.sort(sentences), np.array(side.starts), np.array(column.codes, np.int32), last, counts)
    return counts


@lean_kernel
def count_sentences(sentences: Ints, starts: Ints, codes: Ints, last: Ints, counts: Ints) -> None:
    for sentence in sentences:
        for word in range(starts[sentence], starts[sentence + 1]):
            counts[codes[word]] += last[codes[word]] != sentence
            last[codes[word]] = sentence
