"""Arguments and options that several commands share."""

import re
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from ilpalign.cli.groups import Command, group
from ilpalign.corpus import InputError
from ilpalign.formats.languages import language_pair
from ilpalign.reading.options import Reading

# The headings under which `--help` lists commands and options.
ALIGN, LOOK, MEASURE, FILES, MORE = "Align", "Look into a model", "Measure", "Text and links", "Beyond words"
INPUT, OUTPUT, LEARNING, WORDS = "Input", "Output", "Learning", "Word links"

LINKED_TEXT = "encoding", "one_based", "header", "columns"  # the options that keep tokens and lines as they are


class LinkFormat(StrEnum):
    pharaoh = "pharaoh"
    naacl = "naacl"
    a3 = "a3"
    jsonl = "jsonl"


class SideName(StrEnum):
    source = "source"
    target = "target"


_SRC = "Text or CoNLL-U. Alone: a `source ||| target`, TSV or TMX file. - is standard input."
Src = Annotated[Path, typer.Argument(metavar="SRC", help=_SRC, show_default=False)]
OptionalSrc = Annotated[Path | None, typer.Argument(metavar="SRC", help=_SRC, show_default=False)]
Tgt = Annotated[Path | None, typer.Argument(metavar="[TGT]", help="The translations of SRC.", show_default=False)]
SrcOption = Annotated[
    Path | None, typer.Option("--src", metavar="SRC", help="The text that the links are for, as for `align`.")
]
TgtOption = Annotated[Path | None, typer.Option("--tgt", metavar="TGT", help="The translations of SRC.")]
Input = Annotated[
    Path | None,
    typer.Option("--input", "-i", metavar="FILE", help="In place of SRC, as in fast_align.", rich_help_panel=INPUT),
]
Langs = Annotated[
    str | None,
    typer.Option(
        "--langs", metavar="A-B", help="Such as en-fr or en-US:fr-CA. Text is then parsed.", rich_help_panel=INPUT
    ),
]
NoParse = Annotated[bool, typer.Option("--no-parse", help="Do not parse text.", rich_help_panel=INPUT)]
ParseOnly = Annotated[
    SideName | None, typer.Option("--parse-only", help="Leave the other side unparsed.", rich_help_panel=INPUT)
]
Parses = Annotated[
    Path | None,
    typer.Option(
        "--parses",
        envvar="ILPALIGN_PARSES",
        metavar="DIR",
        help="Keep parses here, and use those of earlier runs.",
        rich_help_panel=INPUT,
    ),
]
Tokenize = Annotated[bool, typer.Option("--tokenize", help="The text is raw: tokenise it.", rich_help_panel=INPUT)]
Encoding = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="If not UTF-8, UTF-16 or Latin-1.", rich_help_panel=INPUT),
]
SkipBad = Annotated[
    bool, typer.Option("--skip-bad", help="List bad pairs, give them no links, and go on.", rich_help_panel=INPUT)
]
OneBased = Annotated[
    bool | None,
    typer.Option(
        "--one-based/--zero-based",
        help="How Pharaoh links that are read count words. Default: from 0, refusing links that look 1-based.",
        show_default=False,
        rich_help_panel=INPUT,
    ),
]
Header = Annotated[
    bool | None,
    typer.Option(
        "--header/--no-header", help="Whether TSV has a header row.", show_default=False, rich_help_panel=INPUT
    ),
]
Columns = Annotated[
    str | None, typer.Option("--columns", metavar="2,4", help="The two TSV columns, from 1.", rich_help_panel=INPUT)
]
GoldFiles = Annotated[
    list[tuple] | None,  # Typer takes no list of typed tuples, so `click_type` says that each has three files
    typer.Option(
        "--gold",
        click_type=cast(Any, (str, str, str)),
        metavar="SRC TGT LINKS",
        help="Tokenised sentences and their right links. May be repeated.",
    ),
]
GoldLinks = Annotated[
    Path | None, typer.Option("--gold", metavar="LINKS", help="The right links for the text, or for its first pairs.")
]
SureOnly = Annotated[bool, typer.Option("--sure-only", help="Leave out possible links.")]

_MODEL = typer.Option("--model", metavar="DIR|NAME", help="A folder that `learn` wrote, or en-fr or en-sv.")
ModelOption = Annotated[str, _MODEL]
OptionalModelOption = Annotated[str | None, _MODEL]
PairOption = Annotated[int, typer.Option("--pair", min=1, metavar="N", help="Counted from 1, like lines.")]
Rounds = Annotated[
    int | None, typer.Option("--rounds", min=0, metavar="N", help="Stop after N rounds. 0 gives the anchors.")
]

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="In place of standard output.", rich_help_panel=OUTPUT),
]
Format = Annotated[LinkFormat, typer.Option("--format", help="How links are written.", rich_help_panel=OUTPUT)]
Surface = Annotated[
    bool,
    typer.Option(
        "--surface", help="Count CoNLL-U's multiword tokens (du), not words (de, le).", rich_help_panel=OUTPUT
    ),
]
Tokens = Annotated[
    Path | None,
    typer.Option("--tokens", metavar="NAME", help="Write the tokens to NAME.src and NAME.tgt.", rich_help_panel=OUTPUT),
]
Jobs = Annotated[int | None, typer.Option("--jobs", metavar="N", min=1, help="How many cores to use. Default: all.")]


def source_of(src: Path | None, input: Path | None) -> Path:
    """SRC, or the file that -i names."""
    if src and input:
        raise InputError("-i names one file that holds both sides. Give it or SRC, not both.")
    if not (path := src or input):
        raise InputError("Name the text: SRC TGT, or one file of `source ||| target` lines.")
    return path


def reading_of(
    langs: Langs = None,
    no_parse: NoParse = False,
    parse_only: ParseOnly = None,
    tokenize: Tokenize = False,
    encoding: Encoding = None,
    skip_bad: SkipBad = False,
    one_based: OneBased = None,
    header: Header = None,
    columns: Columns = None,
    parses: Parses = None,
) -> Reading:

    source, target = (not no_parse and parse_only in (None, side) for side in SideName)
    return Reading(
        langs=language_pair(langs) if langs else None,
        parse=(source, target),
        tokenize=tokenize,
        encoding=encoding,
        skip_bad=skip_bad,
        one_based=one_based,
        header=header,
        columns=_column_pair(columns) if columns else None,
        parses=parses,
    )


def reads(*only: str) -> Callable[[Command], Command]:
    """The command takes the options of `reading_of`, or only these, and gets them as its parameter `reading`."""
    return group("reading", reading_of, only)


def cell_of(option: str, text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([0-9]{1,9})-([0-9]{1,9})", text)):
        raise InputError(f"{option} {text} does not name two words. Write them as a link is written, such as 3-5.")
    return int(found[1]), int(found[2])


def _column_pair(text: str) -> tuple[int, int]:
    numbers = [int(part) - 1 if part.strip().isdecimal() else -1 for part in text.split(",")]
    if len(numbers) != 2 or min(numbers) < 0:
        raise InputError(f"--columns {text} does not name two columns. Count from 1, as in --columns 2,4.")
    return numbers[0], numbers[1]
