"""Choose the sentence pairs that rules are searched on."""

import numpy as np

from ilpalign.corpus.arrays import Ints
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError

LONG = 100  # words: a longer sentence is badly parsed and has many times the word pairs, so it is a last resort
MAX_SAMPLE = 12_000  # takes a few GB, and the rules stop changing long before
CELLS = 2500  # word pairs for each sentence pair that is asked for, beyond which the sample is cut short


def sample_pairs(bitext: Bitext, size: int, random: np.random.Generator) -> Ints:
    """Return up to `size` random pairs that have words on both sides, short ones if there are any."""
    source, target = bitext.source.lengths, bitext.target.lengths
    usable = random.permutation(np.flatnonzero((source > 0) & (target > 0)))
    short = usable[np.maximum(source, target)[usable] <= LONG]
    chosen = (short if len(short) else usable)[:size]
    if len(chosen) > MAX_SAMPLE:
        raise InputError(f"Rules are searched on {MAX_SAMPLE:,} pairs at most. Give --sample a smaller number.")
    cells = (source * target)[chosen]
    return np.sort(chosen[np.cumsum(cells) - cells < size * CELLS])
