"""Why two words are linked: the rules that held, the links that those rested on, and the chain back to an anchor."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ilpalign.explanation.replay import Binding, Cell, Moment, Replay, cell_of, ground
from ilpalign.propagation.planning import LINKED
from ilpalign.propagation.tally import opposes
from ilpalign.rules.relations import direct_needs, outline, reached
from ilpalign.rules.syntax import Clause, Literal

Grounds = dict[tuple[object, ...], frozenset[Cell]]  # by (round, helper, arguments): the links that it rests on


@dataclass(frozen=True)
class Firing:
    """One way in which a rule holds for a word pair."""

    number: int  # the rule's index in `RuleSet.rules`
    rule: Clause
    binding: Binding
    premises: tuple[Cell, ...]  # the links that it rests on, those inside helpers too


@dataclass(frozen=True)
class Reason:
    cell: Cell
    round: int  # 0 for an anchor
    vote: int  # in thousandths
    confidence: float
    firings: tuple[Firing, ...]  # every rule that held in that round: plain rules first, then by weight

    @property
    def support(self) -> Cell | None:
        """A link that the weightiest rule with premises rests on."""
        return next(
            (firing.premises[0] for firing in self.firings if firing.premises and not opposes(firing.rule)), None
        )


def reasons_for_links(replay: Replay) -> dict[Cell, Reason]:
    alignment = replay.alignment
    firings = firings_at(replay, [Moment(round, *cell) for cell, round in replay.round_of.items() if round])
    links = zip(replay.round_of.items(), alignment.vote.tolist(), alignment.confidence.tolist(), strict=True)
    return {
        cell: Reason(cell, round, vote, confidence, firings.get(Moment(round, *cell), ()))
        for (cell, round), vote, confidence in links
    }


def chain(reasons: Mapping[Cell, Reason], cell: Cell) -> list[Cell]:
    """The link, the one that it rests on, and so on to an anchor, or to a link that rests on evidence alone."""
    cells = [cell]
    while (support := reasons[cells[-1]].support) is not None:
        cells.append(support)
    return cells


def firings_at(replay: Replay, moments: Sequence[Moment]) -> dict[Moment, tuple[Firing, ...]]:
    """Every rule that holds at each moment. Of a rule's ways of holding, the one with the oldest premises is kept."""
    numbers = sorted({number for held in replay.holding(moments).values() for number in held})
    rules = [replay.rules[number] for number in numbers]
    helpers = helpers_on_links(replay, rules)
    solutions = replay.solutions([*rules, *helpers], moments)
    grounds = grounds_of(helpers, solutions[len(rules) :])

    def age(firing: Firing) -> int:
        return max((replay.round_of[cell] for cell in firing.premises), default=0)

    found: dict[Moment, dict[int, Firing]] = {}
    for number, rule, ways in zip(numbers, rules, solutions, strict=False):
        for round, binding in ways:
            cells = {cell for literal in rule.body for cell in premises(literal, round, binding, grounds)}
            firing = Firing(
                number, rule, binding, tuple(sorted(cells, key=lambda cell: (-replay.round_of[cell], cell)))
            )
            kept = found.setdefault(Moment(round, *cell_of(rule.head, binding)), {})
            kept[number] = min(kept.get(number, firing), firing, key=age)
    return {moment: tuple(sorted(kept.values(), key=importance)) for moment, kept in found.items()}


def importance(firing: Firing) -> tuple[bool, int]:
    return firing.rule.weight is not None, -(firing.rule.weight or 0)


def helpers_on_links(replay: Replay, rules: Iterable[Clause]) -> list[Clause]:
    """The clauses of the helpers that these rules use and that depend on aw/2."""
    definitions = outline(replay.definitions.clauses)
    needs = direct_needs(definitions)
    used = reached((literal.signature for rule in rules for literal in rule.body), needs)
    moving = [name for name in definitions if name in used and LINKED in reached([name], needs)]
    return [clause for name in moving for clause in definitions[name] if clause.body]


def grounds_of(helpers: Sequence[Clause], solutions: Sequence[Sequence[tuple[int, Binding]]]) -> Grounds:
    """Settle each helper's solution once the solutions in its body are settled, so that no proof runs in a circle."""
    waiting = [(clause, *way) for clause, ways in zip(helpers, solutions, strict=True) for way in ways]
    derived = {atom(clause.head, round, binding) for clause, round, binding in waiting}
    grounds: Grounds = {}
    settled = -1
    while settled < len(grounds):
        settled = len(grounds)
        for clause, round, binding in waiting:
            body = [literal for literal in clause.body if not literal.is_test]
            if all(key in grounds or key not in derived for key in (atom(part, round, binding) for part in body)):
                cells = frozenset(cell for literal in body for cell in premises(literal, round, binding, grounds))
                grounds.setdefault(atom(clause.head, round, binding), cells)
        waiting = [way for way in waiting if atom(way[0].head, *way[1:]) not in grounds]
    return grounds


def atom(literal: Literal, round: int, binding: Binding) -> tuple[object, ...]:
    return round, literal.name, *ground(literal, binding)


def premises(literal: Literal, round: int, binding: Binding, grounds: Grounds) -> Iterable[Cell]:
    if literal.is_test:
        return ()
    if literal.signature == LINKED:
        return (cell_of(literal, binding),)
    return grounds.get(atom(literal, round, binding), ())
