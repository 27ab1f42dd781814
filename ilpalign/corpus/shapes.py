"""The look of a word, which says something about it in any language and needs no tagger."""

import unicodedata
from bisect import bisect_left
from functools import lru_cache

SIGN, NUMBER = "sign", "number"
SIZES = {"short": 3, "medium": 6, "long": 10}  # the most letters of each; anything more is "longest"
WIDE_LETTER = 3  # an ideograph or a kana says about as much as three letters


def width(word: str) -> int:
    """Return the word's length in letters, with an ideograph or a kana counted as WIDE_LETTER."""
    if word.isascii():
        return len(word)
    return sum(WIDE_LETTER if unicodedata.east_asian_width(letter) == "W" else 1 for letter in word)


@lru_cache(1 << 18)
def shape(form: str) -> str:
    """Return "number", "sign" for a token with no letter or digit, or else the word's length class."""
    if not form.isalpha():
        if any(letter.isdigit() for letter in form):
            return NUMBER
        if not any(letter.isalpha() for letter in form):
            return SIGN
    return (*SIZES, "longest")[bisect_left(list(SIZES.values()), width(form))]
