"""The HMMs' vocabularies, counts and leave-one-out index as a NumPy archive of plain arrays."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ilpalign.corpus import Ints, Links, starts_of
from ilpalign.evidence.digests import digests_of
from ilpalign.evidence.hmm import lexicon
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.leave_one_out import ExpectedCounts, LeaveOneOutIndex
from ilpalign.evidence.hmm.training import Vocabularies
from ilpalign.evidence.hmm.words import WordIndex

TABLE_PREFIX = "table_"  # of the arrays that are `Counts.tables`
COMPRESS_BELOW = 100_000  # links in the leave-one-out index; a larger model would take too long to write and open


def write_archive(path: Path, vocabularies: Vocabularies, counts: Counts, index: LeaveOneOutIndex) -> None:
    rows = [row for vocabulary in vocabularies for row in (vocabulary.frequent, *vocabulary.digests)]
    keys, links = lexicon.entries(counts.lexicon)
    order, expected = np.argsort(keys), index.expected
    arrays = {TABLE_PREFIX + name: table for name, table in counts.tables.items()} | {
        "digests": np.concatenate(rows),
        "digest_starts": starts_of(list(map(len, rows))),
        "key_steps": np.diff(keys[order], prepend=0),
        "counts": links[order],
        "fingerprints": index.fingerprints,
        "by_number": np.array(index.by_number),
        "share_rows": index.rows,
        "share_starts": expected.starts,
        "share_cells": expected.cells,
        "share_weights": expected.weights,
        "forgotten": index.forgotten.keys,
    }
    write = np.savez_compressed if len(expected.cells) < COMPRESS_BELOW else np.savez
    write(path, allow_pickle=False, **arrays)


def read_archive(path: Path) -> tuple[Vocabularies, Counts, LeaveOneOutIndex]:
    with np.load(path) as archive:
        arrays = dict(archive)
    keys, links = np.cumsum(arrays["key_steps"]), arrays["counts"]
    table = lexicon.add_counts(lexicon.empty(len(links)), keys, links)
    tables = {name.removeprefix(TABLE_PREFIX): arrays[name] for name in arrays if name.startswith(TABLE_PREFIX)}
    starts, cells, weights = arrays["share_starts"], arrays["share_cells"], arrays["share_weights"]
    expected = ExpectedCounts(starts, cells, weights, np.ones(len(starts) - 1, bool))
    forgotten = Links(arrays.get("forgotten", np.zeros(0, np.int64)), len(expected.counted))
    by_number = bool(arrays.get("by_number", len(expected.counted)))
    index = LeaveOneOutIndex(arrays["fingerprints"], arrays["share_rows"], expected, forgotten, by_number)
    return vocabularies_in(arrays), Counts(table, tables), index


def vocabularies_in(arrays: Mapping[str, Ints]) -> Vocabularies:
    """Return the vocabularies, which a model of format 1 has spelt out."""
    if "vocabularies" in arrays:
        sides = json.loads(arrays["vocabularies"].tobytes())
        rows = [digests_of(names) for frequent, known in sides for names in (frequent, *known)]
    else:
        rows = np.split(arrays["digests"], arrays["digest_starts"][1:-1])
    source, target = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    return WordIndex(source[0], source[1:]), WordIndex(target[0], target[1:])
