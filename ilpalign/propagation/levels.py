"""Graded evidence is stored as one tuple for a word pair, and a test of a named level becomes a comparison."""

from collections.abc import Sequence
from dataclasses import replace

from ilpalign.rules.syntax import STATISTICS, Clause, Literal, Variable
from ilpalign.rules.vocabulary import LEVELS, SENTENCE

GRADE = "grade of "  # `grade of likely`(E, F, N) holds when the pair's level is LEVELS[N] or a stronger one
LEVEL = "level of "  # `level of likely`(L) holds for the levels that the source in hand uses


def with_grades(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """Return the clauses with named levels as comparisons, and definitions for levels that are left variable."""
    defined = {clause.head.signature for clause in clauses}.union(SENTENCE, [STATISTICS])
    open_levels: set[str] = set()

    def as_comparison(literal: Literal) -> Literal:
        if len(literal.args) != 3 or literal.signature in defined:
            return literal
        if literal.args[2] not in LEVELS:
            open_levels.add(literal.name)
            return literal
        return Literal(GRADE + literal.name, (*literal.args[:2], str(LEVELS.index(literal.args[2]))), literal.negated)

    rewritten = [
        replace(clause, body=tuple(map(as_comparison, clause.body))) if clause.body else clause for clause in clauses
    ]
    for name in sorted(open_levels):
        for level in LEVELS:
            head = Literal(name, (Variable("E"), Variable("F"), level))
            rewritten.append(Clause(head, (Literal(LEVEL + name, (level,)), as_comparison(head))))
    return tuple(rewritten)
