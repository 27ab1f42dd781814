"""The format of the 2003 shared task: `sentence source target [S|P] [confidence]`, all from 1, with 0 for no word."""

import re
from collections.abc import Sequence

from ilpalign.corpus import Gold, InputError
from ilpalign.formats.listing import LinkListing
from ilpalign.formats.pharaoh import SCORE_DIGITS
from ilpalign.formats.text import split_lines

LINK = re.compile(r"\s*(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})(?:\s+([SP]))?(?:\s+[\d.]+(?:e-?\d+)?)?\s*", re.I | re.ASCII)
SENTENCE_START = re.compile(r"[ \t]*<s snum=[^>\n]*>")
SENTENCE_TAGS = re.compile(rf"^{SENTENCE_START.pattern}|</s>[ \t]*$", re.MULTILINE)
MAX_PAIRS = 100_000_000  # a larger sentence number is a mistake, and would take gigabytes of empty lines


def strip_tags(text: str) -> str:
    """Turn lines of `<s snum=0001> words </s>` into lines of words."""
    return SENTENCE_TAGS.sub("", text)


def parse_naacl(text: str, name: str) -> LinkListing:
    rows, pairs = [], 0
    for number, line in enumerate(split_lines(text), 1):
        if not line.strip():
            continue
        link = LINK.fullmatch(line)
        if not link:
            raise InputError(f"{name}:{number}: {line[:40]!r} is not a NAACL link, such as `12 3 4 S`.")
        pair, source, target = int(link[1]), int(link[2]), int(link[3])
        if not 0 < pair <= MAX_PAIRS:
            raise InputError(f"{name}:{number}: sentence {pair} is not between 1 and {MAX_PAIRS:,}.")
        pairs = max(pairs, pair)
        if source and target:
            rows.append((pair - 1, source - 1, target - 1, link[4] not in ("P", "p"), number))
    return LinkListing.of_rows(name, pairs, rows, open_ended=True)


def format_naacl(gold: Gold, first: int = 0, confidence: Sequence[float] | None = None) -> bytes:
    """Return a line for each link. A pair with none gets `0 0`, so that the number of pairs is not lost."""
    marks = ["S" if sure else "P" for sure in gold.possible.among(gold.sure).tolist()]
    if confidence is not None:
        marks = [f"{mark} {score:.{SCORE_DIGITS}f}" for mark, score in zip(marks, confidence, strict=True)]
    ends, lines = iter(marks), []
    for pair, own in enumerate(gold.possible.lists(), first + 1):
        lines += [f"{pair:04} {i + 1} {j + 1} {next(ends)}\n" for i, j in own] or [f"{pair:04} 0 0 S\n"]
    return "".join(lines).encode()
