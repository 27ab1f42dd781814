"""Runs of whole sentences, cut from a file and not yet decoded, and what is wrong with single sentences."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ilpalign.corpus.arrays import Ints
from ilpalign.corpus.errors import InputError

Bytes = NDArray[np.uint8]
NEWLINE = ord("\n")
MAX_SENTENCE_BYTES = 1 << 24  # far above any sentence within the limit on words; it keeps memory bounded


@dataclass(frozen=True)
class BadSentence:
    """Why a sentence cannot be read."""

    sentence: int  # counted from 0 within its piece
    message: str  # with file and line


@dataclass(frozen=True)
class ByteBatch:
    name: str  # of the file
    lines: Sequence[int]  # for each line of the piece, its line in the file
    sentences: int
    data: bytes  # UTF-8, in lines that end in LF

    @classmethod
    def join(cls, pieces: Sequence["ByteBatch"]) -> "ByteBatch":
        """Pieces that follow one another in a file, as one."""
        first, last = pieces[0].lines, pieces[-1].lines
        lines = range(first[0], last[-1] + 1) if isinstance(first, range) else [n for p in pieces for n in p.lines]
        return cls(pieces[0].name, lines, sum(p.sentences for p in pieces), b"".join(p.data for p in pieces))

    @property
    def array(self) -> Bytes:
        return np.frombuffer(self.data, np.uint8)

    @property
    def text(self) -> str:
        return self.data.decode(errors="surrogateescape")

    def first_lines(self, lines: int) -> "ByteBatch":
        """The first lines of a piece that has a sentence on each."""
        return ByteBatch(self.name, self.lines[:lines], lines, self.data[: line_ends(self.array)[lines - 1]])

    def bad_sentence(self, sentence: int, line: int, cause: str) -> BadSentence:
        """`line` counts from 0 within the piece."""
        return BadSentence(sentence, f"{self.name}:{self.lines[line]}: {cause}")


def to_utf8(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def line_ends(data: Bytes) -> Ints:
    return np.flatnonzero(data == NEWLINE) + 1


def cut_batches(
    blocks: Iterable[str], name: str, size: int, ends_in: Callable[[Bytes], Ints] = line_ends
) -> Iterator[ByteBatch]:
    """Pieces of `size` sentences, and a last one of the rest. `ends_in` finds where complete sentences end."""
    line = 1
    for data, sentences in _runs(blocks, name, size, ends_in):
        lines = range(line, line + int(np.count_nonzero(np.frombuffer(data, np.uint8) == NEWLINE)))
        yield ByteBatch(name, lines, sentences, data)
        line = lines.stop


def _runs(blocks: Iterable[str], name: str, size: int, ends_in: Callable[[Bytes], Ints]) -> Iterator[tuple[bytes, int]]:
    parts: list[bytes] = []
    held, rest = 0, b""
    for block in blocks:
        data = rest + to_utf8(block)
        ends, start = ends_in(np.frombuffer(data, np.uint8)), 0
        while len(ends):
            taken, ends = ends[: size - held], ends[size - held :]
            parts.append(data[start : taken[-1]])
            held, start = held + len(taken), int(taken[-1])
            if held == size:
                yield b"".join(parts), held
                parts, held = [], 0
        rest = data[start:]
        if len(rest) > MAX_SENTENCE_BYTES:
            raise InputError(f"{name} has a sentence of over {MAX_SENTENCE_BYTES:,} bytes. Are its blank lines lost?")
    if held:
        yield b"".join(parts), held


def raise_first(problems: Iterable[BadSentence]) -> None:
    """Stop at the first problem, if there is one."""
    if first := min(problems, key=lambda problem: problem.sentence, default=None):
        raise InputError(first.message)
