"""Workers in processes of their own, for work that holds the interpreter lock, such as parsing.

The pool is loky's. Unlike that of `multiprocessing`, it never imports the caller's script again.
"""

import gc
import os
import pickle
import signal
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice
from threading import Thread
from typing import Any

from ilpalign.corpus import InputError
from ilpalign.runtime.workers import CORES, Item, Result, Shared, Threads, Workers, results_in_order

WORKER_DIED = "A worker process was ended, perhaps for lack of memory. Try a lower --jobs."
PARENT_CHECK_SECONDS = 0.1
SAFE_PATH = {"PYTHONSAFEPATH": "1"}  # or a random.py in the current folder would replace Python's own
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS"), "1")
NO_RESTARTS = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e18"}  # loky takes a worker that grows by 300 MB to be leaking

_pickled_task = b""  # in a worker: the function, with the shared value as its first argument


@dataclass(frozen=True)
class Processes:
    """Workers that each have an interpreter to themselves, and last for one call of `map`."""

    jobs: int = CORES

    def map(
        self, function: Callable[[Shared, Item], Result], shared: Shared, chunks: Iterable[Item]
    ) -> Iterator[Result]:
        rest = iter(chunks)
        first = list(islice(rest, self.jobs))
        if len(first) < 2 or _is_daemon():  # one job or one chunk is not worth a process
            yield from (function(shared, chunk) for chunk in chain(first, rest))
            return
        pool = start_pool(len(first), pickle.dumps(partial(function, shared), pickle.HIGHEST_PROTOCOL))
        try:
            yield from results_in_order(partial(pool.submit, _run_task), chain(first, rest), len(first))
        except BrokenExecutor:
            raise InputError(WORKER_DIED) from None
        finally:
            pool.shutdown(kill_workers=True)


def process_workers(workers: Workers) -> Workers:
    """Return as many processes in place of threads. A cluster's workers are processes already."""
    return Processes(workers.jobs) if isinstance(workers, Threads) else workers


def start_pool(jobs: int, pickled_task: bytes = b"") -> Any:
    """Return a loky executor whose workers are running. They ignore Ctrl-C, and end when this process ends."""
    from loky import ProcessPoolExecutor

    _start_resource_trackers()
    environment = SAFE_PATH | ONE_THREAD | NO_RESTARTS
    pool = ProcessPoolExecutor(jobs, initializer=_set_up_worker, initargs=(os.getpid(), pickled_task), env=environment)
    # The first call starts the workers. They inherit the blocked signal from the thread that submits it.
    block_ctrl_c = partial(signal.pthread_sigmask, signal.SIG_BLOCK, {signal.SIGINT})
    with ThreadPoolExecutor(1, initializer=block_ctrl_c) as starter:
        starter.submit(pool.submit, os.getpid).result()
    # loky would wait for ever on a message that a dead worker left half sent or half read, unless the pipes close.
    pool._result_queue._writer.close()
    pool._call_queue._reader.close()
    Thread(target=_end_all_when_one_ends, args=(list(pool._processes.values()),), daemon=True).start()
    return pool


def _end_all_when_one_ends(workers: list[Any]) -> None:
    from multiprocessing.connection import wait

    wait([worker.sentinel for worker in workers])
    for worker in workers:
        worker.terminate()


def _is_daemon() -> bool:
    """Return whether this is a daemon process, such as a worker of the caller's own pool. It may start no others."""
    from multiprocessing import current_process

    return current_process().daemon


@cache
def _start_resource_trackers() -> None:
    """Start the processes that free loky's semaphores after a kill or Ctrl-C, without their warning of a leak."""
    from multiprocessing import resource_tracker as python_tracker

    from loky.backend import resource_tracker as loky_tracker

    settings = SAFE_PATH | {"PYTHONWARNINGS": "ignore:resource_tracker"}
    earlier = {name: os.environ[name] for name in settings if name in os.environ}
    os.environ.update(settings)  # they take no other environment than ours
    try:
        python_tracker.ensure_running()
        loky_tracker.ensure_running()
    finally:
        for name in settings:
            del os.environ[name]
        os.environ.update(earlier)


def _set_up_worker(parent: int, pickled_task: bytes) -> None:
    global _pickled_task
    _pickled_task = pickled_task
    os.dup2(2, 1)  # what a library prints must not mix with the links on standard output
    Thread(target=_exit_with_parent, args=(parent,), daemon=True).start()


def _exit_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(PARENT_CHECK_SECONDS)
    os._exit(0)


@cache
def _task() -> Callable[[Any], Any]:
    """Unpickle the task at the first chunk, so that the workers import its libraries at the same time."""
    return pickle.loads(_pickled_task)


def _run_task(chunk: object) -> Any:
    is_first = not _task.cache_info().currsize
    result = _task()(chunk)
    if is_first:
        gc.freeze()  # loky collects garbage every second, and would walk through the whole parser each time
    return result
