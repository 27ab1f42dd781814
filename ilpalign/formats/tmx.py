"""TMX translation memories: a row for each translation unit, without its inline codes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import IO, cast

from ilpalign.corpus.errors import InputError
from ilpalign.formats.batches import to_utf8
from ilpalign.formats.languages import language_of, normal_tag
from ilpalign.formats.rows import Row
from ilpalign.formats.text import SEPARATORS, Stream, decode_blocks
from ilpalign.formats.xml import feed, guarded_parser, position

XML_START = re.compile(rb"[\s\xef\xbb\xbf\xfe\xff]*<(\?xml\s|!DOCTYPE\s+tmx|tmx[\s>]|!--.*<tmx[\s>])", re.DOTALL)
DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
CODES = {"bpt", "ept", "it", "ph", "ut"}  # these hold the original's markup; the text in <hi> is the sentence's own
STANDS_APART = "ph"  # a line break or a picture, which separates the words around it
SAMPLE_UNITS = 200  # looked at to see which languages a file has
SAMPLE_BYTES = 1 << 14


@dataclass
class TranslationUnit:
    line: int
    source_language: str
    segments: dict[str, str] = field(default_factory=dict)  # by language tag


def looks_like_tmx(start: bytes) -> bool:
    return bool(XML_START.match(start[:SAMPLE_BYTES].replace(b"\0", b"")))  # without its NULs, UTF-16 markup is ASCII


def tmx_rows(
    stream: Stream, name: str, langs: tuple[str, str] | None, encoding: str | None
) -> tuple[tuple[str, str] | None, Iterator[Row]]:
    """The two languages, and the rows. A unit that lacks a language has that side empty."""
    units = _units(cast(IO[bytes], _Recoded(decode_blocks(stream, name, encoding))) if encoding else stream, name)
    sample = list(islice(units, SAMPLE_UNITS))
    if not sample:
        return langs, iter([])
    langs = langs or _languages(sample, name)
    return langs, _rows(chain(sample, units), langs, name)


def _languages(units: list[TranslationUnit], name: str) -> tuple[str, str]:
    tags = list(dict.fromkeys(tag for unit in units for tag in unit.segments))
    if len(tags) != 2:
        example = ":".join(tags[:2]) if len(tags) > 2 else "SOURCE:TARGET"
        raise InputError(f"{name} has text in {', '.join(tags) or 'no language'}. Choose two, as in --langs {example}.")
    source = _closest(units[0].source_language, tags) or tags[0]
    return source, next(tag for tag in tags if tag != source)


def _rows(units: Iterable[TranslationUnit], langs: tuple[str, str], name: str) -> Iterator[Row]:
    seen: set[str] = set()
    paired = False
    for unit in units:
        source = _closest(langs[0], [tag for tag in unit.segments if tag != langs[1]])
        target = _closest(langs[1], [tag for tag in unit.segments if tag != source])
        seen.update(unit.segments)
        paired = paired or bool(source and target)
        yield Row(unit.line, unit.segments.get(source, ""), unit.segments.get(target, ""))
    if not paired:
        raise InputError(f"No unit of {name} has both {' and '.join(langs)}. It has {', '.join(sorted(seen))}.")


def _closest(wanted: str, tags: list[str]) -> str:
    """The tag itself, or else one of its language that does not name another region."""
    language = language_of(wanted)
    near = (tag for tag in tags if language_of(tag) == language and language in (tag, wanted))
    return wanted if wanted in tags else next(near, "")


def _units(stream: IO[bytes], name: str) -> Iterator[TranslationUnit]:
    gatherer = _Gatherer(name)
    for _ in feed(gatherer.parser, stream, name):
        yield from gatherer.complete
        gatherer.complete.clear()


class _Gatherer:
    """Turns the parser's events into units."""

    def __init__(self, name: str) -> None:
        self.name, self.parser = name, guarded_parser(name)
        self.parser.buffer_text = True
        self.parser.StartElementHandler, self.parser.EndElementHandler = self.root, self.end
        self.parser.CharacterDataHandler = self.characters
        self.complete: list[TranslationUnit] = []
        self.unit = TranslationUnit(0, "")
        self.source_language = self.language = ""
        self.segment: list[str] | None = None
        self.open_codes = 0

    def root(self, tag: str, _: dict[str, str]) -> None:
        if tag != "tmx":
            raise InputError(f"{position(self.parser, self.name)}: this XML is not TMX: it starts with <{tag}>.")
        self.parser.StartElementHandler = self.start

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "header":
            self.source_language = attributes.get("srclang", "")
        elif tag == "tu":
            self.unit = TranslationUnit(
                self.parser.CurrentLineNumber, normal_tag(attributes.get("srclang", self.source_language))
            )
        elif tag == "tuv":
            self.language = normal_tag(attributes.get("xml:lang") or attributes.get("lang", ""))
            if not self.language:
                raise InputError(f"{position(self.parser, self.name)}: <tuv> needs the attribute xml:lang.")
        elif tag == "seg":
            self.segment = []
        elif tag in CODES:
            self.characters(" " if tag == STANDS_APART else "")
            self.open_codes += 1

    def characters(self, text: str) -> None:
        if self.segment is not None and not self.open_codes:
            self.segment.append(text)

    def end(self, tag: str) -> None:
        if tag == "tu":
            self.complete.append(self.unit)
        elif tag == "seg":
            self.unit.segments.setdefault(self.language, SEPARATORS.sub(" ", "".join(self.segment or ())))
            self.segment = None
        elif tag in CODES:
            self.open_codes -= 1


class _Recoded:
    """Decoded text as UTF-8, without the XML declaration whose encoding the user has overruled."""

    def __init__(self, blocks: Iterator[str]) -> None:
        start = next(blocks, "")
        declaration = DECLARATION.match(start)
        self.blocks = chain([start[declaration.end() :] if declaration else start], blocks)

    def read(self, _: int) -> bytes:
        return to_utf8(next(self.blocks, ""))
