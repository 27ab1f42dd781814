"""Commands: explain, facts and the rules group."""

from typing import Annotated

import typer

import ilpalign
from ilpalign.cli import inspecting, options, settings
from ilpalign.cli.options import LOOK
from ilpalign.cli.printing import print_json, print_lines
from ilpalign.corpus import InputError
from ilpalign.formats.output import check_outputs
from ilpalign.reading.options import Reading

app = typer.Typer()
app.add_typer(
    inspecting.app,
    name="rules",
    rich_help_panel=LOOK,
    help="Check a rule file, measure its rules, or compare it with others.",
)


@app.command(rich_help_panel=LOOK)
@options.reads()
def explain(
    src: options.Src,
    tgt: options.Tgt = None,
    model: options.OptionalModelOption = None,
    pair: options.PairOption = 1,
    words: Annotated[
        list[str] | None,
        typer.Option("--words", metavar="I-J", help="Only these two words, linked or not. May be repeated."),
    ] = None,
    votes: Annotated[bool, typer.Option("--votes", help="Also list every vote.")] = False,
    as_json: options.Json = False,
    rules: settings.RulesOption = None,
    anchors: settings.Anchors = None,
    rounds: options.Rounds = None,
    background: settings.Background = None,
    *,
    reading: Reading,
) -> None:
    """Say why each link of a pair was made, and why its other words have none."""
    from ilpalign.model.opening import open_corpus

    if model is None and rules is None:
        raise InputError("Name the rules to explain: --model DIR, or --rules FILE.pl.")
    cells = [options.cell_of("--words", text) for text in words or ()]
    inputs, method = settings.inputs_of(src, tgt, anchors, rules, background, reading)
    ready, bitext, links = open_corpus(inputs, model, method, parse=False)
    explanation = ilpalign.explain(bitext, ready, pair, words=cells, links=links, rounds=rounds, votes=votes)
    if as_json:
        print_json(explanation.as_json())
    else:
        print_lines(explanation.lines())


@app.command(rich_help_panel=LOOK)
@options.reads()
def facts(
    src: options.Src,
    tgt: options.Tgt = None,
    model: options.OptionalModelOption = None,
    rules: settings.RulesOption = None,
    anchors: settings.Anchors = None,
    rounds: Annotated[
        int, typer.Option("--rounds", min=0, metavar="N", help="Let aw/2 hold the links after N rounds.")
    ] = 0,
    aleph: Annotated[
        bool, typer.Option("--aleph", help="Write NAME.b, NAME.f and NAME.n for Aleph (-o NAME).")
    ] = False,
    output: options.Output = None,
    background: settings.Background = None,
    *,
    reading: Reading,
) -> None:
    """Print a bitext's facts and the background as Prolog, beside which a rule file runs in SWI-Prolog."""
    from ilpalign.model.opening import input_files, open_corpus

    inputs, method = settings.inputs_of(src, tgt, anchors, rules, background, reading)
    check_outputs([output], input_files(inputs, model))
    if not aleph:
        ready, bitext, links = open_corpus(inputs, model, method)
        ilpalign.export_facts(bitext, ready, output, links=links, rounds=rounds)
    elif output is None or str(output) == "-":
        raise InputError("Aleph reads three files, NAME.b, NAME.f and NAME.n. Name them with -o NAME.")
    else:
        ready, bitext, links = open_corpus(inputs, model, method or "cla")
        ilpalign.export_aleph(bitext, ready, output, links=links)
