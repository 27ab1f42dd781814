"""The trained statistics as a source of anchors and evidence."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ilpalign.corpus.arrays import Floats
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.facts import Evidence, Levels
from ilpalign.corpus.links import Links
from ilpalign.evidence.hmm import lexicon, storage
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.estimates import Parameters, estimate
from ilpalign.evidence.hmm.inference import Posteriors, infer
from ilpalign.evidence.hmm.leave_one_out import EMPTY_INDEX, WHOLE_LINK, ExpectedCounts, LeaveOneOutIndex
from ilpalign.evidence.hmm.training import Vocabularies, em_batches, encode, train
from ilpalign.evidence.hmm.words import WORD_CLASS, WordIndex
from ilpalign.evidence.source import LinkPrior, Observation
from ilpalign.runtime.workers import Workers

# The least value of each level. Those of probabilities are about evenly spaced in log odds, which is how weights add.
LIKELY = {
    "trace": 0.01,
    "faint": 0.04,
    "low": 0.12,
    "fair": 0.3,
    "medium": 0.5,
    "high": 0.7,
    "strong": 0.87,
    "certain": 0.96,
}
DIRECTED = {"faint": 0.04, "low": 0.2, "medium": 0.5, "strong": 0.87}
LEXICAL = {"trace": 0.3, "faint": 1.0, "low": 3.0, "medium": 10.0, "high": 30.0, "strong": 100.0}
SPELLING = {"low": 0.3, "medium": 0.55, "certain": 1.0}
PREDICATES: dict[str, Levels] = {
    "likely": LIKELY,
    "forward": DIRECTED,
    "reverse": DIRECTED,
    "lexical": LEXICAL,
    "spelling": SPELLING,
    "cognate": {},
}
FLOOR, LEXICAL_FLOOR = 0.02, 10.0  # a word pair that reaches neither has no evidence at all
LINKED = 0.48  # the mean posterior from which the statistics alone would link two words
ANCHORED = 0.96  # the geometric mean for an anchor, which no later round can take back


@dataclass(frozen=True, eq=False)
class HMMAligner:
    vocabularies: Vocabularies
    counts: Counts
    index: LeaveOneOutIndex
    ordered: bool  # without word order the model is IBM 1

    @classmethod
    def untrained(cls, bitext: Bitext, ordered: bool) -> "HMMAligner":
        vocabularies = WordIndex.of(bitext.source), WordIndex.of(bitext.target)
        return cls(vocabularies, Counts.empty(vocabularies), EMPTY_INDEX, ordered)

    @cached_property
    def parameters(self) -> Parameters:
        return estimate(self.counts, self.ordered)

    def posteriors(
        self, bitext: Bitext, floor: float = FLOOR, lexical_floor: float = LEXICAL_FLOOR, prior: LinkPrior | None = None
    ) -> Posteriors:
        """With a floor of 0, every word pair is there."""
        batch = encode(self.vocabularies, bitext)
        return infer(self.parameters, batch, self.index.look_up(batch.fingerprints()), floor, lexical_floor, prior)

    def observe(self, bitext: Bitext, prior: LinkPrior | None = None) -> Observation:
        return observation(self.posteriors(bitext, prior=prior))

    def link_rates(self, bitext: Bitext) -> list[Floats]:
        """For each word of the source and of the target: how often words of its kind are linked."""
        batch = encode(self.vocabularies, bitext)
        return [rates[words.numbers[WORD_CLASS]] for rates, words in zip(self.parameters.link_rate, batch, strict=True)]

    def with_vocabulary_of(self, bitext: Bitext) -> "HMMAligner":
        """With room for the words of a bitext."""
        source, target = self.vocabularies
        vocabularies = source.extended(bitext.source), target.extended(bitext.target)
        return replace(self, vocabularies=vocabularies, counts=self.counts.copied(vocabularies))

    def train(self, bitext: Bitext, workers: Workers) -> "HMMAligner":
        """With the pairs that are new to it aligned and counted. Their words must be known."""
        lessons = em_batches(self.vocabularies, bitext, self.index.fingerprints)
        if not lessons:
            return self
        counts, lessons = train(self.vocabularies, self.counts, lessons, self.ordered, workers)
        prints = np.concatenate([lesson.pairs.fingerprints() for lesson in lessons])
        ledger = self.index.with_pairs(prints, ExpectedCounts.join([lesson.expected for lesson in lessons]))
        return replace(self, counts=counts, index=ledger)

    def adapt(self, bitext: Bitext, workers: Workers) -> "HMMAligner":
        return self.with_vocabulary_of(bitext).train(bitext, workers)

    def with_counted_links(self, bitext: Bitext, links: Links, probability: Floats) -> "HMMAligner":
        """With these links counted for the pairs, in place of what was counted for them before."""
        batch = encode(self.vocabularies, bitext)
        prints, pairs = np.unique(batch.fingerprints(), return_index=True)
        filled = (bitext.source.lengths * bitext.target.lengths)[pairs] > 0
        prints, batch, shares = (
            prints[filled],
            batch.take(pairs[filled]),
            ExpectedCounts.of(links, probability).take(pairs[filled]),
        )
        counts = self.counts.copied(self.vocabularies).plus(batch, self.index.look_up(prints), -1).plus(batch, shares)
        return replace(self, counts=counts, index=self.index.with_pairs(prints, shares))

    def prune(self, least: float) -> "HMMAligner":
        """For passing on: without its record of the training pairs, or any count of fewer than `least` links."""
        keys, counts = lexicon.entries(self.counts.lexicon)
        kept = counts >= least * WHOLE_LINK
        table = lexicon.added(lexicon.empty(int(kept.sum())), keys[kept], counts[kept])
        return replace(self, counts=Counts(table, self.counts.tables), index=EMPTY_INDEX)

    def save(self, folder: Path) -> None:
        storage.save(folder / file_name(self.ordered), self.vocabularies, self.counts, self.index)

    @classmethod
    def load(cls, folder: Path, ordered: bool) -> "HMMAligner":
        return cls(*storage.load(folder / file_name(ordered)), ordered)


def file_name(ordered: bool) -> str:
    return "hmm.npz" if ordered else "ibm1.npz"


def observation(found: Posteriors) -> Observation:
    cells, agreed = found.cells, found.agreed
    evidence = {
        "likely": Evidence.of_scores(cells, agreed, LIKELY),
        "forward": Evidence.of_scores(cells, found.forward, DIRECTED),
        "reverse": Evidence.of_scores(cells, found.reverse, DIRECTED),
        "lexical": Evidence.of_scores(cells, found.lexical, LEXICAL),
        "spelling": Evidence.of_scores(cells, found.likeness, SPELLING),
        "cognate": Evidence(cells.where(found.likeness >= SPELLING["medium"])),
    }
    return Observation(
        cells.where(found.forward + found.reverse >= 2 * LINKED), cells.where(agreed >= ANCHORED), evidence
    )
