"""Lay out learned rules for a linguist: in groups, the weightiest first, each with its gloss, counts and an example."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Facts, Gold, Links
from ilpalign.induction.discretion import cells_of_rare_words, with_rare_words_hidden
from ilpalign.propagation.tally import best_examples, best_guess, count_rules, opposes, quotation, times_right
from ilpalign.rules.gloss import gloss
from ilpalign.rules.naming import with_readable_names
from ilpalign.rules.printer import comment_lines, format_literal, format_number
from ilpalign.rules.structure import RuleShape, shape_of
from ilpalign.rules.syntax import Clause, Literal, RuleSet

COUNTED_WORDS = 20_000  # rules are counted on about 500 pairs: enough to rank them, and quick beside learning them
WIDTH = 118  # of a comment's text
EXAMPLE, EXCEPTION = "e.g. ", "but "
TITLE = "Word alignment rules, learned by ilpalign. This file is yours to edit: the next run uses it as it stands."
HEADINGS = {
    RuleShape.ISOMORPHIC: "Isomorphic rules: both languages reach a link by the same path",
    RuleShape.NON_ISOMORPHIC: "Non-isomorphic rules: the two languages reach a link by different paths",
    RuleShape.ONE_TO_MANY: "One-to-many rules: a word joins a link that a word near it has already",
    RuleShape.WORD_ORDER: "Word order: the words stand beside a link",
    RuleShape.EVIDENCE: "Evidence: what is known of the two words themselves",
    RuleShape.AGAINST: "Votes against",
    RuleShape.VETO: "Vetoes, which overrule every other rule and the anchors",
}


@dataclass(frozen=True)
class CountedRule:
    """A rule with the word pairs that it linked or kept out."""

    rule: Clause
    pairs: Links
    shape: RuleShape

    @property
    def importance(self) -> int:
        """The weight that the rule casts in all."""
        return len(self.pairs) * abs(self.rule.weight or 1)


def file_order(entries: Sequence[CountedRule]) -> list[int]:
    """Return the order of the rules in the file: by group, plain before weighted, and the most important first.

    Groups that vote for links rank by their most important weighted rule. The others keep the order of the headings.
    """
    voting = [entry for entry in entries if (entry.rule.weight or 0) > 0]
    best = {
        shape: max((entry.importance for entry in voting if entry.shape == shape), default=0) for shape in RuleShape
    }
    groups = sorted(RuleShape, key=lambda shape: -best[shape])
    places = [(groups.index(entry.shape), entry.rule.weight is not None, -entry.importance) for entry in entries]
    return sorted(range(len(entries)), key=places.__getitem__)


def annotate_rules(
    rules: RuleSet, background: RuleSet, facts: Facts, reference: Gold | None, keep_rare: bool = False
) -> RuleSet:
    """Return the rules ordered and commented. They are judged by the `reference` links."""
    words = np.cumsum(facts.bitext.source.lengths + facts.bitext.target.lengths)
    stride = max(1, round(int(words[-1]) / COUNTED_WORDS)) if len(words) else 1
    chosen = np.arange(0, len(facts), stride)
    quotable = (facts.bitext if keep_rare else with_rare_words_hidden(facts.bitext)).take(chosen)
    hidden = Links.none(len(chosen)) if keep_rare else cells_of_rare_words(facts.bitext).take(chosen)
    facts, reference = facts.take(chosen), reference.take(chosen) if reference else None
    counted = count_rules(rules, background, facts)
    legible = replace(counted, pairs=[pairs - hidden or pairs for pairs in counted.pairs])
    examples = best_examples(legible, rules.rules, facts.bitext, reference or best_guess(facts))
    entries = [
        CountedRule(with_readable_names(rule), pairs, shape_of(rule))
        for rule, pairs in zip(rules.rules, counted.pairs, strict=True)
    ]
    clauses, group, guards = [], None, common_guards([entry.rule for entry in entries], rules.helpers)
    for number in file_order(entries):
        entry = entries[number]
        notes = wrap_comment(
            gloss(replace(entry.rule, body=tuple(part for part in entry.rule.body if part not in guards)))
        )
        notes += [
            counts_note(entry, reference),
            *(EXAMPLE + quotation(quotable, link) for link in examples[number]),
        ]
        above = heading(entry.shape, entries) if entry.shape != group else ""
        clauses.append(replace(entry.rule, comment=f"{above}\n{comment_lines(notes)}"))
        group = entry.shape
    summary = introduction(rules, len(facts), counted.alignment.round, reference is not None)
    summary += [f"Most rules also test {format_literal(guard)}, which is defined at the end." for guard in guards]
    return replace(rules, clauses=(*clauses, *rules.helpers), opening=comment_lines(summary) + "\n")


def without_examples(rules: RuleSet) -> RuleSet:
    """Return the rules with no text from the corpus in their comments."""
    example = re.compile(rf"^% (?:{re.escape(EXAMPLE)}|{EXCEPTION}#).* ↔ .*\n", re.MULTILINE)
    clauses = tuple(replace(each, comment=example.sub("", each.comment)) for each in rules.clauses)
    return replace(rules, clauses=clauses, closing=example.sub("", rules.closing))


def common_guards(rules: Sequence[Clause], helpers: Sequence[Clause]) -> list[Literal]:
    """Return the file's own tests of E and F that most rules make. Glosses leave these out."""
    own = {helper.head.signature for helper in helpers}
    tests = Counter(
        part for rule in rules for part in rule.body if part.signature in own and part.args == rule.head.args
    )
    return [test for test, count in tests.items() if count > max(1, len(rules) / 2)]


def wrap_comment(text: str) -> list[str]:
    return [text] if len(text) <= WIDTH else textwrap.wrap(text, WIDTH, break_on_hyphens=False)


def heading(shape: RuleShape, entries: Iterable[CountedRule]) -> str:
    return heading_lines(f"{HEADINGS[shape]} ({sum(entry.shape == shape for entry in entries)})")


def heading_lines(title: str) -> str:
    return "\n\n" + comment_lines([f"── {title + ' ':─<{WIDTH - 3}}"])


def counts_note(entry: CountedRule, reference: Gold | None) -> str:
    size, against = len(entry.pairs), opposes(entry.rule)
    text = f"{'keeps out' if against else 'links'} {size:,}"
    if reference is None or not size:
        return text
    return f"{text}, right {100 * times_right(entry.rule, entry.pairs, reference) / size:.0f} %"


def introduction(rules: RuleSet, pairs: int, rounds: np.ndarray, with_gold: bool) -> list[str]:
    threshold = format_number(dict(rules.settings).get("threshold", 0))
    reading = (
        "E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. "
        "Links start from the anchors, and each round adds those that the rules support."
    )
    if any(rule.weight is not None for rule in rules.rules):
        reading += (
            f" The weights of the rules that hold for two words are summed. The words are linked if the sum is above "
            f"{threshold} and no rival for either word has more."
        )
    counting = (
        f"The counts are from {pairs:,} sentence pairs, in which the rules added {np.count_nonzero(rounds):,} links to "
        f"{np.count_nonzero(rounds == 0):,} anchors. A link counts for every rule that held when it was made."
    )
    if any(map(opposes, rules.rules)):
        counting += " 'Keeps out' counts the pairs that would pass if this one rule did not oppose them."
    if with_gold:
        counting += " 'Right' is the share on which the rule agrees with the gold."
    return [TITLE, "", *wrap_comment(reading), "", *wrap_comment(counting)]
