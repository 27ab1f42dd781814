"""The kernels that report what holds of one sentence pair."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ilpalign.corpus import PAIR_SHIFT, POSITION_BITS, POSITION_MASK, Ints, Links
from ilpalign.propagation.joins import COLUMNS, ROWS, VALUES, Code, Store
from ilpalign.propagation.machine import emit, fill, matrix_size, narrow
from ilpalign.propagation.program import CompiledRules
from ilpalign.propagation.tables import Tables
from ilpalign.runtime.bits import lowest_bit, without_lowest
from ilpalign.runtime.kernels import int64, lean_kernel


class Inquiry(NamedTuple):
    """Asks for the tuples of some relations or, if none is wanted, for the cells where each rule holds."""

    wanted: Ints  # by relation: the number of its query, or -1
    among: Ints  # the keys of the cells to ask about
    among_starts: Ints  # by pair; empty to ask about every cell
    matrices: Ints  # this and the next are scratch arrays
    places: Ints

    @staticmethod
    def of(tables: Tables, wanted: ArrayLike = (), among: Links | None = None) -> "Inquiry":
        keys, starts = (np.zeros(0, np.int64),) * 2 if among is None else (among.keys, among.starts)
        scratch = np.empty((2, matrix_size(tables)), np.int64), np.zeros(tables.max_cells, np.int64)
        return Inquiry(np.asarray(wanted, np.int64), keys, starts, *scratch)


@lean_kernel
def emit_tuples(code: Code, store: Store, wanted: Ints, pair: int, output: Ints) -> None:
    """Emit (query, pair, value) for each argument of each wanted tuple, and once for a tuple that has none."""
    at = 0
    while at < store.state[VALUES]:
        query, arity = wanted[store.values[at]], code.arities[store.values[at]]
        if query >= 0:
            for place in range(max(arity, 1)):
                emit(store, output, query, pair, int64(store.values[at + 1 + place] if arity else 0), query)
        at += 1 + arity


@lean_kernel
def emit_firings(store: Store, rules: CompiledRules, inquiry: Inquiry, pair: int, output: Ints) -> None:
    """Emit (rule, link, place in `among`) for each cell where a rule holds: among the given cells, if any are given."""
    rows, columns = store.state[ROWS], store.state[COLUMNS]
    width = columns + 63 >> 6
    among, among_starts, matrices, places = inquiry.among, inquiry.among_starts, inquiry.matrices, inquiry.places
    if not len(among_starts):
        fill(store, matrices[0])
    else:
        for cell in range(rows * width):
            matrices[0, cell] = 0
        for place in range(among_starts[pair], among_starts[pair + 1]):
            row, column = among[place] >> POSITION_BITS & POSITION_MASK, among[place] & POSITION_MASK
            matrices[0, row * width + (column >> 6)] |= 1 << (column & 63)
            places[row * columns + column] = place
    for rule in range(len(rules.numbers)):
        if narrow(store, rules, rule, matrices[0], matrices[1], rows * width):
            for cell in range(rows * width):
                bits = matrices[1, cell]
                while bits:
                    row, column = cell // width, cell % width * 64 + lowest_bit(bits)
                    key = pair << PAIR_SHIFT | row << POSITION_BITS | column
                    emit(store, output, rule, key, places[row * columns + column], rule)
                    bits = without_lowest(bits)
