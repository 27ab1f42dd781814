"""The results of evaluation as tables, for the terminal and the report alike."""

from collections.abc import Mapping, Sequence

from ilpalign.contrast.constructions import Construction
from ilpalign.evaluation.agreement import Agreement, Correspondences
from ilpalign.evaluation.scores import MEASURES, Scores, TagErrors
from ilpalign.evaluation.significance import Difference, Interval
from ilpalign.views.page import Table

COUNTERPARTS = 3  # shown for each construction
CONSTRUCTIONS = 25


def scores_table(scores: Scores, intervals: Mapping[str, Interval] | None = None) -> Table:
    rows = [
        [label, getattr(scores, name), *([_span(intervals[name])] if intervals else [])]
        for name, label in MEASURES.items()
    ]
    return Table(["", "%", *(["95 % interval"] if intervals else [])], rows)


def differences_table(scores: Scores, other: Scores, differences: Mapping[str, Difference]) -> Table:
    rows = [
        [MEASURES[name], getattr(scores, name), getattr(other, name), gap.value, _span(gap.interval), f"{gap.p:.4f}"]
        for name, gap in differences.items()
    ]
    return Table(["", "these", "other", "difference", "95 % interval", "p"], rows, "Against the other output")


def tag_tables(errors: Sequence[TagErrors]) -> list[Table]:
    sides: dict[str, list[list[str | float]]] = {}
    for row in errors:
        scores = row.scores.precision, row.scores.recall, row.scores.aer
        sides.setdefault(row.side, []).append([row.tag, row.links, row.wrong, row.missed, *scores])
    columns = ["tag", "links", "wrong", "missed", "precision", "recall", "AER"]
    return [Table(columns, rows, f"By the {side} word's part of speech") for side, rows in sides.items()]


def agreement_table(names: Sequence[str], agreement: Mapping[tuple[int, int], Agreement]) -> Table:
    rows = [[names[a], names[b], *vars(found).values()] for (a, b), found in agreement.items()]
    return Table(["", "", "all links", "sure", "labelled", "kappa"], rows, "Agreement, %")


def correspondences_table(counts: Sequence[tuple[str, Correspondences]]) -> Table:
    rows: list[list[str | float]] = [[name, *each.percentages().values()] for name, each in counts]
    return Table(["", "1-1", "NULL", "chunks"], rows, "Correspondences, %")


def constructions_table(found: Sequence[Construction], side: str, other: str) -> Table:
    rows: list[list[str | float]] = []
    for construction in found[:CONSTRUCTIONS]:
        for rank, counterpart in enumerate(construction.counterparts[:COUNTERPARTS]):
            first = ("", "") if rank else (construction.label, f"{construction.linked:,} of {construction.count:,}")
            rows.append([*first, counterpart.path, 100 * counterpart.count / construction.linked, counterpart.example])
    return Table([side, "linked", other, "%", "example"], rows, f"From {side} to {other}")


def _span(interval: Interval) -> str:
    return "{:.1f} to {:.1f}".format(*interval)
