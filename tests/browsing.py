"""Steps in the workbench's page. A test module that imports this is skipped without a browser driver."""

import signal
from contextlib import contextmanager

import pytest

pytest.importorskip("nicegui")
playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect


def pick(page, command):
    page.locator(f'[data-pick="{command}"]:visible').first.click()


def type_rule(page, text):
    page.click(".cm-content")
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def box_of(page, selector):
    """Return where the first visible match is. One step finds and measures it, so no redrawing can come between."""
    script = """(selector) => [...document.querySelectorAll(selector)]
        .map((each) => each.getBoundingClientRect().toJSON()).find((box) => box.width)"""
    return page.wait_for_function(script, arg=selector).json_value()


@contextmanager
def stalled(server):
    """Keep the server from answering, so that all that is done meanwhile is done ahead of the page."""
    server.send_signal(signal.SIGSTOP)
    yield
    server.send_signal(signal.SIGCONT)
