"""Cut a long sentence pair into segments that a chart can hold, by the coarse model's link posteriors."""

from collections.abc import Iterator

import numpy as np

from ilpalign.corpus import Floats

MAX_SEGMENT_WORDS = 50  # words a side: a chart's work grows with the cube, and its weights must stay within a float
CUT_RANGE = 0.8  # the longer side is cut in its middle 80 %, so that every cut makes headway
EPSILON = 0.01  # of a link: keeps a quotient of two tiny sums bounded
OFF_CENTRE = 0.001  # between cuts that are as good, the one nearer the middle is taken

SpanPair = tuple[slice, slice]  # source words and target words


def split_pair(coarse: Floats, top: int = 0, left: int = 0) -> Iterator[SpanPair]:
    """Cut the pair, straight or inverted, where the least link probability is lost, until the segments are short."""
    n, m = coarse.shape
    if max(n, m) <= MAX_SEGMENT_WORDS or not coarse.size:
        if coarse.size:
            yield slice(top, top + n), slice(left, left + m)
        return
    i, j, inverted = _best_cut(coarse)
    before, after = (coarse[:i, j:], coarse[i:, :j]) if inverted else (coarse[:i, :j], coarse[i:, j:])
    yield from split_pair(before, top, left + j * inverted)
    yield from split_pair(after, top + i, left + j * (not inverted))


def cumulative_mass(coarse: Floats) -> Floats:
    """Return the table whose [i, j] sums the posteriors of the first i source and the first j target words."""
    mass = np.zeros((coarse.shape[0] + 1, coarse.shape[1] + 1))
    mass[1:, 1:] = coarse.cumsum(axis=0, dtype=float).cumsum(axis=1)
    return mass


def restrict_posteriors(coarse: Floats, segment: SpanPair) -> Floats:
    """Return a segment's posteriors, scaled up by the mass that its words had on words outside it."""
    (rows, columns), part = segment, coarse[segment]
    if part.shape == coarse.shape:
        return coarse
    by_row = coarse[rows].sum(axis=1) / (part.sum(axis=1) + EPSILON)
    by_column = coarse[:, columns].sum(axis=0) / (part.sum(axis=0) + EPSILON)
    return part * np.minimum(by_row[:, None], by_column)


def _best_cut(coarse: Floats) -> tuple[int, int, bool]:
    """Return (i, j, inverted) for the cut that breaks the fewest links, relative to what chance would break.

    Their mere number would be least at a corner, where a cut leaves words with nothing to link to.
    """
    (n, m), mass = coarse.shape, cumulative_mass(coarse).astype(np.float32)
    total, above, before = mass[-1, -1], mass[:, -1:], mass[-1:, :]
    broken, by_chance = above + before - 2 * mass, above + before - 2 * above * before / (total + EPSILON)
    straight = (broken + EPSILON) / (by_chance + EPSILON)
    inverted = (total - broken + EPSILON) / (total - by_chance + EPSILON)
    down, across = np.abs(np.linspace(-1, 1, n + 1))[:, None], np.abs(np.linspace(-1, 1, m + 1))
    lopsided = np.where((down if n >= m else across) > CUT_RANGE, np.inf, OFF_CENTRE * (down + across))
    cost = np.stack((straight, inverted)) + lopsided.astype(np.float32)
    order, i, j = np.unravel_index(cost.argmin(), cost.shape)
    return int(i), int(j), bool(order)
