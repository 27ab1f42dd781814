"""The share of gold links that a rule set can reach from given anchors."""

from dataclasses import dataclass, replace

from ilpalign.corpus.facts import Evidence, Facts
from ilpalign.corpus.links import Links
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.syntax import BLOCK, Clause, Literal, RuleSet, Variable

ALLOWED = "in the gold"  # no rule file can spell this name
ENDS = (Variable("E"), Variable("F"))
VETO = RuleSet((Clause(Literal(BLOCK, ENDS), (Literal(ALLOWED, ENDS, negated=True),)),))


@dataclass(frozen=True)
class Reach:
    """Percentages of the gold links. Each includes the one before."""

    anchors: float
    found: float  # by running the rules
    reachable: float  # in that run, or in one where no wrong link takes a word or wins against a right one


def measure_reach(rules: RuleSet, background: RuleSet, facts: Facts, wanted: Links, allowed: Links) -> Reach:
    """`allowed` are the gold links that are not wrong, and `wanted` those of them that are counted."""
    found = propagate(compile_rules(rules, background), facts)
    guided = replace(facts, evidence={**facts.evidence, ALLOWED: Evidence(allowed)})
    reached = propagate(compile_rules(rules + VETO, background), guided).links
    sets = found.before(1), found.links, found.links | reached
    return Reach(*(100 * len(links & wanted) / max(len(wanted), 1) for links in sets))
