"""A self-contained HTML page of sections, which hold tables, drawings and rules. All strings stay text."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from ilpalign.explanation.accounts import Account
from ilpalign.explanation.naming import place_of, weight_label
from ilpalign.views.drawing import Drawing

TableCell = str | int | float | None


@dataclass(frozen=True)
class Table:
    """A table for the terminal or a page. `format_cell` formats its values."""

    columns: Sequence[str]
    rows: Sequence[Sequence[TableCell]]
    caption: str = ""


@dataclass(frozen=True)
class Figure:
    drawing: Drawing
    caption: str = ""
    accounts: Sequence[Account] = ()  # of some of its word pairs


@dataclass(frozen=True)
class RuleCard:
    title: str
    text: str
    gloss: str = ""
    counts: str = ""
    diagram: Drawing | None = None
    examples: Sequence[str] = ()
    figure: Figure | None = None  # the rule in a sentence pair, shown on request


@dataclass(frozen=True)
class Section:
    title: str
    introduction: str = ""
    tables: Sequence[Table] = ()
    rules: Sequence[RuleCard] = ()
    figures: Sequence[Figure] = ()


def page(title: str, subtitle: str, sections: Sequence[Section]) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.globals |= {"cell": format_cell, "place_of": place_of, "weight_label": weight_label}
    template = environment.from_string((files(__package__) / "page.html").read_text(encoding="utf-8"))
    return template.render(title=title, subtitle=subtitle, sections=sections)


def format_cell(value: TableCell) -> str:
    """Format an int with separators, a float with one decimal, and None as a dash."""
    if isinstance(value, str):
        return value
    return "–" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:.1f}"
