"""Undo takes back one step, spares all that was done since, and is never blocked."""

from random import Random

import pytest

from ilpalign.workbench.commands import run_command
from tests.models import TRAIN
from tests.workbench.steps import OBJECTS, VETO, do, open_model, relearn, rules_on, write_outside

ACTIONS = ("type", "type", "write outside", "add", "save", "discard", "undo", "undo", "undo forward")


def test_a_saved_step_is_undone_under_a_draft_which_keeps_what_was_typed(folder):
    earlier = rules_on(folder)
    state = do(open_model(folder), "off 0")
    state.type_rules(rules_on(folder) + VETO)
    do(state, "discard", "undo", "undo")
    assert rules_on(folder) == earlier and state.session.file.draft == earlier + VETO
    do(state, "undo forward", "undo forward")
    assert "% off:" in rules_on(folder) and not state.session.file.edited


def test_a_rule_that_a_button_added_to_the_draft_is_the_next_thing_undone(folder):
    state = do(open_model(folder), "mode correct", "confirm", "mode inspect", "add", "off 0", "undo", "undo")
    assert not state.session.file.edited and len(state.session.corrections) == 1


def test_a_step_whose_lines_were_edited_since_is_dropped_and_blocks_no_older_one(folder):
    state = do(open_model(folder), "mode correct", "confirm", "off 0")
    (folder / "rules.pl").write_text(edited := rules_on(folder).replace("% off: 1.5", "2.5"))
    run_command(state, "undo")
    assert "Cannot undo switching a rule off" in state.notice
    assert not len(do(state, "undo").session.corrections)
    do(state, "undo forward", "undo forward")
    assert rules_on(folder) == edited


def test_a_correction_of_another_text_or_one_edited_since_stays_and_blocks_no_older_step(folder):
    earlier = rules_on(folder)
    do(open_model(folder, TRAIN, None), "off 0", "mode correct", "confirm")
    state = do(open_model(folder), "mode correct", "confirm")
    (state.session.corrections.folder / "links.gold").write_text("0-0\n0-0\n")
    for cause in ("changed elsewhere", "another text"):
        run_command(state, "undo")
        assert cause in state.notice
    do(state, "undo")
    assert rules_on(folder) == earlier and len(state.session.corrections) == 2


def test_a_draft_outlives_accepting_a_model_and_undoing_that(folder):
    state = relearn(open_model(folder))
    state.type_rules(rules_on(folder) + OBJECTS)
    for command in ("accept", "undo"):
        assert OBJECTS in do(state, command).session.file.draft and OBJECTS not in rules_on(folder)


@pytest.mark.parametrize("seed", range(8))
def test_lines_that_are_only_added_never_conflict_double_or_vanish_whatever_is_undone(folder, seed):
    random, state = Random(seed), open_model(folder)
    file, outside = state.session.file, []
    for number in range(50):
        line, action = f"{random.choice(['', chr(10)])}% line {number}.\n", random.choice(ACTIONS)
        unsaved = set(file.draft.split("\n")) - set(file.saved.split("\n"))
        if action == "type":
            state.type_rules(file.draft + line)
        elif action == "write outside":
            write_outside(folder, line)
            outside.append(line.strip())
            state.tick()
        else:
            run_command(state, action)
        lines = [line for line in file.draft.split("\n") if line.startswith(("% line", "<<<"))]
        assert "<<<" not in file.draft and len(set(lines)) == len(lines)
        assert set(outside) <= set(rules_on(folder).split("\n")) & set(lines)
        if action != "discard" and "discarding" not in state.notice:
            assert {line for line in unsaved if line.startswith("% line")} <= set(lines)
