"""The rules' links as counts for the HMMs, so that what the rules saw in one pair helps in the others."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Bitext, Facts, Floats, Links, sums
from ilpalign.evidence.hmm import fertility_weights
from ilpalign.evidence.hmm.inference import Posteriors
from ilpalign.evidence.hmm.model import HMMAligner, observation_from_posteriors
from ilpalign.evidence.methods import HMM, facts_of, prior_of
from ilpalign.evidence.source import Observation
from ilpalign.induction.training import TrainingData
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import Program

RULES_SHARE = 0.5  # of what is counted for a pair; the rest is the HMMs' posterior, which keeps their uncertainty


@dataclass(frozen=True, eq=False)
class ObservedPairs:
    """Sentence pairs with the observations of every source but the HMMs, which alone change while learning."""

    bitext: Bitext
    others: Mapping[str, Observation]
    anchors: str | Links
    schemes: tuple[str, str]

    @classmethod
    def of(cls, bitext: Bitext, data: TrainingData, anchors: str | Links) -> "ObservedPairs":
        others = {method: source.observe(bitext) for method, source in data.sources.items()}
        return cls(bitext, others, anchors, data.schemes)

    def posteriors(self, aligner: HMMAligner, **floors: float) -> Posteriors:
        return aligner.posteriors(self.bitext, **floors, prior=prior_of(self.others))

    def facts(self, posteriors: Posteriors) -> Facts:
        found = {HMM: observation_from_posteriors(posteriors), **self.others}
        if isinstance(self.anchors, str):
            return facts_of(found, self.anchors, self.bitext, self.schemes)
        return replace(facts_of(found, HMM, self.bitext, self.schemes), anchors=self.anchors)


def reestimate_links(shared: tuple[HMMAligner, Program], pairs: ObservedPairs) -> tuple[Links, Floats]:
    """Return the links to count for these pairs, with probabilities that mix the rules' and the HMMs'."""
    aligner, program = shared
    own = pairs.posteriors(aligner)
    found = propagate(program, pairs.facts(own))
    ruled = np.where(found.round == 0, 1, found.confidence) * fertility_weights(found.links, pairs.bitext)
    keys, place = np.unique(np.concatenate((found.links.keys, own.cells.keys)), return_inverse=True)
    mixed = np.concatenate((RULES_SHARE * ruled, (1 - RULES_SHARE) * own.agreed))
    return Links(keys, len(pairs.bitext)), sums(place, mixed, len(keys))
