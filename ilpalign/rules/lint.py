"""Find what is legal in a rule file but seldom meant. These checks are quick, and so run whenever a file is read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from ilpalign.rules.atoms import format_atom
from ilpalign.rules.errors import format_diagnostic, printable, suggestion
from ilpalign.rules.phrases import SHAPES
from ilpalign.rules.printer import format_literal
from ilpalign.rules.relations import Ties, UnionFind, apply_ties, call_graph, definitions_of, infer_ties, reachable
from ilpalign.rules.schemes import SCHEMES
from ilpalign.rules.syntax import DIFFERENT, Clause, Literal, Position, RuleSet, Signature, Term, Variable
from ilpalign.rules.vocabulary import SOURCE, TARGET, WORD, Vocabulary

NEVER = "never fires"
ONE_VALUE = {("form", 2), ("lemma", 2), ("shape", 2), ("pos", 2), ("upos", 2), ("scheme", 2)}  # a word has one of each
CLOSED_VALUES = {("scheme", 2): SCHEMES, ("shape", 2): tuple(SHAPES)}  # all the values that there are
LOWER_CASE = {("pos", 2), ("upos", 2), ("xpos", 2), ("feat", 3), ("role", 2), ("dep", 3)}  # in their last argument


@dataclass(frozen=True)
class Finding:
    """A warning about a rule file."""

    kind: str
    position: Position | None
    problem: str

    def __str__(self) -> str:
        return format_diagnostic(self.position, printable(f"{self.kind}: {self.problem}"))


def lint(rules: RuleSet, background: RuleSet, vocabulary: Vocabulary) -> Iterator[Finding]:
    """Yield the warnings for a file that has passed `check_rules`."""
    own, everything = definitions_of(rules.clauses), definitions_of(background.clauses + rules.clauses)
    used = reachable(vocabulary.heads, call_graph(everything))
    standard = {clause.head.signature for clause in background.clauses}
    helpers = {name: clauses for name, clauses in everything.items() if name in used and name not in vocabulary.heads}
    sides = infer_ties(helpers, lambda signature: declared_sides(signature, vocabulary), (SOURCE, TARGET))
    sides |= {signature: declared_sides(signature, vocabulary) for signature in (*vocabulary.base, *vocabulary.heads)}
    for (name, arity), clauses in own.items():
        if (name, arity) not in used:
            hint = suggestion(name, [head for head, _ in vocabulary.heads])
            yield Finding("unused", clauses[0].head.position, f"no rule uses {name}/{arity}.{hint}")
            continue
        if (name, arity) in standard:
            problem = f"the background defines {name}/{arity} too, and these clauses add to it."
            yield Finding("extends", clauses[0].head.position, f"{problem} If that is not meant, choose another name.")
        for clause in clauses:
            yield from mixed_sides(clause, sides, clause.head.signature in vocabulary.heads)
            yield from contradictions(clause)
            yield from list(singletons(clause)) or untied_literals(clause)


def declared_sides(signature: Signature, vocabulary: Vocabulary) -> Ties:
    """Return which arguments of a base relation lie in the same sentence, and which are source or target words."""
    types = vocabulary.base.get(signature) or vocabulary.heads.get(signature, ())
    together = combinations([column for column, each in enumerate(types) if each == WORD], 2)
    return frozenset((*together, *((column, each) for column, each in enumerate(types) if each in (SOURCE, TARGET))))


def mixed_sides(clause: Clause, sides: Mapping[Signature, Ties], bound_head: bool) -> Iterator[Finding]:
    """Warn of the first literal that makes one word both a source word and a target word."""
    groups = UnionFind()
    for literal in (*[clause.head] * bound_head, *(literal for literal in clause.body if not literal.is_test)):
        apply_ties(groups, literal, sides.get(literal.signature, frozenset()))
        if groups.alike(SOURCE, TARGET):
            advice = "Links and evidence name the source word first; other relations stay within one sentence."
            problem = f"mixes up the two sides. {advice}"
            if (SOURCE, TARGET) in sides[literal.signature]:
                problem = "holds of nothing: each of its clauses calls itself, or mixes up the two sides."
            yield Finding(NEVER, literal.position, f"{format_literal(literal)} {problem}")
            return


def contradictions(clause: Clause) -> Iterator[Finding]:
    values: dict[tuple[str, Term], Literal] = {}
    for literal in clause.body:
        value, problem = literal.args[-1], ""
        if literal.negated:
            if replace(literal, negated=False) in clause.body:
                problem = f"{format_literal(literal)} contradicts the same literal without \\+."
        elif literal.name == DIFFERENT and literal.args[0] == value:
            problem = "nothing differs from itself."
        elif isinstance(value, Variable):
            continue
        elif literal.signature in LOWER_CASE and (upper := [arg for arg in literal.args if has_capital(arg)]):
            problem = f"tags, features and labels are in lower case. Write {format_atom(str(upper[0]).lower())}."
        elif value not in CLOSED_VALUES.get(literal.signature, (value,)):
            problem = f"the {literal.name}s are {', '.join(CLOSED_VALUES[literal.signature])}."
        elif literal.signature in ONE_VALUE:
            first = values.setdefault((literal.name, literal.args[0]), literal)
            if first != literal:
                problem = f"{format_literal(first)} and {format_literal(literal)} cannot both hold."
        if problem:
            yield Finding(NEVER, literal.position, problem)


def has_capital(term: Term) -> bool:
    return isinstance(term, str) and term != term.lower()


def singletons(clause: Clause) -> Iterator[Finding]:
    """Warn of each named variable that occurs once: `pos(E, NOUN)` is true of every word."""
    uses = clause.count_terms()
    for literal in clause.body:
        for variable in literal.variables:
            if uses[variable] == 1 and not variable.name.startswith("_") and variable != clause.computed_weight:
                name = variable.name.lower() if literal.signature in LOWER_CASE else variable.name
                problem = f"{variable.name} occurs only once, so it matches anything. If that is meant, write _."
                if variable == literal.args[-1] and literal.signature in LOWER_CASE | ONE_VALUE:
                    problem += f" The constant is {format_atom(name)}."
                yield Finding("singleton", literal.position, problem)


def untied_literals(clause: Clause) -> Iterator[Finding]:
    """Warn of the first literal that no chain of variables ties to the head: it holds for all words, or none."""
    groups = UnionFind()
    for literal in (clause.head, *clause.body):
        for variable in literal.variables:
            groups.join(variable, literal.variables[0])
    for literal in clause.body if clause.head.variables else ():
        named = [variable for variable in literal.variables if not variable.name.startswith("_")]
        if named and not groups.alike(named[0], clause.head.variables[0]):
            head = " or ".join(variable.name for variable in clause.head.variables)
            effect = f"{format_literal(literal)} may hold anywhere in the pair"
            yield Finding("untied", literal.position, f"nothing ties {named[0].name} to {head}, so {effect}.")
            return
