"""The workbench without a browser. Opening a folder again stands for a server that was killed."""

import numpy as np
import psutil
import pytest

from ilpalign.api.scoring import score
from ilpalign.corpus.bitext import Bitext
from ilpalign.evaluation.doubt import expected_error
from ilpalign.model.folder import find_model
from ilpalign.model.model import Model
from ilpalign.reading.links import read_annotated
from ilpalign.reading.options import Reading
from ilpalign.workbench import corrections, session
from ilpalign.workbench.commands import act
from ilpalign.workbench.panels import VISIBLE, render
from ilpalign.workbench.scene import why_of
from ilpalign.workbench.server import open_desk
from ilpalign.workbench.session import Session
from ilpalign.workbench.view_state import ViewState
from tests.models import GOLD, TRAIN, UNSEEN, plain
from tests.runtime.tasks import is_worker

OBJECTS = "% objects go together\nalign(E, F) :- obj(E2, E), obj(F2, F), aw(E2, F2).\n"
VETO = "block(E, F) :- pos(E, punct).\n"


def opened(folder, text=UNSEEN, gold=GOLD):
    return open_desk(*text, folder, gold, None, Reading())


def do(desk, *commands):
    for command in commands:
        act(desk, command)
        assert not (desk.notice and desk.alarm), desk.notice
        assert not any(render(panel, desk).startswith('<p class="bad">') for panel in VISIBLE[desk.mode])
    return desk


def found(desk):
    while desk.tick():
        pass
    return desk.search.pairs.tolist()


def rules_on(folder):
    return (folder / "rules.pl").read_text()


def write_outside(folder, more):
    (folder / "rules.pl").write_text(rules_on(folder) + more)


def saved_gold(folder):
    return read_annotated(*(folder.with_suffix(".workbench") / "corrections" / name for name in corrections.FILES))


def learned(desk):
    do(desk, "learn").learning.job.future.result()
    desk.tick()
    assert not desk.learning.failure
    return do(desk, "mode learn")


def test_a_draft_shows_the_links_and_the_score_that_aligning_gives_once_it_is_saved(folder):
    desk, earlier = opened(folder), rules_on(folder)
    before = Model.load(folder).align(desk.session.corpus).links
    desk.type_rules(earlier + OBJECTS + VETO)
    effect = desk.effect
    assert rules_on(folder) == earlier
    do(desk, "save")
    after = Model.load(folder).align(desk.session.corpus).links
    assert (effect.gained, effect.lost) == (after - before, before - after)
    assert len(effect.gained) and len(effect.lost)
    assert effect.sample.scores(effect.after) == score(after, GOLD)


def test_a_draft_with_an_error_is_kept_across_a_restart_and_never_saved(folder):
    desk, earlier = opened(folder), rules_on(folder)
    desk.type_rules(earlier + "align(E, F) :- sbj(E, E2), aw(E2, F).\n")
    act(desk, "save")
    assert desk.alarm and rules_on(folder) == earlier
    again = opened(folder)
    assert "sbj(E, E2)" in again.session.file.draft and "Did you mean subj/2?" in render("effect", again)


def test_a_rule_file_with_an_error_opens_to_be_mended(folder):
    earlier = rules_on(folder)
    write_outside(folder, "align(E, F) :- \n")
    desk = opened(folder)
    assert desk.session.error
    desk.type_rules(earlier)
    do(desk, "save")
    assert rules_on(folder) == earlier


def test_switching_a_rule_off_is_saved_at_once_and_can_be_undone_after_a_restart(folder):
    earlier = rules_on(folder)
    desk = do(opened(folder), "mode rules", "off 0")
    assert len(Model.load(folder).rules.rules) == 2 and len(desk.effect.lost)
    do(opened(folder), "undo")
    assert rules_on(folder) == earlier
    do(opened(folder), "undo forward")
    assert "% off: 1.5 :: align" in rules_on(folder)


