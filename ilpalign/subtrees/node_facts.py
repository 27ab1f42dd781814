"""Tree pairs as the rule engine takes them: each node is a "word", and its parent is its governor."""

from collections.abc import Iterator

import numpy as np

from ilpalign.corpus.arrays import Bools, Floats, Ints, ranges
from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.column import Column
from ilpalign.corpus.facts import Evidence, Facts
from ilpalign.corpus.links import Links, link_keys
from ilpalign.corpus.side import Side
from ilpalign.corpus.trees import Trees
from ilpalign.rules.syntax import ALIGN, BLOCK
from ilpalign.rules.vocabulary import GRADED, LEVELS, LINKS, PAIR, SENTENCE, SETTINGS, Vocabulary
from ilpalign.runtime.progress import track
from ilpalign.subtrees.overlap import Overlap, best_rival, ratio
from ilpalign.subtrees.treebank import Pair, Treebank

CANDIDATE = "candidate"
MEASURES = (
    "overlap",
    "fit",
    "source_covered",
    "target_covered",
    "lowest_for_source",
    "lowest_for_target",
    "like_length",
)
TESTS = (CANDIDATE, "best_for_source", "best_for_target", "firsts_linked", "lasts_linked", "heads_linked")
LEAST = dict(zip(LEVELS, (0.1, 0.2, 0.35, 0.5, 0.6, 0.7, 0.8, 0.9), strict=True))  # the least score of each level
HOLDS = 0.3  # a test on two words holds if the given links or the word aligner's strongest levels link them

NODES = Vocabulary(
    base={
        **{
            signature: kinds
            for signature, kinds in SENTENCE.items()
            if signature[0] in ("form", "lemma", "pos", "dep", "source", "target")
        },
        **LINKS,
        **{(name, 3): GRADED for name in MEASURES},
        **{(name, 2): PAIR for name in TESTS},
    },
    heads={(ALIGN, 2): PAIR, (BLOCK, 2): PAIR},
    settings=(*SETTINGS, "format"),
)


def node_facts(treebank: Treebank) -> Facts:
    """The anchors are the word links. The evidence is given for the candidates, and those include the word links."""
    keys: list[Ints] = [np.zeros(0, np.int64)]
    values = [np.zeros((0, len(MEASURES) + len(TESTS)))]
    for pair in track(treebank.pairs(), "Measuring node pairs", len(treebank)):
        overlap = Overlap(pair, _word_links(pair))
        cells = np.nonzero(overlap.candidates | (pair.matrix(treebank.words.possible) > 0))
        keys.append(link_keys(pair.number, *cells))
        values.append(np.column_stack([matrix[cells] for matrix in _evidence(overlap)]))
    links, evidence = Links(np.concatenate(keys), len(treebank)), {}
    for name, column in zip((*MEASURES, *TESTS), np.concatenate(values).T, strict=True):
        is_graded = name in MEASURES
        evidence[name] = (
            Evidence.of_scores(links, column, LEAST) if is_graded else Evidence(links.where(column > HOLDS))
        )
    return Facts(Bitext(*map(_as_words, treebank.trees.sides)), treebank.words.possible, evidence)


def _word_links(pair: Pair) -> Floats:
    """A link that the word aligner doubts counts less, and one that only the aligner sees counts a little."""
    likely = pair.evidence["likely"]
    return (2 * pair.linked + likely**2) / 3 if likely.any() else pair.linked


def _evidence(overlap: Overlap) -> Iterator[Floats | Bools]:
    """In the order of MEASURES and TESTS."""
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
        """A phrase has the empty string."""
        joined = Column.join([column, Column.filled("", 1)])
        codes = np.full(len(trees.parent), joined.codes[-1])
        codes[words] = joined.codes[:-1]
        return Column(codes, joined.names)

    roles = trees.role.map(lambda role: role or "none")
    return Side(trees.starts, of_nodes(trees.words.form), of_nodes(trees.words.lemma), trees.label, roles, trees.parent)
