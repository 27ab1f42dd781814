"""Finding pairs, and what is shown of them, without a browser."""

from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings, strategies as st

from ilpalign.corpus import Column, Side
from ilpalign.views.drawing import draw
from ilpalign.workbench import search
from ilpalign.workbench.commands import MODULES, OWN_SUBJECTS
from ilpalign.workbench.freshness import Frames, Subject
from ilpalign.workbench.open_pair import picture_of, picture_to_export
from ilpalign.workbench.pairlist import why_empty
from ilpalign.workbench.panels import render
from ilpalign.workbench.session import Session
from ilpalign.workbench.view_state import PAGE, ViewState
from ilpalign.workbench.words import GAP, listed_words
from tests.models import TRAIN
from tests.workbench.steps import OBJECTS, do, found_pairs, open_model, rules_on


def drawn_links(picture):
    return fromstring(draw(picture).svg).findall(".//*[@class='link']")


def test_the_link_to_the_changed_pairs_lists_them_all_whatever_was_searched_for(folder):
    state = do(open_model(folder), "uses 0")
    state.find("mayor")
    state.type_rules(rules_on(folder) + OBJECTS)
    assert 'data-pick="list changed"' in render("effect", state)
    assert found_pairs(do(state, "mode rules", "list changed")) == state.effect.changed_pairs
    assert len(state.effect.changed_pairs) > 1


@pytest.mark.parametrize(
    ("words", "commands", "reason"),
    [
        ("zebra", [], "No pair has “zebra”."),
        ("libr", [], "try *libr*"),
        ("mayor library", [], "no pair has them all"),
        ("#999", [], "from #1 to #24"),
        ("", ["show wrong"], "There is no gold"),
        ("", ["show changed"], "No pair has changed."),
        ("mayor", ["show corrected"], "No pair that this search finds has been corrected."),
        ("library", ["mode correct", "pair 0", "confirm", "mode inspect", "show missed"], "has gold to compare with"),
        ("", ["mode correct", "confirm", "mode inspect", "uses 0", "show wrong"], "wrong link where this rule acts"),
    ],
)
def test_an_empty_list_gives_its_own_reason(folder, words, commands, reason):
    state = open_model(folder, gold=None)
    state.find(words)
    assert not found_pairs(do(state, *commands))
    assert reason in why_empty(state)
    assert len(found_pairs(do(state, "list all"))) == 24


def test_a_number_opens_its_pair_whatever_the_list_was_narrowed_to_and_steps_go_on_from_it(folder):
    state = do(open_model(folder), "mode correct", "show corrected")
    state.find("#17")
    assert state.pair == 16
    assert [do(state, command).pair for command in ("step 1", "confirm", "step -1")] == [17, 18, 17]
    state.find("#24")
    assert do(state, "step 1").pair == 23


def test_confirming_goes_on_through_a_list_of_errors(folder):
    state = do(open_model(folder), "mode correct", "show missed", "order")
    first, second = found_pairs(state)[:2]
    assert state.pair == first and do(state, "confirm").pair == second


def test_a_pair_is_shown_with_its_id_and_found_by_it(folder):
    corpus = open_model(folder).session.corpus.take([0, 1, 2])
    corpus = replace(corpus, source=replace(corpus.source, sent_id=Column.of(["1", "News-<7>", "3"])))
    state = ViewState(Session(folder, corpus))
    assert render("pairs", state).count('class="id"') == 1
    state.find("#news-<7>")
    assert state.pair == 1 and "News-&lt;7&gt;" in render("toolbar", state)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["a", "b", "c", "d", "X"]), max_size=60))
def test_the_list_marks_every_word_that_was_found_and_the_first_near_the_start_of_its_line(tokens):
    line = listed_words(Side.of_tokens([tokens]), 0, "x")
    assert [word for word, found in line if found] == [token for token in tokens if token == "X"]
    assert "X" not in tokens or line.index(("X", True)) <= 3
    rest = iter(tokens)
    assert all(word in rest for word, _ in line if word != GAP)


def test_listed_pairs_keep_their_places_under_the_pointer_and_are_ranked_when_it_leaves(folder, monkeypatch):
    ranked = found_pairs(do(open_model(folder, TRAIN, None), "mode correct"))
    monkeypatch.setattr("ilpalign.workbench.view_state.FIRST_RANKED", search.FIRST_STEP)
    state = do(open_model(folder, TRAIN, None), "mode correct")
    listed = state.search.pairs[:PAGE].tolist()
    state.list_is_held = True
    assert found_pairs(state)[:PAGE] == listed != ranked[:PAGE]
    state.list_is_held = False
    assert found_pairs(state) == ranked


@pytest.mark.parametrize("screen", ["inspect", "correct"])
def test_the_exported_drawing_has_no_trace_of_two_words_that_are_only_chosen(folder, screen):
    state = do(open_model(folder), f"mode {screen}", "pair 0")
    plain = draw(picture_to_export(state)).svg
    do(state, "link 0 4")
    assert len(drawn_links(picture_of(state))) == len(drawn_links(picture_to_export(state))) + 1
    assert draw(picture_to_export(state)).svg == plain


def test_choosing_one_error_fades_no_other(folder):
    state = do(open_model(folder), "show missed")
    while len([link for link in picture_of(state).links if link.kind in ("wrong", "missed")]) < 2:
        do(state, "step 1")
    faded = {link.get("data-kind") for link in drawn_links(picture_of(state)) if link.get("opacity")}
    assert faded and not faded & {"wrong", "missed"}


@pytest.mark.parametrize("command", ["unlink", "forget", "undo", "toggle", "toggle possible"])
def test_after_a_command_the_next_click_starts_afresh(folder, command):
    state = do(open_model(folder), "mode correct", "pair 0", "confirm", "pair 0", "word 0 0", command)
    before = state.gold_to_correct
    assert do(state, "word 1 4").gold_to_correct == before


def test_clearing_a_word_with_no_link_makes_no_gold_and_forgetting_can_be_undone(folder):
    state = do(open_model(folder, gold=None), "mode correct")
    free = min(set(range(state.lengths[1])) - {target for _, target in state.links})
    assert not len(do(state, f"word 1 {free}", "unlink").session.corrections)
    corrected = do(state, f"link 0 {free}", "toggle possible").gold_to_correct
    assert not len(do(state, "forget").session.corrections)
    assert do(state, "undo").session.corrections.get(state.pair) == corrected


def test_a_pair_that_was_left_and_opened_again_was_still_not_in_sight():
    frames = Frames()
    for pair in (1, 2, 1):
        frames.advance({Subject.PAIR: pair})
    assert frames.unseen([Subject.PAIR], 0) and not frames.unseen([Subject.PAIR], frames.number)


def test_every_command_that_is_given_subjects_exists():
    assert OWN_SUBJECTS.keys() <= MODULES.keys()
