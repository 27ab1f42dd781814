"""A diagnosis as tables, as CSV, as plots and as a page."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ilpalign.formats.tsv import format_table
from ilpalign.subtrees.diagnosis import FALLBACK, Diagnosis
from ilpalign.views.drawing import draw
from ilpalign.views.page import Figure, Section, Table, page
from ilpalign.views.picture import DrawnLink, DrawnSentence, LinkKind, Picture, judge_links

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Plot

MAX_CHARACTERS = 60  # of a sentence in a table
MAX_CORRELATIONS = 10  # in a plot or on a page
MAX_DRAWINGS = 200  # on a page: more make it slow to open


def means_table(diagnosis: Diagnosis) -> Table:
    scores, means = diagnosis.scores, diagnosis.scores.means()
    rows = [(int(scores.has_gold.sum()), *means.values())] if means else []
    scored = "links that touch a phrase" if diagnosis.of_nodes else "word links"
    return Table(("pairs", "precision", "recall", "F"), rows, f"Mean per pair, on {scored}")


def correlations_table(diagnosis: Diagnosis, most: int | None = None) -> Table:
    rows = [(c.statistic, f"{c.r:+.2f}", f"{c.low:+.2f} to {c.high:+.2f}") for c in diagnosis.correlations[:most]]
    return Table(("statistic", "r", "95 % interval"), rows, "Pearson's correlation with F")


def distrust_table(diagnosis: Diagnosis, most: int) -> Table:
    columns = {name: values for name, values in _scores(diagnosis).items() if not np.isnan(values).all()}
    columns["% of words linked"] = 100 * diagnosis.statistics[FALLBACK]
    rows = [
        (pair + 1, *(_number(values[pair]) for values in columns.values()), _truncate(_text(diagnosis, pair)[0]))
        for pair in diagnosis.least_trusted[:most].tolist()
    ]
    return Table(("pair", *columns, "source"), rows, "The pairs to distrust")


def means_json(diagnosis: Diagnosis) -> dict[str, Any]:
    means = {name: round(mean, 2) for name, mean in diagnosis.scores.means().items()}
    return {"pairs": int(diagnosis.scores.has_gold.sum()), **means}


def diagnosis_json(diagnosis: Diagnosis) -> dict[str, Any]:
    """Return the means, the correlations, and the pairs to distrust, counted from 1."""
    correlations = [vars(each) for each in diagnosis.correlations]
    return means_json(diagnosis) | {"correlations": correlations, "distrust": (diagnosis.least_trusted + 1).tolist()}


def pairs_csv(diagnosis: Diagnosis) -> bytes:
    """Return a row for each pair: its scores, its statistics and its text."""
    columns = {**_scores(diagnosis), **diagnosis.statistics}
    ids = [trees.sentence_id for trees in diagnosis.trees.sides]
    rows = [
        (pair + 1, ids[0][pair], ids[1][pair], *map(_number, values), *_text(diagnosis, pair))
        for pair, values in enumerate(zip(*columns.values(), strict=True))
    ]
    return format_table([("pair", "source id", "target id", *columns, "source", "target"), *rows], ",")


def correlations_csv(diagnosis: Diagnosis) -> bytes:
    rows = [(c.statistic, *map(_number, (c.r, c.low, c.high))) for c in diagnosis.correlations]
    return format_table([("statistic", "r", "low", "high"), *rows], ",")


def diagnosis_plot(diagnosis: Diagnosis) -> "Plot":
    """Plot the pairs in the order of their F, the strongest correlations, and F against the strongest."""
    from ilpalign.views.plots import SERIES, new_figure

    figure = new_figure(3)
    figure.set_figwidth(1.3 * figure.get_figwidth())  # room for the statistics' names
    ranked, bars, scatter = figure.axes
    scores, top, colour = diagnosis.scores, diagnosis.correlations[:MAX_CORRELATIONS], SERIES[0][0]
    order = np.argsort(scores.f)[: scores.has_gold.sum()]
    ranks = np.arange(1, len(order) + 1)
    for name, (other, marker) in zip(("precision", "recall"), SERIES[1:], strict=False):
        ranked.plot(ranks, getattr(scores, name)[order], marker, color=other, markersize=2.5, label=name)
    ranked.plot(ranks, scores.f[order], color=colour, label="F")
    ranked.set(title="Scores, %", xlabel="pairs, by F", ylim=(-2, 102))
    ranked.legend(frameon=False)
    spans = np.array([(each.r - each.low, each.high - each.r) for each in top]).T
    bars.errorbar([each.r for each in top], [each.statistic for each in top], xerr=spans, fmt="o", color=colour)
    bars.axvline(0, color="grey", linewidth=0.8)
    bars.set(title="Correlation with F", xlabel="r, with its 95 % interval", xlim=(-1, 1))
    bars.invert_yaxis()
    scatter.plot(diagnosis.statistics[top[0].statistic], scores.f, "o", color=colour, markersize=3, alpha=0.6)
    scatter.set(title="F, %", xlabel=top[0].statistic, ylim=(-2, 102))
    return figure


def diagnosis_page(diagnosis: Diagnosis) -> str:
    """Return an HTML page with the tables, and drawings of the pairs, the least trusted first."""
    shown = diagnosis.least_trusted[:MAX_DRAWINGS].tolist()
    figures = [Figure(draw(_picture(diagnosis, pair)), _caption(diagnosis, pair)) for pair in shown]
    sections = [Section("Pairs", f"{len(shown):,} pairs, the least trusted first.", figures=figures)]
    if diagnosis.scores.has_gold.any():
        tables = [means_table(diagnosis), correlations_table(diagnosis, MAX_CORRELATIONS)]
        sections.insert(0, Section("Scores", tables=tables))
    counts = f"{len(diagnosis.links.possible):,} links in {len(diagnosis.trees):,} pairs"
    return page("Subtree links" if diagnosis.of_nodes else "Word links", counts, sections)


def _picture(diagnosis: Diagnosis, pair: int) -> Picture:
    """Return a pair's picture. Node links are marked against the gold if it has any; if not, fuzzy ones are dashed."""
    trees, links, gold = diagnosis.trees, diagnosis.links, diagnosis.gold
    if not diagnosis.of_nodes:
        return Picture.of(trees.bitext, pair, links.possible, gold)
    found, good = links.possible.of_pair(pair), set(links.sure.of_pair(pair))
    if gold is not None and (right := gold.possible.of_pair(pair)):
        drawn = judge_links(found, right, right)
    else:
        drawn = tuple(DrawnLink(*ends, LinkKind.PLAIN if ends in good else LinkKind.UNCERTAIN) for ends in found)
    notes = dict.fromkeys(found, "fuzzy") | dict.fromkeys(good, "good")
    drawn = tuple(replace(link, note=notes.get(link.ends, "")) for link in drawn)
    return Picture(DrawnSentence.of_tree(trees.source, pair), DrawnSentence.of_tree(trees.target, pair), drawn)


def _caption(diagnosis: Diagnosis, pair: int) -> str:
    ids = " – ".join(dict.fromkeys(trees.sentence_id[pair] for trees in diagnosis.trees.sides))
    return f"Pair {pair + 1:,} ({ids})" + f": F {diagnosis.scores.f[pair]:.0f}" * bool(diagnosis.scores.has_gold[pair])


def _scores(diagnosis: Diagnosis) -> dict[str, np.ndarray]:
    scores = diagnosis.scores
    expected = np.where(scores.has_gold, np.nan, np.nan if diagnosis.expected_f is None else diagnosis.expected_f)
    return {"precision": scores.precision, "recall": scores.recall, "F": scores.f, "expected F": expected}


def _number(value: float) -> float | None:
    return None if np.isnan(value) else round(float(value), 4)


def _text(diagnosis: Diagnosis, pair: int) -> list[str]:
    return [" ".join(trees.words.tokens(pair)) for trees in diagnosis.trees.sides]


def _truncate(text: str) -> str:
    return text if len(text) <= MAX_CHARACTERS else text[: MAX_CHARACTERS - 1] + "…"
