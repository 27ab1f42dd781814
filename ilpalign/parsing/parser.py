"""What a parser declares, which one parses a language, and parses kept for later runs."""

import hashlib
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from ilpalign.corpus import ANNOTATION, OPTIONAL_COLUMNS, InputError, Side
from ilpalign.formats.conllu import format_conllu, read_conllu
from ilpalign.formats.output import write_bytes
from ilpalign.parsing.pipelines import pipeline_for
from ilpalign.parsing.spacy_parser import SpacyParser
from ilpalign.runtime.processes import process_workers
from ilpalign.runtime.workers import Threads, Workers

# Sentences parsed together. It is fixed, so that the number of workers cannot change a rounding, and so a tree.
BATCH = 250
PRIVATE = 0o700  # stored parses hold the user's text


class Parser(Protocol):
    @property
    def name(self) -> str:
        """The parser's model and version. Parsers of one name give the same trees."""

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns of a side that it fills."""

    def parse(self, side: Side) -> Side:
        """Return the same sentences and tokens, with those columns filled."""


def parser_for(lang: str, extras: Collection[str] = ()) -> Parser:
    """Return the language's installed parser. Of the optional columns it fills those in `extras`."""
    columns = tuple(name for name in ANNOTATION if name in extras or name not in OPTIONAL_COLUMNS)
    return SpacyParser(pipeline_for(lang), columns)


def parse(side: Side, lang: str, workers: Workers | None = None, extras: Collection[str] = ()) -> Side:
    """Parse sentences with the language's spaCy model, keeping their tokens.

    :param side: The `source` or the `target` of a bitext.
    :param lang: A language tag, such as "en" or "fr-CA".
    :param workers: The cores or the cluster to use; by default all cores.
    :param extras: "xpos" and "feats", to fill those columns too.
    :return: The same sentences with lemmas, tags and dependency trees.
    >>> bitext = ilpalign.as_bitext(["The cat sleeps"], ["Le chat dort"])
    >>> ilpalign.parse(bitext.source, "en").deprel.strings()
    ['det', 'nsubj', 'root']
    """
    batches = (side.take(range(start, min(start + BATCH, len(side)))) for start in range(0, len(side), BATCH))
    return Side.join(process_workers(workers or Threads()).map(parse_batch, parser_for(lang, extras), batches))


def parse_batch(parser: Parser, side: Side, store: Path | None = None) -> Side:
    """Parse the sentences, or read their parses from `store`, a folder in which new parses are then kept.

    A file there is named after the parser, its optional columns and the words, so it cannot be out of date.
    """
    if store is None:
        return parser.parse(side)
    extras = [name for name in parser.columns if name in OPTIONAL_COLUMNS]
    path = store / f"{'-'.join([parser.name, *extras, hashlib.sha256(format_conllu(side)).hexdigest()[:32]])}.conllu.gz"
    if path.exists():
        stored = read_conllu(path, "utf-8", extras).columns
        return replace(side, **{name: stored[name] for name in parser.columns})
    try:
        store.mkdir(PRIVATE, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot keep parses in {store}: {error.strerror}.") from None
    parsed = parser.parse(side)
    write_bytes(path, format_conllu(parsed))
    return parsed
