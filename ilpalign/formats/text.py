"""Files as people save them (any usual encoding and line end, gzipped or piped), read as clean lines."""

import gzip
import io
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any, TypeAlias

from ilpalign.corpus import InputError
from ilpalign.runtime.progress import log

File = str | os.PathLike[str]
Stream: TypeAlias = "io.BufferedReader[Any]"

STANDARD_STREAM = "-"
BLOCK = 1 << 20  # characters read at a time: few calls, and still within the processor's cache
MAX_LINE = 1 << 26  # characters; above the 4 million links of a longest pair, and a bound on what one line can take
GZIP_MAGIC = b"\x1f\x8b"
ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]  # told apart without --encoding; the first that fits is taken
STRAY_BYTE = re.compile("[\0\udc80-\udcff]")  # a NUL, or what `surrogateescape` makes of a byte that does not decode
NOT_TEXT = "has bytes that are not text in the file's encoding. Name the encoding with --encoding, or mend the line."
SEPARATORS = re.compile(r"[ \t\r\n]")
NO_BREAK_SPACE = "\xa0"
LEADING_MARKS = re.compile("^\ufeff+", re.MULTILINE)  # byte-order marks, which `cat` leaves in the middle of a file


def name_of(path: File) -> str:
    """Return what messages call the file."""
    return "standard input" if str(path) == STANDARD_STREAM else str(path)


def read_text(path: File, encoding: str | None = None) -> str:
    """Return the whole file, with LF line ends and no byte-order marks."""
    text = "".join(read_blocks(path, encoding))
    if stray := STRAY_BYTE.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise InputError(f"{name_of(path)}:{line}: this line {NOT_TEXT}")
    return text


def split_lines(text: str) -> list[str]:
    """Split at LF only. Unlike `str.splitlines`, this leaves form feeds and U+2028 inside their lines."""
    return text.removesuffix("\n").split("\n") if text else []


def numbered_lines(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    return enumerate((line for block in blocks for line in split_lines(block)), 1)


def split_tokens(line: str) -> list[str]:
    """Split at ASCII white space. Unlike `str.split`, this leaves a no-break space inside its token."""
    return [token for token in SEPARATORS.split(line) if token]


def one_token(form: str) -> str:
    """Replace the spaces in a form ("25 000") by no-break spaces, so that a line of text keeps its indices."""
    return SEPARATORS.sub(NO_BREAK_SPACE, form) or "_"


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def read_blocks(path: File, encoding: str | None = None) -> Iterator[str]:
    """Yield the file in blocks of whole lines, each ending in LF. Bytes that do not decode match `STRAY_BYTE`."""
    with open_bytes(path) as stream:
        yield from decode_blocks(stream, name_of(path), encoding)


def decode_blocks(stream: Stream, name: str, encoding: str | None) -> Iterator[str]:
    try:
        text = io.TextIOWrapper(stream, encoding or _encoding_of(stream.peek(), name), errors="surrogateescape")
        while block := text.read(BLOCK):
            rest = "" if block.endswith("\n") else text.readline(MAX_LINE)
            if len(rest) == MAX_LINE:
                raise InputError(f"{name} has a line of over {MAX_LINE:,} characters. Put one sentence on each line.")
            block += rest
            if "\ufeff" in block:
                block = LEADING_MARKS.sub("", block)
            if block:
                yield block if block.endswith("\n") else block + "\n"
    except LookupError:
        raise InputError(f"There is no encoding called {encoding}. Try utf-8, utf-16, latin-1 or cp1251.") from None
    except UnicodeError as error:
        raise InputError(f"{name} cannot be decoded ({error}). Name its encoding with --encoding.") from None


@contextmanager
def open_bytes(path: File) -> Iterator[Stream]:
    """Open the file as bytes, unzipped. On a pipe too, a first `peek()` shows a whole block."""
    try:
        with ExitStack() as files:
            piped = str(path) == STANDARD_STREAM
            stream = io.BufferedReader(
                _FullReads(sys.stdin.buffer if piped else files.enter_context(Path(path).open("rb"))), BLOCK
            )
            if stream.peek().startswith(GZIP_MAGIC):
                stream = io.BufferedReader(_FullReads(gzip.GzipFile(fileobj=stream)), BLOCK)
            yield stream
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{name_of(path)} is a damaged or truncated gzip file: {error}.") from None
    except OSError as error:
        raise InputError(f"Cannot read {name_of(path)}: {error.strerror or error}.") from None


class _FullReads(io.RawIOBase):
    """A stream whose reads are never short before its end, and which leaves its source open."""

    def __init__(self, source: IO[bytes] | gzip.GzipFile) -> None:
        self.source = source

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self.source.readinto(buffer)  # type: ignore[union-attr]


def _encoding_of(sample: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    if len(sample) == BLOCK:  # end at a line end, on an even byte, so that no character is cut in two
        end = max(sample.rfind(b"\n"), sample.rfind(b"\r"), sample.rfind(b" "))
        sample = sample[: end + end % 2]
    matches = from_bytes(sample, cp_isolation=ENCODINGS, threshold=float("inf"), preemptive_behaviour=False, steps=1)
    encoding = min((fit for match in matches for fit in match.could_be_from_charset), key=ENCODINGS.index)
    if not encoding.startswith("utf"):
        as_utf8 = sample.decode(errors="replace")
        if 2 * as_utf8.count("\ufffd") < len(as_utf8) - len(as_utf8.encode("ascii", "ignore")):
            return "utf_8"  # with a few damaged lines, which are then reported like any other bad pair
        log.warning(f"{name} is not valid UTF-8, so it is read as Latin-1. If that is wrong, give --encoding.")
    return encoding
