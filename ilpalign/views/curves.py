"""Learning curves as a table and as a plot."""

from collections.abc import Sequence
from dataclasses import astuple

from matplotlib.figure import Figure

from ilpalign.evaluation.scores import MEASURES
from ilpalign.model.curves import Point
from ilpalign.views.page import Table, TableCell

PLOTTED = ("precision_sure", "recall", "f_sure", "aer")


def curve_table(points: Sequence[Point]) -> Table:
    spread = any(point.spread for point in points)
    rows: list[list[TableCell]] = [
        [point.corpus, point.pairs, round(point.rules), *astuple(point.scores), *[point.spread] * spread]
        for point in points
    ]
    return Table(["corpus", "pairs", "rules", *MEASURES.values(), *["AER spread"] * spread], rows)


def curve_plot(points: Sequence[Point]) -> "Figure":
    from ilpalign.views.plots import size_plot

    panels: dict[str, dict[str, list[tuple[int, float]]]] = {MEASURES[name]: {} for name in PLOTTED}
    for point in points:
        for name in PLOTTED:
            panels[MEASURES[name]].setdefault(point.corpus, []).append((point.pairs, getattr(point.scores, name)))
    return size_plot(panels)
