"""How to read input."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ilpalign.formats.languages import language_pair


@dataclass(frozen=True)
class Reading:
    """How to read input, as the input options of the commands say it. What is left as None is told from the file."""

    langs: tuple[str, str] | None = None  # text is parsed only if these are known
    parse: tuple[bool, bool] = (True, True)  # which sides may be parsed; CoNLL-U never is
    tokenize: bool = False
    encoding: str | None = None
    skip_bad: bool = False  # a bad pair is left empty and reported, and does not stop the run
    one_based: bool | None = None  # how Pharaoh links count
    header: bool | None = None  # whether a TSV file has one
    columns: tuple[int, int] | None = None  # of the source and the target in a TSV file, from 0
    parses: Path | None = None  # a folder in which to keep parses for later runs
    extras: tuple[str, ...] = ()  # optional columns to read: sent_id, start_char and end_char

    def within(self, langs: tuple[str, str] | None, parse: Sequence[bool]) -> "Reading":
        """Return the reading with these languages, unless it names its own, and parsing no other sides than these."""
        return replace(self, langs=self.langs or langs, parse=(self.parse[0] and parse[0], self.parse[1] and parse[1]))


DEFAULTS = Reading()


NO_PARSE = (False, False)


def reading_for(langs: str | Sequence[str] | None, parse: bool | tuple[bool, bool] | None) -> Reading:
    """Return the reading that the keywords `langs` and `parse` of the API stand for."""
    pair = language_pair(langs if isinstance(langs, str) else ":".join(langs)) if langs else None
    return Reading(pair, parse if isinstance(parse, tuple) else (parse is not False, parse is not False))
