"""What the rules of a file do to a bitext, and how rule files differ."""

from collections.abc import Sequence
from dataclasses import dataclass

from ilpalign.corpus import Facts, Gold, Links
from ilpalign.evaluation.scores import Scores, score
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import Program, compile_rules
from ilpalign.propagation.tally import best_examples, best_guess, count_rules, quotation, times_right
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

EXAMPLES = 2  # quoted for each rule


@dataclass(frozen=True)
class LinkChanges:
    """How the links of one rule file differ from those of another."""

    gained: Links
    lost: Links
    scores: Scores | None  # of the changed links, where there is gold


@dataclass(frozen=True)
class RuleStats:
    rule: Clause
    links: int  # that it held for when they were made; for a rule against, the pairs that it alone keeps out
    precision: float | None  # in percent, on the pairs that have gold
    without: LinkChanges | None  # what taking this rule out of the file does
    examples: tuple[str, ...]


@dataclass(frozen=True)
class RuleFileStats:
    """The counts and scores of a rule file on one text, and those of each of its rules."""

    pairs: int
    anchors: int
    links: int
    scores: Scores | None
    rules: tuple[RuleStats, ...]


@dataclass(frozen=True)
class RuleComparison:
    """A table of rule files: a row for each distinct clause, with its version in each file, or None."""

    rows: tuple[tuple[Clause | None, ...], ...]
    settings: dict[str, tuple[int | None, ...]]  # those that differ, in thousandths

    @property
    def shared(self) -> list[Clause]:
        """The clauses that every file has, in the first file's version."""
        return [row[0] for row in self.rows if row[0] and all(row)]

    def specific(self, file: int) -> list[Clause]:
        """Return the clauses that only the file of this index has."""
        return [clause for row in self.rows if (clause := row[file]) and row.count(None) == len(row) - 1]


def measure_rules(
    rules: RuleSet, background: RuleSet, facts: Facts, gold: Gold | None, leave_out: bool, workers: Workers
) -> RuleFileStats:
    """Count each rule's links. With `leave_out`, also align the text again without it."""
    counts = count_rules(rules, background, facts)
    links, anchors = counts.alignment.links, counts.alignment.before(1)
    examples = best_examples(counts, rules.rules, facts.bitext, gold or best_guess(facts), EXAMPLES)
    changes: Sequence[LinkChanges | None] = [None] * len(rules.rules)
    if leave_out:
        runs = workers.map(links_without, (compile_rules(rules, background), facts), range(len(rules.rules)))
        changes = [change_of(links, others, gold) for others in track(runs, "Leaving out each rule", len(changes))]
    found = []
    for rule, pairs, change, shown in zip(rules.rules, counts.pairs, changes, examples, strict=True):
        quotations = tuple(quotation(facts.bitext, example) for example in shown)
        found.append(RuleStats(rule, len(pairs), precision(rule, pairs, gold), change, quotations))
    return RuleFileStats(len(facts), len(anchors), len(links), score(links, gold) if gold else None, tuple(found))


def links_without(given: tuple[Program, Facts], number: int) -> Links:
    program, facts = given
    return propagate(program.without_rules(number), facts).links


def change_of(before: Links, after: Links, gold: Gold | None) -> LinkChanges:
    return LinkChanges(after - before, before - after, score(after, gold) if gold else None)


def precision(rule: Clause, pairs: Links, gold: Gold | None) -> float | None:
    """Return the percentage of a rule's word pairs that it is right about, among those that have gold."""
    judged = pairs.where(pairs.pair < (gold.sure.pairs if gold else 0))
    return 100 * times_right(rule, judged, gold) / len(judged) if gold and len(judged) else None


def diff_rules(files: Sequence[RuleSet]) -> RuleComparison:
    """Compare rule files. Clauses count as the same up to variable names, literal order and weight.

    :param files: Each file's rules, as `read_rules` or `parse_rules` returns them.
    :return: The clauses that are `shared`, those `specific(n)` to file n, and the `settings` that differ.
    >>> old = ilpalign.parse_rules("align(E, F) :- cognate(E, F).")
    >>> new = ilpalign.parse_rules("align(A, B) :- cognate(A, B). block(E, F) :- pos(E, punct).")
    >>> [clause.head.name for clause in ilpalign.diff_rules([old, new]).specific(1)]
    ['block']
    """
    keyed = [{canonical(clause): clause for clause in rules.clauses} for rules in files]
    rows = tuple(tuple(own.get(key) for own in keyed) for key in dict.fromkeys(key for own in keyed for key in own))
    settings = [dict(rules.settings) for rules in files]
    values = {name: tuple(own.get(name) for own in settings) for own in settings for name in own}
    return RuleComparison(rows, {name: row for name, row in values.items() if len(set(row)) > 1})
