"""From undecoded batches to sentence pairs: the step that tokenises and parses, and that workers run."""

from collections.abc import Sequence
from dataclasses import replace

from ilpalign.corpus import ANNOTATION, MAX_WORDS, OFFSETS, OPTIONAL_COLUMNS, SIDES, Bitext, InputError
from ilpalign.formats.batches import ByteBatch, to_utf8
from ilpalign.formats.bitexts import RawPairs, RawSide
from ilpalign.formats.chunks import Chunk
from ilpalign.formats.conllu import decode_conllu
from ilpalign.formats.plain import decode_plain
from ilpalign.formats.sentences import DecodedSide
from ilpalign.formats.text import STRAY_BYTE, split_lines
from ilpalign.parsing.parser import parse_batch, parser_for
from ilpalign.parsing.pipelines import installed_pipeline, pipeline_for, published_pipeline
from ilpalign.parsing.tokenizer import tokenize, with_offsets
from ilpalign.reading.options import Reading
from ilpalign.runtime.progress import log

MAX_RAW_CHARACTERS = 25 * MAX_WORDS  # the tokeniser's time can grow with the square of a line's length


def with_parsers(reading: Reading, is_text: Sequence[bool]) -> Reading:
    """Check the reading, and return it with `parse` true for just the sides that will be parsed.

    A parser that could be installed is asked for, so that results do not depend on what a machine happens to have.
    """
    if unknown := set(reading.extras).difference(OPTIONAL_COLUMNS, ANNOTATION):
        raise InputError(f"There is no optional column {min(unknown)!r}. They are {', '.join(OPTIONAL_COLUMNS)}.")
    parse = [False, False]
    for side, lang in enumerate(reading.langs or ()):
        if not (reading.parse[side] and is_text[side]):
            continue
        if installed_pipeline(lang) or published_pipeline(lang):
            pipeline_for(
                lang, f"To leave the {SIDES[side]} unparsed, give --parse-only {SIDES[1 - side]}, or --no-parse."
            )
            parse[side] = True
        else:
            log.warning(f"spaCy has no parser for {lang}, so rules see only the words and their order on that side.")
    return replace(reading, parse=(parse[0], parse[1]))


def needs_spacy(reading: Reading, pairs: RawPairs) -> bool:
    return any(reading.parse) or any(_is_raw(reading, raw) for raw in pairs.sides)


def decode_pairs(reading: Reading, pairs: RawPairs) -> Chunk:
    """Decode, tokenise and parse one batch. `reading` comes from `with_parsers`."""
    langs = reading.langs or (None, None)
    sides = [decode_side(reading, raw, lang) for raw, lang in zip(pairs.sides, langs, strict=True)]
    chunk = Chunk.of_sentences(
        sides, pairs.first, [*pairs.bad_sentences, *sides[0].bad_sentences, *sides[1].bad_sentences]
    )
    if chunk.skipped and not reading.skip_bad:
        raise InputError(
            f"{next(iter(chunk.skipped.values()))}\nWith --skip-bad, such pairs get no links and are listed."
        )
    source, target = (
        parse_batch(parser_for(lang), side, reading.parses) if lang and wanted else side
        for side, lang, wanted in zip(chunk.bitext.sides, langs, reading.parse, strict=True)
    )
    return replace(chunk, bitext=Bitext(source, target), tokenized=any(_is_raw(reading, raw) for raw in pairs.sides))


def decode_side(reading: Reading, raw: RawSide, lang: str | None) -> DecodedSide:
    """Decode one side of a batch, and tokenise it if it is raw text."""
    if raw.conllu:
        return decode_conllu(raw.batch, "sent_id" in reading.extras)
    decoded = _tokenize_batch(raw.batch, raw.language or lang) if _is_raw(reading, raw) else decode_plain(raw.batch)
    if OFFSETS.isdisjoint(reading.extras):
        return decoded
    return replace(decoded, side=with_offsets(decoded.side, split_lines(raw.batch.text)))


def _tokenize_batch(batch: ByteBatch, lang: str | None) -> DecodedSide:
    lines = split_lines(batch.text)
    long = [k for k, line in enumerate(lines) if len(line) > MAX_RAW_CHARACTERS]
    fit = [k for k, line in enumerate(lines) if k not in long and not STRAY_BYTE.search(line)]
    for k, tokens in zip(fit, tokenize((lines[k] for k in fit), lang), strict=True):
        lines[k] = " ".join(tokens)
    decoded = decode_plain(replace(batch, data=to_utf8("".join(line + "\n" for line in lines))))
    cause = f"this line has over {MAX_RAW_CHARACTERS:,} characters, too many to tokenise. Split it into sentences."
    return replace(decoded, bad_sentences=[batch.bad_sentence(k, k, cause) for k in long] + decoded.bad_sentences)


def _is_raw(reading: Reading, raw: RawSide) -> bool:
    return not raw.conllu and (reading.tokenize or raw.untokenized)
