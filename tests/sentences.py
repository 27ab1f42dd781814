"""Small parses that a test can write in one line."""

import numpy as np

from ilpalign.corpus.arrays import starts_of
from ilpalign.corpus.column import Column
from ilpalign.corpus.side import Side


def parsed(*sentences):
    """Each word is `form/pos/head/label`, heads from 1 and 0 for a root: "the/det/2/det cat/noun/0/root"."""
    words = [word.rsplit("/", 3) for sentence in sentences for word in sentence.split()]
    form, pos, deprel = (Column.of(word[k] for word in words) for k in (0, 1, 3))
    head = np.array([int(word[2]) - 1 for word in words], np.int32)
    starts = starts_of([len(sentence.split()) for sentence in sentences])
    return Side(starts, form, form.map(str.lower), pos, deprel, head)
