"""IBM model 1: the model of `hmm`, with every position as likely as any other."""

from pathlib import Path

from ilpalign.corpus import Annotated, Bitext
from ilpalign.evidence.hmm import train_aligner
from ilpalign.evidence.hmm.model import PREDICATES, HMMAligner
from ilpalign.evidence.source import EvidenceMethod
from ilpalign.runtime.workers import Workers


def learn(bitext: Bitext, gold: Annotated | None, workers: Workers) -> HMMAligner:
    return train_aligner(bitext, gold, workers, ordered=False)


def load(folder: Path) -> HMMAligner:
    return HMMAligner.load(folder / "ibm1.npz", ordered=False)


METHOD = EvidenceMethod(learn, load, PREDICATES, adapt=HMMAligner.adapt, forget_rare=HMMAligner.forget_rare)
