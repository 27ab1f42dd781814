"""The questions of a rule file, and their answers.

A question is a plain rule on one line, under a comment that ends in a question mark. It is open while the line starts
with `% ask: `. Taking that away says yes, and writing `% no: ` in its place says no.
"""

import re
from dataclasses import dataclass
from itertools import takewhile

from ilpalign.rules.errors import RuleError
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.syntax import ALIGN, Clause

ASK, NO = "% ask: ", "% no: "
PREFIXES = {None: ASK, False: NO, True: ""}
LINE = re.compile(rf"\s*(?:%\s*(?P<mark>(?i:ask|no)):\s*)?(?P<rule>{ALIGN}\(.*)")


@dataclass(frozen=True)
class Question:
    rule: Clause
    text: str  # the rule as it is typed, with any comment after it
    answer: bool | None  # None while it is open
    line: int  # from 1
    comment: tuple[str, ...]  # the lines above it, without their `%`


def questions_in(text: str) -> list[Question]:
    lines, found = text.split("\n"), []
    for number, line in enumerate(lines):
        if not (match := LINE.match(line)):
            continue
        above = takewhile(lambda other: other.startswith("%") and not LINE.match(other), reversed(lines[:number]))
        comment = tuple(other.removeprefix("%").strip() for other in above)[::-1]
        if match["mark"] or any(other.endswith("?") and " ↔ " not in other for other in comment):
            try:
                clauses = parse_unchecked(match["rule"], "").clauses
            except RuleError:
                continue
            answer = {"ask": None, "no": False, "": True}[(match["mark"] or "").lower()]
            found += [Question(clause, match["rule"], answer, number + 1, comment) for clause in clauses[:1]]
    return found


def with_answer(text: str, question: Question, answer: bool | None, rule: str | None = None) -> str:
    """Return the text with a question answered, or opened again. `rule` is a wording to use in place of its own."""
    lines = text.split("\n")
    lines[question.line - 1] = PREFIXES[answer] + (rule or question.text)
    return "\n".join(lines)
