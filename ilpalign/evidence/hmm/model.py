"""The trained HMMs as a source of anchors and evidence, and their archive."""

import json
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from ilpalign.corpus import Bitext, Bools, Evidence, Floats, Levels, Links
from ilpalign.evidence.hmm import lexicon
from ilpalign.evidence.hmm.counts import Counts
from ilpalign.evidence.hmm.inference import Posteriors, infer
from ilpalign.evidence.hmm.leave_one_out import EMPTY_INDEX, WHOLE_LINK, ExpectedCounts, LeaveOneOutIndex
from ilpalign.evidence.hmm.measures import ANCHORED, measure_posteriors
from ilpalign.evidence.hmm.parameters import Parameters, estimate_parameters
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
LINKED = 0.48  # the mean posterior from which the HMMs alone would link two words
TABLE_PREFIX = "table_"  # of the archive's arrays that are `Counts.tables`
COMPRESS_BELOW = 100_000  # links in the leave-one-out index; a larger model would take too long to write and open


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
        encoded = encode(self.vocabularies, bitext)
        own = self.index.look_up(encoded.fingerprints())
        return infer(self.parameters, encoded, own, floor, lexical_floor, prior)

    def observe(self, bitext: Bitext, prior: LinkPrior | None = None) -> Observation:
        return observation_from_posteriors(bitext, self.posteriors(bitext, prior=prior))

    def link_rates(self, bitext: Bitext) -> list[Floats]:
        """Return, for each word of the source and of the target, how often words of its class are linked."""
        sides = zip(self.parameters.link_rate, encode(self.vocabularies, bitext), strict=True)
        return [rates[words.numbers[WORD_CLASS]] for rates, words in sides]

    def has_counted(self, bitext: Bitext) -> Bools:
        """Return which pairs the aligner was trained on, as far as it has a record of them."""
        return self.index.look_up(encode(self.vocabularies, bitext).fingerprints()).counted

    def with_vocabulary_of(self, bitext: Bitext) -> "HMMAligner":
        """Return the aligner with the bitext's words added to its vocabularies."""
        source, target = self.vocabularies
        vocabularies = source.extend(bitext.source), target.extend(bitext.target)
        return replace(self, vocabularies=vocabularies, counts=self.counts.copy(vocabularies))

    def train(self, bitext: Bitext, workers: Workers) -> "HMMAligner":
        """Run EM on the pairs that the aligner has not counted yet. It must know their words."""
        batches = em_batches(self.vocabularies, bitext, self.index.fingerprints)
        if not batches:
            return self
        counts, batches = train(self.vocabularies, self.counts, batches, self.ordered, workers)
        fingerprints = np.concatenate([batch.pairs.fingerprints() for batch in batches])
        index = self.index.with_pairs(fingerprints, ExpectedCounts.join([batch.expected for batch in batches]))
        return replace(self, counts=counts, index=index)

    def adapt(self, bitext: Bitext, workers: Workers) -> "HMMAligner":
        return self.with_vocabulary_of(bitext).train(bitext, workers)

    def with_counted_links(self, bitext: Bitext, links: Links, probability: Floats) -> "HMMAligner":
        """Return the aligner with these links counted for the pairs, in place of their earlier counts."""
        encoded = encode(self.vocabularies, bitext)
        fingerprints, pairs = np.unique(encoded.fingerprints(), return_index=True)
        filled = (bitext.source.lengths * bitext.target.lengths)[pairs] > 0
        fingerprints, pairs = fingerprints[filled], pairs[filled]
        encoded, expected = encoded.take(pairs), ExpectedCounts.of(links, probability).take(pairs)
        counts = self.counts.copy(self.vocabularies).plus(encoded, self.index.look_up(fingerprints), -1)
        return replace(self, counts=counts.plus(encoded, expected), index=self.index.with_pairs(fingerprints, expected))

    def prune(self, least: float) -> "HMMAligner":
        """Return a smaller aligner to share: no record of the training pairs, and no count of under `least` links."""
        keys, counts = lexicon.entries(self.counts.lexicon)
        kept = counts >= least * WHOLE_LINK
        table = lexicon.add_counts(lexicon.empty(int(kept.sum())), keys[kept], counts[kept])
        return replace(self, counts=Counts(table, self.counts.tables), index=EMPTY_INDEX)

    def save(self, folder: Path, name: str | None = None) -> None:
        """Write a NumPy archive of plain arrays, which by default is named after the method."""
        words = [[vocabulary.frequent, list(map(list, vocabulary.numbers))] for vocabulary in self.vocabularies]
        keys, counts = lexicon.entries(self.counts.lexicon)
        order, expected = np.argsort(keys), self.index.expected
        arrays = {TABLE_PREFIX + key: table for key, table in self.counts.tables.items()} | {
            "vocabularies": np.frombuffer(json.dumps(words).encode(), np.uint8),
            "key_steps": np.diff(keys[order], prepend=0),
            "counts": counts[order],
            "fingerprints": self.index.fingerprints,
            "share_rows": self.index.rows,
            "share_starts": expected.starts,
            "share_cells": expected.cells,
            "share_weights": expected.weights,
        }
        write = np.savez_compressed if len(expected.cells) < COMPRESS_BELOW else np.savez
        write(folder / (name or ("hmm.npz" if self.ordered else "ibm1.npz")), allow_pickle=False, **arrays)

    @classmethod
    def load(cls, path: Path, ordered: bool) -> "HMMAligner":
        with np.load(path) as archive:
            arrays = dict(archive)
        source, target = (WordIndex.of_names(*side) for side in json.loads(arrays["vocabularies"].tobytes()))
        keys, counts = np.cumsum(arrays["key_steps"]), arrays["counts"]
        table = lexicon.add_counts(lexicon.empty(len(counts)), keys, counts)
        tables = {key.removeprefix(TABLE_PREFIX): arrays[key] for key in arrays if key.startswith(TABLE_PREFIX)}
        starts, cells, weights = arrays["share_starts"], arrays["share_cells"], arrays["share_weights"]
        expected = ExpectedCounts(starts, cells, weights, np.ones(len(starts) - 1, bool))
        index = LeaveOneOutIndex(arrays["fingerprints"], arrays["share_rows"], expected)
        return cls((source, target), Counts(table, tables), index, ordered)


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
