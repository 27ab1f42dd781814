"""What the user can do. Every click and key arrives as a command: "link 3 4" calls `on_link(desk, 3, 4)`."""

from collections.abc import Callable
from dataclasses import replace

from ilpalign.corpus.errors import InputError
from ilpalign.rules.printer import format_clause
from ilpalign.views.layout import right_to_left
from ilpalign.views.picture import DrawnSentence
from ilpalign.workbench import edits, suggesting
from ilpalign.workbench.finding import Show
from ilpalign.workbench.selection import Selection
from ilpalign.workbench.view_state import PAGE, Screen, ViewState


def act(desk: ViewState, command: str) -> None:
    """What goes wrong becomes a notice."""
    name, *words = command.split()
    arguments = [int(word) if word.lstrip("-").isdecimal() else word for word in words]
    desk.notice, desk.following = "", False
    desk.guarded(lambda: globals()[f"on_{name}"](desk, *arguments))
    if desk.following:
        desk.tick()


def on_dismiss(desk: ViewState) -> None:
    """Any command takes the notice away."""


# Finding pairs


def on_mode(desk: ViewState, name: str) -> None:
    """Chosen words stay, so that a link that was inspected can be corrected."""
    desk.mode, desk.listed = Screen(name), PAGE
    desk.selection = replace(desk.selection, waiting=False)
    desk.following = desk.mode in (Screen.CORRECT, Screen.LEARN) and not desk.selection.ends


def on_show(desk: ViewState, name: str) -> None:
    desk.mode = Screen.INSPECT if desk.mode is Screen.RULES else desk.mode
    desk.ask(show=Show(name))


def on_order(desk: ViewState) -> None:
    desk.ask(doubtful_first=not desk.query.doubtful_first)


def on_uses(desk: ViewState, number: int | None = None) -> None:
    rule = None if number is None else desk.runs[1].rules.rules[number]
    desk.mode = Screen.INSPECT if desk.mode is Screen.RULES else desk.mode
    desk.ask(rule=rule, **({"show": Show.ALL, "words": ""} if rule else {}))


def on_more(desk: ViewState) -> None:
    desk.listed += PAGE


def on_pair(desk: ViewState, pair: int) -> None:
    desk.open(pair)


def on_step(desk: ViewState, steps: int) -> None:
    pairs = desk.search.pairs.tolist()
    place = pairs.index(desk.pair) + steps if desk.pair in pairs else 0
    if 0 <= place < len(pairs):
        desk.listed = max(desk.listed, place + 2)
        desk.open(pairs[place])


# Choosing words


def on_link(desk: ViewState, source: int, target: int) -> None:
    desk.selection, desk.lit = Selection((source, target), desk.selection.row), None


def on_word(desk: ViewState, side: int, word: int) -> None:
    correcting, second = desk.mode is Screen.CORRECT, desk.selection.completes(side)
    desk.selection, desk.lit = desk.selection.clicked(side, word, () if correcting else desk.links), None
    if correcting and second:
        on_toggle(desk)


def on_move(desk: ViewState, steps: int) -> None:
    sentence = DrawnSentence.of(desk.session.corpus.sides[desk.selection.row], desk.pair)
    steps = -steps if desk.reading_order and right_to_left(sentence) else steps
    desk.selection, desk.lit = desk.selection.moved(steps, desk.lengths, desk.links), None


def on_row(desk: ViewState, row: int) -> None:
    desk.selection = desk.selection.in_row(row, desk.lengths)


def on_clear(desk: ViewState) -> None:
    desk.selection = Selection()


def on_light(desk: ViewState, number: int) -> None:
    desk.lit = desk.runs[1].rules.rules[number]


def on_fit(desk: ViewState) -> None:
    desk.whole = not desk.whole


def on_mirror(desk: ViewState) -> None:
    desk.reading_order = not desk.reading_order


# Correcting


def on_toggle(desk: ViewState, kind: str = "sure") -> None:
    if desk.mode is Screen.CORRECT and (ends := desk.selection.ends):
        desk.session.refresh()
        desk.session.correct(desk.pair, (desk.marks.toggled if kind == "sure" else desk.marks.toggled_possible)(ends))


def on_unlink(desk: ViewState) -> None:
    if desk.mode is Screen.CORRECT and (cursor := desk.selection.cursor):
        desk.session.refresh()
        desk.session.correct(desk.pair, desk.marks.without(*cursor))


def on_confirm(desk: ViewState) -> None:
    if desk.mode is Screen.CORRECT:
        desk.session.refresh()
        pairs = desk.search.pairs.tolist()
        desk.session.correct(desk.pair, desk.marks)
        desk.say(f"Pair {desk.pair + 1:,} is saved.")
        desk.open_next(pairs.index(desk.pair) + 1 if desk.pair in pairs else 0)


def on_forget(desk: ViewState) -> None:
    desk.session.correct(desk.pair, None)


def on_undo(desk: ViewState, direction: str = "back") -> None:
    back = direction == "back"
    step = desk.session.undo() if back else desk.session.redo()
    desk.say(f"{'Undid' if back else 'Redid'} {step.label}." if step else "There is nothing more.")
    if step and (pair := desk.session.pair_of(step.after)) not in (None, desk.pair):
        desk.open(pair or 0)


# Editing rules


def on_edit(desk: ViewState, line: int) -> None:
    desk.mode, desk.line = desk.mode if desk.mode is Screen.RULES else Screen.INSPECT, line


def on_off(desk: ViewState, number: int) -> None:
    _change(desk, lambda text: edits.switch_off(text, desk.session.shown.rules.rules[number]), "switching a rule off")


def on_on(desk: ViewState, line: int) -> None:
    _change(desk, lambda text: edits.switch_on(text, line), "switching a rule on")


def _change(desk: ViewState, change: Callable[[str], str], label: str) -> None:
    """It is saved at once, unless it joins a draft."""
    session = desk.session
    if session.error:
        raise InputError("Mend the error in the rules first.")
    drafting = session.file.edited
    session.edit(change(session.file.draft))
    if not drafting:
        session.save(label)


def on_add(desk: ViewState, kind: str = "blank") -> None:
    corpus, ends = desk.session.corpus, desk.selection.ends
    statement = "align(E, F) :- subj(E2, E), subj(F2, F), aw(E2, F2)."
    if ends and kind == "veto":
        statement = format_clause(suggesting.veto(corpus, desk.pair, ends))
    elif ends and kind == "link":
        links = desk.session.shown.of_pair(desk.pair).links.of_pair(0)
        statement = format_clause(suggesting.linking_rule(corpus, desk.pair, ends, links))
    desk.session.edit(edits.appended(desk.session.file.draft, statement))
    on_edit(desk, desk.session.file.draft.count("\n"))


def on_save(desk: ViewState) -> None:
    desk.session.save()


def on_discard(desk: ViewState) -> None:
    desk.session.discard()


# Learning


def on_learn(desk: ViewState, source: str = "corrections") -> None:
    desk.learning.start(with_gold_file=source == "all")
    desk.mode = Screen.LEARN


def on_accept(desk: ViewState) -> None:
    desk.learning.accept()
    desk.mode = Screen.INSPECT
    desk.say("The new model is saved.")


def on_reject(desk: ViewState) -> None:
    desk.learning.discard()
