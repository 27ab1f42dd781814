"""Align one sentence pair again, and ask which rules held in each round."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Evidence, Facts, Links
from ilpalign.propagation.fixpoint import probability, propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.query import firings, solve
from ilpalign.rules.syntax import WEIGHT_UNIT, Clause, Literal, RuleSet, Term

QUERIED = "asked about"  # a relation of word pairs that keeps a query to the candidates of interest

Cell = tuple[int, int]  # a source position and a target position, from 0


class Word(NamedTuple):
    side: int  # 0 for the source, 1 for the target
    position: int


class CandidateLink(NamedTuple):
    """A word pair in one round, in which the rules see the links of the rounds before."""

    round: int
    source: int
    target: int


Binding = Mapping[Term, Word | str]
RoundBinding = tuple[int, Binding]  # a round, and the values of a clause's variables in it


class Replay:
    """The run of the rules on `facts`, which hold one sentence pair.

    Round r is stored as pair r - 1 of a bitext of copies, so that one query can ask about all the rounds.
    The run has the links that `min_confidence` drops at the end, since rules build on them. `links` lacks them.
    """

    def __init__(self, rules: RuleSet, background: RuleSet, facts: Facts, rounds: int | None = None) -> None:
        settings = dict(rules.settings)
        self.min_confidence = settings.pop("min_confidence", 0) / WEIGHT_UNIT
        rules = replace(rules, settings=tuple(settings.items()))
        self.rules, self.facts, self.max_rounds = rules.rules, facts, rounds
        self.definitions = RuleSet(background.helpers + rules.helpers)
        self.threshold = settings.get("threshold", 0)
        self.even = settings.get("even", self.threshold)
        self.program = compile_rules(rules, background)
        self.alignment = propagate(self.program, facts, rounds)
        self.round_of = dict(zip(self.alignment.links.of_pair(0), self.alignment.round.tolist(), strict=True))
        self.confidence = dict(zip(self.round_of, self.alignment.confidence.tolist(), strict=True))
        self.links = {cell for cell, confidence in self.confidence.items() if confidence >= self.min_confidence}
        self.statistics = computed_weights(facts)
        self.last = max(self.round_of.values(), default=0) + 1  # the round that added nothing, or was not run
        self.cut_short = rounds is not None and rounds < self.last
        self.copies = facts.take([0] * self.last)
        self.links_before = Links.join([self.alignment.before(round) for round in self.rounds])
        self.lengths = int(facts.bitext.source.lengths[0]), int(facts.bitext.target.lengths[0])

    @property
    def rounds(self) -> range:
        return range(1, self.last + 1)

    def weight_of(self, number: int, cell: Cell) -> int | None:
        """Return the weight, in thousandths, that a rule casts where it holds for these two words."""
        rule = self.rules[number]
        return self.statistics[cell] if rule.computed_weight else rule.weight

    def confidence_of(self, vote: int) -> float:
        return float(probability(vote - self.even))

    def as_links(self, candidates: Iterable[CandidateLink]) -> Links:
        round, source, target = np.array(list(candidates), np.int64).reshape(-1, 3).T
        return Links.of_arrays(round - 1, source, target, self.last)

    def rules_held(self, candidates: Iterable[CandidateLink]) -> dict[CandidateLink, list[int]]:
        """Return the numbers of the rules that hold for each candidate, leaving out those that have none."""
        numbers, keys, _ = firings(self.program, self.copies, self.links_before, self.as_links(candidates))
        cells = Links(keys, self.last)
        found = defaultdict(list)
        for number, *candidate in np.column_stack((numbers, cells.pair + 1, cells.source, cells.target)).tolist():
            found[CandidateLink(*candidate)].append(number)
        return dict(found)

    def solutions(self, clauses: Sequence[Clause], candidates: Iterable[CandidateLink]) -> list[list[RoundBinding]]:
        """Return each clause's solutions: a rule's for these candidates, a helper's in all rounds."""
        queries = list(map(as_query, clauses))
        facts = replace(self.copies, evidence={**self.copies.evidence, QUERIED: Evidence(self.as_links(candidates))})
        found: list[list[RoundBinding]] = []
        tables = solve(self.definitions, queries, facts, self.links_before) if queries else ()
        for query, table in zip(queries, tables, strict=True):
            rows = sorted(zip(table.pair.tolist(), table.rows.tolist(), strict=True))
            values = [(pair + 1, [self.decode(number, table.symbols) for number in row]) for pair, row in rows]
            found.append([(round, dict(zip(query.head.args, row, strict=True))) for round, row in values])
        return found

    def decode(self, number: int, symbols: Sequence[str]) -> Word | str:
        """Return the word or constant that a number in a table of solutions stands for."""
        sources, targets = self.lengths
        if number < 0:
            return symbols[~number]
        if number < sources * self.last:
            return Word(0, number % sources)
        return Word(1, (number - sources * self.last) % targets)


def computed_weights(facts: Facts) -> dict[Cell, int]:
    """Return the S of statistics/3 for each word pair that has one, in thousandths."""
    if not (votes := facts.statistics):
        return {}
    return dict(zip(votes.links.of_pair(0), np.rint(votes.scores * WEIGHT_UNIT).astype(int).tolist(), strict=True))


def as_query(clause: Clause) -> Clause:
    """Return a query for the clause's variables, except a computed weight, which is neither a word nor a symbol."""
    body = (Literal(QUERIED, clause.head.args), *clause.body) if clause.is_rule else clause.body
    bound = dict.fromkeys(variable for literal in body if not literal.is_test for variable in literal.variables)
    return Clause(Literal("solution", tuple(each for each in bound if each != clause.computed_weight)), body)


def ground(literal: Literal, binding: Binding) -> tuple[Word | str, ...]:
    return tuple(arg if isinstance(arg, str) else binding[arg] for arg in literal.args)


def cell_of(literal: Literal, binding: Binding) -> Cell:
    source, target = (word.position for word in ground(literal, binding) if isinstance(word, Word))
    return source, target
