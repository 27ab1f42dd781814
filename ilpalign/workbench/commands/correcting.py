"""Commands that correct the open pair."""

from ilpalign.workbench.view_state import Screen, ViewState


def on_toggle(state: ViewState, kind: str = "sure") -> None:
    if state.mode is Screen.CORRECT and (ends := state.selection.ends):
        state.session.refresh()
        gold = state.gold_to_correct
        state.session.correct(state.pair, gold.toggle(ends) if kind == "sure" else gold.toggle_possible(ends))


def on_unlink(state: ViewState) -> None:
    """Remove the chosen word's links. If it has none, the pair does not become gold."""
    if state.mode is Screen.CORRECT and (cursor := state.selection.cursor):
        state.session.refresh()
        if (cleared := state.gold_to_correct.without(*cursor)) != state.gold_to_correct:
            state.session.correct(state.pair, cleared)


def on_confirm(state: ViewState) -> None:
    if state.mode is Screen.CORRECT:
        state.session.refresh()
        pairs, place = state.search.pairs.tolist(), state.search.place_beside(state.pair, 1)
        state.session.correct(state.pair, state.gold_to_correct)
        state.notify(f"Pair {state.pair + 1:,} is saved.")
        if state.query.number:
            state.go_to(state.pair + 1)
        else:
            state.open_first_to_do(pairs[place:] + pairs[:place])


def on_forget(state: ViewState) -> None:
    state.session.correct(state.pair, None)
    state.notify(f"The correction of pair {state.pair + 1:,} is forgotten. Undo brings it back.")
