"""Explain one sentence pair: its links and the links that it lacks, in words and as JSON."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ilpalign.corpus import SIDES, InputError
from ilpalign.explanation.reasons import Firing, Reason, chain, reasons_for_links
from ilpalign.explanation.replay import Binding, Cell, Replay, Word
from ilpalign.explanation.why_not import Cause, NearMiss, WhyNot, best_partners, explain_non_links, unlinked_words
from ilpalign.rules.errors import printable
from ilpalign.rules.gloss import condition_of, gloss
from ilpalign.rules.printer import format_clause, format_literal, format_number
from ilpalign.rules.syntax import BLOCK, WEIGHT_UNIT, Clause, Literal, Term, Variable
from ilpalign.runtime.progress import log

MAX_UNLINKED = 50  # more than an ordinary pair has, and as many as anyone reads

LONGEST_CHAIN = 6  # links that the text names; JSON has them all


@dataclass(frozen=True)
class Explanation:
    """Why one sentence pair has the links that it has. `str()` gives the text, and `as_json()` the data."""

    pair: int  # from 1, as it is shown
    tokens: tuple[Sequence[str], Sequence[str]]
    threshold: int
    reasons: Mapping[Cell, Reason]  # of every link of the pair
    links: Sequence[Cell]  # the links that were asked about
    not_linked: Sequence[WhyNot]

    def __str__(self) -> str:
        return "\n".join(map(printable, self.lines()))

    def lines(self) -> Iterator[str]:
        yield f"Pair {self.pair}"
        for tokens in self.tokens:
            yield "  " + " ".join(f"{position}:{token}" for position, token in enumerate(tokens))
        if not all(self.tokens):
            yield from ("", "A side is empty, so there is nothing to link.")
        if anchors := [cell for cell in self.links if not self.reasons[cell].round]:
            yield from ("", "Anchors", *(f"  {self.title(cell)}" for cell in anchors))
        for cell in sorted(set(self.links) - set(anchors), key=lambda cell: (self.reasons[cell].round, cell)):
            yield from ("", *self.link_lines(cell))
        for why_not in self.not_linked:
            yield from ("", *self.why_not_lines(why_not))

    def link_lines(self, cell: Cell) -> Iterator[str]:
        reason = self.reasons[cell]
        voted = all(firing.rule.weight is not None for firing in reason.firings)
        how = f"with a sum of {format_number(reason.vote)}" if voted else "by a plain rule"
        yield f"{self.title(cell)}: linked in round {reason.round} {how}, confidence {reason.confidence:.2f}"
        yield from map(self.firing_line, reason.firings)
        yield f"  {self.chain_text(cell)}"

    def chain_text(self, cell: Cell) -> str:
        cells = chain(self.reasons, cell)[1:]
        named = [self.title(link) + f" (round {self.reasons[link].round})" for link in cells]
        if cells and not self.reasons[cells[-1]].round:
            named[-1] = f"the anchor {self.title(cells[-1])}"
        else:
            named.append("no other link")
        if len(named) > LONGEST_CHAIN:
            named[LONGEST_CHAIN - 1 : -1] = [f"a chain of {len(named) - LONGEST_CHAIN} more"]
        return f"It rests on {', which rests on '.join(named)}."

    def why_not_lines(self, why_not: WhyNot) -> Iterator[str]:
        yield f"{self.title(why_not.cell)}: not linked. {self.cause_text(why_not)}"
        vetoes = [firing for firing in why_not.firings if firing.rule.head.name == BLOCK]
        yield from map(self.firing_line, vetoes or why_not.firings)
        if (miss := why_not.nearest) and (miss.held or not why_not.firings):
            yield f"  Nearest rule, {place_of(miss.rule, miss.number)}: {format_clause(miss.rule)}"
            yield f"  {self.miss_text(miss)}"

    def cause_text(self, why_not: WhyNot) -> str:
        vote = format_number(why_not.vote)
        if why_not.rival:
            rival, more = self.title(why_not.rival[0]), format_number(why_not.rival[1])
            return f"In round {why_not.round} its sum of {vote} lost to {rival}, with {more}."
        return {
            Cause.VETO: "A block rule vetoes it.",
            Cause.ROUNDS: f"Rules support it, but the run stopped before round {why_not.round}.",
            Cause.THRESHOLD: f"Its best sum, {vote}, is not above the threshold of {format_number(self.threshold)}.",
            Cause.NO_RULE: "No rule speaks for it.",
        }[why_not.cause]

    def miss_text(self, miss: NearMiss) -> str:
        held = ", ".join(self.literal_text(literal, miss.binding) for literal in miss.held)
        failed = f"{format_literal(miss.failed)} fails: {self.literal_text(miss.failed, miss.binding)} is false."
        return f"{failed} Before it: {held}." if held else failed

    def firing_line(self, firing: Firing) -> str:
        rule = firing.rule
        weight = "veto" if rule.head.name == BLOCK else "rule" if rule.weight is None else format_weight(rule.weight)
        return f"  {weight:>7}  {place_of(rule, firing.number):<9} {self.firing_text(firing)}"

    def firing_text(self, firing: Firing) -> str:
        """Return the rule's gloss, with the words of this pair in place of the variables."""
        marks: dict[Term, Term] = {old: Variable(f"\0{number}\0") for number, old in enumerate(firing.binding)}
        values = [f"“{self.text_of(value)}”" for value in firing.binding.values()]
        template = condition_of(firing.rule.substitute(marks))
        return re.sub("\0([0-9]{1,3})\0", lambda mark: values[int(mark[1])], template) or "any two words"

    def literal_text(self, literal: Literal, binding: Binding) -> str:
        words: dict[Term, Term] = {old: Variable(f"“{self.text_of(value)}”") for old, value in binding.items()}
        return format_literal(literal.substitute(words))

    def text_of(self, value: Word | str) -> str:
        return value if isinstance(value, str) else self.tokens[value.side][value.position]

    def title(self, cell: Cell) -> str:
        return f"{cell[0]}-{cell[1]} {self.tokens[0][cell[0]]} ↔ {self.tokens[1][cell[1]]}"

    def as_json(self) -> dict[str, Any]:
        return {
            "pair": self.pair,
            **{side: list(tokens) for side, tokens in zip(SIDES, self.tokens, strict=True)},
            "threshold": self.threshold / WEIGHT_UNIT,
            "links": [self.link_json(self.reasons[cell]) for cell in self.links],
            "not_linked": list(map(self.why_not_json, self.not_linked)),
        }

    def link_json(self, reason: Reason) -> dict[str, Any]:
        return self.vote_json(reason) | {
            "anchor": not reason.round,
            "confidence": round(reason.confidence, 3),
            "chain": [list(cell) for cell in chain(self.reasons, reason.cell)[1:]],
        }

    def why_not_json(self, why_not: WhyNot) -> dict[str, Any]:
        rival, miss = why_not.rival, why_not.nearest
        nearest = None
        if miss:
            literals = {"held": list(map(format_literal, miss.held)), "failed": format_literal(miss.failed)}
            nearest = self.rule_json(miss) | literals
        return self.vote_json(why_not) | {
            "cause": why_not.cause.value,
            "rival": rival and dict(zip(SIDES, rival[0], strict=True)) | {"vote": rival[1] / WEIGHT_UNIT},
            "nearest": nearest,
        }

    def vote_json(self, outcome: Reason | WhyNot) -> dict[str, Any]:
        return {
            **dict(zip(SIDES, outcome.cell, strict=True)),
            "words": [tokens[position] for tokens, position in zip(self.tokens, outcome.cell, strict=True)],
            "round": outcome.round,
            "vote": outcome.vote / WEIGHT_UNIT,
            "rules": [self.rule_json(each) | {"premises": list(map(list, each.premises))} for each in outcome.firings],
        }

    def rule_json(self, use: Firing | NearMiss) -> dict[str, Any]:
        variables = (variable for variable in use.rule.variables if variable in use.binding and not variable.anonymous)
        binding = {variable.name: self.value_json(use.binding[variable]) for variable in variables}
        return rule_json(use.rule) | {"binding": binding}

    def value_json(self, value: Word | str) -> Any:
        if isinstance(value, str):
            return value
        return {"side": SIDES[value.side], "position": value.position, "word": self.text_of(value)}


