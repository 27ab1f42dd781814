"""The trained HMMs as a source of anchors and evidence."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from ilpalign.corpus import Bitext, Bools, Evidence, Floats, Levels, Links
from ilpalign.evidence.hmm import lexicon
from ilpalign.evidence.hmm.archive import read_archive, write_archive
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.forgetting import forget_rare_words
from ilpalign.evidence.hmm.inference import Posteriors, infer
from ilpalign.evidence.hmm.leave_one_out import EMPTY_INDEX, WHOLE_LINK, EncodedPairs, ExpectedCounts, LeaveOneOutIndex
from ilpalign.evidence.hmm.measures import ANCHORED, measure_posteriors
from ilpalign.evidence.hmm.parameters import Parameters, estimate_parameters
from ilpalign.evidence.hmm.training import ENCODED_PAIRS, Vocabularies, em_batches, encode, train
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
LINKED = 0.48  # the mean posterior from which the HMMs alone would link two words


@dataclass(frozen=True, eq=False)
class HMMAligner:
    """The counts of both directions' HMMs, with the vocabularies that number their words."""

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
        return estimate_parameters(self.counts, self.ordered)

    def posteriors(
        self, bitext: Bitext, floor: float = FLOOR, lexical_floor: float = LEXICAL_FLOOR, prior: LinkPrior | None = None
    ) -> Posteriors:
        """Return the link posteriors in both directions. With a floor of 0, every word pair is included."""
        encoded, own = self.index.look_up(encode(self.vocabularies, bitext))
        return infer(self.parameters, encoded, own, floor, lexical_floor, prior)

    def observe(self, bitext: Bitext, prior: LinkPrior | None = None) -> Observation:
        return observation_from_posteriors(bitext, self.posteriors(bitext, prior=prior))

    def link_rates(self, bitext: Bitext) -> list[Floats]:
        """Return, for each word of the source and of the target, how often words of its class are linked."""
        sides = zip(self.parameters.link_rate, encode(self.vocabularies, bitext), strict=True)
        return [rates[words.numbers[WORD_CLASS]] for rates, words in sides]

    def has_counted(self, bitext: Bitext) -> Bools:
        """Return which pairs the aligner was trained on, as far as it has a record of them."""
        return self.index.rows_of(encode(self.vocabularies, bitext)) >= 0

    def with_vocabulary_of(self, bitext: Bitext) -> "HMMAligner":
        """Return the aligner with the bitext's words added. Those that it forgot of these pairs are counted again."""
        source, target = self.vocabularies
        vocabularies = source.extend(bitext.source), target.extend(bitext.target)
        aligner = replace(self, vocabularies=vocabularies, counts=self.counts.copy(vocabularies))
        for chunk in bitext.chunks(ENCODED_PAIRS) if len(self.index.forgotten) else ():
            encoded = encode(vocabularies, chunk)
            rows, pairs = np.unique(aligner.index.rows_of(encoded), return_index=True)
            if (lacking := np.isin(rows, aligner.index.forgotten.pair)).any():
                aligner = aligner._recount(encoded.take(pairs[lacking]), aligner.index.expected.take(rows[lacking]))
        return aligner

    def train(self, bitext: Bitext, workers: Workers) -> "HMMAligner":
        """Run EM on the pairs that the aligner has not counted yet. It must know their words."""
        batches = em_batches(self.vocabularies, bitext, self.index)
        if not batches:
            return self
        counts, batches = train(self.vocabularies, self.counts, batches, self.ordered, workers)
        return replace(self, counts=counts, index=self.index.with_pairs(batches))

    def adapt(self, bitext: Bitext, workers: Workers) -> "HMMAligner":
        return self.with_vocabulary_of(bitext).train(bitext, workers)

    def with_counted_links(self, bitext: Bitext, links: Links, probability: Floats) -> "HMMAligner":
        """Return the aligner with these links counted for the pairs, in place of their earlier counts."""
        encoded = encode(self.vocabularies, bitext)
        pairs = np.unique(self.index.fingerprints_of(encoded), return_index=True)[1]
        pairs = pairs[(bitext.source.lengths * bitext.target.lengths)[pairs] > 0]
        return self._recount(encoded.take(pairs), ExpectedCounts.of(links, probability).take(pairs))

    def _recount(self, encoded: EncodedPairs, expected: ExpectedCounts) -> "HMMAligner":
        """Return the aligner with these counts for the pairs, which must be distinct, in place of any earlier ones."""
        as_counted, earlier = self.index.look_up(encoded)
        counts = self.counts.copy(self.vocabularies).plus(as_counted, earlier, -1).plus(encoded, expected)
        counts.add_chance(encoded.take(np.flatnonzero(~earlier.counted)))
        return replace(self, counts=counts, index=self.index.with_pairs([(encoded, expected)]))

    def forget_rare(self, bitext: Bitext) -> "HMMAligner":
        """Return the aligner without the words that it has counted in only one pair, where the bitext has that pair."""
        return HMMAligner(*forget_rare_words(self.vocabularies, self.counts, self.index, bitext), self.ordered)

    def prune(self, least: float) -> "HMMAligner":
        """Return a smaller aligner to share: no record of the training pairs, and no count of under `least` links."""
        keys, counts = lexicon.entries(self.counts.lexicon)
        kept = counts >= least * WHOLE_LINK
        table = lexicon.add_counts(lexicon.empty(int(kept.sum())), keys[kept], counts[kept])
        return replace(self, counts=Counts(table, self.counts.tables), index=EMPTY_INDEX)

    def save(self, folder: Path, name: str | None = None) -> None:
        """Write the archive, which by default is named after the method."""
        path = folder / (name or ("hmm.npz" if self.ordered else "ibm1.npz"))
        write_archive(path, self.vocabularies, self.counts, self.index)

    @classmethod
    def load(cls, path: Path, ordered: bool) -> "HMMAligner":
        return cls(*read_archive(path), ordered)


def observation_from_posteriors(bitext: Bitext, found: Posteriors) -> Observation:
    cells, agreed = found.cells, found.agreed
    evidence = {
        "likely": Evidence.of_scores(cells, agreed, LIKELY),
        "forward": Evidence.of_scores(cells, found.forward, DIRECTED),
        "reverse": Evidence.of_scores(cells, found.reverse, DIRECTED),
        "lexical": Evidence.of_scores(cells, found.lexical, LEXICAL),
        "spelling": Evidence.of_scores(cells, found.likeness, SPELLING),
        "cognate": Evidence(cells.where(found.likeness >= SPELLING["medium"])),
    }
    links = cells.where(found.forward + found.reverse >= 2 * LINKED)
    anchors, measures = cells.where(agreed >= ANCHORED), partial(measure_posteriors, bitext, found)
    return Observation(links, anchors, evidence, measures=measures)
