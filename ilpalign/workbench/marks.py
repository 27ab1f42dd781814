"""What the editor marks in the draft: an error or the warnings, and the line to show."""

from dataclasses import dataclass

from ilpalign.model.folder import RULES
from ilpalign.rules.errors import TOKEN, RuleError, printable
from ilpalign.rules.syntax import Position
from ilpalign.workbench.merging import browser_length
from ilpalign.workbench.session import Session

MAX_MARKS = 200  # a file with more warnings has the same few over and over


@dataclass(frozen=True)
class Mark:
    kind: str  # "error", "warning" or "shown"
    line: int  # from 1
    start: int = 0  # in the line, as the browser counts
    stop: int = 0
    message: str = ""


def marks_of(session: Session, shown_line: int | None) -> list[Mark]:
    lines = session.file.draft.split("\n")
    marks = [Mark("shown", shown_line)] if shown_line and shown_line <= len(lines) else []
    found = [("warning", each.position, f"{each.kind}: {each.problem}") for each in session.warnings[:MAX_MARKS]]
    if isinstance(session.error, RuleError):
        found.append(("error", session.error.position, session.error.problem))
    return marks + [_mark(kind, at, message, lines) for kind, at, message in found if at and at.file == RULES]


def _mark(kind: str, position: Position, message: str, lines: list[str]) -> Mark:
    number = min(position.line, len(lines))
    before, after = lines[number - 1][: position.column - 1], lines[number - 1][position.column - 1 :]
    start = browser_length(before)
    return Mark(kind, number, start, start + browser_length(TOKEN.findall(after)[0]), printable(message))
