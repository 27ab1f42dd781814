"""Every source word with every target word of its sentence pair."""

import numpy as np

from ilpalign.corpus.arrays import Ints, ranges
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Links, link_keys


def table_cells(rows: Ints, columns: Ints) -> tuple[Ints, Ints, Ints]:
    """Return (table, row, column) for each cell of tables of these sizes, in order."""
    cells = rows.astype(np.int64) * columns
    table = np.repeat(np.arange(len(cells)), cells)
    row, column = np.divmod(ranges(np.zeros_like(cells), cells), columns[table])
    return table, row, column


def all_word_pairs(bitext: Bitext) -> Links:
    return Links(link_keys(*table_cells(bitext.source.lengths, bitext.target.lengths)), len(bitext))
