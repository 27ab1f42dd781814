"""Fit the weights in ilpalign/induction/teacher.py to the dev sets: python -m benchmarks.teacher DATA_DIR

A link that shares a word with another weighs half, since some annotators call such links sure and others possible.
It also scores each set with weights that were fitted to the other five, as they would be for a new language.
"""

import sys
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.sets import SETS, gold_of, text_of
from ilpalign.evaluation.scores import score
from ilpalign.evidence import hmm
from ilpalign.induction.teacher import expectations
from ilpalign.induction.weighted.states import SHARED
from ilpalign.runtime.workers import Threads

PAIRS = 250
FEWEST_ERRORS = 200  # a tenth fewer errors counts the same on each set, unless it has fewer errors than this


def main(data: Path) -> None:
    sets = {}
    for name in SETS:
        dev = gold_of(data, name, "dev")
        dev = dev.take(np.arange(min(PAIRS, len(dev))))
        statistics = hmm.learn(text_of(data, name), None, Threads())
        posteriors = statistics.posteriors(dev.bitext, 0)
        shared = dev.gold.sure.where(hmm.fertility_weights(dev.gold.sure, dev.bitext) < 1)
        cells, alone = posteriors.cells, statistics.observe(dev.bitext).links
        errors = len(alone - dev.gold.possible) + len(dev.gold.sure - alone)
        share = np.where(cells.among(shared), SHARED, ~cells.among(dev.gold.possible - dev.gold.sure))
        features = expectations(dev.bitext, posteriors, statistics.link_rates(dev.bitext))
        sets[name] = features, cells, dev.gold, share * FEWEST_ERRORS / max(errors, FEWEST_ERRORS)

    def fitted(names: list[str]) -> np.ndarray:
        rows, truth, weight = [], [], []
        for features, cells, gold, share in map(sets.get, names):
            rows.append(np.column_stack(list(features.values())))
            truth.append(cells.among(gold.sure))
            weight.append(share)
        regression = LogisticRegression(C=10, fit_intercept=False, solver="newton-cholesky")
        return regression.fit(*map(np.concatenate, (rows, truth, weight))).coef_[0]

    for name, (features, cells, gold, _) in sets.items():
        odds = np.column_stack(list(features.values())) @ fitted([other for other in SETS if other != name])
        links = cells.where(odds > 0)
        print(f"{name}: dev AER {score(links, gold).aer:.1f} with weights from the other sets")
    print(dict(zip(features, fitted(list(SETS)).round(2).tolist(), strict=True)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
