"""Plots, drawn without a display and saved as the same bytes every time."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from ilpalign.corpus import InputError
from ilpalign.formats.output import open_output

FORMATS = {"svg": {"Date": None}, "pdf": {"CreationDate": None}, "png": {}}  # with the metadata to leave out
SERIES = (("#0072b2", "o"), ("#d55e00", "s"), ("#009e73", "^"), ("#b8559a", "D"), ("#c98a00", "v"))
PANEL_INCHES = (3.3, 3.0)
DOTS_PER_INCH = 160


def new_figure(columns: int = 1, rows: int = 1) -> Figure:
    """Return an empty figure whose `axes` are its panels, row by row."""
    figure = Figure(figsize=(PANEL_INCHES[0] * columns, PANEL_INCHES[1] * rows), layout="constrained")
    for axes in figure.subplots(rows, columns, squeeze=False).flat:
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(color="#edeff3")
        axes.set_axisbelow(True)
    return figure


def plot_format(path: Path) -> str:
    extension = path.suffix.lower().removeprefix(".")
    if extension not in FORMATS:
        raise InputError(f"Cannot write a plot to {path}. Its name must end in .svg, .pdf or .png.")
    return extension


def save_figure(figure: Figure, path: Path) -> None:
    extension = plot_format(path)
    with matplotlib.rc_context({"svg.hashsalt": "ilpalign"}), open_output(path) as file:
        figure.savefig(file, format=extension, dpi=DOTS_PER_INCH, metadata=FORMATS[extension])
