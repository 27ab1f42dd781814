"""Analyse a file's relations: which ones each depends on, and which of its arguments each ties together."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations

from ilpalign.rules.syntax import Clause, Literal, Signature, Variable

Definitions = Mapping[Signature, Sequence[Clause]]
CallGraph = Mapping[Signature, Collection[Signature]]  # the relations in the bodies of each one's clauses
TieEnd = int | str  # an argument's column, or something outside the clause, such as a side
Ties = frozenset[tuple[TieEnd, TieEnd]]  # pairs that a relation puts in one group, as two words of one sentence


class UnionFind:
    """Disjoint sets of any items. An item that was never joined is a set of its own."""

    def __init__(self) -> None:
        self.parent: dict[Hashable, Hashable] = {}

    def find(self, item: Hashable) -> Hashable:
        while (parent := self.parent.get(item, item)) != item:
            self.parent[item] = self.parent.get(parent, parent)
            item = parent
        return item

    def join(self, one: Hashable, other: Hashable) -> None:
        self.parent[self.find(one)] = self.find(other)

    def alike(self, one: Hashable, other: Hashable) -> bool:
        return self.find(one) == self.find(other)


def definitions_of(clauses: Iterable[Clause]) -> dict[Signature, list[Clause]]:
    """Return each relation's clauses. Of its ground facts only the first is kept, since one shows what they all do."""
    definitions: dict[Signature, list[Clause]] = {}
    with_facts = set()
    for clause in clauses:
        signature = clause.head.signature
        if not clause.body and Variable not in map(type, clause.head.args) and clause.weight is None:
            if signature in with_facts:
                continue
            with_facts.add(signature)
        definitions.setdefault(signature, []).append(clause)
    return definitions


def call_graph(definitions: Definitions) -> dict[Signature, set[Signature]]:
    return {
        signature: {literal.signature for clause in clauses for literal in clause.body}
        for signature, clauses in definitions.items()
    }


def call_layers(wanted: Iterable[Signature], graph: CallGraph) -> Iterator[set[Signature]]:
    """Yield the wanted relations, then those that they are defined from, and so on down. None comes twice."""
    layer = set(wanted)
    seen = set(layer)
    while layer:
        yield layer
        layer = set().union(*(graph.get(signature, ()) for signature in layer)) - seen
        seen |= layer


def reachable(wanted: Iterable[Signature], graph: CallGraph) -> set[Signature]:
    """Return the wanted relations and all that they depend on, directly or not."""
    return set().union(*call_layers(wanted, graph))


def apply_ties(groups: UnionFind, literal: Literal, ties: Ties) -> None:
    for pair in ties:
        ends = [end for end in pair if isinstance(end, str) or isinstance(literal.args[end], Variable)]
        if len(ends) == 2:
            groups.join(*(end if isinstance(end, str) else literal.args[end] for end in ends))


def body_groups(clause: Clause, ties: Mapping[Signature, Ties]) -> UnionFind:
    """Return the clause's variables, grouped by the ties of its positive literals."""
    groups = UnionFind()
    for literal in clause.body:
        if not literal.negated:
            apply_ties(groups, literal, ties.get(literal.signature, frozenset()))
    return groups


def infer_ties(
    definitions: Definitions, base_ties: Callable[[Signature], Ties], outside: tuple[str, ...] = ()
) -> dict[Signature, Ties]:
    """Return the ties that hold in every clause of each helper, given the `base_ties` of the other relations.

    Every tie is assumed at first and dropped when a clause lacks it: a greatest fixpoint, which suits recursion too.
    """
    graph = call_graph(definitions)
    ties = {signature: base_ties(signature) for used in graph.values() for signature in used}
    ties |= {signature: frozenset(combinations((*range(signature[1]), *outside), 2)) for signature in definitions}
    stale = set(definitions)
    while stale:
        changed = set()
        for signature in stale:
            for clause in definitions[signature]:
                groups = body_groups(clause, ties)
                ends: dict[TieEnd, Hashable] = dict(enumerate(clause.head.args))
                kept = frozenset((a, b) for a, b in ties[signature] if groups.alike(ends.get(a, a), ends.get(b, b)))
                if not clause.body:  # a fact ties its arguments to each other, and to nothing else
                    kept = frozenset(pair for pair in ties[signature] if pair[1] not in outside)
                if kept != ties[signature]:
                    ties[signature] = kept
                    changed.add(signature)
        stale = {signature for signature, used in graph.items() if used & changed}
    return ties
