"""The workbench without a browser. Opening a folder again stands for a server that was killed."""

import numpy as np
import psutil
import pytest

from ilpalign.api.scoring import score
from ilpalign.corpus.bitext import Bitext
from ilpalign.formats import together
from ilpalign.model.folder import find_model
from ilpalign.model.model import Model
from ilpalign.propagation.uncertainty import expected_error
from ilpalign.reading.options import Reading
from ilpalign.workbench import session
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.open_pair import explained_outcome
from ilpalign.workbench.panels import render
from ilpalign.workbench.server import open_workbench
from ilpalign.workbench.session import Session
from ilpalign.workbench.view_state import ViewState
from tests.models import GOLD, TRAIN, plain
from tests.runtime.tasks import is_worker
from tests.workbench.steps import (
    OBJECTS,
    VETO,
    do,
    found_pairs,
    open_model,
    relearn,
    rules_on,
    saved_gold,
    write_outside,
)


def test_a_draft_shows_the_links_and_the_score_that_aligning_gives_once_it_is_saved(folder):
    state, earlier = open_model(folder), rules_on(folder)
    before = Model.load(folder).align(state.session.corpus).links
    state.type_rules(earlier + OBJECTS + VETO)
    effect = state.effect
    assert rules_on(folder) == earlier
    do(state, "save")
    after = Model.load(folder).align(state.session.corpus).links
    assert (effect.gained, effect.lost) == (after - before, before - after)
    assert len(effect.gained) and len(effect.lost)
    assert effect.sample.scores(effect.after) == score(after, GOLD)


def test_a_draft_with_an_error_is_kept_across_a_restart_and_never_saved(folder):
    state, earlier = open_model(folder), rules_on(folder)
    state.type_rules(earlier + "align(E, F) :- sbj(E, E2), aw(E2, F).\n")
    run_command(state, "save")
    assert state.notice_is_error and rules_on(folder) == earlier
    again = open_model(folder)
    assert "sbj(E, E2)" in again.session.file.draft and "Did you mean subj/2?" in render("effect", again)


def test_a_rule_file_with_an_error_opens_to_be_mended(folder):
    earlier = rules_on(folder)
    write_outside(folder, "align(E, F) :- \n")
    state = open_model(folder)
    assert state.session.error
    state.type_rules(earlier)
    do(state, "save")
    assert rules_on(folder) == earlier


def test_switching_a_rule_off_is_saved_at_once_and_can_be_undone_after_a_restart(folder):
    earlier = rules_on(folder)
    state = do(open_model(folder), "mode rules", "off 0")
    assert len(Model.load(folder).rules.rules) == 2 and len(state.effect.lost)
    do(open_model(folder), "undo")
    assert rules_on(folder) == earlier
    do(open_model(folder), "undo forward")
    assert "% off: 1.5 :: align" in rules_on(folder)


def test_a_discarded_draft_comes_back_with_undo(folder):
    state = open_model(folder)
    state.type_rules(rules_on(folder) + OBJECTS)
    assert OBJECTS not in do(state, "discard").session.file.draft
    assert OBJECTS in do(state, "undo").session.file.draft


def test_an_edit_in_another_editor_is_picked_up_and_survives_undo(folder):
    state = do(open_model(folder), "off 0")
    write_outside(folder, OBJECTS)
    state.tick()
    assert len(state.effect.gained) and "changed on disk" in state.notice
    do(state, "undo")
    assert OBJECTS in rules_on(folder) and "% off" not in rules_on(folder)


@pytest.mark.parametrize("restart", [False, True])
def test_a_draft_never_overwrites_an_edit_from_another_editor(folder, restart):
    state = open_model(folder)
    state.type_rules(rules_on(folder) + VETO)
    write_outside(folder, OBJECTS)
    run_command(state, "save")
    assert state.notice_is_error and VETO not in rules_on(folder)
    state = open_model(folder) if restart else state
    state.tick()
    do(state, "save")
    assert OBJECTS in rules_on(folder) and VETO in rules_on(folder)


