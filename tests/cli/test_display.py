import io
import logging
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from ilpalign.cli import display
from ilpalign.cli.printing import print_tables
from ilpalign.views.page import Table
from tests.models import GOLD

HIDE_CURSOR, SHOW_CURSOR, ERASE_LINE = "\x1b[?25l", "\x1b[?25h", "\x1b[2K"


@pytest.fixture
def shown(monkeypatch):
    """A function that logs (second, level, message) events, and returns what standard error then holds."""

    def show(*events, terminal):
        stderr, clock = io.StringIO(), SimpleNamespace(monotonic=lambda: 0)
        stderr.isatty = lambda: terminal
        monkeypatch.setattr(sys, "stderr", stderr)
        monkeypatch.setattr(display, "time", clock)
        monkeypatch.setenv("TERM", "xterm")
        monkeypatch.setenv("COLUMNS", "70")
        handler, stdout = display.Display(), sys.stdout
        for second, level, message in events:
            clock.monotonic = lambda second=second: second
            handler.emit(logging.makeLogRecord({"levelno": level, "msg": message, "done": 1000, "total": 4000}))
        assert sys.stdout is stdout
        return stderr.getvalue()

    return show


@pytest.mark.parametrize("terminal", [False, True])
def test_the_first_second_shows_warnings_as_they_are_and_no_progress(shown, terminal):
    warning = "[red]:smile: " * 20
    assert shown((0.5, logging.INFO, "Aligning"), (0.6, logging.WARNING, warning), terminal=terminal) == warning + "\n"


def test_a_log_file_gets_a_plain_line_now_and_then(shown):
    events = [(second, logging.INFO, "Aligning") for second in (2, 11, 12, 65)]
    assert shown(*events, terminal=False) == "0:11 Aligning: 1,000/4,000\n1:05 Aligning: 1,000/4,000\n"


def test_a_terminal_gets_one_line_of_text_and_keeps_its_cursor(shown):
    output = shown((2, logging.INFO, "[red]:smile:\x1b[2J\n" + "long " * 30), terminal=True)
    assert "0:02 [red]:smile: [2J long" in output and "\n" not in output
    assert output.rfind(SHOW_CURSOR) > output.rfind(HIDE_CURSOR)
    assert len(re.sub(r"\x1b\[[\d;?]*[a-zA-Z]|\r", "", output)) <= 70


def test_a_warning_takes_the_place_of_the_progress_line(shown):
    output = shown((2, logging.INFO, "Aligning"), (3, logging.WARNING, "Careful."), terminal=True)
    assert output.endswith(ERASE_LINE + "Careful.\n")


def test_a_table_lines_up_wide_characters_and_keeps_every_cell_whole(capfd, monkeypatch):
    monkeypatch.setenv("COLUMNS", "10")
    print_tables([Table(["word", "count"], [["日本語", 1234], ["[b]:x:\x1b[2J", 5]])])
    assert capfd.readouterr().out == "word        count\n日本語      1,234\n[b]:x: [2J      5\n"


def test_a_run_with_no_progress_line_does_not_import_what_draws_it():
    command = [sys.executable, "-X", "importtime", "-m", "ilpalign", "score", GOLD, GOLD, "--json"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "ilpalign.cli.display" in imported and "rich.live" not in imported
