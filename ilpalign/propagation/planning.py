"""Turn clauses into steps of the join machine: the order of each body, and the indexes that it needs."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

import numpy as np

from ilpalign.propagation import joins
from ilpalign.propagation.levels import GRADE
from ilpalign.rules.syntax import DIFFERENT, Clause, Literal, Signature, Term, Variable

LINKED, FRESH, FREE = ("aw", 2), ("fresh aw", 2), ("free", 1)  # FRESH: the links of the round before
EVERY_WORD = frozenset({"scheme", "source", "target", "form", "lemma", "shape", "pos", "xpos", "feat", "next", "dep"})


def is_test(literal: Literal) -> bool:
    return literal.negated or literal.name == DIFFERENT


def join_order(body: Sequence[Literal]) -> list[Literal]:
    """Return the literals in the order to join them: tests as early as can be, and small relations first."""
    bindable = {variable for literal in body if not is_test(literal) for variable in literal.variables}
    bound: set[Variable] = set()

    def cost(literal: Literal) -> tuple[int, bool]:
        unbound = [variable for variable in literal.variables if variable in bindable and variable not in bound]
        selective = literal.name != "scheme" and len(literal.variables) < len(literal.args)
        wide = literal.name in EVERY_WORD and not selective
        if literal.signature == FRESH:
            return -1, False
        if not unbound:
            return 0, False
        if is_test(literal):
            return 4, False
        if len(unbound) < len(literal.variables):
            return 1, wide
        return (3, literal.name in ("scheme", "source", "target")) if wide else (2, literal.name.startswith(GRADE))

    waiting, ordered = list(body), []
    while waiting:
        ordered.append(waiting.pop(min(range(len(waiting)), key=lambda place: cost(waiting[place]))))
        bound.update(ordered[-1].variables)
    return ordered


@dataclass
class Assembler:
    """Collects the steps of clauses. A slot is a variable's number, or the complement of a constant's until the end."""

    derived: frozenset[Signature]
    relations: dict[Signature, int] = field(default_factory=lambda: {LINKED: 0, FRESH: 1, FREE: 2})
    symbols: dict[str, int] = field(default_factory=dict)  # each constant's value, a negative number
    indexes: set[tuple[int, int]] = field(default_factory=set)
    steps: list[list[int]] = field(default_factory=list)
    clauses: list[list[int]] = field(default_factory=list)
    origins: list[Clause] = field(default_factory=list)  # by clause: what the user wrote
    constants: dict[str, int] = field(default_factory=dict)
    variables: int = 0

    def relation(self, signature: Signature) -> int:
        return self.relations.setdefault(signature, len(self.relations))

    def symbol(self, name: str) -> int:
        return self.symbols.setdefault(name, -1 - len(self.symbols))

    def slot(self, term: Term, bound: dict[Variable, int]) -> int:
        if isinstance(term, Variable):
            return bound.setdefault(term, len(bound))
        return -2 - self.constants.setdefault(term, len(self.constants))

    def key(self, literal: Literal, bound: Container[Term]) -> int:
        """Return the columns to look a literal up by, as bits. One bound word suffices, and keeps the indexes few."""
        args = literal.args[:2] if literal.name.startswith(GRADE) else literal.args
        known = [column for column, arg in enumerate(args) if arg in bound]
        fixed = [column for column, arg in enumerate(args) if not isinstance(arg, Variable)]
        if literal.signature in self.derived and len(known) + len(fixed) == len(args):
            return (1 << len(args)) - 1
        return 1 << (known + fixed)[0] if known or fixed else 0

    def step(self, literal: Literal, bound: dict[Variable, int]) -> None:
        if literal.name == DIFFERENT:
            row = [0, 0, joins.DIFFERS, 0, 0]
        else:
            relation, key = self.relation(literal.signature), self.key(literal, bound)
            self.indexes.add((relation, key))
            row = [relation, len(literal.args), joins.FAILS if literal.negated else joins.HOLDS, 0, key]
        for column, arg in enumerate(literal.args):
            if column == 2 and literal.name.startswith(GRADE):
                row += [joins.AT_LEAST, int(str(arg))]
            else:
                row += [joins.BIND if isinstance(arg, Variable) and arg not in bound else joins.EQUAL]
                row += [self.slot(arg, bound)]
        self.steps.append(row)

    def clause(self, head: Literal, body: Sequence[Literal], origin: Clause, factor: int = joins.NOWHERE) -> None:
        bound: dict[Variable, int] = {}
        first = len(self.steps)
        resume = first - 1  # once the head is bound, other solutions of the later steps would tell nothing new
        for literal in join_order(body):
            if any(variable in head.args and variable not in bound for variable in literal.variables):
                resume = len(self.steps)
            self.step(literal, bound)
        self.clauses.append([first, len(self.steps), resume, factor, joins.NOWHERE])
        self.origins.append(origin)
        self.variables = max(self.variables, len(bound))
        if factor == joins.NOWHERE:
            self.step(head, bound)
        else:
            source, target = (bound.get(variable, joins.NOWHERE) for variable in head.variables)
            self.steps.append([0, 0, joins.HOLDS, 0, 0, joins.EQUAL, source, joins.EQUAL, target])

    def code(self) -> tuple[joins.Code, np.ndarray]:
        """Return the machine's code, and its slots with the constants in place."""
        indexes = sorted(self.indexes)
        numbers = {index: number for number, index in enumerate(indexes)}
        arities = [arity for _, arity in self.relations]
        steps = np.zeros((len(self.steps), joins.ARGUMENTS + 2 * max(arities)), np.int32)
        for step, row in zip(steps, self.steps, strict=True):
            step[: len(row)] = row
            step[joins.INDEX] = numbers.get((row[joins.RELATION], row[joins.KEY]), 0)
        slots = steps[:, joins.ARGUMENTS + 1 :: 2]
        slots[:] = np.where(slots < joins.NOWHERE, self.variables - 2 - slots, slots)
        code = joins.Code(
            steps,
            np.array(self.clauses, np.int32).reshape(-1, 5),
            np.array(arities, np.int32),
            np.searchsorted([relation for relation, _ in indexes], np.arange(len(arities) + 1)).astype(np.int32),
            np.array([key for _, key in indexes], np.int32),
        )
        return code, np.array([0] * self.variables + [self.symbol(name) for name in self.constants], np.int32)
