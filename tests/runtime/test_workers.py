import os
import subprocess
import sys
from itertools import count, islice
from pathlib import Path

import psutil
import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.runtime.processes import Processes, process_workers
from ilpalign.runtime.workers import AHEAD, Threads
from tests.runtime import tasks

ROOT = Path(__file__).parents[2]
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


def test_worker_processes_end_with_the_work(tmp_path):
    ids = set(process_workers(Threads(2)).map(tasks.process_id_once_two_work, tmp_path, range(8)))
    assert len(ids) == 2
    assert not any(map(psutil.pid_exists, ids))


@pytest.mark.parametrize("task", [tasks.die, tasks.die_while_answering])
def test_a_killed_worker_process_is_an_error_and_not_a_hang(task):
    with pytest.raises(InputError, match="worker process was ended"):
        list(Processes(2).map(task, None, range(4)))


def test_a_worker_process_gets_the_shared_value_once():
    results = list(Processes(2).map(tasks.count_calls, [], range(12)))
    for worker, _ in results:
        counts = [calls for other, calls in results if other == worker]
        assert counts == list(range(1, len(counts) + 1))


def test_a_worker_process_has_one_thread_for_array_code(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    assert list(Processes(2).map(tasks.variable, None, ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"])) == ["1", "1"]


def test_worker_processes_stop_in_the_middle_of_a_chunk_that_nobody_waits_for():
    results = Processes(2).map(tasks.sleep, None, [0, 10000, 10000, 10000])
    next(results)
    results.close()
    assert not any(map(tasks.is_worker, psutil.Process().children()))


def output_of(script, folder):
    """Run a script in a folder that holds a file with the name of a module that every Python process imports."""
    (folder / "script.py").write_text(
        f"from ilpalign.runtime.processes import Processes\nfrom tests.runtime import tasks\n{script}"
    )
    (folder / "work").mkdir()
    (folder / "work" / "signal.py").write_text("raise SystemExit('The wrong signal.py was imported.')")
    command, environment = [sys.executable, folder / "script.py"], os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=folder / "work", env=environment, capture_output=True, text=True, check=True)
    assert not done.stderr.replace("a library's chatter", "").strip()
    return done.stdout


def test_a_script_needs_no_main_guard_and_its_output_is_its_own(tmp_path):
    script = "print('start')\nprint(*Processes(2).map(tasks.times, 3, range(4)))"
    assert output_of(script, tmp_path) == "start\n0 3 6 9\n"


def test_one_job_or_one_chunk_starts_no_process(tmp_path):
    script = """import os, sys
ids = {*Processes(1).map(tasks.process_id, None, range(4)), *Processes(4).map(tasks.process_id, None, [0])}
print(ids == {os.getpid()}, "loky" in sys.modules)"""
    assert output_of(script, tmp_path) == "True False\n"


def test_a_worker_of_the_callers_own_pool_does_the_work_itself(tmp_path):
    script = """import multiprocessing
def work():
    return list(Processes(2).map(pow, 2, range(3)))
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(*pool.apply(work))"""
    assert output_of(script, tmp_path) == "1 2 4\n"
