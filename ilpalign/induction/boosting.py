"""Gradient boosting of weighted rules, for word pairs and node pairs alike.

The rules' weights are a logistic regression. Each step searches for clauses that explain its residuals, and fits all
the weights again. At the end, the rules that add least are pruned.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ilpalign.corpus import Facts, Floats, Ints, Links
from ilpalign.induction.vote import Vote
from ilpalign.induction.weights import Penalty, design_matrix, fit, probabilities, prune_weights
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.program import Program, compile_rules
from ilpalign.propagation.query import firings, group_places
from ilpalign.rules.syntax import Clause, Literal, RuleSet
from ilpalign.runtime.workers import Threads, Workers

CHUNK = 200  # sentence pairs in one piece of work
MEASURE_L2 = 10.0  # a measure ranges over several units, so a change of its weight moves the vote more than a rule's

Covers = dict[Clause, Ints]  # the examples that each clause holds for
ClauseSearch = Callable[[Floats], Iterable[Clause]]  # from each example's residual to the clauses that explain them


@dataclass(frozen=True, eq=False)
class WeightedExamples:
    facts: Facts  # its anchors are the links that the rules see
    cells: Links  # the word pairs that are the examples
    labels: Floats  # for each, the probability that it is a link
    weights: Floats
    measures: Mapping[str, Floats] = field(default_factory=dict)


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
        hessian += np.diag(self.prior_precision * (self.prior.vector(examples.measures, covers) != 0))
        weights, fixed = vote.vector(examples.measures, covers), 1 + len(examples.measures)
        kept = set(prune_weights(weights, hessian, self.max_rules, self.min_gain, fixed).tolist())
        covers = {clause: cover for number, (clause, cover) in enumerate(covers.items(), fixed) if number in kept}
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
        measures = examples.measures
        design = design_matrix(list(covers.values()), examples.labels, examples.weights, list(measures.values()))
        start = (vote if self.warm_start else self.prior).vector(measures, covers)
        weights, hessian = fit(design, start, self.penalty(list(measures), list(covers)))
        bias, *rest = weights.tolist()
        statistics = dict(zip(measures, rest, strict=False))
        vote = replace(
            vote, bias=bias, statistics=statistics, weights=dict(zip(covers, rest[len(measures) :], strict=True))
        )
        return vote, hessian, examples.labels - probabilities(design, weights)

    def penalty(self, measures: Sequence[str], clauses: Sequence[Clause]) -> Penalty:
        def may_support(body: Sequence[Literal]) -> bool:
            return self.required is None or any(part.name in self.required and not part.negated for part in body)

        rows = [(0.0, self.l2, may_support(())), *[(0.0, MEASURE_L2 * self.l2, True)] * len(measures)]
        rows += [
            (self.l1 + self.l1_per_literal * (len(each.body) - 1), self.l2, may_support(each.body)) for each in clauses
        ]
        l1, l2, unbounded = np.array(rows).T.copy()
        return Penalty(self.prior.vector(measures, clauses), l1, l2, np.where(unbounded, np.inf, 0.0))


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
