"""What a rule claims of a text: how often it holds, how often that is a link, and what it decides."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Bools, Gold, Ints, Links
from ilpalign.induction.weighted.bias import LINK
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import Program
from ilpalign.propagation.tally import opposes
from ilpalign.rules.naming import with_readable_names
from ilpalign.rules.syntax import STATISTICS, Clause, Literal, Variable

STATE = ("free", "linked")
CANDIDATE = Literal(STATISTICS[0], (E, F, Variable("_0")))
LEAST_ANSWERS = 4  # cases in the gold, from which it answers a question
Z = 1.96  # for an interval of 95 %


@dataclass(frozen=True)
class Share:
    """So many of so many word pairs."""

    part: int
    whole: int

    @property
    def answer(self) -> bool | None:
        """Whether most of them are links, or None if there are too few to say."""
        return 2 * self.part > self.whole if self.whole >= LEAST_ANSWERS else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's score interval."""
        spread = Z * np.sqrt(self.part * (self.whole - self.part) / self.whole + Z**2 / 4)
        middle, whole = self.part + Z**2 / 2, self.whole + Z**2
        return (middle - spread) / whole, (middle + spread) / whole


@dataclass(frozen=True, eq=False)
class Claim:
    """A rule with its cases under the finished links. In its tests of E or F being free, their own link is ignored."""

    rule: Clause
    cases: Cases
    at_stake: Ints  # the sentence pairs whose links could change without the rule

    @property
    def links(self) -> Share:
        return Share(self.cases.count(self.cases.linked), self.cases.count())

    @property
    def borne_out(self) -> Bools:
        """Which cases are as the rule would have them."""
        return self.cases.linked != opposes(self.rule)

    def sure_links(self, gold: Gold) -> Share:
        """Return how many of the cases are sure links. Those that are merely possible do not count."""
        cells = Links(np.unique(self.cases.keys), gold.sure.pairs) - (gold.possible - gold.sure)
        return Share(len(cells & gold.sure), len(cells))


def claims_of(rules: Iterable[Clause], text: AlignedText) -> list[Claim]:
    """Return each rule, with readable names, as a claim about the text."""
    named, claims = list(map(with_readable_names, rules)), []
    for rule, cases in zip(named, text.cases(list(map(as_query, named))), strict=True):
        passing = np.ones(len(cases), bool)
        for test in filter(is_own_state, rule.body):
            free = text.fertility[cases.words[test.args[0]]] == cases.linked
            passing &= free == ((test.name == "free") != test.negated)
        claims.append(Claim(rule, cases.where(passing), pairs_at_stake(rule, cases)))
    return claims


def as_query(rule: Clause) -> Clause:
    """Return the rule without its tests of E and F being free.

    A rule with no path to a link holds all over a sentence pair, so it is kept to what the statistics know of.
    """
    body = [part for part in rule.body if not is_own_state(part) and part.signature != STATISTICS]
    return replace(rule, body=(*body, *[CANDIDATE] * all(part.name != LINK for part in body)))


def is_own_state(literal: Literal) -> bool:
    return literal.name in STATE and literal.args in ((E,), (F,))


def pairs_at_stake(rule: Clause, cases: Cases) -> Ints:
    """Return the sentence pairs whose links could change without a rule: for most, those where it helped make one."""
    text = cases.text
    if opposes(rule) or any(part.name in STATE and not is_own_state(part) for part in rule.body):
        return np.arange(len(text.facts))
    return np.unique(text.pair_of[cases.words[E][text.round_of(cases.words[E], cases.words[F]) > 0]])


def count_decided(shared: tuple[Program, AlignedText], rule: tuple[int, Ints]) -> int:
    """Count the links that are lost or gained in some sentence pairs without the rule of this number."""
    (program, text), (number, pairs) = shared, rule
    before, after = text.links.take(pairs), propagate(program.without_rules(number), text.facts.take(pairs)).links
    return len(before - after) + len(after - before)
