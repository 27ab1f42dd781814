import errno
import gzip
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ilpalign.corpus.errors import InputError
from ilpalign.formats.output import open_output, refuse_overwriting, write_text
from tests.files import saved


def test_an_interrupted_write_leaves_the_earlier_file_and_nothing_else(tmp_path):
    path = saved(tmp_path, "earlier")
    with pytest.raises(KeyboardInterrupt), open_output(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [(left, left.read_text()) for left in tmp_path.iterdir()] == [(path, "earlier")]


def test_a_full_disk_is_named_and_the_earlier_file_stays(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = saved(tmp_path, "earlier")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="file: No space left"):
        write_text(path, "later")
    assert [left.read_text() for left in tmp_path.iterdir()] == ["earlier"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_device_is_written_to_and_not_replaced():
    with pytest.raises(InputError, match="No space left"):
        write_text("/dev/full", "0-0\n")


def test_a_replaced_file_keeps_its_permissions_and_its_symbolic_link(tmp_path):
    path, link = saved(tmp_path, "earlier"), tmp_path / "link"
    path.chmod(0o600)
    link.symlink_to(path)
    write_text(link, "later")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "later", 0o600)


def test_a_gz_name_is_compressed(tmp_path):
    write_text(tmp_path / "links.gz", "0-0\n")
    assert gzip.decompress((tmp_path / "links.gz").read_bytes()) == b"0-0\n"


@pytest.mark.parametrize("alias", [Path.symlink_to, Path.hardlink_to])
def test_an_input_is_not_an_output_under_another_name(tmp_path, alias):
    path = saved(tmp_path, "text")
    alias(tmp_path / "other", path)
    refuse_overwriting([tmp_path / "new", saved(tmp_path, "text", "copy")], [None, path, tmp_path / "missing"])
    with pytest.raises(InputError, match="file, which is an input"):
        refuse_overwriting([tmp_path / "other"], [None, path])


def test_standard_output_that_is_cut_short_is_a_failure(tmp_path):
    script = (
        "import resource; from ilpalign.formats.output import write_text;"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); write_text(None, '0-0 ' * 100)"
    )
    with (tmp_path / "links").open("wb") as file:
        run = subprocess.run([sys.executable, "-uBc", script], stdout=file, stderr=subprocess.PIPE, text=True)
    assert run.returncode
    assert "Cannot write the output" in run.stderr
