"""Commands: serve, report and draw."""

from pathlib import Path
from typing import Annotated

import typer

import ilpalign
from ilpalign.cli import options
from ilpalign.cli.options import LOOK
from ilpalign.corpus import InputError
from ilpalign.formats.output import check_outputs, write_text
from ilpalign.reading.options import Reading
from ilpalign.views.suffixes import check_drawing_name, check_report_name

app = typer.Typer()


@app.command(rich_help_panel=LOOK)
@options.reads()
def serve(
    src: options.Src,
    model: options.ModelOption,
    tgt: options.Tgt = None,
    gold: options.GoldLinks = None,
    corrections: Annotated[
        Path | None,
        typer.Option("--corrections", metavar="DIR", help="Where they are saved. Default: in MODEL.workbench."),
    ] = None,
    port: Annotated[
        int | None, typer.Option("--port", metavar="N", min=0, max=65535, help="Default: 8765, or any free one.")
    ] = None,
    browser: Annotated[bool, typer.Option("--browser/--no-browser", help="Whether to open a browser.")] = True,
    *,
    reading: Reading,
) -> None:
    """Open the workbench: see why words are linked, edit the rules, correct links and learn again."""
    ilpalign.serve(
        src, tgt, model=model, gold=gold, corrections=corrections, port=port, browser=browser, reading=reading
    )


@app.command(rich_help_panel=LOOK)
@options.reads()
def report(
    src: options.Src,
    model: options.ModelOption,
    tgt: options.Tgt = None,
    output: options.Output = None,
    gold: options.GoldLinks = None,
    *,
    reading: Reading,
) -> None:
    """Write one HTML page: scores, the rules as diagrams, how constructions correspond, and the worst pairs."""
    from ilpalign.model.folder import find_model
    from ilpalign.model.opening import input_files, open_corpus
    from ilpalign.reading.links import read_partial_gold

    inputs = ilpalign.Inputs(src, tgt, reading=reading)
    check_outputs([output], [gold, *input_files(inputs, model)])
    check_report_name(output)
    applied, bitext, _ = open_corpus(inputs, model)
    right = read_partial_gold(gold, bitext, reading) if gold else None
    write_text(output, ilpalign.report(bitext, applied, right, f"{find_model(model).resolve().name} on {src.name}"))


@app.command(rich_help_panel=LOOK)
@options.reads()
def draw(
    src: options.Src,
    tgt: options.Tgt = None,
    pair: options.PairOption = 1,
    model: options.OptionalModelOption = None,
    links: Annotated[
        Path | None, typer.Option("--links", metavar="LINKS", help="Any aligner's links, in place of a model's.")
    ] = None,
    gold: options.GoldLinks = None,
    link: Annotated[str | None, typer.Option("--link", metavar="I-J", help="Light up a link and its rule.")] = None,
    from_left: Annotated[
        bool, typer.Option("--from-left", help="Lay right-to-left scripts out from the left.")
    ] = False,
    output: options.Output = None,
    *,
    reading: Reading,
) -> None:
    """Draw one pair, with its trees and links, as SVG."""
    from ilpalign.model.opening import input_files, open_corpus
    from ilpalign.reading.links import read_partial_gold

    if (model is None) == (links is None):
        raise InputError("Say which links to draw: give either --model or --links.")
    cell = options.cell_of("--link", link) if link else None
    inputs = ilpalign.Inputs(src, tgt, reading=reading)
    check_outputs([output], [gold, links, *input_files(inputs, model)])
    check_drawing_name(output)
    applied, bitext = open_corpus(inputs, model)[:2] if model else (None, ilpalign.read_bitext(src, tgt, reading))
    drawing = ilpalign.draw(
        bitext,
        applied or read_partial_gold(links or "", bitext, reading, by_aligner=True).possible,
        pair,
        gold=read_partial_gold(gold, bitext, reading) if gold else None,
        link=cell,
        reading_order=not from_left,
    )
    write_text(output, drawing.svg + "\n")
