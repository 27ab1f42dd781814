"""What the rules of a file do to a bitext, and how rule files differ."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ilpalign.corpus.facts import Facts
from ilpalign.corpus.links import Gold, Links
from ilpalign.evaluation.scores import Scores, score
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.query import where_rules_hold
from ilpalign.propagation.tally import best_examples, best_guess, count_rules, quotation, times_right
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

EXAMPLES = 2
CHECKED_AT_ONCE = 100  # pairs; a rule that fires is not looked for again, so few rules see more than one batch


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
    pairs: int
    anchors: int
    links: int
    scores: Scores | None
    rules: tuple[RuleStats, ...]


@dataclass(frozen=True)
class RuleComparison:
    """Each distinct clause has a row, which holds its version in each file, or None where a file lacks it."""

    rows: tuple[tuple[Clause | None, ...], ...]
    settings: dict[str, tuple[int | None, ...]]  # those that differ, in thousandths

    @property
    def shared(self) -> list[Clause]:
        """As the first file has them."""
        return [row[0] for row in self.rows if row[0] and all(row)]

    def specific(self, file: int) -> list[Clause]:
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
        runs = track(
            workers.map(links_without, (rules, background, facts), rules.rules), "Leaving out each rule", len(changes)
        )
        changes = [change_of(links, others, gold) for others in runs]
    found = [
        RuleStats(
            rule, len(pairs), precision(rule, pairs, gold), change, tuple(quotation(facts.bitext, e) for e in shown)
        )
        for rule, pairs, change, shown in zip(rules.rules, counts.pairs, changes, examples, strict=True)
    ]
    return RuleFileStats(len(facts), len(anchors), len(links), score(links, gold) if gold else None, tuple(found))


def idle_rules(rules: RuleSet, background: RuleSet, facts: Facts) -> list[Clause]:
    """Return the rules whose bodies hold nowhere, in any round."""
    idle, program = list(rules.rules), compile_rules(rules, background)
    for start in range(0, len(facts), CHECKED_AT_ONCE):
        batch = facts.take(range(start, min(start + CHECKED_AT_ONCE, len(facts))))
        alignment = propagate(program, batch)
        for round in range(1, int(alignment.round.max(initial=0)) + 2):
            if not idle:
                return []
            held = where_rules_hold(background + rules, idle, batch, alignment.before(round))
            idle = [rule for rule, pairs in zip(idle, held, strict=True) if not len(pairs)]
    return idle


def links_without(given: tuple[RuleSet, RuleSet, Facts], rule: Clause) -> Links:
    rules, background, facts = given
    others = list(rules.clauses)
    others.remove(rule)
    return propagate(compile_rules(replace(rules, clauses=tuple(others)), background), facts).links


def change_of(before: Links, after: Links, gold: Gold | None) -> LinkChanges:
    return LinkChanges(after - before, before - after, score(after, gold) if gold else None)


def precision(rule: Clause, pairs: Links, gold: Gold | None) -> float | None:
    judged = pairs.where(pairs.pair < (gold.sure.pairs if gold else 0))
    return 100 * times_right(rule, judged, gold) / len(judged) if gold and len(judged) else None


def diff_rules(files: Sequence[RuleSet]) -> RuleComparison:
    """Clauses are matched up to variable names, literal order and weight."""
    keyed = [{canonical(clause): clause for clause in rules.clauses} for rules in files]
    rows = tuple(tuple(own.get(key) for own in keyed) for key in dict.fromkeys(key for own in keyed for key in own))
    settings = [dict(rules.settings) for rules in files]
    values = {name: tuple(own.get(name) for own in settings) for own in settings for name in own}
    return RuleComparison(rows, {name: row for name, row in values.items() if len(set(row)) > 1})
