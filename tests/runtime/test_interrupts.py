import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.runtime.tasks import is_worker

ROOT = Path(__file__).parents[2]
PATIENCE = 60  # seconds; what is interrupted here would otherwise run for hours

# Key stretching is one long call that releases the interpreter lock and looks for no signal, like a kernel.
STUCK = """
import hashlib, pathlib, sys
from ilpalign.runtime.interrupts import stop_on_signals
from ilpalign.runtime.temporary import temporary_path
stop_on_signals()
with temporary_path(pathlib.Path(sys.argv[1])) as path:
    path.touch()
    print("ready", flush=True)
    hashlib.pbkdf2_hmac("sha512", b"", b"", 2**31 - 1, 4096)
"""
PARENT = """
import time
from ilpalign.runtime.processes import Processes
from tests.runtime.tasks import process_id
ids = Processes(2).map(process_id, None, range(100))
print(next(ids), flush=True)
time.sleep(10000)
"""
# The workers are still starting when "ready" is printed.
COMMAND_WITH_WORKERS = """
import time
from ilpalign.runtime.interrupts import stop, stop_on_signals
from ilpalign.runtime.processes import start_pool
stop_on_signals()
try:
    pool = start_pool(2)
    print("ready", flush=True)
    pool.submit(time.sleep, 10000).result()
except KeyboardInterrupt:
    stop()
"""


@pytest.fixture
def started():
    processes = []

    def start(script, *arguments):
        command, pipe = [sys.executable, "-c", script, *arguments], subprocess.PIPE
        processes.append(subprocess.Popen(command, stdout=pipe, stderr=pipe, cwd=ROOT, process_group=0))
        assert processes[-1].stdout.readline()
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_program_that_is_deep_in_compiled_code(started, number, tmp_path):
    process = started(STUCK, tmp_path)
    spent = sum(psutil.Process(process.pid).cpu_times()[:2])
    while sum(psutil.Process(process.pid).cpu_times()[:2]) < spent + 0.05:
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.02)
    process.send_signal(number)
    assert process.wait(PATIENCE) == 130
    assert not list(tmp_path.iterdir())


def test_workers_do_not_outlive_a_killed_parent(started):
    parent = started(PARENT)
    workers = psutil.Process(parent.pid).children()
    assert sum(map(is_worker, workers)) == 2
    parent.kill()
    for _ in range(PATIENCE * 10):
        if not (workers := [worker for worker in psutil.wait_procs(workers, 0.1)[1] if is_alive(worker)]):
            break
    assert not workers
    assert parent.communicate() == (b"", b"")


@pytest.mark.parametrize("delay", [0, 0.05, 1])
def test_ctrl_c_in_a_terminal_ends_the_workers_with_no_traceback_or_warning(started, delay):
    parent = started(COMMAND_WITH_WORKERS)
    time.sleep(delay)
    os.killpg(parent.pid, signal.SIGINT)
    assert parent.communicate(timeout=PATIENCE) == (b"", b"Stopped.\n")  # the pipes close with the last worker


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
