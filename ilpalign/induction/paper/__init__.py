"""Ozdowska and Claveau's recipe: learn plain rules that carry a link along the two trees, with anchors as examples."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ilpalign.corpus import Facts, Gold, InputError
from ilpalign.evidence.methods import CLA, gather_facts, predicates_of
from ilpalign.induction.examples import evidence_modes, modes_of, relation_tables, word_pairs
from ilpalign.induction.ilp.search import search
from ilpalign.induction.options import LearningOptions
from ilpalign.induction.paper.holdout import HoldoutExamples, from_anchors, from_gold, positives_only
from ilpalign.induction.task import OUTPUT, Found, Settings, Task
from ilpalign.induction.training import RecipeResult, TrainingData, sample_pairs
from ilpalign.induction.writing import annotate_rules
from ilpalign.rules.compare import subsumes
from ilpalign.rules.parser import parse_unchecked
from ilpalign.rules.syntax import Clause, Literal, Mode, RuleSet
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers

SAMPLE = 1000  # pairs, as in the paper
MODES = "modes_paper"
MAX_RULES = 100
POSITIVES_PER_MINPOS = 900  # a rule must explain this small a share of the positives, and at least two
SETTINGS = Settings(i=3, clauselength=6, nodes=5000, minacc=0.6, open_depth=0, branches=1, seeds=600)
GOLD_SETTINGS = replace(SETTINGS, clauselength=7, nodes=1000, minacc=0.7)  # these rules have no guard to lean on
WORD_ORDER, LINK = "next", "aw"
TESTS = ("pos", "same_pos")

GUARD = parse_unchecked(
    """

% The test of every rule that was learned from anchors: neither word has a link yet, and the lexicon has nothing
% against the pair. Without likely/3 the rules link more words, and more of them wrongly.
plausible(E, F) :- free(E), free(F), likely(E, F, low).
""",
    "the paper recipe",
)


def learn(data: TrainingData, options: LearningOptions, workers: Workers) -> RecipeResult:
    if with_evalfn(options.evalfn, SETTINGS).evalfn == "gain":
        raise InputError("The paper recipe learns plain rules, and evalfn gain is for weighted ones. Leave it out.")
    method = options.methods[0] if data.anchors is None else CLA
    # cla comes first, so that `likely` is the same whatever gives the anchors.
    sources = {CLA: data.learn_source(CLA, workers, {}), **data.sources}
    random = np.random.default_rng(options.seed)
    chosen = sample_pairs(data.bitext, options.sample or SAMPLE, random)
    facts, judged = gather_facts(sources, method, data.bitext.take(chosen), data.schemes), None
    if data.anchors is not None:
        facts = replace(facts, anchors=data.anchors.take(chosen))

    log.info("Searching for rules")
    independent = [mode for mode in evidence_modes(facts) if mode.name not in predicates_of([CLA, method])]
    task = anchor_task(facts, data.background, independent, options.evalfn, random)
    found = [replace(each, clause=with_guard(each.clause)) for each in search_both_paths(task)]
    if data.gold:
        gold = data.gold.take(sample_pairs(data.gold.bitext, options.sample or SAMPLE, random))
        facts, judged = gather_facts(sources, method, gold.bitext, data.schemes), gold.gold
        task = gold_task(facts, judged, data.background, options.evalfn, random)
        found += [replace(each, clause=on_free_words(each.clause)) for each in search_both_paths(task)]
    earlier = data.earlier.rules.rules.rules if data.earlier and data.earlier.rules else ()
    ranked = [*earlier, *(each.clause for each in sorted(found, key=lambda each: -each.score))]
    rules = RuleSet(tuple(best_clauses(ranked, options.max_rules or MAX_RULES))) + GUARD
    return RecipeResult(annotate_rules(rules, data.background, facts, judged, options.keep_rare), sources, method)


def anchor_task(
    facts: Facts, background: RuleSet, evidence: Sequence[Mode], evalfn: str | None, random: np.random.Generator
) -> Task:
    """Return the task of predicting held-out anchors.

    `evidence` must have had no part in choosing the anchors, or the search would learn to repeat that choice.
    """
    modes = [
        mode for mode in modes_of(MODES, background, evidence) if mode.name not in TESTS or mode in background.modes
    ]
    return task_of(from_anchors(facts, random), modes, background, with_evalfn(evalfn, SETTINGS), random)


def gold_task(facts: Facts, gold: Gold, background: RuleSet, evalfn: str | None, random: np.random.Generator) -> Task:
    modes = modes_of(MODES, background, evidence_modes(facts))
    return task_of(from_gold(facts, gold, random), modes, background, with_evalfn(evalfn, GOLD_SETTINGS), random)


def with_evalfn(evalfn: str | None, settings: Settings) -> Settings:
    return replace(settings, evalfn=evalfn or settings.evalfn, minacc=0 if evalfn == "posonly" else settings.minacc)


def task_of(
    examples: HoldoutExamples,
    modes: Sequence[Mode],
    background: RuleSet,
    settings: Settings,
    random: np.random.Generator,
) -> Task:
    if settings.evalfn == "posonly":
        examples = positives_only(examples, random)
    tables, symbols = relation_tables(background, modes, examples.facts, examples.facts.anchors)
    positives, negatives = (word_pairs(of, examples.facts.bitext) for of in (examples.positives, examples.negatives))
    settings = replace(settings, minpos=max(2, round(len(positives) / POSITIVES_PER_MINPOS)))
    depths = dict.fromkeys((*TESTS, *examples.facts.evidence), 0)
    head, *body = modes
    return Task(head, body, tables, positives, negatives, symbols, required=[LINK], depths=depths, settings=settings)


def syntax_task(facts: Facts, background: RuleSet) -> Task:
    """Return the search along the trees with every example as a seed: the task that is compared with Aleph."""
    random = np.random.default_rng(0)
    task = anchor_task(facts.take(sample_pairs(facts.bitext, len(facts), random)), background, (), None, random)
    return replace(task, body=split_modes(task.body)[0], settings=replace(task.settings, minpos=3, seeds=None))


def search_both_paths(task: Task) -> list[Found]:
    return [found for modes in split_modes(task.body) for found in search(replace(task, body=modes))]


def split_modes(modes: Sequence[Mode]) -> tuple[list[Mode], list[Mode]]:
    """Return the modes for paths along the trees, and those for paths along the sentence. Both have the tests."""
    steps = {mode.name for mode in modes if any(arg.startswith(OUTPUT) for arg in mode.args)} - {WORD_ORDER}
    return [mode for mode in modes if mode.name != WORD_ORDER], [mode for mode in modes if mode.name not in steps]


def best_clauses(ranked: Sequence[Clause], limit: int) -> list[Clause]:
    """Return the first `limit` clauses, without any that another of them subsumes."""
    kept: list[Clause] = []
    for clause in ranked:
        if not any(subsumes(other, clause) for other in kept):
            kept = [*(other for other in kept if not subsumes(clause, other)), clause]
    return kept[:limit]


def with_guard(clause: Clause) -> Clause:
    return replace(clause, body=(*clause.body, Literal(GUARD.clauses[0].head.name, clause.head.args)))


def on_free_words(clause: Clause) -> Clause:
    return replace(clause, body=(*clause.body, *(Literal("free", (word,)) for word in clause.head.args)))