def test_two_servers_of_one_model_share_the_draft(folder):
    states = open_model(folder), open_model(folder)
    for state, rule in zip(states, (OBJECTS, VETO), strict=True):
        state.tick()
        state.type_rules(state.session.file.draft + rule)
    assert open_model(folder).session.file.draft == rules_on(folder) + OBJECTS + VETO


def test_two_edits_of_one_rule_wait_for_the_user_to_choose(folder):
    state, earlier = open_model(folder), rules_on(folder)
    state.type_rules(earlier.replace("1.5", "2.5"))
    (folder / "rules.pl").write_text(earlier.replace("1.5", "3.5"))
    state.tick()
    run_command(state, "save")
    assert "2.5 ::" in state.session.file.draft and "3.5 ::" in state.session.file.draft
    assert rules_on(folder) == earlier.replace("1.5", "3.5")


def test_a_rule_written_for_two_words_links_them_and_a_veto_unlinks_them(folder):
    state = do(open_model(folder), "show missed")
    ends = state.selection.ends
    assert explained_outcome(state).why_not
    assert explained_outcome(do(state, "add link")).decision.reason.cell == ends
    assert explained_outcome(do(state, "add veto")).why_not.cause == "veto"


def test_corrections_by_mouse_and_keyboard_are_a_gold_file_at_once(folder):
    state = do(open_model(folder, gold=None), "mode correct", "pair 2")
    start = state.gold_to_correct.sure
    do(state, "word 0 0", "word 1 3")
    assert set(saved_gold(folder).gold.sure.of_pair(0)) == start ^ {(0, 3)}
    do(state, "move 1", "toggle possible")
    saved = saved_gold(folder)
    assert (saved.gold.possible - saved.gold.sure).of_pair(0) == [(0, 4)]
    assert saved.bitext.source.tokens(0) == state.session.corpus.source.tokens(2) and saved.bitext.source.parsed
    again = open_model(folder, gold=None)
    assert again.session.pair_gold(2) == state.gold_to_correct
    assert all(target != 4 for _, target in do(state, "unlink").gold_to_correct.possible)
    assert not len(do(again, "undo", "undo", "undo").session.corrections)
    assert not len(open_model(folder).session.corrections)


def test_correcting_goes_from_the_least_certain_pair_to_the_next(folder):
    state = do(open_model(folder), "mode correct")
    corpus = state.session.corpus
    order = np.argsort(-expected_error(corpus, Model.load(folder).align(corpus)), kind="stable").tolist()
    assert found_pairs(state) == order and state.pair == order[0]
    assert do(state, "confirm", "confirm").pair == order[2]
    assert do(open_model(folder), "mode correct").pair == order[2]


def test_a_kill_between_the_three_gold_files_loses_nothing(folder, monkeypatch):
    state = do(open_model(folder), "mode correct", "confirm")

    def move_one(folder):
        if (written := folder / together.WRITTEN).exists():
            (written / "source.conllu").replace(folder / "source.conllu")

    with monkeypatch.context() as patch:
        patch.setattr(together, "_finish", move_one)
        run_command(state, "confirm")
    assert len(open_model(folder).session.corrections) == len(saved_gold(folder)) == 2


def test_gold_edited_in_another_editor_is_not_overwritten(folder):
    state = do(open_model(folder), "mode correct", "confirm")
    (folder.with_suffix(".workbench") / "corrections" / "links.gold").write_text("0-0 1p1\n")
    do(state, "confirm")
    assert saved_gold(folder).gold.possible.of_pair(0) == [(0, 0), (1, 1)]


def test_a_correction_far_into_a_corpus_is_scored_and_found_again_in_another(folder, monkeypatch):
    monkeypatch.setattr(session, "SAMPLE", 5)
    state = do(open_model(folder, gold=None), "mode correct", "pair 20", "confirm")
    assert state.effect.sample.pairs == [0, 1, 2, 3, 4, 20] and state.effect.sample.scores(state.effect.after).aer == 0
    other = ViewState(Session(folder, state.session.corpus.take([3, 20, 20])))
    assert found_pairs(do(other, "show corrected")) == [1, 2]


