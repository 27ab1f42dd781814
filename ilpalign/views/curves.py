"""Learning curves as a table and as a plot."""

from collections.abc import Sequence
from dataclasses import astuple
from itertools import cycle

from matplotlib.figure import Figure

from ilpalign.evaluation.scores import MEASURES
from ilpalign.model.curves import Point
from ilpalign.views.page import Table, TableCell
from ilpalign.views.plots import SERIES, new_figure

PLOTTED = ("precision_sure", "recall", "f_sure", "aer")


def curve_table(points: Sequence[Point]) -> Table:
    spread = any(point.spread for point in points)
    rows: list[list[TableCell]] = [
        [point.corpus, point.pairs, round(point.rules), *astuple(point.scores), *[point.spread] * spread]
        for point in points
    ]
    return Table(["corpus", "pairs", "rules", *MEASURES.values(), *["AER spread"] * spread], rows)


def curve_plot(points: Sequence[Point]) -> Figure:
    """Plot a panel for each measure, and in it a line of score against training pairs for each corpus."""
    corpora = list(dict.fromkeys(point.corpus for point in points))
    figure = new_figure(len(PLOTTED))
    for axes, measure in zip(figure.axes, PLOTTED, strict=True):
        for corpus, (colour, marker) in zip(corpora, cycle(SERIES)):
            line = [(point.pairs, getattr(point.scores, measure)) for point in points if point.corpus == corpus]
            axes.plot(*zip(*line, strict=True), color=colour, marker=marker, markersize=4)
        axes.set(title=f"{MEASURES[measure]}, %", xlabel="training pairs", xscale="log")
        axes.xaxis.set_major_formatter("{x:,.0f}")
        axes.minorticks_off()
    names = [corpus.replace("$", r"\$") for corpus in corpora]  # `$` would start a formula
    figure.legend(figure.axes[0].lines, names, loc="outside lower center", ncols=len(names), frameon=False)
    return figure
