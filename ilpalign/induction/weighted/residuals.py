"""Search for the clauses that explain what a vote gets wrong, and offer the weights their shorter variants too."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ilpalign.corpus import Floats
from ilpalign.induction.boosting import WeightedExamples
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import Settings
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.propagation.factors import E, F, factors_of
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import ALIGN, Clause, Literal, Term, Variable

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


ONE_ANSWER = {("next", 0), ("next", 1), ("governs", 1)}  # (relation, argument) that determines the other argument


NEARLY_ALWAYS = ("next", "governs")  # that a word has some neighbour or relative says nothing worth a rule


def variants(clause: Clause) -> list[Clause]:
    """Return the clause, each of its factors alone, and the clause without each literal that it can spare."""
    bodies = [clause.body]
    for spared in clause.body:
        if len(spared.variables) == 1 or set(spared.variables) <= set(clause.head.args) or dangles(spared, clause):
            bodies.append(tuple(literal for literal in clause.body if literal is not spared))
    found = [replace(clause, body=body) for body in bodies]
    found += [Clause(Literal(ALIGN, (E, F)), factor) for factor, fails in factors_of(clause) if not fails]
    return [tidy for tidy in map(simplify, found) if tidy.body]


def dangles(literal: Literal, clause: Clause) -> bool:
    """Return whether the literal has a variable that occurs nowhere else in the clause, as a negation has."""
    uses = Counter(variable for part in (clause.head, *clause.body) for variable in part.variables)
    return any(uses[variable] == 1 for variable in literal.variables)


def simplify(clause: Clause) -> Clause:
    """Return the clause with variables merged that must be the same word, and without steps that lead nowhere."""
    answers: dict[tuple[str, int, Term], Term] = {}
    same: dict[Term, Term] = {}
    for literal in clause.body:
        for place in (0, 1):
            if (literal.name, place) in ONE_ANSWER and len(literal.args) == 2:
                other = literal.args[1 - place]
                known = answers.setdefault((literal.name, place, literal.args[place]), other)
                if isinstance(other, Variable) and other not in clause.head.args:
                    same.setdefault(other, known)
    merged = (replace(literal, args=tuple(same.get(arg, arg) for arg in literal.args)) for literal in clause.body)
    clause = replace(clause, body=tuple(dict.fromkeys(merged)))
    needed = (part for part in clause.body if part.name not in NEARLY_ALWAYS or not dangles(part, clause))
    return replace(clause, body=tuple(needed))
