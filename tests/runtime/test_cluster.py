"""A real scheduler and worker processes, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from ilpalign.api import aligning
from ilpalign.api.aligning import align_files
from ilpalign.api.learning import learn_files
from ilpalign.corpus.errors import InputError
from ilpalign.model import preparation
from ilpalign.reading.inputs import Inputs
from ilpalign.runtime import cluster as clustering
from ilpalign.runtime.cluster import connect
from tests.models import STORED, TRAIN, folder_bytes, needs_parsers, plain
from tests.runtime import tasks

pytest.importorskip("distributed")
ROOT = Path(__file__).parents[2]
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
PATIENCE = 120  # seconds


@contextmanager
def dask(folder, *arguments):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *LOOPBACK]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "DASK_TEMPORARY_DIRECTORY": str(folder)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def worker(folder, address):
    return dask(folder, "worker", address, "--nthreads", 1, "--no-nanny")


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """A scheduler with one worker that lasts."""
    folder = tmp_path_factory.mktemp("dask")
    file = folder / "scheduler.json"
    with dask(folder, "scheduler", "--port", 0, "--scheduler-file", file):
        for _ in range(PATIENCE * 10):
            if file.exists() and file.read_text().rstrip().endswith("}"):
                break
            time.sleep(0.1)
        found = json.loads(file.read_text())["address"]
        with worker(folder, found):
            yield found


@pytest.fixture
def pair(address, tmp_path):
    """The cluster with a second worker, and that worker's process."""
    with worker(tmp_path, address) as second, connect(address) as cluster:
        cluster.client.wait_for_workers(2, PATIENCE)
        yield cluster, second


def test_the_output_is_the_local_one_although_a_worker_is_killed_midway(pair, tmp_path, monkeypatch):
    cluster, second = pair
    assert len(set(cluster.map(tasks.process_id, None, range(20)))) == 2
    align_files(Inputs(*TRAIN), tmp_path / "local", model=STORED)

    def killing(*arguments):
        for number, chunk in enumerate(with_anchors(*arguments)):
            if number == 10:
                second.kill()
            yield chunk

    with_anchors = aligning.with_anchors
    monkeypatch.setattr(aligning, "with_anchors", killing)
    monkeypatch.setattr(preparation, "CHUNK", 15)
    align_files(Inputs(*TRAIN), tmp_path / "remote", model=STORED, workers=cluster)
    assert second.wait(PATIENCE) < 0
    assert (tmp_path / "remote").read_bytes() == (tmp_path / "local").read_bytes()


def test_a_model_learned_on_the_cluster_is_the_local_one(address, tmp_path):
    learn_files(Inputs(*TRAIN), tmp_path / "local", sample=60)
    with connect(address) as cluster:
        learn_files(Inputs(*TRAIN), tmp_path / "remote", sample=60, workers=cluster)
    assert folder_bytes(tmp_path / "remote") == folder_bytes(tmp_path / "local")


@needs_parsers
def test_text_is_parsed_on_the_cluster(address, tmp_path):
    align_files(Inputs(*TRAIN), tmp_path / "local", model=STORED)
    with connect(address) as cluster:
        align_files(Inputs(*plain(TRAIN)), tmp_path / "remote", model=STORED, workers=cluster)
    assert (tmp_path / "remote").read_bytes() == (tmp_path / "local").read_bytes()


def test_a_chunks_error_reaches_the_caller(address):
    with connect(address) as cluster, pytest.raises(InputError, match="chunk 3 is bad"):
        list(cluster.map(tasks.refuse, 3, range(6)))


def test_a_scheduler_that_is_not_there_gets_a_message(monkeypatch):
    monkeypatch.setattr(clustering, "CONNECT_SECONDS", 0.3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="No Dask scheduler"), connect(f"127.0.0.1:{reserved.getsockname()[1]}"):
            pass
