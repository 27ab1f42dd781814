"""The second search for a grammar: what the words on a path must be, or lack, for a construction to hold."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ilpalign.corpus import Bools, Ints, sums
from ilpalign.induction.examples import relation_tables
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import CONSTANT, INPUT, Settings, Task, places, signature_of
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.propagation.factors import E, F
from ilpalign.rules.syntax import ALIGN, Literal, Mode, Signature, Term, Variable

EXAMPLES = 250  # of each kind, in one search
SETTINGS = Settings(i=1, clauselength=3, nodes=600, branches=1, seeds=6, clauses=2)
COST = 0.08  # of a condition, as a share of the positives: it must rule out so many negatives
LEAST_SHARE = 0.2  # of the positives, that a clause covers
TYPICAL, TELLING = 0.7, 0.3  # a typical value is true of so many cases, and of so many fewer words of their tag
LACKING = 0.85  # a rule says that the other language lacks the relation if so many of its cases do
ANY = Variable("_99")
TRIED_WORDS = 6  # a typical value is all but sure to be on one of so many words
USUAL = 0.6  # a value that so many words of a tag have says little more than the tag
TAG, LEMMA, MORPHOLOGY = ("upos", 2), "lemma", (("xpos", 2), ("feat", 3))
MARKS = LEMMA, "xpos", "feat"
READABLE = re.compile(r"\w+\$?")  # not a whole tag of many parts


@dataclass(frozen=True, eq=False)
class WordTests:
    """The tests that the bias allows on one word, with the tuples of their predicates in a text."""

    modes: Sequence[Mode]
    tables: Mapping[Signature, Ints]
    symbols: Sequence[str]
    tags: Ints  # a number for each word's UPOS tag
    source_words: int

    @classmethod
    def of(cls, text: AlignedText, bias: LanguageBias) -> "WordTests":
        tables, symbols = relation_tables(bias.background, bias.word_tests, text.facts, text.links)
        tags = np.zeros(len(text.pair_of), np.int64)
        tags[tables[TAG][:, 0]] = -tables[TAG][:, 1]
        tables |= {signature: telling_values(tables[signature], symbols, tags) for signature in MORPHOLOGY}
        modes = [mode for mode in bias.word_tests if len(tables[signature_of(mode)])]
        return cls(modes, tables, symbols, tags, len(text.facts.bitext.source.form))

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {symbol: ~number for number, symbol in enumerate(self.symbols)}

    def words_passing(self, test: Literal) -> Bools:
        """Return, for each word of the text, whether it passes a test that has one named variable."""
        table = self.tables[test.signature]
        for place, arg in enumerate(test.args):
            if isinstance(arg, str):
                table = table[table[:, place] == self.numbers[arg]]
        passing = np.zeros(len(self.tags), bool)
        passing[table[:, test.args.index(subject_of(test))]] = True
        return passing != test.negated

    def apply(self, cases: Cases, tests: Sequence[Literal]) -> Cases:
        hold = np.ones(len(cases), bool)
        for test in tests:
            hold &= self.words_passing(test)[cases.words[subject_of(test)]]
        return cases.with_tests(tests, hold)


def subject_of(test: Literal) -> Term:
    return next(variable for variable in test.variables if not variable.anonymous)


def telling_values(table: Ints, symbols: Sequence[str], tags: Ints) -> Ints:
    """Return the rows of xpos/2 or feat/3 whose values can be read, and say more than a word's tag does."""
    values, value = np.unique(table[:, 1:] @ (len(symbols) ** np.arange(table.shape[1] - 1)), return_inverse=True)
    tag = tags[table[:, 0]]
    _, both, times = np.unique(value * (len(symbols) + 1) + tag, return_inverse=True, return_counts=True)
    usual = times[both] > USUAL * np.bincount(tags)[tag]
    readable = np.array([bool(READABLE.fullmatch(symbol)) for symbol in symbols], bool)[~table[:, -1]]
    return table[readable & (sums(value, usual * 1.0, len(values)) <= np.bincount(value) / 2)[value]]


