"""Søgaard's coverage table beside ours, under each reading of the links; and the time for 100,000 pairs.

python -m benchmarks.coverage DATA_DIR [--no-timing]
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.sets import gold_of
from ilpalign.api.coverage import coverage
from ilpalign.cli.printing import print_tables
from ilpalign.corpus.links import Annotated, Gold
from ilpalign.evidence.methods import learn_source
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.reading.options import Reading
from ilpalign.runtime.workers import Threads
from ilpalign.views.page import Table

Row = tuple[str | int | float | None, ...]
COLUMNS = ("set", "reading", "links", "ITG", "NF-ITG", "local, window 1", "2", "3")
# Links, ITG, NF-ITG and local reordering, whose window the slides do not give. Then the bounds that they quote.
PAPER = {"en-es": (1198, 74.0, 73.0, 30.0), "es-fr": (1303, 68.0, 68.0, 51.0), "Hansards": (7418, 81.75, 76.98, 50.79)}
BOUNDS = {"en-es": (93.0, 85.0), "es-fr": (93.0, 77.0)}
HANSARDS_WORDS = 15


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--no-timing", action="store_true")
    arguments = parser.parse_args()
    folder = arguments.data / "coverage"
    sets = {
        "en-es": read_annotated(folder / "en-es.en", folder / "en-es.es", folder / "en-es.naacl"),
        "es-fr": read_annotated(folder / "es-fr.bitext", None, folder / "es-fr.gold", Reading(one_based=True)),
        "Hansards": gold_of(arguments.data, "en-fr", "test", parsed=False),
    }
    rows = [(name, *row) for name, aligned in sets.items() for row in readings(name, aligned)]
    print_tables([Table(COLUMNS, rows, f"% of pairs; of the Hansards, those of up to {HANSARDS_WORDS} words")])
    if not arguments.no_timing:
        print()
        print_tables([timing(arguments.data)])


def readings(name: str, aligned: Annotated) -> Iterator[Row]:
    """Yield the paper's rows for one set, then ours for each choice of which links count."""
    max_words = HANSARDS_WORDS if name == "Hansards" else None
    yield "paper", *PAPER[name], None, None
    if name in BOUNDS:
        yield "paper, by counting configurations", None, *BOUNDS[name], None, None, None
    for reading, links in (("all links", aligned.gold.possible), ("sure links", aligned.gold.sure)):
        yield reading, len(links), *percentages(Annotated(aligned.bitext, Gold(links, links)), max_words)
    if max_words is None:
        linked = aligned.gold.possible.words(aligned.bitext)
        fully_linked = np.ones(len(aligned), bool)
        for side, words in zip(aligned.bitext.sides, linked, strict=True):
            fully_linked &= np.diff(np.searchsorted(np.unique(words), side.starts)) == side.lengths
        part = percentages(aligned.take(np.flatnonzero(fully_linked)), None)
        yield "all links; an unlinked word fails", None, *(float(share * fully_linked.mean()) for share in part)


def percentages(aligned: Annotated, max_words: int | None) -> list[float]:
    found = [coverage(aligned, max_words=max_words, window=window) for window in (1, 2, 3)]
    return [found[0].share("itg"), found[0].share("nf_itg"), *(each.share("local") for each in found)]


def timing(data: Path) -> Table:
    """Time `coverage` on the HMM's links for the large English-French set."""
    bitext = read_bitext(*(data / "bench" / "en-fr" / f"large.{side}.gz" for side in ("src", "tgt")))
    links = learn_source("hmm", bitext, None, Threads(), {}).observe(bitext).links
    start = time.process_time()
    found = coverage(Annotated(bitext, Gold(links, links)))
    return Table(
        ("pairs", "failures explained", "CPU s"), [(found.pairs, len(found.failures), time.process_time() - start)]
    )


if __name__ == "__main__":
    main()
