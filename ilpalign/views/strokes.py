"""Colours and line styles, and the SVG elements that carry them.

The hues are Okabe and Ito's, and each kind of link also has a line style of its own, so that a drawing is
still read rightly in grey or by someone who confuses red and green.
"""

from xml.etree.ElementTree import Element, SubElement

from ilpalign.formats.xml import NOT_XML, REPLACEMENT
from ilpalign.views.picture import LinkChange, LinkKind

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
INK, FAINT, TREE, PAPER = "#1c2430", "#66707e", "#97a1ae", "#ffffff"
ACCENT, ACCENT_FILL = "#6a3fc8", "#ece4ff"
STROKES: dict[LinkKind, tuple[str, float, str]] = {  # colour, width, dashes
    LinkKind.PLAIN: ("#3d5878", 1.5, "none"),
    LinkKind.RIGHT: ("#009e73", 1.5, "none"),
    LinkKind.POSSIBLE: ("#0072b2", 1.3, "9 3"),
    LinkKind.WRONG: ("#d55e00", 2.4, "10 3 2 3"),
    LinkKind.MISSED: ("#b8559a", 2.2, "2 4"),
    LinkKind.UNCERTAIN: ("#c98a00", 2.2, "5 3"),
    LinkKind.ABSENT: (FAINT, 1.6, "1.5 5"),
}
HALOS = {LinkChange.GAINED: "#9be8bf", LinkChange.LOST: "#ffc2b3"}
HALO_WIDTH = 8


def add(parent: Element, tag: str, text: str | None = None, **attributes: str | float) -> Element:
    """Add and return a child element. `stroke_width=1` gives `stroke-width="1"`, and `class_` gives `class`."""
    values = {name.rstrip("_").replace("_", "-"): _value(value) for name, value in attributes.items()}
    element = SubElement(parent, tag, values)
    element.text = text and NOT_XML.sub(REPLACEMENT, text)
    return element


def _value(value: str | float) -> str:
    return value if isinstance(value, str) else f"{round(value, 1):g}"


def path_data(*steps: str | float) -> str:
    """Return SVG commands and coordinates as the `d` attribute of a path."""
    return " ".join(map(_value, steps))


def draw_line(parent: Element, path: str, kind: LinkKind) -> None:
    colour, width, dashes = STROKES[kind]
    add(parent, "path", d=path, stroke=colour, stroke_width=width, stroke_dasharray=dashes, class_="line")


def draw_halo(parent: Element, path: str, colour: str) -> None:
    add(parent, "path", d=path, stroke=colour, stroke_width=HALO_WIDTH, stroke_linecap="round")
