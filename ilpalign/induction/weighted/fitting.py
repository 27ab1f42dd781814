"""Fit a vote to gold links: search for what it gets wrong, weigh the rules, and set the threshold."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

from ilpalign.evidence.hmm.measures import ANCHOR
from ilpalign.induction.boosting import Booster
from ilpalign.induction.vote import BEST_FOR_F, Vote
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.induction.weighted.residuals import search_residuals
from ilpalign.induction.weighted.states import TrainingSet, examples_of
from ilpalign.rules.syntax import Clause
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

L1, L1_PER_LITERAL, L2, MIN_GAIN = 0.25, 0.1, 3.0, 0.25  # chosen by cross-validation on dev
L2_PER_ABSENT_PAIR = 0.3  # with none, ten new pairs undid up to 0.8 AER of what the earlier gold had taught on dev
PRIOR_PAIRS = 20  # so many gold pairs have as much say in the threshold as the rules learned without gold
PRIOR_PRECISION = 20.0  # a rule learned without gold has proved itself on many pairs, so a few need not prove it again


def booster_for(prior: Vote, max_rules: int, bias: LanguageBias, workers: Workers, absent: int = 0) -> Booster:
    """Return the booster that moves the prior's weights only as far as the examples speak against them.

    They hold the firmer for the `absent` gold pairs that they were fitted to.
    """
    penalties = MIN_GAIN, L1, L2 + L2_PER_ABSENT_PAIR * absent, L1_PER_LITERAL, PRIOR_PRECISION
    return Booster(bias.background, prior, max_rules, *penalties, bias.required, workers=workers)


def train(
    vote: Vote,
    training: TrainingSet,
    stages: Sequence[int],
    booster: Booster,
    bias: LanguageBias,
    random: np.random.Generator,
    offered: Sequence[Clause] = (),
    absent: int = 0,
) -> Vote:
    """In each stage, run the rules, take the states that they pass through as examples, and boost on those.

    `stages` gives the number of seed examples in each search. A stage with none only fits the weights.
    """
    trust = len(training.facts) / (len(training.facts) + PRIOR_PAIRS + absent)
    for seeds in track(stages, "Searching for rules", len(stages)):
        alignment = training.align(vote, bias.background)
        best = BEST_FOR_F * training.f_score(alignment.links)
        vote = replace(vote, min_probability=trust * best + (1 - trust) * booster.prior.min_probability)
        examples = examples_of(training, alignment, random)
        searches = [partial(search_residuals, examples, bias, seeds, random)] if seeds else []
        vote = booster.boost(vote, examples, offered, searches)
    return calibrate_anchors(vote, training, booster.prior)


def calibrate_anchors(vote: Vote, training: TrainingSet, prior: Vote) -> Vote:
    """Return the vote with the weight of being an anchor at which the anchors' confidences add up to those right.

    No rule votes on an anchor, so this weight stands for the support that it would have had.
    """
    anchors = training.facts.anchors - training.neutral
    measures = training.measures.of_cells(anchors)
    odds = measures.vote({**vote.statistics, ANCHOR: 0.0}).scores.astype(float) + vote.bias
    right, centre = anchors.among(training.gold.sure), prior.statistics.get(ANCHOR, 0.0)

    def slope(weight: float) -> float:
        return float(((expit(odds + weight) - right) * measures.values[ANCHOR]).sum() + L2 * (weight - centre))

    reach = 1 + len(anchors) / L2
    return replace(vote, statistics={**vote.statistics, ANCHOR: brentq(slope, centre - reach, centre + reach)})
