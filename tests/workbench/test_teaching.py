"""Learning in the workbench builds on the model, and is scored on pairs that it was not taught."""

import shutil
from dataclasses import replace

import pytest

from ilpalign.api.learning import learn, learn_files
from ilpalign.evaluation.scores import score
from ilpalign.formats.gold_folder import FILES
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.reading.inputs import Inputs
from ilpalign.reading.links import read_annotated
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.panels import render
from tests.models import GOLD, TRAIN, UNSEEN
from tests.workbench.steps import do, open_model, relearn

TAUGHT = 6


@pytest.fixture(scope="module")
def gold():
    return read_annotated(*UNSEEN, GOLD)


@pytest.fixture(scope="module")
def model(gold):
    return learn(read_bitext(*TRAIN), gold.take(range(TAUGHT)), sample=60)


@pytest.fixture
def taught(model, tmp_path):
    model.save(tmp_path / "taught")
    return tmp_path / "taught"


def confirm(state, pairs):
    return do(state, "mode correct", *(command for pair in pairs for command in (f"pair {pair}", "confirm")))


def test_the_earlier_text_and_gold_are_kept_and_only_untaught_pairs_are_scored(taught, model, gold):
    state = relearn(confirm(open_model(taught), [10, 11, 12]))
    do(confirm(state, [13]), "mode learn")
    untaught = [pair for pair in range(TAUGHT, len(gold)) if pair not in (10, 11, 12, 13)]
    review = " ".join(render("review", state).split())
    assert f"AER on {len(untaught)} pairs" in review and "3 of them your corrections" in review
    assert "corrected 1 more since" in review
    shown = state.effect.scores
    new, test = Model.load(do(state, "accept").session.folder), gold.take(untaught)
    assert (
        shown == state.effect.scores == tuple(score(each.align(test.bitext).links, test.gold) for each in (model, new))
    )
    assert sum(len(each.pairs) for each in new.gold) == TAUGHT + 3
    assert new.sources["hmm"].has_counted(read_bitext(*TRAIN)).all()
    assert [len(each.pairs) for each in Model.load(do(state, "undo").session.folder).gold] == [TAUGHT]


def test_with_no_other_gold_some_corrections_are_held_back_for_the_score(taught):
    state = relearn(confirm(open_model(taught, gold=None), range(10, 13)))
    assert "There is no score" in render("review", state) and not state.effect.scores
    relearn(confirm(do(state, "reject"), range(13, 22)))
    assert "AER on 4 pairs that a trial run was not taught" in render("review", state)
    assert state.learning.review.trial.before == 0  # the corrections are the earlier model's own links
    assert state.learning.review.run.model.manifest.settings["gold_pairs"] == TAUGHT + 12


def test_a_correction_that_is_forgotten_is_not_taught_again_and_the_review_says_so(taught):
    state = do(relearn(confirm(open_model(taught), [10, 11])), "accept", "mode correct", "pair 10", "forget")
    assert "It lacks 1 gold pair" in render("review", relearn(state))


def test_the_command_line_prefers_the_latest_correction_to_an_earlier_one_and_to_other_gold(taught):
    state = do(relearn(confirm(open_model(taught), [10])), "accept", "mode correct", "pair 10", "word 0 0", "word 1 3")
    files = tuple(state.session.corrections.folder / name for name in FILES)
    model = learn_files(Inputs(*TRAIN, gold=[files, (*UNSEEN, GOLD)]), taught, update=True)
    assert model.gold[-1].pairs.gold == state.session.corrections.annotated.gold


def test_learn_never_discards_a_waiting_review(folder):
    state = relearn(open_model(folder))
    review = state.learning.review
    run_command(do(state, "mode correct"), "learn")
    assert state.learning.review is review and state.mode == "learn" and "waits for your review" in state.notice


def test_gold_that_a_model_of_the_first_format_was_taught_is_given_up_only_on_request(model, taught):
    replace(model, manifest=replace(model.manifest, relations=1), rules=replace(model.rules, clauses=())).save(taught)
    shutil.rmtree(taught.with_suffix(".workbench"))
    state = open_model(taught)
    do(state, "learn").learning.job.future.exception()
    state.tick()
    assert f"taught {TAUGHT} gold pairs that it does not keep" in state.notice and "--force" not in state.notice
    assert 'data-pick="forgo"' in render("review", state)
    assert f"It lacks {TAUGHT} gold pairs" in render("review", relearn(state, "forgo"))
