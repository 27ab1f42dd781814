"""Places for files that are being written. Those of a process that was killed are cleared by the next writer."""

import os
import shutil
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ilpalign.runtime.locks import lock

UNFINISHED = ".ilpalign-*.partial"  # a folder with OWNER and CONTENT
OWNER, CONTENT = "owner", "content"  # the first names the writer's machine, and is locked for as long as it lives
ABANDONED_SECONDS = 7 * 24 * 3600  # for another machine's files, since a shared disk may not share its locks

_unfinished: set[Path] = set()


@contextmanager
def temporary_path(folder: Path) -> Iterator[Path]:
    """Yield a free path below the folder. What is there when the block ends, or at Ctrl-C, is removed."""
    remove_abandoned(folder)
    while True:
        path = folder / UNFINISHED.replace("*", os.urandom(4).hex())
        _unfinished.add(path)
        try:
            if owner := _claim(path):
                with owner:
                    yield path / CONTENT
                return
        finally:
            _remove(path)
            _unfinished.discard(path)


def remove_abandoned(folder: Path) -> None:
    """Remove the unfinished files of processes that have died."""
    for path in folder.glob(UNFINISHED):
        with suppress(OSError):
            if path.is_symlink() or not path.is_dir():
                path.unlink()
            elif not (path / OWNER).is_symlink():
                _remove_if_abandoned(path)


def remove_own() -> None:
    """Remove the unfinished files of this process, which is about to end."""
    for path in list(_unfinished):
        _remove(path)


def _remove_if_abandoned(path: Path) -> None:
    with (path / OWNER).open("a+b") as owner:
        if lock(owner.fileno(), wait=False):
            owner.seek(0)
            is_local = owner.read() in (b"", socket.gethostname().encode())
            if is_local or time.time() - path.stat().st_mtime > ABANDONED_SECONDS:
                _remove(path)


def _claim(path: Path) -> BinaryIO | None:
    """Make the folder and lock it. Return None if another writer has meanwhile taken it for abandoned."""
    path.mkdir()
    try:
        owner = (path / OWNER).open("wb", buffering=0)
    except FileNotFoundError:
        return None
    lock(owner.fileno())
    if not (path / OWNER).exists():
        owner.close()
        return None
    with suppress(OSError):  # a full disk is reported for the content
        owner.write(socket.gethostname().encode())
    return owner


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
