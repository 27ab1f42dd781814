"""Examples for weighted rules: the unlinked word pairs of the states that the loop really passes through.

Weights that are fitted with the right links as context trust their context too much, and lose 1 to 10 points.
"""

from dataclasses import dataclass, replace

import numpy as np

from ilpalign.corpus import Bitext, Facts, Floats, Gold, Ints, Links, all_word_pairs, distinct, find
from ilpalign.evidence.hmm import fertility_weights
from ilpalign.induction.boosting import WeightedExamples
from ilpalign.propagation.fixpoint import Alignment

NEVER = 1 << 30  # the round of a link that is not made
EARLY_ROUNDS = 2  # nearly every link is made in these; cells that stay unlinked are seen in them, and at the end
LATE_ROUNDS = 4
EARLY = 0.2  # what a link weighs in an early state that it could wait through
FAR_CELLS = 30_000  # about so many word pairs stand for all that have no evidence and no link beside them
BEST_FOR_F = 0.5  # a link raises F if its probability is above F / 2
# What a gold link weighs if it shares a word with another. Annotators agree least on such links, and a second
# annotator often leaves them out. On dev this costs 0.1, and gains 1.2 when they are scored as merely possible.
SHARED = 0.5
NEIGHBOURS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """Sentence pairs with the links that the rules should make: gold links or pseudo-labels."""

    facts: Facts
    labels: Links
    probability: Floats  # of each wanted link
    neutral: Links  # neither right nor wrong
    shared: Links
    threshold_factor: float  # links are made from a probability of this much times the F that the rules reach

    @classmethod
    def of_gold(cls, facts: Facts, gold: Gold) -> "TrainingSet":
        shared = gold.sure.where(fertility_weights(gold.sure, facts.bitext) < 1)
        return cls(facts, gold.sure, np.ones(len(gold.sure)), gold.possible - gold.sure, shared, BEST_FOR_F)

    def label_of(self, cells: Links) -> Floats:
        return np.append(self.probability, 0)[find(self.labels.keys, cells.keys)]

    def f_score(self, links: Links) -> float:
        """Return the expected F of these links against the labels, with add-one smoothing."""
        judged = links - self.neutral
        return float((2 * self.label_of(judged).sum() + 1) / (len(judged) + self.probability.sum() + 2))

    def as_gold(self) -> Gold:
        """Return the labels that are more likely right than wrong, for the counts in the rule file."""
        sure = self.labels.where(self.probability > 0.5)
        return Gold(sure, sure | self.neutral)


def examples_of(training: TrainingSet, alignment: Alignment, random: np.random.Generator) -> WeightedExamples:
    """Return word pairs as examples, each in a copy of its sentence pair with the links that one round saw.

    A link is an example in the round in which it was made. Any other cell divides its weight among several rounds.
    """
    cells, weight = sample_cells(training, alignment.links, random)
    labels, weight = training.label_of(cells), weight * np.where(cells.among(training.shared), SHARED, 1)
    made = np.append(alignment.round, NEVER)[find(alignment.links.keys, cells.keys)]
    last = np.zeros(len(training.facts), np.int64)
    np.maximum.at(last, alignment.links.pair, alignment.round)
    final = last[cells.pair] + 1
    copies = np.minimum(final, EARLY_ROUNDS + 1)
    pairs, links, examples, places, shares = [], [], [], [], []
    for round in (*range(1, LATE_ROUNDS + 1), NEVER):
        passed = np.where(round == NEVER, final > EARLY_ROUNDS, (round <= EARLY_ROUNDS) & (round <= final))
        share = np.where(made == NEVER, passed / copies, (made == round) + (made > round) * passed * EARLY)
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
    )


def sample_cells(training: TrainingSet, links: Links, random: np.random.Generator) -> tuple[Links, Floats]:
    """Return the word pairs that have evidence or a link nearby and a sample of the rest, with weights."""
    bitext = training.facts.bitext
    likely = [evidence.links.keys for evidence in training.facts.evidence.values()]
    near = Links(distinct(np.concatenate((training.labels.keys, neighbourhood(links, bitext), *likely))), len(bitext))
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
