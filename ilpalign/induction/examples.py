"""A bitext as the tables of numbers that the search takes. Words are numbered as in `query.Solutions`."""

from collections.abc import Iterable, Sequence

import numpy as np

from ilpalign.corpus import Bitext, Facts, Ints, Links
from ilpalign.induction.task import signatures_of
from ilpalign.propagation.query import solve
from ilpalign.rules.background import shipped_background
from ilpalign.rules.syntax import Clause, Literal, Mode, RuleSet, Signature, Variable


def relation_tables(
    definitions: RuleSet, modes: Iterable[Mode], facts: Facts, links: Links
) -> tuple[dict[Signature, Ints], Sequence[str]]:
    """Return the tuples of each predicate that has a body mode, given `links`; and the symbols' names."""
    signatures = signatures_of(modes)
    goals = [Literal(name, tuple(Variable(f"A{place}") for place in range(arity))) for name, arity in signatures]
    tables = solve(definitions, [Clause(goal, (goal,)) for goal in goals], facts, links)
    rows = {signature: table.rows for signature, table in zip(signatures, tables, strict=True)}
    return rows, tables[0].symbols if tables else ()


def modes_of(file: str, background: RuleSet, evidence: Sequence[Mode]) -> list[Mode]:
    """Return the head's mode, then the body's: those of a file that ships, the evidence's and the user's."""
    own = (mode for mode in background.modes if not mode.is_head)
    return list(dict.fromkeys([*shipped_background(file).modes, *evidence, *own]))


def evidence_modes(facts: Facts) -> list[Mode]:
    """Return a mode for each evidence predicate, as a test on two words."""
    pair = ("+word", "+word")
    return [Mode(name, (*pair, "#level") if evidence.levels else pair) for name, evidence in facts.evidence.items()]


def word_pairs(links: Links, bitext: Bitext) -> Ints:
    """Return a row of two word numbers for each link."""
    source, target = links.words(bitext)
    return np.column_stack((source, target + bitext.source.starts[-1]))
