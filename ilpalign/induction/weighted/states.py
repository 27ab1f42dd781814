"""Examples for weighted rules: the unlinked word pairs of the states that the loop really passes through.

Weights that are fitted with the right links as context trust their context too much, and lose 1 to 10 points.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ilpalign.corpus import Bitext, Facts, Floats, Gold, Ints, Links, all_word_pairs, distinct, find
from ilpalign.evidence.hmm import fertility_weights
from ilpalign.evidence.source import Measures
from ilpalign.induction.boosting import WeightedExamples
from ilpalign.induction.vote import Vote
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.rules.syntax import RuleSet

NEVER = 1 << 30  # the round of a link that is not made
EARLY_ROUNDS = 2  # nearly every link is made in these; cells that stay unlinked are seen in them, and at the end
LATE_ROUNDS = 4
EARLY = 0.05  # what a link weighs in an early state that it could wait through
FAR_CELLS = 30_000  # about so many word pairs stand for all that have no evidence and no link beside them
# What a gold link weighs if it shares a word with another. Annotators agree least on such links, and a second
# annotator often leaves them out. On dev this costs 0.1, and gains 1.2 when they are scored as merely possible.
SHARED = 0.5
NEIGHBOURS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """Sentence pairs with their gold links, and the measures behind the statistics' vote."""

    facts: Facts
    measures: Measures
    gold: Gold
    shared_weight: float = SHARED
    early_weight: float = EARLY

    @staticmethod
    def join(parts: Sequence["TrainingSet"]) -> "TrainingSet":
        values = {
            name: np.concatenate([part.measures.values[name] for part in parts]) for name in parts[0].measures.values
        }
        gold = Gold(Links.join([part.gold.sure for part in parts]), Links.join([part.gold.possible for part in parts]))
        measures = Measures(Links.join([part.measures.cells for part in parts]), values)
        return replace(parts[0], facts=Facts.join([part.facts for part in parts]), measures=measures, gold=gold)

    @cached_property
    def neutral(self) -> Links:
        """The links that are neither right nor wrong."""
        return self.gold.possible - self.gold.sure

    def facts_under(self, vote: Vote) -> Facts:
        return replace(self.facts, statistics=self.measures.vote(vote.statistics))

    def align(self, vote: Vote, background: RuleSet) -> Alignment:
        return propagate(compile_rules(vote.rules(), background), self.facts_under(vote))

    def f_score(self, links: Links) -> float:
        """Return the F of these links against the sure ones, with add-one smoothing."""
        judged = links - self.neutral
        return (2 * len(judged & self.gold.sure) + 1) / (len(judged) + len(self.gold.sure) + 2)


def examples_of(training: TrainingSet, alignment: Alignment, random: np.random.Generator) -> WeightedExamples:
    """Return word pairs as examples, each in a copy of its sentence pair with the links that one round saw.

    A link is an example in the round in which it was made. Any other cell divides its weight among several rounds.
    """
    cells, weight = sample_cells(training, alignment.links, random)
    sure = training.gold.sure
    shared = sure.where(fertility_weights(sure, training.facts.bitext) < 1)
    labels, weight = cells.among(sure).astype(float), weight * np.where(cells.among(shared), training.shared_weight, 1)
    made = np.append(alignment.round, NEVER)[find(alignment.links.keys, cells.keys)]
    last = np.zeros(len(training.facts), np.int64)
    np.maximum.at(last, alignment.links.pair, alignment.round)
    final = last[cells.pair] + 1
    copies = np.minimum(final, EARLY_ROUNDS + 1)
    pairs, links, examples, places, shares = [], [], [], [], []
    for round in (*range(1, LATE_ROUNDS + 1), NEVER):
        passed = np.where(round == NEVER, final > EARLY_ROUNDS, (round <= EARLY_ROUNDS) & (round <= final))
        share = np.where(
            made == NEVER, passed / copies, (made == round) + (made > round) * passed * training.early_weight
        )
        pairs.append(distinct(cells.pair[share > 0]))
        links.append(alignment.before(round).take(pairs[-1]))
        examples.append(cells.where(share > 0).take(pairs[-1]))
        places.append(np.flatnonzero(share))
        shares.append(share[places[-1]])
    place, facts = np.concatenate(places), training.facts.take(np.concatenate(pairs))
    return WeightedExamples(
        replace(facts, anchors=Links.join(links)),
        Links.join(examples),
        labels[place],
        weight[place] * np.concatenate(shares),
        {name: values[place] for name, values in training.measures.of_cells(cells).values.items()},
    )


def sample_cells(training: TrainingSet, links: Links, random: np.random.Generator) -> tuple[Links, Floats]:
    """Return the word pairs that have evidence or a link nearby and a sample of the rest, with weights."""
    bitext = training.facts.bitext
    keys = training.gold.sure.keys, neighbourhood(links, bitext), training.measures.cells.keys
    near = Links(distinct(np.concatenate(keys)), len(bitext))
    every = all_word_pairs(bitext)
    is_near = every.among(near)
    share = min(1.0, FAR_CELLS / max(len(every) - len(near), 1))
    kept = (is_near | (random.random(len(every)) < share)) & ~every.among(training.neutral)
    return every.where(kept), np.where(is_near, 1, 1 / share)[kept]


def neighbourhood(links: Links, bitext: Bitext) -> Ints:
    """Return the keys of the links and of the eight cells around each."""
    down, right = np.array(NEIGHBOURS).T[:, :, None]
    pair = links.pair
    source = np.clip(links.source + down, 0, bitext.source.lengths[pair] - 1)
    target = np.clip(links.target + right, 0, bitext.target.lengths[pair] - 1)
    return Links.of_arrays(np.tile(pair, len(NEIGHBOURS)), source.ravel(), target.ravel(), links.pairs).keys
