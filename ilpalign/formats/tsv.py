"""Tab-separated tables: bitexts as spreadsheets save them, and output that a spreadsheet keeps as text."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from locale import locale_alias  # the codes and names of languages and regions

from ilpalign.formats.pharaoh import LINKS
from ilpalign.formats.rows import Row, numbered_lines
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
MAX_TITLES = 10  # rows of one cell that may stand above a header
FORMULA = re.compile(r"'*\s*[-=+@]")


@dataclass(frozen=True)
class TableLayout:
    headings: int  # how many rows that are not blank come before the pairs
    columns: tuple[int, int]  # of the source and the target, from 0
    links: int | None


def cells_of(line: str) -> list[str]:
    if '"' not in line:
        return line.split("\t")
    return [quoted.replace('""', '"') or bare for quoted, bare in CELL.findall("\t" + line)]


def layout_of(lines: Sequence[str], header: bool | None = None, columns: tuple[int, int] | None = None) -> TableLayout:
    """Where a table keeps what, told from its first lines: columns of numbers and of links are not the text."""
    table = [cells_of(line) for line in lines if line.strip()]
    titles = next((k for k, row in enumerate(table[:MAX_TITLES]) if sum(bool(cell.strip()) for cell in row) > 1), 0)
    top, *body = table[titles:] or [[]]
    filled = [list(filter(str.strip, column)) for column in zip_longest(*(body or [top]), fillvalue="")]
    links = [k for k, cells in enumerate(filled) if len(filled) > 2 and cells and all(map(LINKS.fullmatch, cells))]
    texts = [k for k, cells in enumerate(filled) if k not in links and not all(map(NUMBER.fullmatch, cells))]
    source, target = columns or _named(top) or (texts if len(texts) >= 2 else [0, 1])[:2]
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
            yield Row(
                number, "", "", flaw=f"this line has no column {last + 1}. Is a tab lost, or a cell broken over lines?"
            )
        else:
            links = cells[layout.links] if layout.links is not None and layout.links < len(cells) else ""
            yield Row(number, cells[source], cells[target], links)


def announce(layout: TableLayout, name: str, header: bool, columns: bool) -> None:
    """Say what was assumed of the header and of the columns, where the user left them open."""
    if header and layout.headings:
        log.warning(f"{name}: the table is taken to have a header. If its first row is a pair, give --no-header.")
    if columns and layout.columns != (0, 1):
        log.warning(f"{name}: reading columns {layout.columns[0] + 1} and {layout.columns[1] + 1}; see --columns.")


def format_table(rows: Iterable[Sequence[object]], delimiter: str = "\t") -> bytes:
    """A table in which no string can be taken for a formula."""
    text = io.StringIO()
    table = ([text_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(table)
    return text.getvalue().encode()


def text_cell(text: str) -> str:
    """Spreadsheets run a cell that starts with = + - or @, unless an apostrophe comes first."""
    return "'" + text if FORMULA.match(text) else text


def _parts(cell: str) -> set[str]:
    return set(HEADING_PARTS.findall(cell.lower()))


def _named(row: Sequence[str]) -> tuple[int, int] | None:
    """The columns that a header calls source and target."""
    sources, targets = (
        [k for k, cell in enumerate(row) if _is_heading(cell) and _parts(cell) & names]
        for names in (SOURCE_HEADINGS, TARGET_HEADINGS)
    )
    return (sources[0], targets[0]) if len(sources) == len(targets) == 1 and sources != targets else None


def _is_heading(cell: str) -> bool:
    """Such as `source`, `en-US` or `French text`, but not a sentence of short words that are language codes too."""
    parts, words = _parts(cell), cell.split()
    prose = len(words) > 1 and any(SHORT_WORD.fullmatch(word) for word in words)
    return bool(parts) and parts <= HEADINGS and not prose and words[-1][-1] not in ".!?"
