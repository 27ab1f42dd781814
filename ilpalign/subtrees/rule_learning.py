"""Learn weighted rules for node pairs: search for clauses that explain what is still wrong, weigh them, and repeat."""

from dataclasses import replace
from functools import partial

import numpy as np
from scipy.special import logit

from ilpalign.corpus import Bools, Floats, Links
from ilpalign.induction.boosting import Booster, Covers, WeightedExamples, evidence_tests
from ilpalign.induction.examples import relation_tables, word_pairs
from ilpalign.induction.ilp.search import search
from ilpalign.induction.task import Settings, Task
from ilpalign.induction.vote import Vote, rule_of, thousandths
from ilpalign.propagation.factors import E, F
from ilpalign.rules.background import shipped_background
from ilpalign.rules.naming import with_readable_names
from ilpalign.rules.printer import comment_lines
from ilpalign.rules.syntax import BLOCK, Clause, Literal, RuleSet
from ilpalign.runtime.progress import track
from ilpalign.subtrees.rules import BACKGROUND, CANDIDATE, FORMAT, MEASURES, TESTS, NodeRules, node_facts
from ilpalign.subtrees.search import LINK_PROBABILITY, nothing_to_learn_error
from ilpalign.subtrees.treebank import Treebank

STAGES = 6
SAMPLE = 25  # tree pairs that one search looks at; the weights are fitted on all
EXAMPLES = 1000  # candidates from those pairs, drawn in proportion to how wrong the rules still are about them
SEARCH = Settings("gain", i=2, clauselength=5, nodes=100, minpos=8, smoothing=20, cost=0.5, open_depth=1, branches=1)
SEEDS, PER_SEED = 20, 6  # examples that one search saturates, and clauses kept for each
RELATED = ("overlap", "best_for_source", "best_for_target", "heads_linked")  # tried on parents and children too
L1, L2 = 1.0, 1.0  # penalties on the weights
MAX_RULES = 60  # about what a person will read
MIN_GAIN = 0.5  # in log likelihood: the least that a rule must add
IS_CANDIDATE = Literal(CANDIDATE, (E, F))
OPENING = (
    "Rules for subtree links, learned by ilpalign. This file is yours to edit.",
    "E is a source node and F a target node. They are proposed for a link if the weights of the rules that hold",
    "for them sum to more than the threshold. The counts are of the candidates in {pairs:,} tree pairs.",
)


def learn_rules(treebank: Treebank, gold: Links, own: RuleSet, seed: int = 0) -> NodeRules:
    """Learn rules from gold node links. The user's relations in `own` are copied in, so the result stands alone."""
    background, facts = shipped_background(BACKGROUND) + own, node_facts(treebank)
    candidates = facts.evidence[CANDIDATE].links - facts.anchors
    right = candidates.among(gold)
    if right.all() or not right.any():
        raise nothing_to_learn_error()
    examples = WeightedExamples(facts, candidates, right.astype(float), np.ones(len(right)))
    prior = Vote(logit(right.mean()))
    booster = Booster(background, prior, MAX_RULES, MIN_GAIN, L1, L2, warm_start=False, distinct_covers=True)
    single_tests = [rule_of(test) for test in evidence_tests(facts) if test != IS_CANDIDATE]
    searches = [partial(_search_residuals, examples, background, np.random.default_rng(seed))] * STAGES
    vote = booster.boost(prior, examples, single_tests, track(searches, "Searching for rules", STAGES))
    rules = _rule_file(vote, booster.add_clauses({}, vote.weights, examples), right)
    opening = comment_lines(line.format(pairs=len(treebank)) for line in OPENING) + "\n"
    return NodeRules(replace(rules, opening=opening) + RuleSet(own.helpers))


def _search_residuals(
    examples: WeightedExamples, background: RuleSet, random: np.random.Generator, residuals: Floats
) -> list[Clause]:
    """Search a sample of the pairs for clauses that hold mostly for missed links, or mostly for wrong ones."""
    sample = np.sort(random.permutation(len(examples.facts))[:SAMPLE])
    facts, candidates = examples.facts.take(sample), examples.cells.take(sample)
    errors = residuals[examples.cells.places(sample)]
    drawn = random.poisson(EXAMPLES * np.abs(errors) / np.abs(errors).sum())
    missed, wrong = (random.permutation(np.flatnonzero(side & (drawn > 0))) for side in (errors > 0, errors < 0))
    head, *_ = (mode for mode in background.modes if mode.is_head)
    body = [mode for mode in background.modes if not mode.is_head]
    tables, symbols = relation_tables(background, body, facts, facts.anchors)
    pairs = word_pairs(candidates, facts.bitext)
    depths = {name: 0 for name in (*MEASURES, *TESTS) if name not in RELATED}
    settings = replace(SEARCH, seeds=SEEDS, per_seed=PER_SEED)
    given = pairs[missed], pairs[wrong], symbols, drawn[missed], drawn[wrong]
    return [found.clause for found in search(Task(head, body, tables, *given, depths=depths, settings=settings))]


def _rule_file(vote: Vote, covers: Covers, right: Bools) -> RuleSet:
    """Return the positive rules and then the negative ones, each ordered by its weight times its coverage."""
    lift = max(0, vote.bias - logit(LINK_PROBABILITY))  # a threshold cannot be negative
    entries = [(clause, weight, covers[clause]) for clause, weight in vote.weights.items()]
    entries.append((rule_of(IS_CANDIDATE), lift, np.arange(len(right))))
    rules = []
    for clause, weight, places in sorted(entries, key=lambda entry: (entry[1] < 0, -abs(entry[1]) * len(entry[2]))):
        if thousandths(weight):
            note = f"holds for {len(places):,}, of which the gold links {100 * right[places].mean():.0f} %"
            rule = with_readable_names(clause, (*MEASURES, *TESTS))
            rules.append(replace(rule, weight=thousandths(weight), comment="\n" + comment_lines([note])))
    veto = Clause(Literal(BLOCK, (E, F)), (replace(IS_CANDIDATE, negated=True),), comment="\n")
    settings = {"format": FORMAT, "threshold": lift - vote.bias + logit(LINK_PROBABILITY), "even": lift - vote.bias}
    return RuleSet((*rules, veto), tuple((name, thousandths(value)) for name, value in settings.items()))
