"""Commands: rules check, rules stats and rules diff."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

import ilpalign
from ilpalign.cli import options, settings
from ilpalign.cli.printing import print_json, print_lines
from ilpalign.corpus import InputError, count_noun
from ilpalign.reading.options import Reading

if TYPE_CHECKING:
    from ilpalign.corpus import Bitext
    from ilpalign.model.model import Model

app = typer.Typer(no_args_is_help=True)

RulesArgument = Annotated[str, typer.Argument(metavar="RULES", help="A rule file, or a model's folder or name.")]
EvidenceModel = Annotated[
    str | None,
    typer.Option("--model", metavar="DIR|NAME", help="For anchors and evidence. Default: the model that RULES is in."),
]


@app.command()
@options.reads()
def check(
    rules: RulesArgument,
    src: options.OptionalSrc = None,
    tgt: options.Tgt = None,
    model: EvidenceModel = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    background: settings.Background = None,
    *,
    reading: Reading,
) -> None:
    """Find mistakes, and duplicate or subsumed rules. Given a text, also what never occurs or fires in it."""
    from ilpalign.model.rulefiles import open_with_text, read_rule_files

    (file,) = read_rule_files([rules], model, background or ())
    (ready,), bitext = open_with_text([file], src, tgt, reading) if src else ([file.model], None)
    findings = ilpalign.check_rules(file.rules, ready, bitext, background=file.background)
    warnings = count_noun(len(findings), "warning") if findings else "no warnings"
    summary = f"{rules}: {count_noun(len(file.rules.rules), 'rule')}, no errors, {warnings}."
    print_lines([*(line for finding in findings for line in str(finding).split("\n")), summary])
    if strict and findings:
        raise typer.Exit(1)


@app.command()
@options.reads()
def stats(
    rules: RulesArgument,
    src: options.Src,
    tgt: options.Tgt = None,
    model: EvidenceModel = None,
    gold: options.GoldLinks = None,
    quick: Annotated[bool, typer.Option("--quick", help="Do not align again without each rule.")] = False,
    as_json: options.Json = False,
    jobs: options.Jobs = None,
    background: settings.Background = None,
    *,
    reading: Reading,
) -> None:
    """For each rule: its links, how many are right, what is lost without it, and examples."""
    from ilpalign.model.rulefiles import open_with_text, read_rule_files
    from ilpalign.reading.links import read_partial_gold
    from ilpalign.views.inspection import stats_json, stats_lines

    (ready,), bitext = open_with_text(read_rule_files([rules], model, background or ()), src, tgt, reading)
    warn_of_absences([ready], bitext)
    with settings.workers_of(jobs) as workers:
        right = read_partial_gold(gold, bitext, reading) if gold else None
        found = ilpalign.rule_stats(bitext, ready, right, leave_out=not quick, workers=workers)
    if as_json:
        print_json(stats_json(found))
    else:
        print_lines(stats_lines(found))


@app.command()
@options.reads()
def diff(
    files: Annotated[
        list[str], typer.Argument(metavar="RULES RULES…", help="Rule files, or models' folders or names.")
    ],
    src: options.SrcOption = None,
    tgt: options.TgtOption = None,
    model: EvidenceModel = None,
    gold: options.GoldLinks = None,
    as_json: options.Json = False,
    background: settings.Background = None,
    *,
    reading: Reading,
) -> None:
    """List the shared and the specific rules of several files. With --src, also the links gained and lost."""
    from ilpalign.model.rulefiles import open_with_text, read_rule_files
    from ilpalign.reading.links import read_partial_gold
    from ilpalign.views.inspection import change_lines, diff_json, diff_lines

    if len(files) < 2:
        raise InputError("Name two rule files or more.")
    if src is None and (tgt or gold):
        raise InputError("--tgt and --gold need the text: give --src.")
    read = read_rule_files(files, model, background or ())
    comparison = ilpalign.diff_rules([file.rules for file in read])
    changes, lines = [], list(diff_lines(files, comparison))
    if src is not None:
        models, bitext = open_with_text(read, src, tgt, reading)
        warn_of_absences(models, bitext)
        changes = ilpalign.diff_links(bitext, models, read_partial_gold(gold, bitext, reading) if gold else None)
        lines += change_lines(files, changes, bitext)
    if as_json:
        print_json(diff_json(files, comparison, changes))
    else:
        print_lines(lines)


def warn_of_absences(models: "Sequence[Model]", bitext: "Bitext") -> None:
    from ilpalign.model.findings import absences_in
    from ilpalign.rules.absence import Inventory
    from ilpalign.rules.reader import log_findings

    for model in models:
        log_findings(absences_in(model.rules, model.manifest, Inventory(bitext, model.background)))
