"""Compile a rule file and its background for the join machine."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Ints, starts_of
from ilpalign.propagation import joins
from ilpalign.propagation.factors import E, F, Factor, factors_of
from ilpalign.propagation.levels import with_grades
from ilpalign.propagation.planning import FREE, FRESH, LINKED, Assembler
from ilpalign.rules.relations import Definitions, reachable
from ilpalign.rules.syntax import ALIGN, BLOCK, DIFFERENT, Clause, Literal, RuleSet, Signature


class CompiledRules(NamedTuple):
    """The rules in voting order: vetoes, plain rules, weighted rules for (heaviest first), weighted rules against.

    Rules with a computed weight are the last of those for.
    """

    sections: Ints  # where each of the four starts, and where the last ends
    numbers: Ints  # by rule: its number in the file
    weights: Ints
    computed: Ints  # by rule: whether the statistics give its weight
    starts: Ints  # rule r has the factors parts[starts[r]:starts[r + 1]]
    parts: Ints  # a factor's number, or its complement where the factor must fail
    volatile: Ints  # the factors that are worked out afresh in each round
    static: int  # how many clauses do not depend on the links, and so run once for a pair


@dataclass(frozen=True, eq=False)
class Program:
    """A rule file and its background, compiled for the join machine."""

    code: joins.Code
    slots: Ints
    rules: CompiledRules
    factors: int
    relations: Mapping[Signature, int]
    inputs: tuple[Signature, ...]  # the relations that the bitext and its evidence supply
    symbols: Mapping[str, int]
    ground: Ints  # the file's own facts, as the store holds them
    origins: Sequence[Clause]
    settings: Mapping[str, int]
    work_limit: int | None = None  # tuples that one clause may try on a whole text, or the run ends in TooSlow

    def without_rules(self, *numbers: int) -> "Program":
        """Return the program with these rules left out of the vote, which is far quicker than compiling it again."""
        rules = self.rules
        kept, sizes = ~np.isin(rules.numbers, numbers), np.diff(rules.starts)
        rest = rules._replace(
            sections=starts_of(kept.astype(np.int64))[rules.sections],
            numbers=rules.numbers[kept],
            weights=rules.weights[kept],
            computed=rules.computed[kept],
            starts=starts_of(sizes[kept]),
            parts=rules.parts[np.repeat(kept, sizes)],
        )
        return replace(self, rules=rest)


def compile_rules(rules: RuleSet, background: RuleSet, outputs: Iterable[Signature] = ()) -> Program:
    """Compile the rules, with only the helpers that they or the `outputs` depend on."""
    definitions: dict[Signature, list[Clause]] = {}
    program = RuleSet(with_grades(background.helpers + rules.clauses))
    for clause in program.helpers:
        definitions.setdefault(clause.head.signature, []).append(clause)
    ranked = sorted(enumerate(program.rules), key=lambda numbered: voting_place(numbered[1]))
    voters = [rule for _, rule in ranked]
    factors: dict[Factor, Clause] = {}
    bodies = [factors_of(rule) for rule in voters]
    for rule, body in zip(voters, bodies, strict=True):
        for factor, _ in body:
            factors.setdefault(factor, rule)
    used = [literal.signature for factor in factors for literal in factor]
    needs = dependencies([*used, *outputs], definitions)
    changing = {signature for signature, others in needs.items() if {LINKED, FREE} & (others | {signature})}

    assembler = Assembler(frozenset(definitions))
    static, volatile = 0, []
    for dynamic in (False, True):
        static = len(assembler.clauses)
        helpers = [signature for signature in needs if signature in definitions and (signature in changing) == dynamic]
        assemble_helpers(assembler, helpers, needs, definitions)
        for number, (factor, rule) in enumerate(factors.items()):
            moving = [literal for literal in factor if literal.signature in changing]
            if bool(moving) != dynamic:
                continue
            if len(moving) == 1 and moving[0].signature == LINKED and not moving[0].negated:
                factor = tuple(replace(old, name=FRESH[0]) if old is moving[0] else old for old in factor)
            elif moving:
                volatile.append(number)
            assembler.clause(Literal(ALIGN, (E, F)), factor, rule, number)

    ground = ground_facts(assembler, (clause for name in needs for clause in definitions.get(name, ())))
    code, slots = assembler.code()
    numbers = {factor: number for number, factor in enumerate(factors)}
    compiled = CompiledRules(
        np.searchsorted([voting_place(rule)[0] for rule in voters], np.arange(5)),
        np.array([number for number, _ in ranked], np.int64),
        np.array([rule.weight or 0 for rule in voters], np.int64),
        np.array([rule.computed_weight is not None for rule in voters], np.int64),
        starts_of([len(body) for body in bodies]),
        np.array([~numbers[part] if fails else numbers[part] for body in bodies for part, fails in body], np.int64),
        np.array(volatile, np.int64),
        static,
    )
    inputs = tuple(name for name in list(assembler.relations)[3:] if name not in definitions)
    relations, symbols, origins = assembler.relations, assembler.symbols, assembler.origins
    return Program(
        code, slots, compiled, len(factors), relations, inputs, symbols, ground, origins, dict(rules.settings)
    )


def voting_place(rule: Clause) -> tuple[int, int]:
    """Return the rule's sort key in `CompiledRules`: its section, and its place by weight."""
    if rule.weight is None or rule.head.name == BLOCK:
        return int(rule.head.name == ALIGN), 0
    return (2 if rule.weight > 0 else 3), 0 if rule.computed_weight else -rule.weight


def dependencies(wanted: Iterable[Signature], definitions: Definitions) -> dict[Signature, set[Signature]]:
    """Return every relation that is needed, with all that it is defined from, directly or not."""
    direct: dict[Signature, list[Signature]] = {}
    waiting = list(wanted)
    while waiting:
        signature = waiting.pop()
        if signature not in direct and signature[0] != DIFFERENT:
            direct[signature] = [part.signature for clause in definitions.get(signature, ()) for part in clause.body]
            waiting += direct[signature]
    return {signature: reachable(others, direct) for signature, others in direct.items()}


def assemble_helpers(
    assembler: Assembler,
    helpers: Sequence[Signature],
    needs: Mapping[Signature, set[Signature]],
    definitions: Definitions,
) -> None:
    """Assemble each helper after those that it needs. Helpers that need each other go together, in a loop."""
    strata: dict[frozenset[Signature], list[Signature]] = defaultdict(list)
    for helper in helpers:
        strata[frozenset(needs[helper] | {helper})].append(helper)
    for _, stratum in sorted(strata.items(), key=lambda item: len(item[0])):
        first = len(assembler.clauses)
        for helper in stratum:
            assembler.relation(helper)
            for clause in definitions[helper]:
                if clause.body:
                    assembler.clause(clause.head, clause.body, clause)
        if stratum[0] in needs[stratum[0]]:
            assembler.clauses[-1][joins.LOOP] = first


def ground_facts(assembler: Assembler, clauses: Iterable[Clause]) -> Ints:
    values: list[int] = []
    for fact in dict.fromkeys(clause.head for clause in clauses if not clause.body):
        values += [assembler.relation(fact.signature), *(assembler.symbol(str(arg)) for arg in fact.args)]
    return np.array(values, np.int32)
