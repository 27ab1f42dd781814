"""The statistics in one NumPy archive of plain arrays."""

import json
from pathlib import Path

import numpy as np

from ilpalign.evidence.hmm import lexicon
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.leave_one_out import ExpectedCounts, LeaveOneOutIndex
from ilpalign.evidence.hmm.training import Vocabularies
from ilpalign.evidence.hmm.words import WordIndex

TABLE = "table_"
FEW_SHARES = 100_000  # a small or slimmed model is compressed; a large one would take too long to write and open


def save(path: Path, vocabularies: Vocabularies, counts: Counts, ledger: LeaveOneOutIndex) -> None:
    names = [[vocabulary.frequent, list(map(list, vocabulary.numbers))] for vocabulary in vocabularies]
    keys, values = lexicon.entries(counts.lexicon)
    order, shares = np.argsort(keys), ledger.shares
    arrays = {TABLE + name: table for name, table in counts.tables.items()} | {
        "vocabularies": np.frombuffer(json.dumps(names).encode(), np.uint8),
        "key_steps": np.diff(keys[order], prepend=0),
        "counts": values[order],
        "fingerprints": ledger.fingerprints,
        "share_rows": ledger.rows,
        "share_starts": shares.starts,
        "share_cells": shares.cells,
        "share_weights": shares.weights,
    }
    write = np.savez_compressed if len(shares.cells) < FEW_SHARES else np.savez
    write(path, allow_pickle=False, **arrays)


def load(path: Path) -> tuple[Vocabularies, Counts, LeaveOneOutIndex]:
    with np.load(path) as archive:
        arrays = dict(archive)
    source, target = (WordIndex.of_names(*side) for side in json.loads(arrays["vocabularies"].tobytes()))
    table = lexicon.added(lexicon.empty(len(arrays["counts"])), np.cumsum(arrays["key_steps"]), arrays["counts"])
    tables = {name.removeprefix(TABLE): array for name, array in arrays.items() if name.startswith(TABLE)}
    starts = arrays["share_starts"]
    shares = ExpectedCounts(starts, arrays["share_cells"], arrays["share_weights"], np.ones(len(starts) - 1, bool))
    return (
        (source, target),
        Counts(table, tables),
        LeaveOneOutIndex(arrays["fingerprints"], arrays["share_rows"], shares),
    )
