"""Commands that change the rules, and undo."""

from collections.abc import Callable

from ilpalign.corpus import InputError
from ilpalign.rules.printer import format_clause
from ilpalign.workbench import edits, suggestions
from ilpalign.workbench.view_state import Screen, ViewState

ANSWERS = {"yes": True, "no": False, "open": None}


def on_edit(state: ViewState, line: int) -> None:
    state.mode = state.mode if state.mode is Screen.RULES else Screen.INSPECT
    state.line, state.scroll_to_line = line, True


def on_off(state: ViewState, number: int) -> None:
    rules = state.session.shown.rules.rules
    _change_rules(state, lambda text: edits.switch_off(text, rules[number]), "switching a rule off")


def on_on(state: ViewState, line: int) -> None:
    _change_rules(state, lambda text: edits.switch_on(text, line), "switching a rule on")


def on_answer(state: ViewState, line: int, answer: str) -> None:
    """Answer the question on this line with "yes" or "no", or take the answer back with "open"."""
    label = "taking an answer back" if answer == "open" else f"the answer {answer}"
    _change_rules(state, lambda text: edits.answer_question(text, line, ANSWERS[answer]), label)


def _change_rules(state: ViewState, change: Callable[[str], str], label: str) -> None:
    """Change the text of the rules, and save it at once unless there is a draft."""
    session = state.session
    if session.error:
        raise InputError("Mend the error in the rules first.")
    if session.file.edited:
        session.change_draft(change(session.file.draft), label)
    else:
        session.edit(change(session.file.draft))
        session.save(label)


def on_add(state: ViewState, kind: str = "blank") -> None:
    corpus, ends = state.session.corpus, state.selection.ends
    statement = "align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2)."
    if ends and kind == "veto":
        statement = format_clause(suggestions.veto(corpus, state.pair, ends))
    elif ends and kind == "link":
        links = state.session.shown.of_pair(state.pair).links.of_pair(0)
        statement = format_clause(suggestions.linking_rule(corpus, state.pair, ends, links))
    state.session.change_draft(edits.append_statement(state.session.file.draft, statement), "adding a rule")
    on_edit(state, state.session.file.draft.count("\n"))


def on_save(state: ViewState) -> None:
    state.session.save()


def on_discard(state: ViewState) -> None:
    state.session.discard()


def on_undo(state: ViewState, direction: str = "back") -> None:
    back = direction == "back"
    step = state.session.undo(back)
    state.notify(f"{'Undid' if back else 'Redid'} {step.label}." if step else "There is nothing more.")
    if step and (pair := state.session.pair_of(step.after)) not in (None, state.pair):
        state.open(pair or 0)
