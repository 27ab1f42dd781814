"""Split a rule's body into factors, which rules share.

Literals that are tied by a variable other than E and F form one factor. Given E and F the factors are
independent, so each is joined once into a bit matrix and a rule is the AND of its factors' matrices.
"""

from collections.abc import Sequence
from dataclasses import replace

from ilpalign.propagation.planning import is_test
from ilpalign.rules.syntax import Clause, Literal, Term, Variable

E, F = Variable("E"), Variable("F")
Factor = tuple[Literal, ...]


def factors_of(rule: Clause) -> list[tuple[Factor, bool]]:
    """Return each factor of the rule's body, and whether the rule wants it to fail."""
    groups: list[list[Literal]] = []
    for literal in rule.body:
        own = set(literal.variables).difference(rule.head.args)
        tied = [group for group in groups if any(own.intersection(other.variables) for other in group)]
        groups = [group for group in groups if not any(group is other for other in tied)]
        groups.append([other for group in tied for other in group] + [literal])
    found = []
    for group in groups:
        negated = len(group) == 1 and group[0].negated
        found.append((canonical_factor([replace(group[0], negated=False)] if negated else group, rule.head), negated))
    return found


def canonical_factor(literals: Sequence[Literal], head: Literal) -> Factor:
    """Return the factor renamed and sorted, so that it is equal in every rule that has it. E and F are bound."""
    names: dict[Term, Term] = dict(zip(head.args, (E, F), strict=True))

    def shape(literal: Literal) -> tuple[str, bool, list[str]]:
        args = [str(names.get(arg, "")) if isinstance(arg, Variable) else arg for arg in literal.args]
        return literal.name, literal.negated, args

    def rename(arg: Term) -> Term:
        return names.setdefault(arg, Variable(f"V{len(names)}")) if isinstance(arg, Variable) else arg

    renamed = [Literal(old.name, tuple(map(rename, old.args)), old.negated) for old in sorted(literals, key=shape)]
    tested = {arg for literal in renamed if is_test(literal) for arg in literal.args}
    unbound = tested.difference(arg for literal in renamed if not is_test(literal) for arg in literal.args)
    sides = [Literal(side, (word,)) for side, word in (("source", E), ("target", F)) if word in unbound]
    return (*renamed, *sides)
