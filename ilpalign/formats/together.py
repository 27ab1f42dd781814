"""Change several files of a folder together, so that a reader gets all the old ones or all the new ones.

The new files are written aside, and one renaming, to `.written`, commits them. They are then moved into place. If the
writer is killed at that, the next reader or writer finishes for it, and spares any file that has been edited since.
"""

import hashlib
import os
import shutil
import stat
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ilpalign.corpus import InputError
from ilpalign.runtime.locks import locked_folder
from ilpalign.runtime.progress import log
from ilpalign.runtime.temporary import temporary_path

WRITTEN, PLAN = ".written", ".plan.json"
ABSENT = ""  # the checksum of a file that is not there


@dataclass(frozen=True)
class Plan:
    """What a committed change does. It is stored with the new files."""

    written: list[str]  # in the order of their moves
    earlier: dict[str, str]  # the checksum of each file that is replaced or removed

    def __post_init__(self) -> None:
        if any(Path(name).name != name or name in ("", "..") for name in (*self.written, *self.earlier)):
            raise ValueError("it names a file outside the folder")


@contextmanager
def writing_together(folder: Path, replaced: Collection[str] = (), editable: Sequence[str] = ()) -> Iterator[Path]:
    """Yield an empty folder, whose files go into `folder` once the block ends without an error.

    Other readers and writers wait meanwhile. The folder is made if it is missing, and otherwise keeps its other files.

    :param replaced: Files that are removed if the block does not write them.
    :param editable: Files that people edit. If one of these or of `replaced` changes during the block, nothing is done.
    """
    with sole_writer(folder):
        if not folder.exists():
            with temporary_path(folder.parent) as staging:
                staging.mkdir()
                yield staging
                _commit(staging, folder)
            return
        earlier = {name: checksum_if_any(folder / name) for name in (*replaced, *editable)}
        with temporary_path(folder) as staging:
            staging.mkdir()
            yield staging
            names = sorted(path.name for path in staging.iterdir())
            written = list(dict.fromkeys([*(name for name in editable if name in names), *names]))
            earlier |= {name: checksum_if_any(folder / name) for name in written if name not in earlier}
            plan = Plan(written, {name: earlier[name] for name in (*written, *replaced)})
            (staging / PLAN).write_bytes(msgspec.json.encode(plan))
            for name in written:
                with suppress(FileNotFoundError):
                    shutil.copymode(folder / name, staging / name)
            try:
                _commit(staging, folder / WRITTEN)
                edited = _finish(folder)
            except KeyboardInterrupt:
                _finish(folder)
                raise
        if edited:
            raise InputError(f"{edited} has just been edited, and would be overwritten. Try again.")


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Keep other readers and writers out of a folder, for a change that depends on what it holds. It may be nested."""
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with locked_folder(folder.parent):
            if not folder.exists():
                yield
                return
    with locked_folder(folder):
        _recover(folder)
        yield


@contextmanager
def reading_together(folder: Path) -> Iterator[Path]:
    """Yield a folder in which the files belong together, and stay as they are until the block ends.

    That is `folder` itself, unless a writer was killed there and this reader has no right to finish for it.
    """
    finish_change(folder)
    with locked_folder(folder, shared=True):
        if not _is_pending(folder):
            yield folder
            return
        moved, removed, _ = _steps_left(folder)
        files = {path.name: path for path in folder.iterdir() if path.name not in (WRITTEN, *removed)}
        with tempfile.TemporaryDirectory() as view:
            for name, path in (files | {name: folder / WRITTEN / name for name in moved}).items():
                Path(view, name).symlink_to(path.absolute())
            yield Path(view)


def finish_change(folder: Path) -> None:
    """Finish the change that a killed writer left in the folder, if there is one and the folder can be written to."""
    if _is_pending(folder):
        with suppress(OSError), locked_folder(folder):
            _recover(folder)


def checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def checksum_if_any(path: Path) -> str:
    return checksum(path) if path.exists() else ABSENT


def _is_pending(folder: Path) -> bool:
    try:
        return stat.S_ISDIR((folder / WRITTEN).lstat().st_mode)
    except OSError:
        return False


def _commit(staging: Path, destination: Path) -> None:
    for path in staging.iterdir():
        _sync(path)
    _sync_names(staging)
    staging.rename(destination)
    _sync_names(destination.parent)


def _recover(folder: Path) -> None:
    if edited := _finish(folder):
        log.warning(f"A change to {folder} was cut short. It is given up, since {edited.name} has been edited since.")


def _finish(folder: Path) -> Path | None:
    """Carry out the committed change, if there is one. Return the edited file for whose sake it is given up, if so."""
    if not _is_pending(folder):
        return None
    moved, removed, edited = _steps_left(folder)
    for name in moved:
        (folder / WRITTEN / name).replace(folder / name)
    for name in removed:
        (folder / name).unlink(missing_ok=True)
    _sync_names(folder)
    with temporary_path(folder) as rubbish:  # in one step, so that no file outlives the plan
        (folder / WRITTEN).rename(rubbish)
    return edited


def _steps_left(folder: Path) -> tuple[list[str], list[str], Path | None]:
    """Return the files to move, those to remove, and the edited file for whose sake there are none, if so.

    An edited file always stays. Until the first move, the earlier files that it belongs with can stay too.
    """
    plan = _read_plan(folder / WRITTEN)
    waiting = [name for name in plan.written if (folder / WRITTEN / name).exists()]
    obsolete = [name for name in plan.earlier if name not in plan.written]
    # The file that moves first is looked at last, which leaves an edit next to no time to come between.
    guarded = (name for name in reversed(waiting + obsolete) if name in plan.earlier)
    edited = [name for name in guarded if checksum_if_any(folder / name) not in (plan.earlier[name], ABSENT)]
    if edited and waiting == plan.written:
        return [], [], folder / edited[-1]
    return [name for name in waiting if name not in edited], [name for name in obsolete if name not in edited], None


def _read_plan(written: Path) -> Plan:
    if not (written / PLAN).exists():
        return Plan(sorted(path.name for path in written.iterdir()), {})
    try:
        return msgspec.json.decode((written / PLAN).read_bytes(), type=Plan)
    except msgspec.DecodeError as error:
        raise InputError(f"{written / PLAN} is damaged ({error}). Remove {written} to go on.") from None


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _sync_names(folder: Path) -> None:
    with suppress(OSError):  # not every file system can
        _sync(folder)
