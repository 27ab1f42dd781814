"""Show the library's progress and warnings on standard error."""

import logging
import os
import sys
import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.live import Live

TERMINAL_SECONDS = 0.1  # between two redrawings of the status line
FILE_SECONDS = 10.0  # between two lines of progress in a log file
QUIET_SECONDS = 1.0  # a command that is over by then shows no progress
BAR_WIDTH = 24


class Display(logging.Handler):
    """A handler that gives each warning a line. Progress is redrawn in a terminal, and is a rare line elsewhere."""

    def __init__(self) -> None:
        super().__init__()
        self.terminal = sys.stderr.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
        self.started_at = self.shown_at = time.monotonic()
        self.message = ""
        self.line: Live | None = None

    def emit(self, record: logging.LogRecord) -> None:
        message, now = record.getMessage(), time.monotonic()
        if record.levelno >= logging.WARNING:
            self.erase()
            print(message, file=sys.stderr)
            return
        pause = TERMINAL_SECONDS if self.terminal else FILE_SECONDS
        is_new = self.terminal and message != self.message
        if now - self.started_at < QUIET_SECONDS or (now - self.shown_at < pause and not is_new):
            return
        self.shown_at, self.message = now, message
        done, total = getattr(record, "done", 0), getattr(record, "total", None)
        minutes, seconds = divmod(int(now - self.started_at), 60)
        status = f"{minutes}:{seconds:02} {message}"
        if hasattr(record, "done"):
            status += f": {done:,}/{total:,}" if total else f": {done:,}"
        if self.terminal:
            self.draw(status, done, total)
        else:
            print(status, file=sys.stderr, flush=True)

    def draw(self, status: str, done: int, total: int | None) -> None:
        """Redraw the status line, with a bar if the total is known."""
        from rich.console import Console
        from rich.live import Live
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        from ilpalign.rules.errors import printable

        if self.line is None:
            self.line = Live(
                console=Console(stderr=True),
                auto_refresh=False,
                transient=True,
                redirect_stdout=False,
                redirect_stderr=False,
            )
            self.line.start()
            self.line.console.show_cursor()  # a process that is killed could not show it again
        row = Table.grid(padding=(0, 1))
        row.add_row(Text(printable(status), no_wrap=True), ProgressBar(total, done, BAR_WIDTH) if total else None)
        self.line.update(row, refresh=True)

    def erase(self) -> None:
        if self.line:
            self.line.stop()
            self.line = None
