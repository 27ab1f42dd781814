"""TMX translation memories: a row for each translation unit, without its inline codes."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from ilpalign.corpus import InputError
from ilpalign.formats.batches import Row, to_utf8
from ilpalign.formats.languages import language_of, normal_tag
from ilpalign.formats.text import SEPARATORS, Stream, decode_blocks
from ilpalign.formats.xml import byte_blocks, feed, guarded_parser, position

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
    """Return the two languages, and the rows. A unit that lacks a language has that side empty."""
    units = _UnitReader(name).read(_recode(decode_blocks(stream, name, encoding)) if encoding else byte_blocks(stream))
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
    source = _closest_tag(units[0].source_language, tags) or tags[0]
    return source, next(tag for tag in tags if tag != source)


def _rows(units: Iterable[TranslationUnit], langs: tuple[str, str], name: str) -> Iterator[Row]:
    seen: set[str] = set()
    paired = False
    for unit in units:
        source = _closest_tag(langs[0], [tag for tag in unit.segments if tag != langs[1]])
        target = _closest_tag(langs[1], [tag for tag in unit.segments if tag != source])
        seen.update(unit.segments)
        paired = paired or bool(source and target)
        yield Row(unit.line, unit.segments.get(source, ""), unit.segments.get(target, ""))
    if not paired:
        raise InputError(f"No unit of {name} has both {' and '.join(langs)}. It has {', '.join(sorted(seen))}.")


def _closest_tag(wanted: str, tags: list[str]) -> str:
    """Return the wanted tag if it is there, or else one of its language that names no other region, or ""."""
    language = language_of(wanted)
    near = (tag for tag in tags if language_of(tag) == language and language in (tag, wanted))
    return wanted if wanted in tags else next(near, "")


class _UnitReader:
    """An XML parser whose handlers gather translation units."""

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

    def read(self, blocks: Iterable[bytes]) -> Iterator[TranslationUnit]:
        for _ in feed(self.parser, blocks, self.name):
            yield from self.complete
            self.complete.clear()

    def root(self, tag: str, _: dict[str, str]) -> None:
        if tag != "tmx":
            raise InputError(f"{position(self.parser, self.name)}: this XML is not TMX: it starts with <{tag}>.")
        self.parser.StartElementHandler = self.start

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "header":
            self.source_language = attributes.get("srclang", "")
        elif tag == "tu":
            source_language = normal_tag(attributes.get("srclang", self.source_language))
            self.unit = TranslationUnit(self.parser.CurrentLineNumber, source_language)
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


def _recode(blocks: Iterator[str]) -> Iterator[bytes]:
    """Return decoded text as UTF-8, without the XML declaration whose encoding the user has overruled."""
    start = next(blocks, "")
    declaration = DECLARATION.match(start)
    return map(to_utf8, chain([start[declaration.end() :] if declaration else start], blocks))
