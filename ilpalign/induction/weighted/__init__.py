"""The default recipe: word statistics and general rules, the grammar that their links show, and what gold adds.

Twice, the rules' links are counted into the HMMs, so that what the rules saw in one pair helps in the others.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ilpalign.corpus import InputError, Ints, Links
from ilpalign.evidence import hmm
from ilpalign.evidence.methods import HMM, level_of
from ilpalign.induction.general import GeneralRules, Weighting, load_general
from ilpalign.induction.options import LearningOptions
from ilpalign.induction.training import RecipeResult, TrainingData, sample_pairs
from ilpalign.induction.vote import Vote, rule_of
from ilpalign.induction.weighted.bias import GRAMMAR, LanguageBias
from ilpalign.induction.weighted.cases import AlignedText
from ilpalign.induction.weighted.feedback import ObservedPairs, align_chunks, count_rule_links, observe_chunks
from ilpalign.induction.weighted.grammar import PRECISE, Construction, Grammar, find_grammar
from ilpalign.induction.weighted.layout import rule_file
from ilpalign.propagation.factors import E, F
from ilpalign.propagation.fixpoint import probability
from ilpalign.propagation.query import where_rules_hold
from ilpalign.rules.compare import canonical
from ilpalign.rules.syntax import WEIGHT_UNIT, Literal
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers

SAMPLE, SLOW_SAMPLE = 2000, 500  # pairs that the grammar is found in; fewer with a slow source, such as an encoder
GOLD_SAMPLE = 2000
FEEDBACK_PAIRS = 4000  # a larger corpus gains little from more, since its counts are sound
RULES = 70
THRESHOLD_FACTOR = 0.5  # a link raises F if its probability is above F / 2


def learn(data: TrainingData, options: LearningOptions, workers: Workers) -> RecipeResult:
    if options.evalfn not in (None, "gain"):
        raise InputError(f"Weighted rules are scored by gain. For --evalfn {options.evalfn}, add --recipe paper.")
    random, method = np.random.default_rng(options.seed), options.methods[0] if data.anchors is None else HMM
    general, bias = load_general(data.bitext), LanguageBias.of(data.background, GRAMMAR)
    sample = sample_pairs(data.bitext, options.sample or (SLOW_SAMPLE if data.sources else SAMPLE), random)
    studied = observe_chunks(data, method, sample)
    counted = (
        studied if data.sources else observe_chunks(data, method, sample_pairs(data.bitext, FEEDBACK_PAIRS, random))
    )

    feed_back = partial(count_rule_links, chunks=counted, data=data, workers=workers)
    aligner = feed_back(hmm.learn(data.bitext, data.gold, workers), general.vote)
    text = align_chunks(aligner, general.vote, studied, data.background, workers)
    grammar = Grammar()
    if any(side.parsed for side in data.bitext.sides):
        log.info("Searching for the grammar")
        grammar = find_grammar(text, bias)
    vote = vote_without_gold(general, grammar, text, bias, options.max_rules or RULES)

    judged = None
    if data.gold and (gold := data.gold.take(sample_pairs(data.gold.bitext, options.sample or GOLD_SAMPLE, random))):
        from ilpalign.induction.weighted.gold import learn_from_gold  # it loads SciPy, which takes a while

        pairs = ObservedPairs.of(gold.bitext, data, method)
        given = grammar.questions, options.max_rules, data.background, random, workers
        vote, aligner = learn_from_gold(vote, aligner, pairs, gold.gold, feed_back, *given)
        judged = align_chunks(aligner, vote, [pairs], data.background, workers), gold.gold
    else:
        aligner = feed_back(aligner, vote)

    text = align_chunks(aligner, vote, studied, data.background, workers)
    rules = rule_file(vote, general.vote, grammar.questions, text, sample, judged, workers)
    return RecipeResult(rules, {HMM: aligner, **data.sources}, method, vote.statistics)


def vote_without_gold(
    general: GeneralRules, grammar: Grammar, text: AlignedText, bias: LanguageBias, limit: int
) -> Vote:
    """Return the general rules and the most frequent of the grammar, `limit` in all, with a threshold for this text."""
    vote = general.best_within(limit)
    room = limit - 1 - len(vote.weights) if vote is general.vote else 0
    vote = with_grammar(vote, [*users_rules(text, bias), *grammar.constructions][:room], general.grammar)
    statistics = {**vote.statistics, **second_opinions(text, general.grammar)}
    return replace(vote, statistics=statistics, min_probability=THRESHOLD_FACTOR * expected_f(text, general.vote))


def expected_f(text: AlignedText, vote: Vote) -> float:
    """Return the F that the links can expect: their confidences are the hits, and what the statistics give others the misses."""
    assert text.facts.statistics
    hits, others = text.alignment.confidence.sum(), ~text.facts.statistics.links.among(text.links)
    misses = probability(WEIGHT_UNIT * (text.facts.statistics.scores[others] + vote.bias)).sum()
    return float((2 * hits + 1) / (len(text.links) + hits + misses + 1))


def with_grammar(vote: Vote, constructions: Sequence[Construction], weighting: Weighting) -> Vote:
    weights = {each.rule: weighting.weight(each.links, each.holds, each.one_to_many) for each in constructions}
    return replace(vote, weights={**weights, **vote.weights})


def users_rules(text: AlignedText, bias: LanguageBias) -> Iterator[Construction]:
    """Yield a rule for each of the user's tests of two words, such as a dictionary, that mostly holds for links."""
    rules = [canonical(rule_of(Literal(mode.name, (E, F)))) for mode in bias.pair_tests if not mode.negated]
    for rule, cells in zip(
        rules, where_rules_hold(text.background, rules, text.facts, text.links) if rules else (), strict=True
    ):
        if len(cells) and len(links := cells & text.links) >= PRECISE * len(cells):
            yield Construction(rule, len(cells), len(links))


def second_opinions(text: AlignedText, weighting: Weighting) -> dict[str, float]:
    """Return a weight in the statistics for each further method's evidence, from its precision as for a rule."""
    weights = {}
    for name, evidence in text.facts.evidence.items():
        if name not in hmm.METHOD.predicates:
            cells = evidence.links.where(level_of(evidence).scores >= 0.5)
            weights[name] = weighting.weight(len(cells & text.links), len(cells), False)
    return weights
