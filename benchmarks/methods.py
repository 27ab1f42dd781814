"""The tables of Holmqvist (2010) and of Zhang and Gildea (2004), beside ours.

python -m benchmarks.methods DATA_DIR [--only phrases|itg|tree-to-string] [--peer-python P --peer-script S]
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from benchmarks.peers import MAXRSS_BYTES, MEGABYTE, Peers, add_peer_arguments, peers_of
from ilpalign.cli.printing import print_tables
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Links
from ilpalign.evaluation.scores import score
from ilpalign.evidence.methods import learn_source
from ilpalign.formats.links import read_links
from ilpalign.links.symmetrization import fill_gaps
from ilpalign.reading.files import read_bitext
from ilpalign.reading.links import read_annotated
from ilpalign.runtime.workers import Threads
from ilpalign.views.page import Table

Options = Mapping[str, object]
OURS = ("precision", "recall", "AER", "wall s", "CPU s", "MB")
HELD_OUT = 100  # pairs of the training gold, on which the paper chooses its settings
TRAINING_PAIRS, MOST_WORDS = 20_000, 25

# The papers' figures: precision / recall, and AER where they give it.
GRID = {"1-3-1": "86.8 / 42.8", "1-4-7": "72.0 / 49.8", "2-5-2": "95.4 / 17.5", "2-2-7": "48.8 / 55.2"}
FILTERS = {
    (0.95, 5): "99.6 / 12.2",
    (0.95, 3): "99.4 / 15.1",
    (0.95, 2): "99.1 / 18.4",
    (0.90, 3): "98.5 / 17.9",
    (0.90, 2): "98.3 / 20.8",
    (0.85, 2): "98.1 / 23.2",
    (0.80, 1): "95.8 / 30.6",
}
COMBINATIONS = {0.95: "95.9 / 28.3 / 45.7", 0.9: "90.6 / 41.7 / 31.5", 0.7: ""}
GRAMMARS: list[tuple[str, str, str, Options]] = [
    ("IBM 1", "63 / 71 / 34", "ibm1", {}),
    ("HMM", "", "hmm", {}),
    ("ITG, unambiguous", "82 / 87 / 16", "itg", {}),
    ("ITG, ambiguous", "80 / 87 / 18", "itg", {"grammar": "ambiguous"}),
    ("ITG, unambiguous, from the HMM", "", "itg", {"start": "hmm"}),
]
CHANNELS: list[tuple[str, str, Options]] = [
    ("cloning and raising", "84 / 85 / 15", {}),
    ("cloning, no raising", "71 / 75 / 27", {"raising": False}),
    ("raising, no cloning", "", {"cloning": False}),
    ("neither", "", {"cloning": False, "raising": False}),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", choices=list(PARTS), action="append")
    add_peer_arguments(parser)
    arguments = parser.parse_args()
    for part in arguments.only or PARTS:
        with tempfile.TemporaryDirectory() as folder:
            for table in PARTS[part](arguments.data, Path(folder), peers_of(arguments)):
                print_tables([table])
                print(flush=True)


def phrase_tables(data: Path, folder: Path, peers: Peers | None) -> Iterator[Table]:
    dev, test = (read_part(data / "bench/en-sv", part) for part in ("dev", "test"))
    training, held_out = dev.take(np.arange(len(dev) - HELD_OUT)), dev.take(np.arange(len(dev) - HELD_OUT, len(dev)))

    def trial(**options: object) -> list[float]:
        as_in_the_paper = {"precision": 0, "lemmas": False, "position": False}
        return measure("phrases", as_in_the_paper | options, dev.bitext, training, held_out)[1]

    rows = [[plg, paper, *trial(plg=plg)] for plg, paper in GRID.items()]
    yield Table(("P-L-G", "paper", *OURS), rows, f"Phrases, en-sv, unfiltered, on the last {HELD_OUT} pairs of dev")
    rows = [
        [f"{least:.2f}, {count}", paper, *trial(plg="1-3-1", training_precision=least, frequency=count)]
        for (least, count), paper in FILTERS.items()
    ]
    yield Table(("training precision, frequency", "paper", *OURS), rows, "The same at 1-3-1, filtered")

    found = {least: measure("phrases", {"precision": least}, dev.bitext, dev, test) for least in COMBINATIONS}
    rows = [[str(least), paper, *found[least][1]] for least, paper in COMBINATIONS.items()]
    yield Table(("sets from precision", "paper", *OURS), rows, "Phrases from all of dev, on test")

    others = {"hmm": measure("hmm", {}, Bitext.join([test.bitext, dev.bitext]), None, test)[0]}
    if peers:
        src, tgt = (concatenate_parts(folder, side, data / "bench/en-sv", "test", "dev") for side in ("src", "tgt"))
        for heuristic in ("grow-diag", "intersect"):
            peers.align("eflomal", src, tgt, folder / "links", heuristic)
            others[f"eflomal, {heuristic}"] = read_links(folder / "links").sure.take(np.arange(len(test)))
    own = found[min(COMBINATIONS)][0]
    errors = {
        name: [score(each, test.gold).aer for each in (links, fill_gaps(own, links))] for name, links in others.items()
    }
    rows = [[name, alone, merged, 100 * (1 - merged / alone)] for name, (alone, merged) in errors.items()]
    yield Table(
        ("aligner", "AER", "merged", "% fewer errors"), rows, "Merged, on test (paper: Giza++ 26.6, merged 23.9)"
    )


def itg_tables(data: Path, folder: Path, peers: Peers | None) -> Iterator[Table]:
    test = read_part(data / "bench/en-fr", "test", "")
    bitext = Bitext.join([test.bitext, short_pairs(data)])
    rows = [
        [name, paper, *measure(method, options, bitext, None, test)[1]] for name, paper, method, options in GRAMMARS
    ]
    yield Table(("model", "paper", *OURS), rows, f"en-fr test, learned from it and {TRAINING_PAIRS:,} short pairs")


def tree_tables(data: Path, folder: Path, peers: Peers | None) -> Iterator[Table]:
    test, treebank = read_part(data / "bench/en-fr", "test", ""), data / "trees/hansards-penn"
    with_trees = read_bitext(treebank / "train.src", treebank / "train.tgt")
    bitext = Bitext.join([test.bitext, with_trees, short_pairs(data)])
    trees = concatenate_parts(folder, "trees", treebank, "test", "train")
    trees.write_bytes(trees.read_bytes() + b"()\n" * TRAINING_PAIRS)
    rows = [
        [name, paper, *measure("tree-to-string", {"trees": trees, **options}, bitext, None, test)[1]]
        for name, paper, options in CHANNELS
    ]
    caption = (
        f"Tree-to-string, en-fr test: its Penn trees and {len(with_trees):,} more; lexicon also from the short pairs"
    )
    yield Table(("model", "paper", *OURS), rows, caption)

    test, hansards = read_part(data / "bench/en-fr", "test"), data / "bench/en-fr"
    bitext = Bitext.join([test.bitext, read_bitext(hansards / "train.src.conllu", hansards / "train.tgt.conllu")])
    rows = [[method, *measure(method, {}, bitext, None, test)[1]] for method in ("ibm1", "hmm", "tree-to-string")]
    yield Table(("method", *OURS), rows, f"en-fr test, learned from {len(bitext):,} pairs with dependency parses")


def read_part(folder: Path, part: str, ending: str = ".conllu") -> Annotated:
    return read_annotated(folder / f"{part}.src{ending}", folder / f"{part}.tgt{ending}", folder / f"{part}.gold")


def short_pairs(data: Path) -> Bitext:
    large = read_bitext(data / "bench/en-fr/large.src.gz", data / "bench/en-fr/large.tgt.gz")
    return large.take(
        np.flatnonzero(np.maximum(large.source.lengths, large.target.lengths) <= MOST_WORDS)[:TRAINING_PAIRS]
    )


def concatenate_parts(folder: Path, ending: str, source: Path, *parts: str) -> Path:
    (folder / ending).write_bytes(b"".join((source / f"{part}.{ending}").read_bytes() for part in parts))
    return folder / ending


def measure(
    method: str, options: Options, bitext: Bitext, gold: Annotated | None, test: Annotated
) -> tuple[Links, list[float]]:
    """Return the test's links and the figures of OURS, from a new process, so that peak memory is this method's."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
        links, cost = pool.submit(run_timed, method, options, bitext, gold, test.bitext).result()
    scores = score(links, test.gold)
    return links, [scores.precision, scores.recall, scores.aer, *cost]


def run_timed(
    method: str, options: Options, bitext: Bitext, gold: Annotated | None, test: Bitext
) -> tuple[Links, list[float]]:
    wall, cpu = time.perf_counter(), time.process_time()
    links = learn_source(method, bitext, gold, Threads(), options).observe(test).links
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MAXRSS_BYTES // MEGABYTE
    return links, [time.perf_counter() - wall, time.process_time() - cpu, megabytes]


PARTS: dict[str, Callable[[Path, Path, Peers | None], Iterator[Table]]] = {
    "phrases": phrase_tables,
    "itg": itg_tables,
    "tree-to-string": tree_tables,
}

if __name__ == "__main__":
    main()
