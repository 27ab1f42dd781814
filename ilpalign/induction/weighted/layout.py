"""Lay out a vote as a grammar: the statistics, the general rules, where the languages agree and differ, and questions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum

import numpy as np

from ilpalign.corpus import Gold, Ints, count_noun
from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted.bias import GRAMMAR, LINK, LanguageBias
from ilpalign.induction.weighted.cases import AlignedText, Cases
from ilpalign.induction.weighted.claims import (
    Quoter,
    Share,
    cases_at_the_end,
    count_decided,
    pairs_at_stake,
    share_in_gold,
    share_of_links,
)
from ilpalign.induction.writing import EXAMPLE, EXCEPTION, TITLE, heading_lines, wrap_comment
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.tally import opposes
from ilpalign.rules.compare import canonical
from ilpalign.rules.naming import with_readable_names
from ilpalign.rules.printer import comment_lines, format_clause, format_number
from ilpalign.rules.questions import ASK, NO
from ilpalign.rules.structure import RuleShape, shape_of
from ilpalign.rules.syntax import ALIGN, Clause, Literal, RuleSet, Variable
from ilpalign.rules.titles import start_noun, title
from ilpalign.runtime.workers import Workers

STATISTICS_NOTE = "What the corpus says of the two words and their places, in log odds."
READING = (
    "E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. Links "
    "start from the anchors, and each round adds those that the rules support. The weights of the rules that hold for "
    "two words are summed. The words are linked if the sum is above {threshold} and no rival for either word has more."
)
COUNTING = (
    "A title reads source ↔ target. The counts are from {pairs} and the {links:,} links that this file gives them. A "
    "rule holds for two words, and so many percent of those are links, with a 95 % interval. It decides the links "
    "that would change without it. #12 is pair 12 of the text, and the two words stand in brackets."
)


class Part(Enum):
    """The parts of the file, in order, each with its heading."""

    STATISTICS = "Word statistics"
    GENERAL = "General rules: the same for every language pair"
    AGREE = "Where the languages agree"
    DIFFER = "Where they differ"
    WORDS = "Words that translate each other"
    EXCEPTIONS = "Exceptions: votes against"
    VETOES = "Vetoes, which overrule every other rule and the anchors"
    QUESTIONS = 'Questions: remove "% ask:" to say yes, or make it "% no:"'


def rule_file(
    vote: Vote,
    general: Vote,
    questions: Sequence[Clause],
    text: AlignedText,
    numbers: Ints,
    judged: tuple[AlignedText, Gold] | None,
    workers: Workers,
) -> RuleSet:
    """Return the vote as a file of claims about `text`, whose pairs have these `numbers` in the corpus.

    `judged` is the gold pairs as the vote aligns them, with their gold.
    """
    written = vote.rules()
    rules = list(map(with_readable_names, written.rules))
    asked = [with_readable_names(rule) for rule in questions if rule not in vote.weights]
    found = cases_at_the_end(text, [*rules, *asked])
    holding = [cases.where(passing) for cases, passing in found]
    in_gold: list[Share | None] = [None] * len(found)
    if judged:
        in_gold = [
            share_in_gold(cases.where(passing), judged[1])
            for cases, passing in cases_at_the_end(judged[0], [*rules, *asked])
        ]
    at_stake = [(number, pairs_at_stake(rule, found[number][0])) for number, rule in enumerate(rules)]
    decided = list(workers.map(count_decided, (compile_rules(written, text.background), text), at_stake))

    parts, quoter = parts_of(rules, holding, general, text), Quoter(text, numbers)
    clauses, last = [], None
    for number in sorted(range(len(rules)), key=lambda each: place_in_file(parts[each], holding[each])):
        notes = claim_lines(rules[number], holding[number], decided[number], in_gold[number], quoter)
        above = heading_lines(parts[number].value) if parts[number] != last else ""
        clauses.append(replace(rules[number], comment=f"{above}\n{comment_lines(notes)}"))
        last = parts[number]
    by_frequency = sorted(range(len(rules), len(found)), key=lambda each: -holding[each].count(~holding[each].linked))
    closing = "".join(
        question_text([*rules, *asked][each], holding[each], in_gold[each], quoter) for each in by_frequency
    )
    counting = COUNTING.format(pairs=count_noun(len(text.facts), "sentence pair"), links=len(text.links))
    opening = introduction(TITLE, written, [counting])
    return replace(
        written,
        clauses=tuple(clauses),
        opening=opening,
        closing=closing and heading_lines(Part.QUESTIONS.value) + closing,
    )


def general_file(vote: Vote) -> RuleSet:
    """Return the general rules as they ship, with their titles."""
    written = vote.rules()
    statistics, *rules = map(with_readable_names, written.rules)
    clauses = [
        replace(statistics, comment=f"{heading_lines(Part.STATISTICS.value)}\n{comment_lines([STATISTICS_NOTE])}")
    ]
    for number, rule in enumerate(rules):
        above = "" if number else heading_lines(Part.GENERAL.value)
        clauses.append(replace(rule, comment=f"{above}\n{comment_lines([title(rule)])}"))
    name = "The general rules of ilpalign, which the search learned from the gold links of six language pairs together."
    return replace(written, clauses=tuple(clauses), opening=introduction(name, written, []))


def introduction(name: str, rules: RuleSet, more: Iterable[str]) -> str:
    paragraphs = [name, READING.format(threshold=format_number(dict(rules.settings)["threshold"])), *more]
    return comment_lines([line for each in paragraphs for line in ("", *wrap_comment(each))][1:]) + "\n"


def parts_of(rules: Sequence[Clause], holding: Sequence[Cases], general: Vote, text: AlignedText) -> list[Part]:
    """Return the part of the file that each rule belongs in."""
    parts = [part_by_form(rule, general) for rule in rules]
    vague = [number for number, part in enumerate(parts) if part is None]
    same = agreeing_routes(text) if vague else set()
    for number in vague:
        routes = holding[number].routes[holding[number].linked].tolist()
        in_order = (
            shape_of(rules[number]) == RuleShape.WORD_ORDER
            and len({step.down for path in holding[number].paths for step in path}) == 1
        )
        parts[number] = (
            Part.AGREE if in_order or 2 * sum(route in same for route in routes) > len(routes) else Part.DIFFER
        )
    return [part for part in parts if part]


def part_by_form(rule: Clause, general: Vote) -> Part | None:
    """Return the rule's part, or None if its paths have unnamed steps, so that only its cases can tell."""
    if rule.computed_weight:
        return Part.STATISTICS
    if canonical(rule) in general.weights:
        return Part.GENERAL
    shape = shape_of(rule)
    if shape in (RuleShape.ISOMORPHIC, RuleShape.NON_ISOMORPHIC, RuleShape.WORD_ORDER):
        if any(part.name in ("governs", "next") for part in rule.body):
            return None
        return Part.AGREE if shape == RuleShape.ISOMORPHIC else Part.DIFFER
    others = {RuleShape.VETO: Part.VETOES, RuleShape.AGAINST: Part.EXCEPTIONS, RuleShape.EVIDENCE: Part.WORDS}
    return others.get(shape, Part.DIFFER)


