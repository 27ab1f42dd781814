"""Links to learn from when there is no gold.

Statistics that are trained to agree link words one to one. What they cannot see is the same in every language: a word
that is left over tends to belong with a neighbour that it is attached to, the more so when that neighbour's partner is
long. The teacher adds these expectations to the posteriors. It only labels examples, and takes no part in aligning.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ilpalign.corpus.arrays import Floats, Ints, sums
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Links
from ilpalign.corpus.shapes import SIGN, shape, width
from ilpalign.corpus.side import NO_HEAD, Side
from ilpalign.evidence.hmm.inference import Posteriors

# In log odds. `python -m benchmarks.teacher` fits them, to the dev sets of six language pairs at once.
WEIGHTS = {
    "bias": -4.21,
    "mean posterior": 0.26,
    "agreed posterior": 0.39,
    "lexical": 0.15,
    "link rates": 0.66,
    "free": 1.12,
    "both free": 0.95,
    "one is a sign": -1.94,
    "same edge": 0.67,
    "beside": 2.37,
    "attached": 2.33,
    "beside and attached": -0.44,
    "room for it": 0.95,
    "shorter": 0.97,
}
# Without gold a link must clear more than F / 2: annotators differ most on the links that are in doubt.
CAUTION = 0.65
DOUBT = 0.003  # no posterior is taken to be nearer to 0 or 1 than this
LEAST = 0.03  # a less probable link counts as none


@dataclass(frozen=True, eq=False)
class Context:
    """What the other links say to each cell's word on one side."""

    free: Floats  # that the word has no other link
    beside: Floats  # that the word before or after it is linked to the cell's other word
    attached: Floats  # that its governor or a dependent is
    letters: Floats  # in the word, on the scale of the source language
    partner_letters: Floats  # in the words that it is otherwise linked to
    sign: Floats


def taught_links(bitext: Bitext, posteriors: Posteriors, link_rates: Sequence[Floats]) -> tuple[Links, Floats]:
    """Probable links, with their probabilities. The posteriors must be those of every word pair."""
    odds = sum(WEIGHTS[name] * values for name, values in expectations(bitext, posteriors, link_rates).items())
    probability = 1 / (1 + np.exp(-odds))
    return posteriors.cells.where(probability >= LEAST), probability[probability >= LEAST]


def caution(probability: Floats) -> float:
    """An F against these links overstates the true one, by the F that the links themselves can expect."""
    return CAUTION * float(((probability**2).sum() + 1) / (probability.sum() + 1))


def expectations(bitext: Bitext, posteriors: Posteriors, link_rates: Sequence[Floats]) -> dict[str, Floats]:
    cells, agreed = posteriors.cells, posteriors.agreed
    words, row = cells.words(bitext), bitext.target.lengths[cells.pair]
    sizes = [np.array(list(map(width, side.form.names)), float)[side.form.codes] for side in bitext.sides]
    letters = sizes[0][words[0]], sizes[1][words[1]] * sizes[0].sum() / sizes[1].sum()
    places = (cells.source, row), (cells.target, np.ones_like(row))
    e, f = (
        context(side, cells, words[k], *places[k], agreed, letters[k], letters[1 - k])
        for k, side in enumerate(bitext.sides)
    )
    heads = bitext.source.head[words[0]], bitext.target.head[words[1]]
    both = np.flatnonzero((heads[0] != NO_HEAD) & (heads[1] != NO_HEAD))
    governors = (np.arange(len(cells)) + (heads[0] - cells.source) * row + heads[1] - cells.target)[both]
    joins = [
        (np.maximum(own.beside, own.attached) * own.free * (1 - other.free), own, other)
        for own, other in ((e, f), (f, e))
    ]
    return {
        "bias": np.ones(len(cells)),
        "mean posterior": log_odds((posteriors.forward + posteriors.reverse) / 2),
        "agreed posterior": log_odds(agreed),
        "lexical": np.log(posteriors.lexical + 0.1),
        "link rates": link_rates[0][words[0]] + link_rates[1][words[1]],
        "free": e.free + f.free,
        "both free": e.free * f.free,
        "one is a sign": np.abs(e.sign - f.sign),
        "same edge": np.minimum(along(both, governors, agreed), 2),
        "beside": e.free * e.beside + f.free * f.beside,
        "attached": e.free * e.attached + f.free * f.attached,
        "beside and attached": e.free * e.beside * e.attached + f.free * f.beside * f.attached,
        "room for it": sum(
            joined * np.log((other.letters + 1) / (other.partner_letters + own.letters + 1))
            for joined, own, other in joins
        ),
        "shorter": sum(joined * np.log((other.letters + 1) / (own.letters + 1)) for joined, own, other in joins),
    }


def context(
    side: Side,
    cells: Links,
    word: Ints,
    position: Ints,
    stride: Ints,
    agreed: Floats,
    letters: Floats,
    other_letters: Floats,
) -> Context:
    """The next word of this side has its cell `stride` places on."""
    inner, attached = np.flatnonzero(position > 0), np.flatnonzero(side.head[word] != NO_HEAD)
    beside = along(inner, inner - stride[inner], agreed)
    related = along(attached, attached + ((side.head[word] - position) * stride)[attached], agreed)
    others, partners = (np.bincount(word, values)[word] - values for values in (agreed, agreed * other_letters))
    signs = np.array([shape(name) == SIGN for name in side.form.names], float)[side.form.codes[word]]
    return Context(1 - np.clip(others, 0, 1), np.minimum(beside, 1), np.minimum(related, 1), letters, partners, signs)


def along(these: Ints, those: Ints, agreed: Floats) -> Floats:
    """For each cell, the posteriors of the cells that it is paired with, either way round."""
    return sums(these, agreed[those], len(agreed)) + sums(those, agreed[these], len(agreed))


def log_odds(probability: Floats) -> Floats:
    return np.log((probability + DOUBT) / (1 + DOUBT - np.minimum(probability, 1)))
