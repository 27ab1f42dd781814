"""Make Ctrl-C, and a batch system's SIGTERM, end the program promptly."""

import os
import shutil
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

GRACE_SECONDS = 1.0  # for the program to unwind by itself
INTERRUPTED = 130  # the status by which shells know that Ctrl-C ended a program
UNFINISHED = ".ilpalign-*.partial"

_unfinished: set[Path] = set()


def stop_on_signals() -> None:
    """Raise KeyboardInterrupt in the main thread, and end the process if that does not.

    Python runs a signal's handler only between two steps of the main thread, which may be deep in a kernel or in
    Prolog. But it writes the signal's number to a socket at once, where a thread of ours is listening.
    """
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    listening, writing = socket.socketpair()
    writing.setblocking(False)
    signal.set_wakeup_fd(writing.detach())
    threading.Thread(target=_stop_after_signal, args=(listening,), daemon=True).start()


def _stop_after_signal(listening: socket.socket) -> None:
    while listening.recv(1)[0] not in (signal.SIGINT, signal.SIGTERM):
        pass
    time.sleep(GRACE_SECONDS)
    stop()


def stop() -> NoReturn:
    """End the process now. An orderly exit would wait for the threads that are still in a kernel."""
    try:
        for path in list(_unfinished):
            _remove(path)
        os.write(2, b"\nStopped.\n" if os.isatty(2) else b"Stopped.\n")
    finally:
        os._exit(INTERRUPTED)


@contextmanager
def temporary_path(folder: Path) -> Iterator[Path]:
    """Yield a temporary path in the folder. What is there when the block ends, or at Ctrl-C, is removed."""
    path = folder / UNFINISHED.replace("*", os.urandom(4).hex())
    _unfinished.add(path)
    try:
        yield path
    finally:
        _remove(path)
        _unfinished.discard(path)


def _remove(path: Path) -> None:
    with suppress(OSError):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
