"""Links in any format, which is told from the file's first line."""

from dataclasses import replace

from ilpalign.corpus import Bitext, Gold, InputError, Links
from ilpalign.formats import giza, naacl
from ilpalign.formats.jsonl import OBJECT_START, Details, format_jsonl, parse_jsonl
from ilpalign.formats.listing import LinkListing, gold_of
from ilpalign.formats.pharaoh import LINKS, format_pharaoh, parse_pharaoh
from ilpalign.formats.text import File, name_of, read_text, split_tokens
from ilpalign.formats.tsv import first_lines, table_rows

FORMATS = ("pharaoh", "naacl", "a3", "jsonl")


def read_links(
    path: File, bitext: Bitext | None = None, one_based: bool | None = None, encoding: str | None = None
) -> Gold:
    """Read a file of Pharaoh, NAACL, A3 or JSON Lines links, or a table with a column of links.

    :param path: the file, which may be gzipped, or "-" for standard input
    :param bitext: the sentences; if they are given, every link must lie inside its pair
    :param one_based: whether Pharaoh links count from 1; with None, links that seem to are refused
    :param encoding: the file's encoding, if it is not to be detected
    :return: the sure and the possible links, counted from 0
    >>> ilpalign.read_links("examples/unseen.gold").sure.of_pair(0)[:3]
    [(0, 0), (1, 1), (2, 3)]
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
    """Write links in one of the file formats.

    :param links: the links, or gold with its sure and possible ones
    :param format: "pharaoh", "naacl", "a3" or "jsonl"
    :param bitext: the sentences, which A3 needs and JSON Lines includes
    :param first: how many pairs were written before these, for the formats that number them
    :param details: further fields, with a value for each link; Pharaoh and NAACL take only "confidence"
    :return: the text, in UTF-8
    >>> ilpalign.format_links(ilpalign.Links.of_lists([[(0, 0), (1, 2)]]), "pharaoh").split()
    [b'0-0', b'1-2']
    """
    gold = links if isinstance(links, Gold) else Gold(links, links)
    confidence = (details or {}).get("confidence")
    match format:
        case "pharaoh":
            return format_pharaoh(links, confidence)
        case "naacl":
            return naacl.format_naacl(gold, first, confidence)
        case "jsonl":
            return format_jsonl(gold, bitext, first, details)
        case "a3":
            if bitext is None:
                raise InputError("An A3 file holds the words too. Give the sentences that these links are for.")
            return giza.format_a3(gold.possible, bitext, first)
    raise InputError(f"There is no link format called {format}. Choose from {', '.join(FORMATS)}.")


def _parse_table(text: str, name: str, header: bool | None) -> LinkListing:
    """Read a table that has source, target and links on each line."""
    rows = list(table_rows([text], first_lines(text), name, header))
    if bad_row := next((row for row in rows if row.error), None):
        raise InputError(f"{name}:{bad_row.line}: {bad_row.error}")
    if not any(row.links.strip() for row in rows):
        raise InputError(f"{name} has no column that holds only links, such as 0-0 1-2.")
    listing = parse_pharaoh("".join(row.links + "\n" for row in rows), name, [row.line for row in rows])
    return replace(listing, words=[(split_tokens(row.source), split_tokens(row.target)) for row in rows])
