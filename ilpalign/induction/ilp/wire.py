"""Tasks and clauses as nested lists of integers, which is all that Prolog is sent. prolog/bridge.pl is the other end.

Predicates, types and constants travel as numbers, so no text of the user's is ever read by Prolog.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ilpalign.corpus import Ints
from ilpalign.induction.task import EVALFNS, KINDS, Found, Settings, Task, recall_of, signature_of, signatures_of
from ilpalign.rules.syntax import Clause, Literal, Mode, Signature, Term, Variable

Message = list[Any]

MILLION = 1_000_000  # fractions travel as millionths
NO_LIMIT = -1
VARIABLE, VALUE, ANY = range(3)  # the kinds of argument in a clause


def encode(task: Task, facts: Mapping[Signature, Ints]) -> Message:
    """Return the request for a task. Of its facts, only those given here are sent."""
    tables = signatures_of(task.body)
    types: dict[str, int] = {}

    def places(mode: Mode) -> Message:
        return [[KINDS.index(arg[0]), types.setdefault(arg[1:], len(types))] for arg in mode.args]

    def encode_mode(mode: Mode) -> Message:
        table, depth = tables.index(signature_of(mode)), task.depths.get(mode.name, task.settings.i)
        start = [table, places(mode), _limit(recall_of(mode)), depth]
        return [*start, 0, task.negated_constants(mode)] if mode.negated else [*start, int(mode.name in task.required)]

    return [
        _settings(task.settings),
        places(task.head),
        [encode_mode(mode) for mode in task.body],
        [[arity, np.ravel(facts.get((name, arity), ())).tolist()] for name, arity in tables],
        _examples(task.positives, task.positive_weights),
        _examples(task.negatives, task.negative_weights),
    ]


def decode(task: Task, theory: Message) -> list[Found]:
    tables = signatures_of(task.body)

    def term(kind: int, number: int) -> Term:
        if kind == VALUE:
            return task.constant(number)
        return Variable(f"_{number}") if kind == ANY else _variable(number)

    def literal(name: str, args: Message, negated: int = 0) -> Literal:
        return Literal(name, tuple(term(*arg) for arg in args), bool(negated))

    return [
        Found(
            Clause(literal(task.head.name, head), tuple(literal(tables[table][0], *goal) for table, *goal in body)),
            positives,
            negatives,
            score / MILLION,
        )
        for head, body, positives, negatives, score in theory
    ]


def _settings(settings: Settings) -> Message:
    open_depth = settings.i if settings.open_depth is None else settings.open_depth
    branches = settings.branches or settings.clauselength
    counts = settings.i, settings.clauselength, settings.nodes, settings.minpos, open_depth, branches, settings.per_seed
    limits = settings.noise, settings.seeds, settings.clauses
    fractions = settings.minacc, settings.minscore, settings.smoothing, settings.cost
    return [
        EVALFNS.index(settings.evalfn),
        *map(int, counts),
        [_limit(limit) for limit in limits],
        [round(fraction * MILLION) for fraction in fractions],
    ]


def _examples(rows: Ints, weights: Ints | None) -> Message:
    """Encode examples in a fixed random order, so that the first seeds are not all from one sentence."""
    order = np.random.default_rng(0).permutation(len(rows))
    return [np.ravel(rows[order]).tolist(), [1] * len(rows) if weights is None else weights[order].astype(int).tolist()]


def _limit(limit: int | None) -> int:
    return NO_LIMIT if limit is None else int(limit)


def _variable(number: int) -> Term:
    lap, letter = divmod(number, 26)
    return Variable(chr(ord("A") + letter) + (str(lap) if lap else ""))
