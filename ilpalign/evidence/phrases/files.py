"""The phrase table as tab-separated text, for people to read and edit."""

import re
from pathlib import Path

import numpy as np

from ilpalign.corpus import InputError
from ilpalign.evidence.phrases.table import DISTANCES, LONGEST, NO_WORD, Phrases, PhraseTable, link_bit, parse_symbol
from ilpalign.formats.output import write_text
from ilpalign.formats.text import read_text, split_lines

COLUMNS = "precision\tsource\ttarget\tlinks\tright\tmatches"
HEADER = f"""\
# Parallel phrases. A word stands for itself in any case, [word] for a lemma and <tag> for a part of speech.
# Links count from 0 within the phrase. Higher precision goes first. The last two columns may be left out.
# `distance` multiplies a match's odds when it lies {", ".join(map(str, DISTANCES))} or more words off the diagonal.
# A match whose precision is then below `least` is not used.
"""
PROBABILITY = re.compile(r"0?[.,][0-9]+|0|1([.,]0*)?")
LINK = re.compile(r"([0-9])-([0-9])")
COUNT = re.compile(r"[0-9]{0,9}")


def write_table(table: PhraseTable, path: Path) -> None:
    phrases = table.phrases
    source, target = (
        [" ".join(phrases.symbols[symbol] for symbol in pattern if symbol != NO_WORD) for pattern in patterns.tolist()]
        for patterns in (phrases.source, phrases.target)
    )
    links = [" ".join(f"{i}-{j}" for i, j in inner_links(bits)) for bits in phrases.links.tolist()]
    columns = table.precision.tolist(), source, target, links, table.right.tolist(), table.matches.tolist()
    settings = [("distance", *table.factors.tolist()), ("least", np.format_float_positional(table.least, trim="-"))]
    lines = [*settings, (COLUMNS,), *zip(*columns, strict=True)]
    write_text(path, HEADER + "".join("\t".join(map(str, line)) + "\n" for line in lines))


def inner_links(bits: int) -> list[tuple[int, int]]:
    return [divmod(place, LONGEST) for place in range(bits.bit_length()) if bits >> place & 1]


def read_table(path: Path) -> PhraseTable:
    numbers: dict[str, int] = {}
    precisions, patterns, values = [], [], []
    settings = {"distance": [1.0] * len(DISTANCES), "least": [0.0]}
    for number, line in enumerate(split_lines(read_text(path)), 1):
        cells = [_unquote(cell.strip(" ")) for cell in line.rstrip("\t ").split("\t")]
        if not any(cells) or cells[0].startswith(("#", COLUMNS.split()[0])):
            continue
        try:
            if cells[0] in settings:
                settings[cells[0]] = _parse_setting(cells, len(settings[cells[0]]))
                continue
            precision, source, target, links, right, matches = _parse_row(cells)
        except ValueError as fault:
            raise InputError(f"{path}:{number}: {fault}") from None
        for pattern in (source, target):
            patterns += [numbers.setdefault(word, len(numbers)) for word in pattern]
            patterns += [NO_WORD] * (LONGEST - len(pattern))
        precisions.append(precision)
        values.append((links, right, matches))
    sources, targets = np.array(patterns, np.int32).reshape(-1, 2, LONGEST).transpose(1, 0, 2)
    bits, rights, seen = np.array(values, np.int64).reshape(-1, 3).T
    phrases = Phrases(list(numbers), sources, targets, bits)
    factors, least = np.array(settings["distance"]), settings["least"][0]
    return PhraseTable(phrases, np.array(precisions), rights, seen, factors, least)


def _parse_setting(cells: list[str], size: int) -> list[float]:
    if len(cells) != 1 + size:
        raise ValueError(f"`{cells[0]}` takes {size} number{'s' * (size > 1)}, with tabs between the columns.")
    return [_parse_probability(cell) for cell in cells[1:]]


def _parse_probability(cell: str) -> float:
    if not PROBABILITY.fullmatch(cell):
        raise ValueError(f"{cell!r} is not a number from 0 to 1.")
    return float(cell.replace(",", "."))


def _parse_row(cells: list[str]) -> tuple[float, list[str], list[str], int, int, int]:
    if not 4 <= len(cells) <= 6:
        raise ValueError("a phrase needs a precision, a source, a target and links, with tabs between them.")
    precision, source, target, links, right, matches = [*cells, "", ""][:6]
    if not (COUNT.fullmatch(right) and COUNT.fullmatch(matches)):
        raise ValueError("the last two columns are counts. Leave them empty if there are none.")
    sources, targets = _parse_pattern(source), _parse_pattern(target)
    bits = _parse_links(links, len(sources), len(targets))
    return _parse_probability(precision), sources, targets, bits, int(right or 0), int(matches or 0)


def _unquote(cell: str) -> str:
    """Remove the quotes that a spreadsheet puts around a cell. A form's own opening quote is written `\\"`."""
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _parse_pattern(cell: str) -> list[str]:
    words = [parse_symbol(word) for word in cell.split(" ") if word]
    if not 1 <= len(words) <= LONGEST:
        raise ValueError(f"a phrase has 1 to {LONGEST} words on each side, and {cell!r} has {len(words)}.")
    return words


def _parse_links(cell: str, sources: int, targets: int) -> int:
    bits = 0
    for word in cell.split():
        link = LINK.fullmatch(word)
        if not link or int(link[1]) >= sources or int(link[2]) >= targets:
            raise ValueError(
                f"{word!r} is not a link of this phrase. Links run from 0-0 to {sources - 1}-{targets - 1}."
            )
        bits |= link_bit(int(link[1]), int(link[2]))
    return bits
