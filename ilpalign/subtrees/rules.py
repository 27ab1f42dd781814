"""Rules for node pairs. The engine for word rules applies them: a node is a "word", and its parent its governor."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from ilpalign.corpus import Bitext, Bools, Column, Evidence, Facts, Floats, Ints, Links, Side, Trees, link_keys, ranges
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.background import shipped_background
from ilpalign.rules.syntax import ALIGN, BLOCK, RuleSet
from ilpalign.rules.vocabulary import GRADED, LEVELS, LINKS, PAIR, SENTENCE, SETTINGS, Vocabulary
from ilpalign.runtime.progress import track
from ilpalign.subtrees.overlap import Overlap, best_rival, ratio
from ilpalign.subtrees.search import Proposals
from ilpalign.subtrees.treebank import Pair, Treebank

BACKGROUND = "nodes"
FORMAT = 1  # of a rule file for nodes: it goes up when the evidence changes its meaning
CANDIDATE = "candidate"
BY_SIDE = ("source_covered", "target_covered", "lowest_for_source", "lowest_for_target")
MEASURES = ("overlap", "fit", *BY_SIDE, "like_length")
TESTS = (CANDIDATE, "best_for_source", "best_for_target", "firsts_linked", "lasts_linked", "heads_linked")
MIN_SCORES = dict(zip(LEVELS, (0.1, 0.2, 0.35, 0.5, 0.6, 0.7, 0.8, 0.9), strict=True))  # by level
MIN_LINKED = 0.3  # a test on two words holds if the given links or the word aligner's strongest levels link them
SHARED_WITH_WORDS = ("form", "lemma", "pos", "dep", "source", "target")  # predicates

NODES = Vocabulary(
    base={
        **{signature: kinds for signature, kinds in SENTENCE.items() if signature[0] in SHARED_WITH_WORDS},
        **LINKS,
        **{(name, 3): GRADED for name in MEASURES},
        **{(name, 2): PAIR for name in TESTS},
    },
    heads={(ALIGN, 2): PAIR, (BLOCK, 2): PAIR},
    settings=(*SETTINGS, "format"),
)


@dataclass(frozen=True)
class NodeRules:
    """A subtree model that is a set of weighted rules."""

    rules: RuleSet

    @classmethod
    def default(cls) -> Self:
        """Return the shipped rules, which need no gold."""
        return cls(shipped_background("node_rules"))

    def propose(self, treebank: Treebank) -> Proposals:
        found = propagate(compile_rules(self.rules, shipped_background(BACKGROUND)), node_facts(treebank))
        of_phrases = found.links.among(treebank.trees.phrase_links(found.links))
        return Proposals(found.links.where(of_phrases), found.confidence[of_phrases])


def node_facts(treebank: Treebank) -> Facts:
    """Return the nodes as facts, with the word links as anchors, and evidence for the candidates and word links."""
    keys: list[Ints] = [np.zeros(0, np.int64)]
    values = [np.zeros((0, len(MEASURES) + len(TESTS)))]
    for pair in track(treebank.pairs(), "Measuring node pairs", len(treebank)):
        overlap = Overlap(pair, _word_links(pair))
        cells = np.nonzero(overlap.candidates | (pair.matrix(treebank.words.possible) > 0))
        keys.append(link_keys(pair.number, *cells))
        values.append(np.column_stack([matrix[cells] for matrix in _evidence(overlap)]))
    links, evidence = Links(np.concatenate(keys), len(treebank)), {}
    for name, column in zip((*MEASURES, *TESTS), np.concatenate(values).T, strict=True):
        if name in MEASURES:
            evidence[name] = Evidence.of_scores(links, column, MIN_SCORES)
        else:
            evidence[name] = Evidence(links.where(column > MIN_LINKED))
    return Facts(Bitext(*map(_as_words, treebank.trees.sides)), treebank.words.possible, evidence)


def _word_links(pair: Pair) -> Floats:
    """Weigh the word links: one that the word aligner finds unlikely counts less, one that only it finds a little."""
    likely = pair.evidence["likely"]
    return (2 * pair.linked + likely**2) / 3 if likely.any() else pair.linked


def _evidence(overlap: Overlap) -> Iterator[Floats | Bools]:
    """Yield a matrix over node pairs for each of MEASURES and TESTS, in that order."""
    source, target = overlap.pair.source, overlap.pair.target
    yield from (overlap.share, overlap.fit, *overlap.covered, *overlap.lowest(), ratio(source.letters, target.letters))
    yield np.ones_like(overlap.fit)
    for axis in (1, 0):
        yield (overlap.fit > 0) & (overlap.fit >= best_rival(overlap.fit, axis))
    for rows, columns in ((source.first, target.first), (source.last, target.last), (source.head, target.head)):
        yield overlap.links[np.ix_(rows, columns)]


def _as_words(trees: Trees) -> Side:
    words = ranges(trees.starts[:-1], trees.words.lengths)

    def of_nodes(column: Column) -> Column:
        """Extend a column of the words to all nodes, with the empty string for a phrase."""
        joined = Column.join([column, Column.constant("", 1)])
        codes = np.full(len(trees.parent), joined.codes[-1])
        codes[words] = joined.codes[:-1]
        return Column(codes, joined.names)

    roles = trees.role.map(lambda role: role or "none")
    return Side(trees.starts, of_nodes(trees.words.form), of_nodes(trees.words.lemma), trees.label, roles, trees.parent)
