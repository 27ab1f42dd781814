"""Commands that correct the open pair."""

from ilpalign.workbench.view_state import Screen, ViewState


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
