"""Commands that find pairs, and choose words and views in them."""

from dataclasses import replace

from ilpalign.rules.syntax import Clause
from ilpalign.views.layout import right_to_left
from ilpalign.views.picture import DrawnSentence
from ilpalign.workbench.commands.correcting import on_toggle
from ilpalign.workbench.search import PairFilter
from ilpalign.workbench.selection import Selection
from ilpalign.workbench.view_state import PAGE, Screen, ViewState


def on_dismiss(state: ViewState) -> None:
    """Do nothing: any command takes the notice away."""


def on_mode(state: ViewState, name: str) -> None:
    """Change the screen. Chosen words stay, so that a link that was inspected can be corrected."""
    state.mode, state.list_length = Screen(name), PAGE
    state.selection = replace(state.selection, waiting=False)
    state.open_first_result = state.mode in (Screen.CORRECT, Screen.LEARN) and not state.selection.ends


def on_show(state: ViewState, name: str) -> None:
    state.change_query(show=PairFilter(name))


def on_list(state: ViewState, name: str) -> None:
    """List all the pairs of this kind, whatever the list was narrowed to."""
    _list_only(state, PairFilter(name), None)


def _list_only(state: ViewState, show: PairFilter, rule: Clause | None) -> None:
    state.mode = state.mode if state.mode.shows_pairs else Screen.INSPECT
    state.change_query(show=show, rule=rule, words="")


def on_order(state: ViewState) -> None:
    state.change_query(doubtful_first=not state.query.doubtful_first)


def on_uses(state: ViewState, number: int | None = None) -> None:
    """List the pairs where the rule with this number acts, or with no number those of any rule."""
    if number is None:
        state.change_query(rule=None)
    else:
        _list_only(state, PairFilter.ALL, state.run.rules.rules[number])


def on_more(state: ViewState) -> None:
    state.list_length += PAGE


def on_pair(state: ViewState, pair: int) -> None:
    state.open(pair)


def on_example(state: ViewState, pair: int, source: int, target: int) -> None:
    state.mode = Screen.INSPECT
    state.open(pair)
    on_link(state, source, target)


def on_step(state: ViewState, steps: int) -> None:
    """Open the next or the previous pair of the list, or of the text after a search by number."""
    if state.query.number:
        state.go_to(state.pair + steps)
    elif 0 <= (place := state.search.place_beside(state.pair, steps)) < len(state.search.pairs):
        state.open(int(state.search.pairs[place]))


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


def on_mirror(state: ViewState) -> None:
    state.reading_order = not state.reading_order