def agreeing_routes(text: AlignedText) -> set[int]:
    """Return the `Cases.routes` on which both languages have the same named relation."""
    e2, f2, rules = Variable("E2"), Variable("F2"), []
    for name in dict.fromkeys(mode.name for mode in LanguageBias.of(text.background, GRAMMAR).steps):
        for way in (1, -1):
            steps = Literal(name, (E, e2)[::way]), Literal(name, (F, f2)[::way])
            rules.append(Clause(Literal(ALIGN, (E, F)), (*steps, Literal(LINK, (e2, f2)))))
    return set(np.concatenate([cases.routes for cases in text.cases(rules)]).tolist())


def place_in_file(part: Part, cases: Cases) -> tuple[int, int]:
    """Return a sort key: by part, and the rules of the grammar by their links, the most first."""
    return list(Part).index(part), 0 if part == Part.GENERAL else -cases.count(cases.linked != opposes(cases.rule))


def claim_lines(rule: Clause, cases: Cases, decided: int, in_gold: Share | None, quoter: Quoter) -> Iterator[str]:
    if rule.computed_weight:
        yield from (
            STATISTICS_NOTE,
            f"Besides the {len(cases.text.alignment.before(1)):,} anchors, it decides {decided:,}.",
        )
        return
    yield from wrap_comment(title(rule))
    share = share_of_links(cases)
    holds = f"Holds {count_noun(share.whole, 'time')}" + (f"; {percent(share)} are links" if share.whole else "")
    gold = f" In the gold, {in_gold.part:,} of {in_gold.whole:,} are links." if in_gold and in_gold.whole else ""
    yield f"{holds}. Decides {decided:,}.{gold}"
    right = cases.linked != opposes(rule)
    for mark, among in ((EXAMPLE, right), (EXCEPTION, ~right)):
        if quoted := quoter.quote(cases.where(among)):
            yield mark + quoted


def percent(share: Share) -> str:
    least, most = (round(100 * end) for end in share.interval)
    return f"{100 * share.part / share.whole:.0f} % ({least}-{most})"


def question_text(rule: Clause, cases: Cases, in_gold: Share | None, quoter: Quoter) -> str:
    """Return a question with its comments, and the gold's answer if it has one."""
    unlinked, answer = cases.where(~cases.linked), in_gold.answer if in_gold else None
    if not len(unlinked):
        return ""
    sides = ("source", "target") if cases.joiner == E else ("target", "source")
    lines = wrap_comment(title(rule))
    word = start_noun(max(cases.paths, key=len)[0])
    lines += [
        f"The {sides[0]}'s {word} stays unlinked {count_noun(unlinked.count(), 'time')} of {cases.count():,}. Link it to the {sides[1]} word?"
    ]
    if in_gold and answer is not None:
        lines.append(f"The gold says {'yes' if answer else 'no'}: {in_gold.part:,} of {in_gold.whole:,} are links.")
    lines += [EXAMPLE + quoted for _ in range(2) if (quoted := quoter.quote(unlinked))]
    return f"\n{comment_lines(dict.fromkeys(lines))}{NO if answer is False else ASK}{format_clause(rule)}\n"
