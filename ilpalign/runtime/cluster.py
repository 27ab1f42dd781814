"""Workers on a Dask cluster. They run the same chunk functions as the local ones."""

import pickle
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import metadata
from typing import Any

from ilpalign.corpus import InputError
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import AHEAD, Item, Result, Shared

CONNECT_SECONDS = 10  # a scheduler that is up answers at once
INSTALL = 'Run `pip install ".[cluster]"` in a clone of ilpalign.'


@dataclass(frozen=True)
class Cluster:
    """The workers of a Dask scheduler.

    The scheduler keeps the shared value and each chunk until its result is in, so it can redo a lost worker's part.
    Both travel as pickled bytes, which Dask passes on without looking inside.
    """

    client: Any  # distributed.Client

    def map(
        self, function: Callable[[Shared, Item], Result], shared: Shared, chunks: Iterable[Item]
    ) -> Iterator[Result]:
        from distributed import KilledWorker
        from distributed.client import FutureCancelledError
        from distributed.comm import CommClosedError

        try:
            yield from self._results(function, shared, chunks)
        except KilledWorker:
            raise InputError("Several workers died on the same chunk. Give `dask worker` more memory.") from None
        except Exception as error:
            if self.client.status == "running" and not isinstance(error, FutureCancelledError | CommClosedError):
                raise
            raise InputError("The connection to the Dask scheduler was lost.") from None

    def _results(self, function: Callable[[Any, Any], Any], shared: object, chunks: Iterable[object]) -> Iterator[Any]:
        remote_shared = self.client.submit(pickle.loads, pickle.dumps(shared), pure=False)
        running: deque[tuple[Any, str | None]] = deque()  # each future, and the worker that it was offered to
        try:
            for chunk in chunks:
                threads = self.client.nthreads()
                # Left to itself, Dask would send every chunk to the one worker that holds the shared value.
                load = Counter(worker for future, worker in running if not future.done())
                worker = min(threads, key=lambda name: load[name] / threads[name], default=None)
                place = {"workers": [worker], "allow_other_workers": True} if worker else {}
                future = self.client.submit(
                    run_chunk, function, remote_shared, pickle.dumps(chunk), pure=False, **place
                )
                running.append((future, worker))
                while len(running) >= AHEAD * max(sum(threads.values()), 1):
                    yield pickle.loads(running.popleft()[0].result())
            while running:
                yield pickle.loads(running.popleft()[0].result())
        finally:
            for future, _ in running:
                future.release()


def run_chunk(function: Callable[[Any, Any], Any], shared: object, chunk: bytes) -> bytes:
    return pickle.dumps(function(shared, pickle.loads(chunk)))


@contextmanager
def connect(address: str) -> Iterator[Cluster]:
    """Connect to a Dask cluster for the length of a `with` block, and wait until it has a worker.

    :param address: the scheduler's address, such as `tcp://10.0.0.1:8786`.
    :return: the cluster, to pass as `workers`.
    >>> from distributed import LocalCluster
    >>> local = LocalCluster(processes=False, protocol="tcp", host="127.0.0.1", dashboard_address="127.0.0.1:0")
    >>> with local, ilpalign.connect(local.scheduler_address) as cluster:
    ...     list(cluster.map(pow, 10, [1, 2, 3]))
    [10, 100, 1000]
    """
    try:
        import dask
        from distributed import Client
    except ImportError:
        raise InputError(f"--scheduler needs Dask. {INSTALL}") from None

    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(f"No Dask scheduler answers at {address}. Start one with `dask scheduler`.") from None
    # The shared value is large by design, and is sent once.
    with client, dask.config.set({"distributed.admin.large-graph-warning-threshold": "100GB"}):
        if not client.nthreads():
            log.warning(f"Waiting for a worker. Start one with `dask worker {address}`.")
            client.wait_for_workers(1)
        check_versions(client)
        yield Cluster(client)


def check_versions(client: Any) -> None:
    """Refuse a worker with another release of ilpalign, which would silently give other links."""
    own = metadata.version("ilpalign")
    for worker, version in client.run(metadata.version, "ilpalign", on_error="return").items():
        if version != own:
            found = f"ilpalign {version}" if isinstance(version, str) else "no ilpalign"
            raise InputError(f"The worker {worker} has {found}, and this machine has {own}. {INSTALL}")
