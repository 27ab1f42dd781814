"""Two hidden Markov models, one for each direction, that are trained to agree."""

from pathlib import Path

import numpy as np

from ilpalign.corpus.arrays import Floats
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Links
from ilpalign.evidence.hmm.model import PREDICATES, HMMAligner
from ilpalign.evidence.source import EvidenceMethod
from ilpalign.runtime.workers import Workers


def learn(bitext: Bitext, gold: Annotated | None, workers: Workers) -> HMMAligner:
    return train_aligner(bitext, gold, workers, ordered=True)


def load(folder: Path) -> HMMAligner:
    return HMMAligner.load(folder, ordered=True)


def train_aligner(bitext: Bitext, gold: Annotated | None, workers: Workers, ordered: bool) -> HMMAligner:
    statistics = HMMAligner.untrained(bitext, ordered)
    if gold is not None:
        statistics = with_gold(statistics.with_vocabulary_of(gold.bitext), gold)
    return statistics.train(bitext, workers)


def with_gold(statistics: HMMAligner, gold: Annotated) -> HMMAligner:
    return statistics.with_counted_links(gold.bitext, gold.gold.sure, fertility_weights(gold.gold.sure, gold.bitext))


def fertility_weights(links: Links, bitext: Bitext) -> Floats:
    """How much each link counts when a word divides its one occurrence among its links, as it does in the model."""
    e, f = links.words(bitext)
    return (np.bincount(e)[e] * np.bincount(f)[f]) ** -0.5


METHOD = EvidenceMethod(learn, load, PREDICATES, adapt=HMMAligner.adapt, observe_with_prior=HMMAligner.observe)
