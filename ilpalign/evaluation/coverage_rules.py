"""The share of gold links that a rule set can reach from given anchors."""

from dataclasses import dataclass, replace

from ilpalign.corpus import Evidence, Facts, Links
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.syntax import BLOCK, Clause, Literal, RuleSet, Variable

ALLOWED = "in the gold"  # no rule file can spell this name
ENDS = (Variable("E"), Variable("F"))
VETO_WRONG_LINKS = RuleSet((Clause(Literal(BLOCK, ENDS), (Literal(ALLOWED, ENDS, negated=True),)),))


@dataclass(frozen=True)
class Reach:
    """The percentage of the gold links that is found in each of three ways. Each includes the one before."""

    anchors: float
    found: float  # by running the rules
    reachable: float  # in that run, or in one where no wrong link takes a word or wins against a right one


def measure_reach(rules: RuleSet, background: RuleSet, facts: Facts, wanted: Links, allowed: Links) -> Reach:
    """Measure how many `wanted` links the rules find, as they are and with all links but the `allowed` vetoed."""
    found = propagate(compile_rules(rules, background), facts)
    guided = replace(facts, evidence={**facts.evidence, ALLOWED: Evidence(allowed)})
    without_errors = propagate(compile_rules(rules + VETO_WRONG_LINKS, background), guided).links
    sets = found.before(1), found.links, found.links | without_errors
    return Reach(*(100 * len(links & wanted) / max(len(wanted), 1) for links in sets))
