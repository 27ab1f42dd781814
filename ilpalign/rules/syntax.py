"""The syntax tree of a rule file. Positions and comments take no part in equality."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

ALIGN, BLOCK = "align", "block"
DIFFERENT = "\\=="  # `A \== B` is the literal DIFFERENT(A, B)
WEIGHT_UNIT = 1000  # weights and settings are whole thousandths, so that the order of a sum cannot matter

Signature = tuple[str, int]  # a predicate's name and arity
STATISTICS: Signature = "statistics", 3  # the one predicate whose last argument is a number: a computed weight


class Variable(NamedTuple):
    """A logic variable. The parser names each `_` apart, as `_1`, `_2`, …; under `\\+` these mean "any"."""

    name: str

    @property
    def anonymous(self) -> bool:
        return self.name[0] == "_" and self.name[1:].isdigit()


Term = Variable | str  # a constant is its text, unquoted


@dataclass(frozen=True)
class Position:
    file: str
    line: int  # from 1
    column: int  # from 1
    text: str = field(default="", compare=False, repr=False)  # the whole line, to show in a message


@dataclass(frozen=True)
class Literal:
    name: str
    args: tuple[Term, ...]
    negated: bool = False
    position: Position | None = field(default=None, compare=False, repr=False)

    @property
    def signature(self) -> Signature:
        return self.name, len(self.args)

    @property
    def is_test(self) -> bool:
        """Whether the literal only checks values that others have found."""
        return self.negated or self.name == DIFFERENT

    @cached_property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(arg for arg in self.args if isinstance(arg, Variable)))

    def substitute(self, terms: Mapping[Term, Term]) -> "Literal":
        return Literal(self.name, tuple(terms.get(arg, arg) for arg in self.args), self.negated)


@dataclass(frozen=True)
class Layout:
    """A statement as it was typed. It is printed again only for as long as the statement means the same."""

    text: str  # with the comments inside it and the one that ends its last line
    meaning: object


@dataclass(frozen=True)
class Clause:
    """A rule (the head is `align` or `block`), a helper's clause, or a ground fact."""

    head: Literal
    body: tuple[Literal, ...] = ()
    weight: int | None = None  # in thousandths; None for a plain rule, and one whole for a computed weight
    comment: str = field(default="", compare=False, repr=False)  # the lines above the clause, as they were typed
    layout: Layout | None = field(default=None, compare=False, repr=False)

    @property
    def variables(self) -> tuple[Variable, ...]:
        return tuple(dict.fromkeys(variable for literal in (self.head, *self.body) for variable in literal.variables))

    @property
    def is_rule(self) -> bool:
        return self.head.name in (ALIGN, BLOCK)

    @property
    def computed_weight(self) -> Term | None:
        """The S of `S :: align(E, F) :- statistics(E, F, S).` None for any other clause."""
        return next((literal.args[2] for literal in self.body if literal.signature == STATISTICS), None)

    def count_terms(self) -> Counter[Term]:
        return Counter(arg for literal in (self.head, *self.body) for arg in literal.args)

    def substitute(self, terms: Mapping[Term, Term]) -> "Clause":
        return replace(self, head=self.head.substitute(terms), body=tuple(part.substitute(terms) for part in self.body))


@dataclass(frozen=True)
class Mode:
    """A mode declaration: `modeb(*, subj(+word, -word))` is Mode("subj", ("+word", "-word"), recall=None)."""

    name: str
    args: tuple[str, ...]  # "+type" is an input, "-type" an output, "#type" a constant
    recall: int | None = None
    is_head: bool = False
    position: Position | None = field(default=None, compare=False, repr=False)
    negated: bool = False  # the literal says that no fact matches, and its outputs mean "any"


@dataclass(frozen=True)
class Declaration:
    """A setting, a mode or a line of the header: where it stood among the clauses, and how it was typed."""

    before: int  # the index of the next clause
    comment: str
    layout: Layout  # its meaning is the setting's (name, value), the Mode, or None for the header
    position: Position


@dataclass(frozen=True)
class RuleSet:
    """The contents of a rule file or a background file."""

    clauses: tuple[Clause, ...] = ()
    settings: tuple[tuple[str, int], ...] = ()  # (name, value in thousandths)
    modes: tuple[Mode, ...] = ()
    declarations: tuple[Declaration, ...] = field(default=(), compare=False, repr=False)
    opening: str = field(default="", compare=False, repr=False)  # the comment that stands above the header
    closing: str = field(default="", compare=False, repr=False)  # the comment after the last statement

    @property
    def rules(self) -> tuple[Clause, ...]:
        """The `align` and `block` clauses. A rule's number is its index here."""
        return tuple(clause for clause in self.clauses if clause.is_rule)

    @property
    def helpers(self) -> tuple[Clause, ...]:
        return tuple(clause for clause in self.clauses if not clause.is_rule)

    def __add__(self, other: "RuleSet") -> "RuleSet":
        shifted = tuple(replace(each, before=each.before + len(self.clauses)) for each in other.declarations)
        return RuleSet(
            self.clauses + other.clauses,
            self.settings + other.settings,
            self.modes + other.modes,
            self.declarations + shifted,
            self.opening + other.opening,
            self.closing + other.closing,
        )
