"""How many different sentences a word occurs in. A rare word may be a name or a password, which a model hides."""

import numpy as np

from ilpalign.corpus import Column, Ints, Side
from ilpalign.evidence.digests import digests_of_runs
from ilpalign.runtime.kernels import lean_kernel

COMMON = 5  # different sentences, from which a model may spell a word out: a secret is often repeated once or twice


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
