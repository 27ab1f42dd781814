"""Steps in the workbench's page. A test module that imports this is skipped without a browser driver."""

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
