"""One sentence pair's rounds, laid side by side as the pairs of a bitext, so that one query can ask about them all."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ilpalign.corpus.facts import Evidence, Facts
from ilpalign.corpus.links import Links
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.query import firings, solve
from ilpalign.rules.syntax import Clause, Literal, RuleSet, Term

ASKED = "asked about"  # a relation of word pairs that keeps a query to the moments of interest

Cell = tuple[int, int]  # a source position and a target position, from 0


class Word(NamedTuple):
    side: int  # 0 for the source, 1 for the target
    position: int


class Moment(NamedTuple):
    """A word pair, as the rules of one round see it."""

    round: int
    source: int
    target: int


Binding = Mapping[Term, Word | str]


class Replay:
    def __init__(self, rules: RuleSet, background: RuleSet, facts: Facts, rounds: int | None = None) -> None:
        """`facts` holds one sentence pair."""
        self.rules, self.facts = rules.rules, facts
        self.definitions = RuleSet(background.helpers + rules.helpers)
        self.threshold = dict(rules.settings).get("threshold", 0)
        self.program = compile_rules(rules, background)
        self.alignment = propagate(self.program, facts, rounds)
        self.round_of = dict(zip(self.alignment.links.of_pair(0), self.alignment.round.tolist(), strict=True))
        self.last = max(self.round_of.values(), default=0) + 1  # the round that added nothing, or was not run
        self.cut_short = rounds is not None and rounds < self.last
        self.copies = facts.take([0] * self.last)
        self.seen = Links.join([self.alignment.before(round) for round in self.rounds])
        self.lengths = int(facts.bitext.source.lengths[0]), int(facts.bitext.target.lengths[0])

    @property
    def rounds(self) -> range:
        return range(1, self.last + 1)

    def as_links(self, moments: Iterable[Moment]) -> Links:
        round, source, target = np.array(list(moments), np.int64).reshape(-1, 3).T
        return Links.of_arrays(round - 1, source, target, self.last)

    def holding(self, moments: Iterable[Moment]) -> dict[Moment, list[int]]:
        """The numbers of the rules that hold at each moment, for the moments that have any."""
        numbers, keys, _ = firings(self.program, self.copies, self.seen, self.as_links(moments))
        cells = Links(keys, self.last)
        found = defaultdict(list)
        for number, *moment in np.column_stack((numbers, cells.pair + 1, cells.source, cells.target)).tolist():
            found[Moment(*moment)].append(number)
        return dict(found)

    def solutions(self, clauses: Sequence[Clause], moments: Iterable[Moment]) -> list[list[tuple[int, Binding]]]:
        """Each clause's ways of holding, with their rounds: a rule's at these moments, and a helper's in any round."""
        queries = list(map(as_query, clauses))
        facts = replace(self.copies, evidence={**self.copies.evidence, ASKED: Evidence(self.as_links(moments))})
        found: list[list[tuple[int, Binding]]] = []
        for query, table in zip(
            queries, solve(self.definitions, queries, facts, self.seen) if queries else (), strict=True
        ):
            rows = sorted(zip(table.pair.tolist(), table.rows.tolist(), strict=True))
            values = [(pair + 1, [self.value(number, table.symbols) for number in row]) for pair, row in rows]
            found.append([(round, dict(zip(query.head.args, row, strict=True))) for round, row in values])
        return found

    def value(self, number: int, symbols: Sequence[str]) -> Word | str:
        sources, targets = self.lengths
        if number < 0:
            return symbols[~number]
        if number < sources * self.last:
            return Word(0, number % sources)
        return Word(1, (number - sources * self.last) % targets)


def as_query(clause: Clause) -> Clause:
    body = (Literal(ASKED, clause.head.args), *clause.body) if clause.is_rule else clause.body
    bound = dict.fromkeys(variable for literal in body if not literal.is_test for variable in literal.variables)
    return Clause(Literal("solution", tuple(bound)), body)


def ground(literal: Literal, binding: Binding) -> tuple[Word | str, ...]:
    return tuple(arg if isinstance(arg, str) else binding[arg] for arg in literal.args)


def cell_of(literal: Literal, binding: Binding) -> Cell:
    source, target = (word.position for word in ground(literal, binding) if isinstance(word, Word))
    return source, target