def rule_json(rule: Clause) -> dict[str, Any]:
    return {
        "rule": format_clause(rule),
        "line": rule.head.position and rule.head.position.line,
        "weight": None if rule.weight is None else rule.weight / WEIGHT_UNIT,
        "gloss": gloss(rule),
    }


def place_of(rule: Clause, number: int) -> str:
    return f"line {rule.head.position.line}" if rule.head.position else f"rule {number + 1}"


def format_weight(thousandths: int) -> str:
    """Format a weight with its sign and two decimals, so that a column lines up, or three if it has them."""
    return f"{thousandths / WEIGHT_UNIT:+.3f}".removesuffix("0")


def explain_pair(replay: Replay, number: int, words: Sequence[Cell] = ()) -> Explanation:
    """Explain the replayed pair, or only these (source, target) `words` of it. `number` is what the text calls it."""
    source, target = (side.tokens(0) for side in replay.facts.bitext.sides)
    for i, j in words:
        if not (0 <= i < len(source) and 0 <= j < len(target)):
            lengths = f"its source has {len(source)} words and its target {len(target)}"
            raise InputError(f"Pair {number} has no words {i}-{j}: {lengths}, counted from 0.")
    reasons = reasons_for_links(replay)
    unlinked = [] if words else unlinked_words(replay)
    if len(unlinked) > MAX_UNLINKED:
        advice = "Ask for others with --words."
        log.warning(f"Of {len(unlinked):,} words with no link, {MAX_UNLINKED} are explained. {advice}")
    cells = list(dict.fromkeys(words)) or [*reasons, *best_partners(replay, unlinked[:MAX_UNLINKED])]
    not_linked = explain_non_links(replay, [cell for cell in cells if cell not in reasons])
    linked = [cell for cell in cells if cell in reasons]
    return Explanation(number, (source, target), replay.threshold, reasons, linked, not_linked)
