from itertools import count, islice

import psutil
import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.runtime.processes import Processes, process_workers
from ilpalign.runtime.workers import AHEAD, Threads
from tests.runtime import tasks

pools = pytest.mark.parametrize("workers", [Threads(1), Threads(3), Processes(1), Processes(2)], ids=repr)


@pools
@pytest.mark.parametrize("chunks", [0, 1, 9])
def test_results_come_in_input_order(workers, chunks):
    assert list(workers.map(tasks.times, 3, range(chunks))) == [3 * number for number in range(chunks)]


@pools
def test_only_a_few_chunks_are_read_ahead(workers):
    endless = count()
    assert list(islice(workers.map(tasks.times, 1, endless), 4)) == [0, 1, 2, 3]
    assert next(endless) <= 4 + AHEAD * workers.jobs


@pools
def test_a_chunks_error_reaches_the_caller(workers):
    with pytest.raises(InputError, match="chunk 3 is bad"):
        list(workers.map(tasks.refuse, 3, range(6)))


def test_worker_processes_end_with_the_work():
    ids = set(process_workers(Threads(2)).map(tasks.process_id, None, range(8)))
    assert len(ids) == 2
    assert not any(map(psutil.pid_exists, ids))


def test_a_killed_worker_process_is_an_error_and_not_a_hang():
    with pytest.raises(InputError, match="worker process was ended"):
        list(Processes(2).map(tasks.die, None, range(4)))
