"""Tables in the terminal."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ilpalign.cli.printing import print_lines

if TYPE_CHECKING:
    from ilpalign.views.page import Table


def table_lines(table: "Table") -> Iterator[str]:
    """Yield the table's lines, with text to the left and numbers to the right. No cell is cut or wrapped."""
    from ilpalign.rules.errors import display_width, printable
    from ilpalign.views.page import format_cell

    rows = [list(table.columns), *([printable(format_cell(value)) for value in row] for row in table.rows)]
    widths = [max(map(display_width, column)) for column in zip(*rows, strict=True)]
    is_text = [isinstance(value, str) for value in (table.rows or rows)[0]]
    if table.caption:
        yield table.caption
    for row in rows:
        gaps = [" " * (width - display_width(text)) for text, width in zip(row, widths, strict=True)]
        cells = [text + gap if left else gap + text for text, gap, left in zip(row, gaps, is_text, strict=True)]
        yield "  ".join(cells).rstrip()


def print_tables(tables: Iterable["Table"]) -> None:
    """Print the tables that have rows, with an empty line between."""
    print_lines(line for table in tables if table.rows for line in (*table_lines(table), ""))


def print_table(table: "Table") -> None:
    print_lines(table_lines(table))
