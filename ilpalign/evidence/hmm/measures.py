"""What the HMMs know of each candidate link, as the measures that the statistics' vote weighs.

Every measure treats the two sides alike, and was kept because it helped on dev sets that it was not fitted to.
"""

import numpy as np

from ilpalign.corpus import SIGN, Bitext, Floats, Side, shape, sums, width
from ilpalign.evidence.hmm.inference import Posteriors
from ilpalign.evidence.source import CANDIDATE, Measures

ANCHORED = 0.96  # the geometric mean for an anchor, which no later round can take back
ANCHOR = "anchor"
DOUBT = 0.003  # no posterior is taken to be nearer to 0 or 1 than this
COMMON = np.float32(np.log(1 / 400))  # a word of middling frequency, from which the others are measured
LETTERS_PRIOR = 20  # added to both sentences' letters, which steadies their ratio in a short pair


def measure_posteriors(bitext: Bitext, found: Posteriors) -> Measures:
    cells, agreed = found.cells, found.agreed
    pair, (e, f) = cells.pair, cells.words(bitext)
    (source_letters, source_signs), (target_letters, target_signs) = map(letters_and_signs, bitext.sides)
    scale = sentence_letters(bitext.source, source_letters) / sentence_letters(bitext.target, target_letters)
    letters_e, letters_f = source_letters[e], target_letters[f] * scale[pair]

    def of_other_links(word: np.ndarray, values: Floats) -> Floats:
        return np.bincount(word, values).astype(np.float32)[word] - values

    taken_e, taken_f = (np.clip(of_other_links(word, agreed), 0, 1) for word in (e, f))
    e_joins, f_joins = (1 - taken_e) * taken_f, (1 - taken_f) * taken_e  # it is left over, and the other has a partner
    room_in_f = np.log((letters_f + 1) / (of_other_links(f, agreed * letters_e) + letters_e + 1))
    room_in_e = np.log((letters_e + 1) / (of_other_links(e, agreed * letters_f) + letters_f + 1))
    frequency_e, frequency_f = np.log(found.frequencies[0])[e] - COMMON, np.log(found.frequencies[1])[f] - COMMON
    places = (cells.source + 0.5) / bitext.source.lengths[pair], (cells.target + 0.5) / bitext.target.lengths[pair]
    values = {
        CANDIDATE: np.ones_like(agreed),
        ANCHOR: agreed >= ANCHORED,
        "both directions": log_odds(agreed),
        "mean of the directions": log_odds((found.forward + found.reverse) / 2),
        "better direction": log_odds(np.maximum(found.forward, found.reverse)),
        "translation": np.log1p(found.lexical / 10),
        "translation of a left-over word": (e_joins + f_joins) * np.log(found.lexical + 0.1),
        "rival links": taken_e + taken_f,
        "room for a left-over word": e_joins * room_in_f + f_joins * room_in_e,
        "frequency": (frequency_e + frequency_f) / 4,
        "distance": np.abs(places[0] - places[1]),
        "one sign": source_signs[e] ^ target_signs[f],
        "two signs": source_signs[e] & target_signs[f],
    }
    return Measures(cells, {name: own.astype(np.float32, copy=False) for name, own in values.items()})


def letters_and_signs(side: Side) -> tuple[Floats, np.ndarray]:
    """Return each word's length in letters, and whether it is a sign such as a punctuation mark."""
    names, codes = side.form.names, side.form.codes
    return np.array(list(map(width, names)), np.float32)[codes], np.array(
        [shape(name) == SIGN for name in names], bool
    )[codes]


def sentence_letters(side: Side, letters: Floats) -> Floats:
    sentence = np.repeat(np.arange(len(side)), side.lengths)
    return (sums(sentence, letters, len(side)) + LETTERS_PRIOR).astype(np.float32)


def log_odds(probability: Floats) -> Floats:
    return np.log((probability + DOUBT) / (1 + DOUBT - np.minimum(probability, 1)))
