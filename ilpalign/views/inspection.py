"""The statistics of a rule file, and its differences from others, in words and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from ilpalign.corpus import Bitext, Links
from ilpalign.evaluation.effects import LinkChanges, RuleComparison, RuleFileStats, RuleStats
from ilpalign.evaluation.scores import Scores
from ilpalign.explanation.naming import place_of
from ilpalign.explanation.records import rule_json
from ilpalign.propagation.tally import Example, opposes, quotation
from ilpalign.rules.printer import format_clause, format_number
from ilpalign.rules.syntax import WEIGHT_UNIT, Clause
from ilpalign.rules.titles import title

SHOWN_LINKS = 10  # of those gained and of those lost; JSON has them all


def stats_lines(stats: RuleFileStats) -> Iterator[str]:
    yield f"{stats.pairs:,} pairs, {stats.anchors:,} anchors, {stats.links:,} links{scores_text(stats.scores)}"
    for number, own in enumerate(stats.rules):
        yield from ("", f"{title(own.rule)} ({place_of(own.rule, number)})", f"  {format_clause(own.rule)}")
        right = "" if own.precision is None else f", right {own.precision:.0f} %"
        yield f"  {'keeps out' if opposes(own.rule) else 'links'} {own.links:,}{right}{without_text(own, stats)}"
        yield from (f"  e.g. {example}" for example in own.examples)


def scores_text(scores: Scores | None) -> str:
    return f"; precision {scores.precision:.1f}, recall {scores.recall:.1f}, AER {scores.aer:.2f}" if scores else ""


def without_text(own: RuleStats, stats: RuleFileStats) -> str:
    if not (change := own.without):
        return ""
    aer = f", AER {change.scores.aer - stats.scores.aer:+.2f}" if change.scores and stats.scores else ""
    return f"; without it, {len(change.lost):,} lost, {len(change.gained):,} gained{aer}"


def stats_json(stats: RuleFileStats) -> dict[str, Any]:
    def of_rule(own: RuleStats) -> dict[str, Any]:
        without = own.without and {
            "lost": len(own.without.lost),
            "gained": len(own.without.gained),
            "scores": own.without.scores and own.without.scores.as_json(),
        }
        precision = own.precision and round(own.precision, 2)
        counts = {"links": own.links, "precision": precision, "without": without, "examples": own.examples}
        return rule_json(own.rule) | counts

    totals = {"pairs": stats.pairs, "anchors": stats.anchors, "links": stats.links}
    return totals | {"scores": stats.scores and stats.scores.as_json(), "rules": list(map(of_rule, stats.rules))}


def diff_lines(names: Sequence[str], comparison: RuleComparison) -> Iterator[str]:
    groups: dict[tuple[str, ...], list[Sequence[Clause]]] = {tuple(names): []}
    for row in comparison.rows:
        owners = tuple(name for name, clause in zip(names, row, strict=True) if clause)
        groups.setdefault(owners, []).append([clause for clause in row if clause])
    for owners in sorted(groups, key=len, reverse=True):
        where = "Shared by all" if len(owners) == len(names) else f"Only in {' and '.join(owners)}"
        yield f"{where}: {len(groups[owners]):,}"
        for versions in groups[owners]:
            weights = [number_text(clause.weight, "plain") for clause in versions]
            if versions[0].is_rule:
                yield f"  % {title(versions[0])}"
            yield f"  {format_clause(versions[0])}" + f"  % weights {', '.join(weights)}" * (len(set(weights)) > 1)
        yield ""
    for name, values in comparison.settings.items():
        yield f"Setting {name}: {', '.join(number_text(value, 'not set') for value in values)}"


def number_text(thousandths: int | None, missing: str) -> str:
    return missing if thousandths is None else format_number(thousandths)


def change_lines(names: Sequence[str], changes: Sequence[LinkChanges], bitext: Bitext) -> Iterator[str]:
    if changes[0].scores:
        yield f"{names[0]}: {scores_text(changes[0].scores).removeprefix('; ')}"
    for name, change in zip(names[1:], changes[1:], strict=True):
        counts = f"{len(change.gained):,} links gained and {len(change.lost):,} lost"
        yield f"{name}: {counts} against {names[0]}{scores_text(change.scores)}"
        for sign, links in (("+", change.gained), ("-", change.lost)):
            for link in as_examples(links)[:SHOWN_LINKS]:
                yield f"  {sign} pair {link.pair + 1}, {link.source}-{link.target}: {quotation(bitext, link)}"
            if len(links) > SHOWN_LINKS:
                yield f"  {sign} and {len(links) - SHOWN_LINKS:,} more"


def as_examples(links: Links) -> list[Example]:
    return list(map(Example, links.pair.tolist(), links.source.tolist(), links.target.tolist()))


def diff_json(names: Sequence[str], comparison: RuleComparison, changes: Sequence[LinkChanges]) -> dict[str, Any]:
    def of_links(links: Links) -> list[dict[str, int]]:
        return [link._asdict() | {"pair": link.pair + 1} for link in as_examples(links)]

    settings = {name: [value and value / WEIGHT_UNIT for value in row] for name, row in comparison.settings.items()}
    return {
        "files": list(names),
        "shared": list(map(format_clause, comparison.shared)),
        "specific": [list(map(format_clause, comparison.specific(file))) for file in range(len(names))],
        "clauses": [[clause and format_clause(clause) for clause in row] for row in comparison.rows],
        "settings": settings,
        "links": [
            {"gained": of_links(own.gained), "lost": of_links(own.lost), "scores": own.scores and own.scores.as_json()}
            for own in changes
        ],
    }
