"""The second search for a grammar: what the words on a path must be, or lack, for a construction to hold."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ilpalign.corpus import Bools, Ints
from ilpalign.induction.examples import relation_tables
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import INPUT, OUTPUT, Settings, Task, places, signature_of
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.induction.weighted.morphology import tag_numbers, telling_morphology
from ilpalign.propagation.factors import E, F
from ilpalign.rules.syntax import ALIGN, Literal, Mode, Signature, Term, Variable

EXAMPLES = 250  # of each kind, in one search
SETTINGS = Settings(i=1, clauselength=3, nodes=600, branches=1, seeds=6, clauses=2)
COST = 0.08  # of a condition, as a share of the positives: it must rule out so many negatives
IDLE = 0.9  # a condition that so many of the cases pass is left out
LEAST_SHARE = 0.2  # of the positives, that a clause covers


@dataclass(frozen=True, eq=False)
class WordTests:
    """The tests that the bias allows on one word, with the tuples of their predicates and of the steps in a text."""

    bias: LanguageBias  # of just the tests that hold somewhere
    tables: Mapping[Signature, Ints]
    symbols: Sequence[str]
    tags: Ints  # a number for each word's UPOS tag

    @classmethod
    def of(cls, text: AlignedText, bias: LanguageBias) -> "WordTests":
        tables, symbols = relation_tables(bias.background, [*bias.word_tests, *bias.steps], text.facts, text.links)
        tables |= telling_morphology(tables, symbols, text.facts)
        present = bias.only([mode for mode in bias.word_tests if len(tables[signature_of(mode)])])
        return cls(present, tables, symbols, tag_numbers(tables, text.facts))

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {symbol: ~number for number, symbol in enumerate(self.symbols)}

    def words_passing(self, test: Literal, word: Term) -> Bools:
        """Return, for each word of the text, whether a literal holds with it in the place of `word`."""
        table = self.tables[test.signature]
        for place, arg in enumerate(test.args):
            if isinstance(arg, str):
                table = table[table[:, place] == self.numbers[arg]]
        passing = np.zeros(len(self.tags), bool)
        passing[table[:, test.args.index(word)]] = True
        return passing != test.negated

    def cases_passing(self, test: Literal, cases: Cases) -> Bools:
        word = subject_of(test)
        return self.words_passing(test, word)[cases.words[word]]

    def apply(self, cases: Cases, tests: Sequence[Literal]) -> Cases:
        """Return the cases of the rule with further tests."""
        for test in tests:
            cases = cases.where(self.cases_passing(test, cases))
        return replace(cases, rule=replace(cases.rule, body=(*cases.rule.body, *tests)))


def subject_of(test: Literal) -> Term:
    return next(variable for variable in test.variables if not variable.anonymous)


def find_conditions(cases: Cases, positive: Bools, least: float, tests: WordTests) -> list[Cases]:
    """Return the cases under each set of conditions that makes at least the share `least` of them positive."""
    # A word that may lack something is an argument of the head once more, under a type that only that test takes.
    absences = list(missing_counterparts(cases, tests))
    types = [f"{INPUT}lacks{number}" for number in range(len(absences))]
    words = [*cases.words, *map(subject_of, absences)]
    head = Mode(ALIGN, (*[f"{INPUT}word"] * len(cases.words), *types), is_head=True)
    modes = [mode for mode in tests.bias.body if not (mode.negated and places(mode, OUTPUT))]
    for test, own in zip(absences, types, strict=True):
        args = tuple(own if arg == subject_of(test) else f"{OUTPUT}word" for arg in test.args)
        modes.append(Mode(test.name, args, 1, negated=True))

    rows = np.column_stack([cases.words[word] for word in words])
    positives, negatives = spread(rows[positive]), spread(rows[~positive])
    size = len(positives)
    odds = least / (1 - least) * (size / positive.sum()) / ((len(negatives) + 1) / (len(rows) - positive.sum() + 1))
    settings = replace(SETTINGS, minacc=odds / (1 + odds), minpos=int(LEAST_SHARE * size) + 1, cost=COST * size)
    found = search(Task(head, modes, tests.tables, positives, negatives, tests.symbols, settings=settings))
    clauses = (each.clause.substitute(dict(zip(each.clause.head.args, words, strict=True))) for each in found)
    bodies = ([test for test in clause.body if tests.cases_passing(test, cases).mean() < IDLE] for clause in clauses)
    return [tests.apply(cases, body) for body in bodies]


def spread(rows: Ints, most: int = EXAMPLES) -> Ints:
    """Return at most so many rows, from all over the text."""
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), most)).astype(int)]


def missing_counterparts(cases: Cases, tests: WordTests) -> Iterator[Literal]:
    """Yield each test that the other language lacks a relation of the paths, in the place where this one has it."""
    e2, f2 = cases.premise
    if not all(side.parsed for side in cases.text.facts.bitext.sides) or (
        cases.joiner and sum(map(len, cases.paths)) > 1
    ):
        return
    for path, counterpart in zip(cases.paths, ({E: F, e2: f2}, {F: E, f2: e2}), strict=True):
        for step in path:
            for test in tests.bias.absences(step.literal.name, Variable("W")):
                if word := counterpart.get(step.literal.args[test.args.index(Variable("W"))]):
                    yield test.substitute({Variable("W"): word})
