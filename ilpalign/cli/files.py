"""Commands: parse, convert, symmetrize, lexicon and project."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

import ilpalign
from ilpalign.cli import options
from ilpalign.cli.options import FILES, LinkFormat
from ilpalign.cli.settings import workers_of
from ilpalign.corpus import InputError
from ilpalign.formats.output import check_outputs, open_output, write_bytes
from ilpalign.reading.options import Reading

app = typer.Typer()

ANY_LINKS = "Pharaoh, NAACL, A3 or JSON Lines."
LinksFile = Annotated[
    Path,
    typer.Option(
        "--links",
        metavar="LINKS",
        help=f"{ANY_LINKS} The last two hold their words, and need no SRC.",
        show_default=False,
    ),
]


class Heuristic(StrEnum):
    intersect = "intersect"
    union = "union"
    grow_diag = "grow-diag"
    grow_diag_final = "grow-diag-final"
    grow_diag_final_and = "grow-diag-final-and"


class LabelFormat(StrEnum):
    lines = "lines"
    conll = "conll"
    tsv = "tsv"


class Field(StrEnum):
    form = "form"
    lemma = "lemma"
    pos = "pos"
    deprel = "deprel"


@app.command(rich_help_panel=FILES)
@options.reads("tokenize", "encoding", "skip_bad")
def parse(
    text: Annotated[Path, typer.Argument(metavar="TEXT", help="One sentence on each line. - is standard input.")],
    lang: Annotated[str, typer.Option("--lang", metavar="CODE", help="Such as en or fr-CA.")],
    output: options.Output = None,
    jobs: options.Jobs = None,
    *,
    reading: Reading,
) -> None:
    """Parse text with spaCy and write CoNLL-U, keeping its tokens and sentences."""
    check_outputs([output], [text])
    with workers_of(jobs) as workers, open_output(output) as file:
        file.writelines(ilpalign.parse_file(text, lang, reading, workers))


@app.command(rich_help_panel=FILES)
@options.reads(*options.LINKED_TEXT)
def convert(
    links: Annotated[Path, typer.Argument(metavar="LINKS", help=ANY_LINKS)],
    src: options.OptionalSrc = None,
    tgt: options.Tgt = None,
    format: Annotated[LinkFormat, typer.Option("--to", "--format", help="The format to write.")] = LinkFormat.pharaoh,
    swap: Annotated[bool, typer.Option("--swap", help="Exchange source and target.")] = False,
    sure_only: options.SureOnly = False,
    output: options.Output = None,
    surface: options.Surface = False,
    *,
    reading: Reading,
) -> None:
    """Write links in another format. Given their sentences, it also checks them, and can add the words."""
    check_outputs([output], [links, src, tgt])
    gold, corpus = ilpalign.read_linked(links, src, tgt, reading)
    write_bytes(output, ilpalign.convert(gold, corpus, format, swap, sure_only, surface))


@app.command(rich_help_panel=FILES)
def symmetrize(
    forward: Annotated[Path, typer.Argument(metavar="FORWARD", help="Links with at most one for each target word.")],
    reverse: Annotated[
        Path, typer.Argument(metavar="REVERSE", help="The other direction, source first too (A3: as GIZA++ wrote it).")
    ],
    method: Annotated[Heuristic, typer.Option(help="As in Moses.")] = Heuristic.grow_diag_final_and,
    output: options.Output = None,
    one_based: options.OneBased = None,
    encoding: options.Encoding = None,
) -> None:
    """Merge the links of two directions."""
    from ilpalign.formats.pharaoh import format_pharaoh
    from ilpalign.reading.links import read_directions

    check_outputs([output], [forward, reverse])
    directions = read_directions(forward, reverse, one_based, encoding)
    write_bytes(output, format_pharaoh(ilpalign.symmetrize(*directions, method)))


@app.command(rich_help_panel=FILES)
@options.reads("skip_bad", *options.LINKED_TEXT)
def lexicon(
    links: LinksFile,
    src: options.OptionalSrc = None,
    tgt: options.Tgt = None,
    lemmas: Annotated[bool, typer.Option("--lemmas", help="Count the lemmas of CoNLL-U, not the forms.")] = False,
    keep_case: Annotated[bool, typer.Option("--keep-case", help="Do not lower-case the words.")] = False,
    min_count: Annotated[int, typer.Option(min=1, metavar="N", help="Leave out rarer word pairs.")] = 1,
    sure_only: options.SureOnly = False,
    output: options.Output = None,
    *,
    reading: Reading,
) -> None:
    """Write a bilingual word list with counts, as TSV."""
    from ilpalign.links.lexicon import format_lexicon

    check_outputs([output], [links, src, tgt])
    entries = ilpalign.lexicon(*_text_and_links(links, src, tgt, reading, sure_only), lemmas, keep_case, min_count)
    write_bytes(output, format_lexicon(entries))


@app.command(rich_help_panel=FILES)
@options.reads(*options.LINKED_TEXT)
def project(
    links: LinksFile,
    src: options.OptionalSrc = None,
    tgt: options.Tgt = None,
    labels: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="A line of labels for each sentence, or `token label` lines as in CoNLL-2003."
        ),
    ] = None,
    field: Annotated[Field | None, typer.Option(help="In place of --labels, this column of CoNLL-U.")] = None,
    spans: Annotated[
        bool | None,
        typer.Option(
            "--spans/--no-spans", help="Move spans whole. Default: if labels are like B-PER and O.", show_default=False
        ),
    ] = None,
    swap: Annotated[bool, typer.Option("--swap", help="Project from the target to the source.")] = False,
    format: Annotated[LabelFormat | None, typer.Option(help="Default: as the labels came.")] = None,
    sure_only: options.SureOnly = False,
    output: options.Output = None,
    *,
    reading: Reading,
) -> None:
    """Carry token labels or spans, such as named entities, across the links."""
    from ilpalign.formats.labels import field_labels, format_labels, read_labels

    if bool(labels) == bool(field):
        raise InputError("Say what to project: either --labels FILE or --field NAME.")
    check_outputs([output], [links, src, tgt, labels])
    bitext, linked = _text_and_links(links, src, tgt, reading, sure_only)
    if swap:
        bitext, linked = bitext.swap_sides(), linked.swap_sides()
    given, came_as = (
        read_labels(labels, bitext.source, reading.encoding)
        if labels
        else (field_labels(bitext.source, str(field)), "lines")
    )
    projected = ilpalign.project(bitext, linked, given, spans)
    write_bytes(output, format_labels(projected, bitext.target, format or came_as))


def _text_and_links(
    links: Path, src: Path | None, tgt: Path | None, reading: Reading, sure_only: bool
) -> tuple["ilpalign.Bitext", "ilpalign.Links"]:

    gold, corpus = ilpalign.read_linked(links, src, tgt, reading)
    if corpus is None:
        raise InputError(f"{links} holds no words. Name the sentences too: SRC TGT, or one file of both.")
    return corpus.bitext, gold.sure if sure_only else gold.possible
