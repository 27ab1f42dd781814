"""Turn matches into links: better phrases first, and none that contradicts the links so far."""

import numpy as np

from ilpalign.corpus import Bitext, Floats, Ints, Links, link_keys
from ilpalign.evidence.phrases.matching import Matches
from ilpalign.evidence.phrases.table import LONGEST, Phrases
from ilpalign.runtime.kernels import kernel

TURNS = 2  # an ambiguous phrase has a second chance, once the others have taken their words; a third adds nothing


def select(phrases: Phrases, matches: Matches, precision: Floats, bitext: Bitext) -> tuple[Links, Ints]:
    """Return the links, and the match that made each. At equal precision, longer and more lexical matches win."""
    phrase = matches.phrase
    order = np.lexsort(
        (phrase, phrases.lemmas[phrase], phrases.tags[phrase], -phrases.lengths[phrase], -precision, matches.pair)
    )
    pair, phrase = matches.pair[order], phrase[order]
    rivals = np.cumsum((np.diff(phrase, prepend=-1) != 0) | (np.diff(precision[order], prepend=-1) != 0))
    placements = np.stack((rivals, matches.source[order], matches.target[order], phrases.links[phrase]), axis=1)
    made = np.empty((LONGEST * len(bitext.source.form), 3), np.int64)
    starts = np.searchsorted(pair, np.arange(len(bitext) + 1))
    row, i, j = made[: _place_all(placements, starts, bitext.source.lengths, bitext.target.lengths, made)].T
    keys = link_keys(pair[row], i, j)
    by_key = np.argsort(keys)
    return Links(keys[by_key], len(bitext)), order[row[by_key]]


@kernel
def _place_all(placements: Ints, starts: Ints, source_lengths: Ints, target_lengths: Ints, made: Ints) -> int:
    """Write (placement, i, j) for each link into `made`, and return their number.

    A placement is (group, i, j, inner links), where a group is the placements of one phrase that are equally precise.
    One is skipped as ambiguous if another of its group fits that starts at the same source or target word.
    """
    count, fitting = 0, np.zeros(len(placements), np.bool_)
    for pair in range(len(starts) - 1):
        n, m = source_lengths[pair], target_lengths[pair]
        linked, source_degree, target_degree = np.zeros((n, m), np.int8), np.zeros(n, np.int8), np.zeros(m, np.int8)
        for _ in range(TURNS):
            first = starts[pair]
            for last in range(starts[pair], starts[pair + 1]):
                fitting[last] = _fits(placements[last], linked, source_degree, target_degree)
                if last + 1 < starts[pair + 1] and placements[last + 1, 0] == placements[last, 0]:
                    continue
                for row in range(first, last + 1):
                    top, left, rivals = placements[row, 1], placements[row, 2], 0
                    for other in range(first, last + 1):
                        rivals += fitting[other] and (placements[other, 1] == top or placements[other, 2] == left)
                    if fitting[row] and rivals == 1 and _fits(placements[row], linked, source_degree, target_degree):
                        count = _place(placements[row], row, linked, source_degree, target_degree, made, count)
                first = last + 1
    return count


@kernel
def _place(
    placement: Ints, row: int, linked: Ints, source_degree: Ints, target_degree: Ints, made: Ints, count: int
) -> int:
    for bit in range(LONGEST * LONGEST):
        i, j = placement[1] + bit // LONGEST, placement[2] + bit % LONGEST
        if placement[3] >> bit & 1 and not linked[i, j]:
            linked[i, j] = 1
            source_degree[i] += 1
            target_degree[j] += 1
            made[count, 0], made[count, 1], made[count, 2] = row, i, j
            count += 1
    return count


@kernel
def _fits(placement: Ints, linked: Ints, source_degree: Ints, target_degree: Ints) -> bool:
    """Return whether the phrase adds a link, and includes every link that the words it links have already."""
    i, j, bits = placement[1], placement[2], placement[3]
    adds, foreign, sources, targets = False, 0, 0, 0
    for bit in range(LONGEST * LONGEST):
        if bits >> bit & 1:
            a, b = bit // LONGEST, bit % LONGEST
            foreign += source_degree[i + a] * (~sources >> a & 1) + target_degree[j + b] * (~targets >> b & 1)
            sources, targets = sources | 1 << a, targets | 1 << b
            if linked[i + a, j + b]:
                foreign -= 2
            else:
                adds = True
    return adds and foreign == 0
