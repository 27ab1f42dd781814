"""Links in any format, which is told from the file's first line."""

from dataclasses import replace

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold, Links
from ilpalign.formats import giza, naacl
from ilpalign.formats.jsonl import OBJECT_START, Details, format_jsonl, parse_jsonl
from ilpalign.formats.listing import LinkListing, gold_of
from ilpalign.formats.pharaoh import LINKS, format_pharaoh, parse_pharaoh
from ilpalign.formats.tables import first_lines, table_rows
from ilpalign.formats.text import File, name_of, read_text, split_tokens

FORMATS = ("pharaoh", "naacl", "a3", "jsonl")


def read_links(
    path: File, bitext: Bitext | None = None, one_based: bool | None = None, encoding: str | None = None
) -> Gold:
    """The links of a file in any format, from 0. Given the sentences, every link must lie inside its pair.

    `one_based` says how Pharaoh links count. Left open, links that seem to count from 1 are refused.
    """
    return gold_of(read_listing(path, encoding), bitext, one_based)


def read_listing(path: File, encoding: str | None = None, header: bool | None = None) -> LinkListing:
    text, name = read_text(path, encoding), name_of(path)
    first = text.lstrip().partition("\n")[0]
    if OBJECT_START.match(first):
        return parse_jsonl(text, name)
    if giza.HEADER.match(first):
        return giza.parse_a3(text, name)
    if naacl.LINK.fullmatch(first):
        return naacl.parse_naacl(text, name)
    if not LINKS.fullmatch(first) and (first.count("\t") >= 2 or first.count("|||") == 2):
        return _parse_table(text, name, header)
    return parse_pharaoh(text, name)


def format_links(
    links: Links | Gold, format: str, bitext: Bitext | None = None, first: int = 0, details: Details | None = None
) -> bytes:
    """`first` is how many pairs were written before these. Pharaoh and NAACL hold one detail: confidence."""
    gold = links if isinstance(links, Gold) else Gold(links, links)
    confidence = (details or {}).get("confidence")
    match format:
        case "pharaoh":
            return format_pharaoh(links, confidence)
        case "naacl":
            return naacl.format_naacl(gold, first, confidence)
        case "jsonl":
            return format_jsonl(gold, bitext, first, details)
        case "a3" if bitext is None:
            raise InputError("An A3 file holds the words too. Give the sentences that these links are for.")
        case "a3" if bitext is not None:
            return giza.format_a3(gold.possible, bitext, first)
    raise InputError(f"There is no link format called {format}. Choose from {', '.join(FORMATS)}.")


def _parse_table(text: str, name: str, header: bool | None) -> LinkListing:
    """Source, target and links on each line."""
    rows = list(table_rows([text], first_lines(text), name, header))
    if flawed := next((row for row in rows if row.flaw), None):
        raise InputError(f"{name}:{flawed.line}: {flawed.flaw}")
    if not any(row.links.strip() for row in rows):
        raise InputError(f"{name} has no column that holds only links, such as 0-0 1-2.")
    listing = parse_pharaoh("".join(row.links + "\n" for row in rows), name, [row.line for row in rows])
    return replace(listing, words=[(split_tokens(row.source), split_tokens(row.target)) for row in rows])