def test_a_discarded_draft_comes_back_with_undo(folder):
    desk = opened(folder)
    desk.type_rules(rules_on(folder) + OBJECTS)
    assert OBJECTS not in do(desk, "discard").session.file.draft
    assert OBJECTS in do(desk, "undo").session.file.draft


def test_an_edit_in_another_editor_is_picked_up_and_survives_undo(folder):
    desk = do(opened(folder), "off 0")
    write_outside(folder, OBJECTS)
    desk.tick()
    assert len(desk.effect.gained) and "changed on disk" in desk.notice
    do(desk, "undo")
    assert OBJECTS in rules_on(folder) and "% off" not in rules_on(folder)


@pytest.mark.parametrize("restart", [False, True])
def test_a_draft_never_overwrites_an_edit_from_another_editor(folder, restart):
    desk = opened(folder)
    desk.type_rules(rules_on(folder) + VETO)
    write_outside(folder, OBJECTS)
    act(desk, "save")
    assert desk.alarm and VETO not in rules_on(folder)
    desk = opened(folder) if restart else desk
    desk.tick()
    do(desk, "save")
    assert OBJECTS in rules_on(folder) and VETO in rules_on(folder)


def test_two_edits_of_one_rule_wait_for_the_user_to_choose(folder):
    desk, earlier = opened(folder), rules_on(folder)
    desk.type_rules(earlier.replace("1.5", "2.5"))
    (folder / "rules.pl").write_text(earlier.replace("1.5", "3.5"))
    desk.tick()
    act(desk, "save")
    assert "2.5 ::" in desk.session.file.draft and "3.5 ::" in desk.session.file.draft
    assert rules_on(folder) == earlier.replace("1.5", "3.5")


def test_a_rule_written_for_two_words_links_them_and_a_veto_unlinks_them(folder):
    desk = do(opened(folder), "show missed")
    ends = desk.selection.ends
    assert why_of(desk).refusal
    assert why_of(do(desk, "add link")).reason.cell == ends
    assert why_of(do(desk, "add veto")).refusal.cause == "veto"


def test_corrections_by_mouse_and_keyboard_are_a_gold_file_at_once(folder):
    desk = do(opened(folder, gold=None), "mode correct", "pair 2")
    start = desk.marks.sure
    do(desk, "word 0 0", "word 1 3")
    assert set(saved_gold(folder).gold.sure.of_pair(0)) == start ^ {(0, 3)}
    do(desk, "move 1", "toggle possible")
    saved = saved_gold(folder)
    assert (saved.gold.possible - saved.gold.sure).of_pair(0) == [(0, 4)]
    assert saved.bitext.source.tokens(0) == desk.session.corpus.source.tokens(2) and saved.bitext.source.parsed
    again = opened(folder, gold=None)
    assert again.session.marks(2) == desk.marks
    assert all(target != 4 for _, target in do(desk, "unlink").marks.possible)
    assert not len(do(again, "undo", "undo", "undo").session.corrections)
    assert not len(opened(folder).session.corrections)


def test_correcting_goes_from_the_least_certain_pair_to_the_next(folder):
    desk = do(opened(folder), "mode correct")
    corpus = desk.session.corpus
    order = np.argsort(-expected_error(corpus, Model.load(folder).align(corpus)), kind="stable").tolist()
    assert found(desk) == order and desk.pair == order[0]
    assert do(desk, "confirm", "confirm").pair == order[2]
    assert do(opened(folder), "mode correct").pair == order[2]


def test_a_kill_between_the_three_gold_files_loses_nothing(folder, monkeypatch):
    desk = do(opened(folder), "mode correct", "confirm")

    def move_one(self):
        (self.folder / corrections.WRITTEN / corrections.SOURCE).replace(self.folder / corrections.SOURCE)

    with monkeypatch.context() as patch:
        patch.setattr(corrections.Corrections, "_move_into_place", move_one)
        act(desk, "confirm")
    assert len(opened(folder).session.corrections) == len(saved_gold(folder)) == 2


