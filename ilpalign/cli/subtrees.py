"""Commands: the subtrees group."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

import ilpalign
from ilpalign.cli import options, settings
from ilpalign.cli.groups import group
from ilpalign.cli.options import MORE, WORDS
from ilpalign.cli.printing import print_json, print_tables
from ilpalign.formats.output import check_outputs
from ilpalign.reading.options import Reading

app = typer.Typer()
subcommands = typer.Typer(no_args_is_help=True, help="Link the nodes of a parallel treebank, and diagnose alignments.")
app.add_typer(subcommands, name="subtrees", rich_help_panel=MORE)


class MethodName(StrEnum):
    maxent = "maxent"
    rules = "rules"


_SRC = "Tiger-XML, Penn brackets or CoNLL-U. Alone: a TreeAligner file, which names both treebanks."
TreebankArgument = Annotated[Path, typer.Argument(metavar="SRC", help=_SRC, show_default=False)]
GoldFile = Annotated[Path | None, typer.Option("--gold", metavar="XML", help="The right links. Default: those of SRC.")]
MethodOption = Annotated[
    MethodName, typer.Option("--method", help="A classifier, or rules that you can read and edit.")
]
SampleSeed = Annotated[
    int, typer.Option("--seed", min=0, metavar="N", help="For the samples that rules are searched on.")
]
Loose = Annotated[bool, typer.Option("--loose", help="Let links leave a linked subtree, as treebanks do.")]
Tiger = Annotated[bool, typer.Option("--tiger", help="Write the trees beside the links, for the TreeAligner.")]
Report = Annotated[Path | None, typer.Option("--report", metavar="PAGE.html", help="Draw the pairs and their links.")]

_words = partial(typer.Option, rich_help_panel=WORDS)
WordsOption = Annotated[str | None, _words("--words", metavar="FILE|treebank", help="Default: learned from the text.")]
WordIds = Annotated[
    Path | None, _words("--word-ids", metavar="FILE", help="Two sentence ids for each line of --words.")
]
WordModel = Annotated[str | None, _words("--word-model", metavar="DIR|NAME", help="Align the words with this model.")]
SkipBadLinks = Annotated[bool, _words("--skip-bad", help="Align a pair afresh if its links do not fit it.")]


def word_links_of(
    words: WordsOption = None,
    word_ids: WordIds = None,
    word_model: WordModel = None,
    skip_bad: SkipBadLinks = False,
    one_based: options.OneBased = None,
    encoding: options.Encoding = None,
) -> "ilpalign.WordLinks":
    reading = options.reading_of(skip_bad=skip_bad, one_based=one_based, encoding=encoding)
    return ilpalign.WordLinks(words, word_ids, word_model, reading)


@subcommands.command()
@group("links", word_links_of)
def learn(
    src: TreebankArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where the model goes.")],
    tgt: options.Tgt = None,
    gold: GoldFile = None,
    method: MethodOption = MethodName.maxent,
    background: settings.Background = None,
    seed: SampleSeed = 0,
    force: Annotated[bool, typer.Option("--force", help="Overwrite a file that may have been edited.")] = False,
    *,
    links: "ilpalign.WordLinks",
) -> None:
    """Learn to link subtrees from gold links."""
    from ilpalign.subtrees.storage import check_replaceable

    files = ilpalign.read_tree_files(src, tgt, [gold] if gold else [], links.reading.encoding)
    check_outputs([output], [*files.inputs, *links.files, *(background or ())])
    check_replaceable(output, force)
    model = ilpalign.learn_subtrees(files, links, method=method, background=background or (), seed=seed)
    ilpalign.save_subtree_model(model, output, force)


@subcommands.command()
@group("links", word_links_of)
def align(
    src: TreebankArgument,
    tgt: options.Tgt = None,
    model: Annotated[
        Path | None, typer.Option("--model", metavar="FILE", help="From `subtrees learn`. Default: general rules.")
    ] = None,
    output: options.Output = None,
    loose: Loose = False,
    tiger: Tiger = False,
    report: Report = None,
    *,
    links: "ilpalign.WordLinks",
) -> None:
    """Link the subtrees of two treebanks, and write Stockholm TreeAligner XML."""
    from ilpalign.subtrees.diagnosis import diagnose_nodes
    from ilpalign.subtrees.files import check_link_outputs

    learned = ilpalign.load_subtree_model(model) if model else None
    files = ilpalign.read_tree_files(src, tgt, encoding=links.reading.encoding)
    check_link_outputs(output, files, tiger, [report], [model, *links.files])
    found = ilpalign.align_subtrees(files, links, learned, loose=loose)
    ilpalign.write_node_links(output, found, files, tiger)
    if report:
        ilpalign.save_diagnosis(diagnose_nodes(files.trees, found), report=report)


@subcommands.command()
@group("links", word_links_of)
def crossval(
    src: TreebankArgument,
    tgt: options.Tgt = None,
    gold: GoldFile = None,
    folds: Annotated[int, typer.Option("--folds", min=2, metavar="N", help="Each is held out in turn.")] = 10,
    method: MethodOption = MethodName.maxent,
    background: settings.Background = None,
    seed: SampleSeed = 0,
    loose: Loose = False,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="XML", help="Keep the links.")] = None,
    report: Report = None,
    as_json: options.Json = False,
    jobs: options.Jobs = None,
    *,
    links: "ilpalign.WordLinks",
) -> None:
    """Score a method by cross-validation: the mean F per pair, on links that touch a phrase."""
    from ilpalign.subtrees.files import check_link_outputs
    from ilpalign.views.diagnosis import means_json, means_table

    files = ilpalign.read_tree_files(src, tgt, [gold] if gold else [], links.reading.encoding)
    check_link_outputs(output, files, others=[report], inputs=[*links.files, *(background or ())])
    workers = ilpalign.Threads(jobs) if jobs else None
    found = ilpalign.cross_validate_subtrees(
        files, links, method=method, background=background or (), folds=folds, loose=loose, seed=seed, workers=workers
    )
    if output:
        ilpalign.write_node_links(output, found.links, files)
    ilpalign.save_diagnosis(found, report=report)
    if as_json:
        print_json(means_json(found))
    else:
        print_tables([means_table(found)])


@subcommands.command()
@options.reads("langs", *options.LINKED_TEXT)
def diagnose(
    src: Annotated[Path, typer.Argument(metavar="SRC", help="A TreeAligner file; or, with --links, trees or text.")],
    tgt: options.Tgt = None,
    links: Annotated[Path | None, typer.Option("--links", metavar="FILE", help="Node links or word links.")] = None,
    gold: Annotated[Path | None, typer.Option("--gold", metavar="FILE", help="For all pairs or for some.")] = None,
    top: Annotated[int, typer.Option("--top", min=1, metavar="N", help="Rows in each printed table.")] = 10,
    csv: Annotated[
        Path | None, typer.Option("--csv", metavar="FILE", help="Each pair's scores and statistics.")
    ] = None,
    correlations: Annotated[Path | None, typer.Option("--correlations", metavar="FILE", help="All, as CSV.")] = None,
    plot: Annotated[Path | None, typer.Option("--plot", metavar="FILE", help="Plots: .svg, .pdf or .png.")] = None,
    report: Report = None,
    as_json: options.Json = False,
    *,
    reading: Reading,
) -> None:
    """Score each pair, rank what its F goes with, and list the pairs to distrust."""
    from ilpalign.views import diagnosis as views

    found = ilpalign.diagnose(src, tgt, links, gold, reading, outputs=[csv, correlations, plot, report])
    ilpalign.save_diagnosis(found, csv=csv, correlations=correlations, plot=plot, report=report)
    if as_json:
        print_json(views.diagnosis_json(found))
    else:
        print_tables([views.means_table(found), views.correlations_table(found, top), views.distrust_table(found, top)])
