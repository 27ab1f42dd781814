"""Questions and the statistics' rule in the workbench, without a browser."""

import pytest

from ilpalign.api.learning import learn
from ilpalign.api.scoring import score
from ilpalign.model.model import Model
from ilpalign.reading.files import read_bitext
from ilpalign.rules.questions import questions_in
from ilpalign.rules.reader import parse_rules
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.panels import render
from tests.models import GOLD, TRAIN
from tests.workbench.steps import do, open_model, relearn, rules_on, write_outside

PREPOSITIONS = "align(E, F) :- pcomp(F, F2), aw(E, F2), free(F)."
RULES = f"""setting(threshold, 5).
% ── Word statistics ──
S :: align(E, F) :- statistics(E, F, S).

% ── Questions: remove "% ask:" to say yes ──

% Link a preposition to the noun?
% ask: {PREPOSITIONS}

% ask: align(E, F) :- det(F2, F), aw(E, F2), free(F).
"""


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("questions") / "model"
    learn(read_bitext(*TRAIN), rules=parse_rules(RULES)).save(folder)
    return folder


def rows(state):
    do(state, "mode questions")
    while state.tick():
        pass
    return state.questions.rows


def answer(state, number, word):
    return do(state, "mode questions", f"answer {rows(state)[number].question.line} {word}")


def answers(folder):
    return [question.answer for question in questions_in(rules_on(folder))]


def test_a_question_shows_the_links_and_the_score_that_a_yes_gives(folder):
    state = open_model(folder)
    corpus, row = state.session.corpus, rows(state)[0]
    before = Model.load(folder).align(corpus).links
    answer(state, 0, "yes")
    after = Model.load(folder).align(corpus).links
    assert (row.effect.gained, row.effect.lost) == (after - before, before - after)
    assert rows(state)[0].effect.gained == row.effect.gained
    assert f"→ {score(after, GOLD).aer:.2f}" in render("questions", state)
    assert row.examples and all(link[1:] in row.effect.gained.of_pair(link.pair) for link, _ in row.examples)


def test_an_answer_shows_at_once_and_the_effects_follow_one_at_a_time(folder):
    state = answer(open_model(folder), 0, "yes")
    assert [row.question.answer for row in state.questions.rows] == [True, None]
    for outdated in (2, 1, 0):
        assert render("questions", state).count("outdated") == outdated
        state.tick()


def test_an_answer_is_saved_at_once_and_can_be_changed_taken_back_and_undone(folder):
    state, earlier = open_model(folder), rules_on(folder)
    assert answers(folder) == [None, None]
    answer(answer(state, 0, "yes"), 1, "no")
    assert answers(folder) == [True, False]
    answer(answer(state, 0, "open"), 1, "yes")
    assert answers(folder) == [None, True]
    do(open_model(folder), *["undo"] * 4)
    assert rules_on(folder) == earlier


def test_switching_rules_off_and_adding_rules_leaves_the_questions(folder):
    state = do(answer(open_model(folder), 0, "yes"), "mode rules", "add", "save")
    listed = render("rules", state)
    assert "Questions that are answered yes" in listed and "Your own rules" in listed
    do(state, "off 1")
    assert answers(folder) == [False, None]


def test_the_statistics_rule_shows_no_number_and_comes_back_whole(folder):
    state, earlier = do(open_model(folder), "mode rules"), rules_on(folder)
    assert ">computed<" in render("rules", state) and "+1.0" not in render("rules", state)
    line = state.run.rules.rules[0].head.position.line
    assert not do(state, "off 0").run.rules.rules
    do(state, f"on {line}")
    assert rules_on(folder) == earlier


def test_a_question_with_a_mistake_says_so_and_the_others_still_work(folder):
    write_outside(folder, "\n% ask: align(E, F) :- sbj(E, E2), aw(E2, F).\n")
    state = answer(open_model(folder), 0, "yes")
    assert len(rows(state)) == 3 and "Did you mean subj/2?" in render("questions", state)
    run_command(state, "answer 1 yes")
    assert state.notice_is_error and answers(folder) == [True, None, None]


def test_learning_again_keeps_the_answers_to_learned_questions(tmp_path):
    learn(read_bitext(*TRAIN)).save(folder := tmp_path / "learned")
    state = answer(answer(open_model(folder, TRAIN, None), 0, "yes"), 1, "no")
    earlier = {each.rule: each.answer for each in questions_in(rules_on(folder))}
    do(relearn(do(state, "mode rules", "off 3", "add", "save")), "accept")
    assert {each.rule: each.answer for each in questions_in(rules_on(folder))} == earlier
