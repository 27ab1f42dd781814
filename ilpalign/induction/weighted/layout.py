"""Write a vote as a grammar: each rule as a claim with its counts and quotations, and then the questions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ilpalign.corpus import SIDES, Gold, Ints, count_noun
from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted.cases import AlignedText
from ilpalign.induction.weighted.claims import Claim, Share, claims_of, count_decided
from ilpalign.induction.weighted.parts import Part, by_part
from ilpalign.induction.weighted.quoting import Quoter
from ilpalign.induction.writing import EXAMPLE, EXCEPTION, TITLE, heading_lines, wrap_comment
from ilpalign.propagation.factors import E
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.naming import with_readable_names
from ilpalign.rules.printer import comment_lines, format_clause
from ilpalign.rules.questions import ASK, NO
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.rules.titles import start_noun, title
from ilpalign.runtime.workers import Workers

QUESTION_EXAMPLES = 2
STATISTICS_NOTE = "What the corpus says of the two words and their places, in log odds."
READING = (
    "E is a source word and F a target word; aw(E, F) is a link made so far; a relation names its governor first. "
    "Links start from the anchors, and each round adds those that the rules support. The weights of the rules that "
    "hold for two words are summed. The words are linked if the sum is above the threshold and no rival has more."
)
COUNTING = (
    "A title reads source ↔ target. The counts are from {pairs} and the {links:,} links that this file gives them. A "
    "rule holds for two words, and so many percent of those are links, with a 95 % interval. It decides the links "
    "that would change without it. #12 is pair 12 of the text, the two words stand in brackets, and a tag such as "
    "‹noun› stands for a rare word."
)


def rule_file(
    vote: Vote,
    general: Vote,
    questions: Sequence[Clause],
    text: AlignedText,
    numbers: Ints,
    judged: tuple[AlignedText, Gold] | None,
    workers: Workers,
    keep_rare: bool = False,
) -> RuleSet:
    """Return the vote as a file of claims about `text`, whose pairs have these `numbers` in the corpus.

    `judged` is the gold pairs as the vote aligns them, with their gold.
    """
    written = vote.rules()
    rules = [*written.rules, *(rule for rule in questions if rule not in vote.weights)]
    claims, quoter = claims_of(rules, text), Quoter(text, numbers, keep_rare)
    in_gold = {each.rule: each.sure_links(judged[1]) for each in claims_of(rules, judged[0])} if judged else {}
    claims, asked = claims[: len(written.rules)], claims[len(written.rules) :]
    at_stake = enumerate(claim.at_stake for claim in claims)
    decided = list(workers.map(count_decided, (compile_rules(written, text.background), text), at_stake))

    clauses = []
    for part, members in by_part(claims, general, text).items():
        for number in members:
            claim = claims[number]
            notes = comment_lines(claim_lines(claim, decided[number], in_gold.get(claim.rule), quoter))
            clauses.append(
                replace(claim.rule, comment=heading_lines(part.value) * (number == members[0]) + "\n" + notes)
            )
    asked.sort(key=lambda claim: claim.links.part - claim.links.whole)
    closing = "".join(question_text(claim, in_gold.get(claim.rule), quoter) for claim in asked)
    counting = COUNTING.format(pairs=count_noun(len(text.facts), "sentence pair"), links=len(text.links))
    closing = closing and heading_lines(Part.QUESTIONS.value) + closing
    return replace(written, clauses=tuple(clauses), opening=introduction(TITLE, READING, counting), closing=closing)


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
    return replace(written, clauses=tuple(clauses), opening=introduction(name, READING))


def introduction(*paragraphs: str) -> str:
    return comment_lines([line for each in paragraphs for line in ("", *wrap_comment(each))][1:]) + "\n"


def claim_lines(claim: Claim, decided: int, in_gold: Share | None, quoter: Quoter) -> Iterator[str]:
    if claim.rule.computed_weight:
        yield STATISTICS_NOTE
        yield f"Besides the {len(quoter.text.alignment.before(1)):,} anchors, it decides {decided:,}."
        return
    yield from wrap_comment(title(claim.rule))
    share = claim.links
    holds = f"Holds {count_noun(share.whole, 'time')}" + (f"; {percent(share)} are links" if share.whole else "")
    gold = f" In the gold, {in_gold.part:,} of {in_gold.whole:,} are links." if in_gold and in_gold.whole else ""
    yield f"{holds}. Decides {decided:,}.{gold}"
    for mark, among in ((EXAMPLE, claim.borne_out), (EXCEPTION, ~claim.borne_out)):
        if quoted := quoter.quote(claim.cases.where(among)):
            yield mark + quoted


def percent(share: Share) -> str:
    least, most = (round(100 * end) for end in share.interval)
    return f"{100 * share.part / share.whole:.0f} % ({least}-{most})"


def question_text(claim: Claim, in_gold: Share | None, quoter: Quoter) -> str:
    """Return a question with its comments, and the gold's answer if it has one."""
    cases, answer = claim.cases, in_gold.answer if in_gold else None
    if not len(unlinked := cases.where(~cases.linked)):
        return ""
    own, other = SIDES if cases.joiner == E else SIDES[::-1]
    word, times = start_noun(max(cases.paths, key=len)[0]), count_noun(unlinked.count(), "time")
    lines = wrap_comment(title(claim.rule))
    lines.append(f"The {own}'s {word} stays unlinked {times} of {cases.count():,}. Link it to the {other} word?")
    if in_gold and answer is not None:
        lines.append(f"The gold says {'yes' if answer else 'no'}: {in_gold.part:,} of {in_gold.whole:,} are links.")
    lines += dict.fromkeys(f"{EXAMPLE}{quoter.quote(unlinked)}" for _ in range(QUESTION_EXAMPLES))
    return f"\n{comment_lines(lines)}{NO if answer is False else ASK}{format_clause(claim.rule)}\n"
