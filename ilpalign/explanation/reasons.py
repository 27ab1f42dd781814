"""Why two words are linked: the rules that held for them, and the links that those built on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ilpalign.explanation.replay import Binding, CandidateLink, Cell, Replay, RoundBinding, cell_of, ground
from ilpalign.propagation.planning import LINKED
from ilpalign.rules.relations import call_graph, definitions_of, reachable
from ilpalign.rules.syntax import STATISTICS, Clause, Literal

HelperPremises = dict[tuple[object, ...], frozenset[Cell]]  # the links under each (round, helper, *arguments)


@dataclass(frozen=True)
class Firing:
    """One way in which a rule holds for a word pair."""

    number: int  # the rule's index in `RuleSet.rules`
    rule: Clause
    binding: Binding
    premises: tuple[Cell, ...]  # the links that it builds on, those inside helpers too, the newest first
    weight: int | None  # in thousandths; a computed weight has its value for this word pair


@dataclass(frozen=True)
class Reason:
    """The votes that one link had when it was made."""

    cell: Cell
    round: int  # 0 for an anchor
    vote: int  # in thousandths
    confidence: float
    firings: tuple[Firing, ...]  # every rule that held in that round: plain rules first, then by weight


def reasons_for_links(replay: Replay, cells: Iterable[Cell]) -> dict[Cell, Reason]:
    made = {cell: CandidateLink(replay.round_of[cell], *cell) for cell in cells}
    firings = firings_at(replay, [link for link in made.values() if link.round])
    votes = dict(zip(replay.round_of, replay.alignment.vote.tolist(), strict=True))
    return {
        cell: Reason(cell, link.round, votes[cell], replay.confidence[cell], firings.get(link, ()))
        for cell, link in made.items()
    }


def firings_at(replay: Replay, candidates: Sequence[CandidateLink]) -> dict[CandidateLink, tuple[Firing, ...]]:
    """Return a firing of each rule that holds for each candidate: of several, the one with the oldest premises."""
    numbers = sorted({number for held in replay.rules_held(candidates).values() for number in held})
    rules = [replay.rules[number] for number in numbers]
    helpers = helpers_on_links(replay, rules)
    solutions = replay.solutions([*rules, *helpers], candidates)
    known = premises_of_helpers(helpers, solutions[len(rules) :])

    def age(firing: Firing) -> int:
        return max((replay.round_of[cell] for cell in firing.premises), default=0)

    found: dict[CandidateLink, dict[int, Firing]] = {}
    for number, rule, ways in zip(numbers, rules, solutions, strict=False):
        for round, binding in ways:
            cells = {cell for literal in rule.body for cell in literal_premises(literal, round, binding, known)}
            newest_first = sorted(cells, key=lambda cell: (-replay.round_of[cell], cell))
            cell = cell_of(rule.head, binding)
            firing = Firing(number, rule, binding, tuple(newest_first), replay.weight_of(number, cell))
            kept = found.setdefault(CandidateLink(round, *cell), {})
            kept[number] = min(kept.get(number, firing), firing, key=age)
    return {candidate: tuple(sorted(kept.values(), key=display_order)) for candidate, kept in found.items()}


def display_order(firing: Firing) -> tuple[bool, int]:
    return firing.weight is not None, -(firing.weight or 0)


def helpers_on_links(replay: Replay, rules: Iterable[Clause]) -> list[Clause]:
    """Return the clauses of the helpers that these rules use and that depend on aw/2."""
    definitions = definitions_of(replay.definitions.clauses)
    graph = call_graph(definitions)
    used = reachable((literal.signature for rule in rules for literal in rule.body), graph)
    on_links = [name for name in definitions if name in used and LINKED in reachable([name], graph)]
    return [clause for name in on_links for clause in definitions[name] if clause.body]


def premises_of_helpers(helpers: Sequence[Clause], solutions: Sequence[Sequence[RoundBinding]]) -> HelperPremises:
    """Return the links that each solution of a helper rests on. Proofs are built bottom up, so none is circular."""
    waiting = [(clause, *way) for clause, ways in zip(helpers, solutions, strict=True) for way in ways]
    derived = {ground_atom(clause.head, round, binding) for clause, round, binding in waiting}
    known: HelperPremises = {}
    settled = -1
    while settled < len(known):
        settled = len(known)
        for clause, round, binding in waiting:
            body = [literal for literal in clause.body if not literal.is_test]
            if all(key in known or key not in derived for key in (ground_atom(part, round, binding) for part in body)):
                cells = frozenset(cell for literal in body for cell in literal_premises(literal, round, binding, known))
                known.setdefault(ground_atom(clause.head, round, binding), cells)
        waiting = [way for way in waiting if ground_atom(way[0].head, *way[1:]) not in known]
    return known


def ground_atom(literal: Literal, round: int, binding: Binding) -> tuple[object, ...]:
    return round, literal.name, *ground(literal, binding)


def literal_premises(literal: Literal, round: int, binding: Binding, known: HelperPremises) -> Iterable[Cell]:
    if literal.is_test or literal.signature == STATISTICS:
        return ()
    if literal.signature == LINKED:
        return (cell_of(literal, binding),)
    return known.get(ground_atom(literal, round, binding), ())
