"""What readers pass on before decoding: batches of whole sentences, rows of both sides, and bad sentences."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ilpalign.corpus import InputError, Ints

Bytes = NDArray[np.uint8]
NEWLINE = ord("\n")
MAX_SENTENCE_BYTES = 1 << 24  # far above any sentence within the limit on words; it keeps memory bounded


class Row(NamedTuple):
    """A sentence pair from a file that holds both sides."""

    line: int  # in the file, from 1
    source: str
    target: str
    links: str = ""  # some corpora bring Pharaoh links as a third field
    error: str = ""  # why the row cannot be read


@dataclass(frozen=True)
class BadSentence:
    """Why a sentence cannot be read."""

    sentence: int  # counted from 0 within its batch
    message: str  # with file and line


@dataclass(frozen=True)
class ByteBatch:
    """A run of whole sentences from one file, not yet decoded."""

    name: str  # of the file
    lines: Sequence[int]  # for each line of the batch, its line in the file
    sentences: int
    data: bytes  # UTF-8, in lines that end in LF

    @classmethod
    def join(cls, parts: Sequence["ByteBatch"]) -> "ByteBatch":
        """Join batches that follow one another in a file."""
        first, last = parts[0].lines, parts[-1].lines
        lines = range(first[0], last[-1] + 1) if isinstance(first, range) else [n for p in parts for n in p.lines]
        return cls(parts[0].name, lines, sum(p.sentences for p in parts), b"".join(p.data for p in parts))

    @property
    def array(self) -> Bytes:
        return np.frombuffer(self.data, np.uint8)

    @property
    def text(self) -> str:
        return self.data.decode(errors="surrogateescape")

    def first_lines(self, lines: int) -> "ByteBatch":
        """Return the first lines of a batch that has a sentence on each."""
        return ByteBatch(self.name, self.lines[:lines], lines, self.data[: line_ends(self.array)[lines - 1]])

    def bad_sentence(self, sentence: int, line: int, cause: str) -> BadSentence:
        """Report a sentence with its file and line. `line` counts from 0 within the batch."""
        return BadSentence(sentence, f"{self.name}:{self.lines[line]}: {cause}")


def to_utf8(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def line_ends(data: Bytes) -> Ints:
    return np.flatnonzero(data == NEWLINE) + 1


def cut_batches(
    blocks: Iterable[str], name: str, size: int, ends_in: Callable[[Bytes], Ints] = line_ends
) -> Iterator[ByteBatch]:
    """Yield batches of `size` sentences, and a last one of the rest. `ends_in` finds where complete sentences end."""
    parts: list[bytes] = []
    line, held, rest = 1, 0, b""
    for block in blocks:
        data = rest + to_utf8(block)
        ends, start = ends_in(np.frombuffer(data, np.uint8)), 0
        while len(ends):
            taken, ends = ends[: size - held], ends[size - held :]
            parts.append(data[start : taken[-1]])
            held, start = held + len(taken), int(taken[-1])
            if held == size:
                batch = _batch_from(line, name, held, b"".join(parts))
                yield batch
                parts, line, held = [], line + len(batch.lines), 0
        rest = data[start:]
        if len(rest) > MAX_SENTENCE_BYTES:
            raise InputError(f"{name} has a sentence of over {MAX_SENTENCE_BYTES:,} bytes. Are its blank lines lost?")
    if held:
        yield _batch_from(line, name, held, b"".join(parts))


def _batch_from(first_line: int, name: str, sentences: int, data: bytes) -> ByteBatch:
    lines = int(np.count_nonzero(np.frombuffer(data, np.uint8) == NEWLINE))
    return ByteBatch(name, range(first_line, first_line + lines), sentences, data)


def raise_first(bad_sentences: Iterable[BadSentence]) -> None:
    """Raise an InputError for the earliest bad sentence, if there is one."""
    if first := min(bad_sentences, key=lambda bad: bad.sentence, default=None):
        raise InputError(first.message)
