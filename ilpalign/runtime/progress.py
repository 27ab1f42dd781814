"""Long steps say what they are doing through the `ilpalign` logger, which the command line displays."""

import logging
from collections.abc import Iterable, Iterator, Sized
from typing import TypeVar

Tracked = TypeVar("Tracked")
SizedBatch = TypeVar("SizedBatch", bound=Sized)
log = logging.getLogger("ilpalign")


def track(items: Iterable[Tracked], doing: str, total: int | None = None) -> Iterator[Tracked]:
    """Yield the items, and report how many are done."""
    for done, item in enumerate(items):
        log.info(doing, extra={"done": done, "total": total})
        yield item


def track_sizes(batches: Iterable[SizedBatch], doing: str, total: int | None = None) -> Iterator[SizedBatch]:
    """Yield the batches, and report how many of their items are done."""
    done = 0
    for batch in batches:
        log.info(doing, extra={"done": done, "total": total})
        yield batch
        done += len(batch)
