"""Commands: align, learn and anchors."""

from pathlib import Path
from typing import Annotated, Any

import typer

import ilpalign
from ilpalign.cli import options, settings
from ilpalign.cli.groups import group
from ilpalign.cli.options import ALIGN, OUTPUT, LinkFormat, source_of
from ilpalign.cli.settings import inputs_of, options_of, settings_of, workers_of
from ilpalign.corpus import InputError, count_noun
from ilpalign.reading.options import Reading
from ilpalign.runtime.progress import log

app = typer.Typer()


@app.command(rich_help_panel=ALIGN)
@options.reads()
@group("chosen", settings_of)
def align(
    src: options.OptionalSrc = None,
    tgt: options.Tgt = None,
    model: options.OptionalModelOption = None,
    rules: settings.RulesOption = None,
    anchors: settings.Anchors = None,
    rounds: options.Rounds = None,
    min_confidence: Annotated[
        float | None,
        typer.Option("--min-confidence", metavar="P", help="Give only the links that are at least this likely."),
    ] = None,
    adapt: Annotated[bool, typer.Option("--adapt", help="First update the model's statistics on this text.")] = False,
    save_model: Annotated[
        Path | None, typer.Option("--save-model", metavar="DIR", help="Keep the model that this run uses.")
    ] = None,
    corrections: Annotated[
        Path | None,
        typer.Option("--corrections", metavar="DIR", help="Give the pairs corrected in the workbench as corrected."),
    ] = None,
    gold: options.GoldFiles = None,
    jobs: options.Jobs = None,
    scheduler: settings.Scheduler = None,
    output: options.Output = None,
    format: options.Format = LinkFormat.pharaoh,
    scores: Annotated[
        bool, typer.Option("--scores", help="Add each link's confidence: 3-4:0.972.", rich_help_panel=OUTPUT)
    ] = False,
    surface: options.Surface = False,
    tokens: options.Tokens = None,
    input: options.Input = None,
    background: settings.Background = None,
    *,
    chosen: dict[str, Any],
    reading: Reading,
) -> None:
    """Link the words of each pair. With no model and no rules, learn from the text first."""
    inputs, method = inputs_of(source_of(src, input), tgt, anchors, rules, background, reading, gold)
    with workers_of(jobs, scheduler) as workers:
        ilpalign.align_files(
            inputs,
            output,
            model=model,
            rounds=rounds,
            min_confidence=min_confidence,
            adapt=adapt,
            scores=scores,
            corrections=corrections,
            writing=ilpalign.Writing(format.value, surface, tokens),
            save=save_model,
            workers=workers,
            anchors=method,
            **chosen,
        )


@app.command(rich_help_panel=ALIGN)
@options.reads()
@group("chosen", settings_of)
def learn(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The model's folder.")],
    src: options.OptionalSrc = None,
    tgt: options.Tgt = None,
    gold: options.GoldFiles = None,
    anchors: settings.Anchors = None,
    rules: settings.RulesOption = None,
    update: Annotated[
        bool, typer.Option("--update", help="Build on the model in DIR: its settings, statistics, gold and your edits.")
    ] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Discard what the model in DIR knows, or write into any other folder.")
    ] = False,
    jobs: options.Jobs = None,
    scheduler: settings.Scheduler = None,
    background: settings.Background = None,
    no_examples: settings.NoExamples = False,
    keep_rare: settings.KeepRare = False,
    input: options.Input = None,
    *,
    chosen: dict[str, Any],
    reading: Reading,
) -> None:
    """Learn rules and word statistics, and write them to a model's folder."""
    inputs, method = inputs_of(source_of(src, input), tgt, anchors, rules, background, reading, gold)
    chosen |= {"anchors": method, "examples": False if no_examples else None, "keep_rare": keep_rare or None}
    with workers_of(jobs, scheduler) as workers:
        model = ilpalign.learn_files(inputs, output, update=update, force=force, workers=workers, **chosen)
    log.warning(f"{output / 'rules.pl'} has {count_noun(len(model.rules.rules), 'rule')}. Use it with `align --model`.")


@app.command(rich_help_panel=ALIGN)
@options.reads()
def anchors(
    src: options.OptionalSrc = None,
    tgt: options.Tgt = None,
    method: Annotated[
        str,
        typer.Option("--method", metavar="NAME", help="cla, ibm1, hmm, neural, phrases, itg, tree-to-string."),
    ] = "hmm",
    gold: options.GoldFiles = None,
    model: options.OptionalModelOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Only the surer links, which rules start from.")] = False,
    merge: Annotated[
        Path | None, typer.Option("--merge", metavar="LINKS", help="Fill the gaps with another aligner's links.")
    ] = None,
    jobs: options.Jobs = None,
    scheduler: settings.Scheduler = None,
    assignments: settings.Set = None,
    encoder: settings.EncoderOption = None,
    output: options.Output = None,
    format: options.Format = LinkFormat.pharaoh,
    surface: options.Surface = False,
    tokens: options.Tokens = None,
    input: options.Input = None,
    *,
    reading: Reading,
) -> None:
    """Align with one method alone, and no rules."""
    from ilpalign.api.aligning import anchors_files

    own = options_of(assignments, encoder, method)
    if others := own.keys() - {method}:
        raise InputError(f"Options are given for {min(others)}, and the method is {method}.")
    inputs = ilpalign.Inputs(source_of(src, input), tgt, gold, merge, reading=reading)
    with workers_of(jobs, scheduler) as workers:
        writing = ilpalign.Writing(format.value, surface, tokens)
        anchors_files(inputs, output, method, own.get(method, {}), model, strict, writing, workers)
