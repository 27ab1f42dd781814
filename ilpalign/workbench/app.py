"""The page in the browser. It shows a `ViewState` and passes it what the user does, and holds no state of its own.

Everything runs on the server's one event loop, in steps that are short enough to need no lock.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Response
from nicegui import ui
from starlette.types import ASGIApp

from ilpalign.model.folder import RULES
from ilpalign.rules.errors import TOKEN, RuleError
from ilpalign.runtime.progress import log
from ilpalign.views.drawing import draw
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.guard import Guard
from ilpalign.workbench.open_pair import line_of, picture_of
from ilpalign.workbench.panels import VISIBLE, render, resource
from ilpalign.workbench.view_state import ViewState

TYPING_PAUSE = 0.12  # seconds without a key after which a draft is tried
IDLE_PAUSE, BUSY_PAUSE = 0.3, 0.02  # between two looks at the files, and between two steps of a search
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">'
    '<path d="M3 2v12M7 2l6 12M13 2L7 14" stroke="#6a3fc8" stroke-width="2"/></svg>'
)


class OpenPages:
    """The open pages, which all show the same state."""

    def __init__(self, state: ViewState) -> None:
        self.state = state
        self.pages: list[Page] = []
        self.typed: str | None = None
        self.pause: asyncio.TimerHandle | None = None

    def command(self, command: str) -> None:
        self.flush_typing()
        run_command(self.state, command)
        self.show()

    def typing(self, text: str) -> None:
        """Note the editor's text, and try it as a draft once the user pauses."""
        if text != (self.state.session.file.draft if self.typed is None else self.typed):
            self.typed = text
            if self.pause:
                self.pause.cancel()
            self.pause = asyncio.get_running_loop().call_later(TYPING_PAUSE, self.show)

    def flush_typing(self) -> None:
        if self.pause and self.typed is not None:
            self.pause.cancel()
            text, self.typed = self.typed, None
            self.state.type_rules(text)

    def show(self) -> None:
        self.flush_typing()
        self.pages = [page for page in self.pages if not page.root.is_deleted]
        panels = {name: render(name, self.state) for name in VISIBLE[self.state.mode]}
        for page in self.pages:
            page.show(panels)
        self.state.line = None

    async def watch(self) -> None:
        """Look for outside changes and advance the search, for as long as the server runs."""
        seen = None
        while True:
            working = False
            try:
                working = self.typed is None and self.state.tick()
                if self.typed is None and seen != (seen := self.state.snapshot):
                    self.show()
            except Exception as error:  # one fault must not end the watch on the user's files
                log.warning(f"The page could not be brought up to date: {error!r}")
            await asyncio.sleep(BUSY_PAUSE if working else IDLE_PAUSE)


class Page:
    """One browser tab."""

    def __init__(self, open_pages: OpenPages) -> None:
        self.open_pages, self.state = open_pages, open_pages.state
        self.panels: dict[str, ui.html] = {}
        self.decorations = decorations(self.state)
        self.line: int | None = None
        self.place: tuple[object, ...] = (None, None)
        ui.add_head_html(f"<style>{resource('workbench.css')}</style>{resource('head.html')}")
        ui.colors(primary="#6a3fc8")
        ui.on("command", lambda event: open_pages.command(event.args))
        with ui.element().classes("workbench") as self.root:
            self._add_panels("header")
            with ui.element().classes("side"):
                self.words = self._search_box("Find words, or #12 for a pair", self.state.find)
                self._add_panels("filters", "pairs")
            self._add_panels("toolbar", "drawing", "why", "correcting", "questions", "review")
            with ui.element().classes("listing"):
                self.rule_words = self._search_box("Find rules by their words", self.state.find_rules)
                self._add_panels("rules")
            with ui.element().classes("editing"):
                self._add_panels("effect")
                # CodeMirror has no Prolog mode, and Erlang has the same comments, variables and atoms.
                text = self.state.session.file.draft
                self.editor = ui.codemirror(text, language="Erlang", theme="githubLight", decorations=self.decorations)
                self.editor.set_line_wrapping(True).on_value_change(lambda event: open_pages.typing(event.value))
        open_pages.pages.append(self)
        open_pages.show()

    def _add_panels(self, *names: str) -> None:
        """Add empty panels. Their templates escape all text, so the browser need not sanitise it again."""
        self.panels |= {name: ui.html(sanitize=False).classes(name) for name in names}

    def _search_box(self, hint: str, find: Callable[[str], bool]) -> ui.input:
        def changed(event: Any) -> None:
            if find(event.value or ""):
                self.open_pages.show()

        return ui.input(placeholder=hint, on_change=changed).props("dense outlined clearable debounce=200")

    def show(self, panels: dict[str, str]) -> None:
        state = self.state
        self.root.classes(replace=f"workbench is-{state.mode}")
        for name, content in panels.items():
            self.panels[name].content = content
        self.words.value, self.rule_words.value = state.query.words, state.rule_words
        self.editor.value = state.session.file.draft
        if (wanted := decorations(state)) != self.decorations:
            # Assigning to `editor.decorations` would send the text too, and undo the keys that are still on their way.
            self.editor.run_method("setDecorations", wanted)
            self.decorations = wanted
        if (line := line_of(state)) and (state.line or line != self.line):
            self.editor.reveal_line(line)
        self.line = line
        place = (state.mode, state.pair), state.selection.cursor
        if place[0] != self.place[0]:
            self.root.client.run_javascript("reveal('.item.current', 'nearest'); reveal('.band', 'center', 'end')")
        if place != self.place:
            self.root.client.run_javascript("reveal('.cursor', 'nearest', 'nearest')")
        self.place = place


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


def application(state: ViewState) -> ASGIApp:
    open_pages = OpenPages(state)

    @asynccontextmanager
    async def watching(_: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(open_pages.watch())
        yield
        task.cancel()
        state.learning.stop()  # or Python's exit would wait for it
        open_pages.flush_typing()

    app = FastAPI(lifespan=watching, openapi_url=None)

    @app.get("/drawing.svg")
    async def drawing() -> Response:
        return Response(draw(picture_of(state)).svg, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})

    @ui.page("/", response_timeout=60)
    def page() -> None:
        Page(open_pages)

    options: dict[str, Any] = {"tailwind": False, "gzip_middleware_factory": None, "show_welcome_message": False}
    ui.run_with(app, title="ilpalign", favicon=ICON, reconnect_timeout=60, binding_refresh_interval=None, **options)
    return Guard(app)
