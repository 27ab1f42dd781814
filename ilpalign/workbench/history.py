"""The steps that can be undone and redone: one file each, so that they outlive the server."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ilpalign.corpus import InputError
from ilpalign.formats.output import write_text

DONE, UNDONE = ".done", ".undone"


class OvertakenError(InputError):
    """A step cannot be undone or redone, because what it changed has been changed again."""


@dataclass(frozen=True)
class Step:
    label: str  # finishes "Undo …"
    before: dict[str, Any]  # what the step changed, as JSON values
    after: dict[str, Any]


class History:
    """Numbered steps in a folder. A file's suffix says whether its step is done or undone."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def record(self, step: Step) -> None:
        for path in self._paths(UNDONE):
            path.unlink()
        number = max((int(path.stem) for path in self._paths(DONE)), default=0) + 1
        write_text(self.folder / f"{number:07}{DONE}", json.dumps(asdict(step)))

    def last(self) -> Step | None:
        return next(map(_read, reversed(self._paths(DONE))), None)

    def next(self) -> Step | None:
        return next(map(_read, self._paths(UNDONE)), None)

    def go_back(self) -> None:
        path = self._paths(DONE)[-1]
        path.rename(path.with_suffix(UNDONE))

    def go_forward(self) -> None:
        path = self._paths(UNDONE)[0]
        path.rename(path.with_suffix(DONE))

    def drop(self, back: bool) -> None:
        """Forget the step that is the next to undo, or to redo."""
        (self._paths(DONE)[-1] if back else self._paths(UNDONE)[0]).unlink()

    def _paths(self, suffix: str) -> list[Path]:
        return sorted(self.folder.glob(f"*{suffix}"))


def _read(path: Path) -> Step:
    return Step(**json.loads(path.read_bytes()))
