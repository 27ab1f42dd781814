"""Results on standard output, in UTF-8 whatever the locale."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ilpalign.formats.output import write_text

if TYPE_CHECKING:
    from ilpalign.views.page import Table

UNLIMITED = 1_000_000  # a width at which Rich neither cuts nor wraps a cell


def print_json(result: object) -> None:
    write_text(None, json.dumps(result, ensure_ascii=False) + "\n")


def print_lines(lines: Iterable[str]) -> None:
    """Print the lines, with a space for each control character, so that the user's text cannot steer the terminal."""
    from ilpalign.rules.errors import printable

    if text := "\n".join(map(printable, lines)).rstrip("\n"):
        write_text(None, text + "\n")


def print_tables(tables: Iterable["Table"]) -> None:
    """Print the tables that have rows, with an empty line between."""
    print_lines(line for table in tables if table.rows for line in (*table_lines(table), ""))


def table_lines(table: "Table") -> list[str]:
    """Return the table's lines, with text to the left and numbers to the right."""
    from rich.console import Console
    from rich.table import Table as Grid
    from rich.text import Text

    from ilpalign.rules.errors import printable
    from ilpalign.views.page import format_cell

    # Each column is one cell of many lines, since Rich spends far longer on a cell than on a line.
    columns = []
    for column in zip(table.columns, *table.rows, strict=True):
        text = "\n".join(printable(format_cell(value)) for value in column)
        columns.append(Text(text, justify="left" if isinstance(column[1], str) else "right"))
    grid = Grid.grid(padding=(0, 2))
    grid.add_row(*columns)
    lines = [
        "".join(part.text for part in line).rstrip() for line in Console(width=UNLIMITED).render_lines(grid, pad=False)
    ]
    return [table.caption, *lines] if table.caption else lines
