"""Chunk functions for the tests of workers, in a module that other processes can import."""

import os
import signal
import time
from multiprocessing.connection import Connection

from ilpalign.corpus.errors import InputError


def times(factor, number):
    print("a library's chatter")
    return factor * number


def process_id(_, __):
    return os.getpid()


def process_id_once_two_work(folder, _):
    (folder / str(os.getpid())).touch()
    while len(list(folder.iterdir())) < 2:
        time.sleep(0.01)
    return os.getpid()


def count_calls(calls, _):
    calls.append(None)
    return os.getpid(), len(calls)


def variable(_, name):
    return os.environ.get(name)


def sleep(_, seconds):
    time.sleep(seconds)


def is_worker(process):
    """Whether a child is a worker, and not one of the two processes that track loky's semaphores."""
    return "--process-name" in process.cmdline()


def refuse(bad, number):
    if number == bad:
        raise InputError(f"chunk {number} is bad")
    return number


def die(_, __):
    os.kill(os.getpid(), signal.SIGKILL)


def die_while_answering(_, __):
    def send_half(connection, message):
        os.write(connection.fileno(), message[: len(message) // 2])
        die(None, None)

    Connection._send = send_half
