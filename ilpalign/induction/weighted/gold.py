"""What gold links add to a rule file: answers to its questions, further rules, exceptions, vetoes and new weights."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from ilpalign.corpus import Gold
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.induction.general import load_general
from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted.bias import GENERAL, GRAMMAR, LanguageBias
from ilpalign.induction.weighted.cases import AlignedText
from ilpalign.induction.weighted.claims import claims_of
from ilpalign.induction.weighted.feedback import ObservedPairs
from ilpalign.induction.weighted.fitting import booster_for, train
from ilpalign.induction.weighted.states import SHARED, TrainingSet
from ilpalign.induction.weighted.vetoes import learn_vetoes
from ilpalign.propagation.query import where_rules_hold
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import Clause, RuleSet
from ilpalign.runtime.workers import Workers

MUCH_GOLD = 300  # pairs from which more searches, and more rules, pay
RULES, MUCH_GOLD_RULES = 80, 150
# How many seed examples the search of each stage has, before the rules' links are counted into the HMMs and after.
STAGES = [30, 30], [30, 0]
MUCH_GOLD_STAGES = [60, 60, 60], [60, 60, 60, 0]
RULES_PER_VETO = 10
YES = 4.0  # the weight that the rule of a question starts from: with the general rules', enough for most links


def learn_from_gold(
    prior: Vote,
    aligner: HMMAligner,
    pairs: ObservedPairs,
    gold: Gold,
    feed_back: Callable[[HMMAligner, Vote], HMMAligner],
    questions: Sequence[Clause],
    max_rules: int | None,
    absent: int,
    background: RuleSet,
    random: np.random.Generator,
    workers: Workers,
) -> tuple[Vote, HMMAligner]:
    """Go on from the prior vote. Return the new vote, and the HMMs with its links counted.

    `absent` is the number of further gold pairs that the prior was fitted to.
    """
    much, bias = len(pairs.bitext) + absent >= MUCH_GOLD, LanguageBias.of(background, GENERAL, GRAMMAR)
    before, after = MUCH_GOLD_STAGES if much else STAGES
    # A little gold has the general rules' caution about shared words to overcome, and much gold has its own to keep.
    shared_weight = SHARED if much else 1.0
    limit = max_rules or (MUCH_GOLD_RULES if much else RULES)

    facts, measures, _ = pairs.observe(aligner)
    prior = with_answers(prior, questions, TrainingSet(facts, measures, gold), background)
    max_vetoes = limit // RULES_PER_VETO
    found = learn_vetoes(facts, gold, bias, max_vetoes)
    vetoes = (*prior.vetoes, *(veto for veto in found if canonical(veto) not in prior.vetoes))[:max_vetoes]
    for vetoed in where_rules_hold(background, vetoes, facts, facts.anchors):
        gold = Gold(gold.sure - vetoed, gold.possible | vetoed)
    booster = booster_for(prior, limit - 1 - len(vetoes), bias, workers, absent)
    training = TrainingSet(facts, measures, gold, shared_weight)
    vote = train(replace(prior, vetoes=vetoes), training, before, booster, bias, random, questions, absent)

    aligner = feed_back(aligner, vote)
    facts, measures, _ = pairs.observe(aligner)
    training = TrainingSet(facts, measures, gold, shared_weight)
    vote = train(vote, training, after, booster, bias, random, questions, absent)
    if max_rules and max_rules > 1:  # a few rules that are taken from a larger whole can do harm
        alone = load_general(pairs.bitext).best_within(1)
        alone = train(alone, training, [0, 0], booster_for(alone, 0, bias, workers), bias, random)
        vote = max(vote, alone, key=lambda each: training.f_score(training.align(each, background).links))
    return vote, aligner


def with_answers(vote: Vote, questions: Sequence[Clause], training: TrainingSet, background: RuleSet) -> Vote:
    """Return the vote with the rule of each question that the gold says yes to."""
    text = AlignedText(training.facts_under(vote), training.align(vote, background), background)
    answers = (claim.sure_links(training.gold).answer for claim in claims_of(questions, text))
    agreed = list(compress(questions, answers))
    return replace(vote, weights={**vote.weights, **dict.fromkeys(agreed, YES)})
