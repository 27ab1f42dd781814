"""Raw text to tokens, by spaCy's rules for the language. This needs no trained model."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from ilpalign.corpus import Side, starts_of
from ilpalign.formats.languages import language_of
from ilpalign.formats.text import nfc
from ilpalign.parsing.spacy_parser import SPACY_LOCK
from ilpalign.runtime.progress import log

ANY_LANGUAGE = "xx"
UNSPACED = re.compile("[\u3001-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]")  # Han, kana and their punctuation


def tokenize(sentences: Iterable[str], lang: str | None = None) -> list[list[str]]:
    """Return each sentence's tokens. A language with no rules is split at spaces, punctuation, Han and kana."""
    with SPACY_LOCK:
        nlp = _blank_pipeline(language_of(lang) if lang else ANY_LANGUAGE)
        if nlp.lang == ANY_LANGUAGE:
            sentences = (UNSPACED.sub(r" \g<0> ", nfc(sentence)) for sentence in sentences)
        with nlp.memory_zone():
            docs = (nlp.tokenizer(nfc(sentence)) for sentence in sentences)
            return [[token.text for token in doc if not token.is_space] for doc in docs]


@cache
def _blank_pipeline(language: str) -> Any:
    import spacy

    try:
        rules = spacy.util.get_lang_class(language)
    except ImportError:
        return spacy.blank(ANY_LANGUAGE)
    try:
        return rules()
    except ImportError as error:  # the language needs a segmenter, and spaCy's message says how to install it
        log.warning(f"Tokenising {language} roughly, without its word segmenter. {error}")
        return spacy.blank(ANY_LANGUAGE)


def with_offsets(side: Side, sentences: Iterable[str]) -> Side:
    """Return the side with each word's offsets in the string that its sentence was tokenised from."""
    spans = [span for number, text in enumerate(sentences) for span in _token_spans(text, side.tokens(number))]
    start_char, end_char = np.array(spans, np.int32).reshape(-1, 2).T
    return replace(side, start_char=start_char, end_char=end_char)


def _token_spans(text: str, tokens: Iterable[str]) -> Iterator[tuple[int, int]]:
    """Tokens have composed accents and the text may not, so positions are matched by their decomposed lengths."""
    composed, end = nfc(text), 0
    given, own = (
        starts_of([len(unicodedata.normalize("NFD", letter)) for letter in each]) for each in (text, composed)
    )
    position = np.searchsorted(given, own).tolist()
    for token in tokens:
        start = composed.index(token, end)
        end = start + len(token)
        yield position[start], position[end]
