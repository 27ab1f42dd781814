"""Kotzé's subtree alignment scores and correlations, beside ours.

python -m benchmarks.subtrees DATA_DIR [--methods maxent rules none] [--words giza own treebank]
"""

import argparse
import time
from pathlib import Path

import numpy as np

from ilpalign.cli.printing import print_tables
from ilpalign.reading.options import Reading
from ilpalign.runtime.workers import Threads
from ilpalign.subtrees.aligner import METHODS, Method, cross_validate
from ilpalign.subtrees.diagnosis import Diagnosis, diagnose_nodes
from ilpalign.subtrees.files import read_tree_files
from ilpalign.subtrees.rules import NodeRules
from ilpalign.subtrees.search import search
from ilpalign.subtrees.word_links import TREEBANK, WordLinks, with_word_links
from ilpalign.views.page import Table

FOLDS = 10
NO_GOLD = "none"
WORDS = ("giza", "own", TREEBANK)
PAPER_F = {("maxent", "giza"): 73.4}
PAPER_CORRELATIONS = {  # English is the source
    "share of words linked": 0.65,
    "share of target nodes linked": 0.62,
    "share of phrases linked": 0.59,
    "share of source nodes linked": 0.57,
    "share of target phrases linked": 0.56,
    "share of source phrases linked": 0.54,
    "share of words among linked nodes": 0.51,
    "ratio of words": 0.25,
}
COLUMNS = ("method", "word links", "paper's F", "precision", "recall", "F", "F, even folds", "F, --loose", "wall s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--methods", nargs="+", choices=[*METHODS, NO_GOLD], default=[*METHODS, NO_GOLD])
    parser.add_argument("--words", nargs="+", choices=WORDS, default=WORDS)
    arguments = parser.parse_args()
    folder = arguments.data / "trees" / "en-nl"
    files = read_tree_files(folder / "nl-en_125.xml")
    gold, giza = files.links[0], (folder / "aligned.grow-diag", folder / "aligned.ids")
    given = {
        "giza": WordLinks(*giza, reading=Reading(skip_bad=True)),
        "own": WordLinks(),
        TREEBANK: WordLinks(TREEBANK),
    }
    treebanks = {words: with_word_links(files, given[words]) for words in arguments.words}
    # Features and settings were chosen by the scores on folds 1, 3, 5, 7 and 9.
    even = np.concatenate(np.array_split(np.arange(len(files.trees)), FOLDS)[1::2])

    rows, tables = [], []
    for method in arguments.methods:
        for words, treebank in treebanks.items():
            start = time.perf_counter()
            if method == NO_GOLD:
                proposals = NodeRules.default().propose(treebank)
            else:
                proposals = cross_validate(treebank, gold.possible, Method(method), FOLDS, Threads())
            found, loose = (
                diagnose_nodes(files.trees, search(treebank, proposals, way), gold) for way in (False, True)
            )
            scores = *found.scores.means().values(), float(found.scores.f[even].mean()), loose.scores.means()["f"]
            rows.append((method, words, PAPER_F.get((method, words)), *scores, time.perf_counter() - start))
            if (method, words) in PAPER_F:
                tables.append(correlations(found))
    print_tables([Table(COLUMNS, rows, "Mean per pair, on links that touch a phrase"), *tables])


def correlations(diagnosis: Diagnosis) -> Table:
    ours = {each.statistic: f"{each.r:+.2f} ({each.low:+.2f} to {each.high:+.2f})" for each in diagnosis.correlations}
    rows = [(name, f"{r:+.2f}", ours[name]) for name, r in PAPER_CORRELATIONS.items()]
    return Table(("statistic", "paper", "ours, with 95 % interval"), rows, "Correlation with F")


if __name__ == "__main__":
    main()
