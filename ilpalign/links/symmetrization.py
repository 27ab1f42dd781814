"""One set of links from two directional ones, by the heuristics of Moses (Koehn, Och and Marcu 2003)."""

import numpy as np

from ilpalign.corpus import POSITION_BITS, Bools, InputError, Ints, Links, link_keys
from ilpalign.runtime.kernels import kernel

# How many of a link's two words must still be unlinked for the final step to take it. Three is never.
FINAL_NEEDS = {"grow-diag": 3, "grow-diag-final": 1, "grow-diag-final-and": 2}
METHODS = ("intersect", "union", *FINAL_NEEDS)
NEIGHBOURS = ((-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1))  # in the order of Moses
SIDE = (1 << POSITION_BITS) + 2  # every position, and a margin


def symmetrize(forward: Links, reverse: Links, method: str = "grow-diag-final-and") -> Links:
    """Merge the links of two alignment directions.

    :param forward: links, source first, in which each target word has at most one, as fast_align's do
    :param reverse: the other direction's links, also source first
    :param method: "intersect", "union", "grow-diag", "grow-diag-final" or "grow-diag-final-and"
    :return: the merged links
    >>> forward, reverse = ilpalign.Links.of_lists([[(0, 0), (1, 1)]]), ilpalign.Links.of_lists([[(0, 0), (2, 1)]])
    >>> ilpalign.symmetrize(forward, reverse, "intersect").lists()
    [[(0, 0)]]
    """
    if method not in METHODS:
        raise InputError(f"There is no method called {method}. Choose from {', '.join(METHODS)}.")
    if forward.pairs != reverse.pairs:
        raise InputError(f"The forward links are for {forward.pairs:,} pairs and the reverse for {reverse.pairs:,}.")
    if method not in FINAL_NEEDS:
        return forward & reverse if method == "intersect" else forward | reverse
    # Moses goes through the links by target position, and the order decides between rivals.
    forward, reverse = forward.swap_sides(), reverse.swap_sides()
    union = forward | reverse
    in_forward, in_reverse = union.among(forward), union.among(reverse)
    taken = in_forward & in_reverse
    places = np.zeros((SIDE, SIDE), np.int32)
    _grow(union.starts, union.source + 1, union.target + 1, in_forward, FINAL_NEEDS[method], taken, places)
    return union.where(taken).swap_sides()


@kernel
def _grow(
    starts: Ints, row: Ints, column: Ints, in_forward: Bools, final_needs: int, taken: Bools, places: Ints
) -> None:
    """Take neighbours of taken links while they bring an unlinked word; then the rest that do, forward ones first.

    `places[row, column]` is 1 + the link's index, for the pair in hand.
    """
    linked = np.zeros((2, SIDE), np.bool_)
    for pair in range(len(starts) - 1):
        first, stop = starts[pair], starts[pair + 1]
        for link in range(first, stop):
            places[row[link], column[link]] = link + 1
            if taken[link]:
                linked[0, row[link]] = linked[1, column[link]] = True
        growing = True
        while growing:
            growing = False
            for link in range(first, stop):
                for down, right in NEIGHBOURS:
                    i, j = row[link] + down, column[link] + right
                    if taken[link] and places[i, j] and not (linked[0, i] and linked[1, j]):
                        taken[places[i, j] - 1] = linked[0, i] = linked[1, j] = growing = True
        for direction in (True, False):
            for link in range(first, stop):
                i, j = row[link], column[link]
                if in_forward[link] == direction and 2 - linked[0, i] - linked[1, j] >= final_needs:
                    taken[link] = linked[0, i] = linked[1, j] = True
        for link in range(first, stop):
            places[row[link], column[link]] = 0
            linked[0, row[link]] = linked[1, column[link]] = False


def fill_gaps(first: Links, second: Links) -> Links:
    """Return the first links, and those of the second that reach a word which the first leave unlinked."""
    if first.pairs != second.pairs:
        raise InputError(f"There are {first.pairs:,} pairs, and links to merge for {second.pairs:,}.")
    source_taken = np.isin(link_keys(second.pair, second.source, 0), link_keys(first.pair, first.source, 0))
    target_taken = np.isin(link_keys(second.pair, 0, second.target), link_keys(first.pair, 0, first.target))
    return first | second.where(~source_taken | ~target_taken)
