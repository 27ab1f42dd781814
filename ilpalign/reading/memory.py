"""Bitexts from strings, token lists and spaCy Docs."""

from collections.abc import Iterable, Sequence
from typing import Any

from ilpalign.corpus import OFFSETS, Bitext, InputError, Side
from ilpalign.formats.text import nfc, split_tokens
from ilpalign.parsing.parser import parse
from ilpalign.parsing.spacy_parser import is_doc, side_of_docs
from ilpalign.parsing.tokenizer import tokenize, with_offsets
from ilpalign.reading.decoding import with_parsers
from ilpalign.reading.options import DEFAULTS, Reading
from ilpalign.runtime.workers import Workers

Sentence = Sequence[str] | str | Any  # tokens, a line of text, or a spaCy Doc or Span
Text = Bitext | tuple[Sequence[Sentence], Sequence[Sentence]]  # or two lists of token lists, strings or spaCy Docs


def as_bitext(
    source: Iterable[Sentence] | Side,
    target: Iterable[Sentence] | Side,
    reading: Reading = DEFAULTS,
    workers: Workers | None = None,
) -> Bitext:
    """Make a bitext from sentences in memory.

    :param source: A list of sentences: token lists, strings, or spaCy Docs or Spans, which keep their parses.
    :param target: Their translations, in the same order.
    :param reading: Whether to tokenise and parse. By default a string is split at spaces and nothing is parsed.
    :param workers: The cores or the cluster to parse on; by default all cores.
    :return: The sentence pairs.
    >>> reading = ilpalign.Reading(tokenize=True, extras=("start_char", "end_char"))
    >>> source = ilpalign.as_bitext(["Hello, you!"], ["Salut, toi !"], reading).source
    >>> source.tokens(0), source.start_char.tolist()
    (['Hello', ',', 'you', '!'], [0, 5, 7, 10])
    """
    langs = reading.langs or (None, None)
    bitext = Bitext(_side(source, reading, langs[0]), _side(target, reading, langs[1]))
    reading = with_parsers(reading, [not side.parsed for side in bitext.sides])
    sides = zip(bitext.sides, langs, reading.parse, strict=True)
    return Bitext(*(parse(side, lang, workers) if lang and wanted else side for side, lang, wanted in sides))


def _side(sentences: Iterable[Sentence] | Side, reading: Reading, lang: str | None) -> Side:
    if isinstance(sentences, Side):
        return sentences
    if isinstance(sentences, str) or is_doc(sentences):
        raise InputError("Each side must be a list of sentences. Put a single sentence in a list of its own.")
    listed = list(sentences)
    wants_offsets = not OFFSETS.isdisjoint(reading.extras)
    if listed and all(map(is_doc, listed)):
        return side_of_docs(listed, wants_offsets)
    side = Side.of_tokens([_tokens(sentence, reading, lang) for sentence in listed])
    has_offsets = wants_offsets and all(isinstance(sentence, str) for sentence in listed)
    return with_offsets(side, listed) if has_offsets else side  # type: ignore[arg-type]


def _tokens(sentence: Sentence, reading: Reading, lang: str | None) -> list[str]:
    if isinstance(sentence, str):
        return tokenize([sentence], lang)[0] if reading.tokenize else split_tokens(nfc(sentence))
    if not isinstance(sentence, Iterable) or not all(isinstance(token, str) and token for token in sentence):
        raise InputError(f"{sentence!r:.60} is not a sentence. Give each side as token lists, strings or spaCy Docs.")
    return [nfc(token) for token in sentence]


def bitext_of(text: Text) -> Bitext:
    if isinstance(text, Bitext):
        return text
    if isinstance(text, str) or len(text) != 2:
        raise InputError("Give the text as a pair: (source sentences, target sentences).")
    return as_bitext(*text)
