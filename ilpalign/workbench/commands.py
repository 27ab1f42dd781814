"""What the user can do. Every click and key arrives as a command: "link 3 4" calls `on_link(state, 3, 4)`."""

from collections.abc import Callable
from dataclasses import replace

from ilpalign.corpus import InputError
from ilpalign.rules.printer import format_clause
from ilpalign.views.layout import right_to_left
from ilpalign.views.picture import DrawnSentence
from ilpalign.workbench import edits, suggestions
from ilpalign.workbench.search import PairFilter
from ilpalign.workbench.selection import Selection
from ilpalign.workbench.view_state import PAGE, Screen, ViewState

ANSWERS = {"yes": True, "no": False, "open": None}


def run_command(state: ViewState, command: str) -> None:
    """Call the command's `on_` function. An error that the user can mend becomes a notice."""
    name, *words = command.split()
    arguments = [int(word) if word.lstrip("-").isdecimal() else word for word in words]
    state.notice, state.open_first_result = "", False
    state.attempt(lambda: globals()[f"on_{name}"](state, *arguments))
    if state.open_first_result:
        state.tick()


def on_dismiss(state: ViewState) -> None:
    """Do nothing: any command takes the notice away."""


# Finding pairs


def on_mode(state: ViewState, name: str) -> None:
    """Change the screen. Chosen words stay, so that a link that was inspected can be corrected."""
    state.mode, state.list_length = Screen(name), PAGE
    state.selection = replace(state.selection, waiting=False)
    state.open_first_result = state.mode in (Screen.CORRECT, Screen.LEARN) and not state.selection.ends


def on_show(state: ViewState, name: str) -> None:
    state.mode = state.mode if state.mode.shows_pairs else Screen.INSPECT
    state.change_query(show=PairFilter(name))


def on_order(state: ViewState) -> None:
    state.change_query(doubtful_first=not state.query.doubtful_first)


def on_uses(state: ViewState, number: int | None = None) -> None:
    """List the pairs where the rule with this number acts, or with no number those of any rule."""
    rule = None if number is None else state.run.rules.rules[number]
    state.mode = state.mode if state.mode.shows_pairs else Screen.INSPECT
    state.change_query(rule=rule, **({"show": PairFilter.ALL, "words": ""} if rule else {}))


def on_more(state: ViewState) -> None:
    state.list_length += PAGE


def on_pair(state: ViewState, pair: int) -> None:
    state.open(pair)


def on_example(state: ViewState, pair: int, source: int, target: int) -> None:
    state.mode = Screen.INSPECT
    state.open(pair)
    on_link(state, source, target)


def on_step(state: ViewState, steps: int) -> None:
    pairs = state.search.pairs.tolist()
    place = pairs.index(state.pair) + steps if state.pair in pairs else 0
    if 0 <= place < len(pairs):
        state.list_length = max(state.list_length, place + 2)
        state.open(pairs[place])


# Choosing words


def on_link(state: ViewState, source: int, target: int) -> None:
    state.select(Selection((source, target), state.selection.row))


def on_word(state: ViewState, side: int, word: int) -> None:
    correcting, second = state.mode is Screen.CORRECT, state.selection.completes(side)
    state.select(state.selection.click(side, word, () if correcting else state.links))
    if correcting and second:
        on_toggle(state)


def on_move(state: ViewState, steps: int) -> None:
    sentence = DrawnSentence.of(state.session.corpus.sides[state.selection.row], state.pair)
    steps = -steps if state.reading_order and right_to_left(sentence) else steps
    state.select(state.selection.move(steps, state.lengths, state.links))


def on_row(state: ViewState, row: int) -> None:
    state.selection = state.selection.enter_row(row, state.lengths)


def on_clear(state: ViewState) -> None:
    state.selection = Selection()


def on_light(state: ViewState, number: int) -> None:
    state.highlighted_rule = state.run.rules.rules[number]


def on_votes(state: ViewState) -> None:
    state.all_votes = not state.all_votes


def on_fit(state: ViewState) -> None:
    state.fit_to_window = not state.fit_to_window


def on_mirror(state: ViewState) -> None:
    state.reading_order = not state.reading_order


# Correcting


def on_toggle(state: ViewState, kind: str = "sure") -> None:
    if state.mode is Screen.CORRECT and (ends := state.selection.ends):
        state.session.refresh()
        gold = state.gold_to_correct
        state.session.correct(state.pair, gold.toggle(ends) if kind == "sure" else gold.toggle_possible(ends))


def on_unlink(state: ViewState) -> None:
    if state.mode is Screen.CORRECT and (cursor := state.selection.cursor):
        state.session.refresh()
        state.session.correct(state.pair, state.gold_to_correct.without(*cursor))


def on_confirm(state: ViewState) -> None:
    if state.mode is Screen.CORRECT:
        state.session.refresh()
        pairs = state.search.pairs.tolist()
        state.session.correct(state.pair, state.gold_to_correct)
        state.notify(f"Pair {state.pair + 1:,} is saved.")
        state.open_next(pairs.index(state.pair) + 1 if state.pair in pairs else 0)


def on_forget(state: ViewState) -> None:
    state.session.correct(state.pair, None)


def on_undo(state: ViewState, direction: str = "back") -> None:
    back = direction == "back"
    step = state.session.undo() if back else state.session.redo()
    state.notify(f"{'Undid' if back else 'Redid'} {step.label}." if step else "There is nothing more.")
    if step and (pair := state.session.pair_of(step.after)) not in (None, state.pair):
        state.open(pair or 0)


# Editing rules


def on_edit(state: ViewState, line: int) -> None:
    state.mode, state.line = state.mode if state.mode is Screen.RULES else Screen.INSPECT, line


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
    drafting = session.file.edited
    session.edit(change(session.file.draft))
    if not drafting:
        session.save(label)


def on_add(state: ViewState, kind: str = "blank") -> None:
    corpus, ends = state.session.corpus, state.selection.ends
    statement = "align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2)."
    if ends and kind == "veto":
        statement = format_clause(suggestions.veto(corpus, state.pair, ends))
    elif ends and kind == "link":
        links = state.session.shown.of_pair(state.pair).links.of_pair(0)
        statement = format_clause(suggestions.linking_rule(corpus, state.pair, ends, links))
    state.session.edit(edits.append_statement(state.session.file.draft, statement))
    on_edit(state, state.session.file.draft.count("\n"))


def on_save(state: ViewState) -> None:
    state.session.save()


def on_discard(state: ViewState) -> None:
    state.session.discard()


# Learning


def on_learn(state: ViewState, source: str = "corrections") -> None:
    state.learning.start(with_gold_file=source == "all")
    state.mode = Screen.LEARN


def on_accept(state: ViewState) -> None:
    state.learning.accept()
    state.mode = Screen.INSPECT
    state.notify("The new model is saved.")


def on_reject(state: ViewState) -> None:
    state.learning.discard()
