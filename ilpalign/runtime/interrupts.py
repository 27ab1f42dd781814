"""Make Ctrl-C, and a batch system's SIGTERM, end the program promptly."""

import os
import signal
import socket
import threading
import time
from typing import NoReturn

from ilpalign.runtime.temporary import remove_own

GRACE_SECONDS = 1.0  # for the program to unwind by itself
INTERRUPTED = 130  # the status by which shells know that Ctrl-C ended a program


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
        remove_own()
        os.write(2, b"\nStopped.\n" if os.isatty(2) else b"Stopped.\n")
    finally:
        os._exit(INTERRUPTED)
