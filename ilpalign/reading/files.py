"""Bitexts from files, token lists and spaCy Docs."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import count_noun
from ilpalign.formats.batches import BadSentence, raise_first
from ilpalign.formats.bitexts import RawPairs, RawSide, joint_batches, paired_batches, side_batches
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.conllu import format_conllu
from ilpalign.formats.sentences import empty_sentences
from ilpalign.formats.text import File
from ilpalign.parsing.parser import BATCH, Parser, parser_for
from ilpalign.reading.decoding import decode_pairs, decode_side, needs_spacy, with_parsers
from ilpalign.reading.options import DEFAULTS, Reading
from ilpalign.runtime.processes import process_workers
from ilpalign.runtime.progress import log, track
from ilpalign.runtime.workers import Threads, Workers

CHUNK = 2500  # pairs: smaller chunks spell out the same vocabulary too often, and larger ones only take memory


def read_bitext(
    src: File, tgt: File | None = None, reading: Reading = DEFAULTS, workers: Workers | None = None
) -> Bitext:
    """Two files of text or CoNLL-U, or one `|||`, TSV or TMX file. Any may be gzipped, and "-" is standard input."""
    return read_corpus(src, tgt, reading, workers).bitext


def stream_bitext(
    src: File, tgt: File | None = None, reading: Reading = DEFAULTS, size: int = CHUNK, workers: Workers | None = None
) -> Iterator[Bitext]:
    """The same pairs, at most `size` at a time, in flat memory."""
    return (chunk.bitext for chunk in stream_chunks(src, tgt, reading, size, workers))


def read_corpus(
    src: File, tgt: File | None = None, reading: Reading = DEFAULTS, workers: Workers | None = None
) -> Chunk:
    """`read_bitext`, with what `outputs.render` needs: the skipped pairs and the multiword tokens."""
    return Chunk.join(stream_chunks(src, tgt, reading, CHUNK, workers))


def stream_chunks(
    src: File, tgt: File | None = None, reading: Reading = DEFAULTS, size: int = CHUNK, workers: Workers | None = None
) -> Iterator[Chunk]:
    """Text is tokenised and parsed by the workers. Neither they nor `size` affect the result."""
    skipped = 0
    for chunk in _decoded(src, tgt, reading, size, workers or Threads()):
        for pair, why in chunk.skipped.items():
            log.warning(f"Skipped pair {pair + 1}: {why}")
        skipped += len(chunk.skipped)
        yield chunk
    if skipped:
        log.warning(f"Skipped {count_noun(skipped, 'bad pair')}; each keeps its place, with no links.")


def _decoded(src: File, tgt: File | None, reading: Reading, size: int, workers: Workers) -> Iterator[Chunk]:
    may_be_slow = reading.tokenize or bool(reading.langs and any(reading.parse))
    pieces = _pieces(src, tgt, reading, BATCH if may_be_slow else size)
    if not (first := next(pieces, None)):
        return
    pieces = chain([first], pieces)
    reading = with_parsers(reading, [not raw.conllu for raw in first.sides])
    if not needs_spacy(reading, first):
        pieces = _regrouped(pieces, size) if may_be_slow else pieces
        chunks = (workers if isinstance(workers, Threads) else Threads()).map(decode_pairs, reading, pieces)
        yield from (part for chunk in chunks for part in chunk.split(size))
        return
    # Counting first is quick beside parsing, and finds sides of different length before the hours are spent.
    rereadable = tgt is not None and all(Path(path).is_file() for path in (src, tgt))
    total = sum(1 for _ in _pieces(src, tgt, reading, BATCH)) if rereadable else None
    doing = "Parsing" if any(reading.parse) else "Tokenising"
    batches = track(process_workers(workers).map(decode_pairs, reading, pieces), doing, total)
    while group := list(islice(batches, max(size // BATCH, 1))):
        yield from Chunk.join(group).split(size)


def _regrouped(pieces: Iterator[RawPairs], size: int) -> Iterator[RawPairs]:
    while group := list(islice(pieces, max(size // BATCH, 1))):
        yield RawPairs.join(group)


def _pieces(src: File, tgt: File | None, reading: Reading, size: int) -> Iterator[RawPairs]:
    if tgt is None:
        return joint_batches(src, size, reading.encoding, reading.langs, reading.header, reading.columns)
    return paired_batches(src, tgt, size, reading.encoding)


def parse_file(text: File, lang: str, reading: Reading = DEFAULTS, workers: Workers | None = None) -> Iterator[bytes]:
    """CoNLL-U, a batch at a time, with a sentence for every line of the text."""
    job = parser_for(lang, reading.extras), lang, reading
    batches = process_workers(workers or Threads()).map(
        _parse_to_conllu, job, enumerate(side_batches(text, BATCH, reading.encoding))
    )
    for data, problems in track(batches, "Parsing"):
        for problem in problems:
            log.warning(f"Skipped {problem.message}")
        yield data


def _parse_to_conllu(
    job: tuple[Parser, str, Reading], numbered: tuple[int, RawSide]
) -> tuple[bytes, list[BadSentence]]:
    (parser, lang, reading), (number, raw) = job, numbered
    read = decode_side(reading, raw, lang)
    if not reading.skip_bad:
        raise_first(read.problems)
    side = empty_sentences(read.side, {problem.sentence for problem in read.problems})
    return format_conllu(parser.parse(side), number * BATCH), read.problems
