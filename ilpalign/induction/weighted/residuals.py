"""Search for the clauses that explain what a vote gets wrong, and offer the weights their shorter variants too."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ilpalign.corpus import Floats
from ilpalign.induction.boosting import WeightedExamples
from ilpalign.induction.discretion import discreet_in
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import Settings
from ilpalign.induction.weighted.bias import LINK, LanguageBias
from ilpalign.propagation.factors import E, F, factors_of
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import ALIGN, Clause, Literal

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
    open_depth=0,  # tests are of the two words themselves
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
    positive_modes = bias.only([mode for mode in bias.body if not mode.negated or mode in bias.background.modes])
    task = positive_modes.task(examples.facts.take(pairs), cells.where(positive), cells.where(negative))
    task = replace(task, positive_weights=weights[positive], negative_weights=weights[negative])
    task = replace(task, required=bias.required, settings=replace(SETTINGS, seeds=seeds))
    clauses = (canonical(variant) for found in search(task) for variant in variants(found.clause, bias))
    return list(filter(discreet_in(examples.facts.bitext), clauses))


def variants(clause: Clause, bias: LanguageBias) -> Iterator[Clause]:
    """Yield readable clauses that are like this one: one path at most, with all its tests, all but one, or none.

    A word that joins a link may also have to be free, and the other language to lack such a word.
    """
    factors = [factor for factor, _ in factors_of(clause)]
    paths = [factor for factor in factors if any(part.name == LINK for part in factor)]
    tests = [part for factor in factors if factor not in paths for part in factor]
    choices = [tests, [], *([other for other in tests if other is not test] for test in tests)]
    for path in paths or [()]:
        steps = [part for part in path if part.name != LINK]
        joiner = next((F if part.args[0] == E else E for part in path if len(steps) == 1 and part.name == LINK), None)
        free = [Literal("free", (joiner,))] if joiner else []
        absences = list(bias.absences(steps[0].name, F if joiner == E else E)) if joiner else []
        for chosen in (own for own in choices if path or own):
            bodies = [(*path, *chosen)] * bool(chosen or not joiner)
            if joiner and Literal("linked", (joiner,)) not in chosen:
                bodies += [(*path, *chosen, *free, *more) for more in ((), *zip(absences))]
            yield from (Clause(Literal(ALIGN, (E, F)), tuple(dict.fromkeys(body))) for body in bodies)
