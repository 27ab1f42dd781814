"""Pharaoh links: a line for each sentence pair, `i-j` for a sure link and `ipj` or `i?j` for a possible one."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from ilpalign.corpus import Gold, InputError, Ints, Links, starts_of
from ilpalign.formats.listing import LinkListing

LINK = r"[0-9]{1,9}[-psPS?][0-9]{1,9}(?::[0-9.]+)?"
LINKS = re.compile(rf"[ \t]*+(?:{LINK}(?:[ \t]++|$))*+")
LINES = re.compile(rf"[ \t\n]*+(?:{LINK}[ \t\n]++)*+")
SCORE = re.compile(r":[0-9.]+")
SCORE_DIGITS = 3
MARKS, POSSIBLE_MARKS = b"-psPS?", b"pP?"


def parse_pharaoh(text: str, name: str, lines: Sequence[int] | None = None) -> LinkListing:
    """Read whole lines of links. If they are a column of a table, `lines` are their numbers in the file."""
    numbering = np.arange(text.count("\n")) + 1 if lines is None else np.array(lines)
    valid = LINES.match(text).end()  # type: ignore[union-attr]
    if valid < len(text):
        line, item = numbering[text.count("\n", 0, valid)], re.split(r"[ \t\n]", text[valid : valid + 40])[0]
        raise InputError(f"{name}:{line}: {item!r} is not a link. Write 3-4 for a sure link, 3p4 for a possible one.")
    text = SCORE.sub("", text) if ":" in text else text
    data = np.frombuffer(text.encode(), np.uint8)
    marks, ends = np.flatnonzero(np.isin(data, list(MARKS), kind="table")), np.flatnonzero(data == ord("\n"))
    numbers = text.encode().translate(bytes.maketrans(MARKS, b" " * len(MARKS)))
    positions = np.fromstring(numbers, np.int32, 2 * len(marks), sep=" ").reshape(-1, 2)
    pair = np.searchsorted(ends, marks)
    sure = ~np.isin(data[marks], list(POSSIBLE_MARKS))
    return LinkListing(name, len(ends), pair, positions[:, 0], positions[:, 1], sure, numbering[pair])


def format_pharaoh(links: Links | Gold, confidence: ArrayLike | None = None) -> bytes:
    """Return a line of links for each pair. Given a confidence for each link, they are written as `3-4:0.975`."""
    every = links.possible if isinstance(links, Gold) else links
    sure = every.among(links.sure) if isinstance(links, Gold) else np.ones(len(every), bool)
    counts = np.diff(every.starts)
    rows = starts_of(np.maximum(counts, 1))  # a pair with no links has one row, for its line end
    places = np.repeat(rows[:-1] - every.starts[:-1], counts) + np.arange(len(every))
    scale, numerals = 10**SCORE_DIGITS, range(max(every.source.max(initial=0), every.target.max(initial=0)) + 1)
    cells = np.zeros((rows[-1], 2 if confidence is None else 3), np.uint64)  # eight bytes each, padded with NULs
    cells[places, 0] = _cells(f"{i}{mark}" for i in numerals for mark in "p-")[2 * every.source + sure]
    cells[places, 1] = _cells(map(str, numerals))[every.target]
    if confidence is not None:
        scores = np.rint(np.clip(confidence, 0, 1) * scale).astype(np.int64)
        cells[places, 2] = _cells(f":{score / scale:.{SCORE_DIGITS}f}" for score in range(scale + 1))[scores]
    characters = cells.view(np.uint8)
    characters[:, -1] = ord(" ")
    characters[rows[1:] - 1, -1] = ord("\n")
    return characters.tobytes().translate(None, b"\0")


def _cells(strings: Iterable[str]) -> Ints:
    return np.array(list(strings), "S8").view(np.uint64)
