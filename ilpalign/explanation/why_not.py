"""Why two words are not linked: a veto, a stronger rival, too few votes, too little confidence, or a failed test."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

from ilpalign.corpus import Facts
from ilpalign.explanation.kinds import is_statistical, names_a_relation
from ilpalign.explanation.reasons import Firing, firings_at
from ilpalign.explanation.replay import Binding, CandidateLink, Cell, Replay, Word, cell_of
from ilpalign.propagation.tally import opposes
from ilpalign.rules.syntax import BLOCK, Clause, Literal, Variable

EARLY_ROUNDS = 4  # a word's partners are sought in these and the last; only long sentences have many more

RulesHeld = Mapping[CandidateLink, Sequence[int]]  # the numbers of the rules that hold for each


class Cause(StrEnum):
    VETO = "veto"
    RIVAL = "rival"
    ROUNDS = "rounds"  # a rule would link them, but the rounds were limited
    THRESHOLD = "threshold"
    NO_RULE = "no rule"
    CONFIDENCE = "confidence"  # the link was made, and `min_confidence` dropped it


@dataclass(frozen=True)
class NearMiss:
    """The rule that came nearest to holding, and the literal at which it failed."""

    number: int
    rule: Clause
    held: tuple[Literal, ...]
    failed: Literal
    binding: Binding  # of the head and of the literals that held


@dataclass(frozen=True)
class WhyNot:
    """Why two words are not linked."""

    cell: Cell
    cause: Cause
    round: int  # in which the pair came nearest to being linked
    vote: int
    firings: tuple[Firing, ...]  # the rules that held in that round
    rival: tuple[Cell, int] | None  # the pair that outvoted it, with its sum
    nearest: NearMiss | None  # when the cause is THRESHOLD or NO_RULE
    final_vote: int  # given the finished links


def explain_non_links(replay: Replay, cells: Sequence[Cell]) -> list[WhyNot]:
    """Explain each of these unlinked word pairs, by the round in which it came nearest to being linked."""
    held = replay.rules_held(CandidateLink(round, *cell) for cell in cells for round in replay.rounds)
    rank = partial(support_rank, replay, held)
    best = [max(rounds_to_explain(replay, cell), key=rank) for cell in cells]
    firings = firings_at(replay, [each for each in best if each.round])
    causes = {candidate: cause_of(replay, held, candidate) for candidate in best}
    misses = nearest_misses(replay, [each for each in best if causes[each] in (Cause.THRESHOLD, Cause.NO_RULE)])

    def explain(cell: Cell, at: CandidateLink) -> WhyNot:
        vote, final_vote = (vote_of(replay, held, each) for each in (at, at._replace(round=replay.last)))
        rival = rival_of(replay, at) if causes[at] == Cause.RIVAL else None
        return WhyNot(cell, causes[at], at.round, vote, firings.get(at, ()), rival, misses.get(at), final_vote)

    return list(map(explain, cells, best))


def rounds_to_explain(replay: Replay, cell: Cell) -> list[CandidateLink]:
    """Return the word pair in each round, or in the one that linked it if the link was dropped afterwards."""
    rounds = [replay.round_of[cell]] if cell in replay.round_of else replay.rounds
    return [CandidateLink(round, *cell) for round in rounds]


def vote_of(replay: Replay, held: RulesHeld, candidate: CandidateLink) -> int:
    if not candidate.round:  # an anchor, which has only the vote of the statistics
        return int(replay.alignment.vote[list(replay.round_of).index(candidate[1:])])
    return sum(replay.weight_of(number, candidate[1:]) or 0 for number in held.get(candidate, ()))


def support_rank(replay: Replay, held: RulesHeld, candidate: CandidateLink) -> tuple[bool, bool, int, int]:
    """Return (a plain rule holds, any supporting rule holds, the vote, the round). Later rounds see more links."""
    support = [replay.rules[number] for number in held.get(candidate, ()) if not opposes(replay.rules[number])]
    vote = vote_of(replay, held, candidate)
    return any(rule.weight is None for rule in support), bool(support), vote, candidate.round


def has_veto(replay: Replay, numbers: Iterable[int]) -> bool:
    return any(replay.rules[number].head.name == BLOCK for number in numbers)


def cause_of(replay: Replay, held: RulesHeld, candidate: CandidateLink) -> Cause:
    plain, supported, vote, _ = support_rank(replay, held, candidate)
    if candidate[1:] in replay.round_of:
        return Cause.CONFIDENCE
    if has_veto(replay, held.get(candidate, ())):
        return Cause.VETO
    if plain or vote > replay.threshold:
        return Cause.ROUNDS if replay.cut_short and candidate.round == replay.last else Cause.RIVAL
    return Cause.THRESHOLD if supported else Cause.NO_RULE


def cells_with_word(replay: Replay, word: Word) -> list[Cell]:
    others = range(replay.lengths[1 - word.side])
    return [(other, word.position) if word.side else (word.position, other) for other in others]


def rival_of(replay: Replay, candidate: CandidateLink) -> tuple[Cell, int]:
    """Return the word pair with the highest vote in that round among those that share a word, and its vote."""
    competing = cells_with_word(replay, Word(0, candidate.source)) + cells_with_word(replay, Word(1, candidate.target))
    round = candidate.round
    rivals = [CandidateLink(round, *cell) for cell in competing if replay.round_of.get(cell, round) >= round]
    held = replay.rules_held(rivals)
    votes = {rival[1:]: vote_of(replay, held, rival) for rival in sorted(held) if not has_veto(replay, held[rival])}
    return max(votes.items(), key=lambda rival: (rival[1], rival[0] in replay.round_of))


def unlinked_words(replay: Replay) -> list[Word]:
    linked = {Word(side, cell[side]) for cell in replay.links for side in (0, 1)}
    return [word for side in (0, 1) for at in range(replay.lengths[side]) if (word := Word(side, at)) not in linked]


def best_partners(replay: Replay, words: Sequence[Word]) -> list[Cell]:
    """Return, for each of these unlinked words, the word pair that came nearest to giving it a link."""
    free, once_linked = set(unlinked_words(replay)), {*replay.facts.anchors.of_pair(0), *replay.round_of}
    rounds = sorted({*replay.rounds[:EARLY_ROUNDS], replay.last})
    cells = [cells_with_word(replay, word) for word in words]
    candidates = [[CandidateLink(round, *cell) for cell in own for round in rounds] for own in cells]
    held = replay.rules_held(candidate for own in candidates for candidate in own)
    evidence = count_evidence(replay.facts)

    def partner_rank(candidate: CandidateLink) -> tuple[object, ...]:
        _, source, target = candidate
        both_free = Word(0, source) in free and Word(1, target) in free
        distance = abs((source + 0.5) / replay.lengths[0] - (target + 0.5) / replay.lengths[1])
        support = support_rank(replay, held, candidate)[:3]
        return (source, target) in once_linked, support, both_free, evidence[source, target], -distance

    return list(dict.fromkeys(max(own, key=partner_rank)[1:] for own in candidates if own))


def count_evidence(facts: Facts) -> Counter[Cell]:
    """Count the evidence predicates and levels that hold for each word pair, whether or not a rule tests them."""
    evidence: Counter[Cell] = Counter()
    for graded in facts.evidence.values():
        for links in map(graded.at_least, graded.levels) if graded.levels else [graded.links]:
            evidence.update(links.of_pair(0))
    return evidence


def nearest_misses(replay: Replay, candidates: Sequence[CandidateLink]) -> dict[CandidateLink, NearMiss]:
    """Return, for each candidate, the failing rule with the greatest share of its literals holding."""
    if not candidates:
        return {}
    rules = [
        (number, rule, tracing_order(rule))
        for number, rule in enumerate(replay.rules)
        if not (opposes(rule) or is_statistical(rule))
    ]
    prefixes = [Clause(rule.head, body[:size]) for _, rule, body in rules for size in range(len(body) + 1)]
    distinct = list(dict.fromkeys(prefixes))
    bindings = {
        clause: {CandidateLink(round, *cell_of(clause.head, binding)): binding for round, binding in ways}
        for clause, ways in zip(distinct, replay.solutions(distinct, candidates), strict=True)
    }
    best: dict[CandidateLink, NearMiss] = {}
    for number, rule, body in rules:
        stages = [bindings[Clause(rule.head, body[:size])] for size in range(len(body) + 1)]
        for candidate in (candidate for candidate in candidates if candidate not in stages[-1]):
            size = sum(candidate in stage for stage in stages) - 1
            miss = NearMiss(number, rule, body[:size], body[size], stages[size][candidate])
            best[candidate] = max(best.get(candidate, miss), miss, key=miss_rank)
    return best


def miss_rank(miss: NearMiss) -> tuple[float, bool, bool, int]:
    rule = miss.rule
    return len(miss.held) / len(rule.body), names_a_relation(rule), rule.weight is None, rule.weight or 0


def tracing_order(rule: Clause) -> tuple[Literal, ...]:
    """Order the body as a person checks it: the paths from the two words, the link at their ends, the tests."""
    bound: set[Variable] = set(rule.head.variables)
    bindable = bound.union(*(literal.variables for literal in rule.body if not literal.is_test))

    def place(literal: Literal) -> int:
        """From 0: a step, a step by a link, a check of a link, any other check, a new start, a test not yet ready."""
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
