"""Run one function over the chunks of a corpus, with the results in input order."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol, TypeVar

Shared = TypeVar("Shared")
Item = TypeVar("Item")
Result = TypeVar("Result")

# A container or a batch system may allow fewer cores than the machine has.
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
AHEAD = 2  # chunks submitted for each worker, so that none idles while a slow chunk holds up the output


class Workers(Protocol):
    """Threads, processes or a cluster."""

    def map(
        self, function: Callable[[Shared, Item], Result], shared: Shared, chunks: Iterable[Item]
    ) -> Iterator[Result]:
        """Yield `function(shared, chunk)` for each chunk. The function is pure, and at a module's top level."""
        ...


@dataclass(frozen=True)
class Threads:
    """Workers that are `jobs` threads of this process, by default one for each core. Pass them as `workers`.

    They suit kernels and array code, which release the interpreter lock. Parsing starts as many processes instead.

    >>> list(ilpalign.Threads(2).map(pow, 10, [1, 2, 3]))
    [10, 100, 1000]
    """

    jobs: int = CORES

    def map(
        self, function: Callable[[Shared, Item], Result], shared: Shared, chunks: Iterable[Item]
    ) -> Iterator[Result]:
        pool = ThreadPoolExecutor(self.jobs)
        try:
            yield from results_in_order(lambda chunk: pool.submit(function, shared, chunk), chunks, self.jobs)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def results_in_order(submit: Callable[[Item], Future[Result]], chunks: Iterable[Item], jobs: int) -> Iterator[Result]:
    """Submit each chunk and yield its result, reading at most AHEAD chunks a job before they are needed."""
    running: deque[Future[Result]] = deque()
    for chunk in chunks:
        running.append(submit(chunk))
        if len(running) >= AHEAD * jobs:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()
