"""Make a rule into a claim, by adding what is typical of its cases: a lemma, a feature or an absence."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ilpalign.induction.weighted.cases import Cases
from ilpalign.induction.weighted.conditions import WordTests, missing_counterparts, spread
from ilpalign.induction.weighted.morphology import MORPHOLOGY, TAG
from ilpalign.rules.syntax import Literal, Term

LEMMA = "lemma", 2
# The share of the right cases that a test must keep. A feature says more than a lemma does, and may cost more.
LACKING, TYPICAL_LEMMA, TYPICAL_FEATURE = 0.85, 0.7, 0.6
TELLING = 0.25  # by so much a typical value is commoner in the cases than in other words of their tag and relation
LEAST_FOR_FEATURE = 40  # cases: in fewer, one of the many features is typical by chance
MOST_MARKS = 3
TRIED_WORDS = 8  # a typical value is all but sure to be on one of so many words


def with_typical_tests(cases: Cases, tests: WordTests) -> Cases:
    """Return the rule with the tests that most of its right cases pass, added one at a time, the most telling first."""
    least = TYPICAL_FEATURE * cases.right.sum()
    if cases.joiner and not any(part.negated for part in cases.rule.body):
        for test in missing_counterparts(cases, tests):
            if tests.cases_passing(test, cases)[cases.right].mean() >= LACKING:
                cases = tests.apply(cases, [test])
    for _ in range(MOST_MARKS):
        marks = (
            mark for word in cases.words if not is_marked(word, cases) for mark in typical_marks(word, cases, tests)
        )
        kept = [(rank, test) for rank, test in marks if tests.cases_passing(test, cases)[cases.right].sum() >= least]
        if not kept:
            break
        _, test = max(kept, key=lambda mark: mark[0])
        cases = tests.apply(cases, [test])
        if test.signature == LEMMA:  # which says more than the tag
            body = tuple(part for part in cases.rule.body if part.signature != TAG or part.args[0] != test.args[0])
            cases = replace(cases, rule=replace(cases.rule, body=body))
    return cases


def is_marked(word: Term, cases: Cases) -> bool:
    return any(part.signature in (LEMMA, *MORPHOLOGY) and part.args[0] == word for part in cases.rule.body)


def typical_marks(word: Term, cases: Cases, tests: WordTests) -> Iterator[tuple[float, Literal]]:
    """Yield each lemma or feature that the word mostly has and others like it do not, with a rank: lemmas first."""
    values = cases.words[word][cases.right]
    peers = tests.tags == np.bincount(tests.tags[values]).argmax()
    for step in (step.literal for path in cases.paths for step in path if word in step.literal.args):
        peers &= tests.words_passing(step, word)
    tried = np.zeros(len(tests.tags), bool)
    tried[spread(values, TRIED_WORDS)] = True
    for signature in (LEMMA, *MORPHOLOGY) if len(values) >= LEAST_FOR_FEATURE else (LEMMA,):
        table, is_lemma = tests.tables[signature], signature == LEMMA
        for constants in sorted(set(map(tuple, table[tried[table[:, 0]], 1:].tolist()))):
            test = Literal(signature[0], (word, *(tests.symbols[~number] for number in constants)))
            passing = tests.words_passing(test, word)
            share = passing[values].mean()
            if (
                share >= (TYPICAL_LEMMA if is_lemma else TYPICAL_FEATURE)
                and (lead := share - passing[peers].mean()) >= TELLING
            ):
                yield lead + is_lemma, test
