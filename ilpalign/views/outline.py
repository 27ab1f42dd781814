"""Group the rules of a file under the file's own headings."""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from ilpalign.model.edits import OWN_HEADING
from ilpalign.propagation.tally import opposes
from ilpalign.rules.gloss import gloss
from ilpalign.rules.questions import questions_in
from ilpalign.rules.syntax import BLOCK, Clause
from ilpalign.rules.titles import correspondence

HEADING = re.compile(r"% *──+ *([^─]*[^─\s])")  # as in: % ── Where they differ ──
COUNT = re.compile(r" \(\d+\)$")  # of the rules under a heading, which an edit makes wrong
AGAINST = "Votes against", "Exceptions"  # how the headings over negative weights begin
UNHEADED, OWN, ANSWERED = "Rules", "Your own rules", "Questions that are answered yes"


@dataclass(frozen=True)
class Group:
    heading: str
    remark: str  # what follows a colon in the file's heading
    numbers: Sequence[int]  # of its rules


def outline(text: str, rules: Sequence[Clause]) -> list[Group]:
    """Return the groups of the rules that were read from this text, in its order."""
    headings = {0: UNHEADED}
    for number, line in enumerate(text.split("\n"), 1):
        if found := HEADING.match(line):
            headings[number] = COUNT.sub("", found[1])
        elif line.strip() == OWN_HEADING.strip():
            headings[number] = OWN
    starts, asked = list(headings), {question.line for question in questions_in(text)}
    groups: dict[str, list[int]] = {}
    for number, rule in enumerate(rules):
        at = rule.head.position.line if rule.head.position else 0
        heading = headings[starts[bisect(starts, at) - 1]]
        groups.setdefault(ANSWERED if at in asked else heading if belongs(rule, heading) else OWN, []).append(number)
    return [Group(*split_heading(heading), numbers) for heading, numbers in groups.items()]


def belongs(rule: Clause, heading: str) -> bool:
    """Return False for a rule that stands under one of the last headings only because it was added at the end."""
    if heading.startswith("Vetoes"):
        return rule.head.name == BLOCK
    return opposes(rule) if heading.startswith(AGAINST) else not heading.startswith("Questions")


def split_heading(heading: str) -> tuple[str, str]:
    name, _, remark = heading.partition(": ")
    return name, remark and f"{remark[0].upper()}{remark[1:]}."


def further_gloss(rule: Clause) -> str:
    """Return the rule's gloss, unless its title is those very words."""
    return gloss(rule) if correspondence(rule) else ""