def test_gold_edited_in_another_editor_is_not_overwritten(folder):
    desk = do(opened(folder), "mode correct", "confirm")
    (folder.with_suffix(".workbench") / "corrections" / corrections.LINKS).write_text("0-0 1p1\n")
    do(desk, "confirm")
    assert saved_gold(folder).gold.possible.of_pair(0) == [(0, 0), (1, 1)]


def test_a_correction_far_into_a_corpus_is_scored_and_found_again_in_another(folder, monkeypatch):
    monkeypatch.setattr(session, "SAMPLE", 5)
    desk = do(opened(folder, gold=None), "mode correct", "pair 20", "confirm")
    assert desk.effect.sample.pairs == [0, 1, 2, 3, 4, 20] and desk.effect.sample.scores(desk.effect.after).aer == 0
    other = ViewState(Session(folder, desk.session.corpus.take([3, 20, 20])))
    assert found(do(other, "show corrected")) == [1, 2]


def test_pairs_are_found_by_word_rule_and_error(folder):
    desk = opened(folder)
    corpus, gold = desk.session.corpus, desk.session.gold
    desk.find("THE l*")
    words = [[word.lower() for side in corpus.sides for word in side.tokens(pair)] for pair in range(len(corpus))]
    assert found(desk) == [n for n, own in enumerate(words) if "the" in own and any(word[0] == "l" for word in own)]
    desk.find("#7")
    assert found(desk) == [6] and desk.pair == 6
    do(desk, "uses 1")
    assert found(desk) and why_of(desk).lit(desk).number == 1
    wrong = Model.load(folder).align(corpus).links - gold.possible
    assert found(do(desk, "uses", "show wrong")) == sorted(set(wrong.pair.tolist())) != []


def test_a_pair_with_an_empty_side_can_be_opened_in_every_mode(folder):
    corpus = Bitext.join([Bitext.of_tokens([["alone"], []], [[], []]), opened(folder).session.corpus])
    desk = do(ViewState(Session(folder, corpus)), "move 1", "row 1", "word 0 0", "mode rules", "mode correct", "pair 1")
    assert len(do(desk, "confirm", "pair 0", "confirm").session.corrections) == len(saved_gold(folder)) == 2


def test_relearning_waits_for_review_keeps_the_users_work_and_can_be_undone(folder):
    write_outside(folder, OBJECTS)
    desk = do(opened(folder, TRAIN, None), "off 0", "mode correct", "confirm")
    earlier = rules_on(folder)
    learned(desk)
    assert rules_on(folder) == earlier
    again = do(opened(folder, TRAIN, None), "mode learn")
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
    desk = open_desk(*plain(TRAIN), folder, None, None, Reading(parse=(False, False)))
    do(learned(do(desk, "mode correct", "confirm")), "accept")
    assert Model.load(folder).manifest.parsed == (False, False) and not saved_gold(folder).bitext.source.parsed


def test_a_model_that_ships_is_copied_before_it_is_edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shipped = find_model("en-fr-paper")
    earlier = rules_on(shipped)
    do(opened("en-fr-paper"), "off 0")
    assert rules_on(shipped) == earlier and "% off: " in rules_on(tmp_path / "en-fr-paper")


def test_learning_can_be_stopped_and_leaves_nothing_behind(folder):
    desk = do(opened(folder), "learn")
    (child,) = filter(is_worker, psutil.Process().children())
    assert not do(desk, "reject").learning.busy and not child.is_running()
    assert not list((folder.with_suffix(".workbench") / "models").iterdir())


def test_a_learning_process_that_is_killed_gets_a_message(folder):
    desk = do(opened(folder), "learn")
    next(filter(is_worker, psutil.Process().children())).kill()
    desk.learning.job.future.exception()
    desk.tick()
    assert desk.alarm and "worker process was ended" in desk.notice


def test_accepting_never_overwrites_a_background_that_was_edited_meanwhile(folder):
    desk = learned(opened(folder))
    (folder / "background.pl").write_text("nominal(W) :- pos(W, noun).\n")
    act(desk, "accept")
    assert "background.pl has changed" in desk.notice and (folder / "background.pl").exists()
