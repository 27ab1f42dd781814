"""Locks between processes and threads. The system lifts them when their holder dies, however it dies."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_held: set[tuple[int, int, int]] = set()  # the thread, and the folder's device and inode


def lock(descriptor: int, shared: bool = False, wait: bool = True) -> bool:
    """Lock an open file until it is closed. Return False if it is taken, or if the file system has no locks."""
    if sys.platform == "win32":
        return False
    import fcntl

    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
    except OSError:
        return False
    return True


@contextmanager
def locked_folder(folder: Path, shared: bool = False) -> Iterator[None]:
    """Wait for the folder's lock and hold it, unless this thread has it already. It needs no right to write."""
    with ExitStack() as stack:
        with suppress(OSError):  # whoever goes on to use the folder says what is wrong with it
            descriptor = os.open(folder, os.O_RDONLY | getattr(os, "O_DIRECTORY", 0))
            stack.callback(os.close, descriptor)
            status = os.fstat(descriptor)
            if (holder := (threading.get_ident(), status.st_dev, status.st_ino)) not in _held:
                lock(descriptor, shared)
                _held.add(holder)
                stack.callback(_held.discard, holder)
        yield
