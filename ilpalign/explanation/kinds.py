"""Tell the rules that speak for the word statistics from the general ones and from those of the grammar."""

from dataclasses import replace

from ilpalign.rules.structure import is_edge
from ilpalign.rules.syntax import Clause
from ilpalign.rules.vocabulary import EVIDENCE

UNNAMED = ("governs", "next", "sibling")  # relations that say nothing of a word's role


def is_statistical(rule: Clause) -> bool:
    """Return whether the rule's weight is computed, or is cast for nothing but the evidence on its two words."""
    evidence = [part.signature in EVIDENCE and part.args[:2] == rule.head.args for part in rule.body]
    return bool(rule.computed_weight) or (rule.weight is not None and bool(evidence) and all(evidence))


def paths_only(rule: Clause) -> Clause:
    """Return the rule without the tests that it makes of its two words together, such as a level of evidence."""
    return replace(rule, body=tuple(part for part in rule.body if part.args[:2] != rule.head.args))


def names_a_relation(rule: Clause) -> bool:
    return any(is_edge(part) and part.name not in UNNAMED for part in paths_only(rule).body)
