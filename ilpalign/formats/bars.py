"""The input of fast_align: `source ||| target`."""

import re
from collections.abc import Iterable, Iterator

from ilpalign.formats.batches import Row
from ilpalign.formats.pharaoh import LINKS
from ilpalign.formats.text import numbered_lines

BARS = "|||"
SPACED_BARS = re.compile(r"(?<![^ \t])\|\|\|(?![^ \t])")


def bar_rows(blocks: Iterable[str]) -> Iterator[Row]:
    for number, line in numbered_lines(blocks):
        fields = line.split(BARS)
        if len(fields) > 2 and SPACED_BARS.search(line):  # the other bars belong to words
            fields = SPACED_BARS.split(line)
        if len(fields) == 2:
            yield Row(number, fields[0], fields[1])
        elif len(fields) == 3 and LINKS.fullmatch(fields[2]):
            yield Row(number, *fields)
        elif len(fields) > 2:
            yield Row(number, "", "", error=f"this line has {BARS} {len(fields) - 1} times, so its sides are unclear.")
        else:
            yield Row(number, "", "", error=f"this line has no {BARS} between its sides." if line.strip() else "")
