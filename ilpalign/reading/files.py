"""Bitexts from files, whole or as a stream of chunks."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from ilpalign.corpus import Bitext, count_noun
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
    """Read sentence pairs from files. Any file may be gzipped, and "-" is standard input.

    :param src: Text or CoNLL-U; or, with no `tgt`, a `|||`, TSV or TMX file that holds both sides.
    :param tgt: The translations of `src`.
    :param reading: How to decode, tokenise and parse the files.
    :param workers: The cores or the cluster to use; by default all cores.
    :return: All the pairs, in memory.
    >>> len(ilpalign.read_bitext("examples/unseen.en", "examples/unseen.fr"))
    24
    """
    return read_corpus(src, tgt, reading, workers).bitext


def stream_bitext(
    src: File, tgt: File | None = None, reading: Reading = DEFAULTS, size: int = CHUNK, workers: Workers | None = None
) -> Iterator[Bitext]:
    """Read sentence pairs a few at a time, in memory that does not grow with the files.

    :param src: As for `read_bitext`.
    :param tgt: The translations of `src`.
    :param reading: How to decode, tokenise and parse the files.
    :param size: The most pairs in one bitext.
    :param workers: The cores or the cluster to use; by default all cores.
    :return: The bitexts, in the order of the files.
    >>> [len(part) for part in ilpalign.stream_bitext("examples/unseen.en", "examples/unseen.fr", size=10)]
    [10, 10, 4]
    """
    return (chunk.bitext for chunk in stream_chunks(src, tgt, reading, size, workers))


def read_corpus(
    src: File, tgt: File | None = None, reading: Reading = DEFAULTS, workers: Workers | None = None
) -> Chunk:
    """Return the whole corpus as one chunk, which also knows its skipped pairs and its multiword tokens."""
    return Chunk.join(stream_chunks(src, tgt, reading, CHUNK, workers))


def stream_chunks(
    src: File, tgt: File | None = None, reading: Reading = DEFAULTS, size: int = CHUNK, workers: Workers | None = None
) -> Iterator[Chunk]:
    """Yield the corpus in chunks, and report skipped pairs. Neither `size` nor the workers affect the result."""
    skipped = 0
    for chunk in _decode_chunks(src, tgt, reading, size, workers or Threads()):
        for pair, why in chunk.skipped.items():
            log.warning(f"Skipped pair {pair + 1}: {why}")
        skipped += len(chunk.skipped)
        yield chunk
    if skipped:
        log.warning(f"Skipped {count_noun(skipped, 'bad pair')}; each keeps its place, with no links.")


def _decode_chunks(src: File, tgt: File | None, reading: Reading, size: int, workers: Workers) -> Iterator[Chunk]:
    may_be_slow = reading.tokenize or bool(reading.langs and any(reading.parse))
    batches = _raw_batches(src, tgt, reading, BATCH if may_be_slow else size)
    if not (first := next(batches, None)):
        return
    batches = chain([first], batches)
    reading = with_parsers(reading, [not raw.conllu for raw in first.sides])
    if not needs_spacy(reading, first):
        batches = _join_batches(batches, size) if may_be_slow else batches
        chunks = (workers if isinstance(workers, Threads) else Threads()).map(decode_pairs, reading, batches)
        yield from (part for chunk in chunks for part in chunk.split(size))
        return
    # Counting first is quick beside parsing, and finds sides of different length before the hours are spent.
    rereadable = tgt is not None and all(Path(path).is_file() for path in (src, tgt))
    total = sum(1 for _ in _raw_batches(src, tgt, reading, BATCH)) if rereadable else None
    doing = "Parsing" if any(reading.parse) else "Tokenising"
    decoded = track(process_workers(workers).map(decode_pairs, reading, batches), doing, total)
    while group := list(islice(decoded, max(size // BATCH, 1))):
        yield from Chunk.join(group).split(size)


def _join_batches(batches: Iterator[RawPairs], size: int) -> Iterator[RawPairs]:
    while group := list(islice(batches, max(size // BATCH, 1))):
        yield RawPairs.join(group)


def _raw_batches(src: File, tgt: File | None, reading: Reading, size: int) -> Iterator[RawPairs]:
    if tgt is None:
        return joint_batches(src, size, reading.encoding, reading.langs, reading.header, reading.columns)
    return paired_batches(src, tgt, size, reading.encoding)


def parse_file(text: File, lang: str, reading: Reading = DEFAULTS, workers: Workers | None = None) -> Iterator[bytes]:
    """Parse a file of one language with spaCy.

    :param text: One sentence on each line.
    :param lang: A language tag, such as "en" or "fr-CA".
    :param reading: How to decode and tokenise the file.
    :param workers: The cores or the cluster to use; by default all cores.
    :return: CoNLL-U in UTF-8, a batch at a time, with a sentence for every line.
    >>> b"".join(ilpalign.parse_file("examples/unseen.en", "en")).count(b"# sent_id")
    24
    """
    job = parser_for(lang), lang, reading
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
        raise_first(read.bad_sentences)
    side = empty_sentences(read.side, {problem.sentence for problem in read.bad_sentences})
    return format_conllu(parser.parse(side), number * BATCH), read.bad_sentences
