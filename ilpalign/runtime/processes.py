"""Workers in processes of their own, for work that holds the interpreter lock, such as parsing.

They are plain subprocesses that talk over pipes. Unlike those of `multiprocessing` they never import the caller's
script again, and they end with their parent, however it ends.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from queue import SimpleQueue
from typing import IO, Any, cast

from ilpalign.corpus.errors import InputError
from ilpalign.runtime.workers import CORES, Item, Result, Shared, Threads, Workers

ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS"), "1")


@dataclass(frozen=True)
class Processes:
    jobs: int = CORES

    def map(
        self, function: Callable[[Shared, Item], Result], shared: Shared, chunks: Iterable[Item]
    ) -> Iterator[Result]:
        rest = iter(chunks)
        first = list(islice(rest, self.jobs))
        if len(first) < 2:  # one job or one chunk: not worth starting a process
            yield from (function(shared, chunk) for chunk in chain(first, rest))
            return
        children = [start() for _ in first]
        idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()
        try:
            for child in children:
                send(cast(IO[bytes], child.stdin), (function, shared))
                idle.put(child)
            yield from Threads(len(children)).map(ask, idle, chain(first, rest))
        finally:
            for child in children:
                child.kill()
                with suppress(OSError), child:  # closes its pipes and collects its status
                    pass


def process_workers(workers: Workers) -> Workers:
    """Workers like these that do not share one interpreter lock."""
    return Processes(workers.jobs) if isinstance(workers, Threads) else workers


def start() -> subprocess.Popen[bytes]:
    """A worker that imports what this process imports. Its own session keeps the terminal's Ctrl-C from it."""
    environment = os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", __name__]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True)


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
    pipe.flush()


def ask(idle: "SimpleQueue[subprocess.Popen[bytes]]", chunk: object) -> Any:
    child = idle.get()
    try:
        send(cast(IO[bytes], child.stdin), chunk)
        result, error = pickle.load(cast(IO[bytes], child.stdout))
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        raise InputError("A worker process was ended, perhaps for lack of memory. Try a lower --jobs.") from None
    finally:
        idle.put(child)
    if error:
        raise error
    return result


def listen(messages: SimpleQueue[Any]) -> None:
    """Pass on what the parent sends, and end this process as soon as the parent has gone."""
    try:
        while True:
            messages.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not mix with the answers
    messages: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=listen, args=(messages,), daemon=True).start()
    function, shared = messages.get()
    while True:
        try:
            send(answers, (function(shared, messages.get()), None))
        except Exception as error:
            send(answers, (None, error))


if __name__ == "__main__":
    serve()
