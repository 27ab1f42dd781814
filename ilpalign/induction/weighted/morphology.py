"""Which features and treebank tags are worth a place in a rule."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ilpalign.corpus import Facts, Ints, sums
from ilpalign.rules.syntax import Signature

TAG, MORPHOLOGY = ("upos", 2), (("xpos", 2), ("feat", 3))
USUAL = 0.6  # a value that so many words of a tag have says little more than the tag
READABLE = re.compile(r"\w+\$?")  # not a whole tag of many parts


def tag_numbers(tables: Mapping[Signature, Ints], facts: Facts) -> Ints:
    """Return a number for each word's UPOS tag, and 0 if it has none. The two sides share no other number."""
    sources, targets = (len(side.form) for side in facts.bitext.sides)
    tags, (words, symbols) = np.zeros(sources + targets, np.int64), tables[TAG].T
    tags[words] = -2 * symbols + (words >= sources)
    return tags


def telling_morphology(tables: Mapping[Signature, Ints], symbols: Sequence[str], facts: Facts) -> dict[Signature, Ints]:
    """Return the tables of xpos/2 and feat/3 with just the values that can be read, and say more than a tag does."""
    if TAG not in tables:
        return {}
    tags = tag_numbers(tables, facts)
    return {signature: telling_rows(tables[signature], symbols, tags) for signature in MORPHOLOGY}


def telling_rows(table: Ints, symbols: Sequence[str], tags: Ints) -> Ints:
    values, value = np.unique(table[:, 1:] @ (len(symbols) ** np.arange(table.shape[1] - 1)), return_inverse=True)
    tag = tags[table[:, 0]]
    _, both, times = np.unique(value * (tags.max(initial=0) + 1) + tag, return_inverse=True, return_counts=True)
    usual = times[both] > USUAL * np.bincount(tags)[tag]
    last = np.unique(table[:, -1])
    readable = np.isin(table[:, -1], [number for number in last.tolist() if READABLE.fullmatch(symbols[~number])])
    return table[readable & (sums(value, usual * 1.0, len(values)) <= np.bincount(value) / 2)[value]]
