"""Results on standard output, in UTF-8 whatever the locale."""

import json
from collections.abc import Iterable

from ilpalign.formats.output import write_text


def print_json(result: object) -> None:
    write_text(None, json.dumps(result, ensure_ascii=False) + "\n")


def print_lines(lines: Iterable[str]) -> None:
    """Print the lines, with a space for each control character, so that the user's text cannot steer the terminal."""
    from ilpalign.rules.errors import printable

    if text := "\n".join(map(printable, lines)).rstrip("\n"):
        write_text(None, text + "\n")
