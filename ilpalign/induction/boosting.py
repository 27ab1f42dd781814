"""Gradient boosting of weighted rules, for word pairs and node pairs alike.

The rules' weights are a logistic regression. Each step searches for clauses that explain its residuals, and fits all
the weights again. At the end, the rules that add least are pruned.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ilpalign.corpus import Facts, Floats, Ints, Links
from ilpalign.induction.weights import Penalty, design_matrix, fit, probabilities, prune_weights
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.program import Program, compile_rules
from ilpalign.propagation.query import firings, group_places
from ilpalign.rules.syntax import ALIGN, WEIGHT_UNIT, Clause, Literal, RuleSet
from ilpalign.runtime.workers import Threads, Workers

CHUNK = 200  # sentence pairs in one piece of work

Covers = dict[Clause, Ints]  # the examples that each clause holds for
ClauseSearch = Callable[[Floats], Iterable[Clause]]  # from each example's residual to the clauses that explain them


@dataclass(frozen=True, eq=False)
class Vote:
    """A link's log odds are the bias plus the weights of the clauses that hold."""

    bias: float = -5.0  # about one word pair in 150 that has nothing for it is a link
    weights: Mapping[Clause, float] = field(default_factory=dict)
    min_probability: float = 0.5  # from which two words are linked
    vetoes: tuple[Clause, ...] = ()

    def vector(self, clauses: Iterable[Clause]) -> Floats:
        """Return the bias, then these clauses' weights."""
        return np.array([self.bias, *(self.weights.get(clause, 0.0) for clause in clauses)])

    def rules(self) -> RuleSet:
        clauses = (replace(clause, weight=thousandths(weight)) for clause, weight in self.weights.items())
        threshold = max(0, thousandths(np.log(self.min_probability / (1 - self.min_probability)) - self.bias))
        settings = ("threshold", threshold), ("even", thousandths(-self.bias))
        return RuleSet((*(clause for clause in clauses if clause.weight), *self.vetoes), settings)


@dataclass(frozen=True, eq=False)
class WeightedExamples:
    facts: Facts  # its anchors are the links that the rules see
    cells: Links  # the word pairs that are the examples
    labels: Floats  # for each, the probability that it is a link
    weights: Floats


@dataclass(frozen=True, eq=False)
class Booster:
    """The settings of boosting. Penalties and gains are in log likelihood."""

    background: RuleSet
    prior: Vote  # the penalties draw the weights towards these
    max_rules: int
    min_gain: float  # what a rule must add to be kept
    l1: float
    l2: float
    l1_per_literal: float = 0.0  # added for each literal of a body but the first
    prior_precision: float = (
        0.0  # added to the curvature of the prior's weights, which makes their rules harder to prune
    )
    required: Collection[str] | None = (
        None  # if given, the bias and a rule with none of these predicates cannot vote for
    )
    warm_start: bool = True  # whether a fit starts from the last one's weights, or from the prior's
    distinct_covers: bool = False  # whether to drop a clause that holds for the same examples as an earlier one
    workers: Workers = field(default_factory=Threads)

    def boost(
        self, vote: Vote, examples: WeightedExamples, first: Iterable[Clause], searches: Iterable[ClauseSearch]
    ) -> Vote:
        """Return the vote with the `first` clauses and those of each search added, then fitted and pruned."""
        covers = self.add_clauses({}, [*vote.weights, *first], examples)
        vote, hessian, residuals = self.fit_vote(vote, covers, examples)
        for search in searches:
            covers = self.add_clauses(covers, search(residuals), examples)
            vote, hessian, residuals = self.fit_vote(vote, covers, examples)
        hessian += np.diag(self.prior_precision * (self.prior.vector(covers) != 0))
        kept = set(prune_weights(vote.vector(covers), hessian, self.max_rules, self.min_gain).tolist())
        covers = {clause: cover for number, (clause, cover) in enumerate(covers.items(), 1) if number in kept}
        vote, _, _ = self.fit_vote(vote, covers, examples)
        return replace(vote, weights={clause: weight for clause, weight in vote.weights.items() if weight})

    def add_clauses(self, covers: Covers, clauses: Iterable[Clause], examples: WeightedExamples) -> Covers:
        """Return the covers with those of the clauses that are new."""
        new = tuple(clause for clause in dict.fromkeys(clauses) if clause not in covers)
        facts, cells = examples.facts, examples.cells
        parts = np.split(np.arange(len(facts)), np.arange(CHUNK, len(facts), CHUNK))
        chunks = ((facts.take(part), cells.take(part), cells.starts[part[0]]) for part in parts)
        found = self.workers.map(covers_in_chunk, compile_rules(RuleSet(new), self.background), chunks)
        covers = covers | dict(zip(new, map(np.concatenate, zip(*found, strict=True)), strict=True))
        if not self.distinct_covers:
            return covers
        earliest = {cover.tobytes(): clause for clause, cover in reversed(covers.items())}
        return {clause: cover for clause, cover in covers.items() if len(cover) and earliest[cover.tobytes()] is clause}

    def fit_vote(self, vote: Vote, covers: Covers, examples: WeightedExamples) -> tuple[Vote, Floats, Floats]:
        """Return the vote of these clauses, the second derivatives of its loss, and each example's residual."""
        design = design_matrix(list(covers.values()), examples.labels, examples.weights)
        start = (vote if self.warm_start else self.prior).vector(covers)
        weights, hessian = fit(design, start, self.penalty(list(covers)))
        vote = replace(vote, bias=weights[0], weights=dict(zip(covers, weights[1:].tolist(), strict=True)))
        return vote, hessian, examples.labels - probabilities(design, weights)

    def penalty(self, clauses: Sequence[Clause]) -> Penalty:
        l1 = [0.0, *(self.l1 + self.l1_per_literal * (len(clause.body) - 1) for clause in clauses)]
        bodies = [(), *(clause.body for clause in clauses)]
        may_support = [self.required is None or any(part.name in self.required for part in body) for body in bodies]
        return Penalty(self.prior.vector(clauses), np.array(l1), self.l2, np.where(may_support, np.inf, 0.0))


def covers_in_chunk(program: Program, chunk: tuple[Facts, Links, int]) -> list[Ints]:
    """Return the examples that each rule holds for, given some pairs, their examples, and the number of the first."""
    facts, cells, first = chunk
    rule, _, cell = firings(program, facts, facts.anchors, cells)
    return [cell[places] + first for places in group_places(rule, len(program.rules.numbers))]


def evidence_tests(facts: Facts) -> list[Literal]:
    """Return a test of E and F for each level of each evidence predicate. Rules of one such test need no search."""
    tests = []
    for name, evidence in facts.evidence.items():
        tests += [Literal(name, (E, F, level)) for level in evidence.levels] or [Literal(name, (E, F))]
    return tests


def rule_of(test: Literal) -> Clause:
    return Clause(Literal(ALIGN, (E, F)), (test,))


def thousandths(value: float) -> int:
    """Return a weight as a rule file holds it, rounded to two decimals for the reader's sake."""
    return round(value * 100) * WEIGHT_UNIT // 100
