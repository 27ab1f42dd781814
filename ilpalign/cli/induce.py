"""Command: induce."""

from pathlib import Path
from typing import Annotated

import typer

import ilpalign
from ilpalign.cli import options
from ilpalign.cli.options import MORE
from ilpalign.formats.output import check_outputs, write_text
from ilpalign.runtime.progress import log

app = typer.Typer()


@app.command(rich_help_panel=MORE)
def induce(
    background: Annotated[
        Path, typer.Argument(metavar="BACKGROUND", help="modeh and modeb declarations, and ground facts.")
    ],
    positives: Annotated[Path, typer.Argument(metavar="POSITIVES", help="Facts that the clauses should cover.")],
    negatives: Annotated[
        Path | None, typer.Argument(metavar="[NEGATIVES]", help="Facts that they should not.", show_default=False)
    ] = None,
    evalfn: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="coverage, compression, laplace or gain; posonly when there are no negatives."
        ),
    ] = None,
    i: Annotated[int, typer.Option("--i", metavar="N", help="Layers of literals in the bottom clause.")] = 3,
    clauselength: Annotated[int, typer.Option(metavar="N", help="The most literals in a clause, with its head.")] = 6,
    nodes: Annotated[int, typer.Option(metavar="N", help="Clauses to try for each seed example.")] = 5000,
    minpos: Annotated[int, typer.Option(metavar="N", help="The fewest new positives that a clause covers.")] = 1,
    minacc: Annotated[
        float | None, typer.Option(metavar="P", help="The least share of positives in its cover.")
    ] = None,
    noise: Annotated[
        int | None, typer.Option(metavar="N", help="The most negatives. Default: 0, unless --minacc is given.")
    ] = None,
    output: options.Output = None,
) -> None:
    """Learn Prolog clauses on any subject, with the engine that learns the alignment rules."""
    from ilpalign.induction.ilp.ground import format_theory

    check_outputs([output], [background, positives, negatives])
    limits = {"i": i, "clauselength": clauselength, "nodes": nodes, "minpos": minpos, "minacc": minacc, "noise": noise}
    theory = ilpalign.induce(background, positives, negatives, evalfn=evalfn, **limits)
    if not theory:
        log.warning("No clause met the limits. Try a larger --i, --clauselength or --noise.")
    write_text(output, format_theory(theory, "negatives" if negatives else "random tuples"))
