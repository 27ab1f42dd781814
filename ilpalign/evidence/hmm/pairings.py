"""Read off the HMMs' counts how often two words of a sentence pair were linked in the other pairs."""

from dataclasses import dataclass

import numpy as np

from ilpalign.corpus import POSITION_BITS, POSITION_MASK, Bitext, Ints
from ilpalign.evidence.hmm.leave_one_out import WHOLE_LINK
from ilpalign.evidence.hmm.lexicon import COUNT, CountTable, keys_of, slot_of
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.hmm.training import encode
from ilpalign.evidence.hmm.words import BACKOFF_LEVELS, UNKNOWN
from ilpalign.runtime.kernels import lean_kernel


@dataclass(frozen=True)
class Pairing:
    """Of the `seen` occurrences of one word, `paired` were linked to the other word."""

    level: int  # the back-off level at which words count as the same
    side: int  # of the word whose occurrences are counted: the rarer of the two
    paired: int  # the expected number of links, rounded
    seen: int


class Pairings:
    """The counts for the words of the first pair of a bitext, without what that pair added to them."""

    def __init__(self, aligner: HMMAligner, bitext: Bitext) -> None:
        encoded, self.own = aligner.index.look_up(encode(aligner.vocabularies, bitext.first(1)))
        self.counts = aligner.counts
        self.numbers = [words.numbers[:BACKOFF_LEVELS] for words in encoded]
        self.left_out = bool(self.own.counted[0])  # if not, the pair is new, or the aligner has no record of it
        self.pruned = not len(aligner.index.rows)  # then a missing count may have been a small one

    def at_level(self, level: int, source: int, target: int) -> Pairing:
        """Return the count of the words at these positions, at one back-off level."""
        sources, targets = (numbers[level] for numbers in self.numbers)
        e, f = sources[source], targets[target]
        same = (sources == e) & (e != UNKNOWN), (targets == f) & (f != UNKNOWN)
        own = same[0][self.own.cells >> POSITION_BITS] & same[1][self.own.cells & POSITION_MASK]
        links = count_of(self.counts.lexicon, keys_of(level, np.array([e]), np.array([f])))
        links -= int(self.own.weights[own].sum())
        totals = self.counts.tables["seen"][(0, 1), level, (e, f)]
        seen = [int(total - self.left_out * here.sum()) for total, here in zip(totals, same, strict=True)]
        return Pairing(level, seen.index(min(seen)), min(round(links / WHOLE_LINK), *seen), min(seen))


@lean_kernel
def count_of(lexicon: CountTable, keys: Ints) -> int:
    """Return the sum of the counts under these keys."""
    total = 0
    for key in keys:
        total += lexicon.slots[slot_of(lexicon, key), COUNT]
    return total
