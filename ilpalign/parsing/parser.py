"""What a parser declares, which one parses a language, and parses kept for later runs."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from ilpalign.corpus import ANNOTATION, InputError, Side
from ilpalign.formats.conllu import format_conllu, read_conllu
from ilpalign.formats.output import write_bytes
from ilpalign.parsing.pipelines import pipeline_for
from ilpalign.parsing.spacy_parser import SpacyParser
from ilpalign.runtime.processes import process_workers
from ilpalign.runtime.workers import Threads, Workers

# Sentences parsed together. It is fixed, so that the number of workers cannot change a rounding, and so a tree.
BATCH = 250
PRIVATE = 0o700  # stored parses hold the user's text
STORED_COLUMNS = "xpos-feats"  # in the name of a stored parse; a file without it lacks these columns, and is not read


class Parser(Protocol):
    @property
    def name(self) -> str:
        """The parser's model and version. Parsers of one name give the same trees."""

    def parse(self, side: Side) -> Side:
        """Return the same sentences and tokens, with the columns of `ANNOTATION` filled."""


def parser_for(lang: str) -> Parser:
    """Return the language's installed parser."""
    return SpacyParser(pipeline_for(lang))


def parse(side: Side, lang: str, workers: Workers | None = None) -> Side:
    """Parse sentences with the language's spaCy model, keeping their tokens.

    :param side: The `source` or the `target` of a bitext.
    :param lang: A language tag, such as "en" or "fr-CA".
    :param workers: The cores or the cluster to use; by default all cores.
    :return: The same sentences with lemmas, tags, features and dependency trees.
    >>> bitext = ilpalign.as_bitext(["The cat sleeps"], ["Le chat dort"])
    >>> ilpalign.parse(bitext.source, "en").deprel.strings()
    ['det', 'nsubj', 'root']
    """
    batches = (side.take(range(start, min(start + BATCH, len(side)))) for start in range(0, len(side), BATCH))
    return Side.join(process_workers(workers or Threads()).map(parse_batch, parser_for(lang), batches))


def parse_batch(parser: Parser, side: Side, store: Path | None = None) -> Side:
    """Parse the sentences, or read their parses from `store`, a folder in which new parses are then kept.

    A file there is named after the parser, its columns and the words, so it cannot be out of date.
    """
    if store is None:
        return parser.parse(side)
    path = store / f"{parser.name}-{STORED_COLUMNS}-{hashlib.sha256(format_conllu(side)).hexdigest()[:32]}.conllu.gz"
    if path.exists():
        stored = read_conllu(path, "utf-8").columns
        return replace(side, **{name: stored[name] for name in ANNOTATION})
    try:
        store.mkdir(PRIVATE, parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot keep parses in {store}: {error.strerror}.") from None
    parsed = parser.parse(side)
    write_bytes(path, format_conllu(parsed))
    return parsed
