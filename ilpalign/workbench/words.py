"""The words of a search: the pairs that have them, and where they stand in a sentence."""

import re
from fnmatch import translate
from functools import lru_cache

import numpy as np

from ilpalign.corpus import Bitext, Bools, Column, Side
from ilpalign.formats.text import nfc

NUMBER = re.compile(r"#([0-9]{1,9})")
LISTED_WORDS = 20  # more than a line of the list has room for
CONTEXT = 2  # words that the list shows before a word that was found, so that the word still fits the line
GAP = "…"


def search_terms(words: str) -> list[str]:
    return nfc(words).casefold().split()


def pairs_with_words(corpus: Bitext, words: str) -> Bools:
    """Return which pairs have every word, on either side, as a form or a lemma. `#12` is pair 12."""
    found = np.ones(len(corpus), bool)
    for word in search_terms(words):
        if number := NUMBER.fullmatch(word):
            found &= np.arange(1, len(corpus) + 1) == int(number[1])
            continue
        somewhere = np.zeros(len(corpus), bool)
        for side in corpus.sides:
            places = np.flatnonzero(_tokens_matching(side.form, word) | _tokens_matching(side.lemma, word))
            somewhere[np.searchsorted(side.starts, places, side="right") - 1] = True
            if side.sent_id and word.startswith("#"):
                somewhere |= _tokens_matching(side.sent_id, word[1:])
        found &= somewhere
    return found


def found_words(side: Side, sentence: int, words: str) -> list[int]:
    """Return the positions of the sentence's words that the search asks for."""
    patterns = list(map(_pattern, search_terms(words)))
    start, stop = side.starts[sentence : sentence + 2]
    names = zip(side.form.strings(start, stop), side.lemma.strings(start, stop), strict=True)
    return [at for at, own in enumerate(names) if any(each.match(name.casefold()) for each in patterns for name in own)]


def listed_words(side: Side, sentence: int, words: str) -> list[tuple[str, bool]]:
    """Return a line for the list: each word with whether it was found. It skips ahead to those that were."""
    tokens, found = side.tokens(sentence), found_words(side, sentence, words)
    line, shown = list[tuple[str, bool]](), 0
    for at in found:
        if at - shown > CONTEXT + 1:
            line, shown = [*line, (GAP, False)], at - CONTEXT
        line += [*((token, False) for token in tokens[shown:at]), (tokens[at], True)]
        shown = at + 1
    return line + [(token, False) for token in tokens[shown : shown + LISTED_WORDS]]


@lru_cache(64)
def _pattern(word: str) -> re.Pattern[str]:
    """Return the pattern of a word in which a star stands for any letters."""
    return re.compile(translate(re.sub(r"[?[]", r"[\g<0>]", word)))


def _tokens_matching(column: Column, word: str) -> Bools:
    pattern = _pattern(word)
    return np.array([bool(pattern.match(name.casefold())) for name in column.names], np.bool_)[column.codes]
