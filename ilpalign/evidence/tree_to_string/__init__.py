"""A tree-to-string model (Yamada and Knight 2001) with subtree cloning (Gildea 2003), trained by EM.

The source tree's children are reordered, words or clones of subtrees are inserted, and the leaves are translated.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Floats, Links, Tree
from ilpalign.evidence import charting
from ilpalign.evidence.charting import Segment
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.source import PROBABILITY_LEVELS, EvidenceMethod, Observation, OptionTypes, parse_switch
from ilpalign.evidence.tree_to_string.chart import expectations
from ilpalign.evidence.tree_to_string.operations import Operations, first_operations, reestimate
from ilpalign.evidence.tree_to_string.trees import TreesByFingerprint, read_treebank, require_parse, reshape, trees_of
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers

PREDICATE, FILES = "tree_to_string", "tree-to-string"
MIN_POSTERIOR = 0.5  # the posterior from which two words are linked
LINK_FACTOR = 0.2  # chosen on dev; about the ratio of unlinked words to linked ones


@dataclass(frozen=True, eq=False)
class Channel:
    """The model of word order: the probabilities of the operations, and the trees that they apply to."""

    operations: Operations
    cloning: bool
    raising: bool
    treebank: TreesByFingerprint | None  # None for phrases from the dependency parse

    def e_step(self, bitext: Bitext, segments: Sequence[Segment]) -> tuple[list[Floats], Floats]:
        """Return the posteriors of each segment's links, and the expected counts of the operations."""
        trees = trees_of(bitext.source, self.treebank)
        counts, posteriors = np.zeros_like(self.operations.probabilities), []
        for segment in segments:
            tree, null = reshape(trees[segment.pair], segment.source, self.raising), 1 - segment.source_rate
            posteriors.append(expectations(tree, self.operations, self.cloning, _odds(segment), null, counts)[1])
        return posteriors, counts

    def m_step(self, counts: Floats) -> "Channel":
        return replace(self, operations=reestimate(self.operations, counts))


@dataclass(frozen=True, eq=False)
class TreeToStringAligner:
    lexicon: HMMAligner
    channel: Channel

    def observe(self, bitext: Bitext) -> Observation:
        if self.channel.treebank is None:
            require_parse(bitext.source)
        elif missing := sum(key not in self.channel.treebank for key in fingerprints(bitext.source)):
            log.warning(
                f"Sentences with no Penn tree in the model are given a flat one: {missing:,} of {len(bitext):,}."
            )
        return charting.observation_of(PREDICATE, [self._parse(chunk) for chunk in charting.chunks_of(bitext)])

    def _parse(self, bitext: Bitext) -> tuple[Links, Links, Floats]:
        segments = charting.segments_of(self.lexicon, bitext)
        cells, posterior = charting.collect_links(segments, self.channel.e_step(bitext, segments)[0], len(bitext))
        return cells.where(posterior > MIN_POSTERIOR), cells, posterior

    def forget_rare(self, bitext: Bitext) -> "TreeToStringAligner":
        return TreeToStringAligner(self.lexicon.forget_rare(bitext), self.channel)

    def save(self, folder: Path) -> None:
        channel, choices, treebank = self.channel, self.channel.operations.choices(), self.channel.treebank
        trees = None if treebank is None else {key: (tree.labels, tree.parents) for key, tree in treebank.items()}
        saved = {"cloning": channel.cloning, "raising": channel.raising, "choices": choices, "trees": trees}
        charting.save_parts(folder / FILES, self.lexicon, saved)


def _odds(segment: Segment) -> Floats:
    """Return t(f|e) / t(f|NULL) for each two words, where t(f|NULL) goes with the frequency of f."""
    return np.minimum(LINK_FACTOR * segment.ratio * segment.source_rate[:, None], charting.MAX_ODDS)


def learn(
    bitext: Bitext,
    gold: Annotated | None,
    workers: Workers,
    *,
    trees: Path | None = None,
    cloning: bool = True,
    raising: bool = True,
    start: str = "ibm1",
    passes: int = 3,
) -> TreeToStringAligner:
    """Learn a first lexicon from every pair, then train the model by EM on the pairs that have a tree."""
    treebank = None if trees is None else read_treebank(trees, bitext.source)
    if treebank is None:
        require_parse(bitext.source)
    lexicon = charting.first_lexicon(start, bitext, gold, workers)
    if treebank is not None:
        bitext = bitext.take([pair for pair, key in enumerate(fingerprints(bitext.source)) if key in treebank])

    originals = (tree for chunk in charting.chunks_of(bitext) for tree in trees_of(chunk.source, treebank))
    reshaped = (reshape(tree, slice(0, len(tree.forms)), raising) for tree in originals if tree.forms)
    first = Channel(first_operations(reshaped), cloning, raising, treebank)
    return TreeToStringAligner(*charting.train(lexicon, first, bitext, gold, passes, workers))


def load(folder: Path) -> TreeToStringAligner:
    lexicon, saved = charting.load_parts(folder / FILES)
    treebank = saved["trees"] and {key: Tree(labels, parents) for key, (labels, parents) in saved["trees"].items()}
    channel = Channel(Operations.of(saved["choices"]), saved["cloning"], saved["raising"], treebank)
    return TreeToStringAligner(lexicon, channel)


OPTIONS: OptionTypes = {"trees": Path, "cloning": parse_switch, "raising": parse_switch, "start": str, "passes": int}
METHOD = EvidenceMethod(
    learn, load, {PREDICATE: PROBABILITY_LEVELS}, OPTIONS, forget_rare=TreeToStringAligner.forget_rare
)
