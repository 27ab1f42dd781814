"""The page in the browser. It shows a `ViewState` and passes it what the user does, and holds no state of its own.

Everything runs on the server's one event loop, in steps that are short enough to need no lock.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, HTTPException, Response
from nicegui import ui
from starlette.types import ASGIApp

from ilpalign.corpus import InputError
from ilpalign.formats.links import FORMATS
from ilpalign.runtime.progress import log
from ilpalign.views.drawing import draw
from ilpalign.workbench.commands import run_command, subjects_of
from ilpalign.workbench.editor import Editor, Offer, take_offer
from ilpalign.workbench.export import export_links
from ilpalign.workbench.freshness import FORESEEABLE, Frames, Subject, sight_of
from ilpalign.workbench.guard import Guard
from ilpalign.workbench.marks import marks_of
from ilpalign.workbench.merging import changes_between
from ilpalign.workbench.open_pair import line_of, picture_to_export
from ilpalign.workbench.panels import VISIBLE, render, resource
from ilpalign.workbench.view_state import ViewState

IDLE_PAUSE, BUSY_PAUSE = 0.3, 0.02  # between two looks at the files, and between two steps of a search
HANDLES = {"side": "right", "text": "top", "lower": "top", "editor": "left", "rules-editor": "left"}  # on which edge
ABSENCE = (
    "The server is away, so clicks and keys do nothing. You can still type rules. "
    "Start it again, and this page comes back by itself."
)
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">'
    '<path d="M3 2v12M7 2l6 12M13 2L7 14" stroke="#6a3fc8" stroke-width="2"/></svg>'
)


class OpenPages:
    """The open pages, which all show the same state."""

    def __init__(self, state: ViewState) -> None:
        self.state = state
        self.pages: list[Page] = []

    def command(self, page: "Page", command: str, frame: int) -> None:
        """Run a command that was given in this frame of a page, unless what it refers to has changed since."""
        if subjects := subjects_of(command):
            self.state.refresh()
        self._advance_frames()
        if unseen := page.frames.unseen(subjects, frame):
            ui.notify(f"That was not done: {unseen.value}.", position="bottom-left", type="warning")
        else:
            run_command(self.state, command)
            page.frames.advance(sight_of(self.state), FORESEEABLE)
        self.show()

    def exchange(self, offer: Offer) -> dict[str, object]:
        """Take the text of a tab's editor. Return the changes that make it the draft, and the draft's marks."""
        state = self.state
        editors = [page.editor for page in self.pages if page.root.client.id == offer.page]
        for editor in editors:
            editor.text = offer.text
        take_offer(state, offer)
        self._advance_frames()
        draft, marks = state.session.file.draft, marks_of(state.session, line_of(state))
        for editor in editors:
            editor.text, editor.marks = draft, marks
        if offer.text != offer.agreed:
            self.show()
        return {"changes": changes_between(offer.text, draft), "marks": marks}

    def _advance_frames(self) -> None:
        self.pages = [page for page in self.pages if not page.root.is_deleted]
        sight = sight_of(self.state)
        for page in self.pages:
            typed_here = page.editor.text == sight[Subject.DRAFT]
            page.frames.advance(sight, [Subject.DRAFT] if typed_here else [])

    def show(self) -> None:
        self._advance_frames()
        panels = {name: render(name, self.state) for name in VISIBLE[self.state.mode]}
        for page in self.pages:
            page.show(panels)
        self.state.scroll_to_line = False

    async def watch(self) -> None:
        """Look for outside changes and advance the search, for as long as the server runs."""
        seen = None
        while True:
            working = False
            try:
                self.state.list_is_held = any(page.holds_list for page in self.pages)
                working = self.state.tick()
                if seen != (seen := self.state.snapshot):
                    self.show()
            except Exception as error:  # one fault must not end the watch on the user's files
                log.warning(f"The page could not be brought up to date: {error!r}")
            await asyncio.sleep(BUSY_PAUSE if working else IDLE_PAUSE)


class Page:
    """One browser tab."""

    def __init__(self, open_pages: OpenPages) -> None:
        self.open_pages, self.state = open_pages, open_pages.state
        self.panels: dict[str, ui.html] = {}
        self.frames = Frames()
        self.points_at_list = False
        self.scrolled_for: dict[str, object] = {}
        ui.add_head_html(f"<style>{resource('workbench.css')}</style>")
        for script in ("panes.js", "input.js"):
            ui.add_head_html(f"<script>{resource(script)}</script>")
        ui.colors(primary="#6a3fc8")
        ui.on("command", lambda event: open_pages.command(self, *event.args))
        with ui.element().classes("workbench") as self.root:
            self._add_panels("header")
            with ui.element().classes("side"):
                self.words = self._search_box("Find words, or #12 for a pair", self.state.find)
                self._add_panels("filters", "pairs")
                self.panels["pairs"].on("pointerenter", lambda: setattr(self, "points_at_list", True), [])
                self.panels["pairs"].on("pointerleave", lambda: setattr(self, "points_at_list", False), [])
            self._add_panels("toolbar", "drawing")
            with ui.element().classes("text"):
                self._add_panels("source", "target")
            self._add_panels("why", "correcting", "questions", "review")
            with ui.element().classes("listing"):
                self.rule_words = self._search_box("Find rules by their words", self.state.find_rules)
                self._add_panels("rules")
            with ui.element().classes("editing"):
                self._add_panels("effect")
                self.editor = Editor(self.state)
            for size, edge in HANDLES.items():
                ui.element().classes("handle").props(f'data-size={size} data-edge={edge} title="Drag to resize"')
            ui.label(ABSENCE).classes("absence").props("role=alert")
        open_pages.pages.append(self)
        open_pages.show()

    @property
    def holds_list(self) -> bool:
        return self.points_at_list and not self.root.is_deleted and self.root.client.has_socket_connection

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
        self.root.classes(replace=f"workbench is-{state.mode}").props(f"data-frame={self.frames.number}")
        for name, content in panels.items():
            self.panels[name].content = content
        self.words.value, self.rule_words.value = state.query.words, state.rule_words
        self.editor.show()
        self._scroll()

    def _scroll(self) -> None:
        """Call each scrolling function of panes.js whose subject has changed."""
        state = self.state
        pair = state.mode, state.pair
        wanted: dict[str, object] = {
            "rewind('.why')": (pair, state.selection.words),
            "rewind('.pairs')": (state.mode, state.query),
            "rewind('.rules')": state.rule_words,
            "rewind('.review')": state.learning.review,
            "revealPair()": (pair, state.query.words, state.reading_order),
            "revealChosen()": (pair, state.selection),
        }
        if calls := [call for call, subject in wanted.items() if subject != self.scrolled_for.get(call)]:
            self.root.client.run_javascript("; ".join(calls))
        self.scrolled_for = wanted


def application(state: ViewState) -> ASGIApp:
    open_pages = OpenPages(state)

    @asynccontextmanager
    async def watching(_: FastAPI) -> AsyncIterator[None]:
        task = asyncio.create_task(open_pages.watch())
        yield
        task.cancel()
        state.learning.stop()  # or Python's exit would wait for it

    app = FastAPI(lifespan=watching, openapi_url=None)

    @app.get("/drawing.svg")
    async def drawing() -> Response:
        svg = draw(picture_to_export(state)).svg
        return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})

    @app.post("/draft")
    async def draft(offer: Offer) -> dict[str, object]:
        if offer.model != state.session.key:
            raise HTTPException(409, "This text is for another model.")
        return open_pages.exchange(offer)

    @app.get("/export/{format}")
    async def export(format: str) -> Response:
        if format not in FORMATS:
            raise HTTPException(404)
        try:
            links = await asyncio.to_thread(export_links, state.session, format)
        except (InputError, OSError) as error:
            state.notify(f"The links cannot be exported. {error}", is_error=True)
            raise HTTPException(409, str(error)) from None
        return Response(links, media_type="application/octet-stream", headers={"Cache-Control": "no-store"})

    @ui.page("/", response_timeout=60)
    def page() -> None:
        Page(open_pages)

    options: dict[str, Any] = {"tailwind": False, "gzip_middleware_factory": None, "show_welcome_message": False}
    ui.run_with(app, title="ilpalign", favicon=ICON, reconnect_timeout=60, binding_refresh_interval=None, **options)
    return Guard(app)
