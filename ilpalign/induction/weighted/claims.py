"""What a rule claims of a text: how often it holds, how often that is a link, what it decides, and two quotations."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Bools, Floats, Gold, Ints, Links, find
from ilpalign.induction.weighted.bias import LINK
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import Program
from ilpalign.propagation.tally import EXAMPLE_WORDS, Example, opposes, quotation
from ilpalign.rules.syntax import STATISTICS, Clause, Literal, Variable

STATE = ("free", "linked")
CANDIDATE = Literal(STATISTICS[0], (E, F, Variable("_0")))
MIXER = 1_000_003  # turns a row of numbers into one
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
        return (self.part + Z**2 / 2 - spread) / (self.whole + Z**2), (self.part + Z**2 / 2 + spread) / (
            self.whole + Z**2
        )


def cases_at_the_end(text: AlignedText, rules: Sequence[Clause]) -> list[tuple[Cases, Bools]]:
    """Return each rule's cases under the finished links, and which of them pass its tests of E and F being free.

    For those tests the link of E and F itself does not count. A rule with no path to a link holds all over a sentence
    pair, so its cases are only those that the statistics know of.
    """
    bodies = [[part for part in rule.body if not is_own_state(part) and part.signature != STATISTICS] for rule in rules]
    for body in bodies:
        body += [CANDIDATE] * all(part.name != LINK for part in body)
    found = []
    for rule, cases in zip(
        rules,
        text.cases([replace(rule, body=tuple(body)) for rule, body in zip(rules, bodies, strict=True)]),
        strict=True,
    ):
        passing = np.ones(len(cases), bool)
        for test in filter(is_own_state, rule.body):
            free = text.fertility[cases.words[test.args[0]]] == cases.linked
            passing &= free == ((test.name == "free") != test.negated)
        found.append((cases, passing))
    return found


def is_own_state(literal: Literal) -> bool:
    return literal.name in STATE and literal.args in ((E,), (F,))


def share_of_links(cases: Cases) -> Share:
    return Share(cases.count(cases.linked), cases.count())


def share_in_gold(cases: Cases, gold: Gold) -> Share:
    """Return how many of the cases are sure links. Those that are merely possible do not count."""
    cells = Links(np.unique(cases.keys), gold.sure.pairs) - (gold.possible - gold.sure)
    return Share(len(cells & gold.sure), len(cells))


def pairs_at_stake(rule: Clause, cases: Cases) -> Ints:
    """Return the sentence pairs whose links could change without a rule: for most, those where it helped make one."""
    text = cases.text
    if opposes(rule) or any(part.name in STATE and not is_own_state(part) for part in rule.body):
        return np.arange(len(text.facts))
    return np.unique(text.pair_of[cases.words[E][text.round_of(cases.words[E], cases.words[F]) > 0]])


def count_decided(shared: tuple[Program, AlignedText], rule: tuple[int, Ints]) -> int:
    """Count the links that are lost or gained in some sentence pairs without the rule of this number."""
    (program, text), (number, pairs) = shared, rule
    before, after = text.links.take(pairs), propagate(program.without_rule(number), text.facts.take(pairs)).links
    return len(before - after) + len(after - before)


class Quoter:
    """Chooses the cases that the comments quote: typical, close together, surely linked, and each from a new pair."""

    def __init__(self, text: AlignedText, numbers: Ints) -> None:
        self.text, self.numbers = text, numbers  # of the pairs in the corpus, from 0
        self.quoted = np.zeros(len(text.facts), np.int64)
        sides = text.facts.bitext.sides
        self.tags = np.concatenate([side.pos.codes for side in sides])
        self.size = sides[0].lengths + sides[1].lengths
        unsure = np.bincount(text.links.pair, 1 - text.alignment.confidence, len(self.size))
        self.doubt = (2 * unsure + np.bincount(text.pair_of, text.fertility == 0, len(self.size))) / np.maximum(
            self.size, 1
        )

    def quote(self, cases: Cases) -> str | None:
        """Return the best of the cases, with the number of its pair."""
        if not len(cases):
            return None
        text, rows = self.text, np.column_stack(list(cases.words.values()))
        sources = len(text.facts.bitext.source.form)
        pair, is_source = text.pair_of[rows[:, 0]], rows[0] < sources
        span = sum(np.ptp(rows[:, own], axis=1) for own in (is_source, ~is_source))
        confidence = np.append(text.alignment.confidence, 1)[find(text.links.keys, cases.keys)]
        # In words of span: the figures were set by reading what they choose.
        cost = span + np.abs(self.size[pair] - EXAMPLE_WORDS) / 4 + 8 * self.quoted[pair]
        cost += (
            10 * rarity(self.tags[rows])
            + 6 * rarity(text.lemmas[rows[:, :2]])
            + 20 * (self.doubt[pair] + 1 - confidence)
        )
        best = rows[cost.argmin()]
        number = int(text.pair_of[best[0]])
        self.quoted[number] += 1
        starts = [int(side.starts[number]) for side in text.facts.bitext.sides]
        source, target = (best[is_source] - starts[0]).tolist(), (best[~is_source] - sources - starts[1]).tolist()
        words = quotation(text.facts.bitext, Example(number, source[0], target[0]), (source, target))
        return f"#{self.numbers[number] + 1} {words}"


def rarity(rows: Ints) -> Floats:
    """Return for each row 0 if it is the commonest, and up to 1 the less often it occurs."""
    _, kind, times = np.unique(rows @ MIXER ** np.arange(rows.shape[1]), return_inverse=True, return_counts=True)
    return 1 - (times[kind] - 1) / max(times.max() - 1, 1)
