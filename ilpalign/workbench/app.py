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

from ilpalign.runtime.progress import log
from ilpalign.views.drawing import draw
from ilpalign.workbench.commands import run_command
from ilpalign.workbench.editor import Editor, Typing
from ilpalign.workbench.guard import Guard
from ilpalign.workbench.open_pair import picture_of
from ilpalign.workbench.panels import VISIBLE, render, resource
from ilpalign.workbench.view_state import ViewState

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
        self.typing = Typing(state, self.show)

    def command(self, command: str) -> None:
        self.typing.flush()
        run_command(self.state, command)
        self.show()

    def show(self) -> None:
        self.typing.flush()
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
                working = not self.typing.under_way and self.state.tick()
                if not self.typing.under_way and seen != (seen := self.state.snapshot):
                    self.show()
            except Exception as error:  # one fault must not end the watch on the user's files
                log.warning(f"The page could not be brought up to date: {error!r}")
            await asyncio.sleep(BUSY_PAUSE if working else IDLE_PAUSE)


class Page:
    """One browser tab."""

    def __init__(self, open_pages: OpenPages) -> None:
        self.open_pages, self.state = open_pages, open_pages.state
        self.panels: dict[str, ui.html] = {}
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
                self.editor = Editor(open_pages.typing)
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
        self.editor.show()
        place = (state.mode, state.pair), state.selection.cursor
        if place[0] != self.place[0]:
            self.root.client.run_javascript("reveal('.item.current', 'nearest'); reveal('.band', 'center', 'end')")
        if place != self.place:
            self.root.client.run_javascript("reveal('.cursor', 'nearest', 'nearest')")
        self.place = place


def application(state: ViewState) -> ASGIApp:
    open_pages = OpenPages(state)

    @asynccontextmanager
    async def watching(_: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(open_pages.watch())
        yield
        task.cancel()
        state.learning.stop()  # or Python's exit would wait for it
        open_pages.typing.flush()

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
