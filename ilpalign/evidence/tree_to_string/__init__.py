"""A tree-to-string model (Yamada and Knight 2001) with subtree cloning (Gildea 2003), trained by EM.

The source tree's children are reordered, words or clones of subtrees are inserted, and the leaves are translated.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ilpalign.corpus.arrays import Floats
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.links import Annotated, Links
from ilpalign.corpus.side import Side
from ilpalign.evidence import charting
from ilpalign.evidence.charting import Segment
from ilpalign.evidence.fingerprints import fingerprints
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.source import PROBABILITY_LEVELS, EvidenceMethod, Observation, OptionTypes, parse_switch
from ilpalign.evidence.tree_to_string.chart import expectations
from ilpalign.evidence.tree_to_string.operations import Operations, first_operations, maximised
from ilpalign.evidence.tree_to_string.parses import TreesByFingerprint, parses_for, read_treebank, require_parse
from ilpalign.evidence.tree_to_string.shapes import Constituent, Parse, is_punctuation, shaped
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers

PREDICATE, FILES = "tree_to_string", "tree-to-string"
LINKED = 0.5  # the posterior from which two words are linked
LINK_FACTOR = 0.2  # chosen on dev; about the ratio of unlinked words to linked ones


@dataclass(frozen=True, eq=False)
class Channel:
    operations: Operations
    cloning: bool
    raising: bool
    treebank: TreesByFingerprint | None  # None for phrases from the dependency parse

    def trees(self, side: Side, spans: Sequence[tuple[int, slice]]) -> list[Constituent]:
        """The tree over each (sentence, words)."""
        parses = parses_for(side, self.treebank)
        raised = np.array([self.raising and is_punctuation(form) for form in side.form.names], bool)[side.form.codes]
        return [
            shaped(parses[k], range(words.start, words.stop), raised[side.starts[k] : side.starts[k + 1]].tolist())
            for k, words in spans
        ]

    def expect(self, bitext: Bitext, pieces: Sequence[Segment]) -> tuple[list[Floats], Floats]:
        trees = self.trees(bitext.source, [(piece.pair, piece.source) for piece in pieces])
        counts, posteriors = np.zeros_like(self.operations.probabilities), []
        for tree, piece in zip(trees, pieces, strict=True):
            silent = 1 - piece.source_rate
            posteriors.append(expectations(tree, self.operations, self.cloning, odds_of(piece), silent, counts)[1])
        return posteriors, counts

    def maximised(self, counts: Floats) -> "Channel":
        return replace(self, operations=maximised(self.operations, counts))


@dataclass(frozen=True, eq=False)
class TreeAligner:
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
        pieces = charting.segments_of(self.lexicon, bitext)
        cells, posterior = charting.collect_cells(pieces, self.channel.expect(bitext, pieces)[0], len(bitext))
        return cells.where(posterior > LINKED), cells, posterior

    def save(self, folder: Path) -> None:
        channel, choices = self.channel, self.channel.operations.choices()
        stored = {"cloning": channel.cloning, "raising": channel.raising, "choices": choices, "trees": channel.treebank}
        charting.save_parts(folder / FILES, self.lexicon, stored)


def odds_of(piece: Segment) -> Floats:
    """t(f|e) / t(f|NULL), where t(f|NULL) goes with the frequency of f."""
    return np.minimum(LINK_FACTOR * piece.ratio * piece.source_rate[:, None], charting.MOST_ODDS)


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
) -> TreeAligner:
    """Every pair adds to the first lexicon, and those that have a tree are then trained on."""
    treebank = None if trees is None else read_treebank(trees, bitext.source)
    if treebank is None:
        require_parse(bitext.source)
    lexicon = charting.first_lexicon(start, bitext, gold, workers)
    if treebank is not None:
        bitext = bitext.take([pair for pair, key in enumerate(fingerprints(bitext.source)) if key in treebank])

    blank = Channel(first_operations([]), cloning, raising, treebank)
    every_tree = (
        tree
        for chunk in charting.chunks_of(bitext)
        for tree in blank.trees(chunk.source, [(k, slice(0, n)) for k, n in enumerate(chunk.source.lengths) if n])
    )
    first = replace(blank, operations=first_operations(every_tree))
    return TreeAligner(*charting.train(lexicon, first, bitext, gold, passes, workers))


def load(folder: Path) -> TreeAligner:
    lexicon, stored = charting.load_parts(folder / FILES)
    treebank = stored["trees"] and {key: Parse(*parse) for key, parse in stored["trees"].items()}
    return TreeAligner(
        lexicon, Channel(Operations.of(stored["choices"]), stored["cloning"], stored["raising"], treebank)
    )


OPTIONS: OptionTypes = {"trees": Path, "cloning": parse_switch, "raising": parse_switch, "start": str, "passes": int}
METHOD = EvidenceMethod(learn, load, {PREDICATE: PROBABILITY_LEVELS}, OPTIONS)
