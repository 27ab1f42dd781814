"""Why two words are not linked: a veto, a stronger rival, too few votes, or a literal that failed."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ilpalign.corpus.facts import Facts
from ilpalign.explanation.reasons import Firing, firings_at
from ilpalign.explanation.replay import Binding, Cell, Moment, Replay, Word, cell_of
from ilpalign.propagation.tally import opposes
from ilpalign.rules.syntax import BLOCK, Clause, Literal, Variable

EARLY_ROUNDS = 4  # a word's partners are sought in these and the last; only long sentences have many more

Holding = Mapping[Moment, Sequence[int]]


class Cause(StrEnum):
    VETO = "veto"
    RIVAL = "rival"
    ROUNDS = "rounds"  # a rule would link them, but the rounds were limited
    THRESHOLD = "threshold"
    NO_RULE = "no rule"


@dataclass(frozen=True)
class Miss:
    """The rule that came nearest to holding."""

    number: int
    rule: Clause
    held: tuple[Literal, ...]
    failed: Literal
    binding: Binding  # of the head and of the literals that held


@dataclass(frozen=True)
class Refusal:
    cell: Cell
    cause: Cause
    round: int  # in which the pair came nearest to being linked
    vote: int
    firings: tuple[Firing, ...]  # the rules that held in that round
    rival: tuple[Cell, int] | None  # the pair that outvoted it, with its sum
    nearest: Miss | None  # when the cause is THRESHOLD or NO_RULE


def refusals_of(replay: Replay, cells: Sequence[Cell]) -> list[Refusal]:
    """For word pairs that are not linked."""
    holding = replay.holding(Moment(round, *cell) for cell in cells for round in replay.rounds)
    moments = [
        max((Moment(round, *cell) for round in replay.rounds), key=lambda moment: strength(replay, holding, moment))
        for cell in cells
    ]
    firings = firings_at(replay, moments)
    causes = [cause_of(replay, holding, moment) for moment in moments]
    weak = [moment for moment, cause in zip(moments, causes, strict=True) if cause in (Cause.THRESHOLD, Cause.NO_RULE)]
    misses = nearest_misses(replay, weak)
    return [
        Refusal(
            cell,
            cause,
            moment.round,
            vote_of(replay, holding.get(moment, ())),
            firings.get(moment, ()),
            rival_of(replay, moment) if cause == Cause.RIVAL else None,
            misses.get(moment),
        )
        for cell, moment, cause in zip(cells, moments, causes, strict=True)
    ]


def vote_of(replay: Replay, numbers: Iterable[int]) -> int:
    return sum(replay.rules[number].weight or 0 for number in numbers)


def strength(replay: Replay, holding: Holding, moment: Moment) -> tuple[bool, bool, int, int]:
    """How near a moment comes to a link. Among equals the latest is best, since it has the most links to go by."""
    support = [replay.rules[number] for number in holding.get(moment, ()) if not opposes(replay.rules[number])]
    vote = vote_of(replay, holding.get(moment, ()))
    return any(rule.weight is None for rule in support), bool(support), vote, moment.round


def vetoed(replay: Replay, numbers: Iterable[int]) -> bool:
    return any(replay.rules[number].head.name == BLOCK for number in numbers)


def cause_of(replay: Replay, holding: Holding, moment: Moment) -> Cause:
    plain, supported, vote, _ = strength(replay, holding, moment)
    if vetoed(replay, holding.get(moment, ())):
        return Cause.VETO
    if plain or vote > replay.threshold:
        return Cause.ROUNDS if replay.cut_short and moment.round == replay.last else Cause.RIVAL
    return Cause.THRESHOLD if supported else Cause.NO_RULE


def cells_of(replay: Replay, word: Word) -> list[Cell]:
    others = range(replay.lengths[1 - word.side])
    return [(other, word.position) if word.side else (word.position, other) for other in others]


def rival_of(replay: Replay, moment: Moment) -> tuple[Cell, int]:
    crossing = cells_of(replay, Word(0, moment.source)) + cells_of(replay, Word(1, moment.target))
    standing = [
        Moment(moment.round, *cell) for cell in crossing if replay.round_of.get(cell, moment.round) >= moment.round
    ]
    votes = {
        (rival.source, rival.target): vote_of(replay, numbers)
        for rival, numbers in sorted(replay.holding(standing).items())
        if not vetoed(replay, numbers)
    }
    return max(votes.items(), key=lambda rival: (rival[1], rival[0] in replay.round_of))


def unlinked_words(replay: Replay) -> list[Word]:
    linked = {Word(side, cell[side]) for cell in replay.round_of for side in (0, 1)}
    return [word for side in (0, 1) for at in range(replay.lengths[side]) if (word := Word(side, at)) not in linked]


def best_partners(replay: Replay, words: Sequence[Word]) -> list[Cell]:
    """For each of these unlinked words, the pair that came nearest to giving it a link."""
    free, anchors = set(unlinked_words(replay)), set(replay.facts.anchors.of_pair(0))
    rounds = sorted({*replay.rounds[:EARLY_ROUNDS], replay.last})
    moments = [[Moment(round, *cell) for cell in cells_of(replay, word) for round in rounds] for word in words]
    holding = replay.holding(moment for own in moments for moment in own)

    hints = hints_of(replay.facts)

    def promise(moment: Moment) -> tuple[object, ...]:
        _, source, target = moment
        both_free = Word(0, source) in free and Word(1, target) in free
        distance = abs((source + 0.5) / replay.lengths[0] - (target + 0.5) / replay.lengths[1])
        return (
            (source, target) in anchors,
            *strength(replay, holding, moment)[:3],
            both_free,
            hints[source, target],
            -distance,
        )

    return list(dict.fromkeys(max(own, key=promise)[1:] for own in moments if own))


def hints_of(facts: Facts) -> Counter[Cell]:
    """How much evidence there is for each word pair, whether or not a rule tests it."""
    hints: Counter[Cell] = Counter()
    for graded in facts.evidence.values():
        for links in map(graded.at_least, graded.levels) if graded.levels else [graded.links]:
            hints.update(links.of_pair(0))
    return hints


def nearest_misses(replay: Replay, moments: Sequence[Moment]) -> dict[Moment, Miss]:
    """At each moment, the rule of which the greatest share holds without the whole of it holding."""
    rules = [(number, rule, tracing_order(rule)) for number, rule in enumerate(replay.rules) if not opposes(rule)]
    beginnings = [Clause(rule.head, body[:size]) for _, rule, body in rules for size in range(len(body) + 1)]
    distinct = list(dict.fromkeys(beginnings)) if moments else []
    reached = {
        clause: {Moment(round, *cell_of(clause.head, binding)): binding for round, binding in ways}
        for clause, ways in zip(distinct, replay.solutions(distinct, moments), strict=True)
    }
    best: dict[Moment, Miss] = {}
    for number, rule, body in rules if moments else ():
        stages = [reached[Clause(rule.head, body[:size])] for size in range(len(body) + 1)]
        for moment in (moment for moment in moments if moment not in stages[-1]):
            size = sum(moment in stage for stage in stages) - 1
            miss = Miss(number, rule, body[:size], body[size], stages[size][moment])
            best[moment] = max(best.get(moment, miss), miss, key=nearness)
    return best


def nearness(miss: Miss) -> tuple[float, bool, int]:
    return len(miss.held) / len(miss.rule.body), miss.rule.weight is None, miss.rule.weight or 0


def tracing_order(rule: Clause) -> tuple[Literal, ...]:
    """As a person checks a rule: the paths out from the two words, then the link at their ends, then the tests."""
    bound: set[Variable] = set(rule.head.variables)
    bindable = bound.union(*(literal.variables for literal in rule.body if not literal.is_test))

    def place(literal: Literal) -> int:
        unbound = bindable.intersection(literal.variables) - bound
        if not unbound:
            return 2 if literal.name == "aw" and not literal.negated else 3
        if literal.is_test:
            return 5
        return 4 if bound.isdisjoint(literal.variables) else int(literal.name == "aw")

    waiting, ordered = list(rule.body), []
    while waiting:
        ordered.append(min(waiting, key=place))
        waiting.remove(ordered[-1])
        bound.update(ordered[-1].variables if not ordered[-1].is_test else ())
    return tuple(ordered)
