"""Turn counts into the model's smoothed parameters. The constants were chosen on the dev sets of six language pairs."""

from typing import NamedTuple

import numpy as np

from ilpalign.corpus import Floats, Ints
from ilpalign.evidence.hmm.chain import FAR
from ilpalign.evidence.hmm.counts import LIKENESS_STEPS, Counts
from ilpalign.evidence.hmm.leave_one_out import WHOLE_LINK
from ilpalign.evidence.hmm.lexicon import CountTable
from ilpalign.evidence.hmm.words import WORD_CLASS

BACKOFF_WEIGHTS = (10.0, 30.0, 3.0, 10.0)  # by back-off level: the pseudo-count that goes to the level before it
UNLINKED = 0.025  # the weight of leaving an average word unlinked
CLASS_PRIOR = 2.0  # links added to each pair of word classes
JUMP_PRIOR = 20.0  # links added to the jumps of each word class, spread as those of all words are
JUMP_POWER = 0.85  # flattens the jumps, which are counted from links that they themselves favoured
ROLE_POWER = 0.45  # dependency labels mostly repeat what word classes say
SPELLING_POWER = 0.6  # the part of spelling's weight that stays however well a word is known
FIRST_SPELLING = 5.0  # before anything is counted: the log odds in favour of two words that are spelt the same
DIAGONAL = 2.0  # before jumps are counted: the fall in log odds from the diagonal to a corner


class Parameters(NamedTuple):
    """The model's parameters. A ratio says how much more often such words are linked than chance would have it."""

    lexicon: CountTable
    seen: Ints
    linked: Ints
    links: float  # in all
    backoff_weights: Floats
    link_rate: Floats  # [side, word class]
    unlinked: Floats  # [side]: the weight of leaving a word unlinked, if it is linked half the time
    jumps: Floats  # a word's jumps are the product of those for its class and for the class of the word before
    class_ratios: Floats  # [by word class or by label, source's, target's]
    spelling: Floats  # ratios: [for backing off or for every word, likeness]
    diagonal: float


def estimate_parameters(counts: Counts, ordered: bool, diagonal: float = 0.0) -> Parameters:
    """Smooth the counts (the M-step). Unless `ordered`, all jumps are equally likely, which gives IBM model 1."""
    tables = counts.tables
    classes = tables["kinds"].shape[1]
    seen, linked = tables["seen"][:, WORD_CLASS, :classes], tables["linked"][:, WORD_CLASS, :classes] / WHOLE_LINK
    links = float(linked[0].sum())
    rate = np.clip((links + 1) / (seen.sum(axis=1, keepdims=True) + 2), 0.05, 0.95)
    by_class = np.minimum((linked + 5 * rate) / (seen + 5), 1)
    ratios = np.stack([association_ratios(tables["kinds"][0]), association_ratios(tables["kinds"][1]) ** ROLE_POWER])
    spelling = spelling_ratios(tables["spelling"] / WHOLE_LINK, tables["chance"])
    jumps = jump_weights(tables["jumps"] / WHOLE_LINK) if ordered else np.zeros(tables["jumps"].shape)
    if not ordered:
        jumps[..., FAR] = 1
    spellings = np.stack([spelling ** (1 - SPELLING_POWER), spelling**SPELLING_POWER])
    arrays = np.array(BACKOFF_WEIGHTS), by_class, UNLINKED * (rate / (1 - rate))[:, 0], jumps, ratios, spellings
    backoff, by_class, unlinked, jumps, ratios, spellings = (array.astype(np.float32) for array in arrays)
    known = counts.lexicon, tables["seen"], tables["linked"], links + 1
    return Parameters(*known, backoff, by_class, unlinked, jumps, ratios, spellings, diagonal)


def association_ratios(counts: Ints) -> Floats:
    """Return, smoothed towards 1, each cell's links over those expected from its row and its column."""
    links = counts / WHOLE_LINK
    expected = np.outer(links.sum(axis=1), links.sum(axis=0)) / (links.sum() + 1)
    prior = CLASS_PRIOR * (1 + np.sqrt(expected))
    return (links + prior) / (expected + prior)


def spelling_ratios(links: Floats, chance: Ints) -> Floats:
    """Return observed over expected links for each step of likeness. More likeness never has a lower ratio."""
    unlike = 3
    first = np.exp(FIRST_SPELLING * np.maximum(np.arange(LIKENESS_STEPS + 1) - unlike, 0) / (LIKENESS_STEPS - unlike))
    expected = chance / max(chance.sum(), 1) * links.sum()
    return np.maximum.accumulate((links + 1) / (expected + 1 / first))


def jump_weights(jumps: Floats) -> Floats:
    """Return the jump probabilities by word class, and the factors on them by the class of the word before."""
    overall = jumps.sum(axis=2, keepdims=True) + 1
    overall /= overall.sum(axis=3, keepdims=True)
    smoothed = jumps + JUMP_PRIOR * overall
    smoothed /= smoothed.sum(axis=3, keepdims=True)
    smoothed[:, 1] /= overall[:, 1]
    return smoothed**JUMP_POWER
