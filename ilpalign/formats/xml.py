"""The one way in for XML. Entities are never expanded, nothing is fetched, and a fault has its line and column."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from xml.etree import ElementTree
from xml.parsers import expat

from ilpalign.corpus import InputError
from ilpalign.formats.text import BLOCK, File, Stream, name_of, open_bytes

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")  # no escape can write these
REPLACEMENT = "\ufffd"


@dataclass(frozen=True, slots=True)
class Element:
    """An XML element without its text: the treebank formats keep everything in attributes."""

    tag: str
    attributes: dict[str, str]
    position: str  # file:line:column
    children: list["Element"] = field(default_factory=list)

    def error(self, message: str) -> InputError:
        return InputError(f"{self.position}: {message}")

    def attribute(self, attribute: str) -> str:
        if attribute not in self.attributes:
            raise self.error(f"<{self.tag}> needs the attribute {attribute}.")
        return self.attributes[attribute]

    def descendants(self, tag: str) -> list["Element"]:
        """Return the elements with this tag at any depth below, in the order of the file."""
        found, waiting = [], self.children[::-1]
        while waiting:
            element = waiting.pop()
            waiting += element.children[::-1]
            if element.tag == tag:
                found.append(element)
        return found


def position(parser: expat.XMLParserType, name: str) -> str:
    return f"{name}:{parser.CurrentLineNumber}:{parser.CurrentColumnNumber + 1}"


def guarded_parser(name: str) -> expat.XMLParserType:
    """Return a parser that stops at any entity other than XML's own five. It reads no external DTD."""
    parser = expat.ParserCreate()

    def refuse(entity: str, *_: object) -> None:
        raise InputError(f"{position(parser, name)}: the entity &{entity}; is not expanded. Write its text instead.")

    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse
    return parser


def byte_blocks(stream: Stream) -> Iterator[bytes]:
    return iter(lambda: stream.read(BLOCK), b"")


def feed(parser: expat.XMLParserType, blocks: Iterable[bytes], name: str) -> Iterator[None]:
    """Parse the blocks, and pause after each so that the caller can pass on what its handlers gathered."""
    for block in chain(blocks, [b""]):
        try:
            parser.Parse(block, not block)
        except expat.ExpatError as error:
            cause = expat.ErrorString(error.code)
            raise InputError(f"{name}:{error.lineno}:{error.offset + 1}: broken XML: {cause}.") from None
        except (LookupError, ValueError) as error:
            raise InputError(f"{name}:1: the XML's encoding cannot be read ({error}). Save it as UTF-8.") from None
        yield


def read_elements(path: File, root: Collection[str], tags: Collection[str], what: str) -> Iterator[Element]:
    """Yield each element with one of these tags, whole. `root` lists the tags that may open `what`, the format."""
    name = name_of(path)
    parser = guarded_parser(name)
    opened: list[Element] = []
    complete: list[Element] = []

    def begin(tag: str, attributes: dict[str, str]) -> None:
        if tag not in root:
            raise InputError(f"{position(parser, name)}: this is not {what}: it starts with <{tag}>.")
        parser.StartElementHandler = start

    def start(tag: str, attributes: dict[str, str]) -> None:
        if opened or tag in tags:
            element = Element(tag, attributes, position(parser, name))
            if opened:
                opened[-1].children.append(element)
            opened.append(element)

    def end(tag: str) -> None:
        if opened:
            element = opened.pop()
            if not opened:
                complete.append(element)

    def doctype(_: str, file: str | None, *__: object) -> None:
        if file:  # its entities would vanish from attributes without a word
            raise InputError(f"{position(parser, name)}: the DTD {file} is not read. Remove this DOCTYPE.")

    parser.StartElementHandler, parser.EndElementHandler, parser.StartDoctypeDeclHandler = begin, end, doctype
    with open_bytes(path) as stream:
        for _ in feed(parser, byte_blocks(stream), name):
            yield from complete
            complete.clear()


def format_xml(root: ElementTree.Element) -> bytes:
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{NOT_XML.sub(REPLACEMENT, text)}\n'.encode()
