"""Search for the clauses that best explain what a vote still gets wrong."""

from dataclasses import replace

import numpy as np

from ilpalign.corpus.arrays import Floats
from ilpalign.induction.boosting import WeightedExamples
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import Settings
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.induction.weighted.variants import variants
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import Clause

UNIT, HEAVIEST = 16, 15  # weights of examples are whole sixteenths of a mistake, rounded at random, in four bits
EXAMPLES = 2500  # in one search
SETTINGS = Settings(
    "gain",
    i=2,  # one step on each side: two make the search ten times slower
    clauselength=7,
    nodes=400,
    minscore=12,
    smoothing=16,
    cost=2,
    open_depth=1,
    branches=1,
    per_seed=3,
)


def search_residuals(
    examples: WeightedExamples, bias: LanguageBias, seeds: int, random: np.random.Generator, residuals: Floats
) -> list[Clause]:
    """Return the clauses that the search finds, with their variants. A residual is the label less the probability.

    The missed links are the positives and the false ones the negatives, each weighing as much as it is wrong. A clause
    that covers many more of one kind than of the other is one that a weight can be put to use on.
    """
    sixteenths = np.abs(residuals) * examples.weights * UNIT + random.random(len(residuals))
    weights = np.minimum(sixteenths, HEAVIEST).astype(np.int64)
    order = random.permutation(len(examples.facts))
    sizes = np.bincount(examples.cells.pair, weights > 0, len(order))[order]
    pairs = np.sort(order[(np.cumsum(sizes) - sizes < EXAMPLES) & (sizes > 0)])
    cells, places = examples.cells.take(pairs), examples.cells.places(pairs)
    weights, missed = weights[places], residuals[places] > 0
    positive, negative = missed & (weights > 0), ~missed & (weights > 0)
    if not positive.any() or not negative.any():
        return []
    task = bias.task(examples.facts.take(pairs), cells.where(positive), cells.where(negative))
    task = replace(task, positive_weights=weights[positive], negative_weights=weights[negative])
    task = replace(task, required=bias.required, settings=replace(SETTINGS, seeds=seeds))
    return [canonical(variant) for found in search(task) for variant in variants(found.clause)]
