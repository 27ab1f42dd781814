"""Compare clauses up to the names of their variables and the order of their literals."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice, pairwise

from ilpalign.rules.syntax import DIFFERENT, Clause, Literal, Term, Variable
from ilpalign.rules.vocabulary import EVIDENCE, LEVELS

Renaming = dict[Term, Term]
TermSet = frozenset[Term]
Ranks = Mapping[Variable, int]
# Equivalence and subsumption are hard in general. Real rules take a few tries; past these limits the answer is no.
MAX_NUMBERINGS = 50
MAX_MATCHES = 2_000


@lru_cache(1 << 13)  # the workbench compares all the rules after each edit of one
def canonical(clause: Clause) -> Clause:
    """Return a normal form, which ignores variable names, literal order, repeated literals, weight and comment."""
    bare = Clause(clause.head, tuple(dict.fromkeys(clause.body)))
    rankings = islice(numberings(bare, dict.fromkeys(bare.variables, 0)), MAX_NUMBERINGS)
    return min((rename_by_rank(bare, ranks) for ranks in rankings), key=lambda form: repr((form.head, form.body)))


def numberings(clause: Clause, ranks: Ranks) -> Iterator[Ranks]:
    """Yield orderings of the variables by how they are used. Of variables that are used alike, each leads in turn."""
    while len(set((refined := refine(clause, ranks)).values())) > len(set(ranks.values())):
        ranks = refined
    values = sorted(ranks.values())
    shared = next((rank for rank, following in pairwise(values) if rank == following), None)
    if shared is None:
        yield ranks
    for first in (variable for variable, rank in ranks.items() if rank == shared):
        yield from numberings(clause, {each: 2 * rank + (each != first) for each, rank in ranks.items()})


def refine(clause: Clause, ranks: Ranks) -> Ranks:
    """Split variables of equal rank by the literals that they occur in: one step of colour refinement."""
    uses: dict[Variable, list[Hashable]] = {variable: [] for variable in ranks}
    for in_body, literal in ((False, clause.head), *((True, literal) for literal in clause.body)):
        either_way = literal.name == DIFFERENT
        args = [(ranks[arg], "") if isinstance(arg, Variable) else (-1, arg) for arg in literal.args]
        shape = literal.name, literal.negated, tuple(sorted(args) if either_way else args)
        for column, arg in enumerate(literal.args):
            if isinstance(arg, Variable):
                uses[arg].append((in_body, 0 if either_way else column, shape))
    colours = {variable: (ranks[variable], *sorted(used)) for variable, used in uses.items()}  # type: ignore[type-var]
    order = {colour: rank for rank, colour in enumerate(sorted(set(colours.values())))}
    return {variable: order[colour] for variable, colour in colours.items()}


def rename_by_rank(clause: Clause, ranks: Ranks) -> Clause:
    """Return the clause with its variables named V0, V1, … in the order of their ranks, and its body sorted."""
    bound, ordered = bound_terms(clause), enumerate(sorted(ranks, key=ranks.__getitem__))
    names: Renaming = {old: Variable(f"V{number}" if old in bound else f"_{number}") for number, old in ordered}
    body = {literal.substitute(names) for literal in clause.body}
    body = {replace(old, args=tuple(sorted(old.args, key=repr))) if old.name == DIFFERENT else old for old in body}
    return Clause(clause.head.substitute(names), tuple(sorted(body, key=repr)))


def bound_terms(clause: Clause) -> set[Term]:
    return {*clause.head.args, *(arg for literal in clause.body if not literal.negated for arg in literal.args)}


def subsumes(general: Clause, specific: Clause) -> bool:
    """Return whether `general` holds wherever `specific` does, by θ-subsumption. A level implies the weaker ones."""
    if not {literal.name for literal in general.body} <= {literal.name for literal in specific.body}:
        return False
    wanted = sorted(general.body, key=lambda literal: literal.is_test)
    offered = [*specific.body, *(replace(old, args=old.args[::-1]) for old in specific.body if old.name == DIFFERENT)]
    start = match_literal(general.head, specific.head, {}, frozenset())
    wildcards = frozenset(specific.variables) - bound_terms(specific)
    return start is not None and any(islice(match_body(wanted, offered, start, wildcards), MAX_MATCHES))


def match_body(wanted: list[Literal], offered: list[Literal], names: Renaming, wildcards: TermSet) -> Iterator[bool]:
    """Match each wanted literal to an offered one, depth first. Yield False at each step, and True on success."""
    yield not wanted
    for literal in offered if wanted else ():
        if (longer := match_literal(wanted[0], literal, names, wildcards)) is not None:
            yield from match_body(wanted[1:], offered, longer, wildcards)


def match_literal(general: Literal, specific: Literal, names: Renaming, wildcards: TermSet) -> Renaming | None:
    """Extend `names` so that `specific` implies `general`, or return None. A negated wildcard matches any term."""
    if general.signature != specific.signature or general.negated != specific.negated:
        return None
    names = dict(names)
    for arg, other in zip(general.args, specific.args, strict=True):
        if general.negated and other in wildcards:
            continue
        if general.signature in EVIDENCE and isinstance(arg, str) and isinstance(other, str) and arg in LEVELS:
            weaker, stronger = (other, arg) if general.negated else (arg, other)
            if weaker not in LEVELS or stronger not in LEVELS[LEVELS.index(weaker) :]:
                return None
            continue
        if isinstance(arg, Variable) and not general.negated:
            names.setdefault(arg, other)
        if names.get(arg, arg) != other:
            return None
    return names
