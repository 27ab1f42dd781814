"""A vote as learning holds it: weights in log odds, which become a rule file."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from ilpalign.corpus import Floats
from ilpalign.propagation.factors import E, F
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import ALIGN, STATISTICS, WEIGHT_UNIT, Clause, Literal, RuleSet, Variable

BEST_FOR_F = 0.5  # a link raises F if its probability is above F / 2
STATISTICS_RULE = Clause(Literal(ALIGN, (E, F)), (Literal(STATISTICS[0], (E, F, Variable("S"))),), WEIGHT_UNIT)


@dataclass(frozen=True, eq=False)
class Vote:
    """A link's log odds are the bias plus the statistics' vote, plus the weights of the clauses that hold."""

    bias: float = -5.0  # about one word pair in 150 that has nothing for it is a link
    weights: Mapping[Clause, float] = field(default_factory=dict)
    min_probability: float = 0.5  # from which two words are linked
    vetoes: tuple[Clause, ...] = ()
    statistics: Mapping[str, float] = field(default_factory=dict)  # the weight of each measure in statistics/3

    @classmethod
    def of(cls, rules: RuleSet, statistics: Mapping[str, float]) -> "Vote":
        """Return the vote that `rules` gave, with its clauses in normal form."""
        settings, voting = dict(rules.settings), [rule for rule in rules.rules if not rule.computed_weight]
        weights = {canonical(rule): rule.weight / WEIGHT_UNIT for rule in voting if rule.weight is not None}
        least = 1 / (1 + math.exp((settings["even"] - settings["threshold"]) / WEIGHT_UNIT))
        vetoes = tuple(canonical(rule) for rule in voting if rule.weight is None)
        return cls(-settings["even"] / WEIGHT_UNIT, weights, least, vetoes, statistics)

    def vector(self, measures: Iterable[str], clauses: Iterable[Clause]) -> Floats:
        """Return the bias, then the weights of these measures, then those of these clauses."""
        statistics = (self.statistics.get(name, 0.0) for name in measures)
        return np.array([self.bias, *statistics, *(self.weights.get(clause, 0.0) for clause in clauses)])

    def rules(self) -> RuleSet:
        clauses = (replace(clause, weight=thousandths(weight)) for clause, weight in self.weights.items())
        threshold = max(0, thousandths(np.log(self.min_probability / (1 - self.min_probability)) - self.bias))
        settings = ("threshold", threshold), ("even", thousandths(-self.bias))
        first = [STATISTICS_RULE] if self.statistics else []
        return RuleSet((*first, *(clause for clause in clauses if clause.weight), *self.vetoes), settings)


def rule_of(test: Literal) -> Clause:
    return Clause(Literal(ALIGN, (E, F)), (test,))


def thousandths(value: float) -> int:
    """Return a weight as a rule file holds it, rounded to two decimals for the reader's sake."""
    return round(value * 100) * WEIGHT_UNIT // 100
