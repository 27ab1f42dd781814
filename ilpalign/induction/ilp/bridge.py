"""The one bridge to SWI-Prolog: janus where it imports, else pyswip. ILPALIGN_BRIDGE names one of them."""

import atexit
import json
import os
import shutil
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cache
from importlib import resources
from pathlib import Path
from queue import SimpleQueue
from typing import Any, TypeVar

from ilpalign.corpus import InputError
from ilpalign.induction.ilp.wire import Message

CHOICE = "ILPALIGN_BRIDGE"
POLL_MILLISECONDS = 100  # how soon a job is stopped after Ctrl-C
RUNNING, DONE, FAILED, TOO_LARGE = range(4)  # the states of a job
MISSING = """Learning rules needs SWI-Prolog 9.0 or later, which was not found. Install it with one of:
  sudo apt-get install swi-prolog-nox
  brew install swi-prolog
  conda install -c conda-forge swi-prolog
Aligning with a stored model does not need it."""

# call(predicate, *arguments), for a predicate of prolog/bridge.pl. It has one more argument, which is returned.
Call = Callable[..., Any]

Value = TypeVar("Value")

_starting = threading.Lock()


def run(request: Message) -> Message:
    """Send a request to the engine and return its answer. When this is interrupted, the engine stops too."""
    stop = threading.Event()
    answer = _on_prologs_thread(lambda: _answer(request, stop))
    try:
        return answer.result()
    finally:
        stop.set()
        if not answer.cancel():
            wait([answer])


def connect() -> None:
    """Start Prolog, or raise an error that says how to install it."""
    _on_prologs_thread(_connection).result()


def _answer(request: Message, stop: threading.Event) -> Message:
    call = _connection()
    job, state, reply = call("start", request), RUNNING, []
    while state == RUNNING and not stop.is_set():
        state, reply = call("poll", job, POLL_MILLISECONDS)
    call("stop", job)
    if state == TOO_LARGE:
        raise InputError("The rule search ran out of memory. Lower `i`, or give the modes a smaller recall than *.")
    if state == FAILED:
        raise RuntimeError(f"The rule search failed in Prolog: {''.join(map(chr, reply))}")
    return reply


def _on_prologs_thread(work: Callable[[], Value]) -> "Future[Value]":
    """Run `work` on a thread that never ends, since Prolog crashes once the thread that started it has."""
    with _starting:
        thread, queue = _prologs_thread()
    if not thread.is_alive():
        raise RuntimeError('Prolog does not survive a fork. Start worker processes with the method "spawn".')
    future: Future[Value] = Future()
    queue.put((work, future))
    return future


@cache
def _prologs_thread() -> tuple[threading.Thread, "SimpleQueue[Any]"]:
    queue: SimpleQueue[Any] = SimpleQueue()

    def serve() -> None:
        while True:
            work, future = queue.get()
            try:
                if future.set_running_or_notify_cancel():
                    future.set_result(work())
            except Exception as error:
                future.set_exception(error)
            del work, future  # or they would hold the last task in memory

    thread = threading.Thread(target=serve, name="prolog", daemon=True)
    thread.start()
    return thread, queue


@cache
def _connection() -> Call:
    choice = os.environ.get(CHOICE)
    if choice and choice not in ("janus", "pyswip"):
        raise InputError(f"{CHOICE} is {choice!r}. Set it to janus or pyswip, or leave it unset.")
    # The path crosses as character codes, so that no character in it needs quoting.
    path = [ord(character) for character in str(resources.files("ilpalign.prolog") / "bridge.pl")]
    load = f"atom_codes(_File, {path}), use_module(_File, [])"
    if choice != "pyswip":
        try:
            return _janus(load)
        except ImportError as error:
            if choice:
                raise InputError(f'janus did not load ({error}). In a clone, run: pip install ".[janus]"') from error
    return _pyswip(load)


def _janus(load: str) -> Call:
    import janus_swi

    janus_swi.query_once(load)
    return lambda predicate, *arguments: janus_swi.apply_once("bridge", predicate, *arguments)


def _pyswip(load: str) -> Call:
    # pyswip asks the swipl on PATH where its library is, and an environment need not be activated.
    own = str(Path(sys.executable).parent)
    if shutil.which("swipl", path=own):
        os.environ["PATH"] = own + os.pathsep + os.environ.get("PATH", "")
    try:
        from pyswip import Prolog, core
    except Exception as error:  # its own error class cannot be imported without SWI-Prolog
        raise InputError(MISSING) from error

    atexit.unregister(core.cleanupProlog)  # it would run on another thread than Prolog's

    def call(predicate: str, *arguments: Message | int) -> Any:
        """Integers and lists of them are written alike in JSON and in Prolog."""
        (answer,) = Prolog.query(f"once(bridge:{predicate}({json.dumps(arguments)[1:-1]}, Reply))")
        return answer["Reply"]

    list(Prolog.query(load))
    return call
