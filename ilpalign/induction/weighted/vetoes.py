"""Vetoes: kinds of word pair that the statistics are sure of and the annotator does not link.

No vote can take an anchor back, so only a `block` rule can follow such a convention.
"""

from dataclasses import replace

from ilpalign.corpus import Facts, Gold
from ilpalign.induction.discretion import discreet_in
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import CONSTANT, Settings, places
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.rules.syntax import BLOCK, Clause

SETTINGS = Settings("coverage", i=1, clauselength=3, nodes=100, minpos=5, minacc=0.8, minscore=4, branches=1, seeds=60)


def learn_vetoes(facts: Facts, gold: Gold, bias: LanguageBias, limit: int) -> list[Clause]:
    """Return up to `limit` block rules that cover the anchors which the gold does not link."""
    wrong = facts.anchors - gold.possible
    if len(wrong) < SETTINGS.minpos or not gold.possible:
        return []
    tests = bias.only([mode for mode in bias.word_tests if places(mode, CONSTANT)])
    found = search(replace(tests.task(facts, wrong, gold.possible), settings=SETTINGS))
    best = filter(discreet_in(facts.bitext), (each.clause for each in sorted(found, key=lambda each: -each.score)))
    return [replace(clause, head=replace(clause.head, name=BLOCK)) for clause in best][:limit]
