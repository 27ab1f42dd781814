"""Commands that learn again, and accept or discard the result."""

from ilpalign.workbench.view_state import Screen, ViewState


def on_learn(state: ViewState, source: str = "corrections") -> None:
    state.learning.start(with_gold_file=source == "all")
    state.mode = Screen.LEARN


def on_accept(state: ViewState) -> None:
    state.learning.accept()
    state.mode = Screen.INSPECT
    state.notify("The new model is saved.")


def on_reject(state: ViewState) -> None:
    state.learning.discard()
