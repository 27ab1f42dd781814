"""The rules' links as counts for the HMMs, so that what the rules saw in one pair helps in the others."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Bitext, Facts, Floats, Ints, Links, sums
from ilpalign.evidence import hmm
from ilpalign.evidence.hmm.inference import Posteriors
from ilpalign.evidence.hmm.model import HMMAligner, observation_from_posteriors
from ilpalign.evidence.methods import HMM, facts_of, measures_of, prior_of
from ilpalign.evidence.source import Measures, Observation
from ilpalign.induction.training import TrainingData
from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted.cases import AlignedText
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.program import Program, compile_rules
from ilpalign.rules.syntax import RuleSet
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

RULES_SHARE = 0.8  # of what is counted for a pair; the rest is the HMMs' posterior, which keeps their uncertainty
CHUNK = 500  # sentence pairs in one piece of work

AligningJob = tuple[HMMAligner, Program, Mapping[str, float]]  # what every chunk is aligned with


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

    def observe(self, aligner: HMMAligner) -> tuple[Facts, Measures, Posteriors]:
        posteriors = aligner.posteriors(self.bitext, prior=prior_of(self.others))
        found = {HMM: observation_from_posteriors(self.bitext, posteriors), **self.others}
        if isinstance(self.anchors, str):
            facts = facts_of(found, self.anchors, self.bitext, self.schemes)
        else:
            facts = replace(facts_of(found, HMM, self.bitext, self.schemes), anchors=self.anchors)
        return facts, measures_of(found), posteriors


def observe_chunks(data: TrainingData, method: str, pairs: Ints) -> list[ObservedPairs]:
    """Return these pairs of the corpus in chunks, with the anchors of the method or else the user's."""
    return [
        ObservedPairs.of(data.bitext.take(part), data, method if data.anchors is None else data.anchors.take(part))
        for part in np.split(pairs, np.arange(CHUNK, len(pairs), CHUNK))
    ]


def align_chunks(
    aligner: HMMAligner, vote: Vote, chunks: Sequence[ObservedPairs], background: RuleSet, workers: Workers
) -> AlignedText:
    shared = aligner, compile_rules(vote.rules(), background), vote.statistics
    facts, alignments, _ = zip(*workers.map(align_observed, shared, chunks), strict=True)
    return AlignedText(Facts.join(facts), Alignment.join(alignments), background)


def align_observed(shared: AligningJob, pairs: ObservedPairs) -> tuple[Facts, Alignment, Posteriors]:
    aligner, program, statistics = shared
    facts, measures, posteriors = pairs.observe(aligner)
    facts = replace(facts, statistics=measures.vote(statistics))
    return facts, propagate(program, facts), posteriors


def count_rule_links(
    aligner: HMMAligner, vote: Vote, chunks: Sequence[ObservedPairs], data: TrainingData, workers: Workers
) -> HMMAligner:
    """Return the HMMs with the rules' links counted for these pairs. Gold pairs keep their gold links."""
    if not any(len(chunk.bitext) for chunk in chunks):
        return aligner
    shared = aligner, compile_rules(vote.rules(), data.background), vote.statistics
    found = workers.map(reestimate_links, shared, chunks)
    links, probability = zip(*track(found, "Teaching the statistics", len(chunks)), strict=True)
    bitext = Bitext.join([chunk.bitext for chunk in chunks])
    aligner = aligner.with_counted_links(bitext, Links.join(links), np.concatenate(probability))
    return hmm.with_gold(aligner, data.gold) if data.gold else aligner


def reestimate_links(shared: AligningJob, pairs: ObservedPairs) -> tuple[Links, Floats]:
    """Return the links to count for these pairs, with probabilities that mix the rules' and the HMMs'."""
    _, found, own = align_observed(shared, pairs)
    ruled = np.where(found.round == 0, 1, found.confidence) * hmm.fertility_weights(found.links, pairs.bitext)
    keys, place = np.unique(np.concatenate((found.links.keys, own.cells.keys)), return_inverse=True)
    mixed = np.concatenate((RULES_SHARE * ruled, (1 - RULES_SHARE) * own.agreed))
    return Links(keys, len(pairs.bitext)), sums(place, mixed, len(keys))
