"""Command: coverage."""

from pathlib import Path
from typing import Annotated

import typer

from ilpalign.cli import options, settings
from ilpalign.cli.options import MEASURE
from ilpalign.cli.printing import print_json, print_tables
from ilpalign.reading.options import Reading

app = typer.Typer()


@app.command(rich_help_panel=MEASURE)
@options.reads("langs", "no_parse", "parse_only", "parses", *options.LINKED_TEXT)
def coverage(
    src: options.Src,
    links: Annotated[Path, typer.Option("--links", metavar="LINKS", help="The alignments, in any link format.")],
    tgt: options.Tgt = None,
    sure_only: options.SureOnly = False,
    max_words: Annotated[
        int | None, typer.Option("--max-words", min=1, metavar="N", help="Leave out pairs with a longer side.")
    ] = None,
    window: Annotated[
        int, typer.Option("--window", min=1, metavar="N", help="Local reordering shuffles up to N units at a time.")
    ] = 2,
    show: Annotated[
        int | None, typer.Option("--show", min=0, metavar="N", help="List only the first N failures.")
    ] = None,
    model: Annotated[
        str | None, typer.Option("--model", metavar="DIR|NAME", help="Add the share of links that its rules can reach.")
    ] = None,
    rules: settings.RulesOption = None,
    anchors: settings.Anchors = None,
    background: settings.Background = None,
    as_json: options.Json = False,
    *,
    reading: Reading,
) -> None:
    """Measure the share of alignments that an ITG, a normal-form ITG and local reordering can produce."""
    from ilpalign.api import coverage as measures
    from ilpalign.views.coverage import coverage_json, coverage_tables

    inputs, method = settings.inputs_of(src, tgt, anchors, rules, background, reading)
    aligned, ready, given = measures.open_aligned(inputs, links, model, method)
    found = measures.coverage(aligned, sure=sure_only, max_words=max_words, window=window)
    reach = measures.reach(aligned, ready, given, sure=sure_only, max_words=max_words) if ready else None
    if as_json:
        print_json(coverage_json(found, aligned.bitext, reach, show))
    else:
        print_tables(coverage_tables(found, aligned.bitext, reach, show))
