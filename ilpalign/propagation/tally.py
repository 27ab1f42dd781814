"""What each rule of a file does on a bitext."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import MAX_WORDS, Bitext, Bools, Facts, Gold, Ints, Links, find
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.query import answers, group_places
from ilpalign.propagation.tables import tabulate
from ilpalign.rules.syntax import BLOCK, Clause, RuleSet

EXAMPLE_WORDS = 24  # in both sentences of a good example: a whole clause, and short enough to be parsed well
CONTEXT = 3  # words that an example shows on either side, which mostly takes in the link that the rule rests on
REACH = 12  # words that it shows at most on either side
LONGEST_WORD = 40  # characters of a word that an example shows


class Example(NamedTuple):
    pair: int
    source: int
    target: int


@dataclass(frozen=True, eq=False)
class RuleCounts:
    """An alignment, and in `pairs[n]` the word pairs that rule n linked or kept out.

    For a rule that votes for, they are the links that were made in a round when it held for them. For a veto or a
    vote against, they are pairs that it alone keeps out in the end: of those that would be links if no rule
    opposed, the ones that would pass without this one.
    """

    alignment: Alignment
    pairs: list[Links]


def opposes(rule: Clause) -> bool:
    return rule.head.name == BLOCK or (rule.weight or 0) < 0


def count_rules(rules: RuleSet, background: RuleSet, facts: Facts) -> RuleCounts:
    """Align the text, and find the word pairs that each rule linked or kept out."""
    program = compile_rules(rules, background)
    alignment = propagate(program, facts)
    tables, _ = tabulate(program, facts)

    def firings(seen: Links, among: Links) -> tuple[Ints, Ints]:
        rank, keys, _, _ = answers(program, tables, seen, among=among)
        return program.rules.numbers[rank], keys

    last = int(alignment.round.max(initial=1))
    made = [firings(alignment.before(n), alignment.links.where(alignment.round == n)) for n in range(1, last + 1)]
    numbers, keys = map(np.concatenate, zip(*made, strict=True))
    against = np.array([opposes(rule) for rule in rules.rules], bool)
    counted = [(numbers[~against[numbers]], keys[~against[numbers]])]
    if against.any():
        unopposed = replace(rules, clauses=tuple(clause for clause in rules.clauses if not opposes(clause)))
        wider = propagate(compile_rules(unopposed, background), facts, last).links
        numbers, keys = firings(alignment.links, wider - alignment.links)
        decisive = against[numbers] & would_pass(rules, numbers, keys, facts)
        counted.append((numbers[decisive], keys[decisive]))
    numbers, keys = map(np.concatenate, zip(*counted, strict=True))
    return RuleCounts(alignment, [Links(np.sort(keys[own]), len(facts)) for own in group_places(numbers, len(against))])


def would_pass(rules: RuleSet, numbers: Ints, keys: Ints, facts: Facts) -> Bools:
    """Return, for each (rule, word pair) that holds, whether the pair could be a link without that rule."""
    weight = np.array([rule.weight or 0 for rule in rules.rules])[numbers]
    if facts.statistics:
        computed = np.array([rule.computed_weight is not None for rule in rules.rules])[numbers]
        weight = np.where(computed, weight * facts.statistics.scores_of(Links(keys, len(facts))), weight)
    veto = np.array([rule.head.name == BLOCK for rule in rules.rules])[numbers]
    plain = np.array([rule.weight is None for rule in rules.rules])[numbers] & ~veto
    _, cell = np.unique(keys, return_inverse=True)
    vote, vetoes, plains = (np.bincount(cell, each)[cell] for each in (weight, veto, plain))
    supported = (vote - weight > dict(rules.settings).get("threshold", 0)) | (plains > 0)
    return (supported | (find(facts.anchors.keys, keys) >= 0)) & (vetoes == veto)


def times_right(rule: Clause, pairs: Links, gold: Gold) -> int:
    """Count the pairs where the rule is right: it linked a possible link, or kept out one that is not sure."""
    return len(pairs - gold.sure if opposes(rule) else pairs & gold.possible)


def best_examples(
    counted: RuleCounts, rules: Sequence[Clause], bitext: Bitext, gold: Gold | None, each: int = 1
) -> list[list[Example]]:
    """Return each rule's best examples: right, not quoted yet, decided by few other rules, and short."""
    every_key = np.concatenate([np.zeros(0, np.int64), *(pairs.keys for pairs in counted.pairs)])
    keys, sharers = np.unique(every_key, return_counts=True)
    shown = Links(keys, len(bitext))
    size = (bitext.source.lengths + bitext.target.lengths)[shown.pair]
    cost = sharers * 2 * MAX_WORDS + np.abs(size - EXAMPLE_WORDS)
    trusted = gold or Gold(shown, shown)
    wrong = ~shown.among(trusted.sure), shown.among(trusted.possible)  # for a rule that supports, and one that opposes
    columns = np.column_stack((shown.pair, shown.source, shown.target))
    found, quoted = [], np.zeros(len(bitext), np.int64)
    for rule, pairs in zip(rules, counted.pairs, strict=True):
        places = np.searchsorted(keys, pairs.keys)
        order = np.lexsort((cost[places], quoted[columns[places, 0]], wrong[opposes(rule)][places]))
        found.append([Example(*row) for row in columns[places[order[:each]]].tolist()])
        quoted[[example.pair for example in found[-1]]] += 1
    return found


def best_guess(facts: Facts) -> Gold:
    """Return a stand-in for gold in choosing examples: the pairs in the upper half of likely/3's levels."""
    likely = facts.evidence.get("likely")
    links = likely.at_least(list(likely.levels)[len(likely.levels) // 2]) if likely else Links.none(len(facts))
    return Gold(links, links)


def quotation(bitext: Bitext, example: Example, others: Sequence[Sequence[int]] = ((), ())) -> str:
    """Return the two words in brackets, each among its neighbours and as far as the `others` of its side."""
    parts = []
    for side, at, own in zip(bitext.sides, example[1:], others, strict=True):
        words = [word[:LONGEST_WORD] for word in side.tokens(example.pair)]
        start, stop = max(0, min([at - CONTEXT, *own]), at - REACH), min(max([at + CONTEXT, *own]), at + REACH) + 1
        shown = [*words[start:at], f"[{words[at]}]", *words[at + 1 : stop]]
        parts.append(" ".join(["…"] * (start > 0) + shown + ["…"] * (stop < len(words))))
    return " ↔ ".join(parts)
