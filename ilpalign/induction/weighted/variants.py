"""The clauses around one that the search found. The weights choose among them, and prefer the short."""

from collections import Counter
from dataclasses import replace

from ilpalign.propagation.factors import E, F, factors_of
from ilpalign.rules.syntax import ALIGN, Clause, Literal, Term, Variable

ONE_ANSWER = {("next", 0), ("next", 1), ("governs", 1)}  # (relation, argument) that determines the other argument
NEARLY_ALWAYS = ("next", "governs")  # that a word has some neighbour or relative says nothing worth a rule


def variants(clause: Clause) -> list[Clause]:
    """Return the clause, each of its factors alone, and the clause without each literal that it can spare."""
    bodies = [clause.body]
    for spared in clause.body:
        if len(spared.variables) == 1 or set(spared.variables) <= set(clause.head.args) or dangles(spared, clause):
            bodies.append(tuple(literal for literal in clause.body if literal is not spared))
    found = [replace(clause, body=body) for body in bodies]
    found += [Clause(Literal(ALIGN, (E, F)), factor) for factor, _ in factors_of(clause)]
    return [tidy for tidy in map(simplify, found) if tidy.body]


def dangles(literal: Literal, clause: Clause) -> bool:
    """Return whether the literal has a variable that occurs nowhere else in the clause."""
    uses = Counter(variable for part in (clause.head, *clause.body) for variable in part.variables)
    return any(uses[variable] == 1 for variable in literal.variables)


def simplify(clause: Clause) -> Clause:
    """Return the clause with variables merged that must be the same word, and without steps that lead nowhere."""
    answers: dict[tuple[str, int, Term], Term] = {}
    same: dict[Term, Term] = {}
    for literal in clause.body:
        for place in (0, 1):
            if (literal.name, place) in ONE_ANSWER and len(literal.args) == 2:
                other = literal.args[1 - place]
                known = answers.setdefault((literal.name, place, literal.args[place]), other)
                if isinstance(other, Variable) and other not in clause.head.args:
                    same.setdefault(other, known)
    merged = (replace(literal, args=tuple(same.get(arg, arg) for arg in literal.args)) for literal in clause.body)
    clause = replace(clause, body=tuple(dict.fromkeys(merged)))
    needed = (part for part in clause.body if part.name not in NEARLY_ALWAYS or not dangles(part, clause))
    return replace(clause, body=tuple(needed))
