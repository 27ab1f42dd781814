"""The forward-backward algorithm for one direction of one sentence pair.

Word j of one sentence links to position i of the other, or to nothing. A state is the position of the last link,
plus one; state 0 is the start. With weights w for jumps of up to REACH words, and one weight for any jump,

    p(i | i') ∝ w_j[i − i'] + w_j[FAR] / n

so a step costs n·REACH, not n², however long the sentence is.
"""

import numpy as np

from ilpalign.corpus import Floats
from ilpalign.runtime.kernels import inlined_vector

REACH = 7
FAR = 2 * REACH + 1
TAPS = FAR + 1
LANES = 8  # rows are worked in whole vectors, past their end
MARGIN = 64  # room that each row needs beyond its words
TINY = np.float32(1e-20)  # keeps the states off subnormal numbers, which some processors are slow with


@inlined_vector
def posteriors(
    emission: Floats, unlinked: Floats, jumps: Floats, words: int, positions: int, found: Floats, scratch: Floats
) -> None:
    """Set found[j, i] to p(word j links to i). emission[j, i] must be 0 for LANES places past the last position.

    `unlinked[j]` weighs staying unlinked, and `jumps[words]` the jump to the end of the other sentence.
    """
    state, moved, scales = scratch[0], scratch[1], scratch[2]
    width = np.uint64(positions + LANES & -LANES)
    for i in range(positions + MARGIN):
        state[i] = moved[i] = 0
    state[REACH] = 1
    for j in range(words):
        taps, emitted, row = jumps[j], emission[j], found[j]
        far, total = np.float32(taps[FAR] / positions), np.float32(0)
        for i in range(width):
            reached = far
            for tap in range(FAR):
                reached += taps[FAR - 1 - tap] * state[i + np.uint64(1 + tap)]
            row[i] = reached * emitted[i]
            total += row[i]
        scale = scales[j] = np.float32(1) / (total + unlinked[j])
        stay = unlinked[j] * scale
        state[REACH] = state[REACH] * stay + TINY
        for i in range(width):
            row[i] *= scale
            state[i + np.uint64(REACH + 1)] = state[i + np.uint64(REACH + 1)] * stay + row[i] + TINY
    ahead, total = scratch[3], np.float32(0)
    for i in range(positions + MARGIN):
        rest = positions + 1 - i
        ahead[i] = jumps[words, FAR] / positions + (jumps[words, REACH + rest] if 0 < rest <= REACH else 0)
        total += ahead[i] * state[REACH + i] if rest > 0 else 0
    for i in range(positions + MARGIN):
        ahead[i] /= total
    for j in range(words - 1, -1, -1):
        taps, emitted, row = jumps[j], emission[j], found[j]
        scale, total = scales[j], np.float32(0)
        for i in range(width):
            row[i] *= ahead[i + np.uint64(1)]
            weighed = emitted[i] * ahead[i + np.uint64(1)] * scale
            moved[i + np.uint64(REACH + 1)] = weighed
            total += weighed
        far, stay = np.float32(total * taps[FAR] / positions), unlinked[j] * scale
        for i in range(width):
            reached = far + stay * ahead[i]
            for tap in range(FAR):
                reached += taps[tap] * moved[i + np.uint64(tap)]
            ahead[i] = reached
