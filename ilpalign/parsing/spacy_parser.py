"""Dependency trees from spaCy, over the user's own tokens and sentences."""

import sys
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np

from ilpalign.corpus import ANNOTATION, NO_HEAD, Column, Side, starts_of
from ilpalign.formats.text import nfc

NETWORK_BATCH = 64  # sentences whose activations fit the processor's cache: a quarter faster than 250
UNNEEDED = ["ner", "senter", "textcat", "entity_ruler"]
SPACY_LOCK = threading.Lock()  # a pipeline is not safe to share between threads

# How each column of strings is read from a token, and how it is then normalised.
STRINGS: dict[str, tuple[Callable[[Any], str], Callable[[str], str]]] = {
    "form": (lambda token: token.text, nfc),
    "lemma": (lambda token: token.lemma_ if token.lemma_ not in ("", "_") else token.text.lower(), nfc),
    "pos": (lambda token: token.pos_ or token.tag_, str.lower),
    "deprel": (lambda token: token.dep_, str.lower),
    "xpos": (lambda token: token.tag_, str),
    "feats": (lambda token: str(token.morph), str),
}


@dataclass(frozen=True)
class SpacyParser:
    name: str  # the pipeline's package and version, such as en_core_web_md-3.8.0

    def parse(self, side: Side) -> Side:
        from spacy.tokens import Doc

        with SPACY_LOCK:
            nlp = _load_pipeline(self.name)
            with nlp.memory_zone():  # or the vocabulary keeps every word that it has ever seen
                sentences = (side.tokens(sentence) for sentence in range(len(side)))
                docs = (Doc(nlp.vocab, words, sent_starts=[k == 0 for k in range(len(words))]) for words in sentences)
                parsed = side_of_docs(nlp.pipe(docs, batch_size=NETWORK_BATCH)).columns
        return replace(side, **{name: parsed[name] for name in ANNOTATION})


def is_doc(sentence: object) -> bool:
    """Return whether this is a spaCy Doc or Span, without importing spaCy."""
    tokens = sys.modules.get("spacy.tokens")
    return tokens is not None and isinstance(sentence, tokens.Doc | tokens.Span)


def side_of_docs(docs: Iterable[Any], with_offsets: bool = False) -> Side:
    """Return a sentence for each Doc or Span. A word whose governor lies outside its Span is a root."""
    sentences = [list(doc) for doc in docs]
    tokens = [(token, sentence[0], len(sentence)) for sentence in sentences for token in sentence]
    columns: dict[str, Any] = {
        name: Column.of(read(token) for token, _, _ in tokens).map(normalise)
        for name, (read, normalise) in STRINGS.items()
    }
    if with_offsets:
        columns["start_char"] = np.array([token.idx - first.idx for token, first, _ in tokens], np.int32)
        columns["end_char"] = columns["start_char"] + np.array([len(token) for token, _, _ in tokens], np.int32)
    heads = [_head(token, first.i, length) for token, first, length in tokens]
    return Side(starts_of(list(map(len, sentences))), head=np.array(heads, np.int32), **columns)


def _head(token: Any, first: int, length: int) -> int:
    return token.head.i - first if token.head.i != token.i and 0 <= token.head.i - first < length else NO_HEAD


@cache
def _load_pipeline(name: str) -> Any:
    import spacy

    return spacy.load(name.partition("-")[0], exclude=UNNEEDED)
