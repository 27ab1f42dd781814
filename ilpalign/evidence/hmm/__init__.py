"""Two hidden Markov models, one for each direction, that are trained to agree."""

from pathlib import Path

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Floats, Links
from ilpalign.evidence.hmm.model import PREDICATES, HMMAligner
from ilpalign.evidence.source import EvidenceMethod
from ilpalign.runtime.workers import Workers


def learn(bitext: Bitext, gold: Annotated | None, workers: Workers) -> HMMAligner:
    return train_aligner(bitext, gold, workers, ordered=True)


def load(folder: Path) -> HMMAligner:
    return HMMAligner.load(folder / "hmm.npz", ordered=True)


def train_aligner(bitext: Bitext, gold: Annotated | None, workers: Workers, ordered: bool) -> HMMAligner:
    aligner = HMMAligner.untrained(bitext, ordered)
    if gold is not None:
        aligner = with_gold(aligner.with_vocabulary_of(gold.bitext), gold)
    return aligner.train(bitext, workers)


def with_gold(aligner: HMMAligner, gold: Annotated) -> HMMAligner:
    """Return the aligner with the sure links counted for the gold pairs. It must know their words."""
    return aligner.with_counted_links(gold.bitext, gold.gold.sure, fertility_weights(gold.gold.sure, gold.bitext))


def fertility_weights(links: Links, bitext: Bitext) -> Floats:
    """Return 1 / sqrt(fertility(e) * fertility(f)) for each link."""
    e, f = links.words(bitext)
    return (np.bincount(e)[e] * np.bincount(f)[f]) ** -0.5


METHOD = EvidenceMethod(
    learn,
    load,
    PREDICATES,
    adapt=HMMAligner.adapt,
    forget_rare=HMMAligner.forget_rare,
    observe_with_prior=HMMAligner.observe,
)
