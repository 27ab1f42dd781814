"""Tab-separated tables: bitexts as spreadsheets save them, and output that a spreadsheet keeps as text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from locale import locale_alias  # the codes and names of languages and regions

from ilpalign.corpus import InputError
from ilpalign.formats.bars import BARS, bar_rows
from ilpalign.formats.batches import Row
from ilpalign.formats.pharaoh import LINKS
from ilpalign.formats.text import NOT_TEXT, STRAY_BYTE, numbered_lines
from ilpalign.runtime.progress import log

# In tokenised text `" like this "` the marks are words. A spreadsheet would have doubled them.
QUOTED = r'"(?! [^"\t]* " *(?:\t|$))((?:[^"]|"")*+)"'
CELL = re.compile(rf"\t(?:{QUOTED}(?=\t|$)|([^\t]*))")
NUMBER = re.compile(r"\s*[-+]?\d+([.,]\d+)?\s*")
HEADING_PARTS = re.compile(r"[^\W\d_]+")
SOURCE_HEADINGS = {"source", "src", "original"}
TARGET_HEADINGS = {"target", "tgt", "trg", "translation"}
OTHER_HEADINGS = {"text", "sentence", "sent", "segment", "tokens", "lang", "language", "column", "col"}
LANGUAGE_HEADINGS = {part for name in locale_alias for part in re.split(r"[_.@]", name)[:2] if len(part) > 1}
HEADINGS = SOURCE_HEADINGS | TARGET_HEADINGS | OTHER_HEADINGS | LANGUAGE_HEADINGS
SHORT_WORD = re.compile(r"[A-Za-z][a-z]{1,2}")
SAMPLE_LINES = 200  # that a file's format is told from: enough that a few bad lines do not mislead
MAX_TITLES = 10  # rows of one cell that may stand above a header
FORMULA = re.compile(r"'*\s*[-=+@]")


@dataclass(frozen=True)
class TableLayout:
    headings: int  # how many rows that are not blank come before the pairs
    columns: tuple[int, int]  # of the source and the target, from 0
    links: int | None


def first_lines(block: str) -> list[str]:
    return block.lstrip("\n").split("\n", SAMPLE_LINES)[:-1]


def table_rows(
    blocks: Iterable[str], sample: list[str], name: str, header: bool | None, columns: tuple[int, int] | None = None
) -> Iterator[Row]:
    """Read `|||` lines or TSV, whichever most of the sample is. `header` and `columns` (from 0) overrule guesses."""
    filled = [line for line in sample if line.strip()]
    bars, tabs = (sum(mark in line for line in filled) for mark in (BARS, "\t"))
    if filled and not bars and not tabs:
        if STRAY_BYTE.search(filled[0]):
            raise InputError(f"{name}:1: this line {NOT_TEXT}")
        raise InputError(
            f"{name} has neither {BARS} nor a tab between two sides. Name the file of its translations too, "
            "or save a table with tabs."
        )
    if bars >= tabs and not columns:
        return bar_rows(blocks)
    layout = layout_of(sample, header, columns)
    if header is None and layout.headings:
        log.warning(f"{name}: the table is taken to have a header. If its first row is a pair, give --no-header.")
    if columns is None and layout.columns != (0, 1):
        log.warning(f"{name}: reading columns {layout.columns[0] + 1} and {layout.columns[1] + 1}; see --columns.")
    return tsv_rows(blocks, layout)


def cells_of(line: str) -> list[str]:
    if '"' not in line:
        return line.split("\t")
    return [quoted.replace('""', '"') or bare for quoted, bare in CELL.findall("\t" + line)]


def layout_of(lines: Sequence[str], header: bool | None = None, columns: tuple[int, int] | None = None) -> TableLayout:
    """Guess a table's header and columns from its first lines. Columns of numbers and of links are not the text."""
    table = [cells_of(line) for line in lines if line.strip()]
    titles = next((k for k, row in enumerate(table[:MAX_TITLES]) if sum(bool(cell.strip()) for cell in row) > 1), 0)
    top, *body = table[titles:] or [[]]
    filled = [list(filter(str.strip, column)) for column in zip_longest(*(body or [top]), fillvalue="")]
    links = [k for k, cells in enumerate(filled) if len(filled) > 2 and cells and all(map(LINKS.fullmatch, cells))]
    texts = [k for k, cells in enumerate(filled) if k not in links and not all(map(NUMBER.fullmatch, cells))]
    source, target = columns or _columns_by_heading(top) or (texts if len(texts) >= 2 else [0, 1])[:2]
    if header is None:
        header = len({cell for k, cell in enumerate(top) if k in (source, target) and _is_heading(cell)}) == 2
    return TableLayout(titles + 1 if header else 0, (source, target), links[0] if links else None)


def tsv_rows(blocks: Iterable[str], layout: TableLayout) -> Iterator[Row]:
    (source, target), headings, last = layout.columns, layout.headings, max(layout.columns)
    for number, line in numbered_lines(blocks):
        cells = cells_of(line)
        if headings:
            headings -= bool(line.strip())
        elif not line.strip():
            yield Row(number, "", "")
        elif len(cells) <= last:
            error = f"this line has no column {last + 1}. Is a tab lost, or a cell broken over lines?"
            yield Row(number, "", "", error=error)
        else:
            links = cells[layout.links] if layout.links is not None and layout.links < len(cells) else ""
            yield Row(number, cells[source], cells[target], links)


def format_table(rows: Iterable[Sequence[object]], delimiter: str = "\t") -> bytes:
    """Return the rows as a table in which no string can be taken for a formula."""
    text = io.StringIO()
    table = ([escape_formula(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(table)
    return text.getvalue().encode()


def escape_formula(text: str) -> str:
    """Put an apostrophe before text that starts with = + - or @, which a spreadsheet would otherwise run."""
    return "'" + text if FORMULA.match(text) else text


def _heading_words(cell: str) -> set[str]:
    return set(HEADING_PARTS.findall(cell.lower()))


def _columns_by_heading(row: Sequence[str]) -> tuple[int, int] | None:
    """Return the columns that a header calls source and target."""
    sources, targets = (
        [k for k, cell in enumerate(row) if _is_heading(cell) and _heading_words(cell) & names]
        for names in (SOURCE_HEADINGS, TARGET_HEADINGS)
    )
    return (sources[0], targets[0]) if len(sources) == len(targets) == 1 and sources != targets else None


def _is_heading(cell: str) -> bool:
    """Return whether the cell is like `source`, `en-US` or `French text`, and not a sentence of language codes."""
    parts, words = _heading_words(cell), cell.split()
    prose = len(words) > 1 and any(SHORT_WORD.fullmatch(word) for word in words)
    return bool(parts) and parts <= HEADINGS and not prose and words[-1][-1] not in ".!?"