def find_conditions(cases: Cases, positive: Bools, least: float, tests: WordTests) -> list[Cases]:
    """Return the cases under each set of conditions that makes at least the share `least` of them positive.

    A word may be said to lack only a relation of the rule's own paths: what the other language has there.
    """
    rows = np.column_stack(list(cases.words.values()))
    positives, negatives = spread(rows[positive]), spread(rows[~positive])
    size, relations = len(positives), {literal.name for literal in cases.rule.body}
    odds = least / (1 - least) * (size / positive.sum()) / ((len(negatives) + 1) / (len(rows) - positive.sum() + 1))
    settings = replace(SETTINGS, minacc=odds / (1 + odds), minpos=int(LEAST_SHARE * size) + 1, cost=COST * size)
    head = Mode(ALIGN, ("+word",) * len(cases.words), is_head=True)
    modes = [mode for mode in tests.modes if not mode.negated or mode.name in relations or places(mode, CONSTANT)]
    found = search(Task(head, modes, tests.tables, positives, negatives, tests.symbols, settings=settings))
    clauses = (each.clause.substitute(dict(zip(each.clause.head.args, cases.words, strict=True))) for each in found)
    return [tests.apply(cases, clause.body) for clause in clauses]


def spread(rows: Ints) -> Ints:
    """Return at most EXAMPLES rows, from all over the text."""
    return rows[np.linspace(0, len(rows) - 1, min(len(rows), EXAMPLES)).astype(int)]


def with_typical_tests(cases: Cases, right: Bools, tests: WordTests) -> Cases:
    """Return the rule with the lemmas and features that are typical of its right cases, which make it a claim.

    They are added one at a time, the most telling first, for as long as most of the right cases are kept.
    """
    marks = [mark for word, values in cases.where(right).words.items() for mark in typical_marks(word, values, tests)]
    kept, body = right, list(cases.rule.body)
    for test in missing_counterparts(cases, tests):
        if (passing := kept & tests.words_passing(test)[cases.words[subject_of(test)]]).sum() >= LACKING * right.sum():
            kept = passing
            body.append(test)
    for _, test in sorted(marks, key=lambda mark: -mark[0]):
        word = subject_of(test)
        passing = kept & tests.words_passing(test)[cases.words[word]]
        own = [other for other in body if other.args[0] == word and other.name in (TAG[0], *MARKS)]
        if passing.sum() >= TYPICAL * right.sum() and not any(other.name == LEMMA for other in own):
            if test.name == LEMMA:
                body = [other for other in body if other not in own]
            elif any(other.name != TAG[0] for other in own):
                continue
            kept = passing
            body.append(test)
    new = [test for test in body if test not in cases.rule.body]
    return replace(tests.apply(cases, new), rule=replace(cases.rule, body=tuple(body)))


def missing_counterparts(cases: Cases, tests: WordTests) -> Iterator[Literal]:
    """Yield, if a word joins a link from one step away, the test that the other language lacks such a word."""
    steps = [step for path in cases.paths for step in path]
    said = any(part.negated and part.name == steps[0].literal.name for part in cases.rule.body)
    if len(steps) == 1 and not said and all(cases.text.facts.bitext.annotated):
        host = F if cases.joiner == E else E
        for mode in tests.modes:
            if mode.negated and mode.name == steps[0].literal.name and not places(mode, CONSTANT):
                yield Literal(mode.name, tuple(host if arg.startswith(INPUT) else ANY for arg in mode.args), True)


def typical_marks(word: Term, values: Ints, tests: WordTests) -> Iterator[tuple[float, Literal]]:
    """Yield each lemma or feature that most of these words have and other words of their tag lack, and by how much."""
    same_side = (np.arange(len(tests.tags)) < tests.source_words) == (values[0] < tests.source_words)
    peers = same_side & (tests.tags == np.bincount(tests.tags[values]).argmax())
    some = np.zeros(len(tests.tags), bool)
    some[spread(values)[:: max(1, min(len(values), EXAMPLES) // TRIED_WORDS)]] = True
    for (name, _), table in tests.tables.items():
        for constants in sorted(set(map(tuple, table[some[table[:, 0]], 1:].tolist()))) if name in MARKS else ():
            test = Literal(name, (word, *(tests.symbols[~number] for number in constants)))
            passing = tests.words_passing(test)
            if (share := passing[values].mean()) >= TYPICAL and share - passing[peers].mean() >= TELLING:
                yield share - passing[peers].mean() + (name == LEMMA), test
