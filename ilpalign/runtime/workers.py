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
AHEAD = 2  # chunks in hand for each worker, so that none idles while a slow chunk holds up the output


class Workers(Protocol):
    def map(
        self, function: Callable[[Shared, Item], Result], shared: Shared, chunks: Iterable[Item]
    ) -> Iterator[Result]:
        """`function(shared, chunk)` for each chunk. The function is pure, and defined at a module's top level."""
        ...


@dataclass(frozen=True)
class Threads:
    """For kernels and array code, which release the interpreter lock."""

    jobs: int = CORES

    def map(
        self, function: Callable[[Shared, Item], Result], shared: Shared, chunks: Iterable[Item]
    ) -> Iterator[Result]:
        pool = ThreadPoolExecutor(self.jobs)
        running: deque[Future[Result]] = deque()
        try:
            for chunk in chunks:
                running.append(pool.submit(function, shared, chunk))
                if len(running) >= AHEAD * self.jobs:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
