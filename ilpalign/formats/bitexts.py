"""One file or two, in any format, as a stream of undecoded sentence pairs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest
from pathlib import Path

from ilpalign.corpus import InputError
from ilpalign.formats import conllu, naacl, tmx
from ilpalign.formats.batches import BadSentence, ByteBatch, Row, cut_batches, to_utf8
from ilpalign.formats.text import STANDARD_STREAM, File, decode_blocks, name_of, open_bytes, read_blocks
from ilpalign.formats.tsv import first_lines, table_rows


@dataclass(frozen=True)
class RawSide:
    """A batch of one side, and how to decode it."""

    batch: ByteBatch
    conllu: bool = False
    untokenized: bool = False  # the format is never tokenised
    language: str | None = None  # where the file says


Sides = tuple[RawSide | None, RawSide | None]  # None where a file has ended


@dataclass(frozen=True)
class RawPairs:
    sides: tuple[RawSide, RawSide]
    first: int  # how many pairs came before
    bad_sentences: tuple[BadSentence, ...] = ()

    @classmethod
    def join(cls, parts: Sequence["RawPairs"]) -> "RawPairs":
        first = parts[0].first
        source, target = (
            replace(parts[0].sides[k], batch=ByteBatch.join([part.sides[k].batch for part in parts])) for k in (0, 1)
        )
        bad = (replace(s, sentence=s.sentence + part.first - first) for part in parts for s in part.bad_sentences)
        return cls((source, target), first, tuple(bad))


def side_batches(path: File, size: int, encoding: str | None = None) -> Iterator[RawSide]:
    """Read a file of one language: CoNLL-U, CoNLL-X, or text with or without NAACL's tags."""
    name, blocks = name_of(path), read_blocks(path, encoding)
    start = next(blocks, "")
    blocks, sample = chain([start], blocks), first_lines(start)
    if _is_conllu(path, sample):
        return (RawSide(batch, conllu=True) for batch in conllu.conllu_batches(blocks, name, size))
    if tmx.looks_like_tmx(to_utf8(start)):
        raise InputError(f"{name} is a TMX file, which holds both sides. Name it alone.")
    if sample and naacl.SENTENCE_START.match(sample[0]):
        blocks = map(naacl.strip_tags, blocks)
    return map(RawSide, cut_batches(blocks, name, size))


def paired_batches(source: File, target: File, size: int, encoding: str | None = None) -> Iterator[RawPairs]:
    if str(source) == str(target) == STANDARD_STREAM:
        raise InputError("Only one side can come from standard input. Pipe `source ||| target` lines to send both.")
    pairs, first = zip_longest(side_batches(source, size, encoding), side_batches(target, size, encoding)), 0
    for left, right in pairs:
        if not left or not right or left.batch.sentences != right.batch.sentences:
            yield from _uneven_end((source, target), first, (left, right), pairs)
            return
        yield RawPairs((left, right), first)
        first += left.batch.sentences


def joint_batches(
    path: File,
    size: int,
    encoding: str | None = None,
    langs: tuple[str, str] | None = None,
    header: bool | None = None,
    columns: tuple[int, int] | None = None,
) -> Iterator[RawPairs]:
    """Read a file of both sides: `|||`, TSV or TMX."""
    name = name_of(path)
    with open_bytes(path) as stream:
        is_tmx = tmx.looks_like_tmx(stream.peek())
        if is_tmx:
            langs, rows = tmx.tmx_rows(stream, name, langs, encoding)
        else:
            blocks = decode_blocks(stream, name, encoding)
            start = next(blocks, "")
            if _is_conllu(path, first_lines(start)):
                raise InputError(f"{name} is CoNLL-U, which holds one side. Name the file of its translations too.")
            langs, rows = None, table_rows(chain([start], blocks), first_lines(start), name, header, columns)
        first, tags = 0, langs or (None, None)
        while batch := list(islice(rows, size)):
            source = _batch_of_rows(name, batch, (row.source for row in batch))
            target = _batch_of_rows(name, batch, (row.target for row in batch))
            bad = tuple(source.bad_sentence(k, k, row.error) for k, row in enumerate(batch) if row.error)
            sides = RawSide(source, False, is_tmx, tags[0]), RawSide(target, False, is_tmx, tags[1])
            yield RawPairs(sides, first, bad)
            first += len(batch)


def _is_conllu(path: File, sample: list[str]) -> bool:
    named = Path(path).name.lower().removesuffix(".gz").endswith(conllu.SUFFIXES)
    return named or conllu.looks_like_conllu(sample)


def _batch_of_rows(name: str, rows: list[Row], sentences: Iterable[str]) -> ByteBatch:
    return ByteBatch(name, [row.line for row in rows], len(rows), to_utf8("".join(f"{text}\n" for text in sentences)))


def _uneven_end(paths: tuple[File, File], first: int, last: Sides, rest: Iterable[Sides]) -> Iterator[RawPairs]:
    """Yield the pairs of the last batches if the longer side goes on with blank lines only, and else raise."""
    shared = min(raw.batch.sentences if raw else 0 for raw in last)
    counts, unit, blank = [first, first], "line", True
    for sides in chain([last], rest):
        for k, raw in enumerate(sides):
            if not raw:
                continue
            paired = shared if sides is last else 0
            if raw.batch.sentences > paired and (raw.conllu or raw.batch.data.split(b"\n", paired)[-1].strip(b" \t\n")):
                blank = False
            counts[k] += raw.batch.sentences
            unit = "sentence" if raw.conllu else unit
    if not blank:
        (fewer, short), (more, long) = sorted(zip(counts, map(name_of, paths), strict=True))
        units = unit if fewer == 1 else unit + "s"
        raise InputError(f"{short} has {fewer:,} {units} and {long} has {more:,}. Each {unit} needs its translation.")
    if last[0] and last[1]:
        cut = [raw if raw.conllu else replace(raw, batch=raw.batch.first_lines(shared)) for raw in (last[0], last[1])]
        yield RawPairs((cut[0], cut[1]), first)
