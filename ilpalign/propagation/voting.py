"""The kernels of one round of voting on one sentence pair."""

from typing import NamedTuple

import numpy as np

from ilpalign.corpus import PAIR_SHIFT, POSITION_BITS, POSITION_MASK, Ints
from ilpalign.propagation.joins import COLUMNS, ROWS, Store
from ilpalign.propagation.machine import emit, fill, matrix_size, narrow
from ilpalign.propagation.program import CompiledRules
from ilpalign.propagation.tables import Tables
from ilpalign.runtime.bits import lowest_bit, without_lowest
from ilpalign.runtime.kernels import int64, lean_kernel

ANCHOR = -1  # in place of a rule's number


OPEN, CELLS, VOTED, PLAIN = range(4)  # the bit matrices of a vote


class Voting(NamedTuple):
    """The limits of aligning, and its scratch arrays."""

    threshold: int
    rounds: int
    matrices: Ints  # a row for each of OPEN, CELLS, VOTED and PLAIN
    tallies: Ints
    best: Ints  # by word: the highest sum among its cells

    @staticmethod
    def of(tables: Tables, threshold: int, rounds: int | None) -> "Voting":
        shapes = (4, matrix_size(tables)), (4, tables.max_cells), tables.max_words
        limit = np.iinfo(np.int64).max if rounds is None else rounds
        return Voting(threshold, limit, *(np.empty(shape, np.int64) for shape in shapes))


@lean_kernel
def link_anchors(
    store: Store, rules: CompiledRules, anchors: Ints, first: int, last: int, matrices: Ints, output: Ints
) -> None:
    """Close the vetoed cells, and link the anchors among the others."""
    rows, columns = store.state[ROWS], store.state[COLUMNS]
    width = columns + 63 >> 6
    fill(store, matrices[OPEN])
    for rule in range(rules.sections[1]):
        if narrow(store, rules, rule, matrices[OPEN], matrices[CELLS], rows * width):
            for cell in range(rows * width):
                matrices[OPEN, cell] &= ~matrices[CELLS, cell]
    for place in range(first, last):
        row, column = anchors[place] >> POSITION_BITS & POSITION_MASK, anchors[place] & POSITION_MASK
        if row < rows and column < columns and matrices[OPEN, row * width + (column >> 6)] >> (column & 63) & 1:
            matrices[OPEN, row * width + (column >> 6)] ^= 1 << (column & 63)
            emit(store, output, anchors[place], int64(0), int64(ANCHOR), int64(0))


@lean_kernel
def spread_statistics(store: Store, tables: Tables, pair: int, tallies: Ints) -> None:
    """Write the pair's computed weights into tallies[3], by cell."""
    rows, columns = store.state[ROWS], store.state[COLUMNS]
    if tables.statistics >= 0:
        for row in range(tables.starts[tables.statistics, pair], tables.starts[tables.statistics, pair + 1]):
            tallies[3, tables.rows[row, 0] * columns + tables.rows[row, 1] - rows] = tables.rows[row, 2]


@lean_kernel
def count_votes(store: Store, rules: CompiledRules, matrices: Ints, tallies: Ints) -> int:
    """Sum the weights on each open cell that some rule speaks for. Returns how many such cells there are.

    tallies[0] lists them. tallies[1] and tallies[2] give, by cell, the sum and the first rule.
    """
    rows, columns = store.state[ROWS], store.state[COLUMNS]
    width = columns + 63 >> 6
    voted = 0
    for cell in range(rows * width):
        matrices[VOTED, cell] = matrices[PLAIN, cell] = 0
    for rule in range(rules.sections[1], rules.sections[4]):
        among = matrices[OPEN] if rule < rules.sections[3] else matrices[VOTED]
        if not narrow(store, rules, rule, among, matrices[CELLS], rows * width):
            continue
        for cell in range(rows * width):
            bits = matrices[CELLS, cell]
            if not bits:
                continue
            base = cell * columns if width == 1 else cell // width * columns + cell % width * 64
            new = bits & ~matrices[VOTED, cell]
            matrices[VOTED, cell] |= bits
            if rule < rules.sections[2]:
                matrices[PLAIN, cell] |= bits
            while new:
                place = base + lowest_bit(new)
                tallies[0, voted], tallies[1, place], tallies[2, place] = place, 0, rule
                voted += 1
                new = without_lowest(new)
            while bits:
                place = base + lowest_bit(bits)
                tallies[1, place] += tallies[3, place] if rules.computed[rule] else rules.weights[rule]
                bits = without_lowest(bits)
    return voted


@lean_kernel
def link_winners(store: Store, voting: Voting, pair: int, round: int, voted: int, output: Ints) -> None:
    """Link each cell that a plain rule holds for, or whose sum passes the threshold and has no higher rival."""
    rows, columns = store.state[ROWS], store.state[COLUMNS]
    width = columns + 63 >> 6
    threshold, matrices, tallies, best = voting.threshold, voting.matrices, voting.tallies, voting.best
    for word in range(rows + columns):
        best[word] = threshold + 1
    for number in range(voted):
        place = tallies[0, number]
        if tallies[1, place] > threshold:
            row, word = place // columns, rows + place % columns
            best[row], best[word] = max(best[row], tallies[1, place]), max(best[word], tallies[1, place])
    for number in range(voted):
        place = tallies[0, number]
        row, column = place // columns, place % columns
        cell, bit = row * width + (column >> 6), 1 << (column & 63)
        if matrices[PLAIN, cell] & bit or tallies[1, place] >= max(best[row], best[rows + column]):
            matrices[OPEN, cell] ^= bit
            key = pair << PAIR_SHIFT | row << POSITION_BITS | column
            emit(store, output, key, round, tallies[2, place], tallies[1, place])
