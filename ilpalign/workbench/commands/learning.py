"""Commands that learn again, and accept or discard the result."""

from ilpalign.workbench.view_state import Screen, ViewState


def on_learn(state: ViewState, source: str = "corrections") -> None:
    state.mode = Screen.LEARN if state.learning.review else state.mode
    state.learning.start(with_gold_file=source == "all")
    state.mode = Screen.LEARN


def on_forgo(state: ViewState) -> None:
    """Learn as last asked for, but without the gold that the model was taught and does not keep."""
    state.learning.start(state.learning.with_gold_file, without_absent=True)


def on_accept(state: ViewState) -> None:
    state.learning.accept()
    state.mode = Screen.INSPECT
    state.notify("The new model is saved.")


def on_reject(state: ViewState) -> None:
    state.learning.discard()
