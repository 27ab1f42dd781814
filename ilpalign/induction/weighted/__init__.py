"""The default recipe: HMM anchors, and weighted rules that are boosted on pseudo-labels and then on any gold.

Halfway, the rules' links are counted into the HMMs, so that what the rules saw in one pair helps in the others.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ilpalign.corpus import Bitext, Gold, InputError, Ints, Links
from ilpalign.evidence import hmm
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.methods import HMM
from ilpalign.induction.boosting import Booster, Vote, evidence_tests, rule_of, thousandths
from ilpalign.induction.options import LearningOptions
from ilpalign.induction.teacher import caution, taught_links
from ilpalign.induction.training import RecipeResult, TrainingData, sample_pairs
from ilpalign.induction.weighted.bias import LanguageBias
from ilpalign.induction.weighted.feedback import ObservedPairs, reestimate_links
from ilpalign.induction.weighted.residuals import search_residuals
from ilpalign.induction.weighted.states import TrainingSet, examples_of
from ilpalign.induction.weighted.vetoes import learn_vetoes
from ilpalign.induction.writing import annotate_rules
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.fixpoint import propagate
from ilpalign.propagation.program import compile_rules
from ilpalign.propagation.query import where_rules_hold
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import Literal, RuleSet
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

SAMPLE, GOLD_SAMPLE = 500, 2000  # pairs that rules are searched on
FEEDBACK_PAIRS, FEEDBACK_CHUNK = 4000, 500  # a larger corpus gains little from more, since its counts are sound
MUCH_GOLD = 300  # pairs from which more searches, and more rules, pay
RULES, GOLD_RULES, MUCH_GOLD_RULES = 100, 200, 500
# How many seed examples the search of each stage has, before the rules' links are counted into the HMMs and after.
STAGES = [40, 40], [40, 0]
GOLD_STAGES = [30, 30], [30, 0]
MUCH_GOLD_STAGES = [60, 60, 60], [60, 60, 60, 0]
L1, L1_PER_LITERAL, L2, MIN_GAIN = 0.25, 0.1, 1.5, 0.25  # chosen by cross-validation on dev
PRIOR_PAIRS = 20  # so many gold pairs have as much say in the threshold as the rules learned without gold
PRIOR_PRECISION = 20.0  # a rule learned without gold has proved itself on many pairs, so a few need not prove it again
COMPETITION = Literal("linked", (E,)), Literal("linked", (F,))


def learn(data: TrainingData, options: LearningOptions, workers: Workers) -> RecipeResult:
    if options.evalfn not in (None, "gain"):
        raise InputError(f"Weighted rules are scored by gain. For --evalfn {options.evalfn}, add --recipe paper.")
    random, method = np.random.default_rng(options.seed), options.methods[0] if data.anchors is None else HMM
    aligner = hmm.learn(data.bitext, data.gold, workers)
    pairs, gold = observe_sample(data, method, sample_pairs(data.bitext, options.sample or SAMPLE, random)), None
    # A slow source, such as an encoder, is spared a second reading of the corpus.
    feedback = [pairs] if data.sources else feedback_chunks(data, method, random)

    training, (before, after) = training_set(pairs, gold, aligner), STAGES
    bias, limit = LanguageBias.of(data.background, training.facts), min(RULES, options.max_rules or RULES)
    booster = Booster(
        data.background,
        Vote(),
        limit,
        MIN_GAIN,
        L1,
        L2,
        L1_PER_LITERAL,
        PRIOR_PRECISION,
        bias.required,
        workers=workers,
    )
    vote = train(Vote(), training, before, booster, bias, random)

    if data.gold and (
        annotated := data.gold.take(sample_pairs(data.gold.bitext, options.sample or GOLD_SAMPLE, random))
    ):
        much, gold = len(annotated) >= MUCH_GOLD, annotated.gold
        before, after = MUCH_GOLD_STAGES if much else GOLD_STAGES
        limit = options.max_rules or (MUCH_GOLD_RULES if much else GOLD_RULES)
        pairs = ObservedPairs.of(annotated.bitext, data, method)
        facts = pairs.facts(pairs.posteriors(aligner))
        vetoes = tuple(learn_vetoes(facts, gold, bias, limit // 10))
        for vetoed in where_rules_hold(data.background, vetoes, facts, facts.anchors):
            gold = Gold(gold.sure - vetoed, gold.possible | vetoed)
        booster = replace(booster, prior=vote, max_rules=limit - len(vetoes))
        vote = train(replace(vote, vetoes=vetoes), TrainingSet.of_gold(facts, gold), before, booster, bias, random)

    aligner = count_rule_links(aligner, vote, feedback, data, workers)
    training = training_set(pairs, gold, aligner)
    vote = train(vote, training, after, booster, bias, random)
    rules = rule_file(vote, training, data.background, annotated.gold if gold else None)
    return RecipeResult(rules, {HMM: aligner, **data.sources}, method)


def train(
    vote: Vote,
    training: TrainingSet,
    stages: Sequence[int],
    booster: Booster,
    bias: LanguageBias,
    random: np.random.Generator,
) -> Vote:
    """In each stage, run the rules, take the states that they pass through as examples, and boost on those.

    A stage with no seeds has no search: it only fits the weights to the new examples.
    """
    single_tests = [canonical(rule_of(test)) for test in (*COMPETITION, *evidence_tests(training.facts))]
    trust = len(training.facts) / (len(training.facts) + PRIOR_PAIRS) if booster.prior.weights else 1
    for seeds in track(stages, "Searching for rules", len(stages)):
        alignment = propagate(compile_rules(vote.rules(), bias.background), training.facts)
        best = training.threshold_factor * training.f_score(alignment.links)
        vote = replace(vote, min_probability=trust * best + (1 - trust) * booster.prior.min_probability)
        examples = examples_of(training, alignment, random)
        searches = [partial(search_residuals, examples, bias, seeds, random)] if seeds else []
        vote = booster.boost(vote, examples, single_tests, searches)
    return vote


def observe_sample(data: TrainingData, method: str, pairs: Ints) -> ObservedPairs:
    return ObservedPairs.of(data.bitext.take(pairs), data, method if data.anchors is None else data.anchors.take(pairs))


def feedback_chunks(data: TrainingData, method: str, random: np.random.Generator) -> list[ObservedPairs]:
    pairs = sample_pairs(data.bitext, FEEDBACK_PAIRS, random)
    parts = np.split(pairs, np.arange(FEEDBACK_CHUNK, len(pairs), FEEDBACK_CHUNK))
    return [observe_sample(data, method, part) for part in parts]


def training_set(pairs: ObservedPairs, gold: Gold | None, aligner: HMMAligner) -> TrainingSet:
    """Return the pairs labelled with their gold, or else with pseudo-labels."""
    facts = pairs.facts(pairs.posteriors(aligner))
    if gold:
        return TrainingSet.of_gold(facts, gold)
    labels, probability = taught_links(
        pairs.bitext, pairs.posteriors(aligner, floor=0), aligner.link_rates(pairs.bitext)
    )
    none = Links.none(len(facts))
    return TrainingSet(facts, labels, probability, none, none, caution(probability))


def count_rule_links(
    aligner: HMMAligner, vote: Vote, chunks: Sequence[ObservedPairs], data: TrainingData, workers: Workers
) -> HMMAligner:
    """Return the HMMs with the rules' links counted for these pairs. Gold pairs keep their gold links."""
    found = workers.map(reestimate_links, (aligner, compile_rules(vote.rules(), data.background)), chunks)
    links, probability = zip(*track(found, "Teaching the statistics", len(chunks)), strict=True)
    bitext = Bitext.join([chunk.bitext for chunk in chunks])
    aligner = aligner.with_counted_links(bitext, Links.join(links), np.concatenate(probability))
    return hmm.with_gold(aligner, data.gold) if data.gold else aligner


def rule_file(vote: Vote, training: TrainingSet, background: RuleSet, gold: Gold | None) -> RuleSet:
    """Return the vote as commented rules, with the anchors' precision as their confidence."""
    rules, anchors = vote.rules(), training.facts.anchors - training.neutral
    precision = min((training.label_of(anchors).sum() + 1) / (len(anchors) + 2), 0.99)
    rules = replace(rules, settings=(*rules.settings, ("anchor_confidence", thousandths(precision))))
    if gold:
        return annotate_rules(rules, background, training.facts, gold)
    return annotate_rules(rules, background, training.facts, training.as_gold(), "the links that it was learned from")
