"""The default recipe: word statistics and general rules, the grammar that their links show, and what gold adds.

Twice, the rules' links are counted into the HMMs, so that what the rules saw in one pair helps in the others.
"""

from functools import partial

import numpy as np

from ilpalign.corpus import InputError
from ilpalign.evidence.hmm.model import HMMAligner
from ilpalign.evidence.methods import HMM
from ilpalign.induction.general import load_general
from ilpalign.induction.options import LearningOptions
from ilpalign.induction.training import RecipeResult, TrainingData, sample_pairs
from ilpalign.induction.vote import Vote
from ilpalign.induction.weighted.bias import GRAMMAR, LanguageBias
from ilpalign.induction.weighted.feedback import ObservedPairs, align_chunks, count_rule_links, observe_chunks
from ilpalign.induction.weighted.grammar import PairGrammar, find_grammar
from ilpalign.induction.weighted.layout import rule_file
from ilpalign.induction.weighted.weighing import vote_without_gold
from ilpalign.rules.compare import canonical
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers

SAMPLE, SLOW_SAMPLE = 2000, 500  # pairs that the grammar is found in; fewer with a slow source, such as an encoder
GOLD_SAMPLE = 2000
FEEDBACK_PAIRS = 4000  # a larger corpus gains little from more, since its counts are sound
RULES = 70


def learn(data: TrainingData, options: LearningOptions, workers: Workers) -> RecipeResult:
    if options.evalfn not in (None, "gain"):
        raise InputError(f"Weighted rules are scored by gain. For --evalfn {options.evalfn}, add --recipe paper.")
    random, method = np.random.default_rng(options.seed), options.methods[0] if data.anchors is None else HMM
    general, bias = load_general(data.bitext), LanguageBias.of(data.background, GRAMMAR)
    # Unless a sample is asked for, a text has one grammar, whatever the seed.
    size, seed = (options.sample, options.seed) if options.sample else (SLOW_SAMPLE if data.sources else SAMPLE, 0)
    sample = sample_pairs(data.bitext, size, np.random.default_rng(seed))
    studied = observe_chunks(data, method, sample)
    counted = studied
    absent = data.earlier.absent_gold if data.earlier else 0
    if data.earlier and absent:  # their links are in the counts, and must stay there
        counted = observe_chunks(data, method, np.intersect1d(sample, data.earlier.new_pairs))
    elif not data.sources:  # a slow source is spared a second reading of the corpus
        counted = observe_chunks(data, method, sample_pairs(data.bitext, FEEDBACK_PAIRS, np.random.default_rng(seed)))

    feed_back = partial(count_rule_links, chunks=counted, data=data, workers=workers)
    aligner = data.learn_source(HMM, workers, {})
    assert isinstance(aligner, HMMAligner)
    if data.earlier and (earlier := data.earlier.rules):
        vote, questions = Vote.of(earlier.rules, earlier.statistics), list(map(canonical, earlier.questions))
        aligner = feed_back(aligner, vote)
    else:
        aligner = feed_back(aligner, general.vote)
        text = align_chunks(aligner, general.vote, studied, data.background, workers)
        grammar = PairGrammar()
        if any(side.parsed for side in data.bitext.sides):
            log.info("Searching for the grammar")
            grammar = find_grammar(text, bias)
        vote = vote_without_gold(general, grammar, text, bias, options.max_rules or RULES)
        questions = list(grammar.questions)

    judged = None
    if data.gold and (gold := data.gold.take(sample_pairs(data.gold.bitext, options.sample or GOLD_SAMPLE, random))):
        from ilpalign.induction.weighted.gold import learn_from_gold  # it loads SciPy, which takes a while

        pairs = ObservedPairs.of(gold.bitext, data, method)
        given = questions, options.max_rules, absent, data.background, random, workers
        vote, aligner = learn_from_gold(vote, aligner, pairs, gold.gold, feed_back, *given)
        judged = align_chunks(aligner, vote, [pairs], data.background, workers), gold.gold
    else:
        aligner = feed_back(aligner, vote)

    text = align_chunks(aligner, vote, studied, data.background, workers)
    rules = rule_file(vote, general.vote, questions, text, sample, judged, workers, options.keep_rare)
    return RecipeResult(rules, {HMM: aligner, **data.sources}, method, vote.statistics)
