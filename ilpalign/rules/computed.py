"""Check the form of a computed weight, which is ProbLog's: `S :: align(E, F) :- statistics(E, F, S).`"""

from collections.abc import Iterable

from ilpalign.rules.errors import RuleError
from ilpalign.rules.syntax import STATISTICS, Clause, Literal, Position, Variable

FORM = "S :: align(E, F) :- statistics(E, F, S)."


def check_computed_weight(weight: Variable, clause: Clause, position: Position) -> None:
    """Refuse a variable as a weight, unless the statistics of the rule's own two words give it and nothing tests it."""
    source = Literal(STATISTICS[0], (*clause.head.args, weight))
    if source not in clause.body or clause.count_terms()[weight] > 1:
        raise RuleError(position, f"a weight is a number, or the vote of the word statistics, as in: {FORM}")
    check_no_statistics(literal for literal in clause.body if literal != source)


def check_no_statistics(body: Iterable[Literal]) -> None:
    for literal in body:
        if literal.signature == STATISTICS:
            problem = f"statistics/3 only gives a rule its weight, as in: {FORM} To test the statistics, use likely/3."
            raise RuleError(literal.position, problem)
