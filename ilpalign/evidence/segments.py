"""Cut a long sentence pair into pieces that a chart can hold."""

from collections.abc import Iterator

import numpy as np

from ilpalign.corpus.arrays import Floats

MAX_SEGMENT_WORDS = 50  # words a side: a chart's work grows with the cube, and its weights must stay within a float
REACH = 0.8  # the longer side is cut in its middle 80 %, so that every cut makes headway
TRACE = 0.01  # of a link: keeps a quotient of next to nothing in bounds
OFF_CENTRE = 0.001  # between cuts that are as good, the one nearer the middle is taken

SpanPair = tuple[slice, slice]  # source words and target words


def split_pair(guide: Floats, top: int = 0, left: int = 0) -> Iterator[SpanPair]:
    """Cut the pair, straight or inverted, where the least link probability is lost, until the pieces are short."""
    n, m = guide.shape
    if max(n, m) <= MAX_SEGMENT_WORDS or not guide.size:
        if guide.size:
            yield slice(top, top + n), slice(left, left + m)
        return
    i, j, inverted = _best_cut(guide)
    before, after = (guide[:i, j:], guide[i:, :j]) if inverted else (guide[:i, :j], guide[i:, j:])
    yield from split_pair(before, top, left + j * inverted)
    yield from split_pair(after, top + i, left + j * (not inverted))


def cumulative_mass(guide: Floats) -> Floats:
    """[i, j] sums the guide over the first i source words and the first j target words."""
    mass = np.zeros((guide.shape[0] + 1, guide.shape[1] + 1))
    mass[1:, 1:] = guide.cumsum(axis=0, dtype=float).cumsum(axis=1)
    return mass


def restrict_guide(guide: Floats, piece: SpanPair) -> Floats:
    """The piece's part of the guide, in which the words that are left share what those outside it had."""
    (rows, columns), part = piece, guide[piece]
    if part.shape == guide.shape:
        return guide
    by_row = guide[rows].sum(axis=1) / (part.sum(axis=1) + TRACE)
    by_column = guide[:, columns].sum(axis=0) / (part.sum(axis=0) + TRACE)
    return part * np.minimum(by_row[:, None], by_column)


def _best_cut(guide: Floats) -> tuple[int, int, bool]:
    """A cut is judged by the links that it breaks, as a share of those that it would break if they fell at random.

    Their mere number would be least at a corner, where a cut leaves words with nothing to link to.
    """
    (n, m), mass = guide.shape, cumulative_mass(guide).astype(np.float32)
    total, above, before = mass[-1, -1], mass[:, -1:], mass[-1:, :]
    broken, by_chance = above + before - 2 * mass, above + before - 2 * above * before / (total + TRACE)
    straight, inverted = (broken + TRACE) / (by_chance + TRACE), (total - broken + TRACE) / (total - by_chance + TRACE)
    down, across = np.abs(np.linspace(-1, 1, n + 1))[:, None], np.abs(np.linspace(-1, 1, m + 1))
    lopsided = np.where((down if n >= m else across) > REACH, np.inf, OFF_CENTRE * (down + across)).astype(np.float32)
    cost = np.stack((straight, inverted)) + lopsided
    order, i, j = np.unravel_index(cost.argmin(), cost.shape)
    return int(i), int(j), bool(order)
