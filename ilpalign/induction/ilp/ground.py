"""A task from ground facts and modes, of any subject."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ilpalign.corpus import InputError, Ints
from ilpalign.induction.task import Found, Settings, Task, signature_of
from ilpalign.rules.errors import RuleError, suggestion
from ilpalign.rules.printer import format_clause, format_mode
from ilpalign.rules.syntax import Literal, Mode, RuleSet, Signature

RANDOM_TUPLES = 2_000  # for `posonly`: enough to tell a clause that covers 1 % of all tuples from one that covers 2 %


def ground_task(background: RuleSet, positives: RuleSet, negatives: RuleSet | None, settings: Settings) -> Task:
    head, body = head_mode(background), [mode for mode in background.modes if not mode.is_head]
    numbers: dict[str, int] = {}

    def rows(facts: Sequence[Literal], arity: int) -> Ints:
        cells = [-1 - numbers.setdefault(str(arg), len(numbers)) for fact in dict.fromkeys(facts) for arg in fact.args]
        return np.array(cells, np.int64).reshape(-1, arity)

    known: dict[Signature, list[Literal]] = defaultdict(list)
    for fact in ground_facts(background):
        known[fact.signature].append(fact)
    for mode in body:
        check_mode(mode, head, known)
    tables = {signature: rows(known[signature], signature[1]) for signature in map(signature_of, body)}
    wanted = examples_in(positives, head)
    if not wanted:
        raise InputError(f"There are no positive examples. Write them as facts of {head.name}/{len(head.args)}.")
    covered = rows(wanted, len(head.args))
    if negatives is None:
        shunned = random_tuples(head, body, tables, covered)
    else:
        unwanted = examples_in(negatives, head)
        for example in filter(set(wanted).__contains__, unwanted):
            raise RuleError(example.position, "this negative example is a positive one too. Take one of the two out.")
        shunned = rows(unwanted, len(head.args))
    return Task(head, body, tables, covered, shunned, list(numbers), settings=settings)


def head_mode(background: RuleSet) -> Mode:
    heads = [mode for mode in background.modes if mode.is_head]
    if not heads:
        raise InputError(
            "The background has no modeh. Declare what is to be learned: modeh(*, aunt(+person, +person))."
        )
    if heads[1:]:
        raise RuleError(heads[1].position, "one predicate is learned at a time. Keep one modeh.")
    return heads[0]


def check_mode(mode: Mode, head: Mode, known: dict[Signature, list[Literal]]) -> None:
    signature = signature_of(mode)
    if signature == signature_of(head):
        raise RuleError(mode.position, "recursive clauses are not learned. Take this mode out.")
    if signature not in known and not mode.negated:
        hint = suggestion(mode.name, {name for name, _ in known} - {mode.name})
        raise RuleError(mode.position, f"there are no facts of {mode.name}/{len(mode.args)}.{hint}")


def ground_facts(file: RuleSet) -> list[Literal]:
    for clause in file.clauses:
        if clause.body or clause.variables or clause.weight is not None:
            raise RuleError(clause.head.position, "only facts without variables can stand here. Write out what holds.")
    return [clause.head for clause in file.clauses]


def examples_in(file: RuleSet, head: Mode) -> list[Literal]:
    facts = ground_facts(file)
    for fact in facts:
        if fact.signature != signature_of(head):
            raise RuleError(fact.position, f"this is no example of {format_mode(head)}")
    return facts


def random_tuples(head: Mode, body: Sequence[Mode], tables: dict[Signature, Ints], positives: Ints) -> Ints:
    """Return random examples, each argument drawn from the constants that occur under its type."""
    columns: dict[str, list[Ints]] = defaultdict(list)
    for mode, table in ((head, positives), *((mode, tables[signature_of(mode)]) for mode in body)):
        for arg, column in zip(mode.args, table.T, strict=True):
            columns[arg[1:]].append(column)
    random = np.random.default_rng(0)
    return np.column_stack(
        [random.choice(np.unique(np.concatenate(columns[arg[1:]])), RANDOM_TUPLES) for arg in head.args]
    )


def format_theory(theory: list[Found], others: str = "negatives") -> str:
    return "".join(
        f"% covers {found.positives:,} positives and {found.negatives:,} {others}; score {found.score:.4g}\n"
        f"{format_clause(found.clause)}\n"
        for found in theory
    )
