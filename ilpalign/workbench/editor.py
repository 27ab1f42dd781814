"""The editor of the rules in a browser tab, and the way of its text to the draft."""

import asyncio
from collections.abc import Callable
from typing import Any

from nicegui import ui

from ilpalign.model.folder import RULES
from ilpalign.rules.errors import TOKEN, RuleError
from ilpalign.workbench.open_pair import line_of
from ilpalign.workbench.view_state import ViewState

TYPING_PAUSE = 0.12  # seconds without a key after which a draft is tried


class Typing:
    """Text that was typed in any tab and has not been tried yet. `show` redraws the pages."""

    def __init__(self, state: ViewState, show: Callable[[], None]) -> None:
        self.state, self.show = state, show
        self.typed: str | None = None
        self.pause: asyncio.TimerHandle | None = None

    @property
    def under_way(self) -> bool:
        return self.typed is not None

    def note(self, text: str) -> None:
        """Note the editor's text, and try it as a draft once the user pauses."""
        if text != (self.state.session.file.draft if self.typed is None else self.typed):
            self.typed = text
            if self.pause:
                self.pause.cancel()
            self.pause = asyncio.get_running_loop().call_later(TYPING_PAUSE, self.show)

    def flush(self) -> None:
        if self.pause and self.typed is not None:
            self.pause.cancel()
            text, self.typed = self.typed, None
            self.state.type_rules(text)


class Editor:
    """One tab's editor."""

    def __init__(self, typing: Typing) -> None:
        self.state = typing.state
        self.decorations = decorations(self.state)
        self.line: int | None = None
        # CodeMirror has no Prolog mode, and Erlang has the same comments, variables and atoms.
        text = self.state.session.file.draft
        self.element = ui.codemirror(text, language="Erlang", theme="githubLight", decorations=self.decorations)
        self.element.set_line_wrapping(True).on_value_change(lambda event: typing.note(event.value))

    def show(self) -> None:
        state = self.state
        self.element.value = state.session.file.draft
        if (wanted := decorations(state)) != self.decorations:
            # Assigning to `decorations` would send the text too, and undo the keys that are still on their way.
            self.element.run_method("setDecorations", wanted)
            self.decorations = wanted
        if (line := line_of(state)) and (state.line or line != self.line):
            self.element.reveal_line(line)
        self.line = line


def decorations(state: ViewState) -> list[dict[str, Any]]:
    """Return the editor's highlights: the line to show, and a mistake with its message beside it."""
    error, lines = state.session.error, state.session.file.draft.split("\n")
    wanted: list[dict[str, Any]] = []
    if shown := line_of(state):
        wanted.append({"kind": "line", "line": shown, "class": "shown-line"})
    if isinstance(error, RuleError) and error.position and error.position.file == RULES:
        start = sum(len(line) + 1 for line in lines[: error.position.line - 1])
        line, at = lines[error.position.line - 1], error.position.column - 1
        wanted.append({"kind": "widget", "position": start + len(line), "text": error.problem, "class": "problem"})
        if token := TOKEN.findall(line[at:])[0]:
            wanted.append({"kind": "mark", "from": start + at, "to": start + at + len(token), "class": "mistake"})
    return wanted
