"""Coverage as tables, and as JSON."""

from collections import Counter
from dataclasses import asdict
from typing import Any

from ilpalign.corpus import Bitext
from ilpalign.evaluation.coverage import GRAMMARS, Coverage, Failure
from ilpalign.evaluation.coverage_rules import Reach
from ilpalign.views.page import Table

REACH = {"anchors": "the anchors", "found": "the rules, as they run", "reachable": "the rules, at best"}


def coverage_tables(coverage: Coverage, bitext: Bitext, reach: Reach | None, shown: int | None) -> list[Table]:
    """Return the tables of `coverage`. Failures come first, so that the totals stay on screen after a long list."""
    names = GRAMMARS | {"local": f"{GRAMMARS['local']}, window {coverage.window}"}
    failures = [
        (each.pair + 1, GRAMMARS[each.grammars[0]], each.configuration, " ↔ ".join(failure_words(each, bitext)))
        for each in coverage.failures[:shown]
    ]
    kinds = Counter((failure.grammars[0], failure.configuration) for failure in coverage.failures)
    ordered = sorted(kinds.items(), key=lambda kind: (list(GRAMMARS).index(kind[0][0]), -kind[1]))
    caption = f"The first {len(failures):,} of {len(coverage.failures):,} failures" * (len(failures) < kinds.total())
    percentages = [(names[name], coverage.share(name)) for name in GRAMMARS]
    return [
        Table(("pair", "beyond", "configuration", "words; a number marks each unit"), failures, caption),
        Table(("beyond", "configuration", "pairs"), [(names[name], kind, count) for (name, kind), count in ordered]),
        Table(("grammar", f"% of {coverage.pairs:,} pairs"), percentages),
        Table(("reached by", "% of links"), [(text, getattr(reach, name)) for name, text in REACH.items() if reach]),
    ]


def coverage_json(coverage: Coverage, bitext: Bitext, reach: Reach | None, shown: int | None) -> dict[str, Any]:
    """Return the JSON of `coverage`, in which pairs count from 1 and words from 0."""
    failures = [
        {**vars(failure), "pair": failure.pair + 1, "words": failure_words(failure, bitext)}
        for failure in coverage.failures[:shown]
    ]
    return {
        **{name: round(coverage.share(name), 2) for name in GRAMMARS},
        "pairs": coverage.pairs,
        "window": coverage.window,
        **({"reach": {name: round(share, 2) for name, share in asdict(reach).items()}} if reach else {}),
        "failures": failures,
    }


def failure_words(failure: Failure, bitext: Bitext) -> list[str]:
    """Return each side's offending words in order, each with its unit's number: `ne/1 … vient/2 pas/1`."""
    texts = []
    for side, sentences in enumerate(bitext.sides):
        tokens = sentences.tokens(failure.pair)
        units = sorted((place, number) for number, unit in enumerate(failure.units, 1) for place in unit[side])
        gaps = [k > 0 and place > units[k - 1][0] + 1 for k, (place, _) in enumerate(units)]
        texts.append(" ".join("… " * gap + f"{tokens[place]}/{n}" for gap, (place, n) in zip(gaps, units, strict=True)))
    return texts
