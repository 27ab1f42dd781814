"""The editor marks what `rules check` knows, and no rule keeps the page waiting."""

import pytest

from ilpalign.api.inspecting import check_rules
from ilpalign.model.model import Model
from ilpalign.workbench import runs
from ilpalign.workbench.marks import marks_of
from tests.workbench.steps import OBJECTS, do, open_model, rules_on

FAR = "far(A, B) :- next(A, B).\nfar(A, C) :- far(A, B), far(B, C).\n"


def marked(state):
    lines = state.session.file.draft.split("\n")
    return [(lines[mark.line - 1][mark.start : mark.stop], mark.message) for mark in marks_of(state.session, None)]


@pytest.mark.parametrize(
    ("rule", "word", "message"),
    [
        ("align(E, F) :- cognate(E, F), pos(E, NOUN).", "pos", "The constant is noun"),
        ("align(E, F) :- obj(E2, E), obj(F2, F), aw(F2, E2).", "aw", "never fires"),
        ("align(E, F) :- cognate(E, F), next(A, B), det(B, A).", "next", "nothing ties A to E or F"),
        ("allign(E, F) :- cognate(E, F).", "allign", "Did you mean align?"),
        ("align(E, F) :- cognate(E, F), pos(E, nuon).", "pos", "no tag nuon. Did you mean noun?"),
        ("align(E, F) :- cognate(E, F), dep(_, E, nsbj).", "dep", "no label nsbj. Did you mean nsubj?"),
        ("align(E, F) :- cognate(E, F), pos(E, punct), det(E, _).", "align", "holds for no two words"),
    ],
)
def test_a_slip_is_marked_where_it_stands_as_the_lines_move_and_as_rules_check_words_it(folder, rule, word, message):
    state, earlier = open_model(folder), rules_on(folder)
    for text in (f"{earlier}{rule}\n", f"{earlier}unfinished(\n{rule}\n", f"\n\n{earlier}{rule}\n"):
        state.type_rules(text)
        assert [own for own, said in marked(state) if message in said] == [word]
    do(state, "save")
    model = Model.load(folder)
    listed = [str(each).removeprefix(f"{folder}/") for each in check_rules(model.rules, model, state.session.corpus)]
    assert list(map(str, state.session.warnings)) == listed


@pytest.mark.parametrize(
    "slow",
    [
        "align(E, F) :- aw(A, B), aw(C, D), A \\== C, B \\== D, A \\== E, C \\== E, B \\== F, D \\== F.\n",
        f"{FAR}align(E, F) :- far(E, E2), aw(E2, F).\n",
    ],
    ids=["rule", "helper"],
)
def test_a_slow_rule_is_left_out_and_marked_while_the_others_are_tried_and_all_are_saved(folder, monkeypatch, slow):
    monkeypatch.setattr(runs, "LEAST_WORK", 6000)
    monkeypatch.setattr(runs, "WORK_PER_CELL", 0)
    state, earlier = open_model(folder), rules_on(folder)
    state.type_rules(earlier + OBJECTS)
    without = state.effect.after
    assert not state.session.shown.slow
    state.type_rules(earlier + slow + OBJECTS)
    assert [word for word, said in marked(state) if said.startswith("slow")] == ["align"]
    assert state.effect.after == without
    do(state, "mode rules", "save", "off 3")
    assert slow in rules_on(folder) and "% off: align(E, F) :- obj" in rules_on(folder)


def test_a_rule_that_floods_the_text_with_links_is_counted_on_fewer_pairs(folder, monkeypatch):
    monkeypatch.setattr(runs, "TRACED_LINKS", 0)
    state = open_model(folder)
    pairs = state.session.sample.first_pairs
    assert state.run.tally(pairs).alignment.links.pairs == len(pairs)
    state.type_rules(rules_on(folder) + "align(E, F) :- aw(E, F2), next(F2, F).\n")
    assert 0 < do(state, "mode rules").run.tally(pairs).alignment.links.pairs < len(pairs)
