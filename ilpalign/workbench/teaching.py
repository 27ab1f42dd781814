"""What the learning process does: teach a model more gold, and find out on pairs held back whether that helps."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ilpalign.corpus import Annotated, Bitext, count_noun
from ilpalign.evaluation.scores import score
from ilpalign.model.gold_sets import GoldSet, gold_beside, keep_gold, origin_of, words_in
from ilpalign.model.inheritance import without_absent_gold
from ilpalign.model.learning import learn_model
from ilpalign.model.model import Model
from ilpalign.model.preparation import prepare_model
from ilpalign.reading.merging import merge_gold
from ilpalign.reading.options import Reading
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Threads
from ilpalign.workbench.proposals import BEFORE, PROGRESS, Proposal, Trial

LEAST_FOR_TRIAL, HELD_BACK = 10, 3  # of so many new gold pairs, one in three is held back; fewer would show only noise


@dataclass(frozen=True)
class Teaching:
    """One request to learn."""

    folder: Path  # of the model
    corpus: Bitext
    reading: Reading
    gold: Sequence[GoldSet]
    with_trial: bool
    without_absent: bool  # whether to give up the gold that the model was taught and that is not beside it

    def learn(self, previous: Model, gold: Sequence[GoldSet]) -> Model:
        return learn_model(self.corpus, gold, previous.manifest.options, self.reading, previous=previous)


def teach(proposal: Proposal, teaching: Teaching) -> None:
    """Learn the proposal's new model, and log the progress to its folder."""
    log.setLevel(logging.INFO)
    log.addHandler(logging.FileHandler(proposal.folder / PROGRESS, encoding="utf-8"))
    previous = Model.load(proposal.folder / BEFORE)
    previous = replace(previous, gold=gold_beside(teaching.folder, previous.manifest))
    previous = without_absent_gold(previous) if teaching.without_absent else previous
    model = teaching.learn(previous, teaching.gold)
    keep_gold(teaching.folder, model.gold)
    proposal.finish(model, run_trial(previous, teaching) if teaching.with_trial else None)


def run_trial(previous: Model, teaching: Teaching) -> Trial | None:
    """Learn once more without some of the new gold pairs, and score both models on those."""
    taught = words_in(previous.gold)
    new = [words for words in words_in(teaching.gold) if words not in taught]
    if len(new) < LEAST_FOR_TRIAL:
        return None
    held = set(new[1::HELD_BACK])
    log.info(f"Learning again without {count_noun(len(held), 'pair')}, to score on those")
    rest, tests = [], list[Annotated]()
    for each in teaching.gold:
        is_held = np.array([words in held for words in each.pairs.bitext.pair_words()])
        rest.append(GoldSet.of(each.pairs.take(np.flatnonzero(~is_held)), origin_of(each.name)))
        tests.append(each.pairs.take(np.flatnonzero(is_held)))
    test = merge_gold(tests, teaching.corpus.annotated, teaching.reading.langs, Threads())
    assert test is not None
    models = prepare_model(previous, teaching.corpus, teaching.reading)[0], teaching.learn(previous, rest)
    before, after = (score(model.align(test.bitext).links, test.gold).aer for model in models)
    return Trial(len(test), before, after)
