"""Answers to a rule file's questions are edits, and outlast `learn --update`."""

import pytest

from ilpalign.api.learning import learn, learn_files
from ilpalign.corpus import InputError
from ilpalign.reading.inputs import Inputs
from ilpalign.rules.printer import format_clause, format_rules
from ilpalign.rules.questions import questions_in
from ilpalign.rules.reader import parse_rules
from tests.invented import conllu_files, invented

GOLD = invented(40, seed=1)


@pytest.fixture
def update(invented_model, invented_text, tmp_path):
    """Save the model, and return a function that edits its rule file, learns again, and returns the new file."""
    invented_model.save(tmp_path / "model")
    inputs, path = Inputs(*conllu_files(invented_text, tmp_path)), tmp_path / "model/rules.pl"

    def update(*replacements, **options):
        text = path.read_text("utf-8")
        for old, new in replacements:
            assert text.count(old) == 1
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        learn_files(inputs, path.parent, **{"update": True} | options)
        return path.read_text("utf-8")

    return update


@pytest.fixture
def asked(invented_model):
    return [f"{format_clause(each.rule)}\n" for each in questions_in(invented_model.rules.closing)]


def answers(text):
    return sorted((f"{format_clause(each.rule)}\n", each.answer) for each in questions_in(text))


def test_answers_stay_in_place_and_can_be_taken_back(update, asked):
    yes, no, deleted, *others = asked
    first = update((f"% ask: {yes}", yes), (f"% ask: {no}", f"% no: {no}"), (f"% ask: {deleted}", ""))
    assert answers(first) == sorted([(yes, True), (no, False), (deleted, False), *((rule, None) for rule in others)])
    assert [first.count(rule) for rule in asked] == [1] * len(asked)
    assert first.index("── Questions") < first.index(yes)
    assert "Your own clauses" not in first
    assert update() == first

    opened = update((yes, f"% ask: {yes}"), (f"% no: {no}", f"% ask: {no}"), (f"% no: {deleted}", deleted))
    assert answers(opened) == sorted([(deleted, True), *((rule, None) for rule in (yes, no, *others))])
    assert len(opened.splitlines()) == len(first.splitlines())
    assert update() == opened


def test_answers_outlast_a_learning_that_asks_nothing(update, asked):
    yes, no, *others = asked
    silent = update((f"% ask: {yes}", yes), (f"% ask: {no}", f"% no: {no}"), sample=3)
    assert "% ask: " not in silent and f"\n{yes}" in silent
    again = update(sample=2000)
    assert answers(again) == sorted([(yes, True), (no, False), *((rule, None) for rule in others)])
    assert [again.count(rule) for rule in asked] == [1] * len(asked)


@pytest.mark.parametrize("mark", ["", "% no: "])
def test_an_answer_is_not_overwritten_unasked(update, asked, mark):
    with pytest.raises(InputError, match="has been edited"):
        update((f"% ask: {asked[0]}", mark + asked[0]), update=False)


def edited(model, old, new):
    text = format_rules(model.rules)
    assert text.count(old) == 1
    return model.with_rules(parse_rules(text.replace(old, new)))


def test_a_no_overrules_the_golds_yes_and_outlasts_it(invented_model, invented_text, asked):
    (article,) = (rule for rule in asked if "det(" in rule)
    model = edited(invented_model, f"% ask: {article}", f"% no: {article}")
    for _ in range(2):
        model = learn(invented_text, GOLD, previous=model)
        assert f":: {article}" not in format_rules(model.rules)
    assert (article, False) in answers(format_rules(learn(invented_text, previous=model).rules))


@pytest.mark.parametrize("mark", ["", "% ask: "], ids=["yes", "opened again"])
def test_a_question_stands_once_after_the_golds_no_is_changed(invented_text, asked, mark):
    (preposition,) = (rule for rule in asked if "pcomp(F" in rule)
    model = edited(learn(invented_text, GOLD), f"% no: {preposition}", mark + preposition)
    text = format_rules(learn(invented_text, GOLD, previous=model).rules)
    assert text.count(preposition) == 1
    assert ((preposition, True) in answers(text)) == (not mark)


def test_a_yes_with_a_weight_is_not_asked_again(update, asked):
    text = update((f"% ask: {asked[0]}", f"2.5 :: {asked[0]}"))
    assert f"\n2.5 :: {asked[0]}" in text
    assert f"% ask: {asked[0]}" not in text


@pytest.mark.parametrize("mark", ["", "% no: ", "% ask: "], ids=["yes", "no", "open"])
def test_a_remark_on_the_line_of_a_question_is_kept(update, asked, mark):
    text = update((f"% ask: {asked[0]}", f"{mark}{asked[0].strip()}  % see the guidelines\n"))
    assert (text.count(asked[0].strip()), text.count("see the guidelines")) == (1, 1)
