"""Whether phrases, ITG and tree-to-string help the default recipe as evidence. Only dev is scored.

python -m benchmarks.evidence DATA_DIR [--sets NAME ...]
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.sets import SETS, gold_of, text_of
from ilpalign.api.aligning import align
from ilpalign.api.learning import learn
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Links
from ilpalign.evaluation.scores import score
from ilpalign.views.page import format_cell

# (name, evidence, seed). A second seed shows how large a difference chance makes.
TRIALS = [
    ("none", (), 0),
    ("none, another seed", (), 1),
    *((method, (method,), 0) for method in ("phrases", "itg", "tree-to-string")),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sets", nargs="+", default=("en-sv", "en-es"), choices=SETS)
    arguments = parser.parse_args()
    print("| set | evidence | no gold | gold, two folds | CPU s to learn with gold |\n|---|---|---|---|---|")
    for name in arguments.sets:
        text, dev = text_of(arguments.data, name, wanted=("dev", "train")), gold_of(arguments.data, name, "dev")
        for title, evidence, seed in TRIALS:
            figures = " | ".join(map(format_cell, trial(text, dev, evidence, seed)))
            print(f"| {name} | {title} | {figures} |", flush=True)


def trial(text: Bitext, dev: Annotated, evidence: Sequence[str], seed: int) -> list[float | None]:
    """Return AER with no gold, AER when each half of dev is aligned by a model that had the other, and the time."""
    first, second = (dev.take(half) for half in np.array_split(np.arange(len(dev)), 2))
    start = time.process_time()
    models = [learn(text, gold, evidence=evidence, seed=seed) for gold in (second, first)]
    seconds = (time.process_time() - start) / len(models)
    links = Links.join([align(half.bitext, model).links for half, model in zip((first, second), models, strict=True)])
    alone = None if "phrases" in evidence else align(dev.bitext, learn(text, evidence=evidence, seed=seed)).links
    return [None if alone is None else score(alone, dev.gold).aer, score(links, dev.gold).aer, seconds]


if __name__ == "__main__":
    main()
