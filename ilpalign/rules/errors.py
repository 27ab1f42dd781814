"""Error messages that show a place in a rule file."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable

from ilpalign.corpus import InputError
from ilpalign.rules.syntax import Position

CONTEXT = 100  # characters of the line that are shown on either side of the mistake
TOKEN = re.compile(r"[<=>]{7}|\w+|'[^']*'|\\\+|\\==|:-|::|.?")


class RuleError(InputError):
    """A mistake in a rule file. An editor can show `problem` at `position`."""

    def __init__(self, position: Position | None, problem: str) -> None:
        super().__init__(position, problem)
        self.position, self.problem = position, printable(problem)

    def __str__(self) -> str:
        return format_diagnostic(self.position, self.problem)


def format_diagnostic(position: Position | None, problem: str) -> str:
    """Return `file:line:column: problem`, then the line with carets under the token at that column."""
    if position is None:
        return problem
    at = position.column - 1
    before, after = printable(position.text[:at][-CONTEXT:]).lstrip(), printable(position.text[at : at + CONTEXT])
    carets = "^" * max(1, display_width(TOKEN.findall(after)[0]))
    place = f"{position.file}:{position.line}:{position.column}"
    return f"{place}: {problem}\n  {before}{after}\n  {' ' * display_width(before)}{carets}"


def printable(text: str) -> str:
    """Return the text on one line, with a space for anything that could steer a terminal or end a comment."""
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def display_width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text if not unicodedata.combining(char))


def suggestion(typed: str, known: Iterable[str], shown: Callable[[str], str] = str) -> str:
    """Return " Did you mean …?" with the nearest known spelling, or "" if none is near."""
    nearest = difflib.get_close_matches(typed[:CONTEXT].lower(), sorted(known), n=1, cutoff=0.7)
    return f" Did you mean {shown(nearest[0])}?" if nearest else ""
