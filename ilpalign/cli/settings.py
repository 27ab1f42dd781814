"""The options that say how to learn, and where work runs."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import ilpalign
from ilpalign.cli.options import LEARNING
from ilpalign.corpus import InputError
from ilpalign.reading.options import Reading

if TYPE_CHECKING:
    from ilpalign.runtime.workers import Workers


class RecipeName(StrEnum):
    weighted = "weighted"
    paper = "paper"


def _learning(name: str, help: str, **more: Any) -> Any:
    return typer.Option(name, help=help, rich_help_panel=LEARNING, show_default=False, **more)


Recipe = Annotated[
    RecipeName | None,
    _learning("--recipe", "weighted (default): voting rules over HMM anchors. paper: plain rules over cla anchors."),
]
SampleOption = Annotated[
    int | None, _learning("--sample", "Search rules on N pairs. Statistics use all.", min=1, metavar="N")
]
MaxRules = Annotated[int | None, _learning("--max-rules", "Keep the best N rules.", min=1, metavar="N")]
Evalfn = Annotated[str | None, _learning("--evalfn", "The search's score, such as posonly.", metavar="NAME")]
Neural = Annotated[bool, _learning("--neural", "Add a multilingual encoder as evidence.")]
EncoderOption = Annotated[
    str | None, _learning("--encoder", "--neural with this in place of LaBSE.", metavar="NAME|DIR")
]
EvidenceOption = Annotated[
    list[str] | None, _learning("--evidence", "Add a method as evidence. May be repeated.", metavar="METHOD")
]
Set = Annotated[
    list[str] | None, _learning("--set", "A method's own option. May be repeated.", metavar="METHOD.KEY=VALUE")
]
Scheme = Annotated[
    str | None,
    _learning("--scheme", "ud, clearnlp, tiger or copenhagen, or one a side. Default: by the labels.", metavar="A[:B]"),
]
Seed = Annotated[int | None, _learning("--seed", "For the random samples. Default: 0.", min=0, metavar="N")]
NoExamples = Annotated[bool, _learning("--no-examples", "Quote no sentence of the corpus in rules.pl.")]
KeepRare = Annotated[bool, _learning("--keep-rare", "Let the model hold rare words: only for text with no secrets.")]

RulesOption = Annotated[Path | None, typer.Option("--rules", metavar="FILE.pl", help="Use these rules as they are.")]
Background = Annotated[
    list[Path] | None,
    typer.Option("--background", metavar="FILE", help="Your own relations and modes. May be repeated."),
]
Anchors = Annotated[
    str | None,
    typer.Option("--anchors", metavar="METHOD|FILE", help="Start from another method's or another aligner's links."),
]
Scheduler = Annotated[str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")]


def settings_of(
    recipe: Recipe = None,
    sample: SampleOption = None,
    max_rules: MaxRules = None,
    evalfn: Evalfn = None,
    neural: Neural = False,
    encoder: EncoderOption = None,
    evidence: EvidenceOption = None,
    assignments: Set = None,
    scheme: Scheme = None,
    seed: Seed = None,
) -> dict[str, Any]:
    """Return the keywords of `ilpalign.learn`. None stands for an option that the user did not give."""
    from ilpalign.rules.schemes import scheme_pair

    return {
        "recipe": recipe and recipe.value,
        "evidence": [*(evidence or ()), *(["neural"] if neural or encoder else ())] or None,
        "options": options_of(assignments, encoder) or None,
        "schemes": scheme and scheme_pair(scheme),
        "sample": sample,
        "max_rules": max_rules,
        "evalfn": evalfn,
        "seed": seed,
    }


def anchors_of(choice: str | None) -> tuple[str | None, Path | None]:
    """Return what --anchors names, as (method, None) or (None, file)."""
    from ilpalign.evidence.methods import METHODS

    if choice is None or choice in METHODS:
        return choice, None
    if choice != "-" and not Path(choice).exists():
        raise InputError(f"--anchors {choice} is neither a file of links nor one of {', '.join(METHODS)}.")
    return None, Path(choice)


def inputs_of(
    src: Path,
    tgt: Path | None,
    anchors: str | None,
    rules: Path | None,
    background: list[Path] | None,
    reading: Reading,
    gold: Sequence[tuple[str, str, str]] | None = None,
) -> tuple["ilpalign.Inputs", str | None]:
    """Return the files that a command reads, and the method if --anchors names one."""
    method, file = anchors_of(anchors)
    return ilpalign.Inputs(src, tgt, gold, file, rules, background or (), reading), method


def options_of(assignments: list[str] | None, encoder: str | None, method: str = "") -> dict[str, dict[str, str]]:
    """By method. An assignment that names none is for `method`."""
    options = {"neural": {"encoder": encoder}} if encoder else {}
    for assignment in assignments or ():
        name, equals, value = assignment.partition("=")
        owner, _, key = name.rpartition(".")
        if not (equals and key and (owner or method)):
            raise InputError(f"--set {assignment} is not METHOD.KEY=VALUE, as in --set itg.grammar=ambiguous.")
        options.setdefault(owner or method, {})[key] = value
    return options


@contextmanager
def workers_of(jobs: int | None, scheduler: str | None = None) -> Iterator["Workers"]:
    from ilpalign.runtime.workers import CORES

    if scheduler is None:
        yield ilpalign.Threads(jobs or CORES)
        return

    with ilpalign.connect(scheduler) as cluster:
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its tracebacks would bury our message
        yield cluster
