"""The page in the browser. It shows a `Desk` and passes it what the user does, and holds no state of its own.

Everything runs on the server's one event loop, in steps that are short enough to need no lock.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Response
from nicegui import ui
from starlette.types import ASGIApp

from ilpalign.model.folder import RULES
from ilpalign.rules.errors import TOKEN, RuleError
from ilpalign.runtime.progress import log
from ilpalign.views.drawing import draw
from ilpalign.workbench.commands import act
from ilpalign.workbench.guard import Guard
from ilpalign.workbench.panels import VISIBLE, render, resource
from ilpalign.workbench.scene import line_of, picture_of
from ilpalign.workbench.view_state import ViewState

TYPING_PAUSE = 0.12  # seconds without a key after which a draft is tried
IDLE_PAUSE, BUSY_PAUSE = 0.3, 0.02  # between two looks at the files, and between two steps of a search
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">'
    '<path d="M3 2v12M7 2l6 12M13 2L7 14" stroke="#6a3fc8" stroke-width="2"/></svg>'
)


class Screens:
    """The open pages, which all show the same desk."""

    def __init__(self, desk: ViewState) -> None:
        self.desk = desk
        self.pages: list[Page] = []
        self.typed: str | None = None
        self.pause: asyncio.TimerHandle | None = None

    def command(self, command: str) -> None:
        self.take_typing()
        act(self.desk, command)
        self.show()

    def typing(self, text: str) -> None:
        if text != (self.desk.session.file.draft if self.typed is None else self.typed):
            self.typed = text
            if self.pause:
                self.pause.cancel()
            self.pause = asyncio.get_running_loop().call_later(TYPING_PAUSE, self.show)

    def take_typing(self) -> None:
        if self.pause and self.typed is not None:
            self.pause.cancel()
            text, self.typed = self.typed, None
            self.desk.type_rules(text)

    def show(self) -> None:
        self.take_typing()
        self.pages = [page for page in self.pages if not page.root.is_deleted]
        panels = {name: render(name, self.desk) for name in VISIBLE[self.desk.mode]}
        for page in self.pages:
            page.show(panels)
        self.desk.line = None

    async def watch(self) -> None:
        seen = None
        while True:
            working = False
            try:
                working = self.typed is None and self.desk.tick()
                if self.typed is None and seen != (seen := self.desk.progress):
                    self.show()
            except Exception as error:  # one fault must not end the watch on the user's files
                log.warning(f"The page could not be brought up to date: {error!r}")
            await asyncio.sleep(BUSY_PAUSE if working else IDLE_PAUSE)


class Page:
    def __init__(self, screens: Screens) -> None:
        self.screens, self.desk = screens, screens.desk
        self.panels: dict[str, ui.html] = {}
        self.marks = decorations(self.desk)
        self.line: int | None = None
        self.place: tuple[object, ...] = (None, None)
        ui.add_head_html(f"<style>{resource('workbench.css')}</style>{resource('head.html')}")
        ui.colors(primary="#6a3fc8")
        ui.on("command", lambda event: screens.command(event.args))
        with ui.element().classes("desk") as self.root:
            self._panels("header")
            with ui.element().classes("side"):
                self.words = self._input("Find words, or #12 for a pair", "find")
                self._panels("filters", "pairs")
            self._panels("toolbar", "drawing", "why", "correcting", "review")
            with ui.element().classes("listing"):
                self.rule_words = self._input("Find rules by their words", "find_rules")
                self._panels("rules")
            with ui.element().classes("editing"):
                self._panels("effect")
                # CodeMirror has no Prolog mode, and Erlang has the same comments, variables and atoms.
                text = self.desk.session.file.draft
                self.editor = ui.codemirror(text, language="Erlang", theme="githubLight", decorations=self.marks)
                self.editor.set_line_wrapping(True).on_value_change(lambda event: screens.typing(event.value))
        screens.pages.append(self)
        screens.show()

    def _panels(self, *names: str) -> None:
        """Their templates escape all text, so the browser need not sanitise it again."""
        self.panels |= {name: ui.html(sanitize=False).classes(name) for name in names}

    def _input(self, hint: str, method: str) -> ui.input:
        def changed(event: Any) -> None:
            if getattr(self.desk, method)(event.value or ""):
                self.screens.show()

        return ui.input(placeholder=hint, on_change=changed).props("dense outlined clearable debounce=200")

    def show(self, panels: dict[str, str]) -> None:
        desk = self.desk
        self.root.classes(replace=f"desk is-{desk.mode}")
        for name, content in panels.items():
            self.panels[name].content = content
        self.words.value, self.rule_words.value = desk.query.words, desk.rule_words
        self.editor.value = desk.session.file.draft
        if (marks := decorations(desk)) != self.marks:
            # Assigning to `editor.decorations` would send the text too, and undo the keys that are still on their way.
            self.editor.run_method("setDecorations", marks)
            self.marks = marks
        if (line := line_of(desk)) and (desk.line or line != self.line):
            self.editor.reveal_line(line)
        self.line = line
        place = (desk.mode, desk.pair), desk.selection.cursor
        if place[0] != self.place[0]:
            self.root.client.run_javascript("reveal('.item.current', 'nearest'); reveal('.band', 'center', 'end')")
        if place != self.place:
            self.root.client.run_javascript("reveal('.cursor', 'nearest', 'nearest')")
        self.place = place


def decorations(desk: ViewState) -> list[dict[str, Any]]:
    """The line that was asked for, and a mistake with its message beside it."""
    error, lines = desk.session.error, desk.session.file.draft.split("\n")
    marks: list[dict[str, Any]] = (
        [{"kind": "line", "line": shown, "class": "shown-line"}] if (shown := line_of(desk)) else []
    )
    if isinstance(error, RuleError) and error.position and error.position.file == RULES:
        start = sum(len(line) + 1 for line in lines[: error.position.line - 1])
        line, at = lines[error.position.line - 1], error.position.column - 1
        marks.append({"kind": "widget", "position": start + len(line), "text": error.problem, "class": "problem"})
        if token := TOKEN.findall(line[at:])[0]:
            marks.append({"kind": "mark", "from": start + at, "to": start + at + len(token), "class": "mistake"})
    return marks


def application(desk: ViewState) -> ASGIApp:
    screens = Screens(desk)

    @asynccontextmanager
    async def watching(_: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(screens.watch())
        yield
        task.cancel()
        desk.learning.stop()  # or Python's exit would wait for it
        screens.take_typing()

    app = FastAPI(lifespan=watching, openapi_url=None)

    @app.get("/drawing.svg")
    async def drawing() -> Response:
        return Response(draw(picture_of(desk)).svg, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})

    @ui.page("/", response_timeout=60)
    def page() -> None:
        Page(screens)

    options: dict[str, Any] = {"tailwind": False, "gzip_middleware_factory": None, "show_welcome_message": False}
    ui.run_with(app, title="ilpalign", favicon=ICON, reconnect_timeout=60, binding_refresh_interval=None, **options)
    return Guard(app)
