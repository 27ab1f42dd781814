"""How alike two words are spelt, by the letter pairs that they share."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ilpalign.corpus import Bitext, Floats, Ints, Links, starts_of
from ilpalign.runtime.bits import bit_count
from ilpalign.runtime.kernels import inlined, int64, lean_kernel

WIDTH = 4  # machine words in a signature's set of letter pairs; with 256 bits, unrelated words rarely share two
SIZE, WHOLE = WIDTH, WIDTH + 1  # further columns: how many bits are set, and a hash of the whole word
SOUND_ALIKE = str.maketrans("kqyzw", "ccisv")  # letters that borrowed words swap between Latin alphabets
PART_PAIRS = 4  # shared pairs from which one word counts as a part of the other, as in a compound
PART_SHARE = 0.75  # what being wholly a part of the other word is worth


@lru_cache(1 << 18)
def fold(word: str) -> str:
    """Return the word without case and accents."""
    word = word.casefold()
    if word.isascii():
        return word
    return unicodedata.normalize(
        "NFC", "".join(c for c in unicodedata.normalize("NFKD", word) if not "\u0300" <= c <= "\u036f")
    )


def signatures(words: Sequence[str]) -> Ints:
    """Return a row for each word: the bitset of its letter pairs, that set's size, and a hash of the word."""
    folded = list(map(fold, words))
    letters = np.frombuffer("".join(folded).translate(SOUND_ALIKE).encode("utf-32-le", "surrogatepass"), np.int32)
    found = np.zeros((len(words), WIDTH + 2), np.int64)
    fill_signatures(letters, starts_of(list(map(len, folded))), found)
    return found


@lean_kernel
def fill_signatures(letters: Ints, starts: Ints, found: Ints) -> None:
    """Hash each pair of letters to a bit. The word's start counts as a letter, and a doubled letter as one."""
    for word in range(len(found)):
        before = 0
        for place in range(starts[word], starts[word + 1]):
            letter = int64(letters[place])
            found[word, WHOLE] = found[word, WHOLE] * 1_000_003 + letter
            if letter != before:
                bit = (before * 7919 + letter) * 2_654_435_761 >> 20 & 64 * WIDTH - 1
                found[word, bit >> 6] |= 1 << (bit & 63)
            before = letter
        for part in range(WIDTH):
            found[word, SIZE] += bit_count(found[word, part])


@inlined
def likeness(source: Ints, e: int, target: Ints, f: int) -> float:
    """Return 1 for the same word, else Dice's coefficient of the letter pairs, or more if one contains the other."""
    if source[e, WHOLE] == target[f, WHOLE]:
        return 1.0
    shared = 0
    for part in range(WIDTH):
        shared += bit_count(source[e, part] & target[f, part])
    if shared < 2:
        return 0.0
    dice = 2 * shared / (source[e, SIZE] + target[f, SIZE] + 1)
    return max(dice, PART_SHARE * shared / min(source[e, SIZE], target[f, SIZE])) if shared >= PART_PAIRS else dice


@lean_kernel
def compare(source: Ints, source_words: Ints, target: Ints, target_words: Ints, found: Floats) -> None:
    for place in range(len(found)):
        found[place] = likeness(source, int64(source_words[place]), target, int64(target_words[place]))


def similarity(bitext: Bitext, pairs: Links) -> Floats:
    """Return the likeness, from 0 to 1, of the two forms of each word pair."""
    source, target = bitext.source.form, bitext.target.form
    e, f = pairs.words(bitext)
    found = np.empty(len(pairs), np.float32)
    compare(signatures(source.names), source.codes[e], signatures(target.names), target.codes[f], found)
    return found