def test_pairs_are_found_by_word_rule_and_error(folder):
    state = open_model(folder)
    corpus, gold = state.session.corpus, state.session.gold
    state.find("THE l*")
    words = [[word.lower() for side in corpus.sides for word in side.tokens(pair)] for pair in range(len(corpus))]
    assert found_pairs(state) == [
        n for n, own in enumerate(words) if "the" in own and any(word[0] == "l" for word in own)
    ]
    state.find("#7")
    assert found_pairs(state) == [6] and state.pair == 6
    do(state, "uses 1")
    assert found_pairs(state) and explained_outcome(state).highlighted_use(state).number == 1
    wrong = Model.load(folder).align(corpus).links - gold.possible
    assert found_pairs(do(state, "uses", "show wrong")) == sorted(set(wrong.pair.tolist())) != []


def test_a_pair_with_an_empty_side_can_be_opened_in_every_mode(folder):
    corpus = Bitext.join([Bitext.of_tokens([["alone"], []], [[], []]), open_model(folder).session.corpus])
    state = do(
        ViewState(Session(folder, corpus)), "move 1", "row 1", "word 0 0", "mode rules", "mode correct", "pair 1"
    )
    assert len(do(state, "confirm", "pair 0", "confirm").session.corrections) == len(saved_gold(folder)) == 2


def test_relearning_waits_for_review_keeps_the_users_work_and_can_be_undone(folder):
    write_outside(folder, OBJECTS)
    state = do(open_model(folder, TRAIN, None), "off 0", "mode correct", "confirm")
    earlier = rules_on(folder)
    relearn(state)
    assert rules_on(folder) == earlier
    again = do(open_model(folder, TRAIN, None), "mode learn")
    proposed = again.effect.after
    write_outside(folder, "% noted meanwhile\n")
    do(again, "accept")
    model = Model.load(folder)
    assert len(model.rules.rules) > 3 and model.manifest.settings["gold_pairs"] == 1
    assert model.align(again.session.corpus).links == proposed
    assert all(part in rules_on(folder) for part in (*OBJECTS.splitlines(), "% off: 1.5 ::", "% noted meanwhile"))
    do(again, "undo")
    assert rules_on(folder) == earlier + "% noted meanwhile\n" and not Model.load(folder).manifest.learned


def test_plain_text_can_be_corrected_and_learned_from_without_parsing(folder):
    state = open_workbench(*plain(TRAIN), folder, None, None, Reading(parse=(False, False)))
    do(relearn(do(state, "mode correct", "confirm")), "accept")
    assert Model.load(folder).manifest.parsed == (False, False) and not saved_gold(folder).bitext.source.parsed


def test_a_model_that_ships_is_copied_before_it_is_edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shipped = find_model("en-fr-paper")
    earlier = rules_on(shipped)
    do(open_model("en-fr-paper"), "off 0")
    assert rules_on(shipped) == earlier and "% off: " in rules_on(tmp_path / "en-fr-paper")


def test_learning_can_be_stopped_and_leaves_nothing_behind(folder):
    state = do(open_model(folder), "learn")
    (child,) = filter(is_worker, psutil.Process().children())
    assert not do(state, "reject").learning.busy and not child.is_running()
    assert not list((folder.with_suffix(".workbench") / "models").iterdir())


def test_a_learning_process_that_is_killed_gets_a_message(folder):
    state = do(open_model(folder), "learn")
    next(filter(is_worker, psutil.Process().children())).kill()
    state.learning.job.future.exception()
    state.tick()
    assert state.notice_is_error and "worker process was ended" in state.notice


def test_accepting_never_overwrites_a_background_that_was_edited_meanwhile(folder):
    state = relearn(open_model(folder))
    (folder / "background.pl").write_text("nominal(W) :- pos(W, noun).\n")
    run_command(state, "accept")
    assert "background.pl has changed" in state.notice and (folder / "background.pl").exists()
