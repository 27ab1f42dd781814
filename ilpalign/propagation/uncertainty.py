"""Estimate which pairs have the most errors, when there is no gold."""

import numpy as np

from ilpalign.corpus import Bitext, Floats
from ilpalign.propagation.fixpoint import Alignment

# Both were chosen on development gold, for the most errors per word in the tenth of the pairs that comes first.
UNLINKED_ERROR = 0.6  # the share of an error that a word without a link counts for
PRIOR_WORDS = 2  # error-free words added to each pair, so that a one-word heading does not come first


def expected_error(bitext: Bitext, alignment: Alignment) -> Floats:
    """Estimate, for each pair, the share of its words that are wrongly linked or wrongly left unlinked."""
    links, words = alignment.links, bitext.source.lengths + bitext.target.lengths
    unlinked = words.astype(float)
    for ends in links.words(bitext):
        unlinked -= np.bincount(links.pair[np.unique(ends, return_index=True)[1]], minlength=len(bitext))
    unsure = np.bincount(links.pair, 1 - alignment.confidence, len(bitext))
    both_sides = (bitext.source.lengths > 0) & (bitext.target.lengths > 0)
    return both_sides * (2 * unsure + UNLINKED_ERROR * unlinked) / (words + PRIOR_WORDS)
