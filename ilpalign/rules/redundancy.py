"""Find rules that add nothing to their file, or that Prolog would read differently."""

from collections.abc import Iterator, Sequence
from itertools import islice

from ilpalign.rules.compare import canonical, subsumes
from ilpalign.rules.lint import Finding
from ilpalign.rules.printer import format_clause, format_literal
from ilpalign.rules.syntax import Clause
from ilpalign.rules.vocabulary import LEVELS

MAX_COMPARISONS = 200_000  # of rules that test the same things; a file of a thousand rules needs a few thousand


def redundancies(rules: Sequence[Clause]) -> Iterator[Finding]:
    distinct: dict[Clause, Clause] = {}
    for rule in rules:
        if (first := distinct.setdefault(canonical(rule), rule)) is not rule:
            summed = " Their weights add up." * (None not in (first.weight, rule.weight))
            yield Finding("duplicate", rule.head.position, f"this is the same rule as {refer_to(first)}.{summed}")
        if rule.weight == 0:
            yield Finding("no weight", rule.head.position, "a weight of 0 changes no vote.")
        yield from early_tests(rule)
    needless: set[Clause] = set()
    for general, specific in islice(subsumption_candidates(list(distinct.values())), MAX_COMPARISONS):
        if needless.isdisjoint((general, specific)) and subsumes(general, specific):
            needless.add(specific)
            yield Finding("subsumed", specific.head.position, f"{refer_to(general)} holds wherever this one does.")


def subsumption_candidates(rules: Sequence[Clause]) -> Iterator[tuple[Clause, Clause]]:
    """Pair each unweighted rule with the rules of the same head that use all of its relations and constants."""
    tested = [
        {(part.name, *(arg for arg in part.args if isinstance(arg, str) and arg not in LEVELS)) for part in rule.body}
        for rule in rules
    ]
    for general, needed in zip(rules, tested, strict=True):
        for specific, offered in zip(rules, tested, strict=True) if general.weight is None else ():
            if needed <= offered and general is not specific and general.head.name == specific.head.name:
                yield general, specific


def early_tests(rule: Clause) -> Iterator[Finding]:
    """Warn of a test that precedes the literal that binds its variable. Only Prolog minds the order."""
    bound = set(rule.head.variables)
    for literal in rule.body:
        if not literal.is_test:
            bound.update(literal.variables)
        elif any(not variable.anonymous and variable not in bound for variable in literal.variables):
            problem = f"Prolog would try {format_literal(literal)} before its variables have values."
            yield Finding("order", literal.position, f"{problem} Move it to the end, and the two will agree.")


def refer_to(rule: Clause) -> str:
    return f"the one on line {rule.head.position.line}" if rule.head.position else format_clause(rule)
