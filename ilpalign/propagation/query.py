"""Ask what holds of a bitext under given links, without running the loop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ilpalign.corpus import Facts, Ints, Links
from ilpalign.propagation.answering import Inquiry
from ilpalign.propagation.loop import run_program
from ilpalign.propagation.program import Program, compile_rules
from ilpalign.propagation.tables import Tables, tabulate
from ilpalign.rules.syntax import Clause, Literal, RuleSet

ROWS_PER_CELL = 16  # a first guess at the size of the output, which grows when it is full


@dataclass(frozen=True, eq=False)
class Solutions:
    """The solutions of a query, pair by pair.

    A word is its index in the source's columns, or the number of source words plus its index in the target's.
    A negative value v is the symbol `symbols[~v]`.
    """

    pair: Ints
    rows: Ints
    symbols: Sequence[str]


def solve(definitions: RuleSet, queries: Sequence[Clause], facts: Facts, links: Links) -> list[Solutions]:
    """Return the distinct head tuples of each query, with `links` as aw/2. All the results share their symbols."""
    goals = [as_goal(query, number) for number, query in enumerate(queries)]
    program = compile_rules(RuleSet(tuple(goals)), definitions, [goal.head.signature for goal in goals])
    wanted = np.full(len(program.relations), -1)
    wanted[[program.relations[goal.head.signature] for goal in goals]] = np.arange(len(goals))
    tables, symbols = tabulate(program, facts)
    number, pair, value, _ = answers(program, tables, links, wanted)
    source, target = facts.bitext.sides
    target_offsets = source.starts[-1] + target.starts[:-1] - source.lengths
    value += np.where(value < 0, 0, np.where(value < source.lengths[pair], source.starts[pair], target_offsets[pair]))
    found, names = [], list(symbols)
    for goal, places in zip(goals, group_places(number, len(goals)), strict=True):
        arity = len(goal.head.args)
        rows = value[places].reshape(-1, max(arity, 1))[:, :arity]
        found.append(Solutions(pair[places][:: max(arity, 1)], rows, names))
    return found


def as_goal(query: Clause, number: int) -> Clause:
    sides = tuple(Literal(side, (word,)) for side, word in zip(("source", "target"), query.head.args, strict=False))
    return Clause(replace(query.head, name=f"query {number}"), query.body + (sides if query.is_rule else ()))


def where_rules_hold(definitions: RuleSet, rules: Sequence[Clause], facts: Facts, links: Links) -> list[Links]:
    """Return, for each rule, the word pairs for which its body holds, linked or not."""
    rule, keys, _ = firings(compile_rules(RuleSet(tuple(rules)), definitions), facts, links)
    return [Links(keys[places], len(facts)) for places in group_places(rule, len(rules))]


def firings(program: Program, facts: Facts, links: Links, among: Links | None = None) -> tuple[Ints, Ints, Ints]:
    """Return (rule number, key of the word pair, place in `among`) wherever a rule holds, pair by pair."""
    rank, keys, places, _ = answers(program, tabulate(program, facts)[0], links, among=among)
    return program.rules.numbers[rank], keys, places


def group_places(numbers: Ints, count: int) -> Sequence[Ints]:
    """Return, for each number below `count`, the indices at which it occurs."""
    order = np.argsort(numbers.astype(np.min_scalar_type(count)), kind="stable")
    return np.split(order, np.cumsum(np.bincount(numbers, minlength=count)))[:count]


def answers(program: Program, tables: Tables, links: Links, wanted: ArrayLike = (), among: Links | None = None) -> Ints:
    """Return the rows that `emit_tuples` gives for the `wanted` relations, or else those of `emit_firings`."""
    size = int((tables.source_lengths + tables.target_lengths).sum()) if among is None else len(among)
    return run_program(program, tables, links, ROWS_PER_CELL * size, None, Inquiry.of(tables, wanted, among))
