"""Tokenised text: a sentence on each line, with ASCII spaces or tabs between its tokens."""

from itertools import pairwise

import numpy as np

from ilpalign.corpus import Side
from ilpalign.formats.batches import NEWLINE, ByteBatch, line_ends
from ilpalign.formats.interning import column_of
from ilpalign.formats.sentences import DecodedSide, sentence_errors
from ilpalign.formats.text import one_token


def decode_plain(batch: ByteBatch) -> DecodedSide:
    data = batch.array
    inside = (data != ord(" ")) & (data != ord("\t")) & (data != NEWLINE)
    edges = np.flatnonzero(np.diff(inside, prepend=False))
    firsts, stops = edges[0::2].copy(), edges[1::2].copy()
    starts = np.concatenate(([0], np.searchsorted(firsts, line_ends(data))))
    side = Side.of_forms(starts, column_of(data, firsts, stops))
    return DecodedSide(side, [batch.bad_sentence(line, line, cause) for line, _, cause in sentence_errors(side)])


def format_plain(side: Side) -> bytes:
    forms, starts = side.form.map(one_token).strings(), side.starts.tolist()
    return "".join(" ".join(forms[start:stop]) + "\n" for start, stop in pairwise(starts)).encode()
