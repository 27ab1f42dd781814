"""Commands: score, agree and curve."""

from dataclasses import asdict
from enum import StrEnum
from itertools import chain, zip_longest
from pathlib import Path
from typing import Annotated

import typer

import ilpalign
from ilpalign.cli import options, settings
from ilpalign.cli.options import MEASURE
from ilpalign.cli.printing import print_json, print_tables
from ilpalign.corpus import InputError
from ilpalign.formats.output import check_outputs
from ilpalign.reading.options import Reading

app = typer.Typer()


class Varied(StrEnum):
    sample = "sample"
    text = "text"
    gold = "gold"


@app.command(rich_help_panel=MEASURE)
@options.reads("langs", *options.LINKED_TEXT)
def score(
    links: Annotated[Path, typer.Argument(metavar="LINKS", help="An aligner's output. It may be longer than GOLD.")],
    gold: Annotated[
        Path,
        typer.Argument(metavar="GOLD", help="The right links (i-j sure, ipj possible), or a folder of corrections."),
    ],
    as_json: options.Json = False,
    intervals: Annotated[bool, typer.Option("--intervals", help="Add 95 % bootstrap intervals.")] = False,
    against: Annotated[
        Path | None, typer.Option("--against", metavar="LINKS", help="Test the difference from another output.")
    ] = None,
    by_pos: Annotated[bool, typer.Option("--by-pos", help="Add errors by part of speech. Needs --src.")] = False,
    src: options.SrcOption = None,
    tgt: options.TgtOption = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", min=0, help="For the resampling.")] = 0,
    *,
    reading: Reading,
) -> None:
    """Score links against gold: precision, recall, F and alignment error rate."""
    bitext = _text(src, tgt, reading)
    found = ilpalign.evaluate(
        links, gold, intervals=intervals, against=against, by_pos=by_pos, bitext=bitext, reading=reading, seed=seed
    )
    if as_json:
        print_json(found.as_json())
        return
    from ilpalign.views.tables import differences_table, scores_table, tag_tables

    tables = [scores_table(found.scores, found.intervals)]
    if found.other and found.differences:
        tables.append(differences_table(found.scores, found.other, found.differences))
    print_tables([*tables, *tag_tables(found.by_pos or [])])


@app.command(rich_help_panel=MEASURE)
@options.reads(*options.LINKED_TEXT)
def agree(
    links: Annotated[list[Path], typer.Argument(metavar="LINKS...", help="Each annotator's links for the same pairs.")],
    src: options.SrcOption = None,
    tgt: options.TgtOption = None,
    as_json: options.Json = False,
    *,
    reading: Reading,
) -> None:
    """Measure agreement between annotators and, given the text, their shares of 1-1, NULL and chunk links."""
    from ilpalign.views.tables import agreement_table, correspondences_table

    found = ilpalign.agree(links, _text(src, tgt, reading), reading)
    names = [str(path) for path in links]
    kinds = list(zip(names, found.correspondences, strict=False))
    if as_json:
        pairs = [{"files": [names[a], names[b]], **asdict(each)} for (a, b), each in found.agreement.items()]
        print_json({"agreement": pairs, "correspondences": [{"file": f, **each.percentages()} for f, each in kinds]})
    else:
        print_tables([agreement_table(names, found.agreement), correspondences_table(kinds)])


@app.command(rich_help_panel=MEASURE)
@options.reads("langs", *options.LINKED_TEXT)
def curve(
    corpora: Annotated[
        list[Path], typer.Argument(metavar="SRC TGT...", help="One corpus to learn from, or several to compare.")
    ],
    test: Annotated[
        tuple[Path, Path, Path], typer.Option("--test", metavar="SRC TGT LINKS", help="The pairs to score on.")
    ],
    sizes: Annotated[
        str, typer.Option("--sizes", metavar="N,N…", help="Numbers of pairs, with commas between.")
    ] = "10,30,100,300,1000",
    vary: Annotated[
        Varied, typer.Option("--vary", help="Count the pairs that rules are searched on, all the text, or the gold.")
    ] = Varied.sample,
    gold: options.GoldFiles = None,
    recipe: settings.Recipe = None,
    repeats: Annotated[
        int, typer.Option("--repeats", metavar="N", min=1, help="Average over so many random samples.")
    ] = 1,
    seed: Annotated[int, typer.Option("--seed", metavar="N", min=0, help="Of the first sample.")] = 0,
    plot: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="A plot: .svg, .pdf or .png.")
    ] = None,
    as_json: options.Json = False,
    *,
    reading: Reading,
) -> None:
    """Learn from more and more pairs, of one corpus or of several, and score each model."""
    from ilpalign.views.curves import curve_plot, curve_table
    from ilpalign.views.plots import plot_format, save_figure

    if len(corpora) > 1 and len(corpora) % 2:
        raise InputError("Name each corpus by two files, SRC TGT. A single corpus may be one file with both sides.")
    if not all(size.strip().isdecimal() for size in sizes.split(",")):
        raise InputError(f"--sizes {sizes} is not a list of numbers such as 10,100,1000.")
    if plot:
        plot_format(plot)
        check_outputs([plot], [*corpora, *test, *chain(*(gold or ()))])
    files = list(zip_longest(corpora[::2], corpora[1::2]))
    distinct = len({src.name for src, _ in files}) == len(files)
    points = ilpalign.curve(
        {src.name if distinct else f"{src} {tgt}": ilpalign.read_bitext(src, tgt, reading) for src, tgt in files},
        ilpalign.read_annotated(*test, reading),
        [int(size) for size in sizes.split(",")],
        vary=vary.value,
        gold=[ilpalign.read_annotated(src, tgt, links, reading) for src, tgt, links in gold or ()],
        seeds=range(seed, seed + repeats),
        recipe=recipe and recipe.value,
    )
    if as_json:
        print_json([asdict(point) for point in points])
    else:
        print_tables([curve_table(points)])
    if plot:
        save_figure(curve_plot(points), plot)


def _text(src: Path | None, tgt: Path | None, reading: Reading) -> "ilpalign.Bitext | None":
    if src is None:
        if tgt is not None:
            raise InputError("--tgt needs --src.")
        return None

    return ilpalign.read_bitext(src, tgt, reading)
