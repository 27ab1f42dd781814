"""The rule file as it is on disk, and the user's draft of it. Another editor may change the file at any time."""

import json
from pathlib import Path

from ilpalign.corpus import InputError
from ilpalign.formats.output import write_text
from ilpalign.formats.text import read_text
from ilpalign.workbench.merging import merge


class RuleFile:
    def __init__(self, path: Path, draft_path: Path) -> None:
        self.path, self.draft_path = path, draft_path
        self.saved = self.draft = read_text(path)
        self.stamp: object = None
        self.draft_stamp: object = None

    @property
    def edited(self) -> bool:
        return self.draft != self.saved

    def edit(self, text: str) -> None:
        """Set the draft. It is stored with the text that it started from, so that it can be merged after a restart."""
        self.draft = text
        if self.edited:
            write_text(self.draft_path, json.dumps([self.saved, self.draft]))
        else:
            self.draft_path.unlink(missing_ok=True)
        self.draft_stamp = stamp_of(self.draft_path)

    def refresh(self) -> bool:
        """Take in changes to the file, and the draft of any other server. Return whether there were any."""
        return self._read_draft() | self._read_file()

    def _read_draft(self) -> bool:
        if (stamp := stamp_of(self.draft_path)) in (None, self.draft_stamp):
            return False
        self.saved, self.draft = json.loads(self.draft_path.read_bytes())
        self.stamp, self.draft_stamp = None, stamp
        return True

    def _read_file(self) -> bool:
        stamp = stamp_of(self.path)
        if stamp is None or stamp == self.stamp:  # some editors remove a file for a moment while they save it
            return False
        self.stamp = stamp
        text = read_text(self.path)
        if text == self.saved:
            return False
        self._move_draft_to(text)
        return True

    def _move_draft_to(self, saved: str) -> None:
        merged, _ = merge(self.saved, self.draft, saved)
        self.saved = saved
        self.edit(merged)

    def require_unchanged(self) -> None:
        if self.path.exists() and read_text(self.path) != self.saved:
            raise InputError(f"{self.path.name} has just changed on disk. Look at the changes, then try again.")

    def save(self, text: str) -> None:
        """Write the file. What the draft has besides stays in the draft."""
        self.require_unchanged()
        write_text(self.path, text)
        self._move_draft_to(text)


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """Return a value that changes whenever the file does, or None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
