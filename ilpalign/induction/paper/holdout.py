"""Examples from links that are believed, such that no example can prove itself.

Each sentence pair is used once for each fold, with that fold's links taken away. They are the positives, and the
rules see only the rest: as when a model is applied, a pair that is asked about has no link yet and its words are free.
"""

from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Bitext, Bools, Facts, Gold, Links, all_word_pairs

FOLDS = 3  # rules see two thirds of the links; more folds cost time and gained nothing
# Most rivals of an anchor are pairs that are not even `likely`, and that no rule will be asked about. This share of
# them is kept, so that a path that leads to the wrong word is still seen to.
UNLIKELY_SHARE = 0.15
RANDOM_PER_POSITIVE = 6  # about as many random pairs as there would be near misses


@dataclass(frozen=True, eq=False)
class HoldoutExamples:
    facts: Facts  # its anchors are the links that rules see
    positives: Links
    negatives: Links


def from_anchors(facts: Facts, random: np.random.Generator) -> HoldoutExamples:
    """Return held-out anchors as positives. A negative is a word of a positive with another free word."""
    folded, positives = hold_out_folds(facts, facts.anchors, random)
    free = free_pairs(folded) - positives
    rivals = free.where(shares_a_word(free, positives, folded.bitext))
    likely = folded.evidence["likely"].links if "likely" in folded.evidence else Links.none(len(folded))
    kept = rivals.among(likely) | (random.random(len(rivals)) < UNLIKELY_SHARE)
    return HoldoutExamples(folded, positives, rivals.where(kept))


def from_gold(facts: Facts, gold: Gold, random: np.random.Generator) -> HoldoutExamples:
    """Return held-out sure links as positives. A negative is any two free words that have no gold link."""
    folded, positives = hold_out_folds(facts, gold.sure, random)
    return HoldoutExamples(folded, positives, free_pairs(folded) - Links.join([gold.possible] * FOLDS))


def positives_only(examples: HoldoutExamples, random: np.random.Generator) -> HoldoutExamples:
    """Return the examples with random word pairs in place of the negatives."""
    cells = all_word_pairs(examples.facts.bitext)
    drawn = random.random(len(cells)) * len(cells) < RANDOM_PER_POSITIVE * len(examples.positives)
    return replace(examples, negatives=cells.where(drawn))


def hold_out_folds(facts: Facts, links: Links, random: np.random.Generator) -> tuple[Facts, Links]:
    """Return a copy of the pairs for each fold, with the other folds' links as anchors; and each fold's links."""
    folds = random.integers(FOLDS, size=len(links))
    copies = [replace(facts, anchors=links.where(folds != fold)) for fold in range(FOLDS)]
    return Facts.join(copies), Links.join([links.where(folds == fold) for fold in range(FOLDS)])


def free_pairs(facts: Facts) -> Links:
    cells = all_word_pairs(facts.bitext)
    return cells.where(~shares_a_word(cells, facts.anchors, facts.bitext))


def shares_a_word(pairs: Links, links: Links, bitext: Bitext) -> Bools:
    (e, f), (linked_e, linked_f) = pairs.words(bitext), links.words(bitext)
    return np.isin(e, linked_e) | np.isin(f, linked_f)
