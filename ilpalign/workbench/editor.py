"""The editor of the rules in a browser tab. Its other half is editor.js.

The tab sends its text, with the text that the two last agreed on. The difference is merged into the draft, and the
answer is what turns the tab's text into that draft. So neither side ever replaces the other's text as a whole.
"""

from dataclasses import dataclass

from nicegui import ui
from nicegui.elements import codemirror  # noqa: F401 (it supplies the library that editor.js imports)

from ilpalign.workbench.marks import Mark, marks_of
from ilpalign.workbench.merging import merge
from ilpalign.workbench.open_pair import line_of
from ilpalign.workbench.view_state import ViewState


@dataclass(frozen=True)
class Offer:
    """A tab's text."""

    model: str  # the `Session.key` of the work that it is for
    page: str | None  # None for text that an earlier page could not deliver
    agreed: str
    unanswered: str | None
    text: str


def take_offer(state: ViewState, offer: Offer) -> None:
    """Merge what was typed in a tab into the draft."""
    state.refresh()
    draft = state.session.file.draft
    merged, _ = merge(draft if draft == offer.unanswered else offer.agreed, offer.text, draft)
    if merged != draft:
        if offer.page is None:
            state.notify("What you typed while the server was away is in the draft.")
        state.type_rules(merged)


class Editor(ui.element, component="editor.js"):
    """One tab's editor."""

    def __init__(self, state: ViewState) -> None:
        super().__init__()
        self.state = state
        self.text = state.session.file.draft  # what the tab has, as far as the server knows
        self.marks: list[Mark] = []
        self.line: int | None = None
        self.props.update(text=self.text, model=state.session.key)

    def show(self) -> None:
        """Have the tab fetch the draft and its marks if they have changed, and scroll to the line to show."""
        state, line = self.state, line_of(self.state)
        if line and (state.scroll_to_line or line != self.line):
            self.run_method("showLine", line)
        elif (self.text, self.marks) != (state.session.file.draft, marks_of(state.session, line)):
            self.run_method("synchronise")
        self.line = line
